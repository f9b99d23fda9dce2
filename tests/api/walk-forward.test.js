import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import * as api from "../../dist/index.js";
import {
  assert_close,
  assert_refused,
  command_json,
  data_path,
  in_project,
  needs,
  reference,
  run_command,
} from "./support/common.js";

const { walk_forward, simulate_returns, load_brent, expected_best, lagged_returns } = api;
const { luck_formula, ...answers } = reference("walk-forward");
const BRENT = "brent-daily.csv";

const folder = mkdtempSync(join(tmpdir(), "walk-forward-"));
after(() => rmSync(folder, { recursive: true }));
function saved(name, lines) {
  writeFileSync(join(folder, name), lines.join("\n"));
  return join(folder, name);
}

test(
  "the stored study is scikit-learn's, and what the code gives today",
  needs(BRENT),
  async () => {
    const stored = JSON.parse(readFileSync(in_project("data/brent-study.json"), "utf8"));
    assert_close(stored, answers, 1e-9);
    assert.deepEqual(await walk_forward(await load_brent(), { gains: true }), stored);
  },
);

test("the command gives the same, from prices in either order", needs(BRENT), () => {
  const study = command_json("walk-forward", data_path(BRENT));
  assert_close(study, answers, 1e-9);
  const [head, ...rows] = readFileSync(data_path(BRENT), "utf8").trim().split(/\r?\n/);
  const reversed = command_json("walk-forward", saved(BRENT, [head, ...rows.reverse()]));
  const understood = { ...study.understood, was: "newest first" };
  assert.deepEqual(reversed, { ...study, understood });
  const { stdout } = run_command("walk-forward", data_path(BRENT));
  assert.match(stdout, /Luck\. The best of 12 scores 0\.510\..* predicts 0\.512.* gets 0\.491/);
});

