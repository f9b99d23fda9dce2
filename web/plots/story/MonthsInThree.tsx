import { max } from "d3-array";
import type { Tone } from "../../ui/text.tsx";
import { Canvas } from "../Plot.tsx";
import { Padlock, Runner } from "./drawings.tsx";
import { mix } from "./motion.ts";
import { useSize } from "./size.ts";

const line = (values: number[], x: (at: number) => number, y: (value: number) => number) =>
  `M${values.map((value, at) => `${x(at).toFixed(1)},${y(value).toFixed(1)}`).join("L")}`;

export interface Stretch {
  name: string;
  /** Its counterpart among the runners. */
  like: string;
  tone: Tone;
  /** As shares of all the rows. */
  from: number;
  to: number;
}

interface MonthsProps {
  /** The mean price of each week before the test. */
  weeks: number[];
  parts: Stretch[];
  years: { name: string; at: number }[];
  /** From 0, close on the first week, to 1, with all in view and cut. */
  zoom: number;
  cut: number;
}

/** All the months, cut in three. The last part's prices are not shown: it is locked. */
export function MonthsInThree({ weeks, parts, years, zoom, cut }: MonthsProps) {
  const { width, height, is_wide } = useSize();
  const floor = height - 26;
  const top = height * 0.42;
  const span = width * 24 ** (1 - zoom);
  const locked = parts.at(-1) as Stretch;
  const x = (week: number) => (week / (weeks.length - 1)) * locked.from * span;
  const y = (price: number) => mix(floor, top + 10, price / (max(weeks) as number));
  const in_view = weeks.filter((_, week) => x(week) <= width);
  return (
    <Canvas height={height}>
      {parts.map(({ name, like, tone, from, to }, place) => {
        const middle = ((from + to) / 2) * width;
        return (
          <g key={name} class={tone} opacity={cut}>
            <rect
              class="wash"
              x={from * width + (place && 1.5)}
              y={(1 - cut) * -16}
              width={(to - from) * width - 1.5}
              height={floor}
              rx={8}
            />
            <Runner x={middle} y={top - 52} height={top * 0.36} effort={[0.45, 1, 1][place] ?? 1} />
            <text
              class={`named ${is_wide ? "" : "snug"}`}
              x={middle}
              y={top - 30}
              text-anchor="middle"
            >
              {name}
            </text>
            <text x={middle} y={top - 13} text-anchor="middle">
              {like}
            </text>
          </g>
        );
      })}
      <path class="line fine ink" d={line(in_view, x, y)} />
      <g opacity={cut}>
        <text x={8} y={floor - 8}>
          price, week by week
        </text>
        <Padlock x={((locked.from + 1) / 2) * width} y={(top + floor) / 2} />
      </g>
      {years.map(
        ({ name, at }) =>
          at * span < width && (
            <g key={name}>
              <path class="axis" d={`M${at * span},${floor}v5`} />
              <text x={at * span} y={height - 6} text-anchor="middle">
                {name}
              </text>
            </g>
          ),
      )}
    </Canvas>
  );
}
