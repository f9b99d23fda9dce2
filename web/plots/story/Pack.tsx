import { useMemo } from "preact/hooks";
import type { Tone } from "../../ui/text.tsx";
import { type Scale, scale_of } from "../axes.tsx";
import { Canvas } from "../Plot.tsx";
import { Crown, Runner, scattered } from "./drawings.tsx";
import { useSize } from "./size.ts";

interface PackProps {
  title: string;
  tone: Tone;
  scores: number[];
  x: Scale;
  top: number;
  height: number;
  /** The one who was chosen, and what is written beside her. */
  star: number;
  label: string;
}

/** Models as a pack of runners, each as far along as its score. */
export function Pack({ title, tone, scores, x, top, height, star, label }: PackProps) {
  const { width } = useSize();
  const size = Math.min(height * 0.27, 0.8 * Math.sqrt((width * height) / scores.length));
  const others = useMemo(
    () =>
      scores.map(
        (score, at) =>
          at !== star && (
            <Runner
              key={at}
              x={x(score)}
              y={26 + size + scattered(at) * (height - 32 - size)}
              height={size}
              strides={((at % 5) - 2) / 20}
            />
          ),
      ),
    [scores, star, x.key, height],
  );
  const [at, tall] = [x(scores[star] as number), height * 0.6];
  const [floor, type] = [height - 8, Math.round(Math.min(height * 0.22, width / 14))];
  const is_far = at + tall * 0.4 + type * 0.62 * label.length > width;
  return (
    <g class={tone} transform={`translate(0 ${top})`}>
      <rect class="wash" width={width} height={height} rx={8} />
      <g opacity={0.28}>{others}</g>
      <text class="named" x={10} y={19}>
        {title}
      </text>
      <Runner x={at} y={floor} height={tall} class="outline" />
      <Runner x={at} y={floor} height={tall} />
      <Crown x={at + tall * 0.17} y={floor - tall} width={tall * 0.24} />
      <text
        class="mark-label big"
        font-size={type}
        x={is_far ? at - tall * 0.2 : at + tall * 0.38}
        y={floor - tall * 0.88}
        text-anchor={is_far ? "end" : "start"}
      >
        {label}
      </text>
    </g>
  );
}

type Race = Pick<PackProps, "title" | "tone" | "scores" | "label">;

/** The same pack in two races, one above the other. Each fills the width. */
export function TwoRaces({ races, star }: { races: [Race, Race]; star: number }) {
  const { width, height } = useSize();
  const each = (height - 8) / 2;
  return (
    <Canvas height={height}>
      {races.map((race, place) => (
        <Pack
          key={place}
          {...{ ...race, star }}
          x={scale_of({ label: "" }, race.scores, 16, width - each * 0.32)}
          top={place * (each + 8)}
          height={each}
        />
      ))}
    </Canvas>
  );
}
