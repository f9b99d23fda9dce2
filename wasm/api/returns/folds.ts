// How cross-validation deals the rows into folds.

import { core, type Fold } from "../../bindings/core.ts";
import { whole } from "../../text/checks.ts";
import { checked, type Given, is } from "../options.ts";

const DEFAULT_CV = 5;

export const FOLDS = {
  /** They walk forward, as scikit-learn's TimeSeriesSplit does. */
  cv: is.whole(2, 50).or(DEFAULT_CV).described("how many folds"),
  /** Rows left out between those that train and those that score. */
  gap: is.whole(0, 1_000_000).or(0),
  shuffle: is.flag.or(false).described("deal the rows into folds at random, to see the leak"),
  seed: is.seed.or(0),
};
export type FoldOptions = Given<typeof FOLDS>;

/** The folds that a search over this many rows uses. */
export function cv_folds(rows: number, options?: FoldOptions): Fold[] {
  const { cv, gap, shuffle, seed } = checked(FOLDS, options);
  whole("rows", rows, 0, 10_000_000);
  return shuffle ? core.shuffled_folds(rows, cv, seed) : core.time_series_folds(rows, cv, gap);
}
