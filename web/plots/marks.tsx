// What is drawn inside a <Frame>. Every place is given in the units of the data.

import { useMemo } from "preact/hooks";
import type { Tone } from "../ui/text.tsx";
import { type Level, type Point, text_width } from "./axes.tsx";
import { type Scales, useScales } from "./Frame.tsx";
import { heaped } from "./heap.ts";
import { MarkLabel } from "./labels.tsx";

export type Look = "dashed" | "thin" | "faint" | "dots";
type Side = "above" | "below";

export const finite = (points: Point[]): Point[] =>
  points.filter((point) => point.every(Number.isFinite));

function path(points: Point[], { x, y }: Scales, as_dots = false): string {
  // Dots on one pixel are drawn once. A line may come back to a pixel, as the edge of a band does.
  const all = finite(points).map(([a, b]) => `${Math.round(x(a) * 2) / 2},${y(b)}`);
  const spots = as_dots ? [...new Set(all)] : all.filter((spot, at) => spot !== all[at - 1]);
  return spots.length > 0 ? `M${spots.join(as_dots ? "h0M" : "L")}h0` : "";
}

/** Words at a point, moved sideways as far as it takes to keep them in the picture. */
export function Caption(props: { at: Point; text: string; tone: Tone; side?: Side | undefined }) {
  const { x, y, width } = useScales();
  const half = text_width(props.text) / 2;
  return (
    <MarkLabel
      text={props.text}
      tone={props.tone}
      anchor="middle"
      x={Math.min(width - half, Math.max(x.from + half, x(props.at[0])))}
      y={y(props.at[1]) + (props.side === "below" ? 24 : -13)}
    />
  );
}

interface CurveProps {
  points: Point[];
  tone: Tone;
  look?: Look | undefined;
  /** Written at the curve's end, inside the frame. */
  label?: string;
  side?: Side;
}

export function Curve({ points, tone, look, label, side }: CurveProps) {
  const d = path(points, useScales(), look === "dots");
  const end = finite(points).at(-1);
  return (
    <g class={tone}>
      {d && <path class={`line ${look ?? ""}`} d={d} />}
      {label && end && <Caption at={end} text={label} tone={tone} side={side} />}
    </g>
  );
}

/** The area between two curves. */
export const Band = ({ edges, tone }: { edges: [Point[], Point[]]; tone: Tone }) => (
  <path class={`band ${tone}`} d={path(edges[0].concat(edges[1].toReversed()), useScales())} />
);

/** A dotted line to compare with, such as a baseline. Its label needs a right margin to go `beside`. */
export function LevelLine({ label, y: level, side = "below" }: Level & { side?: Side | "beside" }) {
  const { x, y } = useScales();
  const [left, down] = {
    above: [x.from + 10, -7],
    below: [x.from + 10, 18],
    beside: [x.to + 6, 4],
  }[side] as Point;
  return (
    <>
      <line class="level" x1={x.from} x2={x.to} y1={y(level)} y2={y(level)} />
      {label && <MarkLabel text={label} tone="muted" x={left} y={y(level) + down} />}
    </>
  );
}

/** An upright line through the frame, with its label at the top. */
export function Upright(props: { x: number; tone?: Tone; label?: string }) {
  const { x, y } = useScales();
  const { tone, label } = props;
  const at = x(props.x);
  return (
    <>
      <line class={tone ? `line thin ${tone}` : "axis"} x1={at} x2={at} y1={y.from} y2={y.to} />
      {label && <Caption at={[props.x, y.invert(y.to + 7)]} text={label} tone={tone ?? "muted"} />}
    </>
  );
}

/** One point that stands out. */
export function Spot({ at, tone, radius = 5.5 }: { at: Point; tone: Tone; radius?: number }) {
  const { x, y } = useScales();
  return <circle class={`spot ${tone}`} cx={x(at[0])} cy={y(at[1])} r={radius} />;
}

/** Values as dots heaped on the floor. Keep the same list from draw to draw while it does not change. */
export function Heap(props: { values: number[]; radius: number; tone(index: number): Tone }) {
  const { values, radius } = props;
  const { x, y } = useScales();
  const heights = useMemo(() => heaped(values.map(x), 2 * radius + 0.5), [values, radius, x.key]);
  return heights.map((height, index) => (
    <circle
      key={index}
      class={`bar grain ${props.tone(index)}`}
      cx={x(values[index] as number)}
      cy={y.from - height}
      r={radius}
    />
  ));
}
