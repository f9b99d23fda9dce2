import { ticks as even_ticks, tickStep } from "d3-array";
import { count, score } from "../../wasm/text/format.ts";
import { with_minus } from "../ui/signs.ts";

export type Point = [x: number, y: number];

export interface Axis {
  label: string;
  log?: boolean;
  /** Values that the axis must reach. */
  include?: number[];
  /** The room left beyond those values, as a share of their range. */
  padding?: number;
  ticks?: number[];
  format?(value: number): string;
}

export interface Scale {
  (value: number): number;
  /** The value at a pixel. */
  invert(pixel: number): number;
  /** Two scales with the same key place every value alike. */
  key: string;
  from: number;
  to: number;
  label: string;
  ticks: [number, string][];
}

/** A level to compare with, such as a baseline. */
export interface Level {
  label: string;
  y: number;
}

export const MARGIN = { top: 28, right: 14, bottom: 42, left: 46 };

/** Close enough to lay out labels in the plots' 13 px type. */
export const text_width = (text: string): number => text.length * 7.1;

function log_ticks(low: number, high: number, room: number): number[] {
  const leads = room >= 2.4 * Math.log10(high / low) ? [1, 2, 5] : [1];
  const powers = [...Array(16).keys()].map((power) => power - 6);
  const all = powers.flatMap((power) => leads.map((lead) => Number(`${lead}e${power}`)));
  return all.filter((tick) => tick >= low && tick <= high);
}

/** One plain loop, since there may be 100,000 values. */
export function finite_range(...lists: number[][]): [number, number] {
  let [least, most] = [Infinity, -Infinity];
  for (const list of lists) {
    for (let at = 0; at < list.length; at++) {
      const value = list[at] as number;
      if (value < least && Number.isFinite(value)) least = value;
      if (value > most && Number.isFinite(value)) most = value;
    }
  }
  return least <= most ? [least, most] : [0, 1];
}

/** Maps the values' range, widened by `padding` of itself, onto the pixels from `from` to `to`. */
export function scale_of(
  axis: Axis,
  values: number[],
  from: number,
  to: number,
  padding = axis.padding ?? 0,
): Scale {
  const warp = axis.log ? Math.log : (value: number) => value;
  const [least, most] = finite_range(values, axis.include ?? []);
  const slack = (warp(most) - warp(least)) * padding || (least === most ? 0.01 : 0);
  const [low, high] = [warp(least) - slack, warp(most) + slack];
  const room = Math.max(3, Math.abs(to - from) / (to > from ? 75 : 44));
  const digits = Math.max(0, -Math.floor(Math.log10(tickStep(low, high, room))));
  const { ticks = axis.log ? log_ticks(least, most, room + 2) : even_ticks(low, high, room) } =
    axis;
  const format =
    axis.format ??
    (axis.log ? String : digits ? (tick: number) => score(tick, Math.min(digits, 20)) : count);
  const place = (value: number) =>
    Math.round((from + ((warp(value) - low) / (high - low)) * (to - from)) * 10) / 10;
  const labelled = ticks.map((tick): [number, string] => [place(tick), with_minus(format(tick))]);
  const invert = (pixel: number) =>
    (axis.log ? Math.exp : Number)(low + ((pixel - from) / (to - from)) * (high - low));
  const key = String([axis.log, low, high, from, to]);
  return Object.assign(place, { invert, key, from, to, label: axis.label, ticks: labelled });
}

/** The left margin that the labels of a vertical scale need. */
export const left_of = (y: Scale): number =>
  Math.max(MARGIN.left, ...y.ticks.map(([, text]) => text_width(text) + 10));

/** The ticks and name of a horizontal scale, under a line at the height `y`. */
export const XAxis = ({ x, y }: { x: Scale; y: number }) => (
  <g class="axes">
    <line class="axis" x1={x.from} x2={x.to} y1={y} y2={y} />
    {x.ticks.map(([at, text]) => (
      <g key={text || at}>
        <line class="axis" x1={at} x2={at} y1={y} y2={y + 4} />
        <text x={at} y={y + 18} text-anchor="middle">
          {text}
        </text>
      </g>
    ))}
    <text x={x.to} y={y + 37} text-anchor="end">
      {x.label && `${x.label} →`}
    </text>
  </g>
);

export const Axes = ({ x, y }: { x: Scale; y: Scale }) => (
  <>
    <g class="axes">
      {y.ticks.map(([at, text]) => (
        <g key={text || at}>
          <line class="grid" x1={x.from} x2={x.to} y1={at} y2={at} />
          <text x={x.from - 8} y={at + 4} text-anchor="end">
            {text}
          </text>
        </g>
      ))}
      <text x={0} y={y.to - MARGIN.top + 14}>
        {y.label && `↑ ${y.label}`}
      </text>
    </g>
    <XAxis x={x} y={y.from} />
  </>
);
