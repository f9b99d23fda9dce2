import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import * as api from "../../dist/index.js";
import { assert_close, in_project, needs, reference } from "./support/common.js";

const { search, simulate_market, make_dataset, STORED } = api;
const market = simulate_market({ rows: 2000 });

test("the stored search is what the trainer gives today", needs("electricity.csv"), async () => {
  const { finding: _, lead: __, ...scores } = await search(await api.load_elec2());
  assert.deepEqual(scores, { ...STORED, experiments: {} });
});

test("the stored scores are scikit-learn's", () => {
  const expected = reference("trials").trials.map((trial) => ({
    setting: trial.setting,
    validation: trial.validation_right / 9062,
    test: trial.test_right / 9063,
  }));
  assert_close(STORED.trials, expected, 1e-14);
  const file = JSON.parse(readFileSync(in_project("data/elec2-search.json"), "utf8"));
  assert_close(file.trials, expected, 1e-14);
});

test("results do not depend on the number of workers", async () => {
  const run = (workers) => search(market, { count: 16, seed: 5, workers });
  assert.deepEqual(await run(3), await run(1));
});

test("a cancelled search keeps what is done", async () => {
  const stop = new AbortController();
  const seen = [];
  const on_trial = (trial) => seen.push(trial) === 3 && stop.abort();
  const partial = await search(market, { count: 500, signal: stop.signal, on_trial });
  assert.ok(partial.trials.length >= 3 && partial.trials.length < 20);
  assert.deepEqual(
    partial.trials,
    seen.sort((a, b) => a.number - b.number),
  );
  const whole = await search(market, { count: partial.trials.at(-1).number + 1 });
  for (const trial of partial.trials) assert.deepEqual(trial, whole.trials[trial.number]);
  await assert.rejects(search(market, { signal: AbortSignal.abort() }), { name: "AbortError" });
});

test("a learning curve ends on the search's scores", async () => {
  const { setting, validation, test } = (await search(market, { count: 1 })).trials[0];
  const curve = await api.learning_curve(market, setting);
  assert.equal(curve.length, setting.max_iter);
  assert_close(curve.at(-1), { trees: setting.max_iter, validation, test }, 0);
  assert.ok(curve.at(-1).train > curve[0].train);
});

test("a table with missing values and text labels can be searched", async () => {
  const hint = Array.from({ length: 1000 }, (_, row) => ((row * 7) % 3 ? row % 10 : Number.NaN));
  const labels = hint.map((value) => (Number.isNaN(value) ? "gone" : "here"));
  const { trials } = await search(make_dataset({ columns: { hint }, labels }), { count: 1 });
  assert.equal(trials[0].test, 1);
});

test("bad input to a search names its cause", async () => {
  const x = [...Array(20).keys()];
  assert.throws(() => make_dataset({ columns: { x }, labels: x.map(() => "UP") }), /has 1: "UP"/);
  assert.throws(
    () => make_dataset({ columns: { x }, labels: [0, 1] }),
    /20 values, but there are 2/,
  );
  const late = make_dataset({ columns: { x }, labels: x.map((row) => row > 17) });
  const refusals = [
    [search(late), /only one value in the 12 training rows/],
    [
      search(make_dataset({ columns: { x }, labels: x.map((row) => row > 5) })),
      /sorted by their label/,
    ],
    [search(market, { count: 0 }), /count must be a whole number from 1 to 10000/],
    [search(market, { workers: 0 }), /workers must be a whole number from 1 to 64/],
    [search(market, { cuont: 3 }), /no option called "cuont"/],
    [search("elec2"), /must be a data set/],
    [api.learning_curve(market, { learning_rat: 1 }), /no setting called "learning_rat"/],
    [api.learning_curve(market, { max_leaf_nodes: 1 }), /from 2 to 255/],
  ];
  await Promise.all(
    refusals.map(([run, message]) => assert.rejects(run, { name: "InputError", message })),
  );
});

test("where a label is rare, the baseline is the majority class", async () => {
  const x = [...Array(500).keys()];
  const scores = await search(
    make_dataset({ columns: { x }, labels: x.map((row) => row % 20 === 7) }),
    { count: 1 },
  );
  assert.equal(scores.source.baseline, "majority class");
  assert.equal(api.contest(scores).baseline.test, 0.95);
});

test("a search takes 200,000 days, and 30 million scores of a day", async () => {
  const daily = (rows) => ({
    ...simulate_market({ rows }),
    days: Int32Array.from({ length: rows }, (_, row) => row),
  });
  const refused = (data, count, message) =>
    assert.rejects(search(data, { count }), { name: "InputError", message });
  await refused(daily(200_001), 1, /200,001 different days, and a search takes at most 200,000/);
  await refused(
    daily(200_000),
    376,
    /With 80,000 days to score, a search takes at most 375 settings/,
  );
});

test("settings that cannot learn do not make a card's windows agree", async () => {
  const data = simulate_market({ rows: 600, signal: 3 });
  const learners = api
    .draw_settings(12)
    .map((one) => ({ ...one, min_samples_leaf: 10, max_iter: 20 }));
  const unable = Array(60).fill({ min_samples_leaf: 500 });
  const windows_of = async (settings) =>
    api.report_card({ scores: await search(data, { settings }) }).windows;
  assert.ok(await windows_of(learners));
  assert.deepEqual(await windows_of([...learners, ...unable]), await windows_of(learners));
  assert.equal(await windows_of(unable), null);
});

test(
  "two features that part a leaf alike are tied, as in scikit-learn",
  needs("electricity.csv"),
  async () => {
    // In this model's later trees, rounding tells such splits apart. Its place sets its random_state.
    const data = await api.load_elec2();
    const scores = await search(data, { settings: Array(96).fill({ max_iter: 1 }) });
    scores.trials[95].setting = STORED.trials[95].setting;
    const { experiments } = await api.run_experiment("early_stopping", scores, data, { seed: 2 });
    const { totals } = experiments.early_stopping[0].table;
    // scikit-learn 1.9.1's right guesses on validation and on test, with random_state=20095.
    assert.deepEqual([totals[95], totals[96 + 95]], [6417, 6476]);
  },
);
