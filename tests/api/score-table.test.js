// Every source of scores gets each analysis that its blocks allow.

import assert from "node:assert/strict";
import { test } from "node:test";
import * as wc from "../../dist/index.js";
import { assert_close } from "./support/common.js";

const { table } = wc.STORED;
const PAIRS = { validation: wc.VAL, test: wc.TEST };
const OF_PAIRS = {
  contest: (scores) => wc.contest(scores).winner,
  curse: (scores) => wc.curse(20, { scores }),
  top_settings: (scores) => wc.top_settings(50, { scores }),
  first_settings: (scores) => wc.first_settings(20, { scores }),
  reverse: (scores) => wc.choose_by("reverse", { scores }),
  report_card: (scores) => wc.report_card({ scores }).winner,
};
const OF_BLOCKS = {
  same_months: (scores) => wc.curse(20, { scores, same_months: true }),
  gap_split: (scores) => wc.gap_split(20, { scores }),
  luck_alone: (scores) => wc.luck_alone({ scores }),
  bootstrap: (scores) => wc.bootstrap({ scores }),
};

test("a bare table and bare pairs give what their search gives, or say what they lack", () => {
  for (const analysis of Object.values(OF_PAIRS)) {
    for (const scores of [table, { table }, PAIRS]) {
      assert.deepEqual(analysis(scores), analysis(wc.STORED));
    }
  }
  for (const [name, analysis] of Object.entries(OF_BLOCKS)) {
    assert.deepEqual(analysis(table), analysis(wc.STORED));
    assert.throws(() => analysis(PAIRS), new RegExp(`${name} needs scores day by day`));
  }
  assert.throws(() => wc.choose_by("refit", { scores: table }), /the result of search\(\)/);
});

test("error rates have the winners that accuracies have", () => {
  const errors = {
    ...table,
    totals: table.totals.map((right, at) => table.weights[Math.floor(at / 200)] - right),
    metric: { ...table.metric, higher: false },
  };
  const [of_errors, of_right] = [errors, table].map((scores) => ({
    ...wc.curse(20, { scores }),
    bootstrap: wc.bootstrap({ scores }),
    ranks: wc.first_settings(20, { scores }).map((each) => [each.index, each.test_rank]),
    luck: wc.gap_split(200, { scores }).luck,
  }));
  const { validation, gap, below_median, bootstrap, ranks, luck } = of_right;
  const mirrored = { validation: 1 - validation, gap: -gap, luck: -luck };
  assert_close(of_errors, { ...mirrored, below_median, bootstrap, ranks });
});

test("the bootstrap does not depend on the scores' unit", () => {
  for (const unit of [2 ** 200, 2 ** -200]) {
    const scores = { ...table, totals: table.totals.map((total) => total * unit) };
    assert.deepEqual(wc.bootstrap({ scores }).wins, wc.bootstrap().wins);
  }
});

test("a table with no test blocks is judged on a random half of its own", () => {
  const items = { ...table, validation_blocks: table.weights.length };
  assert.deepEqual(wc.curse(20, { scores: items }), wc.curse(20, true));
  assert.throws(() => wc.gap_split(20, { scores: items }), /needs test scores/);
});

test("sorting a contest's pairs changes no later result", () => {
  const before = wc.curse(20);
  wc.contest().pairs.test.sort();
  wc.same_months_control().splits[0].test.sort();
  assert.deepEqual(wc.curse(20), before);
  assert.deepEqual(wc.same_months_control().splits[0].test, wc.SAME_TEST);
});

test("every analysis follows a table that its caller has changed", () => {
  const table = structuredClone(wc.STORED.table);
  const analyses = (scores) => [
    wc.curse(20, { scores }),
    wc.curse(20, { scores, same_months: true }),
    wc.gap_split(20, { scores }),
    wc.same_months_control({ scores }).curve,
  ];
  const before = analyses(table);
  table.totals.reverse();
  const after = analyses(table);
  assert.deepEqual(after, analyses(structuredClone(table)));
  for (const [place, result] of after.entries()) assert.notDeepEqual(result, before[place]);
});
