import { range } from "d3-array";
import type { Coins } from "../../../wasm/api/boundary.ts";
import { Frame } from "../Frame.tsx";
import { heaped } from "../heap.ts";
import { MarkLabel } from "../labels.tsx";
import { mix, phase } from "../story/motion.ts";
import { useSize } from "../story/size.ts";
import { Trader } from "./Trader.tsx";

const STAR = "M0,-7l2,4.6l5,0.4l-3.8,3.3l1.1,4.9L0,3.6l-4.3,2.6l1.1,-4.9L-7,-2l5,-0.4z";

interface CoinPilesProps {
  coins: Coins;
  days: number;
  /** The reader's right calls. */
  right: number;
  /** From 0 to 1: the coins fall onto their piles, and then move to those of the second round. */
  dropped: number;
  again: number;
}

/** A pile of coins for each number of right calls. */
export function CoinPiles({ coins, days, right, dropped, again }: CoinPilesProps) {
  const { height, is_wide } = useSize();
  const is_star = (coin: number) => coins.stars.includes(coin);
  // The stars come last, so that they lie on top.
  const order = range(coins.first.length).sort((a, b) => Number(is_star(a)) - Number(is_star(b)));
  const tallest = Math.max(
    ...range(days + 1).flatMap((own) =>
      [coins.first, coins.second].map((rights) => rights.filter((other) => other === own).length),
    ),
  );
  const label = again > 0.5 ? "right calls on the next ten days" : "right calls on your ten days";
  return (
    <Frame
      height={height}
      margin={{ left: 0, right: 0, top: 44 }}
      x={{ label, include: [-0.5, days + 0.5], ticks: range(days + 1) }}
    >
      {({ x, y }) => {
        const abreast = is_wide ? 3 : 2;
        const size = Math.min(
          (0.82 * (x(1) - x(0))) / abreast,
          ((y.from - y.to) * abreast) / (tallest + 2),
        );
        const pile = (rights: number[]) => {
          const counts = new Map<number, number>();
          const places = order.map((coin) => {
            const own = rights[coin] as number;
            const below = counts.get(own) ?? 0;
            counts.set(own, below + 1);
            return x(own) + ((below % abreast) - (abreast - 1) / 2) * size;
          });
          return heaped(places, size - 0.01).map(
            (up, at) => [places[at] as number, y.from - up] as const,
          );
        };
        const [first, second] = [pile(coins.first), pile(coins.second)];
        const under_you = first.filter((_, at) => coins.first[order[at] as number] === right);
        const you = Math.min(y.from, ...under_you.map(([, top]) => top - size / 2));
        return (
          <>
            {order.map((coin, at) => {
              const [from, to] = [first[at], second[at]] as [[number, number], [number, number]];
              const start = (0.7 * at) / order.length;
              const fall = phase(dropped, start, start + 0.3);
              const hop = Math.sin(again * Math.PI) * (is_star(coin) ? 90 : 20);
              const top = mix(0, mix(from[1], to[1], again), fall) - hop;
              const tone = !is_star(coin) ? "muted" : again > 0.5 ? "test" : "validation";
              return (
                fall > 0 && (
                  <g
                    key={coin}
                    class={tone}
                    opacity={is_star(coin) ? 1 : 0.7}
                    transform={`translate(${mix(from[0], to[0], again)} ${top}) scale(${size / 20})`}
                  >
                    <circle
                      class={is_star(coin) ? "bar" : "hollow"}
                      r={is_star(coin) ? 9.5 : 8.5}
                    />
                    <circle class="band" r={8.5} />
                    <path
                      class={is_star(coin) ? "paper" : "arrow"}
                      d={is_star(coin) ? STAR : "M0,-3.5V3.5"}
                    />
                  </g>
                )
              );
            })}
            <g opacity={phase(dropped, 0.8) * (1 - phase(again, 0, 0.3))}>
              <Trader
                x={x(right)}
                y={you}
                tone="ink"
                wears="hair"
                height={40}
                mood={(right - days / 2) / 3}
              />
              <MarkLabel text="you" tone="ink" x={x(right)} y={you - 38} anchor="middle" />
            </g>
          </>
        );
      }}
    </Frame>
  );
}
