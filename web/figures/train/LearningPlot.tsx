import type { LearningPoint, Metric, TreeSetting } from "../../../wasm/api/boundary.ts";
import { metric_heading } from "../../../wasm/text/metric.ts";
import type { Point } from "../../plots/axes.tsx";
import { Lines } from "../../plots/Lines.tsx";
import { Plot } from "../../plots/Plot.tsx";
import { learning_text } from "./words.tsx";

export interface Curve {
  setting: TreeSetting;
  metric: Metric;
  points: LearningPoint[];
}

export function LearningPlot({ setting, metric, points, is_open }: Curve & { is_open: boolean }) {
  const parts = (["train", "validation", "test"] as const).slice(0, is_open ? 3 : 2);
  const summary = learning_text(metric, points.at(-1) as LearningPoint, is_open);
  return (
    <Plot
      title="The last setting, tree by tree"
      summary={summary}
      data={() => [
        ["trees", ...parts],
        ...points.map((point) => [point.trees, ...parts.map((part) => point[part])]),
      ]}
    >
      <Lines
        x={{ label: "trees", include: [0, setting.max_iter] }}
        y={{ label: metric_heading(metric) }}
        series={parts.map((part) => ({
          label: part === "train" ? "training" : part,
          tone: part,
          points: points.map((point): Point => [point.trees, point[part]]),
        }))}
      />
      <p class="readout">{summary}</p>
    </Plot>
  );
}
