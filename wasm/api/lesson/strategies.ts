// Strategies for choosing a winner, each as its scores against K.

import { core, type Pair, type Pairs, type Spread } from "../../bindings/core.ts";
import { one_of } from "../../text/checks.ts";
import { InputError } from "../../text/errors.ts";
import { KS, ks_for } from "../curse.ts";
import { FORWARD_WINDOWS } from "../linked-options.ts";
import { checked, type Given } from "../options.ts";
import { NEEDS, STRATEGIES, type Strategy } from "../ranges.ts";
import { type AnyScores, ON, pairs_of, search_of, windows_table } from "../scores.ts";
import { deal_leads } from "../story/fall.ts";
import type { ExperimentName, Experiments, Totals } from "./experiment-results.ts";

const PAIRED = STRATEGIES.filter((name) => name !== "early_stopping" && name !== "tpe");

/** `validation` is the score chosen on and `test` the score judged on, whatever their rows. */
export interface StrategyPoint extends Pair {
  k: number;
  /** Of the test score over the seeds, where the strategy is random. */
  spread?: Spread;
  /** What nested validation expects the test score to be. */
  estimate?: number;
}

const WINDOWED = { ...ON, windows: FORWARD_WINDOWS };
const CURVE = { ...WINDOWED, ...KS };

/** An experiment's result, or a message that says how to get it. */
function trained<Name extends ExperimentName>(scores: AnyScores | undefined, name: Name) {
  const result = search_of(scores).experiments[name];
  if (result) return result as Experiments[Name];
  throw new InputError(
    `This needs more training first: run it under “Choose better”, or call run_experiment("${name}", scores, data).`,
  );
}

type OneTable = Exclude<ExperimentName, "early_stopping" | "tpe">;
const trained_table = (scores: AnyScores | undefined, name: OneTable) =>
  windows_table(trained(scores, name), pairs_of(scores).metric);

/** The experiments that a strategy needs, as the core takes them. */
function needed_by(strategy: Strategy, scores?: AnyScores) {
  const needs = NEEDS[strategy].map((name) => [name, trained(scores, name)]);
  const found: Partial<Experiments> = Object.fromEntries(needs);
  const { metric } = pairs_of(scores);
  const table = (totals: Totals = { totals: new Float64Array(), weights: [] }) =>
    windows_table(totals, metric);
  return {
    earlier: table(found.earlier),
    refit: table(found.refit),
    windows: table(found.windows),
    early_stopping: found.early_stopping?.map((run) => table(run.table)) ?? [],
    tpe: found.tpe?.map((run) => run.leaders) ?? [],
  };
}

/** The pairs that a strategy chooses and is judged on, to pass to `curse` as its `scores`. */
export function pairs_by(
  strategy: (typeof PAIRED)[number],
  options?: Given<typeof WINDOWED>,
): Pairs {
  one_of("The strategy", strategy, PAIRED);
  const { scores, windows } = checked(WINDOWED, options);
  return core.pairs_by(strategy, pairs_of(scores), needed_by(strategy, scores), windows);
}

/** The winner's expected scores for each K, under one strategy. */
export function choose_by(strategy: Strategy, options?: Given<typeof CURVE>): StrategyPoint[] {
  one_of("The strategy", strategy, STRATEGIES);
  const { scores, windows, ks } = checked(CURVE, options);
  const plain = pairs_of(scores);
  const experiments = needed_by(strategy, scores);
  const found = core.choose_by(
    strategy,
    plain,
    experiments,
    windows,
    ks_for(ks, plain.test.length),
  );
  return found.curve.map((point, index) => {
    const [spread, estimate] = [found.spreads[index], found.estimates[index]];
    if (spread) return { k: point.k, validation: point.validation, test: point.test, spread };
    return estimate === undefined ? point : { ...point, estimate };
  });
}

/** The rank correlations between every two of the forward windows, and whether they agree. */
export function window_agreement(options?: Given<typeof WINDOWED>) {
  const { scores, windows } = checked(WINDOWED, options);
  const { rank_corr, finding } = core.window_agreement(trained_table(scores, "windows"), windows);
  return { ...rank_corr, finding };
}

export const earlier_scores = (scores: AnyScores): number[] =>
  core.scores_on(trained_table(scores, "earlier"), [0]);

/** The earlier window's rank correlation with each of the other two. */
export function earlier_rank_corr(scores: AnyScores): Pair {
  const earlier = earlier_scores(scores);
  const { validation, test } = pairs_of(scores);
  return { validation: core.rank_corr(earlier, validation), test: core.rank_corr(earlier, test) };
}

/** The test score of trees that nobody tuned. */
export function default_trees(options?: Given<typeof ON>) {
  const table = trained_table(checked(ON, options).scores, "default_trees");
  const on = (block: number) => core.scores_on(table, [block])[0] as number;
  return { trained_on_60: on(0), trained_on_80: on(1) };
}

/** How far the seed of early stopping alone moves that score. */
export const default_seeds = (scores: AnyScores): Spread =>
  core.spread_of(core.scores_on(trained_table(scores, "default_seeds"), [0]));

/** Which of some gains over a blind pick is larger by more than the luck of one test window. */
export const larger_gain = (scores: AnyScores, retraining: number, choosing: number[]) =>
  core.larger_gain(retraining, choosing, deal_leads(scores, [pairs_of(scores).test.length]).ends);
