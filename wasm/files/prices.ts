// A series of prices from a table.

import { core } from "../bindings/core.ts";
import { shown } from "../text/checks.ts";
import { InputError, Question } from "../text/errors.ts";
import { count, iso_day } from "../text/format.ts";
import {
  all_columns,
  all_rows,
  column_named,
  first_cells,
  listed,
  name_of,
  names_of,
  share_of,
  sift,
} from "./columns.ts";
import { clock_column, type DateOptions, date_column, holds_dates } from "./date-columns.ts";
import { is_date } from "./dates.ts";
import type { LeftOutRows } from "./grid.ts";
import { is_numeral } from "./numerals.ts";
import type { Table, TableOptions } from "./table.ts";
import { words_of } from "./text.ts";
import { type FileOrder, timeline_of } from "./timeline.ts";

export interface PriceOptions extends TableOptions, DateOptions {
  /** By default the only column of numbers, or else the adjusted close, the close or the price. */
  price?: string | undefined;
  /** Leaves out the rows whose price is zero or less, which have no return. */
  nonpositive?: "skip" | undefined;
  /** What the column holds, where its values do not show. */
  holds?: "prices" | "returns" | undefined;
  /** What to do with prices that are five times their neighbours, or a fifth of them. */
  strays?: "skip" | "keep" | undefined;
}

export interface Prices {
  name: string;
  /** Oldest first, and all above zero. */
  prices: Float64Array;
  /** Each price's day since 1970-01-01. */
  days?: Int32Array;
  /** The columns that were used, and the rows that were not. */
  understood: {
    price: string;
    date: string | null;
    was: FileOrder;
    left_out_rows: LeftOutRows[];
    /** Set where the column holds returns: `prices` is then what 1 grows to by them. */
    returns?: "fractions" | "percent" | "factors";
    /** The first day that multiplies or divides the price by five, with the column's values. */
    jump?: { where: string; from: number; to: number };
  };
}

// A name may have a ticker before or after it.
const USUAL_NAMES = [
  /(^| )(adj(usted)? ?clos(e|ing)( |$)|adjusted$)/,
  /^(\d )?clos(e|ing)( (?!time|date).*)?$/,
  /^price$/,
  /^(last|settle)( price)?$/,
  / close$/,
];

function price_column(table: Table, { price, date }: PriceOptions): number {
  if (price !== undefined) return column_named(table, "price", price);
  const taken = date ? column_named(table, "date", date) : -1;
  const clock = clock_column(table, taken, true);
  const numeric = all_columns(table).filter(
    (at) =>
      at !== taken &&
      at !== clock &&
      share_of(first_cells(table, at), is_numeral) > 0.5 &&
      !holds_dates(table, at),
  );
  const named = numeric.filter((at) => table.names[at]);
  const usual = USUAL_NAMES.map((name) =>
    numeric.filter((at) => name.test(words_of(name_of(table, at)).join(" "))),
  );
  const [only, another] = [...usual, named, numeric].find((found) => found.length > 0) ?? [];
  if (only === undefined) {
    throw new InputError(`No column holds prices. The file has ${listed(table.names)}.`);
  }
  if (another === undefined) return only;
  const cause = `Several columns hold numbers: ${listed(names_of(table, numeric))}.`;
  throw new Question(cause, [{ option: "price", choices: names_of(table, numeric) }]);
}

/** How the column's returns are written, or nothing where it holds prices. */
function returns_in(values: number[], name: string, { holds, nonpositive }: PriceOptions) {
  const kind = core.kind_of_series(values);
  const held = holds ?? kind.holds;
  if (held === "doubtful") {
    throw new Question(
      `${shown(name)} keeps crossing ${kind.unchanged}, so it may hold returns and not prices.`,
      [{ option: "holds", choices: ["returns", "prices"] }],
    );
  }
  if (nonpositive && (held === "returns" || kind.holds === "returns")) {
    throw new InputError(
      `${shown(name)} holds returns, and leaving out those of zero or less would drop every fall. Read it without that choice.`,
    );
  }
  return held === "returns" ? kind : undefined;
}

/** A site may put a live quote above or below its days, with a time or a word for a date. */
function undated_ends(table: Table, dates: number): number[] {
  const cells = table.texts(dates);
  const is_odd = (row: number, step: number) =>
    !is_date(cells[row] ?? "") && [1, 2].every((away) => is_date(cells[row + away * step] ?? ""));
  return [...(is_odd(0, 1) ? [0] : []), ...(is_odd(table.rows - 1, -1) ? [table.rows - 1] : [])];
}

