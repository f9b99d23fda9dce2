import type { Audit } from "../../../wasm/api/boundary.ts";
import { block_noun, noun_of } from "../../../wasm/text/audit.ts";
import { count, percent } from "../../../wasm/text/format.ts";

export const LEAD_TITLE = "What is left of the winner’s lead";
export const LEADERS_TITLE = "Who is tied with the winner";
export const PAIRS_TITLE = "Each trial on validation and on test";
export const CURVE_TITLE = "The average winner, as you try more";
export const CARD_TITLE = "Report card";

export const HALVES = { validation: "chosen half", test: "other half" };
export const halves_title = (audit: Audit): string =>
  `Chosen on half the ${block_noun(audit)}s, judged on the rest`;

export const FALL_TITLE = "From the winner’s score to new data";
export const AS_SCORED = "as scored";
export const EXPECTED = "expected on new data";
export const LUCK_AND_REST = "luck, and how its setting suits the test";

/** The verdict gives luck as a share of the lead, which is another figure. */
export function gap_note({ winner, estimate, standings }: Audit): string | false {
  if (!standings || estimate === null) return false;
  const share = (winner.score - estimate) / (winner.score - standings.winner.test);
  if (!(share > 0 && share <= 1)) return false;
  return `Luck is ${percent(share)} of this gap from validation to test. That is not its share of the lead, which is measured on validation alone.`;
}

export function dots_label(audit: Audit, each: number, beyond: number): string {
  const dots = each > 1 ? `a dot is ${count(each)} ${noun_of(audit)}s` : `${noun_of(audit)}s`;
  return beyond > 0 ? `${dots}; ${count(beyond)} worse not shown` : dots;
}

export const LEADERS_AXIS = "best first";
export const LEADERS_NOTE =
  "Each bar is a 90% interval for the difference from the winner. Blue ones reach or pass the winner’s expected score: they are tied with it. The report card lists the ties.";
export const expected_label = (score: string): string => `expect ${score}`;
export function leader_label(audit: Audit, name: string, shown: string): string {
  const named = /^\d+$/.test(name) ? `${noun_of(audit)} ${name}` : shown;
  return name === audit.baseline?.name ? `baseline: ${named}` : named;
}
export const far_label = (score: string, is_right: boolean): string =>
  is_right ? `${score} →` : `← ${score}`;

export const REQUIRE_REAL = "Require a real lead";
export const required_line = ({ finding }: Audit): [string, string] => [
  "A real lead is required",
  finding === "real" ? "passed" : "failed",
];
