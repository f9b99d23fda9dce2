// Choosing columns by name, and what their first rows say about them.

import { refuse, shown } from "../text/checks.ts";
import { InputError } from "../text/errors.ts";
import type { LeftOutRows } from "./grid.ts";
import { is_missing } from "./numerals.ts";
import type { Table } from "./table.ts";
import { folded } from "./text.ts";

type Named = Pick<Table, "names">;

export const all_columns = (table: Named): number[] => [...table.names.keys()];

/** An unnamed column goes by its place. */
export const name_of = (table: Named, column: number): string =>
  table.names[column] || `column ${column + 1}`;

export const listed = (values: unknown[], most = 12): string =>
  values.slice(0, most).map(shown).join(", ") + (values.length > most ? ", …" : "");

export const names_of = (table: Named, columns: number[]): string[] =>
  columns.map((column) => name_of(table, column));

/** The one column that an option names. */
export function column_named(table: Named, option: string, name: unknown): number {
  if (typeof name !== "string") refuse(option, "a column's name", name);
  const names = names_of(table, all_columns(table));
  const same = (fold: (text: string) => string) =>
    all_columns(table).filter((column) => fold(names[column] ?? "") === fold(name));
  const [column, twin] = names.includes(name) ? same(String) : same(folded);
  if (column === undefined) {
    throw new InputError(
      `There is no column called ${shown(name)}. The file has ${listed(names, 60)}.`,
    );
  }
  if (twin !== undefined) {
    throw new InputError(
      `Columns ${column + 1} and ${twin + 1} are both called ${shown(name)}. Rename one.`,
    );
  }
  return column;
}

/** A column's first cells that are not missing. */
export function first_cells(table: Table, column: number, most = 50): string[] {
  const cells: string[] = [];
  table.each(column, (cell) => !is_missing(cell) && cells.push(cell) === most);
  return cells;
}

export const share_of = (cells: string[], test: (cell: string) => boolean): number =>
  cells.filter(test).length / (cells.length || 1);

/** The rows that pass `keep`; the others are noted in `left_out`. */
export function sift(
  table: Table,
  rows: Uint32Array,
  keep: (row: number, place: number) => boolean,
  reason: string,
  left_out: LeftOutRows[],
): Uint32Array {
  const kept = new Uint32Array(rows.length);
  let count = 0;
  let first: number | undefined;
  for (let place = 0; place < rows.length; place++) {
    const row = rows[place] as number;
    if (keep(row, place)) kept[count++] = row;
    else first ??= row;
  }
  if (first !== undefined)
    left_out.push({ reason, count: rows.length - count, first: table.where(first) });
  return kept.subarray(0, count);
}

export const all_rows = (table: Table): Uint32Array =>
  new Uint32Array(table.rows).map((_, row) => row);
