// The count of looks at the test. A look cannot be taken back, so the Back button does not lower it.

import type { App } from "./app.ts";
import { kept } from "./kept.ts";
import { STORED_TABLE } from "./recipe.ts";
import type { State } from "./schema.ts";

const LOOKS = kept(0);

const seen = new WeakSet<object>();

const counted = (app: App) => app.kept(LOOKS);

/** A link that shows the test scores of a search, or of tries, is a look too. */
export function looks_of(app: App): number {
  const { looks, table, opened } = app.state;
  return Math.max(counted(app)[0], looks, Number(table !== STORED_TABLE || opened > 0));
}

/** Counts one more, and gives the change to the state. */
export function another_look(app: App): Pick<State, "looks"> {
  const looks = looks_of(app) + 1;
  counted(app)[1](looks);
  return { looks };
}

export const has_seen = (run: object): boolean => seen.has(run);

/** The same, but once for each run. `run` is any object that stands for that run. */
export function look_at(app: App, run: object): Partial<State> {
  if (seen.has(run)) return {};
  seen.add(run);
  return another_look(app);
}
