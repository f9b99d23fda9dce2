// A search's verdict in words, for the page and the command.

import type { Scores } from "../api/scores.ts";
import type { SearchLead } from "../bindings/core.ts";
import { shown } from "./checks.ts";
import { count, plural } from "./format.ts";
import { metric_heading, the_baseline } from "./metric.ts";

const LEADS = {
  real: "looks real",
  unclear: "is within the noise",
  luck: "can be explained by luck alone",
  baseline_best: "is none",
  cannot_tell:
    "cannot be judged: that takes working settings that score differently, and more rows",
};

const sentences = (...texts: (string | false | undefined)[]) => texts.filter(Boolean) as string[];

/** Empty unless the test has classes that training lacks. */
export function untrained_lines({ source: { untrained_rows = 0 }, parts }: Scores): string[] {
  const test_rows = plural(parts[2]?.rows ?? 0, "test row");
  return sentences(
    untrained_rows > 0 &&
      `Training never saw the class of ${count(untrained_rows)} of the ${test_rows}, so no setting can get those right.`,
  );
}

export const median_name = ({ trials }: Scores, lead?: SearchLead | null): string =>
  lead && lead.unable > 0 && lead.unable < trials.length
    ? "median working setting"
    : "median setting";

/** Names a search's label and metric. */
export function aim_text({ source: { label }, table }: Scores): string {
  const predicts = label === undefined ? "" : `predicts ${shown(label)} and `;
  return `Each setting ${predicts}is scored by ${metric_heading(table.metric)}.`;
}

function lead_lines(scores: Scores, lead: SearchLead, shows_test: boolean): string[] {
  const { finding = "cannot_tell", source, trials, parts } = scores;
  const lost_on = sentences(
    !lead.beats_baseline_on_validation && "validation",
    shows_test && !lead.beats_baseline_on_test && "test",
  );
  const drift = finding === "real" && source.ordered ? ", though drift may still undo it" : "";
  return sentences(
    lost_on.length > 0 &&
      `The winner does not beat ${the_baseline(source.baseline)} on ${lost_on.join(" or on ")}.`,
    `On validation, the winner’s lead over the ${median_name(scores, lead)} ${LEADS[finding]}${drift}.`,
    lead.unable > 0 &&
      `${count(lead.unable)} of ${plural(trials.length, "setting")} could not learn: min_samples_leaf is over half of the ${plural(parts[0]?.rows ?? 0, "training row")}, so no tree can split.`,
  );
}

/** The whole verdict, with the gravest sentence first. */
export function verdict_lines(scores: Scores): string[] {
  const { lead } = scores;
  if (!lead) return [];
  return sentences(
    ...untrained_lines(scores),
    ...lead_lines(scores, lead, true),
    lead.tied > 0 &&
      `${plural(lead.tied, "other setting")} ${lead.tied === 1 ? "ties" : "tie"} with the winner on validation.`,
  );
}

/** What validation alone shows, so that a locked test stays secret. */
export const finding_text = (scores: Scores): string =>
  scores.lead ? [...lead_lines(scores, scores.lead, false), aim_text(scores)].join(" ") : "";
