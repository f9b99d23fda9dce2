// What a study fits, and on which rows.

import { type Candidate, core } from "../../bindings/core.ts";
import { whole } from "../../text/checks.ts";
import type { Checked } from "../options.ts";
import { DEFAULT_TREES, logit_candidate, tree_candidate } from "../setting.ts";
import type { Job } from "../training/job.ts";
import { cv_job } from "./cv-job.ts";
import type { STUDY } from "./study.ts";
import { type StudySource, study_rows } from "./study-rows.ts";

const SMALL_TREES = { ...DEFAULT_TREES, max_iter: 30 };
const HOLDOUT = 0.3;

export function study_plan(source: StudySource, chosen: Omit<Checked<typeof STUDY>, "grid">) {
  const shape = { folds: chosen.cv, horizon: chosen.horizon, holdout: HOLDOUT };
  const { data, prices, filled, span } = study_rows(source, shape);
  const columns = data.columns.length;
  const size = whole("size", chosen.size ?? Math.max(1, Math.min(3, columns - 1)), 1, columns);
  const settings = { ...chosen, size };
  const labels = Array.from(data.labels);
  const gap = core.purge_gap(labels, span(), shape);
  const job = cv_job(data, { ...settings, gap, holdout: HOLDOUT });

  const drawn = core.draw_columns(settings.count, columns, size, settings.seed);
  const learner = settings.learner === "logit" ? logit_candidate(1) : tree_candidate(SMALL_TREES);
  const models: Candidate[] = Array.from({ length: settings.count }, (_, model) => ({
    ...learner,
    columns: drawn.slice(model * size, (model + 1) * size),
  }));

  const shifted = Uint8Array.from(core.shifted_labels(labels, job.search_rows, job.folds));
  /** The same search, on labels shifted in time. */
  const control: Job = {
    ...job,
    data: { values: data.values, labels: shifted },
    holdout: undefined,
  };
  /** Where the folds are shuffled, the same search on folds that walk forward. */
  const walking: Job | undefined = settings.shuffle
    ? {
        ...cv_job(data, { ...settings, gap, holdout: HOLDOUT, shuffle: false }),
        holdout: undefined,
      }
    : undefined;
  return { data, prices, labels, filled, span, settings, gap, models, job, control, walking };
}
