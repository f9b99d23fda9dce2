import type { ComponentChildren } from "preact";
import type { Tone } from "../../ui/text.tsx";
import type { Point } from "../axes.tsx";
import { Axes, type Axis, MARGIN, type Scale, scale_of } from "../axes.tsx";
import { MarkLabel } from "../labels.tsx";

export interface KCurve {
  label: string;
  tone: Tone;
  points: Point[];
  /** Where the label stands at the line's end. */
  side: "above" | "below";
  look?: "dashed";
}

interface KCurvesProps {
  width: number;
  height: number;
  most: number;
  y: Axis;
  level: { label: string; y: number };
  curves: KCurve[];
  children?(x: Scale, y: Scale): ComponentChildren;
}

export const trace = (points: Point[], x: Scale, y: Scale): string =>
  points.map(([k, value]) => `${x(k)},${y(value)}`).join("L");

/** Curves against K on fixed axes, named inside the plot, so that nothing shifts as they change. */
export function KCurves({ width, height, most, level, curves, children, ...axes }: KCurvesProps) {
  const y = scale_of(axes.y, [], height - MARGIN.bottom, MARGIN.top);
  const ticks = [1, 2, 5, 10, 20, 50, 100, 200];
  const x = scale_of({ label: "K, settings tried", log: true, ticks }, [1, most], 40, width - 14);
  return (
    <>
      <Axes x={x} y={y} />
      <line class="level" x1={x.from} x2={x.to} y1={y(level.y)} y2={y(level.y)} />
      <MarkLabel text={level.label} tone="muted" x={x.from + 10} y={y(level.y) + 18} />
      {curves.map(({ label, tone, points, side, look = "" }) => {
        const [k, value] = points.at(-1) as Point;
        return (
          <g key={tone} class={tone}>
            <path class={`line ${look}`} d={`M${trace(points, x, y)}`} />
            <MarkLabel
              {...{ text: label, tone }}
              anchor={k === most ? "end" : "start"}
              x={x(k) + 6}
              y={y(value) + (side === "above" ? -13 : 24)}
            />
          </g>
        );
      })}
      {children?.(x, y)}
    </>
  );
}
