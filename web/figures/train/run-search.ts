import { type Metric, metric_on, search, type Trial } from "../../../wasm/api/boundary.ts";
import type { App, KeptSearch } from "../../app/state/app.ts";
import { data_grounds, load_dataset } from "../../app/state/datasets.ts";
import { kept } from "../../app/state/kept.ts";
import { look_at } from "../../app/state/looks.ts";
import { NO_PICK } from "../../app/state/params/train.ts";
import { on_table, type Recipe, recipe_text, STORED_TABLE } from "../../app/state/recipe.ts";
import type { State } from "../../app/state/schema.ts";

const RUN = kept<SearchRun | undefined>(undefined);

export interface SearchRun {
  /** The same object for as long as one search lasts, from its first dot. */
  id: object;
  metric: Metric;
  /** The name of the reader's own file, where the search is on one. */
  file?: string | undefined;
  /** It grows in order of finishing, until the search ends. */
  trials: Trial[];
  /** The number of the setting that the student picked, or NO_PICK for the best on validation. */
  pick: number;
  done?: { name: string; table: KeptSearch; seconds: number };
}

export const search_run = (app: App) => app.kept(RUN);

/** The state in which a finished search is the table that the other figures use. */
export function adopted(app: App, { id, done, pick }: SearchRun): Partial<State> {
  if (!done) return {};
  // The kept table may have gained experiments since.
  if (app.table_named(done.name)?.scores.table !== done.table.scores.table)
    app.keep_table(done.name, done.table);
  return {
    ...look_at(app, id),
    ...on_table(done.name, app.state.k),
    pick,
    card: "search",
    locked: "",
    locked_pick: NO_PICK,
  };
}

/** The index of the trial that the student committed to, or else of the best on validation. */
export function committed_pick({ scores, state }: App): number {
  const index = scores.trials.findIndex((trial) => trial.number === state.pick);
  return index < 0 || state.table === STORED_TABLE ? scores.winner : index;
}

export async function run_search(
  app: App,
  { data: name, origin, ...recipe }: Recipe,
  pick = NO_PICK,
) {
  const [, keep] = search_run(app);
  const grounds = () => [...data_grounds(app), app.state.count];
  const task = app.task("search");
  await task.start(async (options) => {
    const data = await load_dataset(app, name, task, options.signal, origin);
    const began = performance.now();
    const begun: SearchRun = {
      id: {},
      metric: metric_on(data, recipe),
      file: data.origin && data.name,
      trials: [],
      pick,
    };
    // The student may pick a dot before the last has landed.
    const current = () => (begun.trials.length > 0 && search_run(app)[0]) || begun;
    const on_trial = (trial: Trial) => {
      keep(current());
      begun.trials.push(trial);
    };
    const scores = await search(data, { ...options, ...recipe, on_trial });
    const seconds = (performance.now() - began) / 1000;
    const table = { scores, data: async () => data };
    const done = { name: recipe_text(name, scores, data.origin, recipe.metric), table, seconds };
    const run = { ...current(), trials: scores.trials, done };
    keep(run);
    // A locked search waits, or the other figures would give its test scores away.
    const waiting = { locked: done.name, locked_pick: run.pick, card: "search" } as const;
    app.set(app.state.lock ? waiting : adopted(app, run));
  }, grounds);
}
