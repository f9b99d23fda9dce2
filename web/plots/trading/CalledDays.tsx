import { range } from "d3-array";
import type { Calls } from "../../../wasm/api/boundary.ts";
import { finite_range, type Point } from "../axes.tsx";
import { Frame } from "../Frame.tsx";
import { MarkLabel } from "../labels.tsx";
import { Curve } from "../marks.tsx";
import { useGlide } from "../story/motion.ts";
import { useSize } from "../story/size.ts";
import { value_at } from "./Fan.tsx";
import { money } from "./money.ts";
import { Trader } from "./Trader.tsx";

interface CalledDaysProps {
  /** The prices that the reader has seen: those before the calls, then one for each call. */
  prices: number[];
  calls: number[];
  judged: Calls;
  days: number;
}

/** The price so far, with the reader on its tip and the days to come in fog. */
export function CalledDays({ prices, calls, judged, days }: CalledDaysProps) {
  const { height, is_wide } = useSize();
  const before = prices.length - 1 - calls.length;
  const times = prices.map((_, day) => day - before);
  // The scale follows the known prices alone, so it gives nothing away.
  const [least, most] = finite_range(prices);
  const [now, low, high] = useGlide([calls.length, least, most], 350);
  const first = is_wide ? -before : -4;
  const point = (day: number): Point => [day, value_at(times, prices, day)];
  const last = judged.gains.at(-1);
  const format = (price: number) => `$${price.toFixed(high - low < 4 ? 1 : 0)}`;
  return (
    <Frame
      height={height}
      margin={{ bottom: 62, right: 14 }}
      x={{ label: "", include: [first, days], ticks: [] }}
      y={{
        label: "price of a barrel",
        include: [low - (high - low) * 0.15, high + (high - low) * 0.45],
        format,
      }}
    >
      {({ x, y }) => {
        const radius = Math.min(15, (x(1) - x(0)) / 2 - 0.5);
        const [left, top] = [x(now), y(point(now)[1])];
        const fog = (left + x.to) / 2;
        return (
          <>
            <rect
              class="wash deep muted"
              x={left}
              y={y.to}
              width={x.to - left}
              height={y.from - y.to}
            />
            {now < days - 2 && (
              <text
                x={fog}
                y={(y.from + y.to) / 2 + 16}
                text-anchor="middle"
                font-size={48}
                opacity={0.5}
              >
                ?
              </text>
            )}
            <Curve tone="muted" points={range(first, 1).map(point)} />
            <Curve tone="ink" points={[...range(now), now].map(point)} />
            {range(days).map((day) => {
              const [call, hit] = [calls[day], judged.hits[day]];
              const tone = hit ? "validation" : "muted";
              return (
                <g
                  key={day}
                  class={tone}
                  transform={`translate(${x(day + 0.5)} ${y.from + 8 + radius})`}
                >
                  <circle
                    class={hit ? "bar" : "arrow"}
                    r={radius - 0.75}
                    opacity={call ? 1 : 0.35}
                  />
                  {call && (
                    <path
                      class={hit ? "paper" : "bar"}
                      d="M-6,4H6L0,-6z"
                      transform={`scale(${radius / 12} ${(call * radius) / 12})`}
                    />
                  )}
                </g>
              );
            })}
            <MarkLabel
              tone={calls.length ? "validation" : "muted"}
              text={calls.length ? `${judged.right} of ${calls.length} right` : "your calls"}
              x={x(days / 2)}
              y={y.from + 2 * radius + 26}
              anchor="middle"
            />
            <Trader
              x={left}
              y={top}
              tone="ink"
              wears="hair"
              height={is_wide ? 64 : 52}
              mood={Math.sign(last ?? 0)}
            />
            {last !== undefined && (
              <MarkLabel
                text={money(last)}
                tone={last > 0 ? "validation" : "muted"}
                x={left - 26}
                y={top - 34}
                anchor="end"
              />
            )}
          </>
        );
      }}
    </Frame>
  );
}
