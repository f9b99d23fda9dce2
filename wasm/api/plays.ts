import type { Pairs, Plays } from "../bindings/core.ts";
import { first_core } from "../bindings/first-core.ts";

export type { Plays };

/** As many as curse() averages. */
export const ALL_PLAYS = 1000;

/** The first draws of `curse(k, { seed })` one by one: each one's winner, and a blind pick. */
export const play_draws = (pairs: Pairs, k: number, seed: number, plays = ALL_PLAYS): Plays =>
  first_core.play_draws(pairs, k, seed, plays);
