import { core, type Pair, type TreeSetting } from "../bindings/core.ts";
import { cut_of } from "../files/labelled-rows.ts";
import { type Dataset, dataset_of, metric_for, SCORING } from "./dataset.ts";
import { metric_named } from "./metric.ts";
import { checked, type Given, is } from "./options.ts";
import { RUN } from "./run-options.ts";
import { pair_at } from "./scores.ts";
import { setting_of, tree_candidate } from "./setting.ts";
import { block_weights } from "./training/deal.ts";
import { with_trainers } from "./training/trainers.ts";

/** The score on each part with this many trees. */
export interface LearningPoint extends Pair {
  trees: number;
  train: number;
}

const OPTIONS = {
  /** Called with the curve so far, as it grows. */
  on_points: is.callback<LearningPoint[]>(),
  ...SCORING,
  ...RUN,
};
export type LearningOptions = Given<typeof OPTIONS>;

/** Trains one setting and scores it after every tree. */
export async function learning_curve(
  data: Dataset,
  setting: Partial<TreeSetting> = {},
  options: LearningOptions = {},
): Promise<LearningPoint[]> {
  const scoring = metric_for(dataset_of(data), checked(OPTIONS, options));
  const metric = metric_named(scoring);
  const trees = setting_of(setting);
  const cut = cut_of(data);
  const edges = [0, cut.validation_start, cut.test_start, cut.rows];
  const folds = [core.window_fold(cut.validation_start, edges)];
  const weights = block_weights(folds);
  const candidate = tree_candidate(trees);
  const points: LearningPoint[] = [];
  await with_trainers(
    { data, folds, scoring },
    [candidate],
    options,
    async ([{ thread, scorer }]) => {
      while (points.length < trees.max_iter) {
        const begin = points.length === 0 ? candidate : null;
        const table = {
          ...core.tabulate(await thread.call("trace", scorer, begin), weights),
          metric,
        };
        const { validation, test } = core.pairs_on(table, { choose: [1], judge: [2] });
        core.scores_on(table, [0]).forEach((train, step) => {
          points.push({ trees: points.length + 1, train, ...pair_at({ validation, test }, step) });
        });
        const [done, total] = [points.length, trees.max_iter];
        options.on_points?.([...points]);
        options.on_progress?.({ done, total, fraction: done / total });
      }
    },
  );
  return points;
}
