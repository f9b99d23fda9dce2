// A search from Python. It trains on this thread, since Python cannot wait for the pool.

import { core } from "../../bindings/core.ts";
import { cut_of } from "../../files/labelled-rows.ts";
import { plural, setting_text } from "../../text/format.ts";
import { score_in } from "../../text/metric.ts";
import type { Dataset } from "../dataset.ts";
import { pairs_of, type Scores, type Trial } from "../scores.ts";
import { plan_search, type SearchOptions } from "../search.ts";
import { judging_of } from "../training/job.ts";
import { worker_bytes } from "../training/memory.ts";

/** `after_step` is told how many settings are done, and may throw to stop. */
export function search_here(
  data: Dataset,
  options: SearchOptions,
  after_step: (done: number, total: number) => void,
): Scores {
  const { job, candidates, record, scores_with } = plan_search(data, options);
  worker_bytes(job, candidates);
  const scorer = core.open_scorer(data.values, data.labels, job.folds, judging_of(job));
  try {
    candidates.forEach((candidate, index) => {
      core.begin_candidate(scorer, candidate);
      do after_step(index, candidates.length);
      while (!core.advance(scorer));
      record(index, core.totals(scorer));
    });
    return scores_with(core.describe_parts(scorer, cut_of(data)));
  } finally {
    core.close_scorer(scorer);
  }
}

/** What Python sees of a search, and its report. */
export function search_result(scores: Scores): [object, string] {
  const { source, trials } = scores;
  const { validation, test, metric } = pairs_of(scores);
  const winner = trials[scores.winner] as Trial;
  const report = [
    `Trained ${plural(trials.length, "setting")} on ${source.name}, from seed ${source.seed}.`,
    `The winner is number ${winner.number}: ${setting_text(winner.setting)}.`,
    `Its ${metric.label} is ${score_in(metric, winner.validation)} on validation and ${score_in(metric, winner.test)} on test.`,
  ];
  return [{ validation, test, winner, trials, finding: scores.finding }, report.join(" ")];
}
