// An audit's figures as lines and tables.

import type { Audit } from "../api/audit/types.ts";
import { block_noun, noun_of, writer_for } from "./audit.ts";
import { count, percent } from "./format.ts";
import { differing_parts, left_out_text, some_of } from "./log-notes.ts";
import { rank_corr_text } from "./reports.ts";

// Beyond this many, the names are in the JSON and in the CSV of scores.
const MOST_TIED = 100;

function ties_text(tied: string[], k: number): string {
  if (tied.length === k && k > MOST_TIED) return `all ${count(k - 1)} others`;
  return some_of(differing_parts(tied).slice(1), MOST_TIED, "; ") || "none";
}

/** What kind of file it was. */
export function shape_text({ items, log }: Audit): string {
  if (items) return [log.tool, log.layout.sentence].filter(Boolean).join(", ");
  const each = log.folds ? `${log.folds} fold scores` : "one score";
  return `${log.tool ?? "a plain table"}, with ${each}${log.test ? " and a test score" : ""} a trial`;
}

/** The report card: each line's name and value. */
export function lines_of(audit: Audit): [string, string][] {
  const { k, tried, winner, baseline, estimate, interval, wins_again, standings, log } = audit;
  const { tied, lead_interval } = audit;
  const write = writer_for(audit);
  const noun = noun_of(audit);
  const lines: (readonly [string, string | false | null])[] = [
    ["Score", `${log.score}, ${log.direction} is better`],
    [
      `K, ${noun}s that could win`,
      count(k) + (tried > k ? `, and ${count(tried - k)} more tried` : ""),
    ],
    ["Winner", audit.items ? winner.name : winner.place],
    ["Its setting", winner.setting],
    ["Its score", write(winner.score)],
    [`Median ${noun}`, write(audit.median)],
    ["Baseline", baseline && `${write(baseline.score)}, ${baseline.name}`],
    [
      "Expected on new data",
      estimate === null ? winner.test === null && "the log cannot tell" : write(estimate),
    ],
    ["90% interval", interval?.map(write).join(" to ") ?? null],
    [
      "Its lead",
      lead_interval &&
        `${write(audit.lead)}; on new data ${lead_interval.map(write).join(" to ")} (90%)`,
    ],
    ["Finding on its lead", audit.finding.replace("_", " ")],
    [
      "Wins again",
      wins_again !== null &&
        `in ${percent(wins_again)} of bootstrap samples of the ${block_noun(audit)}s`,
    ],
    ["Tied with it", tied && k > 1 && ties_text(tied, k)],
    ["Its test score", winner.test !== null && write(winner.test)],
    [`Median ${noun} on test`, standings && write(standings.median.test)],
    ["Rank correlation with test", standings && rank_corr_text(standings.rank_corr)],
    ...log.left_out.map(
      (group) =>
        [
          group.included ? "Included" : "Left out",
          left_out_text(group, Boolean(audit.items)),
        ] as const,
    ),
  ];
  return lines.filter((line): line is [string, string] => Boolean(line[1]));
}

/** The best of K as a table, header first. */
export function curve_rows({ curve, standings, luck_alone }: Audit): (string | number)[][] {
  const judged = standings ? curve : luck_alone;
  if (!judged) return [["K", "best score"], ...curve.map(({ k, validation }) => [k, validation])];
  return [
    ["K", ...(standings ? ["validation", "test"] : ["chosen half", "other half"]), "gap"],
    ...judged.map(({ k, validation, test = Number.NaN, gap = Number.NaN }) => [
      k,
      validation,
      test,
      gap,
    ]),
  ];
}

export const leader_rows = (audit: Audit): (string | number)[][] => [
  [noun_of(audit), "score", "margin", "tied with the winner"],
  ...audit.leaders.map(({ name, score, margin, tied }) => [
    name,
    score,
    margin,
    tied ? "yes" : "no",
  ]),
];
