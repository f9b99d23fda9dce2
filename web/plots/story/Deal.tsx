import { plus_or_minus } from "../../ui/signs.ts";
import { MARGIN, type Point } from "../axes.tsx";
import { Frame } from "../Frame.tsx";
import { Caption, Curve, LevelLine } from "../marks.tsx";
import { mix, phase } from "./motion.ts";
import { k_axis } from "./Sketchpad.tsx";
import { useSize } from "./size.ts";

interface DealProps {
  /** For each day in time order: whether it is a validation day by time, and once dealt. */
  days: { early: boolean; chooses: boolean }[];
  /** From 0, cut by time, to 1, dealt at random. */
  dealt: number;
  /** The winner's lead over a blind pick on test: cut by time, and in each deal so far. */
  real: Point[];
  deals: Point[][];
  span: [number, number];
}

/** The days as a calendar in the colour of their part, above what tuning gains on them. */
export function Deal({ days, dealt, real, deals, span }: DealProps) {
  const { width, height, is_wide } = useSize();
  const rows = is_wide ? 4 : 6;
  const cell = width / Math.ceil(days.length / rows);
  const top = 22 + rows * cell + 6;
  const corner = (day: number) =>
    [Math.floor(day / rows) * cell, 22 + (day % rows) * cell] as const;
  // Each day that changes sides trades its colour with one from the other side.
  const movers = (early: boolean) =>
    [...days.keys()].filter((day) => days[day]?.early === early && days[day]?.chooses !== early);
  const [leaving, coming] = [movers(true), movers(false)];
  const partner = new Map(
    leaving.flatMap((day, at) => [
      [day, coming[at]],
      [coming[at], day],
    ]),
  );
  const [most] = real.at(-1) as Point;
  return (
    <Frame
      x={k_axis(most)}
      y={{
        label: "the winner’s lead on test, in points",
        include: span,
        format: (lead) => plus_or_minus(100 * lead, 0),
      }}
      height={height}
      margin={{ top: top + MARGIN.top, left: 30 }}
    >
      <text class="named validation" y={14}>
        validation days
      </text>
      <text class="named test" x={width} y={14} text-anchor="end">
        test days
      </text>
      {days.map(({ early, chooses }, day) => {
        const [from, to] = [corner(day), corner(dealt < 1 ? (partner.get(day) ?? day) : day)];
        const wait = ((day * 7) % 10) / 25;
        const share = phase(dealt, wait, wait + 0.6);
        return (
          <rect
            key={day}
            class={`bar ${(dealt < 1 ? early : chooses) ? "validation" : "test"}`}
            x={mix(from[0], to[0], share)}
            y={mix(from[1], to[1], share)}
            width={cell - 1}
            height={cell - 1}
            rx={1.5}
          />
        );
      })}
      <LevelLine label="blind pick" y={0} />
      {deals.map((points, deal) => (
        <Curve key={deal} points={points} tone="luck" look="faint" />
      ))}
      {deals.length > 1 && (
        <Caption at={[1.5, span[1] * 0.55]} text={`${deals.length} random deals`} tone="luck" />
      )}
      <Curve points={real} tone="test" label="cut by time" side="below" />
    </Frame>
  );
}
