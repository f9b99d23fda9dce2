import { core } from "../../bindings/core.ts";
import { numbers, refuse } from "../../text/checks.ts";
import { InputError } from "../../text/errors.ts";
import { count } from "../../text/format.ts";
import type { Dataset } from "../dataset.ts";
import { RETURNS_SIGNAL, SMALL_MODELS } from "../linked-options.ts";
import { checked, type Given, is } from "../options.ts";
import { load_rows } from "../rows.ts";

/** One price a day, oldest first. */
export interface PriceSeries {
  name: string;
  prices: ArrayLike<number>;
  /** Each price's day since 1970-01-01. */
  days?: Int32Array;
  /** The real signal that simulated prices are known to hold. */
  signal?: number;
}

const LAGS = 60;
const MOST_PRICES = 500_000;

/** The daily spot price of Brent crude oil since 1987. */
export async function load_brent(): Promise<PriceSeries> {
  const [days = [], prices = []] = await load_rows("brent");
  return { name: "Brent oil", prices: prices.slice(), days: new Int32Array(days) };
}

const SIMULATION = {
  days: is.whole(1, MOST_PRICES).or(10_000),
  signal: RETURNS_SIGNAL,
  seed: is.seed.or(0),
};

/** Seeded prices whose returns hold as much real signal as you ask for. */
export function simulate_returns(options?: Given<typeof SIMULATION>): PriceSeries {
  const { days, signal, seed } = checked(SIMULATION, options);
  return { name: "simulated prices", prices: core.simulate_prices(days, signal, seed), signal };
}

/** How many prices it takes to make this many rows of the lesson's table. */
export const prices_for = (rows: number, horizon: number) => rows + LAGS + 2 * horizon - 1;

/**
 * The lesson's table: the last 60 returns as inputs, and "the next return is above 0" as the label.
 * Every return spans `horizon` days.
 */
export function lagged_returns(series: PriceSeries | ArrayLike<number>, horizon = 1): Dataset {
  const { name = "your prices", prices = series, days } = (series ?? {}) as Partial<PriceSeries>;
  const values = numbers("The prices", prices);
  const fewest = prices_for(1, SMALL_MODELS.horizon.check("horizon", horizon));
  if (values.length < fewest || values.length > MOST_PRICES) {
    throw new InputError(
      `There must be from ${fewest} to ${count(MOST_PRICES)} prices, but there are ${count(values.length)}.`,
    );
  }
  const bad = values.findIndex((price) => !(price > 0 && price < Infinity));
  if (bad >= 0) refuse(`The price in row ${bad + 1}`, "finite and above zero", values[bad]);
  if (days !== undefined && numbers("days", days).length !== values.length) {
    throw new InputError("There must be one of the days for each of the prices.");
  }
  if (days?.some((day, row) => day < (days[row - 1] ?? day))) {
    throw new InputError("The prices must be oldest first, but their days fall.");
  }
  const cells = core.lagged_returns(values, LAGS, horizon);
  return {
    name,
    columns: Array.from({ length: LAGS }, (_, column) => `lag ${column + 1}`),
    ...cells,
    ...(days && { days: days.slice(LAGS + horizon, LAGS + horizon + cells.labels.length) }),
  };
}
