// A matrix of candidates and items with gaps, and what both ways of making one share.

import type { LeftOutRows } from "../grid.ts";
import { summary_rows } from "../summaries.ts";
import { one_line } from "../text.ts";
import { type Column, type Key, type Log, with_role } from "./columns.ts";
import { states_in } from "./states.ts";

export interface Matrix {
  names: string[];
  /** Each candidate's first data row or, where it has a column, its place among the candidates. */
  rows: number[];
  /** Its row or column as a spreadsheet numbers it. */
  place(candidate: number): string;
  /** The same with its name in the log, and its whole setting. */
  describe(candidate: number): { place: string; setting: string };
  /** Each list is empty, or has a value for each candidate. */
  scores: number[];
  tests: number[];
  states: string[];
  rounds: number[];
  settings: number[];
  /** Every candidate's score on one item after another. NaN is a gap. */
  cells: Float64Array;
  items: number;
  groups: number[];
  /** Rows that share their candidate and item with an earlier one, and are averaged with it. */
  averaged: number;
  /** Items that sum up the others. */
  summaries: string[];
  skipped: LeftOutRows[];
}

export const MAX_CANDIDATES = 100_000;
export const [TOTAL, EARLIER_STEP, LOGGING_STEP] = [
  "a total or an average",
  "an earlier step",
  "a logging step",
];
/** The states of rows that are no trials. */
export const NO_TRIALS = [TOTAL, EARLIER_STEP, LOGGING_STEP];

export const at = <Value>(values: ArrayLike<Value>, index: number) => values[index] as Value;

export function states_of(log: Log): string[] {
  const all = with_role(log, "state").map((it) => states_in(it.words, it.texts()));
  return all[0]?.map((_, row) => all.find((states) => states[row])?.[row] ?? "") ?? [];
}

/** The rows of each run but the last that has a score. */
export function earlier_steps(run: Key, steps: Float64Array, is_scored: (row: number) => boolean) {
  const last = run.firsts.map(() => -Infinity);
  run.codes.forEach((code, row) => {
    if (is_scored(row) && at(steps, row) > at(last, code)) last[code] = at(steps, row);
  });
  return (row: number) =>
    at(last, at(run.codes, row)) > -Infinity &&
    (!is_scored(row) || at(steps, row) < at(last, at(run.codes, row)));
}

/** An empty cell is None, unless scikit-learn's own list of each trial's settings lacks that one. */
export function setting_text({ columns }: Log, settings: Column[], row: number): string {
  const listing = columns.find((it) => it.name === "params" && it.kind === "aside")?.texts()[row];
  const applies = (it: Column) =>
    it.texts()[row] || (listing?.includes(`${it.bare}'`) ?? it.holds !== "nothing");
  return one_line(
    settings
      .filter(applies)
      .map((it) => `${it.bare}=${it.texts()[row] || "None"}`)
      .join(", "),
  );
}

export const name_in = (log: Log, columns: Column[], row: number) =>
  columns.length === 1
    ? one_line(at(at(columns, 0).texts(), row))
    : setting_text(log, columns, row);

export const row_place = (log: Log, row: number) => log.where(at(log.rows, row));

export const summaries_in = ({ names, rows, columns }: Log) =>
  summary_rows({
    names,
    rows: rows.length,
    cell: (row, place) => at(at(columns, place).texts(), row),
  });
