import { cumsum } from "d3-array";
import type { Tone } from "../ui/text.tsx";
import type { Axis } from "./axes.tsx";
import { Frame } from "./Frame.tsx";
import { MarkLabel, wrap } from "./labels.tsx";
import { useWidth } from "./Plot.tsx";

interface Column {
  label: string;
  /** Its number, as it is written. */
  text: string;
  tone: Tone;
}

export interface WaterfallSteps {
  from: Column & { value: number };
  steps: (Column & { change: number })[];
  /** It stands where the steps end. */
  to: Column;
}

interface WaterfallProps extends WaterfallSteps {
  y: Axis;
  height?: number;
  /** How many of the steps are drawn. A fraction draws part of the next. */
  shown?: number;
}

const LINE = 14;

/** One score, the changes that lead from it to another, and that other score. */
export function Waterfall({
  from,
  steps,
  to,
  height,
  shown = steps.length,
  ...axes
}: WaterfallProps) {
  const levels = [...cumsum([from.value, ...steps.map(({ change }) => change)])];
  const columns = [from, ...steps, to];
  const letters = Math.max(9, Math.floor(useWidth() / columns.length / 8));
  const names = columns.map(({ label }) => wrap(label, letters));
  return (
    <Frame
      x={{ label: "", include: [0, columns.length], ticks: [] }}
      y={{ padding: 0.14, ticks: [], ...axes.y, include: levels.concat(axes.y.include ?? []) }}
      height={height}
      margin={{
        left: 0,
        right: 0,
        bottom: 10 + LINE * Math.max(...names.map((name) => name.length)),
      }}
    >
      {({ x, y }) =>
        columns.map(({ text, tone }, place) => {
          const is_score = place === 0 || place > steps.length;
          const share = Math.min(1, Math.max(0, shown + 1 - Math.min(place, steps.length)));
          const start = y(levels[Math.max(0, place - 1)] as number);
          const end = start + share * (y(levels[Math.min(place, steps.length)] as number) - start);
          const [left, middle, right] = [x(place + 0.14), x(place + 0.5), x(place + 0.86)];
          const top = Math.min(start, end);
          return (
            <g key={place} class={tone}>
              {share === 1 && place <= steps.length && (
                <path class="level" d={`M${right},${end}H${x(place + 1.14)}`} />
              )}
              {is_score && share === 1 && (
                <>
                  <path class="line faint" d={`M${middle},${end}V${y.from}`} />
                  <rect class="bar" x={left} y={end - 3} width={right - left} height={6} rx={3} />
                </>
              )}
              {!is_score && share > 0 && <path class="bar" d={arrow(left, right, start, end)} />}
              {share === 1 && (
                <MarkLabel {...{ text, tone }} anchor="middle" x={middle} y={top - 8} />
              )}
              {names[place]?.map((line, row) => (
                <text
                  key={row}
                  class={share > 0 ? "plain" : ""}
                  x={middle}
                  y={y.from + 17 + row * LINE}
                  text-anchor="middle"
                >
                  {line}
                </text>
              ))}
            </g>
          );
        })
      }
    </Frame>
  );
}

/** A bar whose far end comes to a point, so that it shows which way it goes. */
function arrow(left: number, right: number, start: number, end: number): string {
  const length = Math.max(1.5, Math.abs(end - start));
  const way = end < start ? -1 : 1;
  const shoulder = start + way * (length - Math.min(8, length / 3));
  return `M${left},${start}H${right}V${shoulder}L${(left + right) / 2},${start + way * length}L${left},${shoulder}z`;
}
