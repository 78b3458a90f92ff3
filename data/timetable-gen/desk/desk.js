// A school's desk. The server draws every page, and its forms work without this script, which
// sends them in place: a refusal then keeps what she has typed, and a step keeps her place.

import { bodyOf, element, messageOf, onDrop, pageOf, sizeOf, within } from "./dom.js";
import "./planning.js";

const POLL_MS = 1000;
/** The answer to a step that was decided on a page which is out of date. */
const CONFLICT = 409;
const words = document.body.dataset;

/** Those with something typed in them, which no redrawing may wipe. @type {Set<Element>} */
const begun = new Set();
let isBusy = false;
/** Counts the pages shown, so that a late answer never replaces a newer one. */
let turn = 0;
let usesKeyboard = false;
/** The id of the link that has opened the dialog, to which the focus returns. */
let opener = "";

/**
 * In the form itself if that covers the page.
 * @param {string} text
 * @param {HTMLFormElement} [form]
 */
function complain(text, form) {
  const own = form?.querySelector(".failure");
  if (own) own.textContent = text;
  element("toast", HTMLElement).hidden = Boolean(own) || !text;
  element("alert", HTMLElement).textContent = own ? "" : text;
}

/**
 * @param {Document} page
 * @param {string} address
 */
function show(page, address) {
  const focused = document.querySelector("dialog") ? opener : document.activeElement?.id;
  opener = focused ?? "";
  const unfolded = [...document.querySelectorAll("details[id][open]")].map(({ id }) => id);
  const scrolled = document.querySelector(".board")?.scrollLeft ?? 0;
  turn += 1;
  begun.clear();
  for (const id of ["bar", "main", "status"]) {
    element(id, HTMLElement).replaceWith(page.getElementById(id) ?? "");
  }
  for (const id of unfolded) document.getElementById(id)?.setAttribute("open", "");
  document.querySelector(".board")?.scrollTo(scrolled, 0);
  document.title = page.title;
  if (new URL(address).pathname === location.pathname) {
    history.replaceState(null, "", address);
  } else {
    history.pushState(null, "", address);
    scrollTo(0, 0);
  }
  const said = ["last", "published"].map((id) => document.getElementById(id)?.textContent ?? "");
  element("news", HTMLElement).textContent = said.join(". ");
  return focused;
}

/**
 * Where it was, or else on the next thing to do.
 * @param {string | undefined} id
 */
function restoreFocus(id) {
  const same = id ? document.getElementById(id) : null;
  const next = same ?? document.querySelector("[data-next]");
  if (next instanceof HTMLElement) next.focus({ preventScroll: !usesKeyboard });
  openDialog();
}

/** The server draws one open, for a browser without scripts. */
function openDialog() {
  const dialog = document.querySelector("dialog");
  if (!dialog) return;
  dialog.removeAttribute("open");
  dialog.showModal();
  dialog.addEventListener("close", () => {
    history.replaceState(null, "", dialog.querySelector("[data-closes]")?.getAttribute("href"));
    for (const form of dialog.querySelectorAll("form")) begun.delete(form);
    dialog.remove();
  });
}

/**
 * One at a time, so that a double click is one step.
 * @param {string} address
 * @param {RequestInit} [request]
 * @param {HTMLFormElement} [form]
 */
async function load(address, request, form) {
  if (isBusy) return;
  setBusy(true);
  try {
    const response = await fetch(address, request);
    const page = await pageOf(response);
    if (response.ok) restoreFocus(show(page, response.url));
    else if (response.status === CONFLICT) await redraw();
    complain(response.ok ? "" : messageOf(page), form?.isConnected ? form : undefined);
  } catch {
    complain(words.noServer ?? "", form);
  } finally {
    setBusy(false);
  }
}

/** @param {Element} [sent] The form that is being saved. */
function isUnsaved(sent) {
  return [...begun].some((form) => form !== sent && form.matches(".settings"));
}

/**
 * Saving one form redraws the others, so only one may be begun at a time.
 * @param {Element} form
 */
function holdOtherSettings(form) {
  for (const other of document.querySelectorAll("form.settings")) {
    other.toggleAttribute("inert", other !== form);
  }
}

/** @param {boolean} busy */
function setBusy(busy) {
  isBusy = busy;
  turn += 1;
  document.body.ariaBusy = String(busy);
  if (!busy) delete element("published", HTMLElement).dataset.progress;
}

async function redraw() {
  const asked = turn;
  const response = await fetch(location.href);
  const page = await pageOf(response);
  if (!response.ok || asked !== turn || (begun.size && !isBusy)) return;
  document.getElementById(show(page, response.url) ?? "")?.focus({ preventScroll: true });
}

