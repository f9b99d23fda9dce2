// What the box adds to Python: cells, the page's functions, and the wording of mistakes.

import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import * as api from "../../../dist/index.js";
import { examples_of } from "../../../web/figures/box/examples.ts";
import { PYTHON_EXAMPLES } from "../support/manual.js";
import { run, run_single_call, session, shown } from "../support/python.js";

beforeEach(() => session.reset());

test("cells run as in a notebook, and results have fields", async () => {
  const seeds = [0, 1, 2].map((seed) => api.curse(20, { seed }).test);
  for (const [code, printed] of [
    ["for s in range(3): print(curse(20, seed=s).test)", seeds.join("\n")],
    ["x = 2\nx + 1\nx + 2  # The last prints.", "4"],
    ["  f = lambda v: f'{v * x:.1f}'\n  f(1.5)", "'3.0'"],
    ["if x:\n\u00a0\u00a0print(x)", "2"],
    ["len('\u00a0'.strip(' '))", "1"],
    ["for i in range(2):\n\ti\n\n\tprint(i, end='-')", "0-1-"],
    ["# Only a comment.", ""],
    ["print(1)\nexit()\nprint(2)", "1"],
    ["import sys\nsys.stdin.closed", "False"],
    ["curse(k=5, same_months=true)['exact'].gap", `${api.curse(5, true).exact.gap}`],
    ["curse(5, seed=2**53 - 1).test", `${api.curse(5, false, 2 ** 53 - 1).test}`],
    ["type(VAL) is list, len(TEST), SAME_VAL[3]", `(True, 200, ${api.SAME_VAL[3]})`],
    ["hasattr(curse(5), 'tests'), curse(5) == curse(5)", "(False, True)"],
    ["print(rank_corr([1,2,3],[3,1,2]), rank_corr([1,2],[3,4]) / 4)", "-0.500 0.25"],
    ["rank_corr([1, 1], [1, 2])", "undefined (a constant list has no order)"],
    ["mean([1, 2, 6]), median(range(4)), stdev((1, 3, 5))", "(3.0, 1.5, 2.0)"],
    [
      "mean([True, False]), mean({1, 2}), mean(v for v in [4]), mean({'a': 1}.values())",
      "(0.5, 1.5, 4.0, 1.0)",
    ],
    ["mean(default_rng(1).random(9) < 2), mean([float('nan'), 1])", "(1.0, nan)"],
    ["luck_alone(20).gap", `${api.luck_alone({ ks: [20] })[0].gap}`],
    ["[row.part for row in parts()]", "['training', 'validation', 'test']"],
    ["import copy\ncopy.deepcopy(curse(5)).k", "5"],
  ]) {
    assert.equal(await shown(code), printed, code);
  }
  const all = await shown("curse(1)\nfor K in [5, 20]: curse(K)\n1");
  assert.deepEqual(all.match(/best of \d+/g), ["best of 1", "best of 5", "best of 20"]);
});

test("each row of a printed table has its own numbers", async () => {
  for (const [code, rows] of [
    ["[curse(K) for K in [1, 5]]", [api.curse(1), api.curse(5)]],
    ["rows = luck_alone()\nrows.reverse()\nrows", api.luck_alone().toReversed()],
    ["overview()[1:]", api.curse_table([1, 5, 20, 50, 200]).slice(1)],
  ]) {
    const [, ...lines] = (await shown(code)).split("\n");
    assert.deepEqual(
      lines.map((line) => line.trim().split(/ +/).slice(0, 3)),
      rows.map(({ k, validation, test }) => [`${k}`, validation.toFixed(4), test.toFixed(4)]),
    );
  }
});

test("a button prints what its code prints in Python", async () => {
  const buttons = ["play", "luck", "choose"].flatMap(examples_of).filter(({ call }) => call);
  assert.ok(buttons.length > 20);
  for (const { code, call } of buttons) {
    const [{ text }] = run_single_call(call, { scores: api.STORED, defaults: {} }).outputs;
    assert.equal(await shown(code), text.trimEnd(), code);
  }
});

test("every run gets fresh lists", async () => {
  for (const code of ["VAL.sort()", "VAL = sorted(VAL)", "VAL = None\n1 / 0"]) {
    await run(code);
    assert.equal(await shown("VAL[0]"), `${api.VAL[0]}`, code);
  }
});

