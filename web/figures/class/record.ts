// A class is its rules and the codes that were collected under them.

import { CLASS_RULES, find_class_codes, read_class_codes } from "../../../wasm/api/boundary.ts";
import { plural } from "../../../wasm/text/format.ts";
import type { App } from "../../app/state/app.ts";
import { saved } from "../../app/state/kept.ts";
import { DATA_NAMES, type DataName } from "../../app/state/recipe.ts";
import { INITIAL, type State } from "../../app/state/schema.ts";
import {
  a_list_of,
  a_text,
  accepted_by,
  maybe,
  one_among,
  with_fields,
} from "../../app/state/shapes.ts";
import { class_key } from "../../app/state/work/types.ts";
import { about_data } from "../train/data-words.ts";

export interface Rules {
  word: string;
  data: DataName;
  tries: number;
}

/** Students have no copy of a teacher's own file, so a class cannot play on one. */
export const CLASS_DATA = DATA_NAMES.filter((name) => name !== "file");

const some_rules = with_fields<Rules>({
  word: accepted_by((value) => CLASS_RULES.word.check("word", value)),
  data: one_among<DataName>(CLASS_DATA),
  tries: accepted_by((value) => CLASS_RULES.tries.check("tries", value)),
});
const LAST_CLASS = saved("class", maybe(some_rules), undefined);
export const PASTED = saved("class-pasted", a_text, "");
export const REHEARSAL = saved("class-rehearsal", a_list_of(a_text), []);

export const class_id = ({ data, tries, word }: Rules) => `${data} ${class_key(tries, word)}`;

function names_a_class(state: State): boolean {
  const own = ["class_data", "class_word", "class_tries", "codes"] as const;
  const names = state.figure ? ([...own, "data"] as const) : own;
  return state.class_step === "play" || names.some((name) => state[name] !== INITIAL[name]);
}

/** The class that the link names or, if it names none, the last one of this tab. */
export function rules_in(app: App): Rules {
  const { class_word: word, class_tries: tries, class_data, data: shared } = app.state;
  const [last] = app.kept(LAST_CLASS);
  if (last && !names_a_class(app.state)) return last;
  const data = class_data || shared;
  return { word, data: data === "file" ? "elec2" : data, tries };
}

export const rules_link = ({ word, data, tries }: Rules) => ({
  class_word: word,
  class_data: data,
  class_tries: tries,
});

/** What the teacher pasted. The link holds the codes alone, and after Back it may hold fewer. */
export function pasted_in(app: App): string {
  const rules = rules_in(app);
  const [text] = app.kept(PASTED, class_id(rules));
  const held = new Set(find_class_codes(text, rules));
  const linked = find_class_codes(app.state.codes, rules);
  return linked.every((code) => held.has(code)) ? text : linked.join("\n");
}

export function paste(app: App, rules: Rules, text: string, settled = true): void {
  app.kept(LAST_CLASS)[1](rules);
  app.kept(PASTED, class_id(rules))[1](text);
  app.set({ ...rules_link(rules), codes: find_class_codes(text, rules).join() }, settled);
}

/** Other rules make another class. Codes move to it only if none was good under the old rules. */
export function change_rules(app: App, changes: Partial<Rules>, settled = true): void {
  const [old, text] = [rules_in(app), pasted_in(app)];
  const rules = { ...old, ...changes };
  const stays = read_class_codes(text, old).entries.length > 0;
  if (text) app.kept(PASTED, class_id(old))[1](stays ? text : "");
  const [own] = app.kept(PASTED, class_id(rules));
  paste(app, rules, own || (stays ? "" : text), settled);
}

/** The class to judge: the real one, or a rehearsal for as long as there is no real code. */
export function class_in(app: App) {
  const rules = rules_in(app);
  const real = read_class_codes(pasted_in(app), rules);
  const [made_up] = app.kept(REHEARSAL, class_id(rules));
  const is_rehearsal = real.entries.length + real.refused.length === 0 && made_up.length > 0;
  return {
    rules,
    is_rehearsal,
    ...(is_rehearsal ? read_class_codes(made_up.join(), rules) : real),
  };
}

export function rules_text({ word, data, tries }: Rules): string {
  const each = `${plural(tries, "setting")} each, on ${about_data(data).title}`;
  return word ? `Class “\u2068${word}\u2069”: ${each}` : `A class with no word: ${each}`;
}
