import type { Signings, Sport, Tryout } from "../../bindings/core.ts";
import { first_core } from "../../bindings/first-core.ts";

export type { Signings, Sport, Tryout };

/** The story's made-up sport, in metres. */
export const SPORT: Sport = { runners: 20, skill: 3, wind: 4, hills: 0 };

export const hold_tryout = (sport: Sport, seed: number): Tryout =>
  first_core.hold_tryout(sport, seed);

export const hold_tryouts = (sport: Sport, tryouts: number, seed: number): Signings =>
  first_core.hold_tryouts(sport, tryouts, seed);

/** -1, 0 or 1 as a score has fallen, stayed about level or risen. */
export const score_trend = (change: number): number => first_core.score_trend(change);
