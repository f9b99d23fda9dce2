// Decides what each column gives the trainer: numbers, categories or nothing.

import { extent } from "d3-array";
import { shown } from "../text/checks.ts";
import { Question } from "../text/errors.ts";
import { categories_of } from "./categories.ts";
import { name_of } from "./columns.ts";
import { holds_dates } from "./date-columns.ts";
import { is_missing, is_numeral } from "./numerals.ts";
import type { Table } from "./table.ts";
import { words_of } from "./text.ts";

// As many as a tree has bins.
const MOST_CATEGORIES = 255;
// Such as 0, 1, 2 and 3+.
const FEW_CATEGORIES = 10;

export type Input = { cells: Float64Array; categories?: string[] } | { left_out: string };

/** A typing slip must not turn a column of numbers into categories, or drop it. */
function refuse_stray_text(table: Table, column: number, few_values: boolean): void {
  let numerals = 0;
  let strays = 0;
  let first = "";
  table.each(column, (cell, row) => {
    if (is_numeral(cell)) numerals++;
    else if (!is_missing(cell) && strays++ === 0)
      first = `${shown(cell)} in ${table.where(row, column)}`;
    return strays > table.rows / 10;
  });
  if (strays > numerals / 9 || (few_values && strays > 1)) return;
  // With no stray text, the column mixes both decimal marks, and `numbers` says where.
  if (strays === 0) table.numbers(column);
  throw new Question(
    `${first} is not a number, unlike most of the column. Correct it, or leave the column out.`,
    [{ option: "ignore", choices: [name_of(table, column)] }],
  );
}

const ID_NAME = /(^| )id$|^(|idx|index|key|row|no|nr|unnamed \d+)$/;
// Fewer rows could be consecutive by chance, as doses or ages may be.
const FEWEST_COUNTED = 50;

/** Whole numbers that number the rows in any order, or that seldom repeat and are called an ID. */
function are_row_numbers(name: string, cells: Float64Array): boolean {
  if (!cells.every(Number.isInteger)) return false;
  if (ID_NAME.test(words_of(name).join(" "))) return new Set(cells).size > cells.length / 2;
  const [low = 0, high = 0] = extent(cells);
  const rows = cells.length;
  return rows >= FEWEST_COUNTED && high - low + 1 === rows && new Set(cells).size === rows;
}

/** With `is_kept`, the column is never taken for row numbers. */
export function input_of(table: Table, column: number, is_kept: boolean): Input {
  if (holds_dates(table, column)) return { left_out: "dates are no input" };
  if (table.is_numeric(column)) {
    const cells = table.numbers(column);
    return !is_kept && are_row_numbers(table.names[column] ?? "", cells)
      ? { left_out: "row numbers" }
      : { cells };
  }
  const { values, codes } = categories_of(table, column, MOST_CATEGORIES);
  if (values.length === 0) return { left_out: "empty" };
  refuse_stray_text(table, column, values.length <= FEW_CATEGORIES);
  if (!codes) return { left_out: `over ${MOST_CATEGORIES} different texts` };
  if (values.length > FEW_CATEGORIES && values.length > table.rows / 2) {
    return { left_out: "texts that seldom repeat" };
  }
  return { cells: codes, categories: values };
}
