// Limits and names that a page needs before it has loaded the functions that they belong to.

import type { ExperimentName } from "./lesson/experiment-results.ts";

export const MAX_COUNT = 10_000;

/** The training that each strategy needs beyond the search itself. */
export const NEEDS = {
  one_window: [],
  refit: ["refit"],
  two_windows: ["earlier"],
  forward_windows: ["windows"],
  nested: ["windows", "refit"],
  early_stopping: ["early_stopping"],
  tpe: ["tpe"],
  reverse: [],
} as const satisfies Record<string, readonly ExperimentName[]>;
export type Strategy = keyof typeof NEEDS;
export const STRATEGIES = Object.keys(NEEDS) as [Strategy, ...Strategy[]];

export const WINDOWS = 6;

/** The known world's fresh rows are scored in blocks of this many. */
export const BLOCK_ROWS = 200;
