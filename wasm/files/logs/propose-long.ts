// Tables with one column of scores: a row for each trial, or for each candidate and item.

import { greatest, least } from "d3-array";
import { shown } from "../../text/checks.ts";
import {
  type Column,
  count_of,
  doubt,
  give,
  is,
  type Log,
  repeats,
  unit_in,
  with_role,
} from "./columns.ts";
import { cross, doubt_group, find_items, follows, names_groups } from "./keys.ts";
import type { Layout, LayoutOptions } from "./layout.ts";
import { choose_direction, folds_for, likely_scores, metric_of, test_for } from "./score.ts";
import { may_hold_states } from "./states.ts";

/** A run with a row for each step is judged by its last. But a model's epochs may be a setting. */
function find_step(log: Log, is_told: boolean): void {
  const run = with_role(log, "candidate", "item");
  const step = greatest(with_role(log, undefined).filter(is("step")), (it) => count_of(it));
  if (!step || with_role(log, "step").length > 0 || (run.length > 0 && follows(step, run))) return;
  if (is_told || run.every(is("id"))) give("step", [step]);
  else doubt(log, step, "step", "may count a run's steps, of which only the last would count");
}

/** The columns beside a candidate, an item and a score. */
function account_by_item(log: Log, is_told: boolean, has_item: boolean): void {
  find_step(log, is_told);
  const [candidate, item] = [with_role(log, "candidate"), with_role(log, "item")];
  for (const column of with_role(log, undefined).filter((it) => !is("aside", "score")(it))) {
    const is_text = column.holds === "text";
    if (follows(column, candidate)) {
      const is_open = !is_told && !log.tool && column.kind === "unknown" && repeats(column);
      if (!is_told && may_hold_states(column) && repeats(column))
        doubt(log, column, "state", "may say which candidates finished");
      else if (is_open && count_of(column) < count_of(...candidate))
        doubt(
          log,
          column,
          "ignored",
          "sets some candidates apart, which would compete all the same",
        );
      give("setting", [column]);
    } else if (
      (is_told && has_item) ||
      (is_text && !repeats(column)) ||
      unit_in(column) === "seed"
    ) {
      // The answers themselves are no roles, and seeds repeat an item.
    } else if (follows(column, item)) {
      const is_open = !log.tool && with_role(log, "group").length === 0;
      if (is_open && count_of(column) < count_of(...item)) doubt_group(log, column);
    } else if (names_groups(column) && repeats(column) && with_role(log, "group").length === 0) {
      doubt_group(log, column);
    } else if (is_text && item.length > 0 && cross([...candidate, ...item], [column])) {
      const where = [...new Set(column.texts())].map((value) => `${column.name}=${value}`);
      log.doubts.push({
        text: `Each item is scored once for each ${shown(column.name)}.`,
        asks: { where },
      });
    } else if (!log.tool && !is_told) doubt(log, column, "ignored", "is not accounted for");
  }
}

/** The columns beside a trial's score. */
function account_by_trial(log: Log, is_told: boolean): void {
  const free = with_role(log, undefined);
  const steps = free.filter(is("step"));
  const names = free.filter(
    (it) =>
      is("id", "candidate")(it) || (it.holds === "text" && (it.kind === "unknown" || !it.words)),
  );
  const names_runs = (it: Column) =>
    steps.length > 0 &&
    (it.kind === "id" || (!is_told && repeats(it) && count_of(it, ...steps) === log.rows.length));
  const name = least(
    names.filter((it) => count_of(it) === log.rows.length || names_runs(it)),
    (it) => (it.kind === "id" ? Number(!/name/.test(it.words)) : it.holds === "text" ? 2 : 3),
  );
  if (name && with_role(log, "candidate").length === 0) give("candidate", [name]);
  give("round", free.filter(is("round")));
  find_step(log, is_told);
  // Empty cells do not make a measured value repeat.
  const is_varied = (it: Column) =>
    it.holds === "numbers" &&
    new Set(it.texts().filter(Boolean)).size === it.texts().filter(Boolean).length;
  const is_known = (it: Column) =>
    it.kind === "setting" ||
    it === names.find(is("candidate")) ||
    /seed|period/.test(`${unit_in(it)}`);
  const states =
    is_told || log.tool ? [] : with_role(log, undefined).filter(is("unknown", "aside"));
  for (const column of states.filter(may_hold_states))
    doubt(log, column, "state", "may say which trials finished");
  for (const column of with_role(log, undefined).filter(
    is("unknown", "setting", "item", "candidate"),
  )) {
    if (is_told || log.tool || is_known(column) || !repeats(column) || is_varied(column))
      give("setting", [column]);
    else doubt(log, column, "setting", "repeats, so it may be a setting or name the items");
  }
}

export function propose_long(log: Log, options: LayoutOptions): Layout {
  const { shape, item, candidate } = options;
  const has_keys = item !== undefined || candidate !== undefined;
  const is_told = item === false || (has_keys && (shape ?? options.score) !== undefined);
  const [score, ...rivals] = likely_scores(log, options.score);
  const folds = folds_for(log, score);
  give("fold", folds);
  if (!score.folds) score.role = "score";
  const unit =
    item === false || (folds.length > 0 && !item) ? null : find_items(log, options, is_told);

  // A column that names the candidates or the items is no rival of the score.
  const open = rivals.filter((it) => !it.role);
  log.likely_scores = [score, ...open].map((it) => it.name);
  const is_unfit = is("setting", "aside")(score) || score.part === "train";
  if (options.score === undefined && (open.length > 0 || is_unfit)) {
    log.doubts.unshift({
      text: "The table does not say which score chose the winner.",
      asks: { score: log.likely_scores },
    });
  }
  const direction = options.direction ?? choose_direction(log, score, unit === null);
  give("test", test_for(log, score, direction, options.test));
  // On items, "passed" and "failed" are grades, and a failed test is a score.
  const is_grade = (it: Column) => unit && it.sample.some((cell) => /^pass(ed)?$/i.test(cell));
  give(
    "state",
    log.columns.filter((it) => it.kind === "state" && !is_grade(it)),
  );
  if (unit) account_by_item(log, is_told, Boolean(shape || item));
  else account_by_trial(log, is_told);
  return { shape: "long", unit, score: score.name, metric: metric_of(log, score), direction };
}
