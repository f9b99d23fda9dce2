import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import fc from "fast-check";
import { audit, curse, rank_corr } from "../../dist/index.js";
import { assert_close, command_json, in_project, run_command } from "./support/common.js";

const path_of = (name) => in_project(`tests/logs/${name}.csv`);
const log = (name) => readFileSync(path_of(name));
const fold_log = (rows) => ["fold_0,fold_1,fold_2", ...rows].join("\n");

test("repeats, row order, direction and scale leave the estimate as it is", async () => {
  const folds = fc.array(fc.integer({ min: 10, max: 1000 }), { minLength: 3, maxLength: 3 });
  const total = (row) => row[0] + row[1] + row[2];
  const searches = fc.uniqueArray(folds, { minLength: 1, maxLength: 30, selector: total });
  const holds = async (rows) => {
    const plain = await audit(fold_log(rows), { direction: "higher" });
    const changed = [...rows, ...rows.slice(0, 3), rows[0]].reverse();
    const mirrored = changed.map((row) => row.map((score) => 1e6 - 2 * score));
    const other = await audit(fold_log(mirrored), { direction: "lower" });
    const back = (score) => (1e6 - score) / 2;
    const [low, high] = plain.interval;
    assert.ok(low <= plain.estimate && plain.estimate <= Math.min(high, plain.winner.score));
    assert_close([other.estimate, ...other.interval].map(back), [plain.estimate, high, low], 1e-6);
    assert_close(other, { wins_again: plain.wins_again, distinct: rows.length }, 1e-6);
  };
  await fc.assert(fc.asyncProperty(searches, holds), { seed: 1, numRuns: 12 });
});

test("validation and test columns give curse() and rank_corr on the log's own pairs", async () => {
  const { trials, standings, curve, estimate } = await audit(log("mlflow-runs"));
  const scores = { validation: trials.validation, test: trials.test };
  assert.equal(standings.rank_corr, rank_corr(trials.validation, trials.test));
  assert_close(
    curve.find(({ k }) => k === 5),
    curse(5, { scores }).exact,
  );
  assert.equal(estimate, null);
  assert.equal((await audit(log("mlflow-runs"), { test: false })).standings, null);
});

test("with a loss, the lowest is first on test too, among the trials that were tested", async () => {
  const { standings, curve } = await audit("val_loss,test_loss\n3,1\n1,5\n2,\n4,9\n");
  assert_close(standings, {
    winner: { validation: 1, test: 5, test_rank: 2 },
    median: { test: 5 },
  });
  assert_close(curve, [
    { k: 1, validation: 8 / 3, test: 5 },
    { k: 2, validation: 5 / 3, test: 11 / 3 },
    { k: 3, validation: 1, test: 5, gap: -4 },
  ]);
});

test("one score a trial gives a curve, and an estimate only with a noise or a size", async () => {
  const text = "accuracy\n0.3\n0.4\n0.5\n";
  const curve = [0.4, 1.4 / 3, 0.5].map((validation) => ({ validation }));
  assert_close(await audit(text), { estimate: null, interval: null, curve });
  assert_close(await audit(text, { noise: 0 }), { estimate: 0.5, interval: [0.5, 0.5] });
  assert_close(await audit(text, { noise: 1 }), { estimate: 0.4, wins_again: null });
  const { estimate, interval } = await audit(text, { noise: 0.05 });
  assert_close(await audit(text, { validation_size: 96 }), { estimate, interval });
  await assert.rejects(audit(log("wandb-runs"), { validation_size: 96 }), /no share of rows/);
});

test("trials that were left out can be counted by their reason", async () => {
  const options = { direction: "lower", include: ["pruned"] };
  assert_close(await audit(log("optuna-minimize-pruned"), options), { k: 52, winner: { row: 68 } });
  await assert.rejects(audit(log("mlflow-runs"), { include: ["x"] }), /"RUNNING", "FAILED"/);
});

test("bad options are refused by name", async () => {
  const causes = [
    [{ direction: "up" }, /direction must be one of higher, lower/],
    [{ score: "nope" }, /no column called "nope"/],
    [{ noise: -1 }, /noise must be a number from 0/],
    [{ validation_size: 2.5 }, /validation_size must be a whole number/],
    [{ noise: 1, validation_size: 5 }, /not both/],
    [{ include: "FAIL" }, /include must be a list/],
    [{ folds: 5 }, /no fold scores/],
    [{ scores: "x" }, /no option called "scores"/],
  ];
  for (const [options, cause] of causes) {
    await assert.rejects(audit(log("wandb-runs"), options), cause);
  }
});

