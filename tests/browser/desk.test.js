// A school's desk, used as its keeper would: with no terminal, and no manual.

import assert from "node:assert/strict";
import { cpSync, mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { follow, idle, open, press, sees } from "./desk.js";
import { hosting, serve } from "./server.js";
import * as check from "./support.js";

const SCHOOL = check.repository("data/timetable-gen/school");
const PASSWORD = "tajne-heslo-42";

/** The made-up school as a wall has it: a grid for each class, with cells such as `M / ZLM`. */
function wallGrids(name) {
  const rows = readFileSync(join(SCHOOL, name), "utf8").trim().split("\n").slice(1);
  const grids = {};
  for (const [form, day, hour, subject, teacher] of rows.map((row) => row.split(";"))) {
    grids[form] ??= {};
    grids[form][day] ??= Array(7).fill("");
    grids[form][day][hour - 1] ||= `${subject} / ${teacher.split(" + ")[0]}`;
  }
  return Object.entries(grids).map(([form, days]) => {
    const lines = Object.entries(days).map(([day, cells]) => [day, ...cells].join(";"));
    const buffer = Buffer.from([";1;2;3;4;5;6;7", ...lines].join("\r\n"));
    return { name: `${form}.csv`, mimeType: "text/csv", buffer };
  });
}

function copyOfSchool() {
  const folder = mkdtempSync(join(check.scratch, "school-"));
  cpSync(SCHOOL, folder, { recursive: true });
  return folder;
}

async function publish(page) {
  await press(page, "Zveřejnit");
  await page.getByLabel("Heslo").fill(PASSWORD);
  // A test must leave nothing in the keyring of whoever runs it.
  await page.getByLabel("Zapamatovat").uncheck();
  await page.getByLabel("Heslo").press("Enter");
  await sees(page, "Web je aktuální");
}

test("from a wall grid to a published site, two mornings and February", async (context) => {
  const [folder, host] = [join(check.scratch, "Rozvrh školy"), await hosting(context, PASSWORD)];
  const published = (name) => readFileSync(join(host.www, name), "utf8");
  let running = await serve(context, "--today", "2026-08-28");
  const page = await open(context, running.entrance);
  const restart = async (today, ...args) => {
    running.server.kill("SIGKILL");
    running = await serve(context, "--today", today, ...args);
    await page.goto(running.entrance);
  };

  await page.setInputFiles("#file", wallGrids("podzim.csv"));
  await sees(page, "Nahráno: 6.A.csv");
  await press(page, "Založit školu");
  await page.getByRole("dialog").getByLabel("Název školy").fill("ZŠ Lipová");
  await page.getByRole("dialog").getByLabel("Nová složka").fill(folder);
  await press(page, "Založit");
  await sees(page, "Předvyplnili jsme obvyklé zvonění");
  assert.equal(await page.getByLabel("Co je v buňce mřížky").inputValue(), "{předmět} / {učitel}");
  await press(page, "Uložit");
  await page.frameLocator("iframe").locator(".teacher", { hasText: "ZLM" }).first().waitFor();
  await follow(page, "Hotovo");
  await sees(page, "Úterý 1. 9. 2026");

  await follow(page, /^Web$/);
  await page.getByLabel("Způsob připojení").selectOption("sftp");
  await page.getByLabel("Server", { exact: true }).fill("127.0.0.1");
  await page.getByLabel("Přihlašovací jméno").fill("school");
  await page.getByLabel("Složka na serveru").fill("www");
  await page.getByText("Port a klíče").click();
  await page.getByLabel("Port", { exact: true }).fill(String(host.port));
  await press(page, "Uložit");
  await press(page, "Zveřejnit");
  await sees(page, host.fingerprint);
  await press(page, "Souhlasí, zveřejnit");
  await page.keyboard.press("Escape");
  await publish(page);
  assert.match(published("index.html"), /ZŠ Lipová/);

  // Three teachers fall ill: for a day, for three, and for the week.
  await restart("2026-11-09", folder);
  const start = performance.now();
  await page.evaluate(() => {
    globalThis.clicks = 0;
    addEventListener("pointerdown", () => (globalThis.clicks += 1));
  });
  for (const [teacher, length] of [["CAR"], ["HER", "do St"], ["ZLM", "do Pá"]]) {
    await page.getByRole("checkbox", { name: teacher }).click();
    if (length) await page.getByRole("radio", { name: length }).click();
    await press(page, "Zapsat");
  }
  assert.ok((await page.locator(".task.open").count()) > 5);
  await press(page, "Navrhnout vše");
  await sees(page, "Vše je vyřešeno");
  await publish(page);
  const clicks = await page.evaluate(() => globalThis.clicks);
  context.diagnostic(`${clicks} clicks, ${Math.round(performance.now() - start)} ms`);
  assert.ok(clicks <= 15, `${clicks} clicks`);
  const monday = await page.locator(".tasks ol").innerText();
  const substitute = (await page.locator(".outcome b").first().innerText()).toLowerCase();
  assert.match(published(`teacher-${substitute}.ics`), /20261109T/);

  // The next morning she opens the school from the list, and one of the three is back early.
  await restart("2026-11-10");
  await page.getByRole("button", { name: "ZŠ Lipová" }).click();
  await sees(page, "Úterý 10. 11. 2026");
  assert.deepEqual(await page.locator(".away b").allInnerTexts(), ["HER", "ZLM"]);
  await press(page, "Už nechybí");
  await sees(page, "Změny ještě nejsou na webu");
  while (await page.locator(".best").count()) {
    await page.locator(".best").first().click();
    await idle(page);
  }
  await publish(page);
  await follow(page, /^Po/);
  await sees(page, "Pondělí 9. 11. 2026");
  assert.equal(await page.locator(".tasks ol").innerText(), monday);

  await restart("2027-01-25", folder);
  await follow(page, "Soubory");
  await page.getByLabel("Přidat soubory").setInputFiles(wallGrids("jaro.csv"));
  assert.equal(await page.getByLabel("Rozvrh platí od").inputValue(), "2027-02-01");
  await press(page, "Přidat");
  await publish(page);
  assert.match(published("class-6-a.ics"), /DTSTART;[^:]*:20270201T/);
  await page.goto(`${running.entrance}day?date=2026-11-09`);
  assert.equal(await page.locator(".tasks ol").innerText(), monday);

  // Two timetables' forms, begun together, could neither be saved.
  await follow(page, "Soubory");
  const forms = page.locator("form.settings");
  await forms.first().locator("input:not([type=hidden])").first().dispatchEvent("input");
  assert.notEqual(await forms.nth(1).getAttribute("inert"), null);
  assert.equal(await forms.first().getAttribute("inert"), null);
});

test("the morning by keyboard, beside a second tab and Excel", async (context) => {
  const folder = copyOfSchool();
  const { entrance, server } = await serve(context, folder, "--today", "2026-11-10");
  const [page, other] = [await open(context, entrance), await open(context, entrance)];
  await page.getByRole("searchbox").focus();
  await page.keyboard.type("zlomeck\n\n");
  await sees(page, "Chybí ZLM");
  await other.locator(".task.open").first().waitFor();

  await page.locator(".best").first().focus();
  for (let open = await page.locator(".task.open").count(); open > 0; open -= 1) {
    await page.keyboard.press("Enter");
    await idle(page);
  }
  await page.keyboard.press("Enter");
  await sees(page, "Web ve složce je aktuální");

  // A refusal keeps what she has typed, and so does a change from outside.
  await page.locator("#at-0-1-0").press("Enter");
  await page.getByRole("dialog").getByLabel("Poznámka").fill("<b>Pero</b>");
  await page.getByLabel("Předmět").fill("x".repeat(2000));
  await page.keyboard.press("Enter");
  await page.getByRole("dialog").getByRole("alert").filter({ hasText: /\S/ }).waitFor();
  writeFileSync(
    join(folder, "suplovani", "z-excelu.csv"),
    "datum;hodina;třída;změna\n10.11.2026;1;9.A;odpadá",
  );
  await sees(other, "z vašeho souboru");
  await page.getByLabel("Předmět").fill("");
  await page.keyboard.press("Enter");
  await page.locator(".tasks").getByText("<b>Pero</b>").waitFor();
  assert.equal(await page.evaluate(() => document.activeElement.id), "at-0-1-0");
  await press(page, "Vrátit");
  assert.equal(await page.locator(".tasks").getByText("Pero").count(), 0);

  server.kill();
  await sees(page, "Program neodpovídá");
});

test("every screen is valid and accessible, and fits a phone", async (context) => {
  const { entrance } = await serve(context, copyOfSchool(), "--today", "2026-11-10");
  const page = await open(context, entrance);
  await page.getByRole("checkbox", { name: "ZLM" }).click();
  await press(page, "Zapsat");
  await page.locator(".best").first().click();
  await idle(page);
  await page.goto(`${entrance}files`);
  await page.getByLabel("Přidat soubory").setInputFiles(join(SCHOOL, "jaro.csv"));
  await sees(page, "Rozvrh platí od");

  const screens = [
    "day",
    "day?date=2026-11-10&class=0&hour=1",
    "day?date=2026-11-10&row=2",
    "statement",
    "web",
    "files",
    "dropped",
    "settings",
    "setup",
    "history",
    "../../",
    "../../../nothing",
  ];
  const sources = [];
  for (const [nth, screen] of screens.entries()) {
    const response = await page.goto(new URL(screen, entrance).href);
    sources.push(check.write(`desk-${nth}.html`, await response.text()));
    for (const [colorScheme, width] of [
      ["light", 1280],
      ["dark", 390],
    ]) {
      await page.emulateMedia({ colorScheme });
      await page.setViewportSize({ width, height: 800 });
      await check.assertAccessible(page);
      const overflow = await page.evaluate(() => document.documentElement.scrollWidth - innerWidth);
      assert.ok(overflow <= 0, `${screen} is ${overflow} px too wide`);
    }
  }
  check.assertValid(sources);
});
