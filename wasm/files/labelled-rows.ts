import { type Cells, type Cut, core } from "../bindings/core.ts";

/**
 * Numeric rows with a label. `values` is one column after another; NaN is missing. `labels` holds
 * class numbers from 0 as a Uint8Array, or a numeric label as a Float64Array.
 */
export interface LabelledRows extends Cells {
  name: string;
  columns: string[];
  /** The label's name. */
  label?: string;
  /** Each row's day since 1970-01-01, never falling. Without it, runs of rows stand in for days. */
  days?: Int32Array;
  /** The rows have no time order, so the baseline is never persistence. */
  shuffled?: boolean;
  /** The end of each group of rows that no cut may divide. */
  group_ends?: Uint32Array;
}

const NO_GROUPS = new Uint32Array();

/** Where a search's training, validation and test rows meet. */
export const cut_of = ({
  labels,
  group_ends = NO_GROUPS,
}: Pick<LabelledRows, "labels" | "group_ends">): Cut =>
  core.cut_between_groups(labels.length, group_ends as unknown as number[]);

/** The nearest place to `row` at which the rows may be cut. */
export const between_groups = ({ group_ends = NO_GROUPS }: LabelledRows, row: number): number =>
  core.between_groups(row, group_ends as unknown as number[]);
