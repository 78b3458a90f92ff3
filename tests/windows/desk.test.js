// The desk as a school gets it: by a double click, with no command to type.

import assert from "node:assert/strict";
import { cpSync, existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { scratch } from "../browser/program.js";
import { hosting } from "../browser/server.js";
import { browser } from "../browser/support.js";
import * as wine from "./wine.js";

const PROGRAM = wine.exe("timetable-gen");
const PASSWORD = "tajné-heslo-42";

const sees = (page, text) => page.getByText(text).filter({ visible: true }).first().waitFor();

async function press(page, name) {
  await page.getByRole("button", { name, exact: true }).first().click();
  await page.locator('body:not([aria-busy="true"])').waitFor();
}

/** Starts a program in a window of its own, and follows it into the browser. */
async function click(context, program, args = [], options = {}) {
  let window;
  const address = await wine.browsedBy(() => {
    window = wine.inConsole(context, program, args, options);
  });
  const page = await browser.newPage();
  page.setDefaultTimeout(90_000);
  await page.goto(address);
  return { window, page, origin: new URL(address).origin };
}

test("a click, a dropped file, a new school, and its launcher", async (context) => {
  const first = await click(context, PROGRAM);
  await sees(first.page, "Ukázkový rozvrh");
  await first.window.sees("Leave this window open");

  const file = join(wine.newFolder(), "náš rozvrh.csv");
  const rows = ["1.A;Po;1;M;NOV;8:00-8:45", "1.B;Po;1;Čj;DVO;8:00-8:45"];
  writeFileSync(file, ["třída;den;hodina;předmět;učitel;čas", ...rows].join("\r\n"));
  const { page, window, origin } = await click(context, PROGRAM, [wine.onWindows(file)]);
  assert.equal(origin, first.origin);
  assert.equal(await window.ended, 0);
  await sees(page, "náš rozvrh.csv");

  const folder = join(wine.newFolder(), "Rozvrh (září) & spol.cz");
  await press(page, "Založit školu");
  await page.getByRole("dialog").getByLabel("Název školy").fill("ZŠ Lipová");
  await page.getByRole("dialog").getByLabel("Nová složka").fill(wine.onWindows(folder));
  await press(page, "Založit");
  await page.waitForURL(/setup/);
  assert.ok(existsSync(join(folder, "timetable.toml")));

  const again = await click(context, PROGRAM);
  assert.equal(again.origin, origin);
  assert.match(again.page.url(), /\/school\/0\//);
  const dropped = await click(context, PROGRAM, [wine.onWindows(wine.copyOfSchool())]);
  assert.match(dropped.page.url(), /\/school\/1\//);
  assert.equal(await first.window.interrupt(), 130);

  const launched = await click(context, "cmd", ["/c", "Otevřít.cmd"], { cwd: folder });
  await sees(launched.page, "ZŠ Lipová");
  await launched.window.interrupt();

  const far = join(scratch, "far");
  cpSync(folder, far, { recursive: true });
  const script = readFileSync(join(far, "Otevřít.cmd"), "utf8");
  writeFileSync(join(far, "Otevřít.cmd"), script.replaceAll("Hry a rozvrh", "gone"));
  const lost = wine.inConsole(context, "cmd", ["/c", "Otevřít.cmd"], { cwd: far });
  await lost.sees("na timetable-gen.exe.");
  assert.ok(lost.isOpen());
});

test("a morning, published with a password that Windows keeps", async (context) => {
  const [folder, host] = [wine.copyOfSchool(), await hosting(context, PASSWORD)];
  const settings = join(folder, "timetable.toml");
  const publish = `[publish]
protocol = "sftp"
host = "127.0.0.1"
port = ${host.port}
host_key = "${host.fingerprint}"
user = "school"
folder = "www"
`;
  writeFileSync(settings, `${readFileSync(settings, "utf8")}\n${publish}`);
  const flags = ["--open", "--port", "0", "--today", "2026-11-10"];
  const { page, window } = await click(context, PROGRAM, [
    "serve",
    wine.onWindows(folder),
    ...flags,
  ]);

  await page.getByRole("checkbox", { name: "ZLM" }).click();
  await press(page, "Zapsat");
  await press(page, "Navrhnout vše");
  await sees(page, "Vše je vyřešeno");
  await press(page, "Zveřejnit");
  await page.getByLabel("Heslo").fill(PASSWORD);
  await page.getByLabel("Zapamatovat").check();
  await page.getByLabel("Heslo").press("Enter");
  await sees(page, "Web je aktuální");
  assert.match(readFileSync(join(host.www, "teacher-zlm.ics"), "utf8"), /20261110T/);
  await window.interrupt();

  // Through a pipe, where nobody could be asked for it.
  wine.succeeds(PROGRAM, ["publish", "--today", "2026-11-11"], { cwd: folder });
});
