// The kinds of value that a link or an attribute can hold.

import { from_text, is, type Option } from "../../../wasm/api/boundary.ts";
import { one_of } from "../../../wasm/text/checks.ts";

/** `String(value)` must be a text that `read` takes. */
export interface Param<Value> {
  initial: Value;
  /** Throws an InputError that names the allowed values. */
  read(name: string, text: string): Value;
}

/** An option of the module as a link's value, with the same range and default. */
export const option_param = <Value>(option: Option<Value, Value>): Param<Value> => ({
  initial: option.default,
  read: (name, text) => from_text(option, name, text),
});

export const whole_param = (initial: number, low: number, high: number): Param<number> =>
  option_param(is.whole(low, high).or(initial));

export const seed_param = (initial: number): Param<number> => option_param(is.seed.or(initial));

export const flag_param = (initial: boolean): Param<boolean> => option_param(is.flag.or(initial));

export const choice_param = <const Choice extends string>(
  choices: readonly [Choice, ...Choice[]],
): Param<Choice> => option_param(is.one_of(choices).or(choices[0]));

export const list_param = <Choice extends string>(
  initial: readonly Choice[],
  choices: () => readonly Choice[],
): Param<readonly Choice[]> => ({
  initial,
  read: (name, text) =>
    (text.toLowerCase().match(/[^\s,]+/g) ?? []).map((item) =>
      one_of(`Each of ${name}`, item.replaceAll("-", "_"), choices()),
    ),
});
