// Which column orders the rows. Values that could be something else, such as 3.1.10 or 1704758400,
// are dates only under a date's name. Where the rows may run backwards, the user is asked.

import { pairs } from "d3-array";
import { shown } from "../text/checks.ts";
import { Question } from "../text/errors.ts";
import {
  all_columns,
  column_named,
  first_cells,
  listed,
  name_of,
  names_of,
  share_of,
} from "./columns.ts";
import { DAY, is_date, lacks_year_or_day, may_be_date, time_of_day } from "./dates.ts";
import { is_missing, is_numeral } from "./numerals.ts";
import { type DateOrder, ROW_ORDERS } from "./orders.ts";
import type { Table } from "./table.ts";
import { words_of } from "./text.ts";

export interface DateOptions {
  /** The column that orders the rows; false keeps the file's order. By default, the file's dates. */
  date?: string | false | undefined;
  /** Settles a date such as 01/02/2024, where no other row does. */
  date_order?: DateOrder | undefined;
  /** How the file's rows stand, in place of any dates. */
  order?: (typeof ROW_ORDERS)[number] | undefined;
}

const DATE_NAME =
  /(^| )(\w*date|datum|fecha|date ?time|time ?stamp|\w*yyyymm\w*|日付|日期)( utc| gmt| ms| local)?$|^date /u;
const TIME_NAME =
  /(^| )(time|day|week|month|quarter|year|period|zeit|tag|monat|jahr|jour|mois|mes|unix|epoch|ts|dt|at)( utc| ms| ending)?$|^(t|ds|data|when|yr)$/;
const CLOCK_NAME = /^(time|hour|zeit|uhrzeit|heure|hora)( \w{2,4}t| utc| of day)?$/;
const CODE_NAME = /(^| )(version|ver|release|build|firmware|sku|code|id|ip|section|phone)$/;

// Spreadsheet days from 1927 to 2064, then Unix time from 1973 in seconds and in its fractions.
const SPREADSHEET = { low: 1e4, high: 6e4, unit: DAY, start: Date.UTC(1899, 11, 30) };
const UNIX = [1, 1e3, 1e6, 1e9].map((n) => ({
  low: 1e8 * n,
  high: 4e9 * n,
  unit: 1e3 / n,
  start: 0,
}));

const name_in = (table: Table, column: number) => words_of(table.names[column] ?? "").join(" ");
export const is_named_as_time = (table: Table, column: number): boolean =>
  [DATE_NAME, TIME_NAME].some((pattern) => pattern.test(name_in(table, column)));
const is_mostly = (cells: string[], test: (cell: string) => boolean) => share_of(cells, test) > 0.5;

/** The unit and the start of a column's numbers, if their size suits spreadsheet days or Unix time. */
export function counter_of(table: Table, column: number, cells = first_cells(table, column)) {
  const counters = /dat[eu]/i.test(name_of(table, column)) ? [SPREADSHEET, ...UNIX] : UNIX;
  const values = cells.map((cell) => Number(cell.replace(",", ".")));
  return counters.find(
    ({ low, high }) => values.filter((it) => it >= low && it < high).length > values.length / 2,
  );
}

/** Which way the cells run when read as numbers, or as text with numbers in it. */
function trend_of(table: Table, column: number) {
  const { compare } = new Intl.Collator("en", { numeric: true });
  const trend = { rises: false, falls: false, repeats: false };
  let last: string | undefined;
  table.each(column, (cell) => {
    if (is_missing(cell)) return false;
    const step =
      last === undefined ? Number.NaN : Number(cell) - Number(last) || compare(cell, last);
    last = cell;
    trend.rises ||= step > 0;
    trend.falls ||= step < 0;
    trend.repeats ||= step === 0;
    return trend.rises && trend.falls;
  });
  return { ...trend, steady: trend.rises !== trend.falls };
}

/** Days with no year, such as Jan-30, Jan-31, Feb-01, mostly keep the month of the row before. */
function lack_years(cells: string[]): boolean {
  const months = [...new Set(cells)].map((cell) => cell.replace(/\P{L}/gu, ""));
  const kept = pairs(months).filter(([a, b]) => a === b).length;
  return kept > months.length / 2 && new Set(months).size > 1;
}

