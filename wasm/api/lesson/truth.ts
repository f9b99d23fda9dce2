// A simulated market in which each model's true skill is known.

import { type Cells, core, type TreeSetting, type Truth } from "../../bindings/core.ts";
import { refuse } from "../../text/checks.ts";
import { KS, ks_for } from "../curse.ts";
import type { Dataset } from "../dataset.ts";
import { MARKET, VALIDATION_ROWS } from "../linked-options.ts";
import { simulate_market } from "../market.ts";
import { metric_named } from "../metric.ts";
import { checked, type Given, is } from "../options.ts";
import { BLOCK_ROWS, MAX_COUNT } from "../ranges.ts";
import { RUN } from "../run-options.ts";
import { windows_table } from "../scores.ts";
import { draw_settings } from "../search.ts";
import { tree_candidate } from "../setting.ts";
import { score_table } from "../training/deal.ts";
import type { Totals } from "./experiment-results.ts";

const TRAINING_ROWS = 3000;
const FRESH_ROWS = 24_000;

/** Models scored on fresh rows from before and after a full drift. */
export interface World {
  settings: TreeSetting[];
  table: Totals;
}

/** The rows of `first`, and then those of `second` from the row `from` on. */
function followed_by(first: Dataset, second: Dataset, from: number): Cells {
  const rows = first.labels.length;
  const length = 2 * rows - from;
  const values = new Float64Array(first.columns.length * length);
  first.columns.forEach((_, column) => {
    values.set(first.values.subarray(column * rows, (column + 1) * rows), column * length);
    values.set(
      second.values.subarray(column * rows + from, (column + 1) * rows),
      column * length + rows,
    );
  });
  return { values, labels: Uint8Array.from([...first.labels, ...second.labels.subarray(from)]) };
}

const WORLD = {
  signal_strength: MARKET.signal,
  count: is.whole(1, MAX_COUNT).or(50),
  seed: MARKET.seed,
  ...RUN,
};

/** Trains once; drift and the size of the validation set are then only a choice of blocks. */
export async function train_world(options?: Given<typeof WORLD>): Promise<World> {
  const { signal_strength, count, seed, ...run } = checked(WORLD, options);
  const settings = draw_settings(count, seed);
  const size = TRAINING_ROWS + FRESH_ROWS;
  const market = (drift: number) =>
    simulate_market({ rows: size, change_at: 0, signal: signal_strength, drift, seed });
  const steady = market(0);
  const data = followed_by(steady, market(1), TRAINING_ROWS);
  const edges = Array.from(
    { length: (2 * FRESH_ROWS) / BLOCK_ROWS + 1 },
    (_, i) => TRAINING_ROWS + i * BLOCK_ROWS,
  );
  const folds = [core.window_fold(TRAINING_ROWS, edges)];
  const candidates = settings.map((setting) => tree_candidate(setting));
  return { settings, table: await score_table({ data, folds }, candidates, run) };
}

const TRUTH = {
  drift: MARKET.drift,
  validation_rows: VALIDATION_ROWS,
  ...KS,
};

/** Validation scores against true skill, with and without the drift. */
export function known_truth(world: World, options?: Given<typeof TRUTH>): Truth {
  if (!world?.table || !world.settings) refuse("The world", "the result of train_world()", world);
  const { drift, validation_rows, ks } = checked(TRUTH, options);
  const table = windows_table(world.table, metric_named("accuracy"));
  return core.known_truth(
    table,
    validation_rows / BLOCK_ROWS,
    drift,
    ks_for(ks, world.settings.length),
  );
}
