import { type Candidate, core } from "../../bindings/core.ts";
import { between, known_options, refuse } from "../../text/checks.ts";
import { InputError } from "../../text/errors.ts";
import { count } from "../../text/format.ts";
import { type Dataset, dataset_of } from "../dataset.ts";
import { checked, type Given, is } from "../options.ts";
import { MAX_COUNT } from "../ranges.ts";
import { RUN } from "../run-options.ts";
import { logit_candidate, setting_of, TREE_SETTING, tree_candidate } from "../setting.ts";
import { CV, cv_job, require_foldable } from "./cv-job.ts";
import { type CvResults, cv_results, type Params } from "./cv-results.ts";
import { type Estimator, estimator } from "./estimator.ts";
import { run_races } from "./race.ts";

export type ParamGrid = Record<string, readonly (number | null)[]>;

const OPTIONS = {
  ...CV,
  /** Fit the best setting again on all the searched rows. */
  refit: is.flag.or(true),
  ...RUN,
};
export type GridOptions = Given<typeof OPTIONS>;

export interface GridResult {
  best_params_: Params;
  best_score_: number;
  best_index_: number;
  n_splits_: number;
  cv_results_: CvResults;
  /** Null without refit. */
  best_estimator_: Estimator | null;
  /** Null without refit or without a holdout. */
  holdout_score_: number | null;
}

/** scikit-learn's ParameterGrid: names in order, the last changing fastest. */
export function combinations(grid: ParamGrid): Params[] {
  known_options(grid, { logit__C: {}, ...TREE_SETTING }, "setting");
  const names = Object.keys(grid).sort();
  if (names.length === 0 || (names.length > 1 && names.includes("logit__C"))) {
    throw new InputError("A grid takes either logit__C or some of the trees' settings.");
  }
  const lists = names.map((name) => {
    const values = grid[name];
    if (!Array.isArray(values)) refuse(name, "a list of values", values);
    if (values.length === 0) throw new InputError(`${name} has no values to try.`);
    return values;
  });
  if (lists.reduce((size, list) => size * list.length, 1) > MAX_COUNT) {
    throw new InputError(`A grid can have at most ${count(MAX_COUNT)} combinations.`);
  }
  // NaN stands for no limit on the depth.
  const checked_lists = names.map((name, at) =>
    Array.from(lists[at] ?? [], (value) => {
      if (value === undefined) refuse(name, "a number", value);
      candidate_of({ [name]: value });
      return value ?? Number.NaN;
    }),
  );
  const named = (value: number, at: number) => [names[at], Number.isNaN(value) ? null : value];
  return core.expand_grid(checked_lists).map((values) => Object.fromEntries(values.map(named)));
}

const candidate_of = (params: Params): Candidate =>
  "logit__C" in params
    ? logit_candidate(between("logit__C", params.logit__C, 1e-10, 1e10))
    : tree_candidate(setting_of(params));

/**
 * scikit-learn's GridSearchCV. `logit__C` searches the scaler and logistic regression pipeline, and
 * the trees' settings search the trees.
 */
export async function grid_search(
  data: Dataset,
  param_grid: ParamGrid,
  options: GridOptions = {},
): Promise<GridResult> {
  const { refit, ...given } = checked(OPTIONS, options);
  const params = combinations(param_grid);
  const candidates = params.map(candidate_of);
  require_foldable(dataset_of(data), "A grid search");
  const job = cv_job(data, given);
  const [race] = await run_races(
    refit ? job : { ...job, holdout: undefined },
    [candidates],
    options,
  );
  const { best, mean } = race;
  return {
    best_params_: params[best] as Params,
    best_score_: mean[best] as number,
    best_index_: best,
    n_splits_: job.folds.length,
    cv_results_: cv_results(params, race),
    best_estimator_: refit ? estimator(job, data.columns, candidates[best] as Candidate) : null,
    holdout_score_: race.holdout,
  };
}
