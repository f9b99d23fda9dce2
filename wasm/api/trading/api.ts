// What the second story's figures use. It is no part of the public API.

import {
  type BestTrader,
  core,
  type Sequel,
  type Trades,
  type UnknownMarket,
} from "../../bindings/core.ts";

export type {
  BestTrader,
  Calls,
  Coins,
  Copies,
  Sequel,
  Trades,
  UnknownMarket,
} from "../../bindings/core.ts";
export * from "./oil.ts";

/** The best of the first `n` traders, and what luck predicts for it. */
export const best_trader = (gains: number[], n: number): BestTrader => core.best_trader(gains, n);

export const average_best = (markets: BestTrader[]): BestTrader => core.average_best(markets);

export const sequel_of = (folds: Trades, holdout: Trades, traders: number[]): Sequel =>
  core.sequel_of(folds, holdout, traders);

const CURVE_STEPS = 44;

export const deal_markets = (seed: number): UnknownMarket[] => core.deal_markets(seed, CURVE_STEPS);
