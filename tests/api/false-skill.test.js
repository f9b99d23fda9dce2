// Random walks hold no skill to be found. The diagnostics are the figures of docs/walk-forward.md.

import assert from "node:assert/strict";
import { test } from "node:test";
import { lagged_returns, make_dataset, simulate_returns, walk_forward } from "../../dist/index.js";

const WALKS = Number(process.env.CURSE_WALKS ?? 40);

/** Four momenta, and whether the price is higher 20 days on. */
function looking_ahead(seed, days = 1080) {
  const { prices } = simulate_returns({ days, seed });
  const today = Array.from({ length: days - 80 }, (_, row) => row + 60);
  const change = (from, to) => today.map((day) => prices[day + to] / prices[day + from] - 1);
  const columns = Object.fromEntries([10, 20, 40, 60].map((lag) => [`m${lag}`, change(-lag, 0)]));
  return { columns, ahead: change(0, 20) };
}

const dataset = ({ columns, ahead }) =>
  make_dataset({ columns, labels: ahead.map((change) => change > 0) });

const with_weekends = (seed, signal = 0) =>
  simulate_returns({ days: 1100, seed, signal }).prices.flatMap((price, day) =>
    day % 5 === 4 ? [price, price, price] : [price],
  );

/** The close and its moving averages, and whether the next close is higher. */
function price_levels(seed, days = 2000) {
  const { prices } = simulate_returns({ days, seed });
  const today = Array.from({ length: days - 51 }, (_, row) => row + 50);
  const average = (span) =>
    today.map((day) => prices.slice(day + 1 - span, day + 1).reduce((a, b) => a + b) / span);
  const columns = Object.fromEntries([1, 5, 20, 50].map((span) => [`ma${span}`, average(span)]));
  return dataset({ columns, ahead: today.map((day) => prices[day + 1] - prices[day]) });
}

const TREES = { learner: "trees", count: 3, workers: 1 };
const KINDS = {
  "price levels as inputs": (seed) => walk_forward(price_levels(seed), { workers: 1 }),
  "a label 20 days ahead": (seed) => walk_forward(dataset(looking_ahead(seed)), { workers: 1 }),
  "filled weekends": (seed) => walk_forward(with_weekends(seed), TREES),
  "filled weekends in a data set": (seed) =>
    walk_forward(lagged_returns(with_weekends(seed)), TREES),
};

async function share_called_skill(t, run, walks) {
  let called = 0;
  for (let seed = 0; seed < walks; seed += 1) called += (await run(seed)).finding === "skill";
  t.diagnostic(`${called} of ${walks} are called skill`);
  return called / walks;
}

for (const [kind, run] of Object.entries(KINDS)) {
  test(`at most 5% of random walks with ${kind} are called skill`, async (t) => {
    assert.ok((await share_called_skill(t, run, WALKS)) <= 0.05);
  });
}

test("a signal of 0.2 is found, in a data set and under a label 20 days ahead", async (t) => {
  const daily = (seed) => {
    const { values, labels } = lagged_returns(simulate_returns({ days: 5000, signal: 0.2, seed }));
    const lag = (at) => values.subarray(at * labels.length, (at + 1) * labels.length);
    const data = make_dataset({ columns: { a: lag(0), b: lag(5) }, labels });
    return walk_forward(data, { workers: 1 });
  };
  const slow = (seed) => {
    const { ahead } = looking_ahead(seed, 5000);
    const { prices } = simulate_returns({ days: 5000, seed: seed + 1e6 });
    // Both parts are scaled to a variance of 1.
    const noise = ahead.map((_, day) => 100 * Math.log(prices[day + 1] / prices[day]));
    const hint = ahead.map((change, day) => (0.2 * change) / 0.0447 + 0.98 * noise[day]);
    return walk_forward(dataset({ columns: { hint }, ahead }), { count: 1, workers: 1 });
  };
  for (const run of [daily, slow]) assert.ok((await share_called_skill(t, run, WALKS / 4)) >= 0.8);
});

test("a cycle is skill, though shifting the labels leaves it", async () => {
  const { prices } = simulate_returns({ days: 2401 });
  const season = prices.slice(1).map((_, row) => row % 4);
  const labels = season.map((at, row) => at / 3 + 30 * (prices[row + 1] / prices[row] - 1) > 0.5);
  const study = await walk_forward(make_dataset({ columns: { season }, labels }), TREES);
  assert.deepEqual([study.finding, study.on_folds], ["skill", "above chance"]);
});

test("the gap before each fold is measured, and what was filled in is counted", async () => {
  const study = await KINDS["a label 20 days ahead"](0);
  assert.ok(study.gap >= 19 && study.gap <= 60, `${study.gap}`);
  assert.equal(study.holdout_start - study.search_rows, study.gap);
  const filled = await KINDS["filled weekends"](0);
  assert.deepEqual([filled.filled, filled.gap], [440, 0]);
});
