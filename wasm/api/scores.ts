// What an analysis can be given, and how it gets at the pairs or the blocks within.

import type {
  ScoreTable as Blocks,
  Metric,
  Pair,
  Pairs,
  Part,
  SearchLead,
  TreeSetting,
  Verdict,
} from "../bindings/core.ts";
import { first_core } from "../bindings/first-core.ts";
import { numbers, refuse } from "../text/checks.ts";
import { InputError } from "../text/errors.ts";
import type { Experiments, Totals } from "./lesson/experiment-results.ts";
import { unnamed_metric } from "./metric.ts";
import { is } from "./options.ts";
import { remembered } from "./remembered.ts";

/** Candidates × blocks. The first `validation_blocks` choose a winner, and the rest judge it. */
export interface ScoreTable extends Blocks {
  names?: string[];
}

/** What a search needs to remember of its data set. */
export interface Source {
  name: string;
  columns: string[];
  /** How many classes the label has, and 0 where it is a number. */
  classes: number;
  /** In days since 1970-01-01; null where runs of rows stand in for days. */
  first_day: number | null;
  /** Whether the rows are in time order. */
  ordered: boolean;
  /** The baseline's name. */
  baseline: string;
  /** The label's name, where the rows came from a file. */
  label?: string;
  /** The test rows of classes that no training row has, if there are any. */
  untrained_rows?: number;
}

export interface Trial extends Pair {
  /** Its place in the order of drawing, from 0. */
  number: number;
  setting: TreeSetting;
}

/** A search's results. */
export interface Scores {
  /** `count` is how many settings were asked for; a cancelled search has fewer trials. */
  source: Source & { seed: number; count: number };
  trials: Trial[];
  /** The index of the trial that is best on validation. */
  winner: number;
  /** From `search`: the verdict of the validation days on the winner's lead over the median learner. */
  finding?: Verdict["finding"];
  /** From `search`: how the winner stands among the settings that can learn, and against the baseline. */
  lead?: SearchLead;
  /** The trials' scores day by day. */
  table: ScoreTable;
  /** Training, validation and test. */
  parts: Part[];
  /** Further training on the same rows: see `run_experiment`. */
  experiments: Partial<Experiments>;
}

/** Each candidate's two scores, and which are better. */
export interface OwnPairs {
  validation: ArrayLike<number>;
  test: ArrayLike<number>;
  direction?: "higher" | "lower";
  metric?: Metric;
}

export type AnyScores = Scores | ScoreTable | { table: ScoreTable } | OwnPairs;

/** The lesson's 200 settings on Elec2. */
export let STORED: Scores;

export function set_stored(scores: Scores): void {
  STORED = scores;
}

const is_metric = (value?: Partial<Metric>) =>
  typeof value?.higher === "boolean" && typeof value.label === "string";

export function table_in(scores: unknown): ScoreTable | undefined {
  const { table = scores } = (scores ?? {}) as { table?: unknown };
  const { totals, weights, metric } = (table ?? {}) as Partial<ScoreTable>;
  return totals && weights && is_metric(metric) ? (table as ScoreTable) : undefined;
}

/** The option that every analysis has. */
export const ON = {
  /** A search's result, a ScoreTable or your own pairs; by default the lesson's 200. */
  scores: is.such_that<AnyScores>(
    "the result of search(), a ScoreTable or { validation, test }",
    (value) => Boolean(table_in(value)) || "validation" in Object(value),
  ),
};

/** For an analysis that needs more than each candidate's two scores. */
export function table_of(scores: AnyScores | undefined, analysis: string): ScoreTable {
  const table = table_in(scores ?? STORED);
  if (table) return table;
  throw new InputError(`${analysis} needs scores day by day, and these are only pairs.`);
}

export const is_search = (scores: unknown): scores is Scores =>
  "trials" in Object(scores) && "experiments" in Object(scores) && Boolean(table_in(scores));

/** For an analysis that needs the rows, the settings or the experiments. */
export const search_of = (scores: unknown = STORED): Scores =>
  is_search(scores) ? scores : refuse("scores", "the result of search()", scores);

export const candidates_in = ({ totals, weights }: Totals) => totals.length / weights.length;

/** Totals as a table of whole windows, all of which choose. */
export const windows_table = ({ totals, weights }: Totals, metric: Metric): ScoreTable => ({
  totals,
  weights,
  metric,
  validation_blocks: weights.length,
  unit: "window",
  days: [],
  baseline: [],
});

// Summing the days takes longer than curse() itself.
const by_role = remembered((table) => first_core.contest_of(table, null));
const by_split = remembered((table, split: number) => first_core.contest_of(table, split));

/** The pairs and the baseline: by the blocks' roles or, given a split, on random halves. */
export function summed(scores: AnyScores = STORED, split?: number) {
  if (split !== undefined) return by_split(table_of(scores, "same_months"), split);
  const table = table_in(scores);
  if (table) return by_role(table, null);
  const { validation, test, direction, metric } = scores as OwnPairs;
  const lists = equal_lists(["validation", "test"], validation, test);
  if (metric !== undefined && !is_metric(metric)) refuse("metric", "a search's metric", metric);
  const meaning = metric && direction === undefined ? metric : unnamed_metric(direction);
  return {
    pairs: { validation: lists[0], test: lists[1], metric: meaning },
    baseline: { validation: Number.NaN, test: Number.NaN },
  };
}

export const pairs_of = (scores?: AnyScores, same_months = false): Pairs =>
  summed(scores, same_months ? 0 : undefined).pairs;

export const baseline_of = (scores?: AnyScores): Pair => summed(scores).baseline;

export const pair_at = (pairs: Omit<Pairs, "metric">, index: number): Pair => ({
  validation: pairs.validation[index] ?? Number.NaN,
  test: pairs.test[index] ?? Number.NaN,
});

export function to_scores(search: Omit<Scores, "winner" | "experiments">): Scores {
  const [winner = 0] = first_core.best_on_validation(pairs_of(search.table), 1);
  return { ...search, winner, experiments: {} };
}

export function equal_lists(names: [string, string], a: unknown, b: unknown): [number[], number[]] {
  const lists: [number[], number[]] = [numbers(names[0], a), numbers(names[1], b)];
  if (lists[0].length !== lists[1].length) {
    throw new InputError(
      `The lengths must be equal, but ${names[0]} has ${lists[0].length} values and ${names[1]} has ${lists[1].length}.`,
    );
  }
  if (lists[0].length === 0) throw new InputError("The lists are empty; they need values.");
  return lists;
}

/** For a rerun of the lesson's search: how many trials have the stored right guesses on every day. */
export function equal_to_stored({ source, trials, table }: Scores) {
  const stored = STORED.table;
  const rerun =
    source.name === STORED.source.name &&
    source.seed === STORED.source.seed &&
    table.metric.name === stored.metric.name;
  if (!rerun || table.weights.length !== stored.weights.length) return undefined;
  const size = STORED.trials.length;
  const compared = trials.filter((trial) => trial.number < size);
  const equal = compared.filter(({ number }, index) =>
    stored.weights.every(
      (_, block) =>
        table.totals[block * trials.length + index] === stored.totals[block * size + number],
    ),
  );
  return { equal: equal.length, compared: compared.length };
}
