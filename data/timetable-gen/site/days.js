// The tabs that show one day at a time, and the marks of today and of the present hour.

import { isNow, shortDate, today, weekdayOf } from "./dates.js";
import { all, make, one } from "./dom.js";

/**
 * Makes a tab for each day of the board, and chooses today, or else the next day that it has.
 * @param {HTMLElement} board
 * @param {string | null} wanted A date to choose instead.
 */
export function showTabs(board, wanted) {
  const days = all("[data-day]", board);
  const tabs = days.map((day) => {
    const { date, day: name = "" } = day.dataset;
    const tab = make("button", { type: "button" }, make("b", {}, name));
    if (date) tab.append(" ", make("small", {}, shortDate(date)));
    if (date) tab.dataset.date = date;
    if (day.querySelector(".changed:not([hidden])") || board.querySelector(aboutDate(date))) {
      tab.append(make("i", { role: "img", "aria-label": one(".controls").dataset.changed ?? "" }));
    }
    tab.addEventListener("click", () => chooseDay(board, day));
    return tab;
  });
  one(".tabs").replaceChildren(...tabs);
  const chosen =
    days.find((day) => day.classList.contains("chosen")) ??
    days.find((day) => day.dataset.date === wanted) ??
    days.find(isStillToCome);
  if (days.length) chooseDay(board, chosen ?? days[0]);
}

/** @param {string | undefined} date */
function aboutDate(date) {
  return `[data-about="${date}"]`;
}

/** @param {HTMLElement} day */
function isStillToCome({ dataset: { date, weekday } }) {
  return date ? date >= today() : Number(weekday) >= weekdayOf(today());
}

/**
 * @param {HTMLElement} board
 * @param {HTMLElement} chosen
 */
function chooseDay(board, chosen) {
  const tabs = all(".tabs button");
  for (const [index, day] of all("[data-day]", board).entries()) {
    day.classList.toggle("chosen", day === chosen);
    tabs[index].setAttribute("aria-pressed", `${day === chosen}`);
  }
  for (const notice of all("[data-about]", board)) {
    notice.classList.toggle("chosen", notice.dataset.about === chosen.dataset.date);
  }
}

/** @param {HTMLElement} board */
export function markNow(board) {
  for (const marked of all(".today, .now")) mark(marked, null);
  for (const day of all(`[data-date="${today()}"]`)) mark(day, "today");
  const day = board.querySelector(".today");
  if (!day?.querySelector(".lesson, li")) return;
  const hasOwnHeadings = day.querySelector(".hour") !== null;
  for (const hour of all(".hour", hasOwnHeadings ? day : board)) {
    if (isNow(hour.dataset.time ?? "") && !day.matches(".other-bells")) mark(hour, "now");
  }
  for (const lesson of all(".schedule .today .lesson:not(.cancelled)")) {
    if (isNow(one(".when", lesson).textContent ?? "")) mark(lesson, "now");
  }
}

/**
 * @param {HTMLElement} element
 * @param {"today" | "now" | null} name
 */
function mark(element, name) {
  element.classList.remove("today", "now");
  element.removeAttribute("aria-current");
  if (!name) return;
  element.classList.add(name);
  element.setAttribute("aria-current", name === "today" ? "date" : "time");
}
