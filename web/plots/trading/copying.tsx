// The copycat's pictures: how it bets, how the days are dealt into folds, and one bet from close up.

import { range } from "d3-array";
import type { Copies, Oil } from "../../../wasm/api/boundary.ts";
import type { Tone } from "../../ui/text.tsx";
import { finite_range, type Point } from "../axes.tsx";
import { Frame, useScales } from "../Frame.tsx";
import { MarkLabel } from "../labels.tsx";
import { Caption, Curve } from "../marks.tsx";
import { useSize } from "../story/size.ts";
import { Trader } from "./Trader.tsx";

/** In trading days. */
export const MONTH = 20;
const FOLDS = 5;

interface OneBet {
  oil: Oil;
  copies: Copies;
  bet: number;
}

const days_of = ({ copies, bet }: OneBet) => [copies.days[bet], copies.copied[bet]] as Point;

/** Today's last twelve months beside those of the day that is most like it. */
export function Lookalike(props: OneBet) {
  const { prices, years } = props.oil;
  const { height } = useSize();
  const [today, copied] = days_of(props);
  const chart = (day: number, from: number, to: number) =>
    range(from * MONTH, to * MONTH + 1).map(
      (after): Point => [
        after / MONTH,
        Math.log((prices[day + after] as number) / (prices[day] as number)),
      ],
    );
  const [low, high] = finite_range(
    [...chart(copied, -12, 1), ...chart(today, -12, 0)].map(([, level]) => level),
  );
  const lane = (points: Point[], floor: number) =>
    points.map(([month, level]): Point => [month, floor + (0.36 * (level - low)) / (high - low)]);
  const year = (day: number) => Math.floor(years[day] as number);
  const format = (month: number) => String(-month);
  const [then, now] = [lane(chart(copied, 0, 1), 0.56), lane(chart(copied, 0, 1), 0.04)];
  return (
    <Frame
      height={height}
      margin={{ top: 10 }}
      x={{
        label: "months before the day",
        include: [-12, 1.6],
        ticks: [-12, -9, -6, -3, 0],
        format,
      }}
    >
      {({ x, y }) => (
        <>
          <rect
            class="wash deep luck"
            x={x(0)}
            y={y.to}
            width={x(1) - x(0)}
            height={y.from - y.to}
          />
          <Curve tone="train" points={lane(chart(copied, -12, 0), 0.56)} />
          <Curve tone="luck" points={then} />
          <Curve tone="validation" points={lane(chart(today, -12, 0), 0.04)} />
          <Curve tone="luck" look="thin" points={now} />
          <MarkLabel
            tone="train"
            text={`The best match: a day in ${year(copied)}`}
            x={x.from}
            y={y(0.97)}
          />
          <MarkLabel
            tone="validation"
            text={`Today: a day in ${year(today)}`}
            x={x.from}
            y={y(0.45)}
          />
          <Caption tone="luck" text="what came next" at={[0.5, 0.92]} />
          <Trader
            x={x(0)}
            y={y((now[0] as Point)[1])}
            tone="validation"
            wears="ears"
            height={54}
            mood={0.4}
          />
        </>
      )}
    </Frame>
  );
}

export const STRIP_HEIGHT = 66;

/** A row for each fold under the years: the days that it scores, and in grey those that it learns from. */
export function FoldStrip({ copies, is_walking }: { copies: Copies; is_walking: boolean }) {
  const { x, y } = useScales();
  const [first, last] = [copies.days[0], copies.days.at(-1)] as Point;
  const cells = Math.floor((x.to - x.from) / 5);
  const cell = (x.to - x.from) / cells;
  const fold_at = (place: number) =>
    copies.fold_of[Math.round(first + ((last - first) * place) / (cells - 1))] as number;
  const top = y.from + 28;
  const paint = (tone: Tone, is_in: (own: number, fold: number) => boolean) => {
    const d = range(FOLDS).flatMap((row) =>
      range(cells)
        .filter((place) => is_in(fold_at(place), row + 1))
        .map(
          (place) =>
            `M${(x.from + place * cell).toFixed(1)},${top + row * 8}h${cell - 1}v6.5h${1 - cell}z`,
        ),
    );
    return <path class={`bar ${tone}`} opacity={tone === "train" ? 0.3 : 1} d={d.join("")} />;
  };
  return (
    <>
      {paint("train", (own, fold) => (is_walking ? own < fold : own !== fold))}
      {paint("validation", (own, fold) => own === fold)}
      <text x={x.from - 8} y={top + 24} text-anchor="end">
        folds
      </text>
      <text x={x.from} y={top + 56}>
        A fold <tspan class="named validation">bets on blue</tspan> and learns from grey.
      </text>
    </>
  );
}

