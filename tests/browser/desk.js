// What the tests of the desk do on its pages.

import assert from "node:assert/strict";
import * as check from "./support.js";

export async function open(context, address, options = {}) {
  const page = await check.browser.newPage({ viewport: { width: 1280, height: 800 }, ...options });
  const trouble = [];
  page.on("pageerror", (error) => trouble.push(error));
  context.after(() => assert.deepEqual(trouble, []));
  await page.goto(address);
  return page;
}

export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const idle = (page) => page.locator('body:not([aria-busy="true"])').waitFor();
export const sees = (page, text) =>
  page.getByText(text).filter({ visible: true }).first().waitFor();

export async function press(page, name) {
  await button(page, name).first().click();
  await idle(page);
}
