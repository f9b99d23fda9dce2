// Everything that a link or the element's attributes can say. Each view keeps its own part.

import { DRAWS, from_text } from "../../../wasm/api/boundary.ts";
import { one_of, unknown_name } from "../../../wasm/text/checks.ts";
import { message_of } from "../../../wasm/text/errors.ts";
import { FIGURE_NAMES, type FigureName, VIEW_NAMES, type ViewName } from "./names.ts";
import { choice_param, list_param, option_param, type Param, whole_param } from "./param.ts";
import { BOX_PARAMS } from "./params/box.ts";
import { CHOOSE_PARAMS } from "./params/choose.ts";
import { CLASS_PARAMS } from "./params/class.ts";
import { LUCK_PARAMS } from "./params/luck.ts";
import { RETURNS_PARAMS } from "./params/returns.ts";
import { TEACH_PARAMS } from "./params/teach.ts";
import { TRAIN_PARAMS, WORK_PARAMS } from "./params/train.ts";
import { TRUTH_PARAMS } from "./params/truth.ts";
import { STORED_TABLE, table_param, table_size } from "./recipe.ts";

const seeds_param: Param<readonly number[]> = {
  initial: [],
  read: (name, text) => [
    ...new Set(
      text.match(/[^\s,]+/g)?.map((seed) => from_text(DRAWS.seed, `Each of ${name}`, seed)),
    ),
  ],
};

const CONTROLS = {
  chapter: whole_param(1, 1, 9),
  k: whole_param(20, 1, table_size(STORED_TABLE)),
  same_months: option_param(DRAWS.same_months),
  seed: option_param(DRAWS.seed),
  ...BOX_PARAMS,
  ...LUCK_PARAMS,
  ...CHOOSE_PARAMS,
  ...TRUTH_PARAMS,
  ...TRAIN_PARAMS,
  ...RETURNS_PARAMS,
  ...CLASS_PARAMS,
};

/** What `hide` can name besides the controls. */
const PARTS = ["title", "intro", "sentence", "calls", "embed"] as const;
export type Hideable = keyof typeof CONTROLS | (typeof PARTS)[number];

/** Empty where the element shows its views, and not one figure alone. */
const figure_param: Param<FigureName | ""> = {
  initial: "",
  read: (name, text) => one_of(name, text.trim().toLowerCase().replaceAll("_", "-"), FIGURE_NAMES),
};

const SCHEMA = {
  view: { ...choice_param(VIEW_NAMES), initial: "play" as ViewName },
  figure: figure_param,
  table: table_param,
  ...CONTROLS,
  /** The seeds that the reader tried before the present one. */
  seeds: seeds_param,
  ...WORK_PARAMS,
  ...TEACH_PARAMS,
  views: list_param(VIEW_NAMES, () => VIEW_NAMES),
  hide: list_param([], () => [...PARTS, ...Object.keys(CONTROLS)] as Hideable[]),
  theme: choice_param(["auto", "light", "dark"]),
} satisfies Record<string, Param<unknown>>;

export type Name = keyof typeof SCHEMA;
export type State = { [Key in Name]: (typeof SCHEMA)[Key]["initial"] };
/** The controls whose value is of the given type. */
export type NameOf<Value> = {
  [Key in keyof typeof CONTROLS]: State[Key] extends Value ? Key : never;
}[keyof typeof CONTROLS];

export const NAMES = Object.keys(SCHEMA) as Name[];
export const INITIAL = Object.fromEntries(
  NAMES.map((name) => [name, SCHEMA[name].initial]),
) as State;

/** The state of a page or element that has been told nothing. */
export const BARE: State = { ...INITIAL, view: "story" };

/** Where a link opens that names no view: any state but a chapter belongs to the playground. */
const opening_view = (names: string[]): ViewName =>
  names.length === 0 || names.includes("chapter") ? "story" : "play";

export const attribute_of = (name: string): string => name.replaceAll("_", "-");

/** `called` is the name that a refusal uses. */
export function read_value<Key extends Name>(
  name: Key,
  text: string,
  state: State,
  called: string = name,
): State[Key] {
  // K's range is the only one that hangs on another value.
  if (name === "k") return whole_param(1, 1, table_size(state.table)).read("K", text) as State[Key];
  return SCHEMA[name].read(called, text) as State[Key];
}

/** Lays the texts over `base`. A bad one is left out and reported; null stands for the default. */
export function read_state(texts: Iterable<[string, string | null]>, base: State) {
  const problems: string[] = [];
  const table_first = [...texts].sort(([a], [b]) => Number(b === "table") - Number(a === "table"));
  const names = table_first.map(([name]) => name.toLowerCase());
  const is_fresh = base === INITIAL || base === BARE;
  if (is_fresh && names.length === 0) return { state: BARE, problems };
  const state = { ...base };
  if (is_fresh || (names.includes("chapter") && base.view !== "trading"))
    state.view = opening_view(names);
  for (const [given, text] of table_first) {
    try {
      const name =
        NAMES.find((known) => attribute_of(known) === attribute_of(given.toLowerCase())) ??
        unknown_name("setting", given, NAMES);
      Object.assign(state, {
        [name]: text === null ? INITIAL[name] : read_value(name, text, state),
      });
    } catch (error) {
      problems.push(message_of(error));
    }
  }
  return { state, problems };
}

/** The values that a link must spell out to open on this state, as texts. */
export function write_state(state: State): [Name, string][] {
  const changed = NAMES.filter(
    (name) => name !== "view" && String(state[name]) !== String(INITIAL[name]),
  );
  if (!state.figure && state.view !== opening_view(changed)) changed.unshift("view");
  return changed.map((name) => [name, String(state[name])]);
}

export const to_hash = (state: State): string =>
  new URLSearchParams(write_state(state)).toString().replaceAll("%2C", ",");
