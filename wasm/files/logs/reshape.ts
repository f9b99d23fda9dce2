// A table and its layout, as a matrix of candidates and items with gaps. Nothing here guesses.

import { range } from "d3-array";
import { InputError } from "../../text/errors.ts";
import type { LeftOutRows } from "../grid.ts";
import { check_count, MAX_CELLS } from "../limits.ts";
import { summary_rows } from "../summaries.ts";
import { one_line } from "../text.ts";
import {
  type Column,
  crossed,
  type Key,
  key_from,
  key_of,
  type Log,
  list_in,
  with_role,
} from "./columns.ts";
import type { Layout, Role } from "./layout.ts";
import { names_a_summary } from "./names.ts";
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

const MAX_CANDIDATES = 100_000;
const LONGEST_SETTING_AS_NAME = 60;
const [TOTAL, EARLIER_STEP, LOGGING_STEP] = [
  "a total or an average",
  "an earlier step",
  "a logging step",
];
/** The states of rows that are no trials. */
export const NO_TRIALS = [TOTAL, EARLIER_STEP, LOGGING_STEP];

const at = <Value>(values: ArrayLike<Value>, index: number) => values[index] as Value;

function states_of(log: Log): string[] {
  const all = with_role(log, "state").map((it) => states_in(it.words, it.texts()));
  return all[0]?.map((_, row) => all.find((states) => states[row])?.[row] ?? "") ?? [];
}

/** The rows of each run but the last that has a score. */
function earlier_steps(run: Key, steps: Float64Array, is_scored: (row: number) => boolean) {
  const last = run.firsts.map(() => -Infinity);
  run.codes.forEach((code, row) => {
    if (is_scored(row) && at(steps, row) > at(last, code)) last[code] = at(steps, row);
  });
  return (row: number) =>
    at(last, at(run.codes, row)) > -Infinity &&
    (!is_scored(row) || at(steps, row) < at(last, at(run.codes, row)));
}

