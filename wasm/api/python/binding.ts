// How a function is described to Python, and how its arguments are matched and its values sent.

import { unknown_name } from "../../text/checks.ts";
import { InputError } from "../../text/errors.ts";

/** In place of a default: the caller must give it. */
export const NEEDED = Symbol();

/** As the student gave them, which is safe because each is checked where it is used. */
export type Arguments = Record<string, never>;

export interface PythonFunction<Context> {
  /** Each with its default. */
  parameters: Record<string, unknown>;
  about: string;
  /** Gives the value and, if it has one, the report that is printed for it. */
  run(values: Arguments, context: Context): [value: unknown, report?: string];
}

/** Some of the API's options as parameters, with the API's own defaults. */
export const defaults_of = (options: Record<string, { default: unknown }>) =>
  Object.fromEntries(Object.entries(options).map(([name, option]) => [name, option.default]));

const python_text = (value: unknown) =>
  value === undefined ? "None" : value === false ? "False" : JSON.stringify(value);

export const usage_of = (name: string, parameters: object): string =>
  `${name}(${Object.entries(parameters)
    .map(([key, value]) => (value === NEEDED ? key : `${key}=${python_text(value)}`))
    .join(", ")})`;

/** Matches arguments to parameters as Python does, but in any case. */
export function bind_arguments(
  name: string,
  parameters: Record<string, unknown>,
  positional: unknown[],
  named: object,
): Arguments {
  const names = Object.keys(parameters);
  const usage = () => usage_of(name, parameters);
  if (positional.length > names.length) {
    throw new InputError(
      `${usage()} takes at most ${names.length}, but got ${positional.length} arguments.`,
    );
  }
  const bound = new Map(positional.map((value, place) => [names[place], value]));
  for (const [given, value] of Object.entries(named)) {
    const key =
      names.find((known) => known.toLowerCase() === given.toLowerCase()) ??
      unknown_name(`argument of ${name}`, given, names.length > 0 ? names : ["none"]);
    if (bound.has(key)) throw new InputError(`${usage()} got ${key} twice.`);
    bound.set(key, from_python(value));
  }
  const values = names.map((key) => [key, bound.get(key) ?? parameters[key]]);
  const missing = values.find(([, value]) => value === NEEDED);
  if (missing) throw new InputError(`${usage()} needs ${missing[0]}.`);
  return Object.fromEntries(values);
}

/** Pyodide makes None of undefined but not of null, and a list of floats only of a Float64Array. */
export function for_python(value: unknown): unknown {
  if (typeof value !== "object" || value instanceof Float64Array) return value;
  if (value === null) return undefined;
  if (Symbol.iterator in value) return Array.from(value as Iterable<unknown>, for_python);
  return Object.fromEntries(Object.entries(value).map(([name, part]) => [name, for_python(part)]));
}

/** Pyodide makes a BigInt of a large whole number, and a Set of a set. */
export const from_python = (value: unknown): unknown =>
  typeof value === "bigint" ? Number(value) : value instanceof Set ? [...value] : value;
