import { type Cells, core, type Fold, type Judging } from "../../bindings/core.ts";
import type { MetricName } from "../metric.ts";

/**
 * The totals of one job's finished candidates, each under its JSON. Training adds to it and skips
 * what it holds, so a job that was interrupted can go on.
 */
export type Checkpoint = Map<string, number[]>;

/** What every candidate of a search is fitted and scored on. */
export interface Job {
  data: Cells;
  folds: Fold[];
  /** By default accuracy. */
  scoring?: MetricName;
  /** Where the blocks are days: how many of them are validation, and scored together. */
  validation_blocks?: number;
  /** What a candidate marked `refit` is fitted and scored on, in place of the folds. */
  holdout?: Fold | undefined;
  checkpoint?: Checkpoint | undefined;
}

export const judging_of = (job: Job): Judging => ({
  metric: core.metric_named(job.scoring ?? "accuracy"),
  has_holdout: Boolean(job.holdout),
  validation_blocks: job.validation_blocks ?? 0,
});

export const all_folds = ({ folds, holdout }: Job): Fold[] =>
  holdout ? [...folds, holdout] : folds;
