// Puts rows in the order of their dates.

import { shown } from "../text/checks.ts";
import { InputError, Question } from "../text/errors.ts";
import { first_cells, share_of, sift } from "./columns.ts";
import { counter_of, type DateOptions, holds_dates } from "./date-columns.ts";
import { DAY, date_reader, likely_orders, may_be_date, needs_order, time_of_day } from "./dates.ts";
import type { LeftOutRows } from "./grid.ts";
import { is_missing, is_numeral } from "./numerals.ts";
import type { DateOrder } from "./orders.ts";
import type { Table } from "./table.ts";

/** How the file's rows stood before they were put oldest first. */
export type FileOrder = "oldest first" | "newest first" | "unsorted";

export interface RowTimes {
  /** Oldest first. */
  rows: Uint32Array;
  /** By row of the table. */
  times: Float64Array;
  /** The day of each of `rows`. A column of plain numbers orders rows, but has no days. */
  days?: Int32Array;
  was: FileOrder;
}

interface Reading {
  clocks: Float64Array;
  times: Float64Array;
  /** The first row that is no date in this order. */
  failed?: number;
}

function read_dates(table: Table, column: number, used: Uint8Array, order: DateOrder): Reading {
  const read = date_reader(order);
  const clocks = new Float64Array(table.rows).fill(Number.NaN);
  const reading: Reading = { clocks, times: clocks.slice() };
  table.each(column, (cell, row) => {
    if (!used[row]) return false;
    const { clock, offset } = read(cell);
    clocks[row] = clock;
    reading.times[row] = clock - offset;
    if (Number.isNaN(clock) && !is_missing(cell)) reading.failed = row;
    return reading.failed !== undefined;
  });
  return reading;
}

function settled_dates(table: Table, column: number, rows: Uint32Array, chosen?: DateOrder) {
  const used = new Uint8Array(table.rows);
  for (const row of rows) used[row] = 1;
  const quoted = (row: number) =>
    `${shown(table.texts(column)[row])} in ${table.where(row, column)}`;
  let open = "";
  table.each(column, (cell, row) => {
    if (used[row] && needs_order(cell)) open = cell;
    return open !== "";
  });
  let furthest = 0;
  for (const orders of chosen ? [[chosen]] : open ? likely_orders(open) : [["ymd" as const]]) {
    const readings = orders.map((order) => ({ order, ...read_dates(table, column, used, order) }));
    furthest = Math.max(furthest, ...readings.map(({ failed = 0 }) => failed));
    const fitting = readings.filter(({ failed }) => failed === undefined);
    const [first] = fitting;
    if (!first) continue;
    const differs = (row: number) =>
      fitting.some(({ clocks }) => !Object.is(clocks[row], first.clocks[row]));
    const doubtful = rows.find(differs);
    if (doubtful === undefined) return first;
    const cause = `${quoted(doubtful)} does not show which is the day and which the month.`;
    throw new Question(cause, [
      { option: "date_order", choices: fitting.map(({ order }) => order) },
    ]);
  }
  throw new InputError(
    `${quoted(furthest)} is not a date${open ? " in the order of the other rows" : ""}. Write it like 2024-01-31, or give the order of the rows.`,
  );
}

function read_times(table: Table, column: number, rows: Uint32Array, order?: DateOrder) {
  const cells = first_cells(table, column);
  const counter = counter_of(table, column, cells);
  const is_spelt = holds_dates(table, column) && share_of(cells, may_be_date) > 0.5;
  if (is_spelt || share_of(cells, is_numeral) <= 0.5)
    return settled_dates(table, column, rows, order);
  const times = table.numbers(column);
  return { times, clocks: counter && times.map((time) => counter.start + time * counter.unit) };
}

/** Orders `rows` by a column, and within a day by `clock`. Those with no date are left out. */
export function timeline_of(
  table: Table,
  column: number,
  given: Uint32Array,
  { date_order }: DateOptions,
  left_out: LeftOutRows[],
  clock?: number,
): RowTimes {
  const { times, clocks } = read_times(table, column, given, date_order);
  // Digits such as 930 or 093000 need only sort within their day.
  const add_clock = (cell: string, row: number) => {
    times[row] = (times[row] as number) + (time_of_day(cell) || Number(cell) || 0);
  };
  if (clock !== undefined && clocks) table.each(clock, add_clock);
  const time = (row = 0) => times[row] as number;
  const rows = sift(table, given, (row) => Number.isFinite(time(row)), "no date", left_out);
  let rises = 0;
  let falls = 0;
  for (let place = 1; place < rows.length; place++) {
    const step = time(rows[place]) - time(rows[place - 1]);
    if (step > 0) rises++;
    if (step < 0) falls++;
  }
  const was = falls === 0 ? "oldest first" : rises === 0 ? "newest first" : "unsorted";
  // Rows that share a date run backwards too in a newest-first file.
  if (was === "newest first") rows.reverse();
  if (was === "unsorted") rows.sort((a, b) => time(a) - time(b) || a - b);
  if (!clocks) return { rows, times, was };

  // A change of time zone can set the calendar back, and days must never fall.
  let day = -Infinity;
  const days = new Int32Array(rows.length).map((_, place) => {
    day = Math.max(day, Math.floor((clocks[rows[place] as number] as number) / DAY));
    return day;
  });
  return { rows, times, days, was };
}
