import type { Metric, Outcome } from "../../../wasm/api/boundary.ts";
import { metric_heading, score_in } from "../../../wasm/text/metric.ts";
import type { Point } from "../../plots/axes.tsx";
import { K_AXIS } from "../../plots/curves.ts";
import { Lines } from "../../plots/Lines.tsx";
import { Plot } from "../../plots/Plot.tsx";
import type { Tone } from "../../ui/text.tsx";
import { difference_axis } from "./comparing.ts";

interface CurvePlotProps {
  title: string;
  metric: Metric;
  curve: Outcome[];
  /** The outcome at the chosen K. */
  at: Outcome;
  /** For random halves, which differ in difficulty: only the change from K = 1 is drawn. */
  as_change?: boolean;
  baseline?: { label: string; y: number };
  /** What chooses and what judges, where they are not validation and test. */
  sides?: Record<Part, [label: string, tone: Tone]>;
}

const PARTS = ["validation", "test"] as const;
type Part = (typeof PARTS)[number];

/** The winner's validation and test score against K. */
export function CurvePlot(props: CurvePlotProps) {
  const { title, metric, curve, at, as_change, baseline } = props;
  const { sides = { validation: ["validation", "validation"], test: ["test", "test"] } } = props;
  const [first = at, last = at] = [curve[0], curve.at(-1)];
  const height = (row: Outcome, part: Part) => row[part] - (as_change ? first[part] : 0);
  const courses = PARTS.map(
    (part) =>
      `from ${score_in(metric, first[part])} to ${score_in(metric, last[part])} on ${sides[part][0]}`,
  );
  return (
    <Plot
      title={title}
      summary={`From K = 1 to ${last.k}, over all possible draws, the winner goes ${courses.join(", and ")}.`}
      data={() => [
        ["K", ...PARTS.map((part) => sides[part][0]), "gap"],
        ...curve.map((row) => [row.k, row.validation, row.test, row.gap]),
      ]}
    >
      <Lines
        x={K_AXIS}
        y={
          as_change
            ? difference_axis(
                metric,
                `change from K = 1${metric.higher ? "" : " (lower is better)"}`,
              )
            : { label: metric_heading(metric) }
        }
        series={PARTS.map((part) => ({
          label: sides[part][0],
          tone: sides[part][1],
          points: curve.map((row): Point => [row.k, height(row, part)]),
        }))}
        levels={[{ label: "blind pick", y: height(first, "test") }]}
        baseline={
          baseline && !as_change ? { ...baseline, value: score_in(metric, baseline.y) } : undefined
        }
        marker={{
          x: at.k,
          dots: PARTS.map((part) => ({ y: height(at, part), tone: sides[part][1] })),
        }}
      />
    </Plot>
  );
}
