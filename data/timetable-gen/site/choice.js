// A pupil's groups and hidden courses. They are kept in the address and in her browser.

import { address, all, one, recall, remember, setAddress } from "./dom.js";

/** @param {"group" | "hide"} name */
function boxes(name) {
  return /** @type {HTMLInputElement[]} */ (all(`.choice input[name=${name}]`));
}

/** A group is ticked to choose it, and a course is unticked to hide it. */
function readBoxes() {
  return {
    group: boxes("group").filter((box) => box.checked),
    hide: boxes("hide").filter((box) => !box.checked),
  };
}

/** @param {URLSearchParams} choice */
function tickBoxes(choice) {
  for (const box of boxes("group")) box.checked = choice.getAll("group").includes(box.value);
  for (const box of boxes("hide")) box.checked = !choice.getAll("hide").includes(box.value);
}

/** Writes the choice into the address, and returns it as it stands there. */
function publishChoice() {
  const choice = new URLSearchParams();
  for (const [name, chosen] of Object.entries(readBoxes())) {
    for (const box of chosen) choice.append(name, box.value);
    setAddress(name, choice.getAll(name));
  }
  return choice.toString();
}

/** The address wins, but a friend's link does not replace the choice that she has made. */
export function restoreChoice() {
  if (!document.querySelector(".choice")) return;
  const kept = recall(location.pathname);
  const isLinked = address().has("group") || address().has("hide");
  tickBoxes(isLinked ? address() : new URLSearchParams(kept ?? ""));
  const choice = publishChoice();
  if (isLinked && !kept) remember(location.pathname, choice);
}

/** @param {() => void} redraw */
export function offerChoice(redraw) {
  const panel = document.querySelector(".choice");
  if (!(panel instanceof HTMLDetailsElement)) return;
  const keep = () => {
    remember(location.pathname, publishChoice());
    redraw();
  };
  panel.addEventListener("change", keep);
  one(".reset", panel).addEventListener("click", () => {
    tickBoxes(new URLSearchParams());
    keep();
  });
  panel.querySelector(".clear")?.addEventListener("click", () => {
    for (const box of boxes("hide")) box.checked = false;
    keep();
  });
  const close = () => {
    panel.open = false;
    one("summary", panel).focus();
  };
  one(".done", panel).addEventListener("click", close);
  panel.addEventListener("keydown", ({ key }) => key === "Escape" && close());
  document.addEventListener("click", (event) => {
    if (!event.composedPath().includes(panel)) panel.open = false;
  });
}

/** Hides what is not hers, and offers the calendars that are. */
export function applyChoice() {
  const panel = document.querySelector(".choice");
  if (!panel) return;
  const { group, hide } = readBoxes();
  const groups = group.map((box) => `${boxes("group").indexOf(box)}`);
  const courses = hide.map((box) => `${boxes("hide").indexOf(box)}`);
  for (const item of all("main [data-groups], main [data-course]")) {
    const isOthers = groups.length > 0 && !isFor(item, groups);
    item.hidden = isOthers || courses.includes(item.dataset.course ?? "");
  }
  for (const stack of all(".slot > div")) {
    stack.classList.toggle("narrowed", stack.querySelector("[hidden]") !== null);
    stack.classList.toggle("single", all(".lesson:not([hidden])", stack).length === 1);
  }
  const names = [...group.map((box) => box.value), hide.length ? `−${hide.length}` : ""];
  one("summary b", panel).textContent = names.filter(Boolean).join(", ");
  for (const label of all("caption .narrowed-to")) {
    label.textContent = group.map((box) => box.value).join(", ");
  }
  offerCalendars(groups, courses.length > 0);
}

/**
 * @param {HTMLElement} item
 * @param {string[]} groups
 */
function isFor(item, groups) {
  return item.dataset.groups?.split(" ").some((group) => groups.includes(group)) ?? true;
}

/**
 * One calendar if there is one of just these groups; else the whole class's and one a group.
 * @param {string[]} groups
 * @param {boolean} hidesCourses
 */
function offerCalendars(groups, hidesCourses) {
  const offers = all(".calendar [data-holds]");
  const wanted = groups.length ? groups.join(" ") : "everything";
  const exact = offers.find((offer) => offer.dataset.holds === wanted);
  for (const offer of offers) offer.hidden = offer !== exact;
  for (const parts of all(".calendar .in-parts")) parts.hidden = exact !== undefined;
  for (const warning of all(".calendar .with-hidden")) warning.hidden = !hidesCourses;
}
