import { core } from "../bindings/core.ts";
import { whole } from "../text/checks.ts";
import type { Dataset } from "./dataset.ts";
import { MARKET } from "./linked-options.ts";
import { checked, type Given, is } from "./options.ts";

const OPTIONS = {
  rows: is.whole(10, 2_000_000).or(12_000),
  ...MARKET,
  /** The first row after the drift; by default the first test row. */
  change_at: is.whole(0, 2_000_000),
};
export type MarketOptions = Given<typeof OPTIONS>;

/** A seeded, simulated power market with rows in time order. */
export function simulate_market(options?: MarketOptions): Dataset {
  const { seed, change_at, ...market } = checked(OPTIONS, options);
  const change = whole(
    "change_at",
    change_at ?? core.three_way_cut(market.rows).test_start,
    0,
    market.rows,
  );
  return {
    name: "the simulated market",
    columns: ["time", "demand", "price", "wind", "transfer", "rumour"],
    ...core.simulate_market({ ...market, change_at: change }, seed),
  };
}