/** The rows that have a value and a date, oldest first, with one row for each date. */
function dated_rows(table: Table, column: number, values: Float64Array, options: PriceOptions) {
  const dates = date_column(table, options, [column], true);
  if (dates === column) throw new InputError("The price and the date must be different columns.");
  const left_out_rows: LeftOutRows[] = [...table.skipped];
  let rows = all_rows(table);
  const keep = (test: (row: number, place: number) => boolean, reason: string) => {
    rows = sift(table, rows, test, reason, left_out_rows);
  };
  keep((row) => !Number.isNaN(values[row]), "no price");
  if (options.nonpositive) keep((row) => (values[row] as number) > 0, "a price of zero or less");
  if (options.order === "newest-first") rows.reverse();

  let was: FileOrder = options.order === "newest-first" ? "newest first" : "oldest first";
  let times: Float64Array | undefined;
  let day_of_row: Int32Array | undefined;
  if (dates !== undefined) {
    const undated = undated_ends(table, dates);
    keep((row) => !undated.includes(row), "no readable date");
    const clock = clock_column(table, dates, true);
    const timeline = timeline_of(table, dates, rows, options, left_out_rows, clock);
    ({ rows, times, was } = timeline);
    day_of_row = timeline.days && new Int32Array(table.rows);
    timeline.days?.forEach((day, place) => {
      (day_of_row as Int32Array)[rows[place] as number] = day;
    });
  }
  if (rows.length === 0) throw new InputError("No row has both a price and a date.");

  const dated = (row: number) => (day_of_row ? ` on ${iso_day(day_of_row[row] as number)}` : "");
  keep((row, place) => {
    const before = rows[place - 1];
    if (!times || before === undefined || times[before] !== times[row]) return true;
    if (values[before] === values[row]) return false;
    throw new InputError(
      `There are two prices${dated(row) || " at one time"}: ${values[before]} in ${table.where(before)} and ${values[row]} in ${table.where(row)}. Keep one series, with one row for each date.`,
    );
  }, "the same date and price as another row");
  const date = dates === undefined ? null : name_of(table, dates);
  return { rows, day_of_row, dated, understood: { date, was, left_out_rows } };
}

export function prices_in(table: Table, name: string, options: PriceOptions): Prices {
  const column = price_column(table, options);
  const price = name_of(table, column);
  const values = table.numbers(column);
  const returns = returns_in(Array.from(values).filter(Number.isFinite), price, options);
  const { rows, day_of_row, dated, understood } = dated_rows(table, column, values, options);
  const values_of = (some: Uint32Array) => Array.from(some, (row) => values[row] as number);
  const days_of = (some: Iterable<number>) =>
    day_of_row && { days: Int32Array.from(some, (row) => day_of_row[row] as number) };
  const quoted = (row: number) =>
    `The ${returns ? "return" : "price"}${dated(row)} is ${values[row]} (${table.where(row, column)}).`;

  const prices = returns ? core.compounded(values_of(rows), returns) : values_of(rows);
  const bad = prices.findIndex((each) => !(each > 0 && each < Infinity));
  if (bad >= 0) {
    const found = quoted(rows[bad] as number);
    if (returns)
      throw new InputError(`${found} No price survives that, so give the prices themselves.`);
    const cause = `${found} Returns need finite prices above zero.`;
    throw (prices[bad] as number) > 0
      ? new InputError(cause)
      : new Question(cause, [{ option: "nonpositive", choices: ["skip"] }]);
  }
  const jump_in = (series: number[], some: Uint32Array) => {
    const at = core.first_jump(series);
    if (at === null) return undefined;
    const [before, row] = [some[at - 1], some[at]] as [number, number];
    const where = `${dated(row)} in ${table.where(row)}`.trim();
    return { jump: { where, from: values[before] as number, to: values[row] as number } };
  };
  if (returns) {
    const unit = returns.unchanged ? "factors" : returns.in_percent ? "percent" : "fractions";
    return {
      name,
      prices: Float64Array.from([1, ...prices]),
      ...days_of([rows[0] as number, ...rows]),
      understood: { price, ...understood, returns: unit, ...jump_in(prices, rows) },
    };
  }

  const strays = new Set(options.strays === "keep" ? [] : core.stray_prices(prices));
  const [stray] = strays;
  if (stray !== undefined && !options.strays) {
    const others =
      strays.size > 1 ? `, and the file has ${count(strays.size - 1)} more like it` : "";
    throw new Question(
      `${quoted(rows[stray] as number)} That is far from the prices round it${others}.`,
      [{ option: "strays", choices: ["skip", "keep"] }],
    );
  }
  const is_usual = (_: number, place: number) => !strays.has(place);
  const kept = sift(
    table,
    rows,
    is_usual,
    "a price far from its neighbours",
    understood.left_out_rows,
  );
  const usual = values_of(kept);
  return {
    name,
    prices: Float64Array.from(usual),
    ...days_of(kept),
    understood: { price, ...understood, ...jump_in(usual, kept) },
  };
}