export function holds_dates(table: Table, column: number): boolean {
  const name = name_in(table, column);
  const named = is_named_as_time(table, column);
  const cells = first_cells(table, column);
  if (CODE_NAME.test(name)) return false;
  if (is_mostly(cells, is_numeral)) {
    if (named && (is_mostly(cells, is_date) || counter_of(table, column, cells))) return true;
    // Digits such as 2024 or 20240131 may be amounts, so they must also be sorted to count as dates.
    const pattern = !named
      ? /^\d{8}$/
      : /year|yr|jahr|date/.test(name)
        ? /^\d{4}(\d\d)?$/
        : /^\d{6}$/;
    if (cells.length < 2 || !cells.every((cell) => pattern.test(cell) && may_be_date(cell)))
      return false;
    const { steady, repeats } = trend_of(table, column);
    return steady && !repeats;
  }
  if (!(DATE_NAME.test(name) ? cells.some(is_date) : is_mostly(cells, is_date))) return false;
  if (is_mostly(cells, lacks_year_or_day)) {
    return !lack_years(cells) && (named || new Set(cells).size === cells.length);
  }
  const is_dotted = (cell: string) => /^\d\d?\.\d\d?\.\d\d?$/.test(cell) && cell.length < 8;
  return named || !cells.some(is_dotted);
}

/** A date that only some rows have, such as that of a cancellation, cannot order them. */
function is_dense(table: Table, column: number): boolean {
  let gaps = 0;
  table.each(column, (cell) => {
    if (is_missing(cell)) gaps++;
  });
  return gaps <= Math.max(1, table.rows / 5);
}

export const dates_every_row = (table: Table, column: number): boolean =>
  holds_dates(table, column) && is_dense(table, column);

/** Whether a column that was not read as dates may yet show that the rows are not oldest first. */
function casts_doubt(table: Table, column: number, is_series: boolean): boolean {
  const name = name_in(table, column);
  const cells = first_cells(table, column);
  if (CODE_NAME.test(name)) return false;
  const timely = is_named_as_time(table, column);
  if (!is_mostly(cells, (cell) => /\d/.test(cell))) return is_series && timely && cells.length > 0;
  const numeric = is_mostly(cells, is_numeral);
  // Such as 31012024, which a spreadsheet may have cut to 1022024.
  const is_packed =
    (timely || column === 0) && cells.every((cell) => /^\d{3,4}(19|20)\d\d$/.test(cell));
  // A file of prices nearly always has a time column, so there any name may be one.
  const unread = is_series
    ? DATE_NAME.test(name) ||
      is_packed ||
      (!numeric && (timely || new Set(cells).size === cells.length))
    : DATE_NAME.test(name) && !numeric;
  const may_count = timely || (is_series && column === 0) || counter_of(table, column, cells);
  if (!unread && !may_count) return false;
  const { rises, falls } = trend_of(table, column);
  return falls && (unread || !rises) && is_dense(table, column);
}

/** The column that orders the rows, if any. `is_series` is for prices, where more doubts are raised. */
export function date_column(
  table: Table,
  { date, order }: DateOptions,
  taken: number[],
  is_series = false,
) {
  if (date === false || order) return undefined;
  if (date !== undefined) return column_named(table, "date", date);
  const free = all_columns(table).filter((at) => !taken.includes(at));
  const found = free.filter((at) => dates_every_row(table, at));
  const named = found.filter((at) => name_in(table, at) === "date");
  if (found.length === 1 || named.length === 1) return named[0] ?? found[0];
  if (found.length > 1) {
    const names = names_of(table, found);
    throw new Question(`Several columns hold dates: ${listed(names)}.`, [
      { option: "date", choices: [...names, false] },
    ]);
  }
  const doubtful = free.find((at) => casts_doubt(table, at, is_series));
  if (doubtful === undefined) return undefined;
  const cells = first_cells(table, doubtful, 2);
  throw new Question(
    `${shown(name_of(table, doubtful))} may be a time, but ${listed(cells)} and so on are not read as dates, so the order of the rows is not known.`,
    [{ option: "order", choices: [...ROW_ORDERS] }],
  );
}

/** The column that holds the time of day beside a column of days. A data set's "hour" is an input. */
export function clock_column(table: Table, date: number, is_series = false): number | undefined {
  if (first_cells(table, date).some((cell) => cell.includes(":"))) return undefined;
  const is_time = (cell: string) =>
    /^\d+$/.test(cell) ? is_series || cell.length === 6 : !Number.isNaN(time_of_day(cell));
  return all_columns(table).find((at) => {
    const cells = at !== date && CLOCK_NAME.test(name_in(table, at)) ? first_cells(table, at) : [];
    return cells.length > 0 && cells.every(is_time);
  });
}
