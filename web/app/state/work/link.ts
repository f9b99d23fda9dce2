// A link holds the latest search and the latest round, so that a bookmark or a card brings them back.

import type { App } from "../app.ts";
import { metric_rule } from "../metrics.ts";
import { NO_PICK } from "../params/train.ts";
import { type DataName, is_public_search, read_recipe, STORED_TABLE } from "../recipe.ts";
import type { State } from "../schema.ts";
import { class_key, type Round, type SearchWork, type Work } from "./types.ts";

export function search_named(name: string): SearchWork {
  const { data, origin = "" } = read_recipe(name);
  const untouched = { pick: NO_PICK, looks: 0, is_finished: true, is_open: false };
  return { kind: "search", data, origin, asked: name, name, ...untouched };
}

/** The page writes these into its own address. A card's link has none of them. */
const is_address = ({ searched, locked, tried_for }: State) =>
  Boolean(searched || locked || tried_for);

/** A card that was handed in shows what its link says, whatever has been done in this tab. */
export const is_handed_in = (state: State): boolean =>
  state.figure === "report" &&
  !is_address(state) &&
  (state.table !== STORED_TABLE || state.tried !== "");

/** A card's link names its search in `table`, which otherwise only says what the playground shows. */
function search_in_table(state: State): string {
  const { table, figure, looks } = state;
  if (is_address(state) || table === STORED_TABLE) return "";
  return figure || (looks > 0 && !is_public_search(table)) ? table : "";
}

function linked_round(app: App): Round | undefined {
  const { tried, tried_for, tried_file, tried_pick, opened, student } = app.state;
  if (!tried) return undefined;
  const { class_step, class_tries, class_word } = app.state;
  const [data, ...tries] = tried.split(",") as [DataName, ...string[]];
  const in_class = class_step === "play" && class_key(class_tries, class_word);
  const rules = tried_for || in_class || metric_rule(app, data);
  const done = { tries, pick: tried_pick, opened, looks: 0, player: student };
  return { kind: "tune", data, origin: tried_file, rules, ...done };
}

/** The link's records. The last is the one that `card` names, and `looks` counts for that one. */
export function linked_work(app: App): Work[] {
  const { searched, pick, locked, locked_pick, card, looks } = app.state;
  const open = searched || search_in_table(app.state);
  const searches = [
    open && { ...search_named(open), pick, is_open: true },
    locked && { ...search_named(locked), pick: locked_pick },
  ];
  const round = linked_round(app);
  const all = card === "tune" ? [...searches, round] : [round, ...searches];
  const named = all.filter((work): work is Work => Boolean(work));
  return named.map((work) => (work === named.at(-1) ? { ...work, looks } : work));
}

export const tried_text = ({ data, tries }: Round): string => [data, ...tries].join();

/** The change to the link that makes this its latest record. */
export function link_of(work: Work): Partial<State> {
  const latest = { card: work.kind, looks: work.looks };
  if (work.kind === "search") {
    return work.is_open
      ? { ...latest, searched: work.name, pick: work.pick, locked: "", locked_pick: NO_PICK }
      : { ...latest, locked: work.name, locked_pick: work.pick };
  }
  const { origin: tried_file, rules: tried_for, pick: tried_pick, opened } = work;
  return { ...latest, tried: tried_text(work), tried_for, tried_file, tried_pick, opened };
}
