import type { Pair, Pairs, Placing, Standings } from "../bindings/core.ts";
import { first_core } from "../bindings/first-core.ts";
import { flag, whole } from "../text/checks.ts";
import { checked } from "./options.ts";
import { type AnyScores, ON, pairs_of, summed } from "./scores.ts";

/** One way to choose and judge: the pairs, where everyone stands, and the baseline, if any. */
export interface Contest extends Standings {
  pairs: Pairs;
  baseline: Pair;
}

export const SPLITS = 20;

/** Validation against test or, with `same_months`, one of 20 random halvings of all their days. */
export function contest(scores?: AnyScores, same_months = false, split = 0): Contest {
  checked(ON, { scores });
  whole("split", split, 0, SPLITS - 1);
  const found = summed(scores, flag("same_months", same_months) ? split : undefined);
  // A copy, since the caller may sort the lists.
  return { ...first_core.standings_of(found.pairs), ...structuredClone(found) };
}

/** One candidate's scores and ranks. */
export function placing(scores: AnyScores, index: number): Placing {
  const pairs = pairs_of(scores);
  return first_core.placing_of(pairs, whole("The candidate", index, 0, pairs.test.length - 1));
}

/** The indexes of the n best on validation, best first. */
export const leading = (scores: AnyScores, n: number): number[] =>
  first_core.best_on_validation(pairs_of(scores), n);

/** Each candidate's score over some of the blocks. */
export const scores_on: typeof first_core.scores_on = (table, blocks) =>
  first_core.scores_on(table, blocks);

/** How many others have a candidate's validation score: of all, or of those `among`. */
export function ties_with({ validation }: Pairs, index: number, among = [...validation.keys()]) {
  return among.filter((other) => other !== index && validation[other] === validation[index]).length;
}
