// Finished models, saved so that a reload need not train them again.

import type { Checkpoint } from "../../../../wasm/api/boundary.ts";
import type { App } from "../app.ts";
import { spare } from "../kept.ts";
import { a_list_of, a_number, a_text, with_fields } from "../shapes.ts";

const a_model = with_fields({ candidate: a_text, totals: a_list_of(a_number) });
const MODELS = spare("models", a_list_of(a_model), []);

export const forget_models = (app: App, job: string): void => app.kept(MODELS, job)[1]([]);

/** Runs `train` from the job's checkpoint. `job` must tell apart the rows, folds and metric. */
export async function from_checkpoint<Result>(
  app: App,
  job: string,
  train: (checkpoint: Checkpoint) => Promise<Result>,
): Promise<Result> {
  const [models, keep] = app.kept(MODELS, job);
  const checkpoint = new Map(models.map(({ candidate, totals }) => [candidate, totals]));
  // Saving after each model would take time in the square of their number.
  const save = () => keep([...checkpoint].map(([candidate, totals]) => ({ candidate, totals })));
  const ended = new AbortController();
  for (const leaving of ["pagehide", "visibilitychange"])
    addEventListener(leaving, save, { signal: ended.signal });
  try {
    return await train(checkpoint);
  } finally {
    ended.abort();
    save();
  }
}
