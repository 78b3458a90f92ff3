// Whole sites, opened from file://.

import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { basename, join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import * as check from "./support.js";

const { fixture, generate, open, samples, scratch } = check;

const term = ["--term", "2026-09-01..2027-06-30"];
const schools = [
  [fixture("school.csv"), "--title", "Základní škola Lipová", ...term],
  [fixture("asc.xml"), "--lang", "sk"],
  [check.sample, ...term],
];
for (const name of samples ? readdirSync(join(samples, "schools")) : []) {
  schools.push([join(samples, "schools", name)]);
}

const folders = schools.map((args, index) => {
  const folder = join(scratch, `site-${index}`);
  generate(...args, "--out-dir", folder);
  return folder;
});

test("the W3C checker finds nothing", () => check.assertValid(folders));

for (const [index, [input]] of schools.entries()) {
  const folder = folders[index];
  const names = readdirSync(folder).filter((name) => name.endsWith(".html"));
  const size = (name) => statSync(join(folder, name)).size;
  const fullest = (kind) =>
    names.filter((name) => name.startsWith(kind)).sort((a, b) => size(b) - size(a))[0];
  const audited = process.env.ALL_PAGES
    ? names
    : ["index", "class", "teacher", "room"].map(fullest);

  test(`${basename(input)}: ${names.length} pages legible, linked and accessible`, async () => {
    const texts = names.map((name) => readFileSync(join(folder, name), "utf8"));
    const index = readFileSync(join(folder, "index.html"), "utf8");
    for (const [, file, id] of texts.join("").matchAll(/href="([^"#]*)#?([^"]*)"/g)) {
      assert.ok(existsSync(join(folder, file)) && (!id || index.includes(`id="${id}"`)), file);
    }

    const page = await open(join(folder, "index.html"));
    // All tables in one document, which is far quicker than a page each.
    const tables = texts.map((text) => text.match(/<main>(.*)<\/main>/s)[1]).join("");
    await page.$eval("main", (main, tables) => main.setHTMLUnsafe(tables), tables);
    await check.assertLegible(page);

    for (const name of audited.filter(Boolean)) {
      await page.goto(pathToFileURL(join(folder, name)).href);
      await check.assertAccessible(page);
      if (name !== "index.html") assert.equal(await check.sheets(page), 1, name);
    }
  });

  test(`${basename(input)}: all classes print a sheet each`, async () => {
    const page = await open(check.write(`all-${index}.html`, generate(input)));
    assert.equal(await check.sheets(page), await page.locator("table").count());
  });
}

test("on a phone a parent gets from the index to a class, and on to a teacher", async () => {
  const phone = { viewport: { width: 360, height: 740 }, isMobile: true };
  const page = await open(join(folders[0], "index.html"), phone);
  for (const [link, title] of [
    ["1.B", "Rozvrh 1.B"],
    ["KRÁ", "Rozvrh KRÁ"],
    ["Učebny", "Rozvrhy"],
  ]) {
    await page.getByRole("link", { name: link }).click();
    await page.getByRole("heading", { name: title }).waitFor();
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
    await check.assertAccessible(page);
  }
});
