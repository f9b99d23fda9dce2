// A trained search is too big for a link, so the link holds how to train it again.

import {
  is_public_table,
  MAX_COUNT,
  METRICS,
  type MetricName,
  PUBLIC_TABLE_NAMES,
  type Trial,
} from "../../../wasm/api/boundary.ts";
import { one_of, refuse, seed_of, whole } from "../../../wasm/text/checks.ts";
import { read_origin } from "./origin.ts";
import type { Param } from "./param.ts";

export const DATA_NAMES = ["elec2", "market", "file", ...PUBLIC_TABLE_NAMES] as const;
export type DataName = (typeof DATA_NAMES)[number];

export interface Recipe {
  data: DataName;
  count: number;
  seed: number;
  /** The settings that a cancelled search had not finished. */
  skip: number[];
  /** For a file: its name, digest and choices, as `origin_text` writes them. */
  origin?: string | undefined;
  /** Where it is not the data set's default. */
  metric?: MetricName | undefined;
}

export const STORED_TABLE = "stored";
const STORED_RECIPE: Recipe = { data: "elec2", count: 200, seed: 0, skip: [] };

/** The lesson's own settings on a data set. For a public table, their scores may be stored. */
export const lesson_table = (data: DataName): string =>
  [data, STORED_RECIPE.count, STORED_RECIPE.seed].join("-");

/** Reads `data-count-seed`, which `-skip.skip`, `-metric` and then `~origin` may follow. */
export function read_recipe(text: string): Recipe {
  if (text === STORED_TABLE) return STORED_RECIPE;
  const [, name, count, seed, skipped, scored_by, origin] =
    /^(\w+)-(\d+)-(\d+)(?:-(\d+(?:\.\d+)*))?(?:-([a-z]\w*))?(?:~(.+))?$/.exec(text) ?? [];
  const data = DATA_NAMES.find((known) => known === name);
  if (!data) refuse("table", "stored, or data-count-seed such as market-50-0", text);
  const size = whole("The table's count", Number(count), 1, MAX_COUNT);
  const skip = [...new Set(skipped?.split(".").map(Number))];
  for (const number of skip) whole("A setting that the table skips", number, 0, size - 2);
  if (origin) read_origin(origin);
  const metric = scored_by ? one_of("The table's metric", scored_by, METRICS) : undefined;
  const recipe = {
    data,
    metric,
    count: size,
    seed: seed_of(Number(seed), "The table's seed"),
    skip,
  };
  return origin ? { ...recipe, origin } : recipe;
}

/** Whether it names the lesson's settings on a public table. */
export function is_public_search(text: string): boolean {
  const { data } = read_recipe(text);
  return is_public_table(data) && text === lesson_table(data);
}

export function recipe_text({ data, count, seed, skip, metric, origin }: Recipe): string {
  const parts = [data, count, seed, ...(skip.length > 0 ? [skip.join(".")] : [])];
  return parts.join("-") + (metric ? `-${metric}` : "") + (origin ? `~${origin}` : "");
}

/** The name of the part of a search that these trials make up. */
export function finished_part(name: string, trials: Trial[]): string {
  const done = new Set(trials.map((trial) => trial.number));
  const count = (trials.at(-1)?.number ?? 0) + 1;
  const skip = [...Array(count).keys()].filter((number) => !done.has(number));
  return recipe_text({ ...read_recipe(name), count, skip });
}

export function table_size(text: string): number {
  const { count, skip } = read_recipe(text);
  return count - skip.length;
}

export const table_param: Param<string> = {
  initial: STORED_TABLE,
  read(_, text) {
    read_recipe(text);
    return text;
  },
};

/** The state that shows another table, with K brought within its size. */
export const on_table = (table: string, k: number) => ({
  table,
  k: Math.min(k, table_size(table)),
});
