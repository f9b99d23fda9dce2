import type { Axis, Point } from "./axes.tsx";

export const K_AXIS: Axis = { label: "K, settings tried", log: true };

/** One field of a curve against K. */
export const against_k = <Field extends string>(
  curve: (Record<Field, number> & { k: number })[],
  field: Field,
): Point[] => curve.map((row) => [row.k, row[field]]);
