// The dated pages in Firefox, through WebDriver BiDi.

import { after, afterEach } from "node:test";
import puppeteer from "puppeteer-core";
import { onPath } from "./program.js";
import { testDates, urlOf } from "./school.js";

const browser = await puppeteer.launch({
  browser: "firefox",
  executablePath: onPath("firefox-esr"),
  timeout: 120_000,
});
const pages = [];

afterEach(() => Promise.all(pages.splice(0).map((page) => page.close())));
after(() => browser.close());

function stopClock(now) {
  globalThis.Date = class extends Date {
    constructor(...given) {
      super(...(given.length ? given : [now]));
    }
  };
}

testDates(async (file, now, width = 1280) => {
  const page = await browser.newPage();
  pages.push(page);
  await page.setViewport({ width, height: 900 });
  await page.evaluateOnNewDocument(stopClock, now);
  await page.goto(urlOf(file));
  return page;
});
