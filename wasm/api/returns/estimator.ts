import { type Candidate, core } from "../../bindings/core.ts";
import { InputError } from "../../text/errors.ts";
import { type Dataset, dataset_of, require_two_classes } from "../dataset.ts";
import type { Job } from "../training/job.ts";
import type { CvJob } from "./cv-job.ts";
import { guesses_of, run_races } from "./race.ts";

/**
 * The best setting, fitted on all the searched rows. The trainer scores rows as it fits and keeps no
 * model, so each call fits again, to the same result.
 */
export interface Estimator {
  /** Each row's log-odds of label 1. */
  decision_function(data: Dataset): Promise<number[]>;
  /** By the search's metric. */
  score(data: Dataset): Promise<number>;
}

export function estimator(search: CvJob, columns: string[], candidate: Candidate): Estimator {
  const { data: known, search_rows, scoring } = search;
  const job_for = (data: Dataset): Job => {
    if (JSON.stringify(dataset_of(data).columns) !== JSON.stringify(columns)) {
      throw new InputError("The rows must have the columns that were searched, in the same order.");
    }
    require_two_classes(data, "The model");
    const added = data.labels.length;
    const rows = search_rows + added;
    const labels = new Uint8Array(rows);
    labels.set(known.labels.subarray(0, search_rows));
    labels.set(data.labels, search_rows);
    const values = new Float64Array(rows * columns.length);
    for (const at of columns.keys()) {
      values.set(
        known.values.subarray(at * known.labels.length).subarray(0, search_rows),
        at * rows,
      );
      values.set(data.values.subarray(at * added, (at + 1) * added), at * rows + search_rows);
    }
    const folds = [core.window_fold(search_rows, [search_rows, rows])];
    return { data: { values, labels }, folds };
  };
  return {
    decision_function: async (data) => guesses_of(job_for(data), candidate),
    async score(data) {
      const [{ mean }] = await run_races({ ...job_for(data), scoring }, [[candidate]], {});
      return mean[0] as number;
    },
  };
}
