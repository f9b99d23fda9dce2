// Tables with a column for each candidate, or for each item.

import { greatest, group, max, mean, median, transpose } from "d3-array";
import { InputError } from "../../text/errors.ts";
import { is_date } from "../dates.ts";
import {
  type Column,
  count_of,
  doubt,
  give,
  holds_scores,
  is,
  is_mark,
  type Log,
  repeats,
  sampled,
  unit_in,
  with_role,
} from "./columns.ts";
import { doubt_group } from "./keys.ts";
import type { Layout, LayoutOptions, Shape } from "./layout.ts";
import { DIRECTIONS, UNNAMED } from "./metrics.ts";
import { names_a_summary, unit_numbered } from "./names.ts";

/** What such a table calls the mean of its scores. */
const MEAN_SCORE = "mean score";
const FEWEST_TO_FOLLOW = 10;
const ANSWERS = /^(label|target|gold|answer|(ground )?truth|y( true)?)$/;

/** 0 for marks of 0 and 1, and then 1 for fractions, 2 for percentages and 3 for larger numbers. */
function scale_of(column: Column): number {
  const values = sampled(column);
  if (values.every((value) => value === 0 || value === 1)) return 0;
  return [1, 100, Infinity].findIndex((top) => values.every((it) => Math.abs(it) <= top)) + 1;
}

const unit_heading = ({ name }: Column) => (is_date(name) ? "period" : unit_numbered(name));

/** The unit of the headings, where most are dates or are numbered like "q1". */
function unit_across(columns: Column[]) {
  const [unit, own = []] = greatest(group(columns, unit_heading), ([, all]) => all.length) ?? [];
  return own.length >= 3 ? unit : undefined;
}

export function shape_of(log: Log, { candidate, item, score = MEAN_SCORE }: LayoutOptions): Shape {
  if (log.tool || score !== MEAN_SCORE || item === false || (candidate && item)) return "long";
  if (item && !with_role(log, "item").some(repeats)) return "wide";
  const free = with_role(log, undefined);
  const numbers = free
    .filter(holds_scores)
    .filter((it) => !is("aside", "id", "item")(it) && !names_a_summary(it.name));
  // Numbered folds make a tuning log.
  if (!item && (unit_across(numbers) ?? "fold") !== "fold") return "transposed";
  const names = free.filter((it) => it.kind === "candidate" && it.holds === "text");
  const is_scored = numbers.some((it) => is("score", "fold")(it) || (it.part && it.hint));
  if (is_scored || numbers.length < 2 || names.some(repeats)) return "long";
  if (candidate) return "transposed";
  if (item || (names.length === 0 && free.some((it) => unit_in(it) && !repeats(it)))) return "wide";
  const scales = group(numbers, scale_of);
  // Marks of 0 and 1 may have a total beside them. Switches that are settings have fewer rows.
  const marks = scales.get(0)?.length ?? 0;
  if (marks > 1 && marks === numbers.length - 1 && log.rows.length > 4 * 2 ** marks) return "wide";
  if (scales.size > 1 || (!marks && numbers.some(is("setting")))) return "long";
  // Candidates are fewer than their items.
  const shape = names.length > 0 || numbers.length > log.rows.length ? "transposed" : "wide";
  const text = `Each row may be a trial, or each column ${shape === "wide" ? "a candidate" : "an item"}.`;
  if (!marks) log.doubts.push({ text, asks: { shape: [shape, "long"] } });
  return shape;
}

/** Leaves out each column that may not be one of the scores beside it. */
function doubt_odd_columns(log: Log, scores: Column[]): void {
  const unit = unit_across(scores);
  const [scale] = greatest(group(scores, scale_of), ([it, all]) => all.length - it / 10) ?? [];
  const samples = scores.map(sampled);
  const tops = samples.map((own) => Math.max(0, ...own.map(Math.abs)));
  const usual_top = median(tops) as number;
  const rows = transpose<number>(samples).map((row) => ({
    average: mean(row),
    top: max(row),
    row,
  }));
  const varied = rows
    .filter(({ average, top }) => average !== top)
    .map((it) => ({ ...it, is_shared: it.row.filter((score) => score === it.top).length > 1 }));
  const follows_others = (at: number) =>
    varied.length >= FEWEST_TO_FOLLOW &&
    (varied.every(({ row, top, is_shared }) => is_shared && row[at] === top) ||
      varied.every(
        ({ row, average = 0 }) => Math.abs((row[at] as number) / (average || 1) - 1) < 0.01,
      ));
  for (const [at, column] of scores.entries()) {
    const own = samples[at] as number[];
    // Scores on either side of 1 or of 100 are still on one scale.
    const is_far = !scale || Math.abs(Math.log2((tops[at] as number) / usual_top)) >= 1;
    const odd = (text: string) => doubt(log, column, "ignored", `${text} the scores beside it`);
    if (ANSWERS.test(column.words)) odd("may hold the right answers, which would make guesses of");
    else if (
      unit ? unit_heading(column) !== unit : is("aside", "id", "item", "step", "rank")(column)
    )
      odd("is not named like");
    else if (scores.length > 2 && follows_others(at)) odd("may be the best or the mean of");
    else if (!unit && own.length > 0 && is_far && scale_of(column) !== scale)
      odd("is not on the scale of");
  }
}

export function propose_grid(log: Log, shape: Shape, options: LayoutOptions): Layout {
  if ((options.score ?? MEAN_SCORE) !== MEAN_SCORE || options.test) {
    throw new InputError("Every cell of this table is a score, so there is no column to choose.");
  }
  const role = shape === "wide" ? "item" : "candidate";
  const free = with_role(log, undefined);
  const texts = free.filter((it) => it.holds === "text");
  const could_label = (it: Column) => it.holds === "text" || it.kind === "id" || !it.words;
  const label =
    with_role(log, role)[0] ??
    (shape === "wide" ? free.find(unit_in) : texts.find(is("candidate"))) ??
    free.find((it) => could_label(it) && count_of(it) === log.rows.length);
  give(role, label ? [label] : []);
  if (shape === "transposed") give("state", free.filter(is("state")));
  const scores = free.filter(
    (it) =>
      !it.role &&
      it.words &&
      it.holds !== "text" &&
      it.holds !== "lists" &&
      !names_a_summary(it.name),
  );
  if (scores.length === 0) throw new InputError("No column holds a candidate's scores.");
  if (!options.shape) doubt_odd_columns(log, scores);
  for (const column of options.shape ? [] : texts.filter((it) => !it.role)) {
    if (column.sample.some(is_mark)) doubt(log, column, "ignored", "holds both scores and words");
    else if (shape === "wide" && repeats(column) && !options.group) doubt_group(log, column);
  }
  give("score", scores);
  if (shape === "transposed") give("setting", texts);

  const text = "The table does not say whether a higher or a lower score is better.";
  if (!options.direction) log.doubts.push({ text, asks: { direction: [...DIRECTIONS] } });
  log.likely_scores = [MEAN_SCORE];
  const unit = (shape === "wide" ? label && unit_in(label) : unit_across(scores)) ?? "item";
  return {
    shape,
    unit,
    score: MEAN_SCORE,
    metric: UNNAMED,
    direction: options.direction ?? "higher",
  };
}
