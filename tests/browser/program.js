// The binary under test, and a folder for what it writes.

import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const binary = process.env.TIMETABLE_GEN;
export const samples = process.env.SAMPLES_DIR;
export const scratch = mkdtempSync(join(tmpdir(), "timetable-gen-"));
export const repository = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));
export const fixture = (name) => repository(`tests/timetable-gen/fixtures/${name}`);
export const sample = repository("data/timetable-gen/vzor.json");

process.on("exit", () => rmSync(scratch, { recursive: true }));

export function generate(...args) {
  const env = { ...process.env, GAMES_LANG: "" };
  return execFileSync(binary, args, { encoding: "utf8", stdio: "pipe", maxBuffer: 1 << 28, env });
}

export function write(name, text) {
  writeFileSync(join(scratch, name), text);
  return join(scratch, name);
}

export function onPath(program) {
  return execFileSync("sh", ["-c", `command -v ${program}`], { encoding: "utf8" }).trim();
}
