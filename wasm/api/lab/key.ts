// What each student should find in the lab. It comes from the study, and not from the box's Python.

import { whole } from "../../text/checks.ts";
import { checked, type Given, is } from "../options.ts";
import { load_brent } from "../returns/prices.ts";
import type { Study } from "../returns/study.ts";
import { walk_forward } from "../returns/walk-forward.ts";
import { RUN, type RunOptions } from "../run-options.ts";
import { MOST_STUDENTS } from "../teaching/class-game.ts";
import { KEY_OPTIONS } from "../teaching/options.ts";
import { LAB_CS, LAB_MODELS, type Lab, lab_on } from "./lab.ts";

export interface LabKey extends Pick<Lab, "name" | "seed"> {
  /** For each of the seven parts, the numbers on the student's card. */
  answers: number[][];
}

export const LAB_KEY_OPTIONS = { word: KEY_OPTIONS.word };
const OPTIONS = { ...LAB_KEY_OPTIONS, ...RUN };
export type LabKeyOptions = Given<typeof OPTIONS>;

function fold_scores({ grid, folds }: Study, setting: number): number[] {
  const results = grid.cv_results_ as unknown as Record<string, number[]>;
  return folds.map((_, fold) => results[`split${fold}_test_score`]?.[setting] as number);
}

async function answers_to({ prices, seed }: Lab, run: RunOptions): Promise<number[][]> {
  const few = await walk_forward(prices, { ...run, seed, count: LAB_MODELS.few, grid: LAB_CS });
  const many = await walk_forward(prices, { ...run, seed, count: LAB_MODELS.many, grid: [1] });
  const { grid, winner } = few;
  return [
    fold_scores(few, LAB_CS.indexOf(1)).slice(-1),
    fold_scores(few, 0),
    [...grid.mean_test_score, grid.best_params.logit__C as number],
    [few.luck.mean, winner.validation],
    [few.best_by_luck],
    [winner.validation, winner.holdout],
    [many.winner.validation, many.best_by_luck, many.winner.holdout],
  ];
}

/** Progress counts students. */
export async function lab_key(
  names: readonly string[],
  options?: LabKeyOptions,
): Promise<LabKey[]> {
  const { word, on_progress, ...run } = checked(OPTIONS, options);
  const students = is.list_of(is.text).check("names", names);
  const total = whole("The number of names", students.length, 1, MOST_STUDENTS);
  const brent = await load_brent();
  const labs = students.map((name) => lab_on(brent, name, word));
  const keys: LabKey[] = [];
  for (const lab of labs) {
    keys.push({ name: lab.name, seed: lab.seed, answers: await answers_to(lab, run) });
    on_progress?.({ done: keys.length, total, fraction: keys.length / total });
  }
  return keys;
}
