// What a student can do to a search: start it, pick a setting and commit to it.

import { useEffect } from "preact/hooks";
import { type Metric, metric_on, type Scores, type Trial } from "../../../wasm/api/boundary.ts";
import { type App, useApp } from "../../app/state/app.ts";
import { data_grounds, load_dataset, own_dataset } from "../../app/state/datasets.ts";
import { kept } from "../../app/state/kept.ts";
import { chosen_metric, metric_rule } from "../../app/state/metrics.ts";
import { finished_part, on_table, read_recipe, recipe_text } from "../../app/state/recipe.ts";
import type { Run } from "../../app/state/task.ts";
import { forget_models } from "../../app/state/work/checkpoints.ts";
import { search_named } from "../../app/state/work/link.ts";
import {
  awaits_file,
  current,
  looked_at,
  record,
  rows_chosen,
  work_on,
} from "../../app/state/work/records.ts";
import { restore_search, search_job, train_search } from "../../app/state/work/searches.ts";
import type { SearchWork } from "../../app/state/work/types.ts";

/** A search as this page saw it train. */
interface Watched {
  title: string;
  metric: Metric;
  /** It grows in order of finishing. */
  trials: Trial[];
  /** Set at the end, unless a reload came in between. */
  seconds?: number;
}

const WATCHED = kept<Watched | undefined>(undefined);

export const search_task = (app: App, { asked }: SearchWork) => app.task(`search ${asked}`);
/** Reads the data for a new search. Its result is that search, which then has a task of its own. */
export const starting_task = (app: App) => app.task<SearchWork>("start a search");

/** The latest search on the data and by the metric that the controls show. */
export function chosen_search(app: App): SearchWork | undefined {
  const { data } = app.state;
  const searches = work_on(app, rows_chosen(app, data)).filter((work) => work.kind === "search");
  return searches.findLast(
    ({ name }) => (read_recipe(name).metric ?? "default") === metric_rule(app, data),
  );
}

/** A search that is open and finished becomes the one that the playground shows. */
const record_search = (app: App, work: SearchWork) =>
  record(app, work, work.is_open && work.is_finished ? on_table(work.name, app.state.k) : {});

export const commit_search = (app: App, work: SearchWork) =>
  record_search(app, looked_at(app, { ...work, is_open: true }));

/** The index of the student's pick or, if they made none, `best`. */
export function picked_in(trials: Trial[], { pick }: SearchWork, best: number): number {
  const index = trials.findIndex((trial) => trial.number === pick);
  return index < 0 ? best : index;
}

async function finish_search(app: App, work: SearchWork, run: Run, is_new: boolean) {
  const { asked } = work;
  const rows = await load_dataset(app, work.data, search_task(app, work), run.signal, work.origin);
  const metric = metric_on(rows, { metric: read_recipe(asked).metric });
  const watched: Watched = { title: rows.name, metric, trials: [] };
  const [, keep] = app.kept(WATCHED, asked);
  const began = performance.now();
  const on_trial = (trial: Trial) => {
    // A new search is recorded with its first model, so one that fails at once replaces nothing.
    if (watched.trials.push(trial) > 1) return;
    keep(watched);
    if (!is_new) return;
    if (app.state.lock) record(app, work);
    else commit_search(app, work);
  };
  const table = await train_search(app, asked, rows, { ...run, on_trial });
  if (is_new) keep({ ...watched, seconds: (performance.now() - began) / 1000 });
  const name = finished_part(asked, table.scores.trials);
  app.keep_table(name, table);
  record_search(app, { ...current(app, work), name, is_finished: true });
}

function train(app: App, work: SearchWork, is_new = false): void {
  const task = search_task(app, work);
  task.start(
    (run) =>
      work.is_finished
        ? restore_search(app, work.name, task, run)
        : finish_search(app, work, run, is_new),
    () => data_grounds(app),
  );
}

/** Starts the search that the controls describe. */
export function start_search(app: App): void {
  const task = starting_task(app);
  const { data, count, search_seed: seed } = app.state;
  const begin = async ({ signal }: Run) => {
    const { origin } = await load_dataset(app, data, task, signal);
    signal.throwIfAborted();
    const metric = chosen_metric(app, data);
    const name = recipe_text({ data, count, seed, skip: [], metric, origin });
    const work = { ...search_named(name), is_finished: false };
    forget_models(app, search_job(name));
    train(app, work, true);
    return work;
  };
  task.start(begin, () => data_grounds(app));
}

/** A search's scores. If this page lacks them, as after a reload, it trains or restores them. */
export function useSearch(work: SearchWork) {
  const app = useApp();
  const task = search_task(app, work);
  const scores: Scores | undefined = work.is_finished
    ? app.table_named(work.name)?.scores
    : undefined;
  useEffect(() => {
    if (!scores && !task.running && !awaits_file(app, work)) train(app, work);
  }, [work.name, own_dataset(app)[0]]);
  const is_stopped = !scores && task.has_begun && !task.running;
  return {
    scores,
    watched: app.kept(WATCHED, work.asked)[0],
    task,
    resume: is_stopped ? () => train(app, work) : undefined,
  };
}
