// The archives, and what differs on Windows for all five programs.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { generate, sample } from "../browser/program.js";
import * as wine from "./wine.js";

const PROGRAMS = ["blackjack", "duel", "gomoku-cli", "hangman-cli", "timetable-gen"];
const LICENCES = ["LICENSE.txt", "THIRD-PARTY-LICENSES.txt"];

test("the zip has the programs, the read-mes and the licences", () => {
  const names = ["CTI-ME.txt", "README.txt", ...LICENCES, ...PROGRAMS.map((it) => `${it}.exe`)];
  assert.deepEqual(readdirSync(wine.WINDOWS_PROGRAMS).sort(), names.sort());
  const text = (name) => readFileSync(join(wine.WINDOWS_PROGRAMS, name), "utf8");
  assert.match(text("CTI-ME.txt"), /^\ufeffČtyři hry a školní rozvrh\r\n/);
  assert.match(text("THIRD-PARTY-LICENSES.txt"), /^ring v.*Apache License/ms);
});

test("no program needs a DLL of the compiler's", () => {
  for (const program of PROGRAMS) {
    const options = { encoding: "utf8", maxBuffer: 1 << 28 };
    const headers = execFileSync("x86_64-w64-mingw32-objdump", ["-p", wine.exe(program)], options);
    const needed = headers.match(/(?<=DLL Name: ).*/g).join(" ");
    assert.match(needed, /kernel32/i);
    assert.doesNotMatch(needed, /\blib|\bstd-|vcruntime/i);
  }
});

test("the README's commands", () => {
  const cwd = wine.newFolder();
  const line = (words) => {
    writeFileSync(join(cwd, "line.cmd"), `@${words}\r\n`);
    const env = { ...process.env, WINEPATH: wine.onWindows(wine.WINDOWS_PROGRAMS) };
    return wine.succeeds("cmd", ["/c", "line.cmd"], { cwd, env });
  };
  line("timetable-gen example > vzor.json");
  line("timetable-gen vzor.json > out.html");
  line("timetable-gen example -o jiny.json");
  line("timetable-gen jiny.json -o jiny.html");
  for (const name of ["out.html", "jiny.html"]) {
    assert.equal(readFileSync(join(cwd, name), "utf8"), generate(sample));
  }
  for (const [program, flags, input, last] of [
    ["blackjack", "--deck 2S --seed 1", "Petr, Pavel\r\na\r\n", "> Petr 2 Pavel 0"],
    ["blackjack", "--lang en --players Eva --bots 2 --json", "n\r\n", '"event":"end"'],
    ["gomoku-cli", "--level 5 --json", "", '"event":"end"'],
    ["hangman-cli", "--category animals --json", "e\r\n", '"event":"end"'],
    ["duel", "--rules tactical --json", "", '"event":"end"'],
  ]) {
    const output = wine.succeeds(wine.exe(program), flags.split(" "), { cwd, input });
    assert.ok(output.includes(last), output);
  }
});

test("a game started by a double click keeps its window until Enter", async (context) => {
  const flags = ["--creatures", "Pikachu,Voldemort", "--computer", "both", "--seed", "1"];
  const game = wine.inConsole(context, wine.exe("duel"), flags);
  await game.sees("Press Enter to close the window.");
  await sleep(300);
  assert.ok(game.isOpen());
  game.type("\r");
  assert.equal(await game.ended, 0);
});

test("the next double click offers the game, in lines where escapes are text", async (context) => {
  const first = wine.inConsole(context, wine.exe("gomoku-cli"));
  await first.sees("Blue (O) to move:");
  first.type("a1\r/quit\r");
  await first.sees("You can go on with this game next time.");
  first.type("\r");
  assert.equal(await first.ended, 0);

  const second = wine.inConsole(context, wine.exe("gomoku-cli"));
  await second.sees("Go on with the unfinished game? [Y/n]");
  second.type("\r");
  await second.sees("Red (X) to move:");
  assert.equal(await second.interrupt(), 130);
});

test("Ctrl-C prints the end event, and the save goes on", async (context) => {
  const cwd = wine.newFolder();
  const flags = ["--seed", "1", "--json", "--save", "hra č. 1.json"];
  const game = wine.inConsole(context, wine.exe("gomoku-cli"), flags, { cwd });
  await game.sees('"event":"prompt"');
  game.type("a1\r");
  await game.sees('"event":"move"');

  const resume = () => wine.run(wine.exe("gomoku-cli"), ["--resume", "hra č. 1.json"], { cwd });
  await wine.until(
    () => "the lock",
    () => /another program has this file open/.test(resume().stderr),
  );
  assert.equal(await game.interrupt(), 130);
  await game.sees('"event":"end"');
  assert.deepEqual(readdirSync(cwd), ["hra č. 1.json"]);
  assert.match(readFileSync(join(cwd, "hra č. 1.json"), "utf8"), /"a1"/);
  assert.equal(resume().status, 0);
});

test("Gomocup's zip has a brain that blocks a four", () => {
  assert.deepEqual(readdirSync(wine.GOMOCUP_PROGRAMS).sort(), [
    ...LICENCES,
    "pbrain-gomoku-cli64.exe",
  ]);
  const stones = ["3,3,2", "4,3,2", "5,3,2", "6,3,2", "2,3,1", "9,9,1", "12,9,1"];
  const lines = ["ABOUT", "START 20", "INFO timeout_turn 200", "BOARD", ...stones, "DONE", "END"];
  const brain = join(wine.GOMOCUP_PROGRAMS, "pbrain-gomoku-cli64.exe");
  const output = wine.succeeds(brain, [], { input: `${lines.join("\r\n")}\r\n` });
  assert.match(output, /^name="gomoku-cli".*\r?\nOK\r?\n7,3\r?\n$/);
});
