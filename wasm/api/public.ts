// The public API. It is ready to call once the core has started, which index.ts sees to.

export type {
  Draw,
  Metric,
  Outcome,
  Pair,
  Pairs,
  Part,
  Placing,
  Spread,
  TreeSetting,
} from "../bindings/core.ts";
export type { DatasetOptions, FileDataset, Understood } from "../files/examples.ts";
export type { FileInput } from "../files/formats/open.ts";
export type { FileSummary } from "../files/overview.ts";
export type { PriceOptions, Prices } from "../files/prices.ts";
export { type Ask, InputError, LogQuestion, Question } from "../text/errors.ts";
export { audit, NotReal } from "./audit/audit.ts";
export type { AuditOptions } from "./audit/options.ts";
export type { Audit, Finding, LogReading } from "./audit/types.ts";
export { type Contest, contest } from "./contest.ts";
export {
  type CurseOptions,
  type CurseResult,
  curse,
  curse_table,
  exact_curve,
  first_draw,
  rank_corr,
} from "./curse.ts";
export { type Dataset, make_dataset } from "./dataset.ts";
export { load_elec2 } from "./elec2.ts";
export { describe_file, type ReadOptions, read_dataset, read_prices } from "./files/read.ts";
export { type LabKey, type LabKeyOptions, lab_key } from "./lab/key.ts";
export { type Lab, lab } from "./lab/lab.ts";
export { lab_notebook, type NotebookOptions } from "./lab/notebook.ts";
export { type LearningOptions, type LearningPoint, learning_curve } from "./learning-curve.ts";
export * from "./lesson/api.ts";
export { type MarketOptions, simulate_market } from "./market.ts";
export type { MetricName } from "./metric.ts";
export { type CvResults, cv_results_csv } from "./returns/cv-results.ts";
export { cv_folds } from "./returns/folds.ts";
export { type GridOptions, type GridResult, grid_search } from "./returns/grid-search.ts";
export { type ExpectedBest, expected_best } from "./returns/luck.ts";
export {
  lagged_returns,
  load_brent,
  type PriceSeries,
  simulate_returns,
} from "./returns/prices.ts";
export type { Study } from "./returns/study.ts";
export { type StudyOptions, walk_forward } from "./returns/walk-forward.ts";
export type { Progress, RunOptions } from "./run-options.ts";
export { type AnyScores, type Scores, type ScoreTable, STORED, type Trial } from "./scores.ts";
export { draw_settings, type SearchOptions, search } from "./search.ts";
export { DEFAULT_TREES } from "./setting.ts";
export * from "./teaching/api.ts";
