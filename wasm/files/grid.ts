// A text's header and data rows, apart from its titles, empty rows and closing notes.

import { InputError } from "../text/errors.ts";
import { plural } from "../text/format.ts";
import { bare_cell, find_framing, is_value } from "./framing.ts";
import { check_count, MAX_CELLS, MAX_ROWS } from "./limits.ts";
import { each_piece, type Piece } from "./records.ts";
import { summary_rows } from "./summaries.ts";
import { one_line } from "./text.ts";

/** Rows that were not used, for one reason. */
export interface LeftOutRows {
  reason: string;
  count: number;
  /** The first of them, such as "row 12". */
  first: string;
}

export interface Grid {
  delimiter: string;
  names: string[];
  rows: number;
  /** Each data row's number in a spreadsheet, which counts titles and empty rows too. */
  places: number[];
  /** The rows below the header that hold no data. Empty rows are not counted. */
  skipped: LeftOutRows[];
  cell(row: number, column: number): string;
  /** NaN for each cell that is not like -12.5 or 1e-3. */
  plain_numbers(column: number): Float64Array;
}

// How far from the end a total or a mean is looked for.
const LAST_ROWS = 20;

type Cells = Pick<Piece, "text" | "ends">;

function cell_of({ text, ends }: Cells, index: number): string {
  return bare_cell(text.slice((ends[index - 1] ?? -1) + 1, ends[index]));
}

/** A record's width without its empty cells at the end. */
function extent_of(piece: Piece, first: number, width: number): number {
  const is_empty = (index: number) => Number.isNaN(piece.numbers[index]) && !cell_of(piece, index);
  let extent = width;
  while (extent > 0 && is_empty(first + extent - 1)) extent--;
  return extent;
}

/** Regroups a piece's numbers by column. This is quickest while the piece is still in the cache. */
function by_column({ numbers }: Piece, firsts: number[], widths: number[], columns: number) {
  const rows = firsts.length;
  const turned = new Float64Array(rows * columns);
  for (let row = 0; row < rows; row++) {
    const [first, width] = [firsts[row] as number, widths[row] as number];
    for (let column = 0; column < columns; column++) {
      turned[column * rows + row] =
        column < width ? (numbers[first + column] as number) : Number.NaN;
    }
  }
  return { rows, turned };
}

function skip(grid: Grid, reason: string, places: number[]): void {
  if (places.length > 0)
    grid.skipped.push({ reason, count: places.length, first: `row ${places[0]}` });
}

/** Takes the notes and the totals off the end. */
function drop_footer(grid: Grid, width_of: (row: number) => number): void {
  const { names, places } = grid;
  const is_note = (row: number) =>
    names.length > 1 &&
    !is_value(grid.cell(row, 0)) &&
    names.every((_, at) => (at === 0) === (grid.cell(row, at) !== ""));
  const stands_apart = (row: number) =>
    width_of(row) === 1 || (places[row] as number) - (places[row - 1] ?? 0) > 1;
  let end = grid.rows;
  while (end > 1 && is_note(end - 1)) end--;
  const body = { ...grid, rows: end };
  const summaries = summary_rows(body, Math.max(0, end - LAST_ROWS));
  // A lone first cell may be a row whose other cells are missing.
  if (!summaries.has(end - 1)) while (end < grid.rows && !stands_apart(end)) end++;
  const notes = places.splice(end);
  while (summaries.has(end - 1)) end--;
  skip(grid, "a total or an average", places.splice(end));
  skip(grid, "a note", notes);
  grid.rows = end;
}

export function read_grid(text: string, most_columns: number, has_header: boolean): Grid {
  const framing = find_framing(text, has_header);
  check_count(framing.names.findLastIndex(Boolean) + 1, most_columns, "columns");
  const names = framing.names.slice(0, most_columns).map(one_line);
  const places: number[] = [];
  // By data row: its piece, its first cell there, and how many cells it has.
  const pieces: Cells[] = [];
  const firsts: number[] = [];
  const widths: number[] = [];
  const runs: ReturnType<typeof by_column>[] = [];
  const repeats: number[] = [];
  let place = 0;

  const misfit = (at: number, width: number, advice: string) =>
    new InputError(
      `Row ${at} has ${plural(width, "cell")}, but ${has_header ? "the header in " : ""}row ${framing.header + 1} has ${names.length}. ${advice}`,
    );

  /** Files that were joined repeat their header. */
  function repeats_header(piece: Piece, first: number, width: number): boolean {
    if (width < names.length || cell_of(piece, first) !== names[0]) return false;
    return names.every((name, at) => name === cell_of(piece, first + at));
  }

  function take_record(piece: Piece, first: number, width: number): void {
    if (place++ < framing.body) return;
    const extent = extent_of(piece, first, width);
    if (extent > names.length) {
      throw misfit(
        place,
        extent,
        "Name every column, and quote any cell that holds the separator.",
      );
    } else if (extent > 0) {
      if (repeats_header(piece, first, width)) {
        repeats.push(place);
        return;
      }
      check_count(places.push(place), MAX_ROWS, "rows");
      check_count(places.length * names.length, MAX_CELLS, "cells");
      firsts.push(first);
      widths.push(width);
    }
  }

  each_piece(text, framing, (piece) => {
    let first = 0;
    for (const end of piece.record_ends) {
      take_record(piece, first, end - first);
      first = end;
    }
    const start = pieces.length;
    runs.push(by_column(piece, firsts.slice(start), widths.slice(start), names.length));
    const cells = { text: piece.text, ends: piece.ends };
    while (pieces.length < places.length) pieces.push(cells);
  });
  if (places.length === 0) throw new InputError("The file has no rows below its header.");

  const width_of = (row: number) => widths[row] as number;
  const grid: Grid = {
    delimiter: framing.delimiter,
    names,
    rows: places.length,
    places,
    skipped: [],
    cell: (row, column) =>
      column < width_of(row) ? cell_of(pieces[row] as Cells, (firsts[row] as number) + column) : "",
    plain_numbers(column) {
      const values = new Float64Array(pieces.length);
      let start = 0;
      for (const { rows, turned } of runs) {
        values.set(turned.subarray(column * rows, (column + 1) * rows), start);
        start += rows;
      }
      return values.subarray(0, grid.rows);
    },
  };
  skip(grid, "the header again", repeats);
  drop_footer(grid, width_of);

  const is_blank = (column: number) => places.every((_, row) => !grid.cell(row, column));
  const named = names.findLastIndex(Boolean) + 1;
  // Some programs drop every row's empty cells at the end, but one short row is damage.
  const short = places.findIndex((_, row) => width_of(row) < named);
  if (short >= 0 && short === places.findLastIndex((_, row) => width_of(row) < named)) {
    throw misfit(places[short] as number, width_of(short), "Complete the row or remove it.");
  }
  while (names.length > named && is_blank(names.length - 1)) names.pop();
  return grid;
}
