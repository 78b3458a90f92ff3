// The corridor's screen: today's changes and the next school day's, a page at a time.

import { longDate, today } from "./dates.js";
import { all, contentOf, copy, dataBlock, make, one, reloadIfServed } from "./dom.js";
import { dayOffOn } from "./term.js";

const PAGE_SECONDS = 10;

/**
 * @param {string} date
 * @param {string} title
 * @param {boolean} isSchoolDay
 */
function column(date, title, isSchoolDay) {
  const table = [document, contentOf(one("#past"))]
    .map((holder) => holder.querySelector(`[data-on="${date}"] table`))
    .find(Boolean);
  const { noChanges = "", noLessons = "" } = one(".columns").dataset;
  const instead = dayOffOn(date) ?? (isSchoolDay ? noChanges : noLessons);
  const heading = make("h2", {}, title, " ", make("span", {}, longDate(date)), make("small"));
  const body = table ? copy(table) : make("p", { class: "empty" }, instead);
  return make("section", {}, heading, make("div", { class: "rows" }, body));
}

function drawColumns() {
  /** @type {string[]} */
  const schoolDays = dataBlock("school-days");
  const { today: todayTitle = "", next: nextTitle = "" } = one(".columns").dataset;
  const next = schoolDays.find((date) => date > today());
  one(".columns").replaceChildren(
    column(today(), todayTitle, schoolDays.includes(today())),
    ...(next ? [column(next, nextTitle, true)] : []),
  );
}

/**
 * Shows one page of the rows, and returns how many pages there are.
 * @param {HTMLElement} section
 * @param {number} turn
 */
function turnPage(section, turn) {
  const rows = all("tbody tr", section);
  for (const row of rows) row.hidden = false;
  const room = one(".rows", section).clientHeight - (rows[0]?.offsetTop ?? 0);
  /** @type {HTMLElement[][]} */
  const pages = [];
  for (const row of rows) {
    const page = pages.at(-1);
    if (page && row.offsetTop + row.offsetHeight - page[0].offsetTop <= room + 1) page.push(row);
    else pages.push([row]);
  }
  const shown = turn % pages.length;
  for (const row of rows) row.hidden = !pages[shown].includes(row);
  one("h2 small", section).textContent = pages.length > 1 ? `${shown + 1} / ${pages.length}` : "";
  return pages.length;
}

function startScreen() {
  let turn = 0;
  const draw = () => {
    const now = new Date();
    one(".clock").textContent = `${now.getHours()}:${`${now.getMinutes()}`.padStart(2, "0")}`;
    drawColumns();
    return Math.max(1, ...all(".columns section").map((section) => turnPage(section, turn)));
  };
  document.body.classList.add("live");
  draw();
  addEventListener("resize", draw);
  setInterval(() => {
    turn += 1;
    const pages = draw();
    // Only between rounds, so that the last pages get their turn.
    const isDue = turn * PAGE_SECONDS >= Number(one(".columns").dataset.reload);
    if (isDue && turn % pages === 0) reloadIfServed();
  }, PAGE_SECONDS * 1000);
}

startScreen();
