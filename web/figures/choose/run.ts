// The experiments that a reader runs on a search. Each is noted when it starts and its models are
// saved, so after a reload the same runs come back with little or no training.

import { type ExperimentName, NEEDS, resume_experiment } from "../../../wasm/api/boundary.ts";
import type { App } from "../../app/state/app.ts";
import { saved } from "../../app/state/kept.ts";
import { a_count, a_list_of, one_among, with_fields } from "../../app/state/shapes.ts";
import type { Run } from "../../app/state/task.ts";
import { forget_models, from_checkpoint } from "../../app/state/work/checkpoints.ts";

/** What a finished run found, set against what was known before it. */
export type Rerun = "new" | "same" | "different";

export interface Experiment {
  name: ExperimentName;
  seed: number;
}

const an_experiment = with_fields<Experiment>({
  name: one_among<ExperimentName>([
    ...Object.values(NEEDS).flat(),
    "default_seeds",
    "default_trees",
  ]),
  seed: a_count,
});

/** For each search, by its name. */
export const OWN_RUNS = saved("experiments", a_list_of(an_experiment), []);

const job_of = (table: string, { name, seed }: Experiment) => `${name} ${seed} ${table}`;

/** Trains the experiments on the table in use, and adds each to it as it finishes. */
export async function run_experiments(
  app: App,
  experiments: Experiment[],
  run: Run,
): Promise<Rerun> {
  const { table: table_name } = app.state;
  const table = app.table;
  const data = await table.data();
  let rerun: Rerun = "same";
  for (const experiment of experiments) {
    const { name, seed } = experiment;
    const { scores } = app.table_named(table_name) ?? table;
    const trained = await from_checkpoint(app, job_of(table_name, experiment), (checkpoint) =>
      resume_experiment(checkpoint, name, scores, data, { ...run, seed }),
    );
    const [before, after] = [scores.experiments[name], trained.experiments[name]];
    const grew =
      !before || (Array.isArray(before) && Array.isArray(after) && after.length > before.length);
    if (grew) rerun = "new";
    else if (JSON.stringify(before) !== JSON.stringify(after)) rerun = "different";
    // Another experiment may have finished meanwhile, or a new search taken the name.
    const latest = app.table_named(table_name);
    if (latest?.scores.table !== table.scores.table) break;
    const all = { ...latest.scores.experiments, [name]: after };
    app.keep_table(table_name, { ...latest, scores: { ...latest.scores, experiments: all } });
  }
  return rerun;
}

/** Trains the experiments from the beginning, and notes them unless they are cancelled or fail. */
export async function run_anew(app: App, experiments: Experiment[], run: Run): Promise<Rerun> {
  const { table } = app.state;
  const [before, keep] = app.kept(OWN_RUNS, table);
  const jobs = experiments.map((each) => job_of(table, each));
  for (const job of jobs) forget_models(app, job);
  keep([...before.filter((each) => !jobs.includes(job_of(table, each))), ...experiments]);
  try {
    return await run_experiments(app, experiments, run);
  } catch (error) {
    keep(before);
    throw error;
  }
}
