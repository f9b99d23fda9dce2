// Whatever an exported function is given, it answers or throws an InputError.

import assert from "node:assert/strict";
import { test } from "node:test";
import * as module from "../../dist/index.js";

const wc = { ...module };
const data = wc.simulate_market({ rows: 300 });
const QUICK = { max_iter: 2 };
const RUN = { workers: 1 };
const scores = await wc.search(data, { settings: [QUICK, { max_iter: 3 }], ...RUN });
const world = await wc.train_world({ count: 1, ...RUN });
const grid = await wc.grid_search(data, { logit__C: [1] }, RUN);
const rows = (head, row) => [head, ...Array.from({ length: 30 }, (_, i) => row(i))].join("\n");
const table = new Blob([rows("x,y", (i) => `${(i * 7) % 11},${i % 2}`)]);
const log = new Blob([rows("depth,val_accuracy", (i) => `${i % 7},0.${50 + i}`)]);
const prices = new Blob([rows("price", (i) => 10 + (i % 3))]);
const entry = { name: "A", setting: wc.dealt_settings("A")[0], tries: 1 };

/** A good call of each function. An object at the end is its options. */
const CALLS = {
  audit: [log, {}],
  bootstrap: [{}],
  by_month: [{}],
  choose_by: ["forward_windows", {}],
  class_code: [entry, {}],
  contest: [scores, true, 1],
  curse: [2, {}],
  curse_table: [[1], {}],
  cv_folds: [100, {}],
  cv_results_csv: [grid.cv_results_, undefined],
  dealt_settings: ["A", {}],
  default_trees: [{}],
  describe_file: [table, {}],
  draw_settings: [2, 0],
  exact_curve: [[1], {}],
  expected_best: [5, 1, 0],
  first_draw: [2, {}],
  first_settings: [2, {}],
  gap_split: [2, { scores }],
  grid_search: [data, { logit__C: [1] }, RUN],
  homework: ["A", "word"],
  homework_key: [[], {}],
  lab: ["A", "word"],
  lab_key: [[], {}],
  lab_notebook: ["A", {}],
  judge_class: [data, [{ ...entry, setting: QUICK }], RUN],
  known_truth: [world, {}],
  lagged_returns: [wc.simulate_returns({ days: 100 }), 1],
  learning_curve: [data, QUICK, RUN],
  lesson: [{ scores }],
  load_brent: [],
  load_elec2: [],
  luck_alone: [{ scores }],
  make_dataset: [{ columns: { x: [1, 2] }, labels: [0, 1] }],
  pairs_by: ["refit", {}],
  parts: [{}],
  rank_corr: [[1, 2], [2, 1], undefined],
  read_class_codes: ["", {}],
  read_dataset: [table, { label: "y" }],
  read_prices: [prices, {}],
  report_card: [{}],
  run_experiment: ["refit", scores, data, RUN],
  same_months_control: [{ scores }],
  search: [data, { count: 1, ...RUN }],
  setting_correlations: [{}],
  simulate_class: [data, {}, { students: 1, ...RUN }],
  simulate_market: [{ rows: 20 }],
  simulate_returns: [{ days: 20 }],
  top_settings: [2, {}],
  train_world: [{ count: 1, ...RUN }],
  walk_forward: [data, { count: 2, ...RUN }],
  window_agreement: [{}],
};

const NEVER_RIGHT = [Symbol("odd"), 1n, () => 1];
const SELDOM_RIGHT = [null, Number.NaN, -1, 0.5, "odd", [null], [[]], { odd: 1 }];

/** The refusal, if there is one. Any other error fails the test. */
async function refusal_of(name, values, what) {
  try {
    await wc[name](...values);
  } catch (error) {
    assert.ok(error instanceof wc.InputError, `${name}, ${what}: ${error.stack}`);
    return error;
  }
}

/** The values nearest to an option's declared kind and range that it must refuse. */
function just_outside({ kind, range, item }) {
  if (kind === "list") return [1, ...just_outside(item).map((value) => [value])];
  if (kind === "choice") return [`${range[0]} `, range[0].toUpperCase()];
  if (kind === "flag") return [0, "true"];
  if (kind === "text" || kind === "text_or_false") return [1, true];
  if (!range) return [];
  const [low, high] = range;
  const below = kind === "whole" ? [low - 1, low + 0.5] : [low - 1e-9];
  return [...below, high + Math.max(1e-9, kind === "whole" ? 1 : high * 1e-9), `${low}`];
}

const described = (value) => (typeof value === "object" ? JSON.stringify(value) : String(value));

test("every exported function has a call here", () => {
  const functions = Object.keys(wc).filter(
    (name) => typeof wc[name] === "function" && /^[a-z]/.test(name),
  );
  assert.deepEqual(functions.sort(), Object.keys(CALLS).sort());
});

for (const [name, good] of Object.entries(CALLS)) {
  test(`${name} refuses what is wrong with an InputError`, async () => {
    for (const [at, proper] of good.entries()) {
      if (proper === undefined) continue;
      for (const value of [...NEVER_RIGHT, ...SELDOM_RIGHT]) {
        const what = `argument ${at} as ${described(value)}`;
        const refusal = await refusal_of(name, good.with(at, value), what);
        assert.ok(refusal || !NEVER_RIGHT.includes(value), `${name} accepts ${what}`);
      }
    }
    const options = good.at(-1);
    if (typeof options !== "object") return;
    const with_option = (option, value) => good.with(-1, { ...options, [option]: value });
    const { known } = (await refusal_of(name, with_option("odd", 1), "an unknown option")) ?? {};
    assert.ok(known, `${name} does not refuse an unknown option`);
    for (const [option, declared] of Object.entries(known)) {
      for (const value of just_outside(declared)) {
        const what = `${option} as ${described(value)}`;
        const refusal = await refusal_of(name, with_option(option, value), what);
        assert.ok(refusal?.message.includes(option), `${name}, ${what}: ${refusal}`);
      }
      for (const value of [...NEVER_RIGHT, ...SELDOM_RIGHT]) {
        const what = `${option} as ${described(value)}`;
        const refusal = await refusal_of(name, with_option(option, value), what);
        const is_callback = option.startsWith("on_") && typeof value === "function";
        assert.ok(
          refusal || is_callback || !NEVER_RIGHT.includes(value),
          `${name} accepts ${what}`,
        );
      }
    }
  });
}
