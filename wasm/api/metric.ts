import type { Metric } from "../bindings/core.ts";
import { first_core } from "../bindings/first-core.ts";
import { one_of } from "../text/checks.ts";

export const METRICS = [
  "accuracy",
  "balanced_accuracy",
  "roc_auc",
  "log_loss",
  "mae",
  "rmse",
  "r2",
] as const;
export type MetricName = (typeof METRICS)[number];

/** Those that suit a label of this many classes, or of 0 for a number. The default is first. */
export function metrics_for(classes: number): MetricName[] {
  if (classes === 0) return ["rmse", "mae", "r2"];
  return [
    "accuracy",
    "balanced_accuracy",
    ...(classes === 2 ? ["roc_auc" as const] : []),
    "log_loss",
  ];
}

export const metric_named = (name: MetricName): Metric =>
  first_core.metric_named(one_of("metric", name, METRICS));

/** For scores of which only the direction is known. */
export const unnamed_metric = (direction: "higher" | "lower" = "higher"): Metric =>
  first_core.unnamed_metric(one_of("direction", direction, ["higher", "lower"]) === "higher");