/** Follows what other windows and Excel do to the folder, and how far the site has been sent. */
async function follow() {
  const asked = turn;
  try {
    const response = await fetch("status");
    if (!response.ok) return complain(messageOf(await pageOf(response)));
    /** @type {{state: string, progress: string | null}} */
    const { state, progress } = await response.json();
    if (element("alert", HTMLElement).textContent === words.noServer) complain("");
    if (asked !== turn) return;
    const { dataset } = element("published", HTMLElement);
    if (progress) dataset.progress = progress;
    else delete dataset.progress;
    const isLeftAlone = !isBusy && !begun.size && !document.querySelector("dialog");
    if (isLeftAlone && state !== element("main", HTMLElement).dataset.state) await redraw();
  } catch {
    complain(words.noServer ?? "");
  } finally {
    setTimeout(follow, POLL_MS);
  }
}

/** @param {File[]} files */
function sendFiles(files) {
  if (sizeOf(files) > Number(words.limit)) {
    return complain(`${files.map((file) => file.name).join(", ")}: ${words.tooLarge}`);
  }
  const body = new FormData();
  for (const file of files) body.append("file", file);
  const expected = document.querySelector("[name=holds]")?.getAttribute("value");
  if (expected) body.append("holds", expected);
  load("files", { method: "POST", body });
}

/** @param {string} text */
function folded(text) {
  return text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase().trim();
}

/**
 * Leaves those names that match or are ticked, and returns the boxes of the former, best first.
 * @param {HTMLInputElement} search
 */
function narrow(search) {
  const sought = folded(search.value);
  const names = [...(search.form?.querySelectorAll(".names label") ?? [])];
  const parts = (/** @type {Element} */ name) => folded(name.textContent ?? "").split(/\s+/);
  const matching = names.filter((name) => folded(name.textContent ?? "").includes(sought));
  for (const name of names) {
    name.toggleAttribute("hidden", !matching.includes(name) && !name.querySelector(":checked"));
  }
  const exact = matching.filter((name) => parts(name).includes(sought));
  return (exact.length ? exact : matching).map((name) => name.querySelector("input"));
}

document.addEventListener("submit", (event) => {
  const form = event.target;
  if (!(form instanceof HTMLFormElement) || form.method !== "post") return;
  // It would be lost, and what is published would not be what the form says.
  if (isUnsaved(form)) {
    event.preventDefault();
    return complain(words.unsaved ?? "");
  }
  if ("leaves" in form.dataset) return;
  event.preventDefault();
  const address = event.submitter?.getAttribute("formaction") ?? form.getAttribute("action");
  load(address ?? "", { method: "POST", body: bodyOf(form, event.submitter) }, form);
});

document.addEventListener("click", (event) => {
  const link = within(event, "a[data-stays], a[data-closes]");
  if (within(event, "#dismiss")) complain("");
  if (!link) return;
  event.preventDefault();
  if ("closes" in link.dataset) link.closest("dialog")?.close();
  else load(link.getAttribute("href") ?? "");
});

document.addEventListener("input", ({ target }) => {
  const form = target instanceof Element ? target.closest("form") : null;
  const isSentAtOnce = target instanceof HTMLElement && "sends" in target.dataset;
  if (form && !isSentAtOnce) {
    begun.add(form);
    form.dataset.begun = "";
    if (form.matches(".settings")) holdOtherSettings(form);
  }
  if (target instanceof HTMLInputElement && target.type === "search") narrow(target);
});

document.addEventListener("change", ({ target }) => {
  if (!(target instanceof HTMLInputElement && "sends" in target.dataset)) return;
  if (target.files) {
    sendFiles([...target.files]);
    // Otherwise choosing the same file again, once mended, would be no change.
    target.value = "";
  } else if (!usesKeyboard) {
    // A date that is being typed passes through others, so the keyboard has Enter instead.
    target.form?.requestSubmit();
  }
});

document.addEventListener("keydown", (event) => {
  usesKeyboard = true;
  const search = event.target;
  if (event.key !== "Enter" || !(search instanceof HTMLInputElement)) return;
  if (search.type !== "search" || !search.value) return;
  // Enter ticks the one name that is left, and in the emptied field it sends the form.
  event.preventDefault();
  const [only, other] = narrow(search);
  if (!only || other) return;
  only.checked = true;
  search.value = "";
  narrow(search);
});

document.addEventListener("pointerdown", () => {
  usesKeyboard = false;
});
addEventListener("beforeunload", (event) => {
  if (isUnsaved()) event.preventDefault();
});
addEventListener("popstate", () => location.reload());
for (const dock of document.querySelectorAll(".dock")) {
  const measure = () => document.body.style.setProperty("--dock", `${dock.clientHeight}px`);
  new ResizeObserver(measure).observe(dock);
}
onDrop(sendFiles);
openDialog();
setTimeout(follow, POLL_MS);
