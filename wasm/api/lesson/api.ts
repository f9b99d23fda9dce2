export type { Strategy } from "../ranges.ts";
export {
  bootstrap,
  by_month,
  first_settings,
  gap_split,
  luck_alone,
  parts,
  same_months_control,
  setting_correlations,
  top_settings,
} from "./controls.ts";
export type { ExperimentName, Experiments } from "./experiment-results.ts";
export { run_experiment } from "./experiments.ts";
export { lesson } from "./lesson.ts";
export { type ReportCard, report_card } from "./report-card.ts";
export {
  choose_by,
  default_trees,
  pairs_by,
  type StrategyPoint,
  window_agreement,
} from "./strategies.ts";
export { known_truth, train_world, type World } from "./truth.ts";
