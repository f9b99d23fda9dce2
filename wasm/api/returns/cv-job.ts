// A cross-validation as a job for the workers, and the scores that come back.

import { type Cells, type CrossValidation, core, type Fold } from "../../bindings/core.ts";
import { InputError } from "../../text/errors.ts";
import { type Dataset, require_two_classes } from "../dataset.ts";
import { SMALL_MODELS } from "../linked-options.ts";
import { type Checked, is } from "../options.ts";
import { block_weights } from "../training/deal.ts";
import type { Job } from "../training/job.ts";
import { cv_folds, FOLDS } from "./folds.ts";

export const CV = {
  ...FOLDS,
  scoring: SMALL_MODELS.scoring,
  /** The share of the rows, at their end, that no fold touches. */
  holdout: is.between(0, 0.9).or(0),
};

export interface CvJob extends Job {
  search_rows: number;
}

/** `work` names what was asked for, such as "A grid search". */
export function require_foldable(data: Dataset, work: string): void {
  require_two_classes(data, work);
  if (data.group_ends) {
    throw new InputError(`${work} has folds that would divide this data set’s groups. Use search.`);
  }
}

export function cv_job(data: Cells, options: Checked<typeof CV>): CvJob {
  const { scoring, holdout, cv, gap, shuffle, seed } = options;
  const rows = data.labels.length;
  const start = Math.trunc((1 - holdout) * rows);
  // The gap also keeps the last searched labels from reaching into the holdout.
  const search_rows = start < rows ? Math.max(0, start - gap) : rows;
  return {
    data,
    search_rows,
    scoring,
    folds: cv_folds(search_rows, { cv, gap, shuffle, seed }),
    holdout: start < rows ? core.window_fold(search_rows, [start, rows]) : undefined,
  };
}

/** Sums up each candidate's totals on the folds. */
export const cross_validate = (totals: number[][], folds: Fold[]): CrossValidation =>
  core.cross_validation(core.tabulate(totals, block_weights(folds)));