test("the command prints the module's figures, and names the flag it needs", async () => {
  const { trials: _, table: __, ...figures } = await audit(log("sklearn-grid"));
  assert_close(command_json("audit", path_of("sklearn-grid")), figures, 0);
  const optuna = ["audit", path_of("optuna-multi-objective")];
  assert.match(
    run_command(...optuna).stderr,
    /--score to one of "values_0", "values_1", and --direction/,
  );
  assert.match(
    run_command(...optuna, "--score", "values_0").stderr,
    /Set --direction to higher or lower/,
  );
  assert_close(command_json(...optuna, "--score", "values_0", "--direction", "higher"), {
    k: 40,
    winner: { row: 4, score: 0.772 },
    estimate: null,
    interval: null,
  });
});

test("the report's sentences follow the numbers", () => {
  const report = (name, ...flags) =>
    run_command("audit", path_of(name), ...flags).stdout.replace(/\s+/g, " ");
  assert.match(
    report("sklearn-failed-fits"),
    /is luck, and the rest is within the noise.* 6 more were tried.*drift/,
  );
  assert.match(report("sklearn-grid"), /of its lead of 0\.0176.* from \d+ other trials/);
  assert.match(report("mlflow-runs"), /16th of 29.*by 0\.0200, and on test trails by 0\.0040/);
  assert.match(report("wandb-runs"), /cannot tell.*To settle it, log.*--noise/);
  assert.match(report("wandb-runs", "--noise", "0.00001"), /looks real/);
});

test("names from a file cannot steer the terminal or add a line", (t) => {
  const folder = mkdtempSync(join(tmpdir(), "audit-"));
  t.after(() => rmSync(folder, { recursive: true }));
  const file = join(folder, "log.csv");
  writeFileSync(file, 'name,score\nb,0.5\n"\x1b[2Ja\nForged line",0.9\n');
  const { stdout } = run_command("audit", file);
  assert.match(stdout, /name \uFFFD\[2Ja Forged line\n/);
});

test("curse on a log of losses crowns the lowest", async () => {
  const { trials } = await audit("lr,val_loss,test_loss\n1,0.1,0.15\n2,0.5,0.55\n3,0.9,0.95\n");
  const best = { validation: 0.1, test: 0.15, gap: -0.05, below_median: 0 };
  assert_close(curse(3, { scores: trials }), { ...best, exact: best });
});

test("a path is not mistaken for a file's text", () =>
  assert.rejects(audit("logs/cv_results.csv"), /not its path/));

test("repeats are told by their folds, and a noise that folds make needless is named", async () => {
  const width = ({ interval: [low, high] }) => high - low;
  const plain = await audit(log("sklearn-neg-log-loss"));
  const halves = await audit(log("sklearn-neg-log-loss"), { folds: 2 });
  // Ten folds have nine degrees of freedom, and repeats four. The quantiles are from a table of t.
  assert_close(width(halves) / width(plain), (Math.sqrt(5 / 2) * 2.132) / 1.833, 1e-3);
  await assert.rejects(audit(log("sklearn-neg-log-loss"), { folds: 3 }), /repeats of 3 folds/);
  const { cautions } = command_json("audit", path_of("sklearn-grid"), "--noise", "0.1");
  assert.match(cautions.join(" "), /noise that you gave was not used/);
});

test("an interval stops at a bound only where the score's name shows one", async () => {
  const high = async (name, scale = 1) => {
    const text = `model,${name}\na,${0.99 * scale}\nb,${0.53 * scale}\nc,${0.61 * scale}`;
    const { interval } = await audit(text, { direction: "higher", noise: 0.05 * scale });
    return interval[1] / scale;
  };
  for (const name of ["val_acc", "roc_auc", "f1_macro", "r2"]) assert.equal(await high(name), 1);
  assert.equal(await high("accuracy", 100), 1);
  for (const name of ["sharpe", "reward", "score"]) assert.ok((await high(name)) > 1, name);
});

test("the validation size gives the noise of a share of rows, and of nothing else", async () => {
  const sized = (name) =>
    audit(`model,${name}\na,0.71\nb,0.63`, {
      score: name,
      direction: "higher",
      validation_size: 99,
    });
  for (const name of ["val_accuracy", "pass@1", "exact_match", "error_rate", "value", "score"]) {
    assert.ok((await sized(name)).interval, name);
  }
  for (const name of [
    "f1",
    "val_auc",
    "balanced_accuracy",
    "recall",
    "mean_absolute_error",
    "gini",
  ]) {
    await assert.rejects(sized(name), /no share of rows/, name);
  }
});

test("a lone finalist has no finding, and --require-real sets the exit status", async () => {
  const lone = await audit(fold_log(["0.8,0.7,0.9"]), { direction: "higher" });
  assert_close(lone, { finding: "cannot_tell", wins_again: null, estimate: 0.8 });
  const run = (...flags) => run_command("audit", path_of("wandb-runs"), "--require-real", ...flags);
  assert.equal(run("--noise", "0.0001").status, 0);
  const { status, stdout, stderr } = run("--noise", "0.1", "--json");
  assert.deepEqual([status, JSON.parse(stdout).finding], [1, "luck"]);
  assert.match(stderr, /A real lead is required/);
});
