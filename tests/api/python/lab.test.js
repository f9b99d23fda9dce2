// The lab: its checks, and the same numbers from the box, the key and the real scikit-learn.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { lab, lab_key, lab_notebook } from "../../../dist/index.js";
import { command } from "../support/command.js";
import { assert_close, in_project, needs, unless_missing } from "../support/common.js";
import { SOLUTIONS } from "../support/lab.js";
import { run } from "../support/python.js";

const WITH_PRICES = needs("brent-daily.csv");
const NAME = 'Zoë "$&" O’Neill';
// One pair of days that changes places would move an AUC by about 1e-4.
const TOLERANCE = 1e-9;

async function attempt(part, code) {
  const { prices, seed } = await lab(NAME);
  return run(code, { lab: { prices, seed, part: part - 1 } });
}

const verdict = async (part, code) => (await attempt(part, code)).outputs.at(-1);

/** A part's solution, with each pair's first text replaced by its second. */
const changed = (part, ...pairs) =>
  pairs.reduce(
    (code, [from, to]) => {
      assert.notEqual(code.replace(from, to), code, `${from} is not in part ${part}`);
      return code.replace(from, to);
    },
    SOLUTIONS[part - 1],
  );

test("the solutions give the key's numbers", WITH_PRICES, async () => {
  const [{ answers }] = await lab_key([NAME]);
  for (const [at, code] of SOLUTIONS.entries()) {
    const { numbers, text } = await verdict(at + 1, code);
    assert.ok(numbers, text);
    assert_close(numbers, answers[at], TOLERANCE, `part ${at + 1}`);
  }
  assert.equal(answers.length, 7);
});

const BY_HAND = `def pipeline(A, a, B, b, C):
    for j in range(len(A[0])):
        column = [row[j] for row in A]
        m, s = mean(column), stdev(column)
        for row in A + B:
            row[j] = (row[j] - m) / s
    return roc_auc(b, [1 / (1 + 2.718**-z) for z in log_odds(fit_logit(A, a, C), B)])`;

const SLICED = `def search_C(X, y, Cs):
    n, size = len(y), len(y) // 6
    cuts = range(n - 5 * size, n, size)
    return {C: tuple(pipeline(X[:c], y[:c], X[c:c + size], y[c:c + size], C) for c in cuts) for C in Cs}`;

