import { core, type Deals, type Fall, type Pair } from "../../bindings/core.ts";
import { same_months_splits, validation_splits } from "../lesson/controls.ts";
import { type AnyScores, pairs_of, STORED, table_of } from "../scores.ts";

export type { Deals, Fall };

/** From the average best of `k` on validation to its test score, in three changes. */
export function fall_at(scores: AnyScores, k: number, seed = 0): Fall {
  const table = table_of(scores, "The winner's fall");
  return core.fall_at(pairs_of(table), validation_splits(table, seed), k);
}

/** The same for one winner, given the mean of all candidates and the luck in its validation score. */
export const fall_of = (winner: Pair, blind: Pair, luck: number): Fall =>
  core.fall_of(winner, blind, luck);

/** The winner's lead over a blind pick on test, at each K: on the real cut, and on 20 random deals. */
export const deal_leads = (scores: AnyScores, ks: number[], seed = 0): Deals =>
  core.deal_leads(pairs_of(scores), same_months_splits({ scores, seed }), ks);

/** How far the winner's gap grows from K = 1: on the real cut, and on 20 deals of validation alone. */
export const deal_gaps = (scores: AnyScores, ks: number[], seed = 0): Deals =>
  core.deal_gaps(pairs_of(scores), validation_splits(table_of(scores, "Luck alone"), seed), ks);

/** Elec2's days in time order: which choose by time, and which in the first same-months split. */
export function dealt_days(): { early: boolean; chooses: boolean }[] {
  const { table } = STORED;
  const choosing = new Set(core.same_months(table, 0).choose);
  const days = table.days.map((day, block) => {
    return [day, { early: block < table.validation_blocks, chooses: choosing.has(block) }] as const;
  });
  // The day on the cut is two blocks.
  return [...new Map(days).values()];
}
