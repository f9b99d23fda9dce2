import {
  metric_named,
  type ReportCard,
  type Scores,
  type Trial,
} from "../../../wasm/api/boundary.ts";
import { count, plural, setting_text, signed } from "../../../wasm/text/format.ts";
import { gain, metric_heading, score_in, the_baseline } from "../../../wasm/text/metric.ts";
import { median_name, untrained_lines } from "../../../wasm/text/search-verdict.ts";
import { read_origin } from "../../app/state/origin.ts";
import { read_recipe, table_size } from "../../app/state/recipe.ts";
import type { Work } from "../../app/state/work/types.ts";
import type { Report } from "../../ui/ReportCard.tsx";
import { compared } from "../shared/comparing.ts";
import { about_data } from "../train/data-words.ts";
import { metric_of } from "../train/trained.ts";
import { place_text } from "../train/words.tsx";

/** What a card says besides the scores. */
export interface About {
  label: string;
  /** Left out on an example. */
  own?: { student: string; looks: number; link: string };
  /** Where the settings were tried by hand, the default setting. */
  untuned?: Trial;
}

/** Whether two parts of the rows put the settings in the same order. Shuffled rows have no windows. */
function agreement({ windows }: ReportCard, { ordered }: Scores["source"]): [string, string] {
  const question = `Do the ${ordered ? "windows" : "parts"} agree?`;
  if (!windows) return [question, "Cannot tell: too few different settings or validation rows"];
  const compared = {
    earlier: `validation and ${ordered ? "the window before it" : "a part of the training rows"}`,
    halves: "the two halves of validation",
  }[windows.compared];
  const correlation = `rank correlation ${signed(windows.rank_corr, 2)}`;
  return [question, `${windows.agree ? "Yes" : "No"}: ${correlation} between ${compared}`];
}

/** Names a record in a menu. */
export function work_title(work: Work): string {
  const recipe = work.kind === "search" ? read_recipe(work.name) : undefined;
  const metric = work.kind === "tune" ? metric_of(work) : recipe?.metric;
  const file = work.origin && read_origin(work.origin);
  return [
    file ? `${file.name} (${file.choices.label})` : about_data(work.data).title,
    work.kind === "tune"
      ? `${plural(work.tries.length, "setting")} by hand`
      : `search of ${count(table_size(work.name))}, seed ${recipe?.seed}`,
    ...(metric ? [`by ${metric_named(metric).label}`] : []),
  ].join(", ");
}

export function report_of(card: ReportCard, scores: Scores, about: About): Report {
  const { source, trials, table } = scores;
  const { k, winner, baseline, median_test, refit_test, lead } = card;
  const { label, own, untuned } = about;
  const trial = trials[winner.index] as Trial;
  const figure = (value: number) => score_in(table.metric, value);
  const against = (value: number, other: number) => compared(table.metric, value, other);
  const [Pick, pick] = own ? ["Your pick", "your pick"] : ["Winner", "the winner"];
  const lines: [string, string | false | undefined][] = [
    ["Name", own && (own.student || "not given")],
    ["Data", source.name],
    ["Label", label],
    ["Score", metric_heading(table.metric)],
    ["Seed of the search", untuned ? "none: the settings were chosen by hand" : `${source.seed}`],
    ["K, settings tried", count(k)],
    ["Settings that could not learn", !!lead?.unable && count(lead.unable)],
    ["Looks at the test", own && count(own.looks)],
    [Pick, `${untuned ? "try" : "setting"} ${trial.number}: ${setting_text(trial.setting)}`],
    [
      `${Pick} on validation`,
      `${figure(winner.validation)} (${place_text(scores, winner.index, "validation")} of ${count(k)})`,
    ],
    [
      `${Pick} on test`,
      `${figure(winner.test)} (${place_text(scores, winner.index, "test")} of ${count(k)})`,
    ],
    ["Untuned default on test", untuned && figure(untuned.test)],
    [`Baseline on test: ${baseline.name}`, figure(baseline.test)],
    agreement(card, source),
    ["Retrained on training plus validation", refit_test !== null && figure(refit_test)],
  ];
  const rivals = [
    untuned && `${against(winner.test, untuned.test)} the untuned default`,
    !untuned && k > 1 && `${against(winner.test, median_test)} the ${median_name(scores, lead)}`,
    `${against(winner.test, baseline.test)} ${the_baseline(baseline.name)}`,
  ].filter(Boolean);
  // A loss to the baseline outweighs any lead over other settings, so it comes first.
  if (gain(table.metric, winner.test, baseline.test) <= 0) rivals.reverse();
  return {
    title: `${own ? "Report card" : "Example report card"}: boosted trees on ${source.name}`,
    lines: lines.filter((line): line is [string, string] => Boolean(line[1])),
    verdict:
      [...untrained_lines(scores), `On test, ${pick} is ${rivals.join(" and ")}.`].join(" ") +
      (refit_test === null
        ? ""
        : ` Retrained, it is ${against(refit_test, baseline.test)} ${the_baseline(baseline.name)}.`),
    link: own?.link,
  };
}
