import {
  contest,
  type LearningPoint,
  type Metric,
  placing,
  type Scores,
  type Trial,
} from "../../../wasm/api/boundary.ts";
import { count, ordinal, plural } from "../../../wasm/text/format.ts";
import { gain, score_in, the_baseline } from "../../../wasm/text/metric.ts";
import { finding_text, untrained_lines } from "../../../wasm/text/search-verdict.ts";
import { duration } from "../../ui/TaskStatus.tsx";
import { Toned } from "../../ui/text.tsx";
import { compared } from "../shared/comparing.ts";
import type { Tries } from "./trained.ts";

export const SETTING_LABELS = {
  learning_rate: "Each tree’s weight (learning_rate)",
  max_leaf_nodes: "Most leaves (max_leaf_nodes)",
  max_depth: "Most levels (max_depth)",
  min_samples_leaf: "Smallest leaf (min_samples_leaf)",
  l2_regularization: "Damping (l2_regularization)",
  max_iter: "Number of trees (max_iter)",
};

export function looks_text(looks: number, locked: boolean, can_lock: boolean): string {
  const advice =
    looks > 1
      ? " Whatever you change after a look is chosen on the test, which then flatters you too."
      : locked
        ? " The lock hides test scores until you commit to a pick."
        : can_lock
          ? " Lock the test to hide its scores until you commit to a pick."
          : "";
  return `Looks at the test so far: ${count(looks)}.${advice}`;
}

export const learning_text = (
  metric: Metric,
  { trees, train, validation, test }: LearningPoint,
  open: boolean,
) =>
  `After ${plural(trees, "tree")}: ${score_in(metric, train)} on the training rows, ${score_in(metric, validation)} on validation` +
  (open ? ` and ${score_in(metric, test)} on test.` : ".");

export function TriesVerdict({ scores, untuned, picked, is_open }: Tries & { is_open: boolean }) {
  const { metric } = scores.table;
  const { number, validation, test } = scores.trials[picked] as Trial;
  return (
    <>
      With K = {count(scores.trials.length)}, your pick is try {number}. On validation it scores{" "}
      <Toned tone="validation">{score_in(metric, validation)}</Toned>,{" "}
      {compared(metric, validation, untuned.validation)} the default. {tie_text(scores, picked)}
      {is_open && (
        <>
          On test it scores <Toned tone="test">{score_in(metric, test)}</Toned>,{" "}
          {compared(metric, test, untuned.test)} the default.
        </>
      )}
    </>
  );
}

const ties_with = ({ trials }: Scores, index: number, part: "validation" | "test") =>
  trials.filter((trial) => trial[part] === trials[index]?.[part]).length - 1;

/** "3rd", or "joint 3rd" where another setting has the same score. */
export const place_text = (scores: Scores, index: number, part: "validation" | "test"): string =>
  (ties_with(scores, index, part) > 0 ? "joint " : "") +
  ordinal(placing(scores, index)[`${part}_rank`]);

/** A sentence on the settings that validation cannot tell from the pick, if there are any. */
export function tie_text(scores: Scores, picked: number): string {
  const ties = ties_with(scores, picked, "validation");
  if (ties === 0) return "";
  return `${plural(ties, "other setting")} ${ties === 1 ? "has" : "have"} the same validation score. `;
}

export function SearchVerdict({ scores, picked }: { scores: Scores; picked: number }) {
  const { source, trials, table } = scores;
  const { validation, test } = trials[picked] as Trial;
  const figure = (value: number) => score_in(table.metric, value);
  const baseline = contest(scores).baseline.test;
  const loses = gain(table.metric, test, baseline) <= 0;
  return (
    <>
      {untrained_lines(scores).map((line) => `${line} `)}
      {loses && `Your pick does not beat ${the_baseline(source.baseline)} on test. `}
      Setting {trials[picked]?.number} is {place_text(scores, picked, "validation")} of{" "}
      {count(trials.length)} on validation, with{" "}
      <Toned tone="validation">{figure(validation)}</Toned>, and{" "}
      {place_text(scores, picked, "test")} on test, with <Toned tone="test">{figure(test)}</Toned>,
      while {the_baseline(source.baseline)} scores <b>{figure(baseline)}</b>.{" "}
      {tie_text(scores, picked)}
    </>
  );
}

export function locked_text(scores: Scores, picked: number): string {
  const { number, validation } = scores.trials[picked] as Trial;
  const next =
    scores.trials.length > 1 ? "Pick another dot, or commit." : "Commit to see its test score.";
  return `You have picked setting ${number}, with ${score_in(scores.table.metric, validation)} on validation. ${tie_text(scores, picked)}${next}`;
}

export function run_text(
  scores: Scores,
  seconds: number | undefined,
  check?: { equal: number; compared: number },
): string {
  const { trials, source } = scores;
  const of = trials.length < source.count ? ` of ${count(source.count)} before you cancelled` : "";
  const same = check
    ? ` ${count(check.equal)} of ${count(check.compared)} equal the stored ones, in their right guesses on every day.`
    : "";
  const finding = trials.length > 1 ? finding_text(scores) : "";
  if (seconds === undefined) return finding;
  return `Trained ${plural(trials.length, "model")}${of} in ${duration(seconds)}.${same} ${finding}`;
}

export const EMPTY = "A dot will land here as each model finishes.";

export const KEPT_ELSEWHERE =
  "Your earlier work is kept. Each data set and metric has its own search and its own tries.";
