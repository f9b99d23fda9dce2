// The rows that a study runs on, and how far their dependence reaches.

import { core, type StudyShape } from "../../bindings/core.ts";
import { numbers } from "../../text/checks.ts";
import { InputError } from "../../text/errors.ts";
import { count, plural } from "../../text/format.ts";
import { type Dataset, dataset_of } from "../dataset.ts";
import { require_foldable } from "./cv-job.ts";
import { lagged_returns, type PriceSeries, prices_for } from "./prices.ts";

export type StudySource = PriceSeries | ArrayLike<number> | Dataset;

interface StudyRows {
  data: Dataset;
  /** The prices that the rows were made from, if they were. */
  prices?: number[];
  /** How many prices or rows were left out as days on which the market was closed. */
  filled: number;
  /** How many rows a label spans, for a model of these columns or else for any. */
  span(columns?: number[]): number;
}

const at = (values: ArrayLike<number>, rows: number[]) => rows.map((row) => values[row] as number);

function of_prices(source: PriceSeries | ArrayLike<number>, shape: StudyShape): StudyRows {
  const { horizon, folds } = shape;
  const { prices: given = source, days } = (source ?? {}) as Partial<PriceSeries>;
  const prices = numbers("The prices", given);
  const ample = prices_for(core.ample_rows(shape), horizon);
  const fewest = prices_for(1, horizon);
  const all = prices.length < fewest ? undefined : lagged_returns(source, horizon);
  const traded = core.traded_days(Array.from(prices));
  const filled = prices.length - traded.length;
  const too_few = () =>
    new InputError(
      `A study with ${folds} folds and a holdout cannot be made from ${plural(traded.length, "price")}${filled > 0 ? ", not counting those that look filled in" : ""}. ${count(ample)} prices would do.`,
    );
  if (!all || traded.length < fewest) throw too_few();

  const series = () => ({
    name: all.name,
    prices: at(prices, traded),
    ...(days && { days: Int32Array.from(at(days, traded)) }),
  });
  const data = filled > 0 ? lagged_returns(series(), horizon) : all;
  if (traded.length < ample && !core.fills_folds(Array.from(data.labels), shape)) {
    throw too_few();
  }
  return { data, prices: at(prices, traded), filled, span: () => horizon };
}

function column_of({ values, labels }: Dataset, column: number) {
  return values.subarray(column * labels.length, (column + 1) * labels.length);
}

function with_rows(data: Dataset, rows: number[]): Dataset {
  const values = new Float64Array(rows.length * data.columns.length);
  for (const column of data.columns.keys()) {
    values.set(at(column_of(data, column), rows), column * rows.length);
  }
  const days = data.days && { days: Int32Array.from(at(data.days, rows)) };
  return { ...data, values, labels: Uint8Array.from(at(data.labels, rows)), ...days };
}

function of_dataset(given: Dataset, horizon: number): StudyRows {
  require_foldable(given, "Walking forward");
  const open = core.open_days(Array.from(given.labels));
  const filled = given.labels.length - open.length;
  const data = filled > 0 ? with_rows(given, open) : given;
  const labels = Array.from(data.labels);
  const own = core.measured_span(labels, []);
  // The inputs can only shorten it.
  const span = (columns?: number[]) => {
    if (!columns || own <= horizon) return Math.max(own, horizon);
    const inputs = columns.flatMap((column) => Array.from(column_of(data, column)));
    return Math.max(core.measured_span(labels, inputs), horizon);
  };
  return { data, filled, span };
}

/** The span of a label made from prices is known, and that of a data set's own is measured. */
export const study_rows = (source: StudySource, shape: StudyShape) =>
  (source as Dataset | null)?.labels
    ? of_dataset(dataset_of(source), shape.horizon)
    : of_prices(source as PriceSeries, shape);
