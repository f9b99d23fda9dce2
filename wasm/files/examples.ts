// Labelled rows from a table: a data set, and what was understood on the way.

import { core } from "../bindings/core.ts";
import { InputError, Question } from "../text/errors.ts";
import { all_columns, all_rows, column_named, name_of, names_of, sift } from "./columns.ts";
import { clock_column, type DateOptions, date_column } from "./date-columns.ts";
import type { LeftOutRows } from "./grid.ts";
import { type Input, input_of } from "./inputs.ts";
import { read_label } from "./label.ts";
import type { LabelledRows } from "./labelled-rows.ts";
import { ask_if_grouped, giveaways } from "./leaks.ts";
import type { Table, TableOptions } from "./table.ts";
import type { LabelTask } from "./task.ts";
import { type FileOrder, timeline_of } from "./timeline.ts";

export interface DatasetOptions extends TableOptions, DateOptions {
  /** The column to predict. */
  label?: string | undefined;
  /** Settles whether a label of a few whole numbers holds classes or amounts. */
  task?: LabelTask | undefined;
  /** A seed, for rows with no time order. The baseline is then the majority class. */
  shuffle?: number | undefined;
  /** Columns to leave out. */
  ignore?: readonly string[] | undefined;
}

export interface Understood {
  /** `values` are the cells that became the classes 0, 1 and so on; a number has none. */
  label: { column: string; task: LabelTask; values: string[] };
  date: { column: string; was: FileOrder } | null;
  /** Whether the rows were turned round because `order` said that they were newest first. */
  reversed: boolean;
  shuffle: number | null;
  /** A text's code is its place in `values`. */
  categories: { column: string; values: string[] }[];
  /** The columns that each alone tell nearly every row's label. They are inputs all the same. */
  giveaways: string[];
  left_out_columns: { column: string; reason: string }[];
  left_out_rows: LeftOutRows[];
}

export interface FileDataset extends LabelledRows {
  understood: Understood;
}

function gather(cells: Float64Array, rows: Uint32Array, into: Float64Array | Uint8Array): void {
  for (let place = 0; place < rows.length; place++) {
    into[place] = cells[rows[place] as number] as number;
  }
}

function without_dates(rows: Uint32Array, { shuffle, order }: DatasetOptions): Uint32Array {
  if (shuffle === undefined) return order === "newest-first" ? rows.reverse() : rows;
  return Uint32Array.from(
    core.shuffle_rows(rows.length, shuffle),
    (place) => rows[place] as number,
  );
}

function inputs_in(table: Table, wanted: number[], rows: Uint32Array, read: (at: number) => Input) {
  // Room for every column: pages that are never written cost no memory.
  const room = new Float64Array(wanted.length * rows.length);
  const columns: string[] = [];
  const categories: Understood["categories"] = [];
  const left_out_columns: Understood["left_out_columns"] = [];
  for (const at of wanted) {
    const column = name_of(table, at);
    const input = read(at);
    if ("left_out" in input) {
      left_out_columns.push({ column, reason: input.left_out });
      continue;
    }
    if (input.categories) categories.push({ column, values: input.categories });
    gather(input.cells, rows, room.subarray(columns.length * rows.length));
    columns.push(column);
  }
  if (columns.length === 0) {
    throw new InputError(
      "No column is left to learn from: each needs numbers or a few repeated texts.",
    );
  }
  const values =
    columns.length < wanted.length ? room.slice(0, columns.length * rows.length) : room;
  return { columns, values, categories, left_out_columns };
}

export function dataset_in(table: Table, name: string, options: DatasetOptions): FileDataset {
  const { shuffle, order, ignore = [] } = options;
  if (options.label === undefined) {
    throw new Question("No label is chosen: the label is the column to predict.", [
      { option: "label", choices: names_of(table, all_columns(table)) },
    ]);
  }
  const label = column_named(table, "label", options.label);
  const ignored = ignore.map((column) => column_named(table, "ignore", column));
  const date = shuffle === undefined ? date_column(table, options, [label, ...ignored]) : undefined;
  if (date === label) throw new InputError("The label and the date must be different columns.");

  const { task, values: classes, codes } = read_label(table, label, options.task);
  const left_out_rows = [...table.skipped];
  const has_label = (row: number) => !Number.isNaN(codes[row]);
  const labelled = sift(table, all_rows(table), has_label, "no label", left_out_rows);
  const clock = date === undefined ? undefined : clock_column(table, date);
  const timeline =
    date === undefined
      ? undefined
      : timeline_of(table, date, labelled, options, left_out_rows, clock);
  const rows = timeline?.rows ?? without_dates(labelled, options);
  core.three_way_cut(rows.length);
  const labels = task === "number" ? new Float64Array(rows.length) : new Uint8Array(rows.length);
  gather(codes, rows, labels);
  if ([date, options.date, shuffle, order].every((said) => said === undefined)) {
    ask_if_grouped(name_of(table, label), labels, classes.length);
  }

  const others = all_columns(table).filter((column) => column !== label && column !== date);
  const { columns, values, ...inputs } = inputs_in(table, others, rows, (at) => {
    if (ignored.includes(at)) return { left_out: "as asked" };
    return at === clock ? { left_out: "part of the date" } : input_of(table, at);
  });
  return {
    name,
    columns,
    values,
    labels,
    ...(timeline?.days && { days: timeline.days }),
    ...(shuffle !== undefined && { shuffled: true }),
    understood: {
      label: { column: name_of(table, label), task, values: classes },
      date:
        timeline && date !== undefined ? { column: name_of(table, date), was: timeline.was } : null,
      reversed: order === "newest-first",
      shuffle: shuffle ?? null,
      ...inputs,
      giveaways: giveaways(columns, values, labels, classes.length),
      left_out_rows,
    },
  };
}
