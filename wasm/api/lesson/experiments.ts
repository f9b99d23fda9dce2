// Lesson one's experiments that need more training.

import { type Candidate, type Cut, core, type Fold, type Leader } from "../../bindings/core.ts";
import { between_groups, cut_of } from "../../files/labelled-rows.ts";
import { one_of } from "../../text/checks.ts";
import { InputError } from "../../text/errors.ts";
import { count } from "../../text/format.ts";
import { type Dataset, dataset_of } from "../dataset.ts";
import type { MetricName } from "../metric.ts";
import { checked, type Given, is } from "../options.ts";
import { MAX_COUNT, WINDOWS } from "../ranges.ts";
import { RUN } from "../run-options.ts";
import { type Scores, search_of } from "../scores.ts";
import { plan_of } from "../search.ts";
import { DEFAULT_TREES, tree_candidate } from "../setting.ts";
import { score_table } from "../training/deal.ts";
import type { Checkpoint } from "../training/job.ts";
import type { ExperimentName, Experiments, Totals } from "./experiment-results.ts";
import { tpe_leaders } from "./tpe.ts";

interface Bench {
  scores: Scores;
  cut: Cut;
  seed: number;
  /** Where this many tenths of the rows end. */
  tenths(many: number): number;
  /** Scores the search's own settings, unless given others. */
  score(folds: Fold[], candidates?: Candidate[]): Promise<Totals>;
  tpe(fold: Fold): Promise<Leader[]>;
}

const forward = (...edges: [number, ...number[]]) => core.window_fold(edges[0], edges);
const search_fold = (cut: Cut) => forward(cut.validation_start, cut.test_start, cut.rows);
const refit_fold = (cut: Cut) => forward(cut.test_start, cut.rows);

/** scikit-learn's random_state: 0, 1, 2, … for seed 0, and a stretch of its own for each other seed. */
const stopping_seed = (seed: number, index: number) =>
  ((seed % 2 ** 32) * MAX_COUNT + index) % 2 ** 32;

const with_run = <Run extends { seed: number }>(runs: Run[] = [], run: Run) =>
  [...runs.filter(({ seed }) => seed !== run.seed), run].sort((a, b) => a.seed - b.seed);

const TRAINERS: { [Name in ExperimentName]: (bench: Bench) => Promise<Experiments[Name]> } = {
  default_trees: ({ score, cut }) =>
    score(
      [core.window_fold(cut.validation_start, [cut.test_start, cut.rows]), refit_fold(cut)],
      [tree_candidate(DEFAULT_TREES)],
    ),
  default_seeds: ({ score, cut, seed }) =>
    score(
      [refit_fold(cut)],
      Array.from({ length: 20 }, (_, index) =>
        tree_candidate(DEFAULT_TREES, stopping_seed(seed, index)),
      ),
    ),
  earlier: ({ score, cut, tenths }) => score([forward(tenths(4), cut.validation_start)]),
  refit: ({ score, cut }) => score([refit_fold(cut)]),
  windows: ({ score, tenths }) =>
    score(Array.from({ length: WINDOWS }, (_, i) => forward(tenths(i + 2), tenths(i + 3)))),
  async early_stopping({ score, cut, scores, seed }) {
    const candidates = scores.trials.map(({ setting, number }) =>
      tree_candidate(setting, stopping_seed(seed, number)),
    );
    const table = await score([search_fold(cut)], candidates);
    return with_run(scores.experiments.early_stopping, { seed, table });
  },
  tpe: async ({ tpe, cut, scores, seed }) =>
    with_run(scores.experiments.tpe, { seed, leaders: await tpe(search_fold(cut)) }),
};

const OPTIONS = { seed: is.seed.or(0), ...RUN };

/**
 * Trains one experiment on the rows that `scores` came from, by the same metric, and gives the scores
 * with it added.
 */
export function run_experiment(
  name: ExperimentName,
  scores: Scores,
  data: Dataset,
  options?: Given<typeof OPTIONS>,
): Promise<Scores> {
  return resume_experiment(undefined, name, scores, data, options);
}

/** An experiment that skips the models which the checkpoint holds, and adds the others to it. */
export async function resume_experiment(
  checkpoint: Checkpoint | undefined,
  name: ExperimentName,
  scores: Scores,
  data: Dataset,
  options?: Given<typeof OPTIONS>,
): Promise<Scores> {
  one_of("The experiment", name, Object.keys(TRAINERS));
  const { seed, ...run } = checked(OPTIONS, options);
  const cut = cut_of(dataset_of(data));
  const rows = search_of(scores ?? null).parts.reduce((sum, part) => sum + part.rows, 0);
  if (rows !== cut.rows) {
    throw new InputError(
      `The scores came from ${count(rows)} rows, but this data set has ${count(cut.rows)}.`,
    );
  }
  const { metric } = scores.table;
  const scoring = metric.name as MetricName;
  const plan = plan_of(data, scoring);
  const same_labels = String(plan.table.baseline) === String(scores.table.baseline);
  if (!same_labels || String(data.columns) !== String(scores.source.columns)) {
    throw new InputError("The scores came from other rows or columns than this data set has.");
  }
  const own = scores.trials.map((trial) => tree_candidate(trial.setting));
  const job = { data, scoring, checkpoint };
  const result = await TRAINERS[name]({
    scores,
    cut,
    seed,
    tenths: (many) => between_groups(data, Math.floor((many / 10) * cut.rows)),
    score: (folds, candidates = own) => score_table({ ...job, folds }, candidates, run),
    tpe: (fold) => tpe_leaders({ ...job, folds: [fold] }, { metric, total: own.length, seed }, run),
  });
  return { ...scores, experiments: { ...scores.experiments, [name]: result } };
}