test("right answers that are written in other ways pass", WITH_PRICES, async () => {
  for (const [part, code] of [
    [1, BY_HAND],
    [2, SLICED],
    [3, changed(3, [/return .*/, "return [tuple(means), max(zip(means, Cs))[1]]"])],
    [
      4,
      changed(
        4,
        ["len(X[0])", "60"],
        [".tolist()", ""],
        ["(columns, mean", "(sorted(columns), mean"],
      ),
    ],
    [5, changed(5, ["0.5772156649015329", "0.5772"])],
    [6, changed(6, [/= max\(.*/, "= sorted(models, key=lambda m: -m[1])[0]"])],
    [7, changed(7, ['{"tried": n,', '{"why": "unseen", "tried": len(models),'])],
  ]) {
    const { kind, text } = await verdict(part, code);
    assert.equal(kind, "passed", `part ${part}: ${text}`);
  }
});

test("a usual slip gets its own hint", WITH_PRICES, async () => {
  for (const [part, hint, ...pairs] of [
    [1, /scale on all the rows/, ["column_scales(X_train)", "column_scales(X_new + X_train)"]],
    [1, /by their own means/, ["(X_new, means, sds)", "(X_new, *column_scales(X_new))"]],
    [1, /scale X_new in the same way/, ["scaled(X_new, means, sds)", "X_new"]],
    [1, /Nothing is scaled/, [/scaled\((\w+), means, sds\)/g, "$1"]],
    [1, /fit it on scaled rows/, ["scaled(X_train, means, sds)", "X_train"]],
    [1, /Pass on the C/, ["y_train, C)", "y_train, 1)"]],
    [1, /should return one number.*None/, ["return roc", "roc"]],
    [2, /Shuffled folds/, ["len(y))", "len(y), shuffle=True)"]],
    [2, /Swap them/, ["for train, scored", "for scored, train"]],
    [2, /rows that it trained on/, [/, scored\)/g, ", train)"]],
    [2, /Pass C on/, ["scored), C)", "scored), 1)"]],
    [3, /not its place/, [/Cs\[(.*)\]/, "$1"]],
    [3, /not the largest/, [/Cs\[.*\]/, "max(Cs)"]],
    [3, /other numbers/, [/Cs\[.*\]/, "3"]],
    [3, /highest mean/, ["max(means)", "min(means)"]],
    [3, /One lucky fold/, ["means.index(max(means))", "scores.index(max(scores, key=max))"]],
    [4, /generator once/, ["rng.choice", "default_rng(seed).choice"]],
    [4, /replace=False/, [", replace=False", ""]],
    [4, /sees all the columns/, ["[pick(row, columns) for row in X]", "X"]],
    [
      5,
      /sample standard deviation/,
      ["    n,", "    from statistics import pstdev as stdev\n    n,"],
    ],
    [5, /Add the mean/, ["mean(scores) + ", ""]],
    [5, /other numbers/, ["n * e", "n"]],
    [6, /compares the columns/, [", key=lambda model: model[1]", ""]],
    [6, /first model/, [/max\(.*/, "models[0]"]],
    [6, /trains on the holdout too/, ["(searched, y,", "(searched + unseen, y + y_holdout,"]],
    [
      6,
      /choose on the holdout/,
      [
        "model[1])",
        "pipeline([pick(r, model[0]) for r in X], y, [pick(r, model[0]) for r in X_holdout], y_holdout, 1))",
      ],
    ],
    [7, /holds the winner's luck/, ['"report": holdout', '"report": validation']],
    [7, /search sees the holdout/, ["small_models(X[:cut], y[:cut]", "small_models(X, y"]],
    [7, /not right: luck\./, ['"luck": luck', '"luck": 0.5']],
  ]) {
    const { kind, text } = await verdict(part, changed(part, ...pairs));
    assert.match(`${kind}: ${text}`, new RegExp(`^failed: .*${hint.source}`), `${pairs}`);
  }
});

test("rows or columns that do not fit are named", WITH_PRICES, async () => {
  for (const [part, message, pair] of [
    [2, /needs a list of rows/, ["pick(X, train)", "train"]],
    [4, /keeps columns/, ["[pick(row, columns) for row in X]", "pick(X, columns)"]],
    [6, /have 3 columns, but these have 60/, ["unseen, y_holdout", "X_holdout, y_holdout"]],
  ]) {
    const [{ text }] = (await attempt(part, changed(part, pair))).outputs;
    assert.match(text, message);
  }
});

test("code that changes its rows leaves the card's numbers alone", WITH_PRICES, async () => {
  const spoilt = await verdict(1, `${SOLUTIONS[0]}\nfor row in X: row[:30] = row[30:]`);
  assert.deepEqual(spoilt.numbers, (await verdict(1, SOLUTIONS[0])).numbers);
});

test("the right number, typed in or borrowed, does not pass", WITH_PRICES, async () => {
  const [{ answers }] = await lab_key([NAME]);
  for (const [part, name, value] of [
    [1, "pipeline", answers[0][0]],
    [5, "best_by_luck", answers[4][0]],
    [6, "judge_winner", `(${answers[5]})`],
  ]) {
    const { kind, text } = await verdict(part, `def ${name}(*_): return ${value}`);
    assert.match(`${kind}: ${text}`, /^failed: .*same answer on any data/);
  }
  assert.equal((await verdict(1, "")).kind, "failed");
  for (const [part, name] of [
    [1, "pipeline"],
    [5, "expected_best"],
    [5, "X_holdout"],
  ]) {
    assert.match((await verdict(part, name)).text, /^NameError/);
  }
});

test("a name and a word fix the prices, and the command prints the key", WITH_PRICES, async () => {
  const { seed, prices, days } = await lab("Ada Lovelace");
  // Keys that are out depend on these.
  assert.deepEqual([seed, prices.length, prices[0], days[0]], [923_308, 1500, 19.7, 8170]);
  assert.deepEqual((await lab("ada  lovelace")).prices, prices);
  assert.notDeepEqual((await lab("Ada Lovelace", "spring")).prices, prices);
  const { stdout } = await command("lab", "Ada Lovelace", "--word", "spring", "--json");
  assert.deepEqual(JSON.parse(stdout), await lab_key(["Ada Lovelace"], { word: "spring" }));
});

const { CURSE_PYTHON } = process.env;
const WITH_SCIKIT_LEARN = {
  skip: WITH_PRICES.skip || unless_missing(CURSE_PYTHON, "CURSE_PYTHON").skip,
};

test(
  "the solved notebook gives the key's numbers with scikit-learn",
  WITH_SCIKIT_LEARN,
  async (t) => {
    const folder = mkdtempSync(join(tmpdir(), "lab-"));
    t.after(() => rmSync(folder, { recursive: true }));
    for (const [file, text] of Object.entries(await lab_notebook(NAME, { solved: true }))) {
      writeFileSync(join(folder, file), text);
    }
    const script = in_project("tests/api/python/run_notebook.py");
    const found = JSON.parse(execFileSync(CURSE_PYTHON, [script], { cwd: folder }));
    assert_close(found, (await lab_key([NAME]))[0], TOLERANCE);
  },
);

test("a student's notebook has seven gaps and no solution", WITH_PRICES, async () => {
  const text = (await lab_notebook(NAME))["lab.ipynb"];
  assert.equal(text.match(/raise NotImplementedError/g).length, 7);
  assert.doesNotMatch(text, /SOLUTION|best_params_|StandardScaler\(\)/);
});
