// The rows that are audited: those that `where` keeps, of one part of the data and of one metric.

import { shown } from "../../text/checks.ts";
import { InputError } from "../../text/errors.ts";
import { listed } from "../columns.ts";
import { folded } from "../text.ts";
import { type Column, columns_named, holds_scores, type Log, log_of } from "./columns.ts";
import type { LayoutOptions } from "./layout.ts";
import { heading_of } from "./names.ts";

const NAMES_METRICS = /(^| )(metric( name)?|measure|scor(er|ing)|key|variable)$/;

const values_of = (column: Column) => [...new Set(column.texts())];

/** The cells to keep, by column. Conditions on one column are alternatives. */
function conditions_in(log: Log, where: readonly string[]): Map<Column, string[]> {
  const conditions = new Map<Column, string[]>();
  for (const text of where) {
    const [, name, wanted = ""] = /^(.*?)=(.*)$/s.exec(text) ?? [];
    const [column] = columns_named(log, "where", name);
    if (!column) throw new InputError(`where must be COLUMN=VALUE, but got ${shown(text)}.`);
    const all = values_of(column);
    const cells = all.filter(
      (it) => folded(it) === folded(wanted) || (it && wanted && +it === +wanted),
    );
    if (cells.length === 0)
      throw new InputError(`No row has ${shown(text)}. That column holds ${listed(all)}.`);
    conditions.set(column, [...(conditions.get(column) ?? []), ...cells]);
  }
  return conditions;
}

function part_named(cell: string) {
  const { part, measure } = heading_of(cell);
  return measure || /\d/.test(cell) ? undefined : part;
}

export function subset_of(whole: Log, options: LayoutOptions): Log {
  const kept = conditions_in(whole, options.where ?? []);
  const taken = [options.candidate, options.item, options.ignore].flat();
  const texts = whole.columns.filter(
    (it) => it.holds === "text" && it.kind !== "setting" && !taken.includes(it.name),
  );

  // A model's training row must not compete with its validation row.
  const split = texts.find((it) => !kept.has(it) && it.sample.every(part_named));
  const parts = split ? values_of(split) : [];
  const [part] = ["validation", "test"].flatMap((role) =>
    parts.filter((it) => part_named(it) === role),
  );
  if (split && part && parts.every(part_named)) kept.set(split, [part]);

  const value = whole.columns.find(
    (it) => it.kind === "score" && it.metric?.is_unnamed && holds_scores(it),
  );
  const is_metric = (cell: string) => heading_of(cell).hint || cell === options.score;
  const naming =
    value && texts.find((it) => NAMES_METRICS.test(it.words) && it.sample.some(is_metric));
  const metrics = naming ? (kept.get(naming) ?? values_of(naming)) : [];
  const chosen = metrics.find((name) => folded(name) === folded(options.score ?? ""));
  const [metric] = chosen ? [chosen] : metrics;
  if (naming && metric) kept.set(naming, [metric]);
  if (kept.size === 0) return whole;

  const rows = whole.rows.filter((row) =>
    [...kept].every(([it, cells]) => cells.includes(it.texts()[row] as string)),
  );
  if (rows.length === 0) throw new InputError("No row meets all of the conditions.");
  const log = { ...log_of(whole, rows), metrics, skipped: [...whole.skipped] };
  const others =
    split && kept.has(split) ? whole.rows.filter((row) => split.texts()[row] !== part) : [];
  for (const first of others.slice(0, 1)) {
    const reason = `a ${shown(split?.name)} other than ${shown(part)}`;
    log.skipped.push({ reason, count: others.length, first: whole.where(first) });
  }
  // The column of values goes by the name of its metric.
  if (value && metric && options.score !== value.name) {
    const named = { ...heading_of(metric), name: metric, kind: "score", part: "validation" };
    Object.assign(log.columns[value.place] as Column, named);
  }
  const text = `${shown(naming?.name)} names several metrics, but not the one that chose the winner.`;
  if (metrics.length > 1 && !chosen) log.doubts.push({ text, asks: { score: metrics } });
  return log;
}
