import type { Tone } from "../../ui/text.tsx";
import { useSize } from "../story/size.ts";

const DRAWN_HEIGHT = 52;

const HEADGEAR = {
  hat: "M-11,-39.5h22v2.5h-22zM-6.5,-39v-12.5h13V-39z",
  ears: "M-9,-33l-1.5,-13l9,6zM9,-33l1.5,-13l-9,6z",
  hair: "M-9.5,-31a9.5,10.5 0 0 1 19,0q-6,-1 -11,-6q-3,5 -8,6z",
};

/** A trader's hat alone, for where a crowd of winners must fit. The point is under its brim. */
export const Hat = ({ x, y, width }: { x: number; y: number; width: number }) => (
  <g class="grain">
    <path
      class="bar ink"
      d={HEADGEAR.hat}
      transform={`translate(${x} ${y}) scale(${width / 22}) translate(0 37)`}
    />
  </g>
);

/** How tall a trader stands on a curve, in pixels. */
export const useTraderHeight = (): number => (useSize().height > 340 ? 62 : 46);

interface TraderProps {
  /** Of the feet, in pixels. */
  x: number;
  y: number;
  height: number;
  tone: Tone;
  /** From -1, dismayed, to 1, triumphant. */
  mood?: number;
  /** A model wears a hat, the copycat has ears, and the reader has neither. */
  wears?: keyof typeof HEADGEAR;
}

export function Trader({ x, y, height, tone, wears = "hat", ...props }: TraderProps) {
  const mood = Math.max(-1, Math.min(1, props.mood ?? 0));
  const [joy, gloom] = [Math.max(0, mood), Math.max(0, -mood)];
  const arm = (side: number) =>
    `M${3 * side},-18q${side * (5 + 5 * joy)},${2 - 3 * joy} ${side * (6 + 7 * joy)},${9 - 21 * joy}`;
  return (
    <g class={tone} transform={`translate(${x} ${y}) scale(${height / DRAWN_HEIGHT})`}>
      <path class="line" d={`M-2.5,-9v8h-2.5M2.5,-9v8h2.5${arm(-1)}${arm(1)}`} />
      <path class="bar" d="M-4,-21h8l2,14h-12z" />
      <g transform={`rotate(${-14 * gloom} 0 -22)`}>
        <circle class="hollow" cy={-30} r={9} />
        <path class="bar" d={HEADGEAR[wears]} />
        <path class="line" d="M-3.2,-31.5h0M3.2,-31.5h0" />
        <path class="arrow" d={`M-3.5,${-26 - mood}q3.5,${4.5 * mood} 7,0`} />
        {wears === "ears" && (
          <path class="arrow" d="M-7,-28l-8,-2M-7,-26l-8,2M7,-28l8,-2M7,-26l8,2" />
        )}
      </g>
    </g>
  );
}
