// Finds the separator and the header from a file's first rows.

import Papa from "papaparse";
import { InputError, Question } from "../text/errors.ts";
import { is_missing, is_numeral, truth_in } from "./numerals.ts";

export interface Framing {
  delimiter: string;
  /** The columns' names. The last ones may be empty. */
  names: string[];
  /** How many records, empty ones included, come before the header. */
  header: number;
  /** How many come before the data: titles, the header and any units below it. */
  body: number;
}

// Where two separators fit equally well the earlier one wins, since commas also turn up inside
// cells. The forms with a space are needed only where a quote follows the space.
const DELIMITERS = ["\t", ";", "|", ",", "; ", ", ", " "];
// No text contains this separator, so splitting by it leaves each line whole.
const ONE_COLUMN = "\0";
const SAMPLE_RECORDS = 200;
const SAMPLE_LENGTH = 2 ** 20;

/** Where spaces separate the cells, a run of them counts as one. */
export const tidied = (text: string, delimiter: string): string =>
  delimiter === " " ? text.replace(/ +/g, " ").replace(/^ | $/gm, "") : text;

/** A record's width without its empty cells at the end. */
const extent = (cells: string[]): number => cells.findLastIndex((cell) => cell !== "") + 1;

/** Trims a cell. The parser leaves quotes that follow a space, so those are removed here. */
export function bare_cell(cell: string): string {
  const text = cell.trim();
  return text !== cell && /^".*"$/s.test(text) ? text.slice(1, -1).trim() : text;
}

export const is_value = (cell: string) => is_numeral(cell) || /^\d+([-/.])\w+\1\d/.test(cell);

function commonest(values: number[]): { value: number; times: number } {
  const tally = values.map((value) => ({ value, times: values.filter((v) => v === value).length }));
  return tally.sort((a, b) => b.times - a.times || b.value - a.value)[0] ?? { value: 0, times: 0 };
}

function sample(text: string, delimiter: string) {
  const { data, errors } = Papa.parse<string[]>(tidied(text, delimiter), {
    delimiter,
    newline: "\n",
    preview: SAMPLE_RECORDS,
  });
  const records = data
    .map((cells, index) => ({ index, cells: cells.map(bare_cell) }))
    .filter(({ cells }) => extent(cells) > 0);
  const first_split = records.findIndex(({ cells }) => cells.length > 1);
  const widths = commonest(records.slice(first_split).map(({ cells }) => cells.length));
  const splits = widths.value > 1 && widths.times >= Math.min(2, records.length);
  // Separators are compared by share and not by count, since a wrong one can yield more records.
  const share = Math.max(widths.times - errors.length, 0.5) / records.length;
  // Spaces turn up inside cells more than anything else does.
  return { delimiter, records, agreement: splits ? share * (delimiter === " " ? 0.5 : 1) : 0 };
}

type Records = ReturnType<typeof sample>["records"];

/** The header's place among the records: the first that is as wide as the data and no title. */
function header_among(records: Records): number {
  const cells_at = (place: number) => records[place]?.cells ?? [];
  const all_words = (place: number) => place < records.length && !cells_at(place).some(is_value);
  const width = commonest(records.map(({ cells }) => extent(cells))).value;
  const is_wide = (place: number) =>
    extent(cells_at(place)) >= width && 2 * cells_at(place).filter(Boolean).length >= width;
  const first = records.findIndex((_, place) => is_wide(place));
  const first_data = records.findIndex((_, place) => place > first && !all_words(place));
  if (first < 0 || first_data < 0) return Math.max(first, 0);

  // A header with too few names still counts, so that the error can say which row is too long.
  const above = extent(cells_at(first - 1));
  if (!all_words(first) && all_words(first - 1) && above > 1 && 2 * above >= width)
    return first - 1;

  // The first wide row may be a title if the table is narrow, or if an empty row follows it.
  const names = records.findLastIndex((_, place) => place < first_data && is_wide(place));
  const apart = (records[names]?.index ?? 0) - (records[names - 1]?.index ?? 0) > 1;
  // Or it may name groups of columns, which leaves gaps after the first.
  const has_gap = cells_at(first).slice(1, width).includes("") && !cells_at(names).includes("");
  const titled = width <= 2 || apart || has_gap || cells_at(first)[0]?.startsWith("#");
  const is_name = (cell: string, at: number) =>
    !is_value(cell) && !(cell && records.slice(names + 1).some(({ cells }) => cells[at] === cell));
  // A row with fewer filled cells than the row above it holds units, not names.
  const filled = (place: number) => cells_at(place).filter(Boolean).length;
  const is_header = cells_at(names).every(is_name) && (apart || filled(names) >= filled(first));
  return titled && is_header ? names : first;
}

/** Whether the supposed names are like the rows below them. 0, 1, 2 and years can be names. */
function looks_like_data(names: string[], below: string[][]): boolean {
  const [next = []] = below;
  const values = names.filter(is_value).map(Number);
  if (values.length === 0) {
    const others = below.filter((cells) => cells.some((cell, at) => cell !== names[at]));
    return (
      names.length > 2 && names.every((name, at) => others.some((cells) => cells[at] === name))
    );
  }
  const counts_up = values.every((value, index) => value === (values[0] ?? 0) + index);
  const alike = names.every(
    (name, at) =>
      is_missing(name) || is_missing(next[at] ?? "") || is_value(name) === is_value(next[at] ?? ""),
  );
  return alike && !(counts_up && values.length > 1);
}

const all_differ = (names: string[]) => new Set(names).size === names.length;

