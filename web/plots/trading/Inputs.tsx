import { Frame } from "../Frame.tsx";
import { MarkLabel } from "../labels.tsx";
import { useSize } from "../story/size.ts";
import { Trader } from "./Trader.tsx";

/** The last days' moves as bars, yesterday's first in `returns`, and the three that a trader reads. */
export function Inputs({ returns, inputs }: { returns: number[]; inputs: number[] }) {
  const { height } = useSize();
  const reach = Math.max(...returns.map(Math.abs));
  const ticks = [-60, -40, -20, -1];
  const format = (day: number) => String(-day);
  return (
    <Frame
      height={height}
      x={{ label: "days ago", include: [-returns.length - 1, 0], ticks, format }}
    >
      {({ x, y, width }) => {
        const [level, tallest, thick] = [y(0.22), (y(0) - y(0.2)) / reach, (x(1) - x(0)) * 0.7];
        const [middle, feet, size] = [width / 2, y(0.62), height * 0.36];
        return (
          <>
            {returns.map((move, lag) => (
              <rect
                key={lag}
                class={`bar ${inputs.includes(lag) ? "validation" : "muted"}`}
                opacity={inputs.includes(lag) ? 1 : 0.3}
                x={x(-lag - 1) - thick / 2}
                y={level - Math.max(0, move) * tallest}
                width={thick}
                height={Math.max(1.5, Math.abs(move) * tallest)}
              />
            ))}
            {inputs.map((lag) => {
              const [left, top] = [
                x(-lag - 1),
                level - Math.max(0, returns[lag] as number) * tallest - 7,
              ];
              const bend = (top + feet) / 2;
              return (
                <g key={lag} class="validation">
                  <path
                    class="line fine"
                    d={`M${left},${top}C${left},${bend} ${middle},${bend} ${middle},${feet + 5}`}
                  />
                  <circle class="spot" cx={left} cy={top} r={5} />
                </g>
              );
            })}
            <Trader x={middle} y={feet} height={size} tone="validation" mood={0.3} />
            <MarkLabel
              tone="ink"
              text="Up or down today?"
              x={middle + size * 0.3}
              y={feet - size * 0.55}
            />
            <text x={x.from} y={y(0.46)}>
              oil’s daily moves
            </text>
          </>
        );
      }}
    </Frame>
  );
}
