// An option is written once, as data. The module's checks and types, the command's flags, the link's
// values and the box's defaults all follow from it.

import * as checks from "../text/checks.ts";

type Check<Value> = (name: string, value: unknown) => Value;

/** Only code can give an option of the kind `other`: it cannot be typed as text. */
type Kind = "whole" | "number" | "choice" | "flag" | "text" | "text_or_false" | "list" | "other";

interface Facts {
  kind: Kind;
  /** The lowest and the highest number, or the choices. */
  range?: readonly (number | string)[];
  /** What each item of a list is. */
  item?: AnyOption;
  /** An option that has help is also a flag of its command. */
  help?: string;
  /** What stands for the value in the command's help, such as COLUMN. */
  placeholder?: string | undefined;
}

export interface Option<Value, Default = undefined> extends Facts {
  default: Default;
  /** Throws an InputError that says what is allowed. */
  check: Check<Value>;
  /** The same option with a default. */
  or(value: Value): Option<Value, Value>;
  or(value: null): Option<Value | null, null>;
  described(help: string, placeholder?: string): Option<Value, Default>;
}

export type AnyOption = Option<unknown, unknown>;
export type Options = Record<string, AnyOption>;

/** What a caller may pass. */
export type Given<Table extends Options> = {
  -readonly [Name in keyof Table]?: ReturnType<Table[Name]["check"]> | undefined;
};

/** The same once checked, with its defaults. */
export type Checked<Table extends Options> = {
  -readonly [Name in keyof Table]: ReturnType<Table[Name]["check"]> | Table[Name]["default"];
};

const option = <Value>(facts: Facts & { default?: unknown }, check: Check<Value>) =>
  ({
    ...facts,
    check,
    or: (value: unknown) => option({ ...facts, default: value }, check),
    described: (help, placeholder) => option({ ...facts, help, placeholder }, check),
  }) as Option<Value>;

/** An option that has a check of its own. */
export const rule = <Value>(check: Check<Value>, kind: Kind = "other") => option({ kind }, check);

/** An option from a test, and the words for what passes it. */
const such_that = <Value>(allowed: string, passes: (value: unknown) => boolean, kind?: Kind) =>
  rule(
    (name, value) => (passes(value) ? (value as Value) : checks.refuse(name, allowed, value)),
    kind,
  );

const whole = (low: number, high: number) =>
  option({ kind: "whole", range: [low, high] }, (name, it) => checks.whole(name, it, low, high));

const is_text = (value: unknown) => typeof value === "string";

export const is = {
  such_that,
  whole,
  between: (low: number, high: number) =>
    option({ kind: "number", range: [low, high] }, (name, value) =>
      checks.between(name, value, low, high),
    ),
  one_of: <const Choice extends string>(choices: readonly Choice[]) =>
    option({ kind: "choice", range: choices }, (name, it) => checks.one_of(name, it, choices)),
  list_of: <Item>(item: Option<Item, unknown>) =>
    option<readonly Item[]>({ kind: "list", item }, (name, list) =>
      Array.isArray(list)
        ? Array.from(list, (each, index) => item.check(`Item ${index} of ${name}`, each))
        : checks.refuse(name, "a list", list),
    ),
  callback: <Value>() =>
    such_that<(value: Value) => void>("a function", (value) => typeof value === "function"),
  flag: rule(checks.flag, "flag"),
  seed: whole(0, checks.MAX_SEED),
  text: such_that<string>("text", is_text, "text"),
  column: such_that<string>("a column's name", is_text, "text"),
  /** On the command line, false is the flag with `--no-` before its name. */
  column_or_false: such_that<string | false>(
    "a column's name, or false",
    (value) => value === false || is_text(value),
    "text_or_false",
  ),
  signal: such_that<AbortSignal>("an AbortSignal", (value) => value instanceof AbortSignal),
};

/** Refuses a misspelt or a wrong option, and fills in the defaults. */
export function checked<Table extends Options>(
  options: Table,
  given: unknown = {},
  noun = "option",
): Checked<Table> {
  checks.known_options(given, options, noun);
  const values = Object.entries(options).map(([name, { check, default: unset }]) => {
    const value = (given as Record<string, unknown>)[name];
    return [name, value === undefined || value === unset ? unset : check(name, value)];
  });
  return Object.fromEntries(values);
}

/** Those of the values that a table of options names. */
export const picked = <Table extends Options>(options: Table, values: object) =>
  Object.fromEntries(Object.entries(values).filter(([name]) => name in options)) as Given<Table>;

const FLAGS = new Map([
  ["", true], // An attribute with no value.
  ["true", true],
  ["false", false],
]);

/** The checked value that a text spells, in a link or on the command line. */
export function from_text<Value>(
  { kind, check }: Option<Value, unknown>,
  name: string,
  text: string,
): Value {
  const word = text.trim().toLowerCase();
  if (kind === "whole" || kind === "number") return check(name, checks.typed_number(text));
  if (kind === "flag") return check(name, FLAGS.get(word) ?? text);
  return check(name, kind === "choice" ? word : text);
}
