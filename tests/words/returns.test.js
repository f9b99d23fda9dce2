// The sandbox shows gains and judges scores, so its words must reconcile the two.

import assert from "node:assert/strict";
import { test } from "node:test";
import { simulate_returns, walk_forward } from "../../dist/index.js";
import { load_page } from "./support/page.js";

const { words } = await load_page({ words: "web/figures/returns/words.tsx" });

test("a gain on the holdout is set against luck's range, and against the verdict", async () => {
  const prices = simulate_returns({ days: 500 });
  const study = await walk_forward(prices, { count: 2, gains: true, workers: 1 });
  const { folds } = study.gains;
  for (const [gain, on_holdout, place, is_at_odds] of [
    [900, "chance", "inside", false],
    [900, "holds", "inside", true],
    [1100, "chance", "outside", true],
    [1100, "holds", "outside", false],
    [-1100, "chance", "outside", false],
  ]) {
    const gains = { folds, holdout: { dollars: [0, gain], bar: 1000 } };
    const said = words.gains_text({ gains: folds }, { ...study, on_holdout, gains });
    assert.match(said, new RegExp(`${place} luck’s range.*\\$1,000`));
    assert.equal(said.includes("goes by the score"), is_at_odds, said);
  }
  assert.doesNotMatch(words.gains_text({ gains: folds }), /range/);
});
