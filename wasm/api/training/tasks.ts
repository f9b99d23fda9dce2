// What a thread of the training pool does. A scorer is known by its number.

import {
  type Candidate,
  type Cells,
  type Cut,
  core,
  type Fold,
  type Judging,
} from "../../bindings/core.ts";
import { SLICE_MS, yield_to_page } from "../../workers/yield.ts";

/** Steps the current candidate for one slice of time, and says whether it is finished. */
async function advance_slice(scorer: number, after_step?: () => void): Promise<boolean> {
  await yield_to_page();
  const until = performance.now() + SLICE_MS;
  let finished: boolean;
  do {
    finished = core.advance(scorer);
    after_step?.();
  } while (!finished && performance.now() < until);
  return finished;
}

export const tasks = {
  open_scorer: ({ values, labels }: Cells, folds: Fold[], judging: Judging) =>
    core.open_scorer(values, labels, folds, judging),
  close_scorer: (scorer: number) => core.close_scorer(scorer),
  raw_scores: (scorer: number) => core.raw_scores(scorer),
  describe_parts: (scorer: number, cut: Cut) => core.describe_parts(scorer, cut),

  /** Each candidate's total in each block. */
  async score(scorer: number, candidates: Candidate[]): Promise<number[][]> {
    const totals = [];
    for (const candidate of candidates) {
      core.begin_candidate(scorer, candidate);
      while (!(await advance_slice(scorer)));
      totals.push(core.totals(scorer));
    }
    return totals;
  },

  /** The totals after each step of one slice. The first call names the candidate. */
  async trace(scorer: number, candidate: Candidate | null): Promise<number[][]> {
    if (candidate) core.begin_candidate(scorer, candidate);
    const steps: number[][] = [];
    while (steps.length === 0) {
      await advance_slice(scorer, () => {
        const totals = core.totals(scorer);
        // Steps that bin the rows have none.
        if (totals.length > 0) steps.push(totals);
      });
    }
    return steps;
  },
};
