// Plain-text reports, shared by the command and the page's Python box.

import type { Contest } from "../api/contest.ts";
import type { CurseResult } from "../api/curse.ts";
import type { Scores } from "../api/scores.ts";
import type { Metric, Outcome, SearchLead } from "../bindings/core.ts";
import { shown } from "./checks.ts";
import { aligned, count, percent, plural, score, signed } from "./format.ts";
import { metric_heading, score_in, the_baseline } from "./metric.ts";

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

export const curve_report = (curve: Outcome[], metric = AS_ACCURACY): string =>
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

const LEADS = {
  real: "looks real",
  unclear: "is within the noise",
  luck: "can be explained by luck alone",
  cannot_tell:
    "cannot be judged: that takes working settings that score differently, and more rows",
};

/** Empty unless the test has classes that training lacks. */
export const untrained_lines = ({ source: { untrained_rows }, parts }: Scores): string[] =>
  untrained_rows
    ? [
        `Training never saw the class of ${count(untrained_rows)} of the ${plural(parts[2]?.rows ?? 0, "test row")}, so no setting can get those right.`,
      ]
    : [];

function baseline_lines({ source }: Scores, lead: SearchLead, shows_test: boolean): string[] {
  const lost_on = [
    !lead.beats_baseline_on_validation && "validation",
    shows_test && !lead.beats_baseline_on_test && "test",
  ].filter(Boolean);
  if (lost_on.length === 0) return [];
  return [
    `The winner does not beat ${the_baseline(source.baseline)} on ${lost_on.join(" or on ")}.`,
  ];
}

/** How many of a search's settings could not learn, and how many tie with its winner. */
function field_lines({ trials, parts }: Scores, { unable, tied }: SearchLead): string[] {
  return [
    unable > 0 &&
      `${count(unable)} of ${plural(trials.length, "setting")} could not learn, as min_samples_leaf is over half of the ${plural(parts[0]?.rows ?? 0, "training row")} and no tree can split.`,
    tied > 0 &&
      `${plural(tied, "other setting")} ${tied === 1 ? "ties" : "tie"} with the winner on validation.`,
  ].filter((text) => typeof text === "string");
}

export const median_name = ({ trials }: Scores, lead?: SearchLead | null): string =>
  lead && lead.unable > 0 && lead.unable < trials.length
    ? "median working setting"
    : "median setting";

function finding_sentence(scores: Scores, lead: SearchLead): string {
  const { finding = "cannot_tell", source } = scores;
  const drift = finding === "real" && source.ordered ? ", though drift may still undo it" : "";
  return `On validation, the winner’s lead over the ${median_name(scores, lead)} ${LEADS[finding]}${drift}.`;
}

/** A search's verdict in sentences, the gravest first. It has none unless `search` made it. */
export const verdict_lines = (scores: Scores, shows_test: boolean): string[] =>
  scores.lead
    ? [
        ...untrained_lines(scores),
        ...baseline_lines(scores, scores.lead, shows_test),
        finding_sentence(scores, scores.lead),
        ...field_lines(scores, scores.lead),
      ]
    : [];

/** The verdict and what it is about, as one text that keeps the test scores secret. */
export const finding_text = (scores: Scores): string =>
  scores.lead ? [...verdict_lines(scores, false), aim_text(scores)].join(" ") : "";

/** Names a search's label and metric. */
export const aim_text = ({ source, table }: Scores): string =>
  `Each setting ${source.label === undefined ? "" : `predicts ${shown(source.label)} and `}is scored by ${metric_heading(table.metric)}.`;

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
