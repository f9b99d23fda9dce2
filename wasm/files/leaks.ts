// What would let a model read the label off, or remember it, instead of learning it.

import { range } from "d3-array";
import { core } from "../bindings/core.ts";
import { shown } from "../text/checks.ts";
import { type Ask, Question } from "../text/errors.ts";
import { count } from "../text/format.ts";
import { cut_of, type LabelledRows } from "./labelled-rows.ts";
import { first_copies } from "./repeats.ts";

type Labels = LabelledRows["labels"];

/** A column whose values may tie rows together, whether or not it is an input. */
export interface Suspect {
  name: string;
  is_time: boolean;
  /** Its numbers, or a code for each text, at these places among the data set's rows. */
  cells_at(places: number[]): Float64Array;
}

const MOST_OFFERED = 3;
const GIVEAWAY_ROWS = 2000;
const SUSPECT_ROWS = 10_000;
// The search for lookalikes takes a copy of its columns: at most this many, and this many cells.
const COMPARED_COLUMNS = 64;
const COMPARED_CELLS = 16_000_000;

/** Up to `most` evenly spaced places below `length`. */
function spaced(length: number, most: number): number[] {
  const size = Math.min(length, most);
  return range(size).map((at) => Math.floor((at * length) / size));
}

const column_of = ({ values, labels }: LabelledRows, at: number) =>
  values.subarray(at * labels.length, (at + 1) * labels.length);

/** The columns that each alone tell nearly every row's label. `classes` is 0 for a number. */
export function giveaways(data: LabelledRows, classes: number): string[] {
  const places = spaced(data.labels.length, GIVEAWAY_ROWS);
  const sample = (values: Labels) => places.map((place) => values[place] as number);
  const labels = sample(data.labels);
  return data.columns.filter((_, at) =>
    core.gives_label_away(sample(column_of(data, at)), labels, classes),
  );
}

function ask_about_order(cause: string): never {
  const asks: Ask[] = [
    { option: "shuffle", choices: [0] },
    { option: "date", choices: [false] },
  ];
  throw new Question(
    `${cause} They have no dates, so their order is probably no time order.`,
    asks,
    "one",
    { shuffle: 0 },
  );
}

/** For rows with no dates, of whose order nothing was said. */
export function ask_if_sorted(data: LabelledRows, classes: number, suspects: Suspect[]): void {
  if (core.is_sorted_by_label(data.labels as unknown as number[], classes)) {
    ask_about_order(`The rows are grouped by their label ${shown(data.label)}.`);
  }
  const places = spaced(data.labels.length, SUSPECT_ROWS);
  const blocked = suspects.find(
    (it) => !it.is_time && core.hides_a_block(it.cells_at(places) as unknown as number[]),
  );
  if (!blocked) return;
  ask_about_order(
    `The rows come in blocks of ${shown(blocked.name)}, and training would never see the last block.`,
  );
}

function has_lookalikes(data: LabelledRows, training_rows: number): boolean {
  const { labels, columns } = data;
  const most = Math.min(COMPARED_COLUMNS, Math.floor(COMPARED_CELLS / labels.length));
  const compared = spaced(columns.length, most);
  const values = new Float64Array(compared.length * labels.length);
  for (const [place, at] of compared.entries())
    values.set(column_of(data, at), place * labels.length);
  return core.has_lookalikes({ values, labels }, training_rows);
}

/** The columns that name subjects on both sides of the cut. Names come before measurements. */
function subject_columns(
  data: LabelledRows,
  training_rows: number,
  suspects: Suspect[],
  are_alike: boolean,
): string[] {
  // Evenly spaced rows could miss a subject's repeats.
  const places = core.sample_rows(data.labels.length, SUSPECT_ROWS);
  const labels = data.labels
    .slice(0, places.length)
    .map((_, at) => data.labels[places[at] as number] as number);
  const training = places.filter((place) => place < training_rows).length;
  const found = suspects.flatMap(({ name, cells_at }) => {
    const values = cells_at(places);
    const is_found = core.names_subjects(
      { values, labels },
      training,
      places.length / data.labels.length,
      are_alike,
    );
    return is_found ? { name, is_name: values.every((value) => !(value % 1)) } : [];
  });
  return (found.some((it) => it.is_name) ? found.filter((it) => it.is_name) : found).map(
    (it) => it.name,
  );
}

/** Asks where rows that belong together lie on both sides of the cut. */
export function ask_if_related(data: LabelledRows, suspects: Suspect[]): void {
  const training_rows = cut_of(data).validation_start;
  const are_alike = has_lookalikes(data, training_rows);
  const subjects = subject_columns(data, training_rows, suspects, are_alike);
  if (subjects.length === 0 && !are_alike) return;

  const harm = "on both sides of the cut, so a model could score by remembering them.";
  const rows = data.labels.length;
  const copies = rows - first_copies(data).reduce((sum, is_first) => sum + is_first, 0);
  if (copies > rows / 20) {
    throw new Question(
      `${count(copies)} of the ${count(rows)} rows repeat an earlier row. Copies fall ${harm}`,
      [{ option: "repeats", choices: ["drop", "keep"] }],
      "all",
      { repeats: "drop" },
    );
  }
  const keep = { option: "repeats", choices: ["keep"] };
  if (subjects.length > 0) {
    throw new Question(
      `Rows with the same ${shown(subjects[0])} share their label, as repeated rows of one subject do. They fall ${harm}`,
      [{ option: "group", choices: subjects.slice(0, MOST_OFFERED) }, keep],
      "one",
      { group: subjects[0] as string },
    );
  }
  throw new Question(
    `Many rows nearly repeat others and share their label, as the rows of one subject do. They fall ${harm} ` +
      "To keep them together, add a column that names each row’s subject, and group by it.",
    [keep],
  );
}
