// In a long table: whether a row is a trial or one item of a candidate, and which columns name them.

import { sort } from "d3-array";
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
import type { LayoutOptions, Unit } from "./layout.ts";

const UNIT_ORDER: (Unit | undefined)[] = ["item", "fold", "period", "seed"];
const FEWEST_GROUPS = 10;

/** Whether more than this share of all pairs of a value on each side are in some row. */
export const cross = (left: Column[], right: Column[], share = 0.6): boolean =>
  count_of(...left, ...right) > share * count_of(...left) * count_of(...right);

/** Whether the column has one value for each value of the key. */
export const follows = (column: Column, key: Column[]): boolean =>
  count_of(...key, column) === count_of(...key);

export const names_groups = ({ words }: Column): boolean =>
  /passage|context|group|cluster|article|document|patient/.test(words);

/** Items that share a passage are not independent. A few categories are no such groups. */
export function doubt_group(log: Log, column: Column): void {
  const is_group =
    (names_groups(column) || count_of(column) >= FEWEST_GROUPS) &&
    with_role(log, "group").length === 0;
  doubt(log, column, is_group ? "group" : "ignored", "may put the items in groups that share luck");
}

const is_name = is("candidate", "id");
const likeliest_first = (columns: Column[]) =>
  sort(
    columns,
    (it) => ["candidate", "id", "setting", "unknown"].indexOf(it.kind),
    (it) => it.holds !== "text",
  );

/** Names and settings, as far as each tells more candidates apart and leaves them the same items. */
function candidates_on(item: Column[], free: Column[]): Column[] {
  const found: Column[] = [];
  for (const column of likeliest_first(free.filter(is("candidate", "id", "setting", "unknown")))) {
    // Beside a model's name, a run's number counts its repeats.
    if (!repeats(column) || (is("id", "unknown")(column) && found.length > 0)) continue;
    // The first name may lack many items, but one that follows the item, as a prompt's text may, is none.
    const share =
      is_name(column) && found.length === 0 ? Math.max(0.25, 1 / count_of(column)) : 0.6;
    if (cross([...found, column], item, share) && !follows(column, found)) found.push(column);
  }
  // Trials that happen to share a model and a seed differ in some other setting.
  const differs = (it: Column) =>
    it.kind === "setting" && !follows(it, found) && !follows(it, item);
  return free.some(differs) && !free.some(is("step")) ? [] : found;
}

/** A question's number may start anew in each task, and a fold's in each repeat. */
function named_items(free: Column[]): Column[] {
  const named = free.filter((it) => unit_in(it) && repeats(it));
  const item: Column[] = [];
  for (const column of sort(
    named,
    (it) => UNIT_ORDER.indexOf(unit_in(it)),
    (it) => -count_of(it),
  )) {
    const [first, own] = [unit_in(item[0] ?? column), unit_in(column)];
    const is_kin = own === first || (first === "fold" && own === "seed");
    if (is_kin && !follows(column, item)) item.push(column);
  }
  return item;
}

/** Gives the roles of candidate and item, and returns the items' unit, or null where rows are trials. */
export function find_items(log: Log, { shape }: LayoutOptions, is_told: boolean): Unit | null {
  const [given, told] = [with_role(log, "candidate"), with_role(log, "item")];
  const free = with_role(log, undefined);
  const candidates = (item: Column[]) =>
    given.length > 0
      ? given
      : candidates_on(
          item,
          free.filter((it) => !item.includes(it)),
        );
  const take = (candidate: Column[], item: Column[], text?: string) => {
    give("candidate", candidate);
    give("item", item);
    const names = [...candidate, ...item].map((it) => it.name);
    if (text && !is_told)
      log.doubts.push({ text, asks: { candidate: names, item: [...names, false] } });
    return (item[0] && unit_in(item[0])) ?? "item";
  };

  const item = told.length > 0 ? told : named_items(free.filter((it) => !follows(it, given)));
  const found = item.length > 0 ? candidates(item) : [];
  const guess = found.find((it) => !it.role && it.kind === "unknown" && it.holds !== "text");
  if (found.length + told.length > 0 || (log.tool?.evaluates && item.length > 0)) {
    // Questions that are numbered anew in each document share that document.
    const outer =
      item.length > 1 && !is_told && !log.tool && with_role(log, "group").length === 0
        ? item.find(names_groups)
        : undefined;
    if (outer) doubt_group(log, outer);
    return take(found, item, guess && `${shown(guess.name)} may name the candidates.`);
  }
  // One system's results have a row for each item, and nothing that a search would vary.
  const lone = free.find((it) => unit_in(it) === "item" && !repeats(it) && count_of(it) > 1);
  const is_search =
    given.length > 0 ||
    free
      .filter(is("candidate", "setting"))
      .some((it) => count_of(it) > 1 && (it.words !== "prompt" || repeats(it)));
  if (lone && !is_search) return take([], [lone]);

  const loose = sort(free.filter(is("candidate", "id", "unknown")).filter(repeats), (it) =>
    count_of(it),
  );
  const name = given[0] ?? likeliest_first(loose).find((it) => is_name(it) || it.holds === "text");
  const settings = free.filter(is("setting", "step", "round"));
  if (
    !name ||
    (log.tool && !name.role) ||
    count_of(name, ...given, ...settings) === log.rows.length
  )
    return null;
  const other =
    !shape && loose.findLast((it) => it !== name && count_of(it) > 2 && cross([name], [it]));
  if (other) {
    const text = `The values of ${shown(other.name)} repeat, so a row may be one item of a candidate.`;
    return take([name, ...candidates([other])], [other], text);
  }
  if (!name.role && (shape || !is_name(name) || settings.length > 0)) return null;
  return take(
    [name],
    [],
    `No column names the items, so the rows of each ${shown(name.name)} would be paired in order.`,
  );
}
