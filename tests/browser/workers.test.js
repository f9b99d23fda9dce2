// In a page, a job's workers wait a moment for the next job on the same rows.

import assert from "node:assert/strict";
import { test } from "node:test";
import { search, simulate_market } from "../../dist/index.js";
import { open, press, serve, wait_for, workers_end } from "./support/browser.js";

const ROWS = 600;
const expected = async (seed, data = simulate_market({ rows: ROWS })) =>
  (await search(data, { count: 4, seed })).trials;

/** Stops the page's timers, so that a rest lasts until the test lets time pass. */
async function stop_time(page) {
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(60_000);
}

async function module_page(t) {
  const { origin } = await serve({ pages: { "/blank.html": "<!doctype html>" } });
  const page = await open(t, `${origin}/blank.html`);
  const started = [];
  page.on("worker", (worker) => started.push(worker));
  await stop_time(page);
  await page.evaluate(async (rows) => {
    const api = await import("/index.js");
    window.renew = () => {
      window.data = api.simulate_market({ rows });
    };
    window.run = async (seed, options) =>
      (await api.search(window.data, { count: 4, seed, workers: 2, ...options })).trials;
    window.renew();
  }, ROWS);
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
  await page.evaluate(() => window.renew());
  await Promise.all([workers_end(page), run(1)]);
  assert.equal(started.length, 4);
});

test("rows that were changed in place are trained on as they now are", async (t) => {
  const { page, run } = await module_page(t);
  await run(1);
  await page.evaluate(() => void window.data.values.reverse());
  const changed = simulate_market({ rows: ROWS });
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
  const page = await open(t, "#view=train&data=market&count=2");
  await wait_for(page, "button", "Train 2 models");
  await stop_time(page);
  await press(page, "Train 2 models");
  await wait_for(page, "button", "Play with this search");
  const crew = page.workers();
  assert.ok(crew.length > 0);
  for (const view of ["Play", "Train", "Play"]) {
    await page.clock.runFor(2000);
    await press(page, new RegExp(`^${view}$`));
  }
  for (const worker of crew) assert.equal(await worker.evaluate(() => "alive"), "alive");
  await Promise.all([
    workers_end(page),
    page.locator("winners-curse").evaluate((node) => node.remove()),
  ]);
});
