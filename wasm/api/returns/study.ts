// What a walk-forward study takes and gives.

import type { Chance, GainCurve, StudyVerdict } from "../../bindings/core.ts";
import { C_GRID, SMALL_MODELS } from "../linked-options.ts";
import { type Checked, is } from "../options.ts";
import { CV } from "./cv-job.ts";
import type { CvResults, Params } from "./cv-results.ts";

export const STUDY = {
  ...SMALL_MODELS,
  cv: CV.cv,
  shuffle: CV.shuffle,
  size: is.whole(1, 1e6).described("columns in each model: by default 3, or fewer in narrow data"),
  grid: C_GRID,
};

export type StudySettings = Omit<Checked<typeof STUDY>, "grid"> & { size: number };

export interface Study {
  name: string;
  finding: StudyVerdict["finding"];
  /** How the winner compares with luck before the holdout is opened. */
  on_folds: StudyVerdict["on_folds"];
  on_holdout: StudyVerdict["on_holdout"];
  /** Why the known signal of simulated prices was not found, if it was not. */
  missed: Exclude<StudyVerdict["missed"], "nothing"> | null;
  settings: StudySettings;
  rows: number;
  /** Prices or rows that were left out as days on which the market was closed. */
  filled: number;
  /** Rows left out before each fold and before the holdout. */
  gap: number;
  /** How many neighbouring rows count as one in `chance`. */
  span: number;
  search_rows: number;
  holdout_start: number;
  /** The days since 1970-01-01 of the first row, the holdout's first and the last, if known. */
  days: number[] | null;
  /** Each fold's end of training and end of validation; none where the folds are shuffled. */
  folds: number[][];
  grid: {
    logit__C: number[];
    mean_test_score: number[];
    best_params: Params;
    holdout: number;
    cv_results_: CvResults;
  };
  small_models: { columns: number[]; validation: number }[];
  winner: { index: number; inputs: string[]; validation: number; holdout: number };
  /** By the lesson's formula. */
  best_by_luck: number;
  /** The scores' mean and spread, and luck's share of the winner's lead over that mean, if any. */
  luck: { mean: number; sigma: number; exact: number; share: number | null };
  /** The same small models' scores on labels shifted in time, and the best of them. */
  control: { validation: number[]; best: number };
  /** What the winner's bets, each fixed before its day, win on the holdout, in standard errors. */
  bets: number;
  /** With the option `gains`, what the winner makes on prices by betting $1,000 a day. */
  gains?: { folds: GainCurve; holdout: GainCurve };
  /** What no skill scores on the holdout, and the standard error of that. */
  chance: Chance;
  /** Where the folds are shuffled, how the same models score walking forward. */
  walking: { mean: number; best: number } | null;
}
