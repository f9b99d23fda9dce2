// A table's columns: what their headings say, what their cells hold, and which rows they tell apart.

import { range } from "d3-array";
import { shown } from "../../text/checks.ts";
import { column_named, share_of } from "../columns.ts";
import { is_date } from "../dates.ts";
import { is_missing, is_numeral, number_in, truth_in } from "../numerals.ts";

import type { Doubt, Role, Unit } from "./layout.ts";
import { type Heading, heading_of, type Kind, unit_named, unit_numbered } from "./names.ts";
import type { Source } from "./sources.ts";
import { holds_states } from "./states.ts";

/** Equal values of one or more columns have equal codes, in order of appearance. */
export interface Key {
  codes: Uint32Array;
  /** For each code, its first row. */
  firsts: number[];
}

export interface Column extends Heading {
  name: string;
  place: number;
  role?: Role;
  /** Its first few cells, and its first fifty that are not missing. */
  head: string[];
  sample: string[];
  holds: "numbers" | "truths" | "lists" | "text" | "nothing";
  texts(): string[];
  numbers(): Float64Array;
  key(): Key;
}

export interface Log extends Source {
  columns: Column[];
  /** The rows of the source that are audited, in whose order every column's cells are. */
  rows: number[];
  /** Where each has rows of its own: all the metrics. */
  metrics: string[];
  likely_scores: string[];
  doubts: Doubt[];
}

export const is =
  (...kinds: Kind[]) =>
  (column: Column) =>
    kinds.includes(column.kind);

export const with_role = ({ columns }: Log, ...roles: (Role | undefined)[]): Column[] =>
  columns.filter((it) => roles.includes(it.role));

/** A column keeps the first role that it is given. */
export function give(role: Role, columns: Column[]): void {
  for (const column of columns) column.role ??= role;
}

/** Gives a role by proposal only. */
export function doubt(log: Log, column: Column, role: Role, text: string): void {
  column.role ??= role;
  const asks =
    role === "setting"
      ? { item: [false as const, column.name] }
      : { [role === "ignored" ? "ignore" : role]: [column.name] };
  log.doubts.push({ text: `${shown(column.name)} ${text}.`, asks });
}

export function key_from(values: ArrayLike<string | number>): Key {
  const seen = new Map<string | number, number>();
  const firsts: number[] = [];
  const codes = new Uint32Array(values.length);
  for (let row = 0; row < values.length; row++) {
    const value = values[row] as string | number;
    codes[row] = seen.get(value) ?? firsts.push(row) - 1;
    if (firsts.at(-1) === row) seen.set(value, firsts.length - 1);
  }
  return { codes, firsts };
}

export function crossed(outer: Key, { codes, firsts }: Key): Key {
  if (outer.firsts.length === codes.length) return outer;
  const pairs = new Float64Array(outer.codes);
  return key_from(pairs.map((code, row) => code * firsts.length + (codes[row] as number)));
}

/** `columns` is not empty. */
export const key_of = (columns: Column[]): Key => columns.map((it) => it.key()).reduce(crossed);

/** How many different values the columns have together. */
export const count_of = (...columns: Column[]): number =>
  columns.length > 0 ? key_of(columns).firsts.length : 1;

export const repeats = (column: Column): boolean =>
  count_of(column) > 1 && count_of(column) <= 0.75 * column.key().codes.length;

/** The numbers of a list as Python, NumPy, R or a person writes it, or undefined. */
export function list_in(cell: string): number[] | undefined {
  const items = cell
    .replace(/np\.float\d+|^array|^c(?=\()|[[\]{}()]/g, "")
    .trim()
    .split(/[\s,;|]+/);
  const are_numbers = items.every((item) =>
    /^(nan|null|none|[-+]?[\d.]+(e[-+]?\d+)?)$/i.test(item),
  );
  return items.length > 1 && are_numbers ? items.map(Number) : undefined;
}

export const is_mark = (cell: string): boolean => is_numeral(cell) || truth_in(cell) !== undefined;

function kind_of_cells(cells: string[]): Column["holds"] {
  if (cells.length === 0) return "nothing";
  // A stray word among the scores is refused later by its row, and must not hide the column.
  if (share_of(cells, is_numeral) > 0.5) return "numbers";
  if (share_of(cells, is_mark) > 0.5) return "truths";
  return cells.every(list_in) ? "lists" : "text";
}

export const holds_scores = ({ holds }: Column): boolean =>
  holds === "numbers" || holds === "truths";

/** The sample as numbers, near enough to judge their sign and size. */
export const sampled = ({ sample }: Column): number[] =>
  sample
    .map((cell) => truth_in(cell) ?? number_in(cell.replace(",", "."), "point"))
    .filter(Number.isFinite);

/** What a column's heading or its cells call its items, if anything. */
export function unit_in({ kind, words, sample }: Column): Unit | undefined {
  if (kind === "aside" || kind === "setting" || sample.length === 0) return undefined;
  const cells = sample.slice(0, 5);
  if (cells.every(is_date)) return "period";
  const [own, another] = new Set(cells.map(unit_numbered));
  if (!another && (own === "fold" || own === "seed")) return own;
  return kind === "item" ? unit_named(words) : undefined;
}

function column_of(source: Source, rows: number[], place: number): Column {
  const { tool, names } = source;
  let texts: string[] | undefined;
  let key: Key | undefined;
  const cell = source.cells(place);
  const sample: string[] = [];
  rows.some((row) => !is_missing(cell(row)) && sample.push(cell(row)) === 50);
  const column: Column = {
    ...heading_of(names[place] as string, tool),
    name: names[place] || `column ${place + 1}`,
    place,
    head: rows.slice(0, 4).map(cell),
    sample,
    holds: kind_of_cells(sample),
    texts: () => (texts ??= rows.map(cell)),
    numbers: () => source.numbers(place, rows),
    key: () => (key ??= key_from(column.texts().map((text) => text.normalize()))),
  };
  // The cells must bear out the heading: a "loss" may be "hinge", and a "state" Texas.
  if (is("score", "fold")(column) && column.holds === "text") column.kind = "unknown";
  if (is("step", "round", "rank")(column) && column.holds !== "numbers") column.kind = "unknown";
  if (column.kind === "state" && !holds_states(column.texts())) column.kind = "unknown";
  // A tuner logs whatever it is given, so its other columns are settings.
  const is_other =
    column.kind === "unknown"
      ? !column.hint && !column.part
      : /seed|period/.test(`${unit_in(column)}`);
  if (tool && !tool.evaluates && is_other && column.holds !== "lists") column.kind = "setting";
  // A list is a trial's folds only if its heading says so, since it may as well be a history.
  if (column.holds === "lists" && column.kind !== "aside" && !/^(param|config)/.test(column.name)) {
    column.kind = /fold|cv|split|scores/.test(column.words) ? "fold" : "unknown";
    if (!column.metric) column.measure = "";
  }
  if (column.name === tool?.round) column.kind = "round";
  return column;
}

export function log_of(source: Source, rows = range(source.size)): Log {
  const columns = source.names.map((_, place) => column_of(source, rows, place));
  return { ...source, columns, rows, metrics: [], likely_scores: [], doubts: [] };
}

/** The columns that an option names. */
export const columns_named = (log: Log, option: string, names: unknown): Column[] =>
  [names || []].flat().map((name) => log.columns[column_named(log, option, name)] as Column);
