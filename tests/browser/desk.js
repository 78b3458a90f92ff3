// What the tests of the desk do on its pages.

import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import * as check from "./support.js";

/** A test that acts before the script is there then fails every time, not only on a busy machine. */
const SCRIPT_DELAY_MS = 300;

export async function open(context, address, options = {}) {
  const page = await check.browser.newPage({ viewport: { width: 1280, height: 800 }, ...options });
  const trouble = [];
  page.on("pageerror", (error) => trouble.push(error));
  context.after(() => assert.deepEqual(trouble, []));
  await page.route("**/desk.js", (route) => sleep(SCRIPT_DELAY_MS).then(() => route.continue()));
  await page.goto(address);
  return page;
}

export const button = (page, name) => page.getByRole("button", { name, exact: true });

export async function idle(page) {
  await page.waitForLoadState();
  await page.locator('body:not([aria-busy="true"])').waitFor();
}

export async function sees(page, text) {
  await page.getByText(text).filter({ visible: true }).first().waitFor();
  await page.waitForLoadState();
}

export async function press(page, name) {
  await button(page, name).first().click();
  await idle(page);
}

export async function follow(page, name) {
  await page.getByRole("link", { name }).click();
  await idle(page);
}