test("a negative price is refused by its row", needs("wti-daily.csv"), () => {
  assert_refused(["walk-forward", data_path("wti-daily.csv")], /2020-04-20 is -36\.98 \(row \d+/);
});

test("the command takes any data set, and writes cv_results_ but never over a file", () => {
  const row = (at) =>
    `${(at * 7) % 10},${at % 3},${at % 11 ? at % 4 : ""},${(at * 7) % 10 > 4 ? "up" : "down"}`;
  const file = saved("rows.csv", [
    "hint,a,b,move",
    ...Array.from({ length: 400 }, (_, at) => row(at)),
  ]);
  const out = join(folder, "cv.csv");
  const words = ["walk-forward", file, "--label", "move", "--cv-results", out];
  const { winner, grid, settings } = command_json(...words);
  assert.deepEqual([winner.holdout, settings.size], [1, 2]);
  assert.ok(winner.inputs.includes("hint"));
  assert.equal(readFileSync(out, "utf8"), api.cv_results_csv(grid.cv_results_));
  assert_refused(words, /already exists/);
  assert_refused(["walk-forward", file, "--label", "move", "--count", "0"], /count must be/);
  assert_refused(["walk-forward", file, "--label", "move", "--price", "a"], /--price .*for a file/);
});

test("expected_best gives the lesson's formula and the exact value", () => {
  for (const [n, lead] of Object.entries(luck_formula)) {
    assert_close(expected_best(Number(n), 1).formula, lead);
  }
  assert_close(expected_best(2, 0.1, 0.5).exact, 0.5 + 0.1 / Math.sqrt(Math.PI));
  assert.deepEqual(expected_best(1, 3), { n: 1, formula: 0, exact: 0 });
  assert.throws(() => expected_best(0, 1), /n must be a whole number from 1/);
  assert.throws(() => expected_best(5, -1), /sigma must be a number from 0/);
});

test("real signal beats luck and lasts, and noise does neither", async () => {
  const run = (signal) => walk_forward(simulate_returns({ signal }), { count: 100 });
  const real = await run(0.2);
  assert.ok(real.winner.inputs.includes("lag 1"));
  assert.ok(real.winner.validation > real.best_by_luck + 0.01);
  assert.ok(real.winner.holdout > 0.57);
  const noise = await run(0);
  assert_close(noise.winner.validation, noise.best_by_luck, 0.01);
  assert_close(noise.winner.holdout, 0.5, 3 * noise.chance.noise);
});

test("shuffled folds find skill in pure noise, only where labels overlap", async () => {
  const noise = simulate_returns({ days: 6000 });
  const run = (more) => walk_forward(noise, { count: 6, learner: "trees", ...more });
  const leaky = await run({ horizon: 20, shuffle: true });
  assert.ok(leaky.luck.mean > 0.57);
  assert_close(leaky.walking.mean, 0.5, 0.03);
  const honest = await run({ horizon: 20 });
  assert.equal(honest.winner.validation, leaky.walking.best);
  assert.equal(honest.holdout_start - honest.search_rows, 19);
  assert_close((await run({ shuffle: true })).luck.mean, 0.5, 0.015);
});

test("inputs end before the label's return begins", () => {
  const { prices } = simulate_returns({ days: 120 });
  const change = (from, to) => (prices[to] - prices[from]) / prices[from];
  const { values, labels } = lagged_returns(prices, 5);
  assert.equal(labels.length, 51);
  for (const [row, label] of labels.entries()) {
    const today = row + 64;
    assert.equal(label, Number(change(today, today + 5) > 0));
    assert.equal(values[row], change(today - 5, today));
    assert.equal(values[59 * 51 + row], change(today - 64, today - 59));
  }
});

test("each learner works with each metric, whatever the number of workers", async () => {
  const prices = simulate_returns({ days: 1500, signal: 0.5 });
  for (const learner of ["logit", "trees"]) {
    for (const scoring of ["roc_auc", "accuracy"]) {
      const run = (workers) => walk_forward(prices, { count: 4, learner, scoring, workers });
      const study = await run(1);
      assert.deepEqual(study.small_models[study.winner.index].columns, [0, 4, 2]);
      assert.ok(study.winner.holdout > 0.6, `${learner} by ${scoring}`);
      assert.deepEqual(await run(2), study);
    }
  }
});

test("one model has no lead for luck to explain", async () => {
  const { luck, winner, best_by_luck } = await walk_forward(simulate_returns(), { count: 1 });
  assert.deepEqual([luck.share, luck.sigma, best_by_luck], [null, 0, winner.validation]);
});

test("bad prices name their cause", async () => {
  const { prices } = simulate_returns({ days: 300 });
  const refusals = [
    [prices.with(99, 0), {}, /price in row 100 must be finite and above zero, but got 0/],
    [prices.with(4, Number.NaN), {}, /price in row 5/],
    [prices.map((_, day) => day + 1), {}, /only one value .* of fold 1/],
    [{ prices, days: Int32Array.from(prices, (_, day) => -day) }, {}, /oldest first/],
    [null, {}, /prices must be a list/],
    [prices, { size: 61 }, /size must be a whole number from 1 to 60/],
    [prices, { learner: "forest" }, /one of logit, trees/],
    [prices, { cuont: 3 }, /no option called "cuont"/],
  ];
  for (const [source, options, message] of refusals) {
    await assert.rejects(walk_forward(source, options), { name: "InputError", message });
  }
});

test("too few prices are told how many would do, and that many do", async () => {
  for (const options of [{}, { cv: 10 }, { horizon: 20 }]) {
    const run = (days, seed) =>
      walk_forward(simulate_returns({ days, seed }), { ...options, count: 1 });
    const said = new Set();
    for (const days of [1, 22, 62, 70]) {
      const { message } = await run(days).catch((error) => error);
      said.add(Number(/([\d,]+) prices would do/.exec(message)[1].replace(",", "")));
    }
    assert.equal(said.size, 1);
    for (let seed = 0; seed < 5; seed += 1) await run([...said][0], seed);
  }
});

test("a winner that knows every day's direction gains every day's move", async () => {
  const moves = Array.from(
    { length: 700 },
    (_, day) => (day % 2 ? 1 : -1) * (0.01 + (day % 7) / 1e3),
  );
  const prices = [100];
  for (const move of moves) prices.push(prices.at(-1) * (1 + move));
  for (const shuffle of [false, true]) {
    const { gains, holdout_start } = await walk_forward(prices, { count: 2, shuffle, gains: true });
    assert.deepEqual(
      [gains.folds.rows.at(-1), gains.holdout.rows[0]],
      [holdout_start, holdout_start],
    );
    for (const { rows, dollars, bar } of Object.values(gains)) {
      const traded = moves.slice(60 + rows[0], 60 + rows.at(-1));
      assert_close(bar, 2000 * Math.hypot(...traded), 0.5);
      assert_close(
        dollars.at(-1),
        traded.reduce((sum, move) => sum + 1000 * Math.abs(move), 0),
        0.5,
      );
    }
  }
});
