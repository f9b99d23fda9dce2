// Plain-text reports, shared by the command and the page's Python box.

import type { Contest } from "../api/contest.ts";
import type { CurseResult } from "../api/curse.ts";
import type { Scores } from "../api/scores.ts";
import type { Metric, Outcome } from "../bindings/core.ts";
import { aligned, percent, plural, score, signed } from "./format.ts";
import { score_in } from "./metric.ts";

type Written = Pick<Metric, "digits" | "higher">;
const AS_ACCURACY: Written = { digits: 4, higher: true };

const outcome_heads = ({ higher }: Written) => [
  "validation",
  "test",
  "gap",
  higher ? "below median" : "worse than median",
];

const outcome_cells = (outcome: Omit<Outcome, "k">, { digits }: Written) => [
  score(outcome.validation, digits),
  score(outcome.test, digits),
  signed(outcome.gap, digits),
  percent(outcome.below_median),
];

const curve_report = (curve: Outcome[], metric = AS_ACCURACY): string =>
  aligned([
    ["K", ...outcome_heads(metric)],
    ...curve.map((row) => [`${row.k}`, ...outcome_cells(row, metric)]),
  ]);

export const curse_report = (result: CurseResult, metric = AS_ACCURACY): string =>
  aligned(
    [
      [`best of ${result.k}`, ...outcome_heads(metric)],
      ["1,000 draws", ...outcome_cells(result, metric)],
      ["exact", ...outcome_cells(result.exact, metric)],
    ],
    1,
  );

export const rank_corr_text = (value: number): string =>
  Number.isNaN(value) ? "undefined (a constant list has no order)" : signed(value, 3);

/** The lesson's default output. */
export const overview_report = (scores: Scores, contest: Contest, table: Outcome[]): string =>
  [
    `${plural(scores.trials.length, "setting")} on ${scores.source.name}`,
    `rank correlation, validation and test: ${rank_corr_text(contest.rank_corr)}`,
    `median test score: ${score_in(scores.table.metric, contest.median.test)}`,
    `${scores.source.baseline} on test: ${score_in(scores.table.metric, contest.baseline.test)}`,
    "",
    curve_report(table, scores.table.metric),
  ].join("\n");

const is_record = (value: unknown): value is object => typeof value === "object" && value !== null;

const cell = (value: unknown): string =>
  typeof value === "number" && !Number.isInteger(value) ? score(value) : String(value ?? "none");

const fields = (record: object, prefix = ""): [string, string][] =>
  Object.entries(record).flatMap(([name, value]) =>
    is_record(value) ? fields(value, `${prefix}${name} `) : [[prefix + name, cell(value)]],
  );

/** Any figure: a value, a list of values, a record, or a list of like records. */
export function figure_report(figure: unknown): string {
  if (!is_record(figure)) return cell(figure);
  if (!Array.isArray(figure)) return aligned(fields(figure), 1);
  if (figure.length > 0 && figure.every(is_record)) {
    const rows = figure.map((record) => fields(record));
    return aligned([
      (rows[0] ?? []).map(([name]) => name),
      ...rows.map((row) => row.map(([, text]) => text)),
    ]);
  }
  const starts = [...figure.keys()].filter((index) => index % 5 === 0);
  return aligned(starts.map((start) => figure.slice(start, start + 5).map(cell)));
}
