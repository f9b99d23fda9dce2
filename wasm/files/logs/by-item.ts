// The matrix of a table of results by item, whether it is long, wide or transposed.

import { range } from "d3-array";
import { InputError } from "../../text/errors.ts";
import { check_count } from "../limits.ts";
import {
  type Column,
  crossed,
  type Key,
  key_from,
  key_of,
  type Log,
  with_role,
} from "./columns.ts";
import type { Layout } from "./layout.ts";
import {
  at,
  EARLIER_STEP,
  earlier_steps,
  MAX_CANDIDATES,
  type Matrix,
  name_in,
  row_place,
  setting_text,
  states_of,
  summaries_in,
} from "./matrix.ts";
import { names_a_summary } from "./names.ts";

const { compare } = new Intl.Collator("en", { numeric: true });

/** The candidates or the items: one for each score column, or for each value of a key. */
interface Axis {
  labels: string[];
  /** The first row of each. */
  firsts: number[];
  /** The place of a cell on this axis, or -1 where it sums up the others. */
  place(row: number, column: number): number;
  summaries: string[];
}

/** Without a key, the labels are those of the score columns. */
function axis_of(
  labels: string[],
  key: Key | undefined,
  is_sorted: boolean,
  sums_up: (index: number) => boolean,
): Axis {
  const kept = range(labels.length).filter((index) => !sums_up(index));
  if (is_sorted) kept.sort((a, b) => compare(at(labels, a), at(labels, b)));
  const places = new Int32Array(labels.length).fill(-1);
  for (const [place, index] of kept.entries()) places[index] = place;
  return {
    labels: kept.map((index) => at(labels, index)),
    firsts: key ? kept.map((index) => at(key.firsts, index)) : kept,
    place: key ? (row) => at(places, at(key.codes, row)) : (_, column) => at(places, column),
    summaries: labels.filter((_, index) => at(places, index) < 0),
  };
}

/** Each row's place among the rows of its candidate. */
function in_order({ codes, firsts }: Key): Key {
  const seen = firsts.map(() => 0);
  return key_from(codes.map((code) => (seen[code] as number)++));
}

function axes_of(log: Log, { shape, unit }: Layout) {
  const each_row = () => key_from(range(log.rows.length));
  const [named, own] = [with_role(log, "candidate"), with_role(log, "item")];
  // A question's number may start anew in each group.
  const items = own.length > 0 ? [...own, ...with_role(log, "group")] : own;
  // A question may be worded like a total, and its marks bear out any name.
  const totals =
    shape === "transposed" || (shape === "wide" && unit === "fold") ? summaries_in(log) : new Set();
  const of_rows = (columns: Column[], key: Key, sorts: (labels: string[]) => boolean) => {
    const labels = key.firsts.map((row) => name_in(log, columns, row) || row_place(log, row));
    const sums_up = (index: number) =>
      totals.has(key.firsts[index]) ||
      columns.some((it) => names_a_summary(at(it.texts(), at(key.firsts, index))));
    return axis_of(labels, key, sorts(labels), sums_up);
  };
  const of_columns = (sorts: (labels: string[]) => boolean) => {
    const firsts = new Set(key_from(log.names).firsts);
    const labels = with_role(log, "score").map(({ name, place }) =>
      firsts.has(place) ? name : `${name} (column ${place + 1})`,
    );
    return axis_of(labels, undefined, sorts(labels), () => false);
  };
  // Candidates go by name, so that the order of the file does not settle a tie.
  const always = () => true;
  // Numbers and dates that begin with the year can be sorted, and other dates stay in the file's order.
  const by_time = (labels: string[]) =>
    unit === "period" && labels.every((it) => /^(\d{4}\D|\d+$)/.test(it));
  const candidate =
    named.length > 0
      ? key_of(named)
      : shape === "transposed"
        ? each_row()
        : key_from(new Uint8Array(log.rows.length));
  const item = items.length > 0 ? key_of(items) : in_order(candidate);
  return {
    runs: () => crossed(candidate, item),
    candidates: shape === "wide" ? of_columns(always) : of_rows(named, candidate, always),
    items: shape === "transposed" ? of_columns(by_time) : of_rows(items, item, by_time),
  };
}

