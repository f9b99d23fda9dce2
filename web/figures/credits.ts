import { PUBLIC_TABLES } from "../../wasm/api/boundary.ts";
import { read_recipe } from "../app/state/recipe.ts";
import type { State } from "../app/state/schema.ts";
import { read_tries } from "../app/state/tries.ts";

const CREDITS: Partial<Record<string, string>> = {
  ...Object.fromEntries(
    Object.entries(PUBLIC_TABLES).map(([table, { name, by }]) => [
      table,
      `${name} data by ${by}, from OpenML.`,
    ]),
  ),
  elec2: "Elec2 data by M. Harries and J. Gama, normalised by A. Bifet.",
  tables: "Data sets from OpenML; “Data” names their authors.",
  brent: "Oil prices by the U.S. Energy Information Administration.",
};

/** Which data a figure shows. Most show whichever the reader has chosen. */
const SOURCES = {
  elec2: () => "elec2",
  tables: () => "tables",
  brent: () => "brent",
  /** The search in use, `app.scores`. Such a figure waits until that has been trained. */
  search: (state: State) => read_recipe(state.table).data,
  training: (state: State) => state.data,
  class: (state: State) => state.class_data || state.data,
  card: ({ card, tried, searched, table }: State) =>
    (card === "tune" && tried ? read_tries(tried) : read_recipe(searched || table)).data,
  prices: (state: State) => state.prices,
};
export type FigureData = keyof typeof SOURCES;

/** Simulated data and a reader's own need no credit. */
export const credit_of = (data: FigureData | undefined, state: State): string | undefined =>
  data && CREDITS[SOURCES[data](state)];
