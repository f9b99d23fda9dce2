import { max } from "d3-array";
import type { Tone } from "../ui/text.tsx";
import { type Axis, text_width } from "./axes.tsx";
import { Frame, useScales } from "./Frame.tsx";
import { heaped } from "./heap.ts";
import { MarkLabel } from "./labels.tsx";

export interface Pile {
  label: string;
  tone: Tone;
  /** One more than there are counts. */
  edges: number[];
  counts: number[];
  /** A value to point out, such as the mean. */
  mark?: { x: number; label: string } | undefined;
}

/** Counts the values in equal bins from `low` to `high`. The last bin includes `high`. */
export function binned(values: Iterable<number>, low: number, high: number, bins = 30) {
  const step = (high - low) / bins || 1;
  const counts: number[] = Array(bins).fill(0);
  for (const value of values) {
    if (!(value >= low && value <= high)) continue;
    const bin = Math.min(bins - 1, Math.floor((value - low) / step));
    counts[bin] = (counts[bin] as number) + 1;
  }
  return { counts, edges: Array.from({ length: bins + 1 }, (_, edge) => low + edge * step) };
}

/** The piles as a table for `<Plot data>`. */
export const pile_rows = (piles: Pile[]) => [
  ["pile", "from", "to", "count"],
  ...piles.flatMap(({ label, edges, counts }) =>
    counts.map((count, bin) => [label, edges[bin] as number, edges[bin + 1] as number, count]),
  ),
];

const NAME_ROOM = 24;

/** A mark: each pile on a floor of its own, to one scale. Values are dots while they fit, and then bars. */
export function Piles({ piles }: { piles: Pile[] }) {
  const { x, y } = useScales();
  const pitch = (y.from - y.to) / piles.length;
  const tallest = max(piles.flatMap((pile) => pile.counts)) || 1;
  const [first = 0, second = 0] = piles[0]?.edges ?? [];
  const dot = Math.min(12, x(second) - x(first));
  const unit = (pitch - NAME_ROOM) / tallest;
  const as_dots = unit >= dot && piles.every((pile) => pile.counts.every(Number.isInteger));
  return piles.map(({ label, tone, edges, counts, mark }, place) => {
    const floor = y.to + (place + 1) * pitch;
    const name_y = floor - pitch + 16;
    const mark_at = mark ? x(mark.x) : x.from;
    const name_end = x.from + text_width(label) + 12;
    return (
      <g key={place} class={tone}>
        <line class="axis" x1={x.from} x2={x.to} y1={floor} y2={floor} />
        {counts.map((count, bin) => {
          const [left, right] = [x(edges[bin] as number), x(edges[bin + 1] as number)];
          const cx = (left + right) / 2;
          if (as_dots) {
            return heaped(Array(count).fill(cx), dot).map((height, level) => (
              <circle
                key={`${bin} ${level}`}
                class="bar grain"
                cx={cx}
                cy={floor - height}
                r={dot / 2 - 0.5}
              />
            ));
          }
          const height = count && Math.max(1, count * unit);
          const width = Math.max(1, right - left - 1);
          return <rect key={bin} class="bar" x={left} y={floor - height} {...{ width, height }} />;
        })}
        <MarkLabel text={label} tone={tone} x={x.from} y={name_y} />
        {mark && (
          <>
            <line class="pile-mark" x1={mark_at} x2={mark_at} y1={name_y + 4} y2={floor} />
            <MarkLabel
              text={mark.label}
              tone="ink"
              anchor="end"
              x={Math.min(
                x.to,
                Math.max(mark_at + text_width(mark.label) / 2, name_end + text_width(mark.label)),
              )}
              y={name_y}
            />
          </>
        )}
      </g>
    );
  });
}

/** Piles stand one above another, so that none hides another. */
export const Histogram = (props: { x: Axis; piles: Pile[]; height?: number }) => (
  <Frame
    x={{ ...props.x, include: props.piles.flatMap((pile) => pile.edges), padding: 0.03 }}
    height={props.height}
    margin={{ top: 0 }}
  >
    <Piles piles={props.piles} />
  </Frame>
);
