// The second lesson's lab, whose prices follow from the student's name.

import { core } from "../../bindings/core.ts";
import { load_brent, type PriceSeries } from "../returns/prices.ts";
import { homework } from "../teaching/homework.ts";

export interface Lab {
  name: string;
  seed: number;
  /** About six years of Brent oil, oldest first. */
  prices: number[];
  /** Each price's day since 1970-01-01. */
  days: number[];
}

/** Labs and keys that are out depend on these. */
const DAYS = 1500;
export const LAB_CS = [0.0001, 0.01, 1];
export const LAB_MODELS = { few: 12, many: 40 };

export function lab_on(brent: PriceSeries, given_name: string, word: string): Lab {
  const { name, seed } = homework(given_name, word);
  const first = seed % (brent.prices.length - DAYS + 1);
  const stretch = (values: ArrayLike<number>) => Array.from(values).slice(first, first + DAYS);
  const [prices, days] = [stretch(brent.prices), stretch(brent.days ?? [])];
  // The key's study would leave out prices that look filled in, and the student's code would not.
  const traded = core.traded_days(prices);
  const kept = (values: number[]) => traded.map((row) => values[row] as number);
  return { name, seed, prices: kept(prices), days: kept(days) };
}

/** Another `word`, such as the term's name, gives everybody other prices. */
export const lab = async (name: string, word = ""): Promise<Lab> =>
  lab_on(await load_brent(), name, word);
