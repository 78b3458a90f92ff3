// timetable-gen's commands, beside the other programs of a school's computer.

import assert from "node:assert/strict";
import { execFile, execFileSync } from "node:child_process";
import { copyFileSync, existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";
import { fixture, generate } from "../browser/program.js";
import * as wine from "./wine.js";

const PROGRAM = wine.exe("timetable-gen");

function files(folder) {
  return readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), "utf8")]);
}

/** A site of two classes, and a timetable in which one of them is gone and the other has changed. */
function siteToRebuild() {
  const cwd = wine.newFolder();
  const write = (rows) => writeFileSync(join(cwd, "r.csv"), `třída;den;hodina;předmět\n${rows}`);
  const args = ["r.csv", "--out-dir", "web"];
  write("1.A;Po;1;M\n1.B;Po;1;M\n1.C;Po;1;M\n");
  wine.succeeds(PROGRAM, args, { cwd });
  write("1.A;Po;1;Přírodopis\n1.C;Po;1;M\n");
  const rebuild = () => promisify(execFile)("wine", [PROGRAM, ...args], { cwd });
  return { web: join(cwd, "web"), rebuild };
}

test("the made-up school's site has the bytes that it has on Linux", () => {
  const [cwd, today] = [wine.copyOfSchool(), ["--today", "2026-11-03"]];
  wine.succeeds(PROGRAM, ["build", "--out-dir", "web", ...today], { cwd });
  generate("build", join(cwd, "timetable.toml"), "--out-dir", join(cwd, "linux"), ...today);
  assert.ok(files(join(cwd, "web")).length > 50);
  assert.deepEqual(files(join(cwd, "web")), files(join(cwd, "linux")));
});

for (const [how, page, job] of [
  ["scanner", "class-1-a.html", "replace"],
  ["scanner", "class-1-b.html", "remove"],
  ["alone", "class-1-a.html", "read"],
]) {
  test(`a build waits for a page that it cannot ${job} yet`, async (context) => {
    const { web, rebuild } = siteToRebuild();
    const letGo = await wine.hold(context, how, join(web, page));
    const building = rebuild();
    await wine.until(
      () => "the build",
      () => existsSync(join(web, ".timetable-gen.lock")),
    );
    await sleep(1500);
    await letGo();
    await building;
    assert.match(readFileSync(join(web, "class-1-a.html"), "utf8"), /Přírodopis/);
    const left = readdirSync(web).filter((name) => /^\.|1-b/.test(name));
    assert.deepEqual(left, []);
  });
}

test("a page that stays open is named", async (context) => {
  for (const how of ["scanner", "alone"]) {
    const { web, rebuild } = siteToRebuild();
    await wine.hold(context, how, join(web, "class-1-a.html"));
    await assert.rejects(rebuild(), /class-1-a.html: another program has this file open/);
  }
});

test("a workbook that is open in Excel is read, or the message says to close it", async (context) => {
  const cwd = wine.newFolder();
  copyFileSync(fixture("school.xlsx"), join(cwd, "sešit.xlsx"));
  const letGo = await wine.hold(context, "excel", join(cwd, "sešit.xlsx"));
  assert.equal(wine.succeeds(PROGRAM, ["sešit.xlsx"], { cwd }), generate(join(cwd, "sešit.xlsx")));
  await letGo();

  await wine.hold(context, "alone", join(cwd, "sešit.xlsx"));
  const { status, stderr } = wine.run(PROGRAM, ["sešit.xlsx", "--lang", "cs"], { cwd });
  assert.equal(status, 1);
  assert.match(stderr, /sešit.xlsx: soubor má otevřený jiný program, třeba Excel; zavřete ho/);
});

test("a Slovak Windows, which has no LANG, gets Slovak holidays", async (context) => {
  const [cwd, locales] = [wine.newFolder(), wine.newFolder()];
  execFileSync("localedef", ["-i", "sk_SK", "-f", "UTF-8", join(locales, "sk_SK.UTF-8")]);
  // Wine takes the system's language from these, and the program must not see them.
  const env = { ...process.env, LOCPATH: locales, LC_MESSAGES: "sk_SK.UTF-8" };
  env.LC_CTYPE = env.LC_MESSAGES;
  env.WINEPATH = wine.onWindows(wine.WINDOWS_PROGRAMS);
  const lines = ["set LC_MESSAGES=", "timetable-gen init --today 2026-09-10"];
  writeFileSync(join(cwd, "init.cmd"), `${lines.join("\r\n")}\r\n`);
  const shell = wine.inConsole(context, "cmd", ["/c", "init.cmd"], { cwd, env });
  await shell.sees("súbor timetable.toml je hotový");
  assert.match(readFileSync(join(cwd, "timetable.toml"), "utf8"), /2027-01-06/);
});
