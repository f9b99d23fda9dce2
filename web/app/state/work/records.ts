// The reader's searches and rounds. Controls and the Back button only choose which one shows:
// nothing changes a record but `record`, which runs when its owner acts.

import type { App } from "../app.ts";
import { own_dataset } from "../datasets.ts";
import { saved } from "../kept.ts";
import { read_origin } from "../origin.ts";
import type { DataName } from "../recipe.ts";
import type { State } from "../schema.ts";
import { a_list_of } from "../shapes.ts";
import { is_handed_in, link_of, linked_work } from "./link.ts";
import { a_work, is_in_class, is_same_work, type Rows, rows_key, type Work } from "./types.ts";

export const WORK = saved("work", a_list_of(a_work), []);

/** Whether the link holds an earlier state of the record, as it does after Back. */
function goes_on_from(held: Work, linked: Work): boolean {
  if (held.kind === "search" || linked.kind === "search") return true;
  return held.opened >= linked.opened && linked.tries.every((each, at) => each === held.tries[at]);
}

const with_latest = (all: Work[], work: Work) => [
  ...all.filter((other) => !is_same_work(other, work)),
  work,
];

const with_linked = (app: App, held: Work[]) =>
  linked_work(app).reduce((all, linked) => {
    const own = all.find((work) => is_same_work(work, linked));
    const shown = own && goes_on_from(own, linked) ? own : linked;
    return with_latest(all, { ...shown, looks: Math.max(linked.looks, own?.looks ?? 0) });
  }, held);

/** This tab's records with the link's laid over them. A card that was handed in is not among them. */
function own_work(app: App): Work[] {
  const [held] = app.kept(WORK);
  return is_handed_in(app.state) ? held : with_linked(app, held);
}

/** The records to show, the latest last. */
export const all_work = (app: App): Work[] =>
  is_handed_in(app.state) ? with_linked(app, []) : own_work(app);

/** The record as it stands now, for code that has waited since it read it. */
export const current = <Kind extends Work>(app: App, work: Kind): Kind =>
  (own_work(app).find((other) => is_same_work(other, work)) as Kind | undefined) ?? work;

/** The rows that the control of data stands for. A file that is yet to be picked has no origin. */
export const rows_chosen = (app: App, data: DataName): Rows => ({
  data,
  origin: (data === "file" && own_dataset(app)[0]?.origin) || "",
});

/** Whether the work is on a file that has yet to be picked again, as after a reload. */
export const awaits_file = (app: App, { data }: Rows): boolean =>
  data === "file" && !own_dataset(app)[0];

/** The records on these rows or, while no file is in use, on any file. */
export const work_on = (app: App, rows: Rows): Work[] =>
  all_work(app).filter((work) =>
    rows.origin ? rows_key(work) === rows_key(rows) : work.data === rows.data,
  );

/** A file keeps its test when a column is left out, but another label makes another test. */
function test_of({ data, origin }: Rows): string {
  if (!origin) return data;
  const { digest, choices } = read_origin(origin);
  return `${digest} ${choices.label}`;
}

const was_seen = (work: Work) =>
  work.kind === "search" ? work.is_open : work.opened > 0 && !is_in_class(work);

const looks_among = (all: Work[], rows: Rows): number =>
  all
    .filter((work) => test_of(work) === test_of(rows))
    .reduce((most, work) => Math.max(most, work.looks, Number(was_seen(work))), 0);

/** The looks at a data set's test, by every search, round and metric together. */
export const looks_at = (app: App, rows: Rows): number => looks_among(all_work(app), rows);

/** Saves the record as the latest, and writes it into the link with any other changes. */
export function record(app: App, changed: Work, others: Partial<State> = {}): void {
  const own = own_work(app);
  const work = { ...changed, looks: Math.max(changed.looks, looks_among(own, changed)) };
  app.kept(WORK)[1](with_latest(own, work));
  // Training may finish while somebody else's card is on screen.
  if (!is_handed_in(app.state)) app.set({ ...link_of(work), ...others });
}

/** The record with one more look counted. */
export const looked_at = <Kind extends Work>(app: App, work: Kind): Kind => ({
  ...work,
  looks: looks_among(own_work(app), work) + 1,
});
