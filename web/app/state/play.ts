// The analyses that several views, or a view and the element, share.

import { type CurseOptions, curse, type Scores } from "../../../wasm/api/boundary.ts";
import type { App } from "./app.ts";
import type { State } from "./schema.ts";

const SEEDS_SHOWN = 4;

const played = (scores: Scores, k: number, same_months: boolean, seed: number) => ({
  ...curse(k, { same_months, seed, scores }),
  same_months,
  seed,
});

/** The result for the state on screen, worked out once for the view and the element's event. */
export const current_curse = (app: App) =>
  app.analysed(played, app.k, app.state.same_months, app.state.seed);

/** The state in which the plots match a call of curse(). */
export const curse_state = (k: number, { same_months = false, seed = 1 }: CurseOptions) => ({
  k,
  same_months,
  seed,
});

/** The last few seeds that the reader has tried, in that order, the present one among them. */
export const seeds_tried = ({ seed, seeds }: State): number[] =>
  (seeds.includes(seed) ? [...seeds] : [...seeds, seed]).slice(-SEEDS_SHOWN);
