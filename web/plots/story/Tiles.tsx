import type { Tone } from "../../ui/text.tsx";
import { wrap } from "../labels.tsx";
import { Canvas } from "../Plot.tsx";
import { EMBLEMS } from "./emblems.tsx";
import { useSize } from "./size.ts";

export interface Tile {
  lesson: string;
  emblem: keyof typeof EMBLEMS;
  tone: Tone;
  /** Undefined where the reader did not bet. */
  won: boolean | undefined;
}

const [ACROSS, GAP, HEAD] = [3, 6, 36];

/** A card with a tile for each bet: its lesson, and whether the reader called it. */
export function Tiles({ title, tiles }: { title: string; tiles: Tile[] }) {
  const { width, height, is_wide } = useSize();
  const wide = (width + GAP) / ACROSS - GAP;
  const high = Math.max(92, (height - HEAD + GAP) / ACROSS - GAP);
  const draw = ({ lesson, emblem, tone, won }: Tile, place: number) => {
    const [left, top] = [
      (place % ACROSS) * (wide + GAP),
      HEAD + Math.floor(place / ACROSS) * (high + GAP),
    ];
    const lines = wrap(lesson, is_wide ? Math.floor(wide / 19) : 14);
    return (
      <g key={lesson} class={tone} transform={`translate(${left} ${top})`}>
        <rect class={won ? "wash deep" : "frame"} width={wide} height={high} rx={8} />
        <g
          transform={
            is_wide
              ? `translate(${wide * 0.19} ${high / 2}) scale(${Math.min(1.6, wide / 210)})`
              : `translate(${wide / 2} 31)`
          }
        >
          {EMBLEMS[emblem]}
        </g>
        {lines.map((line, row) => (
          <text
            key={row}
            class="named ink"
            font-size={is_wide ? 17 : 12.5}
            text-anchor={is_wide ? "start" : "middle"}
            x={wide * (is_wide ? 0.38 : 0.5)}
            y={is_wide ? high / 2 + 6 + (row - (lines.length - 1) / 2) * 21 : 69 + row * 14}
          >
            {line}
          </text>
        ))}
        {won !== undefined && (
          <g transform={`translate(${wide - 14} 14)`}>
            <circle class={won ? "bar" : "frame"} r={9} />
            <path
              class={`arrow ${won ? "outline" : "muted"}`}
              d={won ? "M-4,0l3,3l5,-6" : "M-3,-3l6,6m0,-6l-6,6"}
            />
          </g>
        )}
      </g>
    );
  };
  return (
    <Canvas height={HEAD + ACROSS * (high + GAP) - GAP}>
      <text class="named ink" font-size={is_wide ? 24 : 20} y={23}>
        {title}
      </text>
      {tiles.map(draw)}
    </Canvas>
  );
}
