import { percent } from "../../../wasm/text/format.ts";
import type { Tone } from "../../ui/text.tsx";
import { scale_of, XAxis } from "../axes.tsx";
import { Canvas } from "../Plot.tsx";
import { Arrow, Runner, Tortoise } from "./drawings.tsx";
import { useSize } from "./size.ts";

export interface Finalist {
  name: string;
  tone: Tone;
  /** Undefined while she waits at the start. */
  score: number | undefined;
  /** The score that she is running toward. */
  goal: number;
  /** Her score before she was helped. */
  was?: number;
  is_tortoise?: boolean;
}

/** Where the axis begins: the score of a coin. */
export const START = 0.5;

const AXIS = {
  label: "test score",
  ticks: [START, 0.6, 0.7, 0.8, 0.9],
  format: (at: number) => percent(at),
};

/** A few contenders, each as a runner who stands at her test score. */
export function Final({ finalists }: { finalists: Finalist[] }) {
  const { width, height } = useSize();
  const x = scale_of(AXIS, AXIS.ticks, 10 + height / 12, width - 18);
  const pitch = (height - 42) / finalists.length;
  return (
    <Canvas height={height}>
      {finalists.map(({ name, tone, score: known, goal, was: from, is_tortoise }, place) => {
        const score = known ?? START;
        const [floor, tall] = [pitch - 13, (pitch - 28) * 0.74];
        const Contender = is_tortoise ? Tortoise : Runner;
        return (
          <g key={place} class={tone} transform={`translate(0 ${place * pitch})`}>
            <rect class="wash" width={width} height={pitch - 5} rx={8} />
            <text class="named" x={10} y={18}>
              {name}
            </text>
            {from !== undefined && score > from && (
              <>
                <Runner x={x(from)} y={floor} height={tall} class="ghost" />
                <Arrow
                  class="bold"
                  from={[x(from) + 10, floor - tall / 2]}
                  to={[Math.max(x(from) + 10, x(score) - tall * 0.4), floor - tall / 2]}
                />
              </>
            )}
            <rect
              class="bar"
              x={x(START)}
              y={floor + 2}
              width={x(score) - x(START)}
              height={3}
              rx={1.5}
            />
            <Contender
              x={x(score)}
              y={floor}
              height={tall}
              strides={known ? (score - goal) * 11 : 0}
            />
            <text class="named" font-size={18} x={width - 10} y={21} text-anchor="end">
              {known === undefined ? "?" : percent(score, 1)}
            </text>
          </g>
        );
      })}
      <XAxis x={x} y={height - 44} />
    </Canvas>
  );
}
