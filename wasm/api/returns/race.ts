import type { Candidate, CrossValidation } from "../../bindings/core.ts";
import type { RunOptions } from "../run-options.ts";
import { score_candidates } from "../training/deal.ts";
import type { Job } from "../training/job.ts";
import { with_trainers } from "../training/trainers.ts";
import { cross_validate } from "./cv-job.ts";

/** Candidates that competed on the folds, and their refitted winner's score on the holdout. */
export interface Race extends CrossValidation {
  holdout: number | null;
  /** The winner's log-odds for each row of the holdout. */
  guesses: number[];
}

/** One candidate's log-odds for the scored rows of each fold in turn. */
export const guesses_of = (job: Job, candidate: Candidate, options: RunOptions = {}) =>
  with_trainers(job, [candidate], options, async ([{ thread, scorer }]) => {
    await thread.call("score", scorer, [candidate]);
    return thread.call("raw_scores", scorer);
  });

/** Runs one race for each list of candidates, all on the same workers. */
export function run_races<const Lists extends Candidate[][]>(
  job: Job,
  lists: Lists,
  options: RunOptions,
): Promise<{ [List in keyof Lists]: Race }> {
  const all = lists.flat();
  return with_trainers(job, all, options, async (trainers) => {
    const totals = await score_candidates(trainers, all, options.on_progress);
    const races = lists.map((list) => cross_validate(totals.splice(0, list.length), job.folds));
    const { thread, scorer } = trainers[0];
    const judged: Race[] = [];
    for (const [race, scores] of races.entries()) {
      if (job.holdout) {
        const winner = { ...(lists[race]?.[scores.best] as Candidate), refit: true };
        const { mean } = cross_validate(await thread.call("score", scorer, [winner]), [
          job.holdout,
        ]);
        const guesses = await thread.call("raw_scores", scorer);
        judged.push({ ...scores, holdout: mean[0] as number, guesses });
      } else judged.push({ ...scores, holdout: null, guesses: [] });
    }
    return judged as never;
  });
}
