import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import * as api from "../../dist/index.js";
import {
  assert_close,
  assert_refused,
  command_json,
  reference,
  run_command,
} from "./support/common.js";

const { curse, rank_corr, first_draw, VAL, TEST, SAME_VAL, SAME_TEST } = api;
const lesson = reference("lesson");

test("curse equals the lesson's Python, in either form of call", () => {
  for (const { same_months, seed, ...expected } of lesson.curse) {
    assert_close(curse(expected.k, same_months, seed), expected);
    assert_close(curse(expected.k, { same_months, seed }), expected);
  }
  assert.deepEqual(curse(20), curse(20, false, 1));
  for (const { k, ...exact } of lesson.exact) assert_close(curse(k).exact, exact);
  assert_close(api.curse_table([1, 5, 20, 50, 200]), lesson.curve);
});

test("the stored lists and their correlations equal the lesson's", () => {
  assert_close(SAME_VAL, lesson.SAME_VAL);
  assert_close(SAME_TEST, lesson.SAME_TEST);
  assert_close(rank_corr(VAL, TEST), lesson.rank_corr);
  assert_close(rank_corr(SAME_VAL, SAME_TEST), lesson.same_months_rank_corr[0]);
  assert_close(rank_corr([1, 2, 2.5, 2], new Float64Array([1, 3, 2.5, 4])), 0.316227766, 1e-9);
  assert.ok(Number.isNaN(rank_corr([1, 1, 1], [1, 2, 3])));
});

test("the first draw is NumPy's choice, and its winner the best of it", () => {
  for (const { seed, choice_5_of_200 } of reference("random").streams) {
    const { drawn, winner } = first_draw(5, { seed: Number(seed) });
    assert.deepEqual(drawn, choice_5_of_200);
    assert.equal(VAL[winner], Math.max(...drawn.map((index) => VAL[index])));
  }
});

test("bad input names its cause and range, and the next call works", () => {
  const before = curse(20);
  const refusals = [
    ...[0, 201, 2.5, "20", Number.NaN, undefined].map((k) => [
      () => curse(k),
      /K must be a whole number from 1 to 200/,
    ]),
    ...[-1, 0.5, "7", 2 ** 53].map((seed) => [
      () => curse(5, false, seed),
      /seed must be a whole number from 0 to/,
    ]),
    [() => curse(5, 7), /same_months must be true or false, but got 7/],
    [() => curse(5, { same_month: true }), /no option called "same_month". Use same_months/],
    [() => rank_corr([1, 2], [1, 2, 3]), /has 2 values and the second list has 3/],
    [() => rank_corr([1, Number.NaN], [1, 2]), /Item 1 of the first list is NaN/],
    [() => rank_corr([1, 2], [1, "2"]), /Item 1 of the second list must be a number/],
    [() => rank_corr(3, 4), /must be a list of numbers/],
  ];
  for (const [call, message] of refusals) {
    assert.throws(call, { name: "InputError", message });
    assert.deepEqual(curse(20), before);
  }
});

test("the core survives any number of its own refusals", () => {
  const scores = { validation: [Number.NaN], test: [1] };
  for (let round = 0; round < 20_000; round++) {
    assert.throws(() => api.exact_curve([1], { scores }), /No candidate can win/);
  }
  assert_close(curse(200).test, lesson.winner.test);
});

test("on any pairs, more candidates never lower the winner's validation score", () => {
  const score = fc.integer({ min: 0, max: 20 }).map((value) => value / 20);
  const property = fc.property(fc.array(fc.tuple(score, score), { minLength: 2 }), (rows) => {
    const scores = { validation: rows.map(([a]) => a), test: rows.map(([, b]) => b) };
    const curve = api.exact_curve(
      rows.map((_, index) => index + 1),
      { scores },
    );
    assert_close(curve.at(-1).validation, Math.max(...scores.validation));
    assert.ok(curve.slice(1).every((row, i) => row.validation >= curve[i].validation - 1e-12));
  });
  fc.assert(property, { seed: 1 });
});

test("the command gives the module's result", () => {
  assert.deepEqual(command_json("curse", "20", "--same-months", "--seed", "7"), curse(20, true, 7));
  assert.match(run_command("curse", "20").stdout, /0\.7138 +0\.6778 .*persistence 0\.8484/s);
});

test("the command refuses bad input in one line", () => {
  for (const k of ["0", "201", "2.5", "many", "-3", ""])
    assert_refused(["curse", k], /from 1 to 200/);
  assert_refused(["curse", "5", "--seed", "-1"], /seed must be a whole number/);
  assert_refused(["curse", "5", "--sead", "1"], /unknown option '--sead'.*--seed/);
  assert_refused(["curs", "5"], /unknown command 'curs'/);
  assert_refused(["curse"], /missing required argument 'K'/);
});

test("among losses the lowest wins, and the result is in the losses' own units", () => {
  const scores = { validation: [3, 0, 2], test: [1, 5, 2], direction: "lower" };
  const outcome = { validation: 0, test: 5, gap: -5, below_median: 1 };
  assert.deepEqual(curse(3, { scores }), { k: 3, ...outcome, exact: outcome });
});