/**
 * The names of a header whose upper row groups the columns, such as "birch accuracy", and how many
 * rows it takes. A gap in the upper row continues the group to its left, as a merged cell does.
 */
function two_row_header(records: Records) {
  const [upper = [], lower = [], third = [], fourth = []] = records.map(({ cells }) => cells);
  let group = "";
  const names = lower.map((name, at) => {
    group = upper[at] || (name && group);
    return group === name ? name : `${group} ${name}`.trim();
  });
  // pandas writes the name of the first column alone in a third row.
  const names_index = extent(third) === 1 && extent(fourth) > 1 && !is_value(third[0] ?? "");
  if (names_index) names[0] = third[0] as string;
  const is_score = (cell = "") => is_value(cell) || (truth_in(cell) ?? Number.NaN) >= 0;
  const is_header =
    extent(upper) > 1 &&
    !lower.some(is_score) &&
    (names_index ? fourth : third).some(
      (cell, at) => is_score(cell) && !is_missing(lower[at] ?? ""),
    ) &&
    all_differ(names.slice(0, extent(names)));
  return is_header ? { names, rows: names_index ? 3 : 2 } : undefined;
}

/** Whether the first record holds units: words without digits, in brackets or above numbers. */
function holds_units([first, ...below]: Records): boolean {
  const above_values = (at: number) =>
    below.length > 1 &&
    below.every(({ cells: { [at]: cell = "" } }) => is_value(cell) || is_missing(cell));
  const is_unit = (cell: string, at: number) =>
    is_missing(cell) ||
    (!/\d/.test(cell) && !is_value(cell) && (/^[[(].*[\])]$/.test(cell) || above_values(at)));
  return (
    !!first &&
    first.cells.every(is_unit) &&
    first.cells.some((cell) => cell === "-" || !is_missing(cell))
  );
}

/** How many rows below the header to skip: a row of units, or pandas' tickers and index name. */
function count_subheadings(below: Records): number {
  const [level = [], index_name = [], first_data = []] = below.map(({ cells }) => cells);
  const is_two_levels =
    extent(index_name) === 1 &&
    !level.concat(index_name).some(is_value) &&
    extent(first_data) > 1 &&
    is_value(first_data[0] ?? "");
  return is_two_levels ? 2 : Number(holds_units(below));
}

/** Whether the file is one column of numbers, whose commas are then decimal marks. */
function lists_numbers(lines: Records): boolean {
  const texts = lines.map(({ cells: [text = ""] }) => text);
  const name = texts.findLastIndex((text) => !is_numeral(text) && !is_missing(text));
  return name >= 0 && name < texts.length - 1 && !/[\t;|,]/.test(texts[name] ?? "");
}

/** Whether each row starts with a name that the header has no cell for, as R writes them. */
function has_row_names(text: string, delimiter: string, [header, ...below]: Records): boolean {
  const names = new Set(below.map(({ cells }) => cells[0]));
  return (
    (/\s/.test(delimiter[0] ?? "") || text.startsWith('"')) &&
    names.size === below.length &&
    below.length > 0 &&
    below.every(({ cells }) => cells.length === (header?.cells.length ?? 0) + 1) &&
    below.some(({ cells }) => cells.at(-1) !== "")
  );
}

/** Without a header, the data start at the first record that is as long as most. */
function without_header(delimiter: string, records: Records): Framing {
  const width = commonest(records.map(({ cells }) => cells.length)).value;
  const first = records.find(
    ({ cells }) => cells.length === width && extent(cells) >= Math.min(2, width),
  );
  const body = first?.index ?? 0;
  const names = Array.from({ length: width }, (_, at) => `column ${at + 1}`);
  return { delimiter, names, header: body, body };
}

function with_header(delimiter: string, records: Records): Framing {
  const place = header_among(records);
  const framing = (names: string[], first: number, rows: number) => ({
    delimiter,
    names,
    header: records[first]?.index ?? 0,
    body: (records[first + rows - 1]?.index ?? 0) + 1,
  });
  const [names = [], ...below] = records.slice(place).map(({ cells }) => cells);
  // One row that tells the columns apart is the header, whatever stands above or below it.
  if (!all_differ(names.slice(0, Math.max(extent(names), extent(below[0] ?? []))))) {
    for (const first of place > 0 ? [place - 1, place] : [place]) {
      const joined = two_row_header(records.slice(first));
      if (joined) return framing(joined.names, first, joined.rows);
    }
  }
  if (looks_like_data(names, below)) {
    throw new Question(
      `Row ${(records[place]?.index ?? 0) + 1} holds data, not names for the columns.`,
      [{ option: "header", choices: [false] }],
      "all",
      { header: false },
    );
  }
  return framing(names, place, 1 + count_subheadings(records.slice(place + 1)));
}

export function find_framing(whole: string, has_header: boolean): Framing {
  const cut = whole.length > SAMPLE_LENGTH ? whole.lastIndexOf("\n", SAMPLE_LENGTH) : -1;
  const text = whole.slice(0, cut > 0 ? cut : SAMPLE_LENGTH);
  const samples = DELIMITERS.map((delimiter) => sample(text, delimiter));
  const best = samples.reduce((a, b) => (b.agreement > a.agreement ? b : a));
  const lines = sample(text, ONE_COLUMN);
  const { delimiter, records } =
    best.agreement === 0 || lists_numbers(lines.records) ? lines : best;
  const [first] = records;
  if (!first) throw new InputError("The file is empty.");
  if (!has_header) return without_header(delimiter, records);
  if (!has_row_names(text, delimiter, records)) return with_header(delimiter, records);
  return { delimiter, names: ["", ...first.cells], header: first.index, body: first.index + 1 };
}
