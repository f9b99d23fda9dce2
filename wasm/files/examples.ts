// Labelled rows from a table: a data set, and what was understood on the way.

import { core } from "../bindings/core.ts";
import { InputError, Question } from "../text/errors.ts";
import { all_columns, all_rows, column_named, name_of, names_of, sift } from "./columns.ts";
import { clock_column, type DateOptions, date_column, is_named_as_time } from "./date-columns.ts";
import type { LeftOutRows } from "./grid.ts";
import { type Input, input_of } from "./inputs.ts";
import { read_label } from "./label.ts";
import { cut_of, type LabelledRows } from "./labelled-rows.ts";
import { ask_if_related, ask_if_sorted, giveaways, type Suspect } from "./leaks.ts";
import { codes_of, first_copies, in_groups } from "./repeats.ts";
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
  /** Columns to use although they look like row numbers. */
  keep?: readonly string[] | undefined;
  /** A column that names subjects. They are shuffled, and the rows of each stay on one side of every cut. */
  group?: string | undefined;
  /** Drops the copies of rows, or takes repeated rows and subjects as independent without a question. */
  repeats?: "drop" | "keep" | undefined;
}

export interface Understood {
  /** `values` are the cells that became the classes 0, 1 and so on; a number has none. */
  label: { column: string; task: LabelTask; values: string[] };
  date: { column: string; was: FileOrder } | null;
  /** Whether the rows were turned round because `order` said that they were newest first. */
  reversed: boolean;
  shuffle: number | null;
  group: { column: string; count: number } | null;
  /** Whether repeated rows and subjects were taken as independent, as asked. */
  keeps_repeats: boolean;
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

function gather<Into extends Float64Array | Uint8Array>(
  cells: Float64Array,
  rows: ArrayLike<number>,
  into: Into,
): Into {
  for (let place = 0; place < rows.length; place++) {
    into[place] = cells[rows[place] as number] as number;
  }
  return into;
}

/** The columns that the options name, or that the dates take. */
function roles_in(table: Table, options: DatasetOptions) {
  if (options.label === undefined) {
    throw new Question("No label is chosen: the label is the column to predict.", [
      { option: "label", choices: names_of(table, all_columns(table)) },
    ]);
  }
  const named = (option: "ignore" | "keep") =>
    (options[option] ?? []).map((name) => column_named(table, option, name));
  const label = column_named(table, "label", options.label);
  const ignored = named("ignore");
  const group =
    options.group === undefined ? undefined : column_named(table, "group", options.group);
  const shuffle = options.shuffle ?? (group === undefined ? undefined : 0);
  const date = shuffle === undefined ? date_column(table, options, [label, ...ignored]) : undefined;
  if (date === label || group === label) {
    throw new InputError(
      `The label and the ${date === label ? "date" : "group"} must be different columns.`,
    );
  }
  const clock = date === undefined ? undefined : clock_column(table, date);
  return { label, ignored, kept: named("keep"), group, shuffle, date, clock };
}
type Roles = ReturnType<typeof roles_in>;

/** The rows in the order in which they are cut. */
function ordered(
  table: Table,
  rows: Uint32Array,
  { date, clock, group, shuffle }: Roles,
  options: DatasetOptions,
  left_out: LeftOutRows[],
): Pick<LabelledRows, "days" | "group_ends"> & { rows: Uint32Array; was?: FileOrder } {
  if (date !== undefined) return timeline_of(table, date, rows, options, left_out, clock);
  if (shuffle === undefined)
    return { rows: options.order === "newest-first" ? rows.reverse() : rows };
  if (group !== undefined) return in_groups(rows, codes_of(table.texts(group)), shuffle);
  const places = core.shuffle_rows(rows.length, shuffle);
  return { rows: Uint32Array.from(places, (place) => rows[place] as number) };
}

function inputs_in(table: Table, rows: Uint32Array, roles: Roles) {
  const read = (at: number): Input => {
    if (at === roles.group) return { left_out: "it names the groups" };
    if (roles.ignored.includes(at)) return { left_out: "as asked" };
    if (at === roles.clock) return { left_out: "part of the date" };
    return input_of(table, at, roles.kept.includes(at));
  };
  const wanted = all_columns(table).filter((at) => at !== roles.label && at !== roles.date);
  // There is room for every column, since memory that is never written costs nothing.
  const room = new Float64Array(wanted.length * rows.length);
  const columns: string[] = [];
  const categories: Understood["categories"] = [];
  const left_out_columns: Understood["left_out_columns"] = [];
  const suspects: Suspect[] = [];
  for (const at of wanted) {
    const column = name_of(table, at);
    const input = read(at);
    const suspect = { name: column, is_time: is_named_as_time(table, at) };
    if ("left_out" in input) {
      left_out_columns.push({ column, reason: input.left_out });
      const text_at = (place: number) => table.text(rows[place] as number, at);
      suspects.push({ ...suspect, cells_at: (places) => codes_of(places.map(text_at)) });
      continue;
    }
    if (input.categories) categories.push({ column, values: input.categories });
    const cells = room.subarray(columns.length * rows.length);
    gather(input.cells, rows, cells);
    suspects.push({
      ...suspect,
      cells_at: (places) => gather(cells, places, new Float64Array(places.length)),
    });
    columns.push(column);
  }
  if (columns.length === 0) {
    throw new InputError(
      "No column is left to learn from: each needs numbers or a few repeated texts.",
    );
  }
  const values =
    columns.length < wanted.length ? room.slice(0, columns.length * rows.length) : room;
  return { columns, values, categories, left_out_columns, suspects };
}

export function dataset_in(table: Table, name: string, options: DatasetOptions): FileDataset {
  const roles = roles_in(table, options);
  const { date, group, shuffle } = roles;
  const label = name_of(table, roles.label);
  const { task, values: classes, codes } = read_label(table, roles.label, options.task);
  const labels_at = (rows: Uint32Array) =>
    gather(
      codes,
      rows,
      task === "number" ? new Float64Array(rows.length) : new Uint8Array(rows.length),
    );

  const left_out_rows = [...table.skipped];
  const has_label = (row: number) => !Number.isNaN(codes[row]);
  let used = sift(table, all_rows(table), has_label, "no label", left_out_rows);
  if (options.repeats === "drop") {
    const is_first = first_copies({ ...inputs_in(table, used, roles), labels: labels_at(used) });
    used = sift(
      table,
      used,
      (_, place) => is_first[place] === 1,
      "the values of an earlier row",
      left_out_rows,
    );
  }
  const { rows, days, group_ends, was } = ordered(table, used, roles, options, left_out_rows);
  const labels = labels_at(rows);
  // Too few rows or groups are refused before the inputs are read.
  cut_of({ labels, ...(group_ends && { group_ends }) });

  const { columns, values, suspects, ...inputs } = inputs_in(table, rows, roles);
  const data = {
    name,
    label,
    columns,
    values,
    labels,
    ...(days && { days }),
    ...(group_ends && { group_ends }),
    ...(shuffle !== undefined && { shuffled: true }),
  };
  if ([date, options.date, shuffle, options.order].every((said) => said === undefined)) {
    ask_if_sorted(data, classes.length, suspects);
  }
  if (options.repeats !== "keep") ask_if_related(data, suspects);
  return {
    ...data,
    understood: {
      label: { column: label, task, values: classes },
      date: was && date !== undefined ? { column: name_of(table, date), was } : null,
      reversed: options.order === "newest-first",
      shuffle: shuffle ?? null,
      group:
        group_ends && group !== undefined
          ? { column: name_of(table, group), count: group_ends.length }
          : null,
      keeps_repeats: options.repeats === "keep",
      ...inputs,
      giveaways: giveaways(data, classes.length),
      left_out_rows,
    },
  };
}