/** The mean of the values that are added to each cell, or NaN. */
function means(size: number) {
  const sums = new Float64Array(size);
  const counts = new Uint32Array(size);
  return {
    /** Whether the cell had a value already. */
    add(cell: number, value: number): boolean {
      if (Number.isNaN(value)) return false;
      sums[cell] = at(sums, cell) + value;
      return (counts[cell] as number)++ > 0;
    },
    all: () => sums.map((sum, cell) => sum / at(counts, cell)),
  };
}

export function by_item(log: Log, layout: Layout): Matrix {
  const { shape, unit } = layout;
  const { candidates, items, runs } = axes_of(log, layout);
  const size = candidates.labels.length;
  const scores = with_role(log, "score");
  check_count(size, MAX_CANDIDATES, "candidates");
  if (size * items.labels.length > 10 * log.rows.length * scores.length) {
    throw new InputError(
      "The candidates share hardly any items. Score them all on the same items.",
    );
  }
  const [name] = with_role(log, "candidate");
  const blank = shape === "long" && name && name.kind !== "setting" ? name.texts().indexOf("") : -1;
  if (blank >= 0) {
    throw new InputError(
      `The candidate's name is empty in ${row_place(log, blank)}. Write it in every row.`,
    );
  }
  const [step] = with_role(log, "step");
  const first = at(scores, 0).numbers();
  const is_earlier =
    step && earlier_steps(runs(), step.numbers(), (row) => !Number.isNaN(first[row]));
  const all_rows = range(log.rows.length);
  const earlier = is_earlier ? all_rows.filter(is_earlier) : [];
  const rows = is_earlier ? all_rows.filter((row) => !is_earlier(row)) : all_rows;

  // A candidate is left out if none of its rows finished. Otherwise a failed fold or seed is a gap,
  // while a failed item keeps the score that it was given.
  const row_states = shape === "wide" ? [] : states_of(log);
  const states =
    row_states.length > 0 ? candidates.firsts.map((row) => at(row_states, row) || "failed") : [];
  for (const row of states.length > 0 ? rows : []) {
    const candidate = candidates.place(row, 0);
    if (candidate >= 0 && states[candidate]) states[candidate] = at(row_states, row);
  }
  const is_gap = (row: number) =>
    (unit === "fold" || unit === "seed") && row_states[row] && !states[candidates.place(row, 0)];
  const counted = rows.filter((row) => !is_gap(row));

  const cells = means(size * items.labels.length);
  let averaged = 0;
  for (const [column, { numbers }] of scores.entries()) {
    const values = column === 0 ? first : numbers();
    for (const row of counted) {
      const [candidate, item] = [candidates.place(row, column), items.place(row, column)];
      if (
        candidate >= 0 &&
        item >= 0 &&
        cells.add(item * size + candidate, at(values, row)) &&
        column === 0
      )
        averaged++;
    }
  }
  const tests = with_role(log, "test").flatMap(({ numbers }) => {
    const [own, values] = [means(size), numbers()];
    for (const row of counted)
      if (candidates.place(row, 0) >= 0) own.add(candidates.place(row, 0), at(values, row));
    return [...own.all()];
  });
  const groups =
    shape === "transposed"
      ? []
      : with_role(log, "group").flatMap((it) =>
          items.firsts.map((row) =>
            at(it.texts(), row) ? at(it.key().codes, row) : log.rows.length + row,
          ),
        );
  const settings = [...with_role(log, "candidate"), ...with_role(log, "setting")];
  const first_of = (candidate: number) => at(candidates.firsts, candidate);
  const place = (it: number) =>
    shape === "wide"
      ? `column ${at(scores, first_of(it)).place + 1}`
      : row_place(log, first_of(it));
  return {
    names: candidates.labels,
    rows: shape === "wide" ? candidates.firsts : candidates.firsts.map((row) => at(log.rows, row)),
    place,
    describe: (it) => ({
      place: place(it),
      setting: settings.length < 2 ? "" : setting_text(log, settings, first_of(it)),
    }),
    scores: [],
    tests,
    states,
    rounds: [],
    settings: [],
    cells: cells.all(),
    items: items.labels.length,
    groups,
    averaged,
    summaries: [...candidates.summaries, ...items.summaries],
    skipped: [
      ...log.skipped,
      ...earlier.slice(0, 1).map((row) => ({
        reason: EARLIER_STEP,
        count: earlier.length,
        first: row_place(log, row),
      })),
    ],
  };
}
