import { core, type SearchLead } from "../bindings/core.ts";
import type { Scores } from "./scores.ts";
import { can_split } from "./setting.ts";

export const learners_in = ({ trials, parts }: Scores): number[] =>
  trials.flatMap(({ setting }, index) => (can_split(setting, parts[0]?.rows ?? 0) ? index : []));

/** Where a search's winner stands among the settings that can learn, and against the baseline. */
export const search_lead = (scores: Scores): SearchLead =>
  core.search_lead(scores.table, learners_in(scores));

/** The validation days' verdict on the winner's lead over the median of those settings. */
export const finding_on = (scores: Scores) =>
  core.judge_search(scores.table, learners_in(scores)).finding;
