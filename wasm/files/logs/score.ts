// In a long table: the score that chose the winner, its direction, its folds and its test score.

import { greatest, group, sort } from "d3-array";
import { core } from "../../bindings/core.ts";
import { shown } from "../../text/checks.ts";
import { InputError } from "../../text/errors.ts";
import {
  type Column,
  columns_named,
  count_of,
  holds_scores,
  is,
  type Log,
  sampled,
  with_role,
} from "./columns.ts";
import { DIRECTIONS, type Direction, type KnownMetric, NEGATED, UNNAMED } from "./metrics.ts";
import { stated_direction } from "./names.ts";

/** One column, or the folds whose mean it is. */
type Score = Column & { folds?: Column[] };

/** Numbered columns, such as "fold_*" or "acc_*", and columns with a list of scores in each cell. */
function fold_groups(columns: Column[]): Score[] {
  const usable = columns.filter(is("fold", "score", "unknown"));
  const numbered = usable.filter((it) => it.pattern !== it.name && it.holds !== "text");
  const series = [...group(numbered, (it) => it.pattern)].flatMap(([name, all]): Score[] => {
    const first = all.find(holds_scores);
    if (!first || all.length < (first.kind === "fold" ? 2 : 3)) return [];
    const folds = sort(all, (it) => Number.parseInt(it.name.slice(name.indexOf("*")), 10));
    return [{ ...first, name, kind: first.kind === "fold" ? "fold" : "unknown", folds }];
  });
  return [
    ...series,
    ...usable.filter((it) => it.holds === "lists").map((it) => ({ ...it, folds: [it] })),
  ];
}

/** A validation score has the best claim, then an unmarked one, a mean of folds and a test score. */
function claim_of(score: Score): number {
  const { kind, part, hint, folds, sample } = score;
  if (kind === "setting" || kind === "aside" || part === "train") return 8;
  if (!folds && sample.length > 1 && new Set(sample).size === 1 && count_of(score) === 1)
    return kind === "score" ? 7 : 8;
  if (kind === "score") return part === "validation" ? 0 : part ? 4 : 1;
  return kind === "fold" ? 2 : part === "validation" ? 3 : hint ? 5 : 6;
}

/** Every score that the user may choose, the likeliest first. A script writes its result last. */
export function possible_scores(columns: Column[]): Score[] {
  const singles = columns
    .filter(is("score", "unknown", "state", "setting", "aside"))
    .filter((it) => holds_scores(it) && it.words);
  return sort([...singles, ...fold_groups(columns)], claim_of, (it) =>
    it.hint || it.part ? it.place : -it.place,
  );
}

/** The likeliest score, and then the others that it leaves in doubt. */
export function likely_scores(log: Log, name: string | undefined): [Score, ...Score[]] {
  const [score, ...others] = possible_scores(with_role(log, undefined));
  if (name !== undefined) {
    const told =
      [score, ...others].find((it) => it?.name === name) ??
      (columns_named(log, "score", name)[0] as Column);
    if (told.kind !== "rank") return [told];
    throw new InputError(`${shown(told.name)} holds ranks, not scores. Choose what it ranks.`);
  }
  if (!score)
    throw new InputError("No column holds scores. A log has one row a trial, with its score.");
  const claim = claim_of(score);
  const is_rival = (it: Score) => {
    const own = claim_of(it);
    if (log.tool?.objective?.test(score.name)) return log.tool.objective.test(it.name) && !it.folds;
    // A heading such as "valid" names no metric, so it may as well be a flag.
    if (own === 1 && !score.folds && !score.measure && !score.metric?.direction) return true;
    if (own >= 7 || claim === 0) return own === claim || (own === 3 && !it.folds) || claim === 7;
    // Beside a test of another metric, a bare "loss" is often the training loss.
    if (it.part === "test")
      return own === claim || (score.measure === "loss" && it.measure !== "loss");
    return own === claim || (own > 2 && it.holds === "numbers");
  };
  return [score, ...others.filter(is_rival)];
}

export function metric_of({ tool }: Log, score: Score): KnownMetric {
  const metric = score.metric ?? (score.measure ? { direction: null } : UNNAMED);
  const fixed = tool?.objective?.test(score.folds?.[0]?.name ?? score.name) && tool.direction;
  if (fixed === "higher" && metric.direction === "lower") return NEGATED;
  return { ...metric, direction: stated_direction(score.name) ?? (fixed || metric.direction) };
}

/** The way that a column of ranks puts the scores in order, if one does. */
function ranked_direction({ columns }: Log, score: Score): Direction | undefined {
  const is_own = (it: Column) => !it.part || it.words.replace("rank", "mean") === score.words;
  const ranks = columns.filter(is("rank")).find(is_own);
  if (!ranks || score.folds || score.sample.length < 3 || !ranks.texts().includes("1")) return;
  const [places, scores] = [ranks.numbers(), score.numbers()];
  const are_known = (_: number, row: number) =>
    Number.isFinite((places[row] as number) + (scores[row] as number));
  const agreement = core.rank_corr([...places].filter(are_known), [...scores].filter(are_known));
  return agreement > 0.99 ? "lower" : agreement < -0.99 ? "higher" : undefined;
}

/** The heading gives the direction, unless the scores' sign or the trials' ranks speak against it. */
export function choose_direction(log: Log, score: Score, are_trials: boolean): Direction {
  const { direction: named, low, high } = metric_of(log, score);
  const values = sampled(score).filter(Boolean);
  const is_turned = values.length > 0 && values.every((it) => (it < 0 ? low : high) === 0);
  const by_sign = is_turned ? DIRECTIONS.find((it) => it !== named) : named;
  const shown_by_cells = (are_trials && ranked_direction(log, score)) || by_sign;
  const text = named
    ? `The ${is_turned ? "sign" : "ranking"} of ${shown(score.name)} goes against what that name says is better.`
    : `The table does not say whether a higher or a lower ${shown(score.name)} is better.`;
  const is_plain = named ? shown_by_cells === named && !is_turned : shown_by_cells;
  if (!is_plain) log.doubts.push({ text, asks: { direction: [...DIRECTIONS] } });
  return shown_by_cells ?? score.hint?.direction ?? "higher";
}

/** The folds of the same metric, or of no metric in particular. The core checks that their mean is the score. */
export function folds_for(log: Log, { folds, measure, part }: Score): Column[] {
  const groups = fold_groups(with_role(log, undefined)).filter(
    (it) =>
      it.kind === "fold" &&
      it.part !== "train" &&
      (it.measure === measure || !(it.measure && measure)),
  );
  const fit = (it: Score) =>
    2 * Number(it.measure === measure) + Number((it.part === "test") === (part === "test"));
  return folds ?? greatest(groups, fit)?.folds ?? [];
}

/** The one test column of the same metric, or else the one that could be. */
export function test_for(log: Log, score: Score, direction: Direction, told: unknown): Column[] {
  const is_opposed = (it: Column) => (it.metric?.direction ?? direction) !== direction;
  const [given] = with_role(log, "test");
  if (given?.measure && given.measure !== score.measure && is_opposed(given)) {
    throw new InputError(
      `A ${direction} ${shown(score.name)} is better, but not a ${direction} ${shown(given.name)}. Choose a test score of the same metric.`,
    );
  }
  const tests = with_role(log, undefined).filter((it) => it.kind === "score" && it.part === "test");
  const same = tests.filter((it) => it.measure === score.measure);
  const fitting =
    same.length > 0
      ? same
      : tests.filter((it) => !(it.measure && score.measure) && !is_opposed(it));
  return told === undefined && score.part !== "test" && fitting.length === 1 ? fitting : [];
}
