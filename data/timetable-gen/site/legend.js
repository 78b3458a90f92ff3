// The legend of a dated week: the full names of what it shows, substitutes included.

import { all, make, one } from "./dom.js";

/** @param {HTMLElement} board */
export function fillLegend(board) {
  const titles = one(".controls").dataset;
  const lists = ["subject", "teacher", "room", "group"].flatMap((part) => {
    const named = all(`.lesson:not([hidden]) span.${part} > [title]`, board);
    const distinct = new Map(named.map((name) => [`${name.textContent} ${name.title}`, name]));
    const keys = [...distinct.keys()].sort((a, b) => a.localeCompare(b, "cs", { numeric: true }));
    const entries = keys.map((key) => legendEntry(part, distinct.get(key) ?? board));
    if (!entries.length) return [];
    return make("div", {}, make("h2", {}, titles[part] ?? ""), make("dl", {}, ...entries));
  });
  board.querySelector(".legend")?.replaceChildren(...lists);
}

/**
 * @param {string} part
 * @param {HTMLElement} name
 */
function legendEntry(part, name) {
  const tint = part === "subject" && name.closest(".lesson")?.getAttribute("data-tint");
  const short = make("dt", tint ? { "data-tint": tint } : {}, name.textContent ?? "");
  return make("div", {}, short, make("dd", {}, name.title));
}
