// How one score is set against another, whichever way the metric runs.

import type { Metric } from "../../../wasm/api/boundary.ts";
import { amount, gain } from "../../../wasm/text/metric.ts";
import { plus_or_minus } from "../../ui/signs.ts";

const rounds_to_nothing = (metric: Metric, difference: number) =>
  !/[1-9]/.test(amount(metric, difference));

/** "1.4 points worse than", or "level with". */
export function compared(
  metric: Metric,
  value: number,
  other: number,
  than = "than",
  level = "level with",
): string {
  if (rounds_to_nothing(metric, value - other)) return level;
  return `${amount(metric, value - other)} ${gain(metric, value, other) > 0 ? "better" : "worse"} ${than}`;
}

/** "gains 1.4 points", "loses 0.3 points" or "gains nothing". */
export function change(metric: Metric, from: number, to: number): string {
  if (rounds_to_nothing(metric, to - from)) return "gains nothing";
  // A loss that "gains" could as well have grown.
  const [better, worse] = metric.higher ? ["gains", "loses"] : ["improves by", "worsens by"];
  return `${gain(metric, to, from) > 0 ? better : worse} ${amount(metric, to - from)}`;
}

/** "+1.34 points", or a signed difference in the metric's own unit. */
export const signed_amount = (metric: Metric, difference: number, digits = 2): string =>
  metric.points
    ? `${plus_or_minus(difference * 100, digits)} points`
    : plus_or_minus(difference, metric.digits);

/** An axis of differences between scores. */
export const difference_axis = (metric: Metric, label: string) =>
  metric.points
    ? {
        label: `${label}, in points`,
        format: (tick: number) => plus_or_minus(tick * 100, 2).replace(/\.?0+$/, ""),
      }
    : { label };
