// The teacher's side of the class game: every pick is trained again, so no score is taken on trust.

import { core, type Pair, type Placing } from "../../bindings/core.ts";
import { refuse, whole } from "../../text/checks.ts";
import { contest } from "../contest.ts";
import type { Dataset } from "../dataset.ts";
import { checked, type Given, is } from "../options.ts";
import { RUN, type RunOptions } from "../run-options.ts";
import type { Scores } from "../scores.ts";
import { search } from "../search.ts";
import { type ClassEntry, class_code } from "./class-code.ts";
import { type ClassRules, dealt_settings, rules_of } from "./class-rules.ts";

export const MOST_STUDENTS = 1000;

export interface ClassResult {
  scores: Scores;
  /** Best on validation first. */
  by_validation: (ClassEntry & Placing)[];
  /** The same objects, best on test first. */
  by_test: (ClassEntry & Placing)[];
  /** How many settings the class tried in all. */
  k: number;
  median: Pair;
  baseline: Pair;
  rank_corr: number;
}

/** An aborted search returns the trials that are done, but a class needs every student's. */
async function train_all(data: Dataset, settings: ClassEntry["setting"][], run: RunOptions) {
  const scores = await search(data, { ...run, settings });
  run.signal?.throwIfAborted();
  return scores;
}

export async function judge_class(
  data: Dataset,
  entries: readonly ClassEntry[],
  options: RunOptions = {},
): Promise<ClassResult> {
  if (!Array.isArray(entries) || !entries.every((entry) => entry?.setting)) {
    refuse("The entries", "a list such as read_class_codes() gives", entries);
  }
  whole("The number of students", entries.length, 1, MOST_STUDENTS);
  const settings = entries.map((entry) => entry.setting);
  const scores = await train_all(data, settings, checked(RUN, options));
  const { pairs, median, baseline, rank_corr } = contest(scores);
  const placed = entries.map((entry, index) => ({ ...entry, ...core.placing_of(pairs, index) }));
  return {
    scores,
    by_validation: placed.toSorted((a, b) => a.validation_rank - b.validation_rank),
    by_test: placed.toSorted((a, b) => a.test_rank - b.test_rank),
    k: entries.reduce((sum, entry) => sum + entry.tries, 0),
    median,
    baseline,
    rank_corr,
  };
}

const SIMULATION = { students: is.whole(1, 300).or(30), ...RUN };
export type SimulatedClassOptions = Given<typeof SIMULATION>;

/** The codes of students who each try all their dealt settings and pick the best on validation. */
export async function simulate_class(
  data: Dataset,
  rules: ClassRules = {},
  options: SimulatedClassOptions = {},
): Promise<string[]> {
  const { students, ...run } = checked(SIMULATION, options);
  const { tries } = rules_of(rules);
  const names = Array.from({ length: students }, (_, index) => `Student ${index + 1}`);
  const dealt = names.flatMap((name) => dealt_settings(name, rules));
  const { pairs } = contest(await train_all(data, dealt, run));
  return names.map((name, student) => {
    const own = (all: number[]) => all.slice(student * tries, (student + 1) * tries);
    const tried = { ...pairs, validation: own(pairs.validation), test: own(pairs.test) };
    const setting = dealt[student * tries + core.standings_of(tried).winner.index];
    return class_code({ name, setting, tries } as ClassEntry, rules);
  });
}
