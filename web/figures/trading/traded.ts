// The results that several chapters share, each worked out once.

import {
  memo,
  noise_like,
  type Oil,
  type Trades,
  trade_folds,
  trade_holdout,
} from "../../../wasm/api/boundary.ts";
import type { Dated } from "../../plots/trading/GainsFrame.tsx";

export const years_of = (oil: Oil, days: number[]) => days.map((day) => oil.years[day] as number);

const dated = (oil: Oil, trade: (oil: Oil) => Trades): Dated => {
  const trades = trade(oil);
  return { ...trades, years: years_of(oil, trades.days) };
};
const searched = (oil: Oil) => dated(oil, trade_folds);
const held_out = (oil: Oil) => dated(oil, trade_holdout);

export const on_folds = (oil: Oil): Dated => memo(searched, oil);
export const on_holdout = (oil: Oil): Dated => memo(held_out, oil);

const noise_markets = (): Oil[] => [];

/** The noise market of this seed. It stays the same object, so that results on it are kept too. */
export function noise_of(oil: Oil, seed: number): Oil {
  const markets = memo(noise_markets, oil);
  markets[seed] ??= noise_like(oil, seed);
  return markets[seed];
}
