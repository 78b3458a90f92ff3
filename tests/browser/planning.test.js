// Making a timetable on the desk, from an empty folder to the morning's screen.

import assert from "node:assert/strict";
import { mkdtempSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { button, follow, idle, open, press, sees } from "./desk.js";
import { serve } from "./server.js";
import * as check from "./support.js";

async function centre(locator) {
  await locator.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
}

async function drag(page, from, to) {
  await page.mouse.move(...(await centre(from)));
  await page.mouse.down();
  await page.mouse.move(1, 1);
  await page.mouse.move(...(await centre(to)));
  await page.mouse.up();
}

test("from an empty folder to a timetable that is taken", async (context) => {
  const folder = mkdtempSync(join(check.scratch, "empty-"));
  const { entrance } = await serve(context, folder, "--today", "2026-08-24");
  const page = await open(context, entrance, { hasTouch: true });
  const target = (time) => page.locator(`.target[value="${time}"]`);
  const sources = [];
  /** The screens take turns at a phone in the dark and a desktop in the light. */
  const inspect = async () => {
    const source = await (await page.request.get(page.url())).text();
    const isPhone = sources.push(check.write(`planning-${sources.length}.html`, source)) % 2 === 0;
    await page.emulateMedia({ colorScheme: isPhone ? "dark" : "light" });
    await page.setViewportSize({ width: isPhone ? 390 : 1280, height: 800 });
    await check.assertAccessible(page);
    assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
  };

  await follow(page, "Vytvořit rozvrh");
  await page.getByLabel("Nahrát úvazky").setInputFiles(check.fixture("solve/small.csv"));
  await press(page, "Použít tyto úvazky");
  await follow(page, "+ Nová třída");
  await page.getByLabel("Název třídy").fill("7.A");
  // The form has six rows, and grows.
  for (const [row, cells] of [
    [6, ["M", "2", "RYC"]],
    [7, ["Z", "1", "NOV"]],
  ]) {
    for (const [nth, column] of ["předmět", "hodin", "učitel"].entries()) {
      await page.getByLabel(`Řádek ${row}: ${column}`).fill(cells[nth]);
    }
  }
  await press(page, "Uložit");
  await sees(page, "Úvazky: 7.A");
  await inspect();

  await page.goto(`${entrance}rules?teacher=RYC`);
  await press(page, "Nemůže: Pá, celý den");
  await drag(page, page.getByLabel("Raději ne: Po 7"), page.getByLabel("Raději ne: Po 8"));
  // Sending another form would lose what she has marked.
  await page.getByText("Školní den", { exact: true }).click();
  await page.getByLabel("Oběd v jedné z hodin").fill("5-7");
  await press(page, "Uložit školní den");
  await sees(page, "Nejdřív uložte rozepsané");
  await press(page, "Uložit");
  await sees(page, "RYC: nemůže Po 7-8");
  await inspect();

  await page.goto(`${entrance}plan?class=7.A`);
  await press(page, "Sestavit rozvrh");
  const enough = button(page, "Stačí, ukázat");
  await enough.or(page.getByText("Vše je rozmístěno")).waitFor();
  // The search may end by itself at any moment.
  await page.request.post(`${entrance}stop`, { form: { back: "plan" } });
  await sees(page, "Vše je rozmístěno");

  // By a finger on the phone, by the mouse, and by the keyboard.
  const maths = page.locator("a.tile:not(.pinned)", { hasText: "RYC" }).first();
  await maths.tap();
  await target("Pá 1").tap();
  await sees(page, "RYC: nemůže Pá");
  await inspect();
  await target("Út 8").click();
  await sees(page, "→ Út 8");
  await drag(page, page.locator(".pinned"), target("St 7"));
  await sees(page, "Út 8 → St 7");
  await page.keyboard.press("Enter");
  await target("St 6").waitFor();
  await inspect();
  for (let hour = 7; hour > 1; hour -= 1) await page.keyboard.press("ArrowUp");
  await page.keyboard.press("Enter");
  await sees(page, "St 7 → St 1");
  await idle(page);

  await press(page, "Sestavit znovu");
  await enough.or(page.getByText("Vše je rozmístěno")).waitFor();
  await page.request.post(`${entrance}stop`, { form: { back: "plan" } });
  await page.reload();
  await press(page, "Použít jako rozvrh");
  await sees(page, "Předvyplnili jsme obvyklé zvonění");
  await press(page, "Uložit");
  await follow(page, "Hotovo");
  await sees(page, "Úterý 1. 9. 2026");
  assert.match(readFileSync(join(folder, "soubory/rozvrh.csv"), "utf8"), /"7.A","St",1,"M","RYC"/);
  check.assertValid(sources);
});
