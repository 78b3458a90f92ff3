// Starts the Windows programs as a shell or as Explorer does.

import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { cpSync, existsSync, mkdtempSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { stripVTControlCharacters } from "node:util";
import { repository } from "../browser/program.js";

export const { WINEPREFIX, WINDOWS_FOLDER, WINDOWS_PROGRAMS, GOMOCUP_PROGRAMS } = process.env;
/** Only a hang takes this long, even while CI compiles beside it. */
const PATIENCE_MS = 90_000;

export const exe = (name) => join(WINDOWS_PROGRAMS, `${name}.exe`);
export const onWindows = (path) => `Z:${path.replaceAll("/", "\\")}`;
export const newFolder = () => mkdtempSync(join(WINDOWS_FOLDER, "Naše škola "));

export function copyOfSchool() {
  const folder = newFolder();
  cpSync(repository("data/timetable-gen/school"), folder, { recursive: true });
  return folder;
}

/** Through pipes, to its end. */
export function run(program, args, options = {}) {
  const all = { encoding: "utf8", timeout: PATIENCE_MS, ...options };
  return spawnSync("wine", [program, ...args], all);
}

export function succeeds(program, args, options) {
  const { status, stdout, stderr } = run(program, args, options);
  assert.equal(status, 0, stderr);
  return stdout;
}

export async function until(what, find) {
  for (const start = performance.now(); performance.now() - start < PATIENCE_MS; await sleep(25)) {
    const found = find();
    if (found) return found;
  }
  assert.fail(`waited in vain for ${what()}`);
}

/** Alone in a console, which is how Explorer starts a program. Wine makes one of a terminal. */
export function inConsole(context, program, args = [], options = {}) {
  const words = ["wine", program, ...args].map((word) => `'${word}'`).join(" ");
  // Keys that come before Wine has set the terminal up must reach it as they were typed.
  const command = `stty cols 120 rows 40 -icrnl -icanon -echo; exec ${words}`;
  const child = spawn("script", ["-qefc", command, "/dev/null"], options);
  const ended = once(child, "exit").then(([code]) => code);
  let received = "";
  child.stdout.setEncoding("utf8").on("data", (text) => (received += text));
  // The console draws a space as a step of the cursor.
  const bare = (text) => stripVTControlCharacters(text).replace(/\s/g, "");
  const console = {
    ended,
    isOpen: () => child.exitCode === null,
    type: (keys) => child.stdin.write(keys),
    sees: (text) =>
      until(
        () => `${text} in: ${stripVTControlCharacters(received)}`,
        () => bare(received).includes(bare(text)),
      ),
    async interrupt() {
      if (console.isOpen()) console.type("\x03");
      return await ended;
    },
  };
  context.after(() => child.kill("SIGKILL"));
  return console;
}

/** The address that the browser is started with during `act`. */
export async function browsedBy(act) {
  const file = join(WINEPREFIX, "browsed");
  const addresses = () => (existsSync(file) ? readFileSync(file, "utf8").split("\n") : [""]);
  const known = addresses().length;
  await act();
  await until(
    () => "the browser",
    () => addresses().length > known,
  );
  return addresses()[known - 1];
}

/** `how` is one of hold.c's. Gives the function that lets go. */
export async function hold(context, how, path) {
  const child = spawn("wine", ["C:\\hold.exe", how, onWindows(path)]);
  const ended = once(child, "exit");
  const letGo = () => child.stdin.end() && ended;
  context.after(letGo);
  const [said] = await Promise.race([once(child.stdout, "data"), ended]);
  assert.match(String(said), /held/);
  return letGo;
}
