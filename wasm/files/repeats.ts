// Rows that belong together: exact copies, and the rows of one group.

import { type Cells, core } from "../bindings/core.ts";
import { is_missing } from "./numerals.ts";
import { folded } from "./text.ts";

/** By row, 1 where no earlier row has the same inputs and label. */
export function first_copies({ values, labels }: Cells): Uint8Array {
  const rows = labels.length;
  const is_same = (a: number, b: number) => {
    for (let start = 0; start < values.length; start += rows) {
      if (!Object.is(values[start + a], values[start + b])) return false;
    }
    return labels[a] === labels[b];
  };
  // Rows are compared only where a weighted sum of their cells is equal.
  const sums = Float64Array.from(labels);
  for (let at = 0; at < values.length; at++) {
    const cell = values[at] as number;
    const term = Number.isFinite(cell) ? Math.asinh(cell) : Math.E;
    sums[at % rows] = (sums[at % rows] as number) + term * Math.sin(1 + Math.floor(at / rows));
  }
  const by_sum = new Map<number, number[]>();
  return new Uint8Array(rows).map((_, row) => {
    const earlier = by_sum.get(sums[row] as number) ?? [];
    if (earlier.some((other) => is_same(row, other))) return 0;
    by_sum.set(sums[row] as number, [...earlier, row]);
    return 1;
  });
}

/** A number for each different text, in the order of first appearance, and NaN for a missing one. */
export function codes_of(texts: string[]): Float64Array {
  const codes = new Map<string, number>();
  return Float64Array.from(texts, (text) => {
    if (is_missing(text)) return Number.NaN;
    const key = folded(text);
    if (!codes.has(key)) codes.set(key, codes.size);
    return codes.get(key) as number;
  });
}

/** The rows group by group, in a shuffled order of groups. A row with no code is a group of its own. */
export function in_groups(rows: Uint32Array, codes: Float64Array, seed: number) {
  const by_code = new Map<number, number[]>();
  for (const row of rows) {
    const code = Number.isNaN(codes[row]) ? -1 - row : (codes[row] as number);
    if (!by_code.get(code)?.push(row)) by_code.set(code, [row]);
  }
  const groups = [...by_code.values()];
  const shuffled = core.shuffle_rows(groups.length, seed).map((at) => groups[at] as number[]);
  let end = 0;
  const group_ends = Uint32Array.from(shuffled, ({ length }) => {
    end += length;
    return end;
  });
  return { rows: Uint32Array.from(shuffled.flat()), group_ends };
}
