// What help() prints.

import { type PythonFunction, usage_of } from "./binding.ts";

const OPENING = `This is Python 3 with its standard library, but without NumPy. Variables last from run to run.

VAL, TEST
    Each setting’s score on validation and on test, as lists.
SAME_VAL, SAME_TEST
    The same on two random halves of the same days.
default_rng(seed)
    NumPy’s generator: random, uniform, integers, choice, permutation, shuffle, normal.`;

const CLOSING = `
A result has fields: curse(20).test. A wrong field’s error lists the right ones.`;

/** Of one function or, without a name, of all that needs no import. */
export function help_text(
  functions: Record<string, Omit<PythonFunction<never>, "run">>,
  name?: string,
): string {
  const entries = Object.entries(functions)
    .filter(([known]) => known === (name ?? known))
    .map(([known, { parameters, about }]) => `${usage_of(known, parameters)}\n    ${about}`);
  return (name ? entries : [OPENING, ...entries, CLOSING]).join("\n");
}
