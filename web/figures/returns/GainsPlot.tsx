import { finite_range } from "../../plots/axes.tsx";
import { Frame } from "../../plots/Frame.tsx";
import { MarkLabel } from "../../plots/labels.tsx";
import { Plot } from "../../plots/Plot.tsx";
import { mix, phase, useProgress } from "../../plots/story/motion.ts";
import { Lead, Ridden, Vault, value_at } from "../../plots/trading/Fan.tsx";
import { money, thousands } from "../../plots/trading/money.ts";
import type { Shown } from "./WithStudy.tsx";
import * as words from "./words.tsx";

const RIDER_HEIGHT = 40;

/** The winner's running gain over the searched days, and on into the holdout once that is open. */
export function GainsPlot({ searched, opened }: Pick<Shown, "searched" | "opened">) {
  const { gains, rows, holdout_start } = searched;
  const progress = useProgress(Boolean(opened), opened ? 1500 : 0);
  if (!gains) return null;
  const end = gains.dollars.at(-1) as number;
  const holdout = opened?.gains?.holdout;
  const [times = [], after = []] = [holdout?.rows, holdout?.dollars.map((gain) => end + gain)];
  const all = [...gains.dollars, ...after];
  const bars = holdout ? [end - holdout.bar, end + holdout.bar] : [];
  const [low, high] = finite_range(all, bars);
  const time = mix(holdout_start, rows, phase(progress, 0.2));
  const gain = holdout ? value_at(times, after, time) - end : end;
  const ticks = words.time_ticks(searched, true);
  return (
    <Plot
      title={words.GAINS_TITLE}
      summary={words.gains_text(searched, opened)}
      data={() => [
        words.GAIN_HEADS,
        ...[...gains.rows, ...times].map((row, at) => [row, all[at] as number]),
      ]}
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
          // The top quarter is for the trader to stand in.
          include: [low, high + (high - low) / 4],
          padding: 0.04,
          format: thousands,
        }}
        margin={{ right: 30 }}
      >
        {({ x, y }) => {
          const before = {
            x,
            y,
            times: gains.rows,
            curve: gains.dollars,
            tone: "validation",
          } as const;
          return (
            <>
              <Vault
                {...{ x, y }}
                from={holdout_start}
                open={opened ? phase(progress, 0, 0.2) : 0}
              />
              <MarkLabel
                text={words.MARKS.holdout}
                tone="test"
                x={(x(holdout_start) + x.to) / 2}
                y={y.to - 6}
                anchor="middle"
              />
              {bars.map((bar) => (
                <path
                  key={bar}
                  class="line fine dashed luck"
                  d={`M${x(holdout_start)},${y(bar)}H${x.to}`}
                />
              ))}
              {holdout && (
                <MarkLabel
                  text={words.MARKS.bar}
                  tone="luck"
                  x={x(holdout_start) - 6}
                  y={y(end + holdout.bar) + 4}
                  anchor="end"
                />
              )}
              {holdout && <Lead {...before} />}
              <Ridden
                {...(holdout ? { x, y, times, time, curve: after, tone: "test" } : before)}
                label={money(gain)}
                rider={{ mood: gain / (holdout ? 2 * holdout.bar : 1000), height: RIDER_HEIGHT }}
              />
            </>
          );
        }}
      </Frame>
    </Plot>
  );
}