test("a student's own definition stands, and a later call says what it hides", async () => {
  assert.equal(await shown("def curse(K): return K\ncurse(3)"), "3");
  assert.match(await shown("curse(3)"), /^3\n\[note\] .* del curse/);
  assert.equal(await shown("del curse"), "");
  assert.equal(await shown("curse(3).k"), "3");
  await run("from statistics import mean");
  assert.equal(await shown("mean([1, 3])"), "2");
});

test("everything that help() lists can be called, with the defaults that it shows", async () => {
  const listed = [...(await shown("help()")).matchAll(/^(\w+)\((.*)\)$/gm)];
  assert.ok(listed.length >= 30);
  const given = { K: 5, n: 5, sigma: 1, seed: 1 };
  for (const [, name, parameters] of listed.filter(([, name]) => name !== "search")) {
    const values = parameters
      .split(", ")
      .map((key) => (/^\w+$/.test(key) ? (given[key] ?? "VAL") : key));
    assert.doesNotMatch(await shown(`${name}(${values})`), /^$|\[error|Result\(/, name);
  }
  assert.match(await shown("help(curse)"), /^curse\(K, same_months=False, seed=1\)\n.*$/);
});

test("the examples of the manual print what it shows", async () => {
  assert.ok(PYTHON_EXAMPLES.length >= 3);
  for (const [code, printed] of PYTHON_EXAMPLES) assert.equal(await shown(code), printed);
});

test("a mistake gives its line, CPython's words and a hint, and variables outlast it", async () => {
  for (const [code, message] of [
    ["kept = 7\nprint(1)\ncurse(201)", /^1\n\[error 3\] K must be a whole number from 1 to 200/],
    ["def f():\n    return 1 / 0\n\nf()", /^\[error 2\] ZeroDivisionError: division by zero$/],
    ["\n\n\nf()", /^\[error 4\] ZeroDivisionError/],
    [
      "import numpy as np",
      /^\[error 1\] ModuleNotFoundError: No module named 'numpy' \(.*default_rng/,
    ],
    ["import matplotlib.pyplot as plt", /use plot\(/],
    ["cruse(20)", /NameError: name 'cruse' is not defined.*\(The page offers curse\.\)$/],
    ["val[0]", /VAL/],
    ["curse()", /curse\(K, same_months=False, seed=1\) needs K/],
    ["curse(5, sead=1)", /no argument of curse called "sead"/],
    ["curse(5).tests", /no tests\. Its fields are .*validation, test/],
    ["curse(5) - 1", /unsupported operand.*Pick one of the result's fields/],
    ["mean([curse(5)])", /Item 0 of values must be a number/],
    ["mean(curse)", /values must be a list of numbers/],
    ["VAL - TEST", /item by item/],
    ["VAL[default_rng(1).choice(9, 2)]", /for i in indexes/],
    ["x = 1\nprint(curse(5)\nx", /^\[error 2\] SyntaxError: '\(' was never closed$/],
    ["x = 1\n  y = 2", /^\[error 2\] IndentationError: unexpected indent$/],
    ["x = 1\nreturn x", /^\[error 2\] SyntaxError: 'return' outside function$/],
    ["print(“a”)", /invalid character.*Word processors/],
    ["input()", /input\(\) does not work here/],
    ["def g(): g()\ng()", /RecursionError/],
    ["[0] * (2 * 10**8)", /MemoryError/],
    ["plot([1, 2], [1])", /xs has 2 values and ys has 1/],
    ["default_rng(1).choice(3, 4, replace=False)", /size must be a whole number from 0 to 3/],
    ["default_rng(1).random((2, 3))", /draw each row/],
    ["default_rng(1).random(2).append(1)", /list\(values\) makes a list/],
    ["default_rng(1).choice([('a', 1), ('b', 2)])", /draw their places/],
    ["default_rng(1).choice(2, p=[0.5, 0.5])", /choice\(a, size, replace\)/],
    ["(default_rng(1).integers(1, 2, 4) * 2**62).sum()", /OverflowError/],
    ["import copy\ncopy.deepcopy(default_rng(1))", /cannot be copied/],
    ["import js", /ModuleNotFoundError/],
    ["import pyodide_js", /ModuleNotFoundError/],
  ]) {
    assert.match(await shown(code), message, code);
  }
  assert.equal(await shown("kept"), "7");
});
