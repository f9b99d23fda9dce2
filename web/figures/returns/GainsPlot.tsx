import type { Point } from "../../plots/axes.tsx";
import { Frame } from "../../plots/Frame.tsx";
import { Band, Caption, Curve, LevelLine, Spot } from "../../plots/marks.tsx";
import { Plot } from "../../plots/Plot.tsx";
import { thousands } from "../../plots/trading/money.ts";
import type { Shown } from "./WithStudy.tsx";
import * as words from "./words.tsx";

type Gains = NonNullable<Shown["searched"]["gains"]>;

const points_of = ({ rows, dollars }: Gains, from: number): Point[] =>
  rows.map((row, at) => [row, from + (dollars[at] as number)]);

/** The winner's running gain over the searched days, and on into the holdout once that is open. */
export function GainsPlot({ searched, opened }: Pick<Shown, "searched" | "opened">) {
  const { gains, rows, holdout_start } = searched;
  if (!gains) return null;
  const before = points_of(gains, 0);
  const end = before.at(-1) as Point;
  const after = opened?.gains ? points_of(opened.gains.holdout, end[1]) : [];
  const ticks = words.time_ticks(searched, true);
  return (
    <Plot
      title={words.GAINS_TITLE}
      summary={words.gains_text(searched, opened)}
      data={() => [words.GAIN_HEADS, ...before, ...after]}
    >
      <Frame
        x={{
          label: searched.days ? "" : "day",
          include: [0, rows],
          ticks: [...ticks.keys()],
          format: (row) => ticks.get(row) ?? "",
        }}
        y={{
          label: words.GAINS,
          include: [...before, ...after].map(([, gain]) => gain),
          padding: 0.1,
          format: thousands,
        }}
        margin={{ right: 30 }}
      >
        {({ y }) => {
          const edge = (pixel: number): Point[] =>
            [holdout_start, rows].map((row) => [row, y.invert(pixel)]);
          const middle = (holdout_start + rows) / 2;
          return (
            <>
              <Band tone={opened ? "test" : "muted"} edges={[edge(y.from), edge(y.to)]} />
              <LevelLine label="" y={0} />
              <Caption at={[middle, y.invert(y.to + 7)]} text={words.MARKS.holdout} tone="test" />
              {!opened && (
                <Caption
                  at={[middle, y.invert((y.from + y.to) / 2 + 13)]}
                  text={words.SHUT}
                  tone="muted"
                />
              )}
              <Curve points={before} tone="validation" />
              <Curve points={after} tone="test" />
              <Spot at={after.at(-1) ?? end} tone={opened ? "test" : "validation"} />
            </>
          );
        }}
      </Frame>
    </Plot>
  );
}
