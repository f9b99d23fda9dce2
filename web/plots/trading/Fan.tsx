// Marks for running gains. They take their scales as props, since a picture may hold several panels.

import { bisectRight, range } from "d3-array";
import type { ComponentChildren, ComponentProps } from "preact";
import { useId, useMemo } from "preact/hooks";
import type { Tone } from "../../ui/text.tsx";
import { type Scale, text_width } from "../axes.tsx";
import { MarkLabel } from "../labels.tsx";
import { Padlock } from "../story/drawings.tsx";
import { mix } from "../story/motion.ts";
import { Trader, useTraderHeight } from "./Trader.tsx";

export interface Placed {
  x: Scale;
  y: Scale;
}

/** A curve's value at any time, between its points or at its nearer end. */
export function value_at(times: number[], curve: number[], time: number): number {
  const next = Math.max(1, Math.min(times.length - 1, bisectRight(times, time)));
  const [from, to] = [times[next - 1] as number, times[next] as number];
  const share = Math.max(0, Math.min(1, (time - from) / (to - from)));
  return mix(curve[next - 1] as number, curve[next] as number, share);
}

// A path's lines do not darken where they cross, so a fan is dealt into several paths.
const LAYERS = 24;
// The paths are written in these units, and then stretched onto the scales.
const [PER_TIME, PER_DOLLAR] = [20, 0.1];

interface FanProps extends Placed {
  times: number[];
  /** Keep the same list from draw to draw while it does not change. */
  curves: number[][];
  tone: Tone;
  opacity: number;
  weight?: number;
}

/** Many curves at once. A change of the scales only moves them, which keeps a zoom smooth. */
export function Fan({ x, y, times, curves, tone, opacity, weight = 1 }: FanProps) {
  const start = times[0] as number;
  const layers = useMemo(() => {
    const across = times.map((time) => Math.round((time - start) * PER_TIME));
    const line = (curve: number[]) =>
      `M${curve.map((gain, at) => `${across[at]} ${Math.round(gain * PER_DOLLAR)}`).join(" ")}`;
    return range(Math.min(LAYERS, curves.length)).map((layer) =>
      curves.flatMap((curve, at) => (at % LAYERS === layer ? line(curve) : [])).join(""),
    );
  }, [curves, start]);
  const slope = (scale: Scale) =>
    (scale.to - scale.from) / (scale.invert(scale.to) - scale.invert(scale.from));
  return (
    <g
      class={tone}
      fill="none"
      stroke="currentColor"
      stroke-width={weight}
      stroke-linejoin="round"
      transform={`matrix(${slope(x) / PER_TIME} 0 0 ${slope(y) / PER_DOLLAR} ${x(start)} ${y(0)})`}
    >
      {layers.map((d, layer) => (
        <path key={layer} d={d} stroke-opacity={opacity} vector-effect="non-scaling-stroke" />
      ))}
    </g>
  );
}

/** Shows its marks inside the scales, and only up to this time. */
export function Until({
  x,
  y,
  time,
  children,
}: Placed & { time: number; children: ComponentChildren }) {
  const id = useId();
  return (
    <>
      <clipPath id={id}>
        <rect x={x.from} y={y.to} width={Math.max(0, x(time) - x.from)} height={y.from - y.to} />
      </clipPath>
      <g clip-path={`url(#${id})`}>{children}</g>
    </>
  );
}

interface LeadProps extends Placed {
  times: number[];
  curve: number[];
  /** How far the curve has been drawn; by default to its end. */
  time?: number;
  tone: Tone;
  look?: "dashed" | "fine";
}

function points_of({ x, y, times, curve, time = Number.POSITIVE_INFINITY }: LeadProps) {
  const now = Math.min(time, times.at(-1) as number);
  return [...times.filter((past) => past < now), now].map(
    (at) => [x(at), y(value_at(times, curve, at))] as const,
  );
}

/** One curve that stands out from a fan. */
export function Lead(props: LeadProps) {
  const d = `M${points_of(props).join("L")}`;
  return (
    <g class={props.tone}>
      <path
        d={d}
        fill="none"
        stroke-width={5.5}
        stroke-linejoin="round"
        style={{ stroke: "var(--paper)" }}
        opacity={0.8}
      />
      <path class={`line ${props.look ?? ""}`} d={d} />
    </g>
  );
}

type Rider = Partial<Pick<ComponentProps<typeof Trader>, "mood" | "wears" | "height">>;

interface RiddenProps extends LeadProps {
  rider: Rider;
  /** It stands beside the trader's head, or else under the curve. */
  label: string;
  is_label_below?: boolean;
}

/** A curve with its trader standing on the tip. */
export function Ridden({ rider, label, is_label_below, ...props }: RiddenProps) {
  const points = points_of(props);
  const [left, top] = points.at(-1) as readonly [number, number];
  const usual_height = useTraderHeight();
  const { height = usual_height } = rider;
  const aside = 0.42 * height;
  const has_room = left - aside - text_width(label) > props.x.from;
  // The label rises over any peak of the curve that would run through it.
  const beneath = points.filter(([x]) => has_room && x > left - aside - text_width(label) - 4);
  const above = Math.min(top - 0.6 * height, ...beneath.map(([, y]) => y - 6));
  return (
    <>
      <Lead {...props} />
      <Trader {...rider} height={height} x={left} y={top} tone={props.tone} />
      <MarkLabel
        text={label}
        tone={props.tone}
        x={left + (has_room ? -aside : aside)}
        y={is_label_below ? top + 22 : above}
        anchor={has_room ? "end" : "start"}
      />
    </>
  );
}

/** The holdout, from this time to the right edge. As `open` goes from 0 to 1, its lock springs. */
export function Vault({ x, y, from, open }: Placed & { from: number; open: number }) {
  const [left, height] = [x(from), y.from - y.to];
  return (
    <>
      <rect class="wash test" x={left} y={y.to} width={x.to - left} height={height} rx={6} />
      {open < 1 && <Padlock x={(left + x.to) / 2} y={y.to + height / 2} open={open} />}
    </>
  );
}
