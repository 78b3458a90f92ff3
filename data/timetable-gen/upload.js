// The page of `timetable-gen serve`. The server draws; this sends it files and shows its answers.

/**
 * @typedef {object} Drawn
 * @property {string} [version]
 * @property {{title: string, tables: string, page: string}} [timetable]
 * @property {string} [error]
 * @property {string[]} [warnings]
 */

const POLL_MS = 700;

/**
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} type
 * @returns {T}
 */
function element(id, type) {
  const found = document.getElementById(id);
  if (!(found instanceof type)) throw new Error(`the page has no #${id}`);
  return found;
}

const settings = element("upload", HTMLFormElement).dataset;
const input = element("file", HTMLInputElement);
const download = element("download", HTMLAnchorElement);
const source = element("source", HTMLElement);
const hint = source.textContent;
let version = settings.version ?? "";
let uploads = 0;

/**
 * An error leaves the last good timetable, and its download, as they are.
 * @param {Drawn} drawn
 * @param {string | null} name
 */
function show({ timetable, error, warnings }, name) {
  element("error", HTMLElement).textContent = error ?? "";
  element("warnings", HTMLElement).textContent = (warnings ?? []).join("\n");
  if (error || !timetable) return;
  document.title = timetable.title;
  source.textContent = name;
  element("timetable", HTMLElement).innerHTML = timetable.tables;
  URL.revokeObjectURL(download.href);
  download.href = URL.createObjectURL(new Blob([timetable.page], { type: "text/html" }));
}

/**
 * @param {File} file
 * @returns {Promise<Drawn>}
 */
async function draw(file) {
  if (file.size > Number(settings.limit)) return { error: `${file.name}: ${settings.tooLarge}` };
  try {
    const address = `/upload?name=${encodeURIComponent(file.name)}`;
    return await (await fetch(address, { method: "POST", body: file })).json();
  } catch {
    return { error: `${file.name}: ${settings.noServer}` };
  }
}

/** @param {File | undefined} file */
async function upload(file) {
  if (!file) return;
  const turn = ++uploads;
  const drawn = await draw(file);
  if (turn !== uploads) return;
  show(drawn, file.name);
  // Otherwise choosing the same file again, once mended, would be no change.
  input.value = "";
}

async function follow() {
  try {
    const response = await fetch(`/changes?since=${version}`);
    if (response.status === 200) {
      /** @type {Drawn} */
      const drawn = await response.json();
      version = drawn.version ?? "";
      show(drawn, hint);
    }
  } catch {
    // The server may be restarting; the next round asks again.
  }
  setTimeout(follow, POLL_MS);
}

input.addEventListener("change", () => upload(input.files?.[0]));
document.addEventListener("dragover", (event) => event.preventDefault());
document.addEventListener("drop", (event) => {
  event.preventDefault();
  upload(event.dataTransfer?.files[0]);
});
setTimeout(follow, POLL_MS);
