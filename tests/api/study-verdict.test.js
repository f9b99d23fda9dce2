// Whatever the seed, a verdict agrees with the marks of its picture, and what it says is so.

import assert from "node:assert/strict";
import { test } from "node:test";
import { load_brent, simulate_returns, walk_forward } from "../../dist/index.js";
import { verdict_of } from "../../wasm/text/study.ts";
import { needs } from "./support/common.js";

const SEEDS = Number(process.env.CURSE_WALKS ?? 40) / 4;

/** Each claim that a verdict can make, and the test of it on the study's numbers. */
function claims(study, signal) {
  const { winner, control, chance, best_by_luck, luck, small_models } = study;
  const best = winner.validation;
  const holdout_is_high = winner.holdout > chance.score + 2 * chance.noise;
  const has_latest = ({ columns }) => columns.includes(0);
  return {
    "Real skill": holdout_is_high && study.bets > 2 && best > control.best,
    "Luck.": best <= control.best || best_by_luck - luck.mean >= 0.75 * (best - luck.mean),
    "explains all": best_by_luck - luck.mean >= 0.995 * (best - luck.mean),
    "above luck": best > control.best,
    "the formula gives": best > best_by_luck,
    "above the formula": best > best_by_luck && best <= control.best,
    "no guide": best <= best_by_luck && best > control.best,
    "can be lucky too": holdout_is_high,
    "may rest on hindsight": holdout_is_high && study.bets <= 2,
    "lead is unproven": best > control.best && !holdout_is_high,
    "win too": study.bets > 2,
    "missed it": signal > 0,
    "no model was given": !small_models.some(has_latest),
    "lost to a luckier": small_models.some(has_latest) && !winner.inputs.includes("lag 1"),
    "the winner has": winner.inputs.includes("lag 1"),
  };
}

function assert_true(study, signal = 0) {
  const said = verdict_of(study).join("");
  for (const [claim, holds] of Object.entries(claims(study, signal))) {
    assert.ok(holds || !said.includes(claim), `"${claim}" is false in: ${said}`);
  }
  if (signal > 0) assert.match(said, /^Real skill|missed it/);
  const is_below_formula = study.winner.validation < study.best_by_luck;
  if (study.finding === "skill" && is_below_formula) assert.match(said, /no guide/);
}

test("every verdict on simulated prices is true", async () => {
  const seen = new Set();
  for (let seed = 0; seed < SEEDS; seed += 1) {
    for (const signal of [0, 0.08, 0.3]) {
      const prices = simulate_returns({ days: 2000, signal, seed });
      const study = await walk_forward(prices, {
        seed,
        count: [1, 4, 12, 40][seed % 4],
        workers: 1,
      });
      assert_true(study, signal);
      seen.add(study.finding);
    }
  }
  assert.deepEqual([...seen].sort(), ["luck", "no contest", "skill", "unconfirmed"]);
});

test("on Brent, a lucky holdout is no skill", needs("brent-daily.csv"), async (t) => {
  const brent = await load_brent();
  const found = {};
  for (let seed = 0; seed < SEEDS; seed += 1) {
    const study = await walk_forward(brent, { seed, workers: 1 });
    assert_true(study);
    if (study.finding === "skill")
      assert.ok(study.winner.validation > study.best_by_luck, `${seed}`);
    if (seed === 1 || seed === 5) assert.notEqual(study.finding, "skill");
    found[study.finding] = (found[study.finding] ?? 0) + 1;
  }
  t.diagnostic(JSON.stringify(found));
});
