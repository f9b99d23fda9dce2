import type { Draw, Outcome } from "../bindings/core.ts";
import { first_core } from "../bindings/first-core.ts";
import { refuse, whole } from "../text/checks.ts";
import { InputError } from "../text/errors.ts";
import { DRAWS } from "./linked-options.ts";
import { checked, type Given, is } from "./options.ts";
import { equal_lists, ON, pairs_of } from "./scores.ts";

const OPTIONS = { ...DRAWS, ...ON };
export type CurseOptions = Given<typeof OPTIONS>;

/** The mean of 1,000 draws, with the expectation over all possible draws beside it. */
export interface CurseResult extends Outcome {
  exact: Omit<Outcome, "k">;
}

const checked_ks = (ks: readonly unknown[], size: number): number[] =>
  Array.isArray(ks) ? ks.map((k) => whole("K", k, 1, size)) : refuse("ks", "a list of Ks", ks);

function resolve(ks: readonly unknown[], options?: CurseOptions) {
  const { same_months, seed, scores } = checked(OPTIONS, options);
  const pairs = pairs_of(scores, same_months);
  checked_ks(ks, pairs.test.length);
  return { pairs, seed };
}

/** The Ks of the lesson's table, as far as `size` candidates allow. */
export const table_ks = (size: number): number[] => [
  ...[1, 5, 20, 50].filter((k) => k < size),
  size,
];

/** The option of every analysis that gives a curve. */
export const KS = {
  /** By default those of the lesson's table. */
  ks: is.such_that<readonly number[]>("a list of Ks", Array.isArray),
};

export const ks_for = (ks: readonly number[] | undefined, size: number): number[] =>
  checked_ks(ks ?? table_ks(size), size);

/** Ks from 1 to `size`, evenly spread on a log scale, for a smooth curve. */
export function curve_ks(size: number): number[] {
  const steps = Array.from({ length: 61 }, (_, step) => Math.round(size ** (step / 60)));
  return [...new Set([...steps, ...table_ks(size)])].sort((a, b) => a - b);
}

/** `curse` for each K, from one random stream that runs on, as in the lesson's table. */
export function curse_table(ks: readonly number[], options: CurseOptions = {}): CurseResult[] {
  const { pairs, seed } = resolve(ks, options);
  const exact = first_core.exact_curve(pairs, [...ks]);
  return first_core.drawn_curve(pairs, [...ks], seed).map((drawn, index) => {
    const { k: _, ...expected } = exact[index] as Outcome;
    return { ...drawn, exact: expected };
  });
}

/** Draws K settings and keeps the best on validation, 1,000 times: how do the winners do on test? */
export function curse(k: number, same_months?: boolean, seed?: number): CurseResult;
export function curse(k: number, options: CurseOptions): CurseResult;
export function curse(k: number, second: boolean | CurseOptions = false, seed?: number) {
  const options = curse_options(second, seed);
  return curse_table([k], options)[0];
}

/** Either form of curse's later arguments, as options. */
export function curse_options(second: boolean | CurseOptions, seed?: number): CurseOptions {
  const named = typeof second === "object" && second !== null && !Array.isArray(second);
  return named ? { seed, ...second } : { same_months: second as boolean, seed };
}

/** The exact expectation for each K. */
export function exact_curve(ks: readonly number[], options: CurseOptions = {}): Outcome[] {
  return first_core.exact_curve(resolve(ks, options).pairs, [...ks]);
}

/** The first of the 1,000 draws of `curse`, and its winner. */
export function first_draw(k: number, options: CurseOptions = {}): Draw {
  const { pairs, seed } = resolve([k], options);
  return first_core.first_draw(pairs, k, seed);
}

/** Spearman's rank correlation, with mean ranks for ties. NaN where an input is constant. */
export function rank_corr(a: ArrayLike<number>, b: ArrayLike<number>): number {
  const names: [string, string] = ["the first list", "the second list"];
  const lists = equal_lists(names, a, b);
  lists.forEach((list, side) => {
    const index = list.findIndex(Number.isNaN);
    if (index < 0) return;
    throw new InputError(`Item ${index} of ${names[side]} is NaN; every value must be a number.`);
  });
  return first_core.rank_corr(...lists);
}
