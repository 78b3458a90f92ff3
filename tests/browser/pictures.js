// Takes the desk's pictures for the docs, of the made-up school. TIMETABLE_GEN names the binary.

import { cpSync } from "node:fs";
import { join } from "node:path";
import { chromium } from "playwright-core";
import { fixture, onPath, repository, scratch } from "./program.js";
import { serve } from "./server.js";

const folder = join(scratch, "school");
cpSync(repository("data/timetable-gen/school"), folder, { recursive: true });
const context = { after: (stop) => process.on("exit", stop) };
const { entrance } = await serve(context, folder, "--today", "2026-11-11");
const browser = await chromium.launch({
  executablePath: onPath("chromium"),
  chromiumSandbox: process.getuid?.() !== 0,
  // With Debian's chromium-l10n, a date field is then Czech too.
  env: { ...process.env, LANGUAGE: "cs" },
});
const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });

async function press(button) {
  await button.first().click();
  await page.locator('body:not([aria-busy="true"])').waitFor();
}

await page.goto(`${entrance}setup`);
// The folder is a temporary one.
await page.addStyleTag({ content: "h1 small { display: none }" });
await page.screenshot({ path: repository("docs/pictures/desk-setup.png") });

await page.goto(`${entrance}web`);
await page.getByLabel("Způsob připojení").selectOption("sftp");
await page.getByLabel("Server", { exact: true }).fill("ftp.zs.example");
await page.getByLabel("Přihlašovací jméno").fill("zs");
await page.getByLabel("Složka na serveru").fill("rozvrh");
await press(page.getByRole("button", { name: "Uložit", exact: true }));

await page.goto(`${entrance}day`);
for (const [teacher, length, reason] of [
  ["ZLM", "do Pá", "nemoc"],
  ["HER", "jen St", "školení"],
]) {
  await page.getByRole("checkbox", { name: teacher }).click();
  await page.getByRole("radio", { name: length }).click();
  await page.getByLabel("Důvod").first().fill(reason);
  await press(page.getByRole("button", { name: "Zapsat" }));
}
await press(page.locator(".best"));
await page.mouse.move(0, 0);
await page.evaluate(() => scrollTo(0, 0));
await page.screenshot({ path: repository("docs/pictures/desk.png") });

await page.goto(`${entrance}loads`);
await page.getByLabel("Nahrát úvazky").setInputFiles(fixture("solve/uvazky.csv"));
await press(page.getByRole("button", { name: "Použít tyto úvazky" }));
await page.goto(`${entrance}rules?teacher=HER`);
await press(page.getByRole("button", { name: "Nemůže: Pá, celý den" }));
await press(page.getByRole("button", { name: "Uložit", exact: true }));
await page.getByText("Dělení tříd", { exact: true }).click();
for (const group of ["N", "F"]) await page.getByLabel(group, { exact: true }).check();
await press(page.getByRole("button", { name: "Přidat dělení" }));
await page.goto(`${entrance}plan`);
await press(page.getByRole("button", { name: "Sestavit rozvrh" }));
await page.getByText("Vše je rozmístěno").waitFor({ timeout: 60_000 });
await press(page.locator("a.tile", { hasText: "HER" }));
await page.locator(".target.fits[data-badge*='+']").last().hover();
await page.screenshot({ path: repository("docs/pictures/desk-planning.png") });
await browser.close();
process.exit();
