// The options that a link holds as well as a call. They stand apart from their functions, so that a
// page can read its link without loading those.

import { refuse } from "../text/checks.ts";
import { is, rule } from "./options.ts";
import { BLOCK_ROWS, MAX_COUNT, WINDOWS } from "./ranges.ts";

export const DRAWS = {
  same_months: is.flag.or(false).described("choose and judge on random halves of the same days"),
  seed: is.seed.or(1).described("seed of the draws"),
};

export const RANDOM_SETTINGS = {
  count: is.whole(1, MAX_COUNT).or(200).described("how many settings to try"),
  seed: is.seed.or(0).described("seed of the settings"),
};

export const SMALL_MODELS = {
  count: is.whole(1, MAX_COUNT).or(12).described("how many small models"),
  seed: is.seed.or(0).described("seed of their columns"),
  /** The grid is always logistic regression. */
  learner: is.one_of(["logit", "trees"]).or("logit").described("what kind of model each is"),
  scoring: is.one_of(["roc_auc", "accuracy"]).or("roc_auc").described("the metric"),
  /** Folds that walk forward keep at least this far apart. */
  horizon: is.whole(1, 250).or(1).described("how many days a label spans"),
};

/** The values of logit__C that a study's grid search tries. */
export const C_GRID = is
  .list_of(is.between(1e-10, 1e10))
  .or([0.0001, 0.01, 1])
  .described("a value of logit__C for the grid search", "C");

/** The correlation of each day's simulated return with the day before's. At 0 it is pure noise. */
export const RETURNS_SIGNAL = is.between(0, 0.5).or(0);

/** How many of the forward windows choose, counting back from the last. */
export const FORWARD_WINDOWS = is.whole(2, WINDOWS).or(WINDOWS);

/** How many settings the analyses of the best on validation, and of the first tried, look at. */
export const TOP_SETTINGS = is.whole(1, MAX_COUNT).or(50);
export const FIRST_SETTINGS = is.whole(1, MAX_COUNT).or(20);

export const MARKET = {
  /** At 0, the label is a coin toss. */
  signal: is.between(0, 3).or(1),
  /** The share of the later rows for which the market's fine rule is reversed. */
  drift: is.between(0, 1).or(0),
  seed: is.seed.or(0),
};

export const VALIDATION_ROWS = rule((name, value) => {
  const rows = is.whole(BLOCK_ROWS, 4000).check(name, value);
  return rows % BLOCK_ROWS === 0 ? rows : refuse(name, `a multiple of ${BLOCK_ROWS}`, value);
}, "whole").or(400);
