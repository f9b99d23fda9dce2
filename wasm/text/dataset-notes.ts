// What was understood of a file, in words for the page and the command.

import type { FileDataset } from "../files/examples.ts";
import type { LeftOutRows } from "../files/grid.ts";
import { shown } from "./checks.ts";
import { count, iso_day, plural } from "./format.ts";

const MOST_NAMED = 8;
const REPEATS_NOTE =
  "Repeated rows and subjects are taken as independent, as asked. The scores may not hold for new ones.";

function some(items: string[]): string {
  const more = items.length - MOST_NAMED;
  return items.slice(0, MOST_NAMED).join(", ") + (more > 0 ? ` and ${count(more)} more` : "");
}

export const row_notes = (left_out: LeftOutRows[]): string[] =>
  left_out.map(
    ({ count, reason, first }) =>
      `Left out ${plural(count, "row")} with ${reason} (${count > 1 ? "first " : ""}${first}).`,
  );

function order_note({ days, understood: { date, shuffle, reversed, group } }: FileDataset): string {
  if (group) {
    return `The ${count(group.count)} groups of ${shown(group.column)} are shuffled with seed ${shuffle}, and no cut divides one.`;
  }
  if (shuffle !== null) return `Rows are shuffled with seed ${shuffle}.`;
  if (reversed) return "Rows are in the reverse of file order, since the file is newest first.";
  if (!date) return "Rows are in file order, taken as oldest first.";
  const span = days ? `, ${iso_day(days[0] ?? 0)} to ${iso_day(days.at(-1) ?? 0)}` : "";
  const was = date.was === "oldest first" ? "" : `; the file was ${date.was}`;
  return `Rows follow ${shown(date.column)}${span}${was}.`;
}

function label_note({ column, task, values }: FileDataset["understood"]["label"]): string {
  const [zero, one] = values.map(shown);
  if (task === "number") return `The label is ${shown(column)}, a number.`;
  return values.length === 2
    ? `The label is ${shown(column)}: ${one} is 1 and ${zero} is 0.`
    : `The label is ${shown(column)}, with ${values.length} classes: ${some(values.map(shown))}.`;
}

const giveaway_note = (columns: string[]) =>
  `${some(columns.map(shown))} ${columns.length > 1 ? "each alone give" : "alone gives"} the label away. ` +
  "Leave out any column that would not be known when the label is predicted.";

export function dataset_notes(data: FileDataset): string[] {
  const { label, categories, giveaways, left_out_columns, left_out_rows } = data.understood;
  const coded = categories.map(({ column, values }) => `${shown(column)} (${values.length})`);
  const left_for = (why: string) =>
    left_out_columns.flatMap(({ column, reason }) => (reason === why ? shown(column) : []));
  const reasons = new Set(left_out_columns.map(({ reason }) => reason));
  return [
    `${plural(data.labels.length, "row")} and ${plural(data.columns.length, "input column")}.`,
    label_note(label),
    ...(giveaways.length > 0 ? [giveaway_note(giveaways)] : []),
    order_note(data),
    ...(data.understood.keeps_repeats ? [REPEATS_NOTE] : []),
    ...(coded.length > 0 ? [`Text became categories in ${some(coded)}.`] : []),
    ...[...reasons].map((reason) => `Left out ${some(left_for(reason))}: ${reason}.`),
    ...row_notes(left_out_rows),
  ];
}