/** An empty cell is None, unless scikit-learn's own list of each trial's settings lacks that one. */
function setting_text({ columns }: Log, settings: Column[], row: number): string {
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

const name_in = (log: Log, columns: Column[], row: number) =>
  columns.length === 1
    ? one_line(at(at(columns, 0).texts(), row))
    : setting_text(log, columns, row);

const row_place = (log: Log, row: number) => log.where(at(log.rows, row));

const summaries_in = ({ names, rows, columns }: Log) =>
  summary_rows({
    names,
    rows: rows.length,
    cell: (row, place) => at(at(columns, place).texts(), row),
  });

/** Each row is a candidate, and its folds are the items. */
function by_trial(log: Log): Matrix {
  check_count(log.rows.length, MAX_CANDIDATES, "trials");
  const rows = range(log.rows.length);
  const numbers = (role: Role) => [...(with_role(log, role).map((it) => it.numbers())[0] ?? [])];
  const folds = with_role(log, "fold").flatMap((column): ArrayLike<number>[] => {
    if (column.holds !== "lists") return [column.numbers()];
    const lists = column.texts().map((cell) => list_in(cell) ?? []);
    const longest = lists.reduce((most, list) => Math.max(most, list.length), 0);
    check_count(longest * log.rows.length, MAX_CELLS, "cells");
    return range(longest).map((fold) => lists.map((list) => list[fold] ?? Number.NaN));
  });
  const cells = new Float64Array(folds.length * log.rows.length);
  for (const [index, fold] of folds.entries()) cells.set(fold, index * log.rows.length);

  const scores = numbers("score");
  const named = with_role(log, "candidate");
  const logged = states_of(log);
  const summaries = summaries_in(log);
  const is_scored = (row: number) => !Number.isNaN(scores[row] ?? cells[row]);
  const has_steps = with_role(log, "step").length > 0;
  const is_earlier =
    has_steps &&
    named.length > 0 &&
    earlier_steps(key_of(named), Float64Array.from(numbers("step")), is_scored);
  const states = rows.map((row) => {
    if (summaries.has(row)) return TOTAL;
    const is_on_the_way = is_earlier
      ? is_earlier(row)
      : has_steps && logged.length === 0 && !is_scored(row);
    return is_on_the_way ? (is_scored(row) ? EARLIER_STEP : LOGGING_STEP) : (logged[row] ?? "");
  });

  const settings = log.columns.filter(
    (it) => it.role === "setting" || (named.includes(it) && it.kind !== "id" && it.words),
  );
  const setting = (row: number) => setting_text(log, settings, row);
  const own =
    named.length > 0 || settings.length <= 8
      ? rows.map((row) => (named.length > 0 ? name_in(log, named, row) : setting(row)))
      : [];
  const are_names =
    named.length > 0 ||
    (new Set(own).size === log.rows.length &&
      own.every((it) => it && it.length <= LONGEST_SETTING_AS_NAME));
  const id = named.find((it) => it.kind === "id");
  return {
    names: rows.map((row) => (are_names && own[row]) || row_place(log, row)),
    rows: log.rows,
    place: (row) => row_place(log, row),
    describe: (row) => ({
      place: row_place(log, row) + (id && own[row] ? `, ${id.bare} ${own[row].slice(0, 200)}` : ""),
      setting: setting(row),
    }),
    scores,
    tests: numbers("test"),
    states,
    rounds: numbers("round"),
    settings: folds.length === 0 && settings.length > 0 ? [...key_of(settings).codes] : [],
    cells,
    items: folds.length,
    groups: [],
    averaged: 0,
    summaries: [],
    skipped: log.skipped,
  };
}

const { compare } = new Intl.Collator("en", { numeric: true });

/** The candidates or the items: one for each score column, or for each value of a key. */
interface Axis {
  labels: string[];
  /** The first row of each. */
  firsts: number[];
  /** The place of a cell on this axis, or -1 where it sums up the others. */
  place(row: number, column: number): number;
  summaries: string[];
}

/** Without a key, the labels are those of the score columns. */
function axis_of(
  labels: string[],
  key: Key | undefined,
  is_sorted: boolean,
  sums_up: (index: number) => boolean,
): Axis {
  const kept = range(labels.length).filter((index) => !sums_up(index));
  if (is_sorted) kept.sort((a, b) => compare(at(labels, a), at(labels, b)));
  const places = new Int32Array(labels.length).fill(-1);
  for (const [place, index] of kept.entries()) places[index] = place;
  return {
    labels: kept.map((index) => at(labels, index)),
    firsts: key ? kept.map((index) => at(key.firsts, index)) : kept,
    place: key ? (row) => at(places, at(key.codes, row)) : (_, column) => at(places, column),
    summaries: labels.filter((_, index) => at(places, index) < 0),
  };
}

/** Each row's place among the rows of its candidate. */
function in_order({ codes, firsts }: Key): Key {
  const seen = firsts.map(() => 0);
  return key_from(codes.map((code) => (seen[code] as number)++));
}

function axes_of(log: Log, { shape, unit }: Layout) {
  const each_row = () => key_from(range(log.rows.length));
  const [named, own] = [with_role(log, "candidate"), with_role(log, "item")];
  // A question's number may start anew in each group.
  const items = own.length > 0 ? [...own, ...with_role(log, "group")] : own;
  // A question may be worded like a total, and its marks bear out any name.
  const totals =
    shape === "transposed" || (shape === "wide" && unit === "fold") ? summaries_in(log) : new Set();
  const of_rows = (columns: Column[], key: Key, sorts: (labels: string[]) => boolean) => {
    const labels = key.firsts.map((row) => name_in(log, columns, row) || row_place(log, row));
    const sums_up = (index: number) =>
      totals.has(key.firsts[index]) ||
      columns.some((it) => names_a_summary(at(it.texts(), at(key.firsts, index))));
    return axis_of(labels, key, sorts(labels), sums_up);
  };
  const of_columns = (sorts: (labels: string[]) => boolean) => {
    const firsts = new Set(key_from(log.names).firsts);
    const labels = with_role(log, "score").map(({ name, place }) =>
      firsts.has(place) ? name : `${name} (column ${place + 1})`,
    );
    return axis_of(labels, undefined, sorts(labels), () => false);
  };
  // Candidates go by name, so that the order of the file does not settle a tie.
  const always = () => true;
  // Numbers and dates that begin with the year can be sorted, and other dates stay in the file's order.
  const by_time = (labels: string[]) =>
    unit === "period" && labels.every((it) => /^(\d{4}\D|\d+$)/.test(it));
  const candidate =
    named.length > 0
      ? key_of(named)
      : shape === "transposed"
        ? each_row()
        : key_from(new Uint8Array(log.rows.length));
  const item = items.length > 0 ? key_of(items) : in_order(candidate);
  return {
    runs: () => crossed(candidate, item),
    candidates: shape === "wide" ? of_columns(always) : of_rows(named, candidate, always),
    items: shape === "transposed" ? of_columns(by_time) : of_rows(items, item, by_time),
  };
}

/** The mean of the values that are added to each cell, or NaN. */
function means(size: number) {
  const sums = new Float64Array(size);
  const counts = new Uint32Array(size);
  return {
    /** Whether the cell had a value already. */
    add(cell: number, value: number): boolean {
      if (Number.isNaN(value)) return false;
      sums[cell] = at(sums, cell) + value;
      return (counts[cell] as number)++ > 0;
    },
    all: () => sums.map((sum, cell) => sum / at(counts, cell)),
  };
}

function by_item(log: Log, layout: Layout): Matrix {
  const { shape, unit } = layout;
  const { candidates, items, runs } = axes_of(log, layout);
  const size = candidates.labels.length;
  const scores = with_role(log, "score");
  check_count(size, MAX_CANDIDATES, "candidates");
  if (size * items.labels.length > 10 * log.rows.length * scores.length) {
    throw new InputError(
      "The candidates share hardly any items. Score them all on the same items.",
    );
  }
  const [name] = with_role(log, "candidate");
  const blank = shape === "long" && name && name.kind !== "setting" ? name.texts().indexOf("") : -1;
  if (blank >= 0) {
    throw new InputError(
      `The candidate's name is empty in ${row_place(log, blank)}. Write it in every row.`,
    );
  }
  const [step] = with_role(log, "step");
  const first = at(scores, 0).numbers();
  const is_earlier =
    step && earlier_steps(runs(), step.numbers(), (row) => !Number.isNaN(first[row]));
  const all_rows = range(log.rows.length);
  const earlier = is_earlier ? all_rows.filter(is_earlier) : [];
  const rows = is_earlier ? all_rows.filter((row) => !is_earlier(row)) : all_rows;

  // A candidate is left out if none of its rows finished. Otherwise a failed fold or seed is a gap,
  // while a failed item keeps the score that it was given.
  const row_states = shape === "wide" ? [] : states_of(log);
  const states =
    row_states.length > 0 ? candidates.firsts.map((row) => at(row_states, row) || "failed") : [];
  for (const row of states.length > 0 ? rows : []) {
    const candidate = candidates.place(row, 0);
    if (candidate >= 0 && states[candidate]) states[candidate] = at(row_states, row);
  }
  const is_gap = (row: number) =>
    (unit === "fold" || unit === "seed") && row_states[row] && !states[candidates.place(row, 0)];
  const counted = rows.filter((row) => !is_gap(row));

  const cells = means(size * items.labels.length);
  let averaged = 0;
  for (const [column, { numbers }] of scores.entries()) {
    const values = column === 0 ? first : numbers();
    for (const row of counted) {
      const [candidate, item] = [candidates.place(row, column), items.place(row, column)];
      if (
        candidate >= 0 &&
        item >= 0 &&
        cells.add(item * size + candidate, at(values, row)) &&
        column === 0
      )
        averaged++;
    }
  }
  const tests = with_role(log, "test").flatMap(({ numbers }) => {
    const [own, values] = [means(size), numbers()];
    for (const row of counted)
      if (candidates.place(row, 0) >= 0) own.add(candidates.place(row, 0), at(values, row));
    return [...own.all()];
  });
  const groups =
    shape === "transposed"
      ? []
      : with_role(log, "group").flatMap((it) =>
          items.firsts.map((row) =>
            at(it.texts(), row) ? at(it.key().codes, row) : log.rows.length + row,
          ),
        );
  const settings = [...with_role(log, "candidate"), ...with_role(log, "setting")];
  const first_of = (candidate: number) => at(candidates.firsts, candidate);
  const place = (it: number) =>
    shape === "wide"
      ? `column ${at(scores, first_of(it)).place + 1}`
      : row_place(log, first_of(it));
  return {
    names: candidates.labels,
    rows: shape === "wide" ? candidates.firsts : candidates.firsts.map((row) => at(log.rows, row)),
    place,
    describe: (it) => ({
      place: place(it),
      setting: settings.length < 2 ? "" : setting_text(log, settings, first_of(it)),
    }),
    scores: [],
    tests,
    states,
    rounds: [],
    settings: [],
    cells: cells.all(),
    items: items.labels.length,
    groups,
    averaged,
    summaries: [...candidates.summaries, ...items.summaries],
    skipped: [
      ...log.skipped,
      ...earlier.slice(0, 1).map((row) => ({
        reason: EARLIER_STEP,
        count: earlier.length,
        first: row_place(log, row),
      })),
    ],
  };
}

export function reshape(log: Log, layout: Layout): Matrix {
  if (with_role(log, "group").length > 0 && (!layout.unit || layout.shape === "transposed")) {
    throw new InputError("A column of groups needs a table whose rows are items.");
  }
  return layout.unit ? by_item(log, layout) : by_trial(log);
}
