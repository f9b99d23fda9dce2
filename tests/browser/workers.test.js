// In a page, a large job's workers wait a moment for the next job on the same rows.

import assert from "node:assert/strict";
import { test } from "node:test";
import { read_dataset, search } from "../../dist/index.js";
import { open, press, serve, wait_for, workers_end } from "./support/browser.js";

// Room for the histograms of so many columns makes a job large, however few its rows.
const columns = Array.from({ length: 70 }, (_, column) => column + 1);
const rows = Array.from({ length: 120 }, (_, row) => {
  const cells = columns.map((pace) => Math.sin(row * row * pace));
  return [...cells, Number(cells[0] + Math.sin(row) > 0)];
});
const TEXT = [[...columns.map((column) => `x${column}`), "label"], ...rows].join("\n");
const read = () => read_dataset(TEXT, { label: "label" });
const expected = async (seed, data) =>
  (await search(data ?? (await read()), { count: 4, seed })).trials;

/** Stops the page's timers, so that a rest lasts until the test lets time pass. */
async function stop_time(page) {
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(60_000);
}

async function module_page(t) {
  const { origin } = await serve({ pages: { "/blank.html": "<!doctype html>" } });
  const page = await open(t, `${origin}/blank.html`);
  await page.evaluate(async (text) => {
    const api = await import("/index.js");
    const data = await api.read_dataset(text, { label: "label" });
    const run = async (seed, options) =>
      (await api.search(window.data, { count: 4, seed, workers: 2, ...options })).trials;
    Object.assign(window, { api, data, run });
  }, TEXT);
  await stop_time(page);
  const started = [];
  page.on("worker", (worker) => started.push(worker));
  const run = (...values) => page.evaluate((values) => window.run(...values), values);
  return { page, started, run };
}

test("jobs on the same rows share workers, which end once they have been idle", async (t) => {
  const { page, started, run } = await module_page(t);
  assert.deepEqual(await run(1, { workers: 1 }), await expected(1));
  assert.deepEqual(await run(2), await expected(2));
  assert.deepEqual(await run(3, { workers: 1 }), await expected(3));
  assert.deepEqual([started.length, page.workers().length], [2, 2]);
  await Promise.all([workers_end(page), page.clock.runFor(4000)]);
  assert.deepEqual(await run(1), await expected(1));
  assert.equal(started.length, 4);
});

test("a job on other rows ends the waiting workers at once", async (t) => {
  const { page, started, run } = await module_page(t);
  await run(1);
  await page.evaluate(() => {
    window.data = structuredClone(window.data);
  });
  await Promise.all([workers_end(page), run(1)]);
  assert.equal(started.length, 4);
});

test("so does a new file, or a crew that the memory no longer holds", async (t) => {
  const { page, run } = await module_page(t);
  await run(1);
  await Promise.all([workers_end(page), page.evaluate(() => window.api.describe_file("a,b\n1,2"))]);
  await run(1);
  await page.evaluate(() => Object.defineProperty(navigator, "deviceMemory", { value: 1 }));
  await Promise.all([workers_end(page), run(1)]);
});

test("a device with memory for one worker gets one, however many are asked for", async (t) => {
  const { page, started, run } = await module_page(t);
  await page.evaluate(() => Object.defineProperty(navigator, "deviceMemory", { value: 1 }));
  assert.deepEqual(await run(1, { workers: 4 }), await expected(1));
  assert.equal(started.length, 1);
});

test("a worker that is used again does not keep the last job's rows", async (t) => {
  const { page, started, run } = await module_page(t);
  await page.evaluate(() => {
    const { columns, values, labels } = window.data;
    const stretch = (list) =>
      list.constructor.from({ length: 60 * list.length }, (_, at) => list[Math.floor(at / 60)]);
    window.data = { name: "long", columns, values: stretch(values), labels: stretch(labels) };
  });
  const again = () => run(1, { count: 1 });
  await again();
  await again();
  await started[0].evaluate(() => {
    const { grow } = WebAssembly.Memory.prototype;
    self.grown = 0;
    WebAssembly.Memory.prototype.grow = function (pages) {
      self.grown += pages * 2 ** 16;
      return grow.call(this, pages);
    };
  });
  for (let job = 0; job < 4; job++) await again();
  assert.equal(started.length, 1);
  assert.equal(await started[0].evaluate(() => self.grown), 0);
});

test("a small job's workers end with it", async (t) => {
  const { page, started, run } = await module_page(t);
  await page.evaluate(() => {
    window.data = window.api.simulate_market({ rows: 600 });
  });
  await run(1);
  await run(2);
  assert.equal(started.length, 4);
  await Promise.all(page.workers().map((worker) => worker.waitForEvent("close")));
});

test("rows that were changed in place are trained on as they now are", async (t) => {
  const { page, run } = await module_page(t);
  await run(1);
  await page.evaluate(() => void window.data.values.reverse());
  const changed = await read();
  changed.values.reverse();
  assert.deepEqual(await run(1), await expected(1, changed));
});

test("a signal ends its own job's workers, and no later job's", async (t) => {
  const { page, run } = await module_page(t);
  const later = await page.evaluate(async () => {
    const first = new AbortController();
    await window.run(1, { signal: first.signal });
    return window.run(2, { on_trial: () => first.abort() });
  });
  assert.deepEqual(later, await expected(2));

  const cancelled = () => {
    const stop = new AbortController();
    return window.run(3, { count: 500, signal: stop.signal, on_trial: () => stop.abort() });
  };
  const [, done] = await Promise.all([workers_end(page), page.evaluate(cancelled)]);
  assert.ok(done.length < 500);
  assert.deepEqual(await run(1), await expected(1));
});

test("jobs that overlap each have their own workers, and none is left behind", async (t) => {
  const { page, started, run } = await module_page(t);
  await run(1);
  const both = await page.evaluate(() => Promise.all([window.run(2), window.run(3)]));
  assert.deepEqual(both, [await expected(2), await expected(3)]);
  assert.equal(started.length, 4);
  await Promise.all([workers_end(page), page.clock.runFor(4000)]);
});

test("the page keeps them while its user acts, and ends them with the element", async (t) => {
  const page = await open(t, "#view=train&data=file&count=2");
  const file = { name: "rows.csv", mimeType: "text/csv", buffer: Buffer.from(TEXT) };
  await page.locator("input[type=file]").setInputFiles(file);
  await wait_for(page, ".card", "In use");
  await stop_time(page);
  await press(page, "Train 2 models");
  await wait_for(page, "button", "Play with this search");
  const crew = page.workers();
  assert.ok(crew.length > 0);
  for (let act = 0; act < 3; act++) {
    await page.clock.runFor(2000);
    await press(page, /^Data/);
  }
  for (const worker of crew) assert.equal(await worker.evaluate(() => "alive"), "alive");
  await Promise.all([
    workers_end(page),
    page.locator("winners-curse").evaluate((node) => node.remove()),
  ]);
});
