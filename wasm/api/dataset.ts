import type { Cells } from "../bindings/core.ts";
import type { LabelledRows } from "../files/labelled-rows.ts";
import { type LabelTask, TASKS, task_of } from "../files/task.ts";
import { numbers, refuse, shown } from "../text/checks.ts";
import { InputError } from "../text/errors.ts";
import { METRICS, type MetricName, metrics_for } from "./metric.ts";
import { checked, type Given, is } from "./options.ts";

export interface Dataset extends LabelledRows {
  /** What to score models by, where a call does not say. */
  metric?: MetricName;
}

/** The options of all that scores models on a data set. */
export const SCORING = {
  task: is.one_of(TASKS).described("what the label is, where its values do not tell", "TASK"),
  metric: is.one_of(METRICS).described("the score: by default accuracy, or rmse for a number"),
};
export type ScoringOptions = Given<typeof SCORING>;

const task_in = ({ labels }: Pick<Cells, "labels">): LabelTask =>
  labels instanceof Float64Array ? "number" : "classes";

/** The task that a caller has named, if only by naming a metric. */
export const task_asked = ({ task, metric }: ScoringOptions): LabelTask | undefined =>
  task ?? (metric && (metrics_for(0).includes(metric) ? "number" : "classes"));

/** How many classes the label has, and 0 where it is a number. */
export function classes_in(data: Pick<Cells, "labels">): number {
  if (task_in(data) === "number") return 0;
  return (data.labels as Uint8Array).reduce((most, label) => Math.max(most, label), 1) + 1;
}

const label_kind = (classes: number) => (classes === 0 ? "is a number" : `has ${classes} classes`);

/** The name of the metric that a call on this data set is to use. */
export function metric_for(data: Dataset, { task, metric }: ScoringOptions): MetricName {
  if (task && task !== task_in(data)) {
    throw new InputError(
      `The label was read with the task ${task_in(data)}. Give the task ${task} to read_dataset or make_dataset.`,
    );
  }
  const classes = classes_in(data);
  const suited = metrics_for(classes);
  const name = metric ?? data.metric ?? (suited[0] as MetricName);
  if (suited.includes(name)) return name;
  return refuse(
    "metric",
    `one of ${suited.join(", ")} where the label ${label_kind(classes)}`,
    name,
  );
}

/** For the second lesson's models, whose scores are the log-odds of one class. */
export function require_two_classes(data: Pick<Cells, "labels">, work: string): void {
  const classes = classes_in(data);
  if (classes === 2) return;
  throw new InputError(
    `${work} needs a label of two classes, but this one ${label_kind(classes)}. A search takes any label.`,
  );
}

type Label = string | number | boolean;

/** As in scikit-learn, classes are numbered in sorted order. */
function encode_labels(labels: ArrayLike<Label>, asked?: LabelTask): Cells["labels"] {
  const all = Array.from(labels);
  const missing = all.findIndex((label) => label == null || Number.isNaN(label));
  if (missing >= 0) throw new InputError(`The label is missing at index ${missing}.`);
  const endless = all.findIndex((label) => label === Infinity || label === -Infinity);
  if (endless >= 0) throw new InputError(`The label is infinite at index ${endless}.`);
  const values = [...new Set(all)];
  if (task_of("The label", values, asked) === "number") return Float64Array.from(all as number[]);
  values.sort((a, b) => (a < b ? -1 : 1));
  return Uint8Array.from(all, (label) => values.indexOf(label));
}

const PARTS = {
  columns: is.such_that<Record<string, ArrayLike<number>>>(
    "an object with a list of numbers for each column",
    (value) => typeof value === "object" && value !== null,
  ),
  labels: is.such_that<ArrayLike<Label>>(
    "a list",
    (value) => Array.isArray(value) || ArrayBuffer.isView(value),
  ),
  name: is.text.or("your data"),
  ...SCORING,
};

/** A data set from named columns, with rows in time order. */
export function make_dataset(parts: Given<typeof PARTS>): Dataset {
  const { name, columns: named = {}, labels: given = [], ...scoring } = checked(PARTS, parts);
  const labels = encode_labels(given, task_asked(scoring));
  const columns = Object.entries(named);
  if (columns.length === 0) throw new InputError("A data set needs at least one column.");
  const values = new Float64Array(columns.length * labels.length);
  columns.forEach(([name, column], index) => {
    const cells = numbers(`column ${shown(name)}`, column);
    if (cells.length !== labels.length) {
      throw new InputError(
        `Column ${shown(name)} has ${cells.length} values, but there are ${labels.length} labels.`,
      );
    }
    values.set(cells, index * labels.length);
  });
  const data = { name, columns: Object.keys(named), values, labels };
  return scoring.metric ? { ...data, metric: metric_for(data, scoring) } : data;
}

export function dataset_of(data: unknown): Dataset {
  const { values, labels, columns } = (data ?? {}) as Partial<Dataset>;
  if (ArrayBuffer.isView(values) && ArrayBuffer.isView(labels) && columns) return data as Dataset;
  return refuse("The data", "a data set, such as make_dataset() or load_elec2() gives", data);
}
