// How a metric's scores are written and compared in a sentence.

import type { Metric } from "../bindings/core.ts";
import { grouped, points, score } from "./format.ts";

export const score_in = ({ digits }: Metric, value: number): string =>
  grouped(score(value, digits));

/** The size of a difference: "1.3 points", or "0.0421" in the metric's own unit. */
export const amount = (metric: Metric, difference: number): string =>
  metric.points ? points(difference) : score_in(metric, Math.abs(difference));

/** By how much a score is better than another. Given one difference, how much of a gain that is. */
export const gain = ({ higher }: Pick<Metric, "higher">, value: number, other = 0): number =>
  higher ? value - other : other - value;

/** A baseline's name as the subject or the object of a sentence. */
export const the_baseline = (name: string): string =>
  name === "persistence" ? name : `the ${name} baseline`;

/** For a heading or an axis: "accuracy", or "RMSE (lower is better)". */
export const metric_heading = ({ label, higher }: Metric): string =>
  higher ? label : `${label} (lower is better)`;
