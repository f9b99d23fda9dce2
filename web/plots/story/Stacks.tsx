import { range } from "d3-array";
import { percent } from "../../../wasm/text/format.ts";
import type { Tone } from "../../ui/text.tsx";
import { Frame } from "../Frame.tsx";
import { Caption } from "../marks.tsx";
import { nearest } from "../pointer.ts";
import { Crown } from "./drawings.tsx";
import { useSize } from "./size.ts";

interface StacksProps {
  /** Each model's share of right answers. */
  scores: number[];
  questions: number;
  tone: Tone;
  crowned: number;
  label: string;
  /** The crowned model's earlier score. */
  was?: number | undefined;
  /** Whether what stands above a half is coloured as luck. */
  shows_luck: boolean;
  on_crown?: ((model: number) => void) | undefined;
}

// With more questions than this, the coins of a stack are too thin to tell apart.
const MOST_COINS = 50;

/** A stack of coins for each model: one coin for each right answer. */
export function Stacks({ scores, questions, tone, crowned, label, was, ...props }: StacksProps) {
  const { width, height, is_wide } = useSize();
  return (
    <Frame
      x={{ label: "", include: [-0.6, scores.length - 0.4], ticks: [] }}
      y={{
        label: "answers right",
        include: [0, 1],
        ticks: [0, 0.5, 1],
        format: (at) => percent(at),
      }}
      height={height}
      margin={{ left: 42, right: 0, bottom: 8 }}
    >
      {({ x, y }) => {
        const size = (x(1) - x(0)) * (is_wide ? 0.72 : 0.86);
        const slab = (model: number, from: number, to: number, look: string, gap = 0) => (
          <rect
            key={`${look} ${from}`}
            class={`bar ${look}`}
            x={x(model) - size / 2}
            y={y(to) + gap}
            width={size}
            height={Math.max(0, y(from) - y(to) - gap)}
            rx={gap ? (y(from) - y(to)) / 2.4 : 0}
          />
        );
        const stack = (score: number, model: number) => {
          const upper = props.shows_luck ? "luck" : tone;
          if (questions > MOST_COINS) {
            return [slab(model, 0, Math.min(score, 0.5), tone), slab(model, 0.5, score, upper)];
          }
          return range(Math.round(score * questions)).map((coin) =>
            slab(
              model,
              coin / questions,
              (coin + 1) / questions,
              2 * coin < questions ? tone : upper,
              1.2,
            ),
          );
        };
        const top = Math.max(scores[crowned] as number, was ?? 0);
        const crown = Math.max(22, size * 0.85);
        const point = (event: MouseEvent) =>
          props.on_crown?.(nearest(event, scores.keys(), (model) => ({ cx: x(model) })) ?? crowned);
        return (
          <>
            {scores.map((score, model) => (
              <g key={model} opacity={model === crowned ? 1 : 0.38}>
                {stack(score, model)}
              </g>
            ))}
            {was !== undefined && (
              <path
                class="line thin validation"
                d={`M${x(crowned) - size / 2},${y(0)}V${y(was)}h${size}V${y(0)}`}
              />
            )}
            <path class="level" d={`M${x.from},${y(0.5)}H${x.to}`} />
            <Crown x={x(crowned)} y={y(top) - 4} width={crown} />
            <Caption at={[crowned, y.invert(y(top) - crown * 0.7)]} text={label} tone={tone} />
            {props.on_crown && (
              // biome-ignore lint/a11y/noStaticElementInteractions: the keyboard has a slider for this
              <rect class="reach tap" width={width} height={height} onClick={point} />
            )}
          </>
        );
      }}
    </Frame>
  );
}
