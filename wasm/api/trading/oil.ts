// The second story's real market, and what is traded on it. docs/trading.md gives the methods.

import { type Calls, type Coins, type Copies, core, type Trades } from "../../bindings/core.ts";
import { once } from "../once.ts";
import { load_brent } from "../returns/prices.ts";

export interface Oil {
  prices: number[];
  /** Each price's date, in years with a fraction. */
  years: number[];
}

export const load_oil = once(async (): Promise<Oil> => {
  const { prices, days = [] } = await load_brent();
  return { prices: Array.from(prices), years: Array.from(days, (day) => 1970 + day / 365.25) };
});

/** Oil's own moves, each with its direction drawn by a coin. */
export const noise_like = (oil: Oil, seed: number): Oil => ({
  ...oil,
  prices: core.noise_market(oil.prices, seed),
});

export const daily_returns = (oil: Oil): number[] => core.returns_over(oil.prices, 1);

export const first_call_day = (oil: Oil, seed: number): number =>
  core.first_call_day(oil.prices, seed);

/** A call is 1 for up and -1 for down. */
export const judge_calls = (oil: Oil, first_day: number, calls: number[]): Calls =>
  core.judge_calls(oil.prices, first_day, calls);

export const toss_coins = (oil: Oil, first_day: number, count: number, seed: number): Coins =>
  core.toss_coins(oil.prices, first_day, count, seed);

export const TRADERS = 400;
// The study's default, so the first twelve traders have the inputs of its twelve small models.
const TRADERS_SEED = 0;
// About three points a year.
const [FOLD_STEPS, HOLDOUT_STEPS] = [70, 36];

export const trade_folds = (oil: Oil): Trades =>
  core.trade_folds(oil.prices, TRADERS, TRADERS_SEED, FOLD_STEPS);

export const trade_holdout = (oil: Oil): Trades =>
  core.trade_holdout(oil.prices, TRADERS, TRADERS_SEED, HOLDOUT_STEPS);

export const copy_shuffled = (oil: Oil): Copies => core.copy_shuffled(oil.prices, 0);

export const copy_walking = (oil: Oil): Copies => core.copy_walking(oil.prices);
