// Trains the search that a name stands for.

import { type Dataset, resume_search, type SearchOptions } from "../../../../wasm/api/boundary.ts";
import type { App, KeptSearch } from "../app.ts";
import { load_dataset, stored_table } from "../datasets.ts";
import { read_recipe } from "../recipe.ts";
import type { Run, Task } from "../task.ts";
import { from_checkpoint } from "./checkpoints.ts";
import { rows_key } from "./types.ts";

/** Searches of the same rows by the same metric share their finished models. */
export function search_job(name: string): string {
  const { data, origin = "", metric = "default" } = read_recipe(name);
  return `search ${rows_key({ data, origin })} ${metric}`;
}

/** Cancelled, it gives the trials that are done. */
export async function train_search(
  app: App,
  name: string,
  rows: Dataset,
  options: SearchOptions,
): Promise<KeptSearch> {
  const { count, seed, skip, metric } = read_recipe(name);
  const scores = await from_checkpoint(app, search_job(name), (checkpoint) =>
    resume_search(checkpoint, rows, { ...options, count, seed, skip, metric }),
  );
  return { scores, data: async () => rows };
}

/** Brings back a finished search whole: from the stored ones, from its checkpoint or by training. */
export async function restore_search(app: App, name: string, task: Task<unknown>, run: Run) {
  const stored = await stored_table(name);
  if (stored) return app.keep_table(name, stored);
  const { data, origin } = read_recipe(name);
  const rows = await load_dataset(app, data, task, run.signal, origin);
  const table = await train_search(app, name, rows, run);
  // Part of a search is not the one that the name stands for.
  run.signal.throwIfAborted();
  app.keep_table(name, table);
}
