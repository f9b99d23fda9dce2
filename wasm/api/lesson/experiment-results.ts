// What further training on a search's rows adds to its result.

import type { Leader, ScoreTable } from "../../bindings/core.ts";

/** A table's numbers alone. */
export type Totals = Pick<ScoreTable, "totals" | "weights">;

export interface Experiments {
  /** Default trees on the test rows: trained on 60%, and on 80%. */
  default_trees: Totals;
  /** Default trees on 80% with early stopping, under 20 seeds. */
  default_seeds: Totals;
  /** Trained on 40% and scored on the next 20%. */
  earlier: Totals;
  /** Trained on 80% and scored on the test rows. */
  refit: Totals;
  /** Each tenth from 20% to 80%, scored after training on all rows before it. */
  windows: Totals;
  /** The search with early stopping on, once for each seed. */
  early_stopping: { seed: number; table: Totals }[];
  /** A TPE search of the same size, once for each seed. */
  tpe: { seed: number; leaders: Leader[] }[];
}
export type ExperimentName = keyof Experiments;
