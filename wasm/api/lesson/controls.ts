// Lesson one's analyses that need no further training.

import {
  type Bootstrap,
  core,
  type GapSplit,
  type Outcome,
  type Part,
} from "../../bindings/core.ts";
import { whole } from "../../text/checks.ts";
import { InputError } from "../../text/errors.ts";
import { iso_month } from "../../text/format.ts";
import { KS, ks_for } from "../curse.ts";
import { FIRST_SETTINGS, TOP_SETTINGS } from "../linked-options.ts";
import { checked, type Given, is } from "../options.ts";
import { remembered } from "../remembered.ts";
import {
  type AnyScores,
  candidates_in,
  is_search,
  ON,
  pairs_of,
  STORED,
  search_of,
  table_of,
} from "../scores.ts";
import { SETTING_NAMES } from "../setting.ts";

export const SEEDED = { ...ON, seed: is.seed.or(0) };
const CURVE = { ...SEEDED, ...KS };
export type On = Given<typeof ON>;
type Seeded = Given<typeof SEEDED>;
type ForKs = Given<typeof CURVE>;

export interface PartSummary {
  part: string;
  rows: number;
  /** Of two classes, the share of the second. */
  up_share?: number;
  /** How often a class repeats from one row to the next, and how often it does not. */
  persistence?: number;
  label_flips?: number;
  /** Of a numeric label. */
  label_mean?: number;
  mean_price: number | null;
}

/** How training, validation and test differ. The price is the first column with that in its name. */
export function parts(options?: On): PartSummary[] {
  const scores = search_of(checked(ON, options).scores);
  const { columns, classes } = scores.source;
  const price = columns.findIndex((name) => /price/i.test(name));
  return ["training", "validation", "test"].map((part, index) => {
    const { rows, up_share, persistence, means } = scores.parts[index] as Part;
    const repeats = { persistence, label_flips: 1 - persistence };
    return {
      part,
      rows,
      ...(classes === 0
        ? { label_mean: up_share }
        : classes > 2
          ? repeats
          : { up_share, ...repeats }),
      mean_price: means[price] ?? null,
    };
  });
}

export const validation_splits = remembered((table, seed: number) =>
  core.validation_splits(table, seed),
);
const all_splits = remembered((table, seed: number) => core.same_months_splits(table, seed));

/** The winner's gap at K in three: there before any choosing, luck, and the change of months. */
export function gap_split(k: number, options?: Seeded): GapSplit {
  const { scores, seed } = checked(SEEDED, options);
  const table = table_of(scores, "gap_split");
  whole("K", k, 1, candidates_in(table));
  if (table.validation_blocks === table.weights.length) {
    throw new InputError("gap_split needs test scores, and these have none. Use luck_alone.");
  }
  return core.gap_split(pairs_of(table), validation_splits(table, seed), k);
}

/** The exact curve on halves of the validation days alone, over 20 splits. */
export function luck_alone(options?: ForKs): Outcome[] {
  const { scores, ks, seed } = checked(CURVE, options);
  const table = table_of(scores, "luck_alone");
  return core.mean_exact_curve(validation_splits(table, seed), ks_for(ks, candidates_in(table)));
}

/** The pairs of 20 random halvings of all days. They are kept for the next call: change nothing. */
export function same_months_splits(options?: Seeded) {
  const { scores, seed } = checked(SEEDED, options);
  return all_splits(table_of(scores, "same_months"), seed);
}

/** Their mean exact curve. */
export function same_months_curve(options?: ForKs): Outcome[] {
  const { ks, ...others } = checked(CURVE, options);
  const splits = same_months_splits(others);
  return core.mean_exact_curve(splits, ks_for(ks, splits[0]?.test.length ?? 0));
}

/** The halvings' pairs, rank correlations and curve together. */
export function same_months_control(options?: ForKs) {
  const { scores, seed } = checked(CURVE, options);
  const splits = structuredClone(same_months_splits({ scores, seed }));
  const rank_corrs = splits.map(({ validation, test }) => core.rank_corr(validation, test));
  const rank_corr = core.spread_of(rank_corrs);
  return { splits, rank_corrs, rank_corr, curve: same_months_curve(options) };
}

/** The winner against the mean of all settings, month by month. */
export function by_month(options?: On) {
  const { scores = STORED } = checked(ON, options);
  const table = table_of(scores, "by_month");
  const calendar = is_search(scores) && scores.source.first_day !== null;
  const [best = 0] = core.best_on_validation(pairs_of(table), 1);
  return core.by_period(table, best, calendar).map(({ first_day, winner, mean }, index) => ({
    month: calendar ? iso_month(first_day) : `period ${index + 1}`,
    winner,
    mean,
  }));
}

/** Each part of the setting against both scores. No depth limit ranks as the deepest. */
export function setting_correlations(options?: On) {
  const scores = search_of(checked(ON, options).scores);
  const { validation, test } = pairs_of(scores);
  return SETTING_NAMES.map((setting) => {
    const values = scores.trials.map((trial) => trial.setting[setting] ?? Number.POSITIVE_INFINITY);
    return {
      setting,
      validation: core.rank_corr(values, validation),
      test: core.rank_corr(values, test),
    };
  });
}

/** The n best on validation, the rank correlation among them, and whether that is beyond chance. */
export function top_settings(n = TOP_SETTINGS.default, options?: On) {
  const pairs = pairs_of(checked(ON, options).scores);
  const indexes = core.best_on_validation(pairs, whole("n", n, 1, pairs.test.length));
  return { indexes, ...core.order_of(core.pairs_among(pairs, indexes)) };
}

export function first_pairs(scores: AnyScores | undefined, n: number) {
  const pairs = pairs_of(scores);
  return core.pairs_among(pairs, [...Array(whole("n", n, 1, pairs.test.length)).keys()]);
}

/** A search that had stopped after its first n settings: where each stands, best on validation first. */
export function first_settings(n = FIRST_SETTINGS.default, options?: On) {
  const pairs = first_pairs(checked(ON, options).scores, n);
  return core.best_on_validation(pairs, n).map((index) => core.placing_of(pairs, index));
}

/** 1,000 samples of the validation days: how sure is the winner's lead, and who wins again? */
export function bootstrap(options?: Seeded): Bootstrap {
  const { scores, seed } = checked(SEEDED, options);
  return core.bootstrap(table_of(scores, "bootstrap"), seed);
}
