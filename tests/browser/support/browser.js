import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after } from "node:test";
import axe from "axe-core";
import { chromium } from "playwright-core";
import { serve } from "./server.js";

export { serve };

const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM || undefined,
  args: ["--disable-background-networking", "--disable-component-update", "--disable-quic"],
});
after(() => browser.close());

export const site = await serve();

/**
 * A fresh tab at a hash of the page or at any address. The test fails if the page throws or asks
 * any host but this machine for anything.
 */
export async function open(t, address = "", options = {}) {
  const context = await browser.newContext({ viewport: { width: 1280, height: 900 }, ...options });
  context.setDefaultTimeout(60_000);
  const faults = [];
  context.on("weberror", (error) => faults.push(error.error().stack));
  context.on("request", (request) => {
    if (!/^(file:|blob:|data:|http:\/\/127\.0\.0\.1:)/.test(request.url()))
      faults.push(request.url());
  });
  t.after(async () => {
    await context.close();
    assert.deepEqual(faults, []);
  });
  const page = await context.newPage();
  await page.goto(/^\w+:/.test(address) ? address : `${site.origin}/${address}`);
  return page;
}

/** Waits until something matching the selector holds the text, and gives all of its text. */
export const wait_for = (scope, selector, text) =>
  scope.locator(selector).filter({ hasText: text }).first().innerText();

export const press = (scope, name) => scope.getByRole("button", { name }).first().click();

export async function type_in(scope, label, text) {
  const field = scope.getByRole("textbox", { name: label });
  await field.fill(text);
  await field.press("Enter");
}

/** The text of the file that an action downloads. */
export async function downloaded(page, action) {
  const [download] = await Promise.all([page.waitForEvent("download"), action()]);
  return readFileSync(await download.path(), "utf8");
}

/** Waits until each of the page's present workers has ended. */
export function workers_end(page, timeout = 30_000) {
  assert.ok(page.workers().length > 0, "the page has no worker");
  return Promise.all(page.workers().map((worker) => worker.waitForEvent("close", { timeout })));
}

/** No WCAG 2.2 AA violation that axe-core can find, and no sideways scrolling. */
export async function assert_accessible(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() =>
    window.axe.run({ runOnly: ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"] }),
  );
  assert.deepEqual(
    violations.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`),
    [],
  );
  const overflow = await page.evaluate(() => document.documentElement.scrollWidth - innerWidth);
  assert.ok(overflow <= 0, `the page is ${overflow} px too wide`);
}

/** Holds back each call of a worker's task of this name, until the function that it gives is called. */
export async function hold(page, task) {
  const gate = await page.evaluateHandle((task) => {
    const { postMessage } = Worker.prototype;
    const held = [];
    Worker.prototype.postMessage = function (message, ...rest) {
      const send = () => postMessage.call(this, message, ...rest);
      if (message.path?.[0] === task) held.push(send);
      else send();
    };
    return () => {
      Worker.prototype.postMessage = postMessage;
      for (const send of held) send();
    };
  }, task);
  return () => gate.evaluate((release) => release());
}
