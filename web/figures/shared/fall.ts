// The names and numbers of the one waterfall, wherever it is drawn.

import { sum } from "d3-array";
import type { Fall, Metric } from "../../../wasm/api/boundary.ts";
import { grouped, percent, score } from "../../../wasm/text/format.ts";
import { gain } from "../../../wasm/text/metric.ts";
import type { WaterfallSteps } from "../../plots/Waterfall.tsx";
import { plus_or_minus } from "../../ui/signs.ts";

/** What lies between validation and test. Only shuffled rows are known to have no drift. */
export type Cut = "months" | "later rows" | "shuffled" | "unknown";

const TEST = { months: "months", "later rows": "rows", shuffled: "deal", unknown: "test" };

/** The three changes are rounded so that, as they are written, they lead from one score to the other. */
export function fall_steps(
  fall: Fall,
  metric: Metric,
  cut: Cut,
  as_percent = false,
): WaterfallSteps {
  const { digits } = metric;
  const rounded = (value: number) => Number(score(value, digits));
  const write = (value: number) =>
    as_percent ? percent(value, digits - 2) : grouped(score(value, digits));
  const write_change = (change: number) =>
    metric.points ? plus_or_minus(100 * change, digits - 2) : plus_or_minus(change, digits);
  const rest =
    rounded(fall.test) - rounded(fall.validation) - rounded(fall.harder) - rounded(fall.luck);
  const is_loss = (change: number) => gain(metric, change) <= 0;
  const is_chance = cut === "shuffled";
  const tone = is_chance ? "luck" : "drift";
  const suiting = is_loss(fall.unsuited)
    ? "settings that stop suiting"
    : "settings that suit better";
  return {
    from: {
      label: "on validation",
      text: write(fall.validation),
      tone: "validation",
      value: fall.validation,
    },
    steps: [
      {
        label: `${is_loss(fall.harder) ? "harder" : "easier"} ${TEST[cut]}`,
        text: write_change(rounded(fall.harder)),
        tone,
        change: fall.harder,
      },
      {
        label: is_chance ? "luck in choosing" : "luck",
        text: write_change(rounded(fall.luck)),
        tone: "luck",
        change: fall.luck,
      },
      {
        label: is_chance ? "other luck of this deal" : suiting,
        text: write_change(rest),
        tone,
        change: fall.unsuited,
      },
    ],
    to: { label: "on test", text: write(fall.test), tone: "test" },
  };
}

/** A waterfall as a table for `<Plot data>`, and in words for its summary. */
export const waterfall_rows = ({ from, steps, to }: WaterfallSteps) => [
  ["step", "score or change"],
  [from.label, from.value],
  ...steps.map(({ label, change }) => [label, change]),
  [to.label, from.value + sum(steps, ({ change }) => change)],
];

export const waterfall_summary = ({ from, steps, to }: WaterfallSteps): string =>
  [from, ...steps, to].map(({ label, text }) => `${label}: ${text}`).join("; ");
