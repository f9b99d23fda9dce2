// The matrix of a table with a row for each trial.

import { range } from "d3-array";
import { check_count, MAX_CELLS } from "../limits.ts";
import { key_of, type Log, list_in, with_role } from "./columns.ts";
import type { Role } from "./layout.ts";
import {
  EARLIER_STEP,
  earlier_steps,
  LOGGING_STEP,
  MAX_CANDIDATES,
  type Matrix,
  name_in,
  row_place,
  setting_text,
  states_of,
  summaries_in,
  TOTAL,
} from "./matrix.ts";

const LONGEST_SETTING_AS_NAME = 60;

/** Each row is a candidate, and its folds are the items. */
export function by_trial(log: Log): Matrix {
  check_count(log.rows.length, MAX_CANDIDATES, "trials");
  const rows = range(log.rows.length);
  const numbers = (role: Role) => [...(with_role(log, role).map((it) => it.numbers())[0] ?? [])];
  const folds = with_role(log, "fold").flatMap((column): ArrayLike<number>[] => {
    if (column.holds !== "lists") return [column.numbers()];
    const lists = column.texts().map((cell) => list_in(cell) ?? []);
    const longest = lists.reduce((most, list) => Math.max(most, list.length), 0);
    check_count(longest * log.rows.length, MAX_CELLS, "cells");
    return range(longest).map((fold) => lists.map((list) => list[fold] ?? Number.NaN));
  });
  const cells = new Float64Array(folds.length * log.rows.length);
  for (const [index, fold] of folds.entries()) cells.set(fold, index * log.rows.length);

  const scores = numbers("score");
  const named = with_role(log, "candidate");
  const logged = states_of(log);
  const summaries = summaries_in(log);
  const is_scored = (row: number) => !Number.isNaN(scores[row] ?? cells[row]);
  const has_steps = with_role(log, "step").length > 0;
  const is_earlier =
    has_steps &&
    named.length > 0 &&
    earlier_steps(key_of(named), Float64Array.from(numbers("step")), is_scored);
  const states = rows.map((row) => {
    if (summaries.has(row)) return TOTAL;
    const is_on_the_way = is_earlier
      ? is_earlier(row)
      : has_steps && logged.length === 0 && !is_scored(row);
    return is_on_the_way ? (is_scored(row) ? EARLIER_STEP : LOGGING_STEP) : (logged[row] ?? "");
  });

  const settings = log.columns.filter(
    (it) => it.role === "setting" || (named.includes(it) && it.kind !== "id" && it.words),
  );
  const setting = (row: number) => setting_text(log, settings, row);
  const own =
    named.length > 0 || settings.length <= 8
      ? rows.map((row) => (named.length > 0 ? name_in(log, named, row) : setting(row)))
      : [];
  const are_names =
    named.length > 0 ||
    (new Set(own).size === log.rows.length &&
      own.every((it) => it && it.length <= LONGEST_SETTING_AS_NAME));
  const id = named.find((it) => it.kind === "id");
  return {
    names: rows.map((row) => (are_names && own[row]) || row_place(log, row)),
    rows: log.rows,
    place: (row) => row_place(log, row),
    describe: (row) => ({
      place: row_place(log, row) + (id && own[row] ? `, ${id.bare} ${own[row].slice(0, 200)}` : ""),
      setting: setting(row),
    }),
    scores,
    tests: numbers("test"),
    states,
    rounds: numbers("round"),
    settings: folds.length === 0 && settings.length > 0 ? [...key_of(settings).codes] : [],
    cells,
    items: folds.length,
    groups: [],
    averaged: 0,
    summaries: [],
    skipped: log.skipped,
  };
}
