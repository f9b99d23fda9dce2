import { type Agreement, core, type Placing, type SearchLead } from "../../bindings/core.ts";
import { contest, placing } from "../contest.ts";
import { checked, type Given, is } from "../options.ts";
import { type AnyScores, is_search, ON, STORED, table_in } from "../scores.ts";
import { learners_in, search_lead } from "../search-lead.ts";
import { earlier_scores, pairs_by } from "./strategies.ts";

/** What the lesson asks every tuned model to be reported with. */
export interface ReportCard {
  k: number;
  winner: Placing;
  /** Among the settings that can learn, where the scores are a search's. */
  median_test: number;
  /** Null unless the scores are a search's. */
  lead: SearchLead | null;
  baseline: { name: string; test: number };
  /** The winner's test score once retrained on training plus validation, where that has been run. */
  refit_test: number | null;
  /** Null where the validation rows are too few to halve, or the settings too few or all tied. */
  windows: { compared: "earlier" | "halves"; rank_corr: number; agree: boolean } | null;
}

const OPTIONS = {
  ...ON,
  /** The index of the trial that was chosen, by default the best on validation. */
  winner: is.whole(0, 1e9),
};

function windows_of(scores: AnyScores, validation: number[]): ReportCard["windows"] {
  const told = (compared: "earlier" | "halves", { rank_corr, finding }: Agreement) =>
    finding === "cannot_tell"
      ? null
      : { compared, rank_corr: rank_corr.mean, agree: finding === "agree" };
  // Settings that cannot learn come last in every window, which would pass for agreement.
  const among = is_search(scores) ? learners_in(scores) : [...validation.keys()];
  if (is_search(scores) && scores.experiments.earlier) {
    const windows = [earlier_scores(scores), validation];
    return told(
      "earlier",
      core.agreement_of(windows.map((all) => among.map((at) => all[at] as number))),
    );
  }
  const table = table_in(scores);
  return table ? told("halves", core.halves_agreement(table, among)) : null;
}

export function report_card(options?: Given<typeof OPTIONS>): ReportCard {
  const { scores = STORED, winner: chosen } = checked(OPTIONS, options);
  const { pairs, median, baseline, winner: best } = contest(scores);
  const winner = placing(scores, chosen ?? best.index);
  const search = is_search(scores) ? scores : undefined;
  const lead = search ? search_lead(search) : null;
  const refit = search?.experiments.refit && pairs_by("refit", { scores });
  return {
    k: pairs.test.length,
    winner,
    median_test: (lead?.median ?? median).test,
    lead,
    baseline: { name: search?.source.baseline ?? "baseline", test: baseline.test },
    refit_test: refit?.test[winner.index] ?? null,
    windows: windows_of(scores, pairs.validation),
  };
}
