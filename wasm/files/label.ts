// The label column, as the numbers of its classes or as the numbers that it holds.

import { shown } from "../text/checks.ts";
import { InputError } from "../text/errors.ts";
import { type Categories, categories_of, type KeyOf, text_key } from "./categories.ts";
import { first_cells, name_of, share_of } from "./columns.ts";
import { is_numeral, number_in } from "./numerals.ts";
import type { Table } from "./table.ts";
import { type LabelTask, MOST_CLASSES, task_of } from "./task.ts";
import { folded } from "./text.ts";

export interface Label {
  task: LabelTask;
  /** The classes in sorted order, as in scikit-learn; none for a number. */
  values: string[];
  /** By row; NaN where there is no label. */
  codes: Float64Array;
}

// These mark a gap in one file and name a class in another.
const GAP_OR_CLASS = /^([-–—]|none|nil)$/i;
const YES_OR_NO = /^(yes|no|y|n|true|false|[01])$/i;

function with_gaps_as_class(table: Table, column: number, texts: Categories, most: number) {
  const { values, codes } = texts;
  if (!codes) return texts;
  const is_common = codes.filter(Number.isNaN).length >= table.rows / 10;
  const is_class = (cell: string) =>
    GAP_OR_CLASS.test(cell) &&
    (values.length === 1 ||
      (/\w/.test(cell)
        ? is_common && !values.every((it) => YES_OR_NO.test(it))
        : values.includes("+")));
  const key_of: KeyOf = (cell) => (is_class(cell) ? folded(cell) : text_key(cell));
  return categories_of(table, column, most, key_of);
}

const text_classes = (table: Table, column: number, most: number) =>
  with_gaps_as_class(table, column, categories_of(table, column, most), most);

/** 1, 1.0 and 1,0 are one value. */
const number_key: KeyOf = (cell) => {
  const value = number_in(cell.replace(",", "."), "point");
  return Number.isNaN(value) ? undefined : value;
};

export function has_two_values(table: Table, column: number): boolean {
  const { values } = text_classes(table, column, 4);
  return (values.every(is_numeral) ? new Set(values.map(number_key)).size : values.length) === 2;
}

/** Refuses a class of one row among large classes, which is probably a typing mistake. */
function refuse_lone_class(table: Table, label: string, { values, first_rows, codes }: Categories) {
  const counts = values.map(() => 0);
  for (const code of codes ?? []) if (code >= 0) counts[code] = (counts[code] as number) + 1;
  const lone = counts.indexOf(1);
  if (values.length < 3 || lone < 0 || counts.some((it, at) => at !== lone && it < 10)) return;
  throw new InputError(
    `${label} is ${shown(values[lone])} in ${table.where(first_rows[lone] as number)} and nowhere else. Correct that row, or set the task to classes.`,
  );
}

function numeric_label(table: Table, column: number, label: string, asked?: LabelTask): Label {
  const numbers = table.numbers(column);
  const first_rows = new Map<number, number>();
  for (let row = 0; row < numbers.length; row++) {
    const value = numbers[row] as number;
    if (!Number.isFinite(value)) numbers[row] = Number.NaN;
    else if (first_rows.size <= MOST_CLASSES && !first_rows.has(value)) first_rows.set(value, row);
  }
  const sorted = [...first_rows.keys()].sort((a, b) => a - b);
  const task = task_of(label, sorted, asked);
  if (task === "number") return { task, values: [], codes: numbers };
  const values: string[] = [];
  let named = 0;
  table.each(column, (cell, row) => {
    if (first_rows.get(numbers[row] as number) !== row) return false;
    values[sorted.indexOf(numbers[row] as number)] = cell;
    return ++named === sorted.length;
  });
  const code_of = new Map(sorted.map((value, code) => [value, code]));
  return { task, values, codes: numbers.map((value) => code_of.get(value) ?? Number.NaN) };
}

export function read_label(table: Table, column: number, asked?: LabelTask): Label {
  const label = `The label ${shown(name_of(table, column))}`;
  if (asked === "number" || table.is_numeric(column))
    return numeric_label(table, column, label, asked);
  const found = text_classes(table, column, MOST_CLASSES);
  // 0, 1, 2 and 3+ are classes. A text among many numbers is a mistake, and `numbers` names its row.
  if (found.values.length > 10 && share_of(first_cells(table, column), is_numeral) > 0.5)
    table.numbers(column);
  const task = task_of(label, found.values, asked);
  if (!asked) refuse_lone_class(table, label, found);
  return { task, values: found.values, codes: found.codes as Float64Array };
}