/** The days around one bet, with the month that it bets on and the month that it copies. */
export function Overlap(props: OneBet) {
  const { oil, copies } = props;
  const { height } = useSize();
  const [today, copied] = days_of(props);
  const shift = copied - today;
  const days = range(Math.min(-6, shift - 1), Math.max(MONTH + 6, shift + MONTH + 1) + 1).filter(
    (day) => today + day <= copies.fold_of.length,
  );
  const price = (day: number) => oil.prices[today + day] as number;
  const [low, high] = finite_range(days.map(price));
  const point = (day: number): Point => [day, 0.52 + (0.34 * (price(day) - low)) / (high - low)];
  const format = (day: number) => (day ? `+${day}` : "today");
  const way = (start: number) => (price(start + MONTH) > price(start) ? "up" : "down");
  const shared = [Math.max(0, shift), Math.min(0, shift) + MONTH] as const;
  return (
    <Frame
      height={height}
      margin={{ top: 10, left: 8, right: 8 }}
      x={{ label: "days", include: days, ticks: [0, 10, 20], format }}
    >
      {({ x, y }) => {
        const month = (start: number, level: number, tone: Tone, text: string) => (
          <g class={tone}>
            <rect
              class="bar"
              x={x(start)}
              y={y(level) - 12}
              width={x(MONTH) - x(0)}
              height={24}
              rx={4}
            />
            <text
              class="on-bar"
              x={x(start + MONTH / 2)}
              y={y(level) + 4}
              text-anchor="middle"
              font-weight={600}
            >
              {text}: {way(start)}
            </text>
          </g>
        );
        const cell = Math.min(16, x(1) - x(0) - 1.5);
        return (
          <>
            {shared[1] > shared[0] && (
              <>
                <rect
                  class="wash deep luck"
                  x={x(shared[0])}
                  y={y.to}
                  width={x(shared[1]) - x(shared[0])}
                  height={y(0.13) - y.to}
                />
                <Caption
                  tone="luck"
                  text={`${shared[1] - shared[0]} of ${MONTH} days are the same`}
                  at={[(shared[0] + shared[1]) / 2, 0.88]}
                />
              </>
            )}
            <Curve tone="ink" points={days.map(point)} />
            {month(0, 0.38, "validation", "the month it bets on")}
            {month(shift, 0.24, "train", "the month it copies")}
            {days.map((day) => {
              const is_scored = copies.fold_of[today + day] === copies.fold_of[today];
              return (
                <rect
                  key={day}
                  class={`bar ${is_scored ? "validation" : "train"}`}
                  opacity={is_scored || day === shift ? 1 : 0.3}
                  x={x(day) - cell / 2}
                  y={y.from - 16}
                  width={cell}
                  height={14}
                />
              );
            })}
            <path class="arrow validation" d={`M${x(0)},${y(0.38)}V${y.from - 16}`} />
            <path class="arrow train" d={`M${x(shift)},${y(0.24)}V${y.from - 16}`} />
            <Trader
              x={x(0)}
              y={y(point(0)[1])}
              tone="validation"
              wears="ears"
              height={42}
              mood={way(0) === way(shift) ? 1 : -1}
            />
          </>
        );
      }}
    </Frame>
  );
}
