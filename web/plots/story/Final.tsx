import { percent } from "../../../wasm/text/format.ts";
import type { Tone } from "../../ui/text.tsx";
import { scale_of, XAxis } from "../axes.tsx";
import { Canvas } from "../Plot.tsx";
import { Arrow, Runner, Tortoise } from "./drawings.tsx";
import { mix } from "./motion.ts";
import { useSize } from "./size.ts";

export interface Finalist {
  name: string;
  tone: Tone;
  /** She runs from one test score to another; without the first, from the start of the axis. */
  from?: number;
  to: number;
  /** From 0 to 1. */
  run: number;
  is_tortoise?: boolean;
}

const AXIS = {
  label: "test score",
  ticks: [0.5, 0.6, 0.7, 0.8, 0.9],
  format: (at: number) => percent(at),
};

/** A few contenders, each as a runner who stands at her test score. */
export function Final({ finalists }: { finalists: Finalist[] }) {
  const { width, height } = useSize();
  const x = scale_of(AXIS, AXIS.ticks, 10 + height / 12, width - 18);
  const pitch = (height - 42) / finalists.length;
  return (
    <Canvas height={height}>
      {finalists.map(({ name, tone, from, to, run, is_tortoise }, place) => {
        const score = mix(from ?? (AXIS.ticks[0] as number), to, run);
        const is_waiting = from === undefined && run === 0;
        const [floor, tall] = [pitch - 13, (pitch - 28) * 0.78];
        const Contender = is_tortoise ? Tortoise : Runner;
        const clear = tall * (is_tortoise ? 0.72 : 0.5);
        return (
          <g key={place} class={tone} transform={`translate(0 ${place * pitch})`}>
            <rect class="wash" width={width} height={pitch - 5} rx={8} />
            <text class="named" x={10} y={18}>
              {name}
            </text>
            {from !== undefined && run > 0 && (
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
              x={x.from}
              y={floor + 2}
              width={x(score) - x.from}
              height={3}
              rx={1.5}
            />
            <Contender x={x(score)} y={floor} height={tall} strides={run * 4} />
            <text
              class="named"
              {...(x(score) + clear + 50 < width
                ? { x: x(score) + clear }
                : { x: x(score) - clear, "text-anchor": "end" })}
              y={floor - tall / 2 + 4}
            >
              {is_waiting ? "?" : percent(score, 1)}
            </text>
          </g>
        );
      })}
      <XAxis x={x} y={height - 44} />
    </Canvas>
  );
}
