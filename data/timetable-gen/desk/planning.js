// Making a timetable. The server draws where a lesson may go; this adds dragging, the arrow keys,
// the search's progress, and some ease in the forms.

import { within } from "./dom.js";

const PROGRESS_MS = 400;
/** A press that moves less is a click. */
const DRAG_PIXELS = 6;
/** @type {Record<string, [number, number] | undefined>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** @type {{tile: HTMLElement, x: number, y: number, ghost?: HTMLElement} | undefined} */
let drag;
/** While the button is held over free times: what they become. @type {boolean | undefined} */
let paint;

/** @param {PointerEvent} event */
function targetUnder({ clientX, clientY }) {
  const target = document.elementFromPoint(clientX, clientY)?.closest(".target");
  return target instanceof HTMLElement ? target : null;
}

/**
 * Puts what would come of a move in place of the key to the colours.
 * @param {HTMLElement | null} target
 */
function explain(target) {
  const remark = document.getElementById("remark");
  if (target?.ariaLabel) remark?.setAttribute("data-said", target.ariaLabel);
  else remark?.removeAttribute("data-said");
}

/**
 * Picks the lesson as a click would, and returns the copy of it that follows the pointer.
 * @param {HTMLElement} tile
 */
function lift(tile) {
  const ghost = document.createElement("div");
  Object.assign(ghost, { className: "tile ghost", ariaHidden: "true" });
  ghost.style.cssText = tile.style.cssText;
  ghost.append(...tile.cloneNode(true).childNodes);
  document.body.append(ghost);
  if (!tile.ariaCurrent) tile.click();
  return ghost;
}

/** @param {PointerEvent} event */
async function drop(event) {
  // A quick hand is there before the targets are.
  while (document.body.ariaBusy === "true") await new Promise(requestAnimationFrame);
  (targetUnder(event) ?? document.getElementById("put-down"))?.click();
}

/**
 * The nearest lesson or target in that direction, as the grid lies on this screen.
 * @param {HTMLElement} from
 * @param {[number, number]} direction
 */
function neighbour(from, [right, down]) {
  const start = from.getBoundingClientRect();
  const distance = (/** @type {Element} */ other) => {
    const { x, y } = other.getBoundingClientRect();
    const ahead = (x - start.x) * right + (y - start.y) * down;
    const aside = Math.abs((x - start.x) * down + (y - start.y) * right);
    // Staying in the row or the column counts for more than being near.
    return ahead > DRAG_PIXELS ? ahead + 10 * aside : Number.POSITIVE_INFINITY;
  };
  const others = [...document.querySelectorAll("a.tile, .target")];
  const ahead = others.filter((other) => Number.isFinite(distance(other)));
  return ahead.sort((one, other) => distance(one) - distance(other))[0];
}

/**
 * @param {HTMLInputElement} box
 * @param {boolean} checked
 */
function tick(box, checked) {
  box.checked = checked;
  box.dispatchEvent(new Event("input", { bubbles: true }));
}

/**
 * So that there is always a blank row to go on in.
 * @param {HTMLElement} last
 */
function addRow(last) {
  const row = /** @type {HTMLElement} */ (last.cloneNode(true));
  for (const field of row.querySelectorAll("input, select")) {
    if (field instanceof HTMLInputElement && field.type === "checkbox") field.checked = false;
    else Object.assign(field, { value: "" });
    field.ariaLabel &&= field.ariaLabel.replace(/\d+/, (number) => String(Number(number) + 1));
  }
  last.after(row);
}

/** The desk draws the page anew once the search has ended. */
async function watchSearch() {
  const share = document.getElementById("share");
  const response = share && (await fetch("search").catch(() => null));
  /** @type {{phase: string, detail: string, stop: string, share: number} | null} */
  const news = response?.ok ? await response.json() : null;
  if (news && share?.isConnected) {
    share.setAttribute("value", String(news.share));
    const texts = { phase: news.phase, detail: news.detail, search: news.stop };
    for (const [id, text] of Object.entries(texts)) {
      const shown = document.getElementById(id);
      if (shown && shown.textContent !== text) shown.textContent = text;
    }
  }
  setTimeout(watchSearch, PROGRESS_MS);
}

document.addEventListener("pointerdown", (event) => {
  // A finger scrolls, and moves a lesson by two taps.
  if (event.pointerType === "touch" || event.button !== 0) return;
  const tile = within(event, "a.tile");
  if (tile) drag = { tile, x: event.clientX, y: event.clientY };
  const box = within(event, ".times input");
  if (box instanceof HTMLInputElement) paint = !box.checked;
});

document.addEventListener("pointermove", (event) => {
  if (!drag) return;
  const { clientX: x, clientY: y } = event;
  if (Math.hypot(x - drag.x, y - drag.y) > DRAG_PIXELS) drag.ghost ??= lift(drag.tile);
  drag.ghost?.style.setProperty("translate", `${x}px ${y}px`);
});

document.addEventListener("pointerout", (event) => {
  const entered = event.relatedTarget instanceof Element ? event.relatedTarget : null;
  // The first box is ticked only once it is left, since otherwise its click does that.
  for (const box of [within(event, ".times input"), entered?.closest(".times input")]) {
    if (paint !== undefined && box instanceof HTMLInputElement) tick(box, paint);
  }
});

for (const type of /** @type {const} */ (["pointerup", "pointercancel"])) {
  document.addEventListener(type, (event) => {
    drag?.ghost?.remove();
    if (drag?.ghost && type === "pointerup") drop(event);
    drag = undefined;
    paint = undefined;
  });
}

for (const type of ["pointerover", "focusin"]) {
  document.addEventListener(type, (event) => explain(within(event, ".target")));
}

document.addEventListener("keydown", (event) => {
  if (event.key === "Escape") document.getElementById("put-down")?.click();
  const [from, direction] = [within(event, "a.tile, .target"), ARROWS[event.key]];
  if (!from || !direction || event.altKey) return;
  event.preventDefault();
  const next = neighbour(from, direction);
  if (next instanceof HTMLElement) next.focus();
});

document.addEventListener("click", (event) => {
  const boxes = [
    ...(within(event, ".times th button")?.closest("tr")?.querySelectorAll("input") ?? []),
  ];
  const checked = boxes.some((box) => !box.checked);
  for (const box of boxes) tick(box, checked);
});

document.addEventListener("input", (event) => {
  const last = within(event, ".loads tbody tr:last-child");
  if (last) addRow(last);
  const name = within(event, "[name=of]");
  if (!(name instanceof HTMLInputElement)) return;
  // A row with no class of its own is that of the new class.
  for (const cell of document.querySelectorAll("[name=row] + input")) {
    cell.setAttribute("placeholder", name.value);
  }
});

setTimeout(watchSearch, PROGRESS_MS);
