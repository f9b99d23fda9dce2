import { range } from "d3-array";
import { useMemo } from "preact/hooks";
import type { BestTrader } from "../../../wasm/api/boundary.ts";
import type { Point } from "../axes.tsx";
import { Frame, useScales } from "../Frame.tsx";
import { heaped } from "../heap.ts";
import { MarkLabel } from "../labels.tsx";
import { Band, Caption, Curve } from "../marks.tsx";
import { useGlide } from "../story/motion.ts";
import { useSize } from "../story/size.ts";
import { Formula, type Terms } from "./Formula.tsx";
import { dollars, money, thousands } from "./money.ts";
import { Trader } from "./Trader.tsx";

interface BellProps {
  gains: number[];
  /** How many of the traders have been hired. */
  n: number;
  best: BestTrader;
  /** How much of the formula has been built. */
  terms: Terms;
  /** The best gain of other markets, and what the axis must reach. */
  others: number[];
  reach: number;
}

// The bell's peak, as a share of the height above the axis.
const PEAK = 0.5;

function Hired({ gains, n, is_whole }: { gains: number[]; n: number; is_whole: boolean }) {
  const { x, y } = useScales();
  // Dots of this size fill a bell whose sigma is a ninth of the axis.
  const size = Math.sqrt((0.22 * (x.to - x.from) * PEAK * (y.from - y.to)) / gains.length);
  const heights = useMemo(() => heaped(gains.map(x), size), [gains, x.key, size]);
  return gains
    .slice(0, is_whole ? undefined : n)
    .map((gain, trader) => (
      <circle
        key={trader}
        class={`bar grain ${trader < n ? "validation" : "muted"}`}
        opacity={trader < n ? 0.75 : 0.2}
        cx={x(gain)}
        cy={y.from - (heights[trader] as number)}
        r={size / 2 - 0.2}
      />
    ));
}

/** The traders heaped by their gains, with the best on the tail and the formula growing above. */
export function Bell({ gains, n, best, terms, others, reach }: BellProps) {
  const { height, is_wide } = useSize();
  const { one_in_n, one_in_ne, blend } = best.terms;
  const [gain, mean, sigma, near, far, between] = useGlide(
    [best.gain, best.mean, best.sigma, one_in_n, one_in_ne, blend],
    450,
  );
  const at = (sigmas: number) => mean + sigmas * sigma;
  const bell = (from: number): Point[] =>
    range(from, 3.7, 0.05).map((sigmas) => [at(sigmas), PEAK * Math.exp(-(sigmas ** 2) / 2)]);
  const floor = (points: Point[]): Point[] => points.map(([place]) => [place, 0]);
  const post = (sigmas: number, top: number): Point[] => [
    [at(sigmas), 0],
    [at(sigmas), top],
  ];
  return (
    <Frame
      height={height}
      margin={{ top: 4 }}
      x={{
        label: "gain over the searched years",
        include: [-0.85 * reach, reach],
        format: thousands,
      }}
    >
      {({ x, y }) => (
        <>
          <Hired gains={gains} n={n} is_whole={terms > 0} />
          {terms > 0 && <Curve tone="luck" look="thin" points={bell(-3.2)} />}
          {terms === 1 && (
            <>
              <Curve tone="ink" look="dashed" points={post(0, PEAK + 0.06)} />
              <Caption tone="ink" text="mean" at={[mean, PEAK + 0.03]} />
              <Curve
                tone="luck"
                points={[0, 1].map((sigmas): Point => [at(sigmas), PEAK * Math.exp(-0.5)])}
              />
              <MarkLabel
                tone="luck"
                text={`σ = ${dollars(sigma)}`}
                x={x(at(1)) + 8}
                y={y(PEAK * Math.exp(-0.5)) + 2}
              />
            </>
          )}
          {terms === 2 && (
            <>
              <Band
                tone="luck"
                edges={[
                  post(near, 0.42),
                  [
                    [reach, 0],
                    [reach, 0.42],
                  ],
                ]}
              />
              <Band tone="luck" edges={[bell(near), floor(bell(near))]} />
              <Curve tone="luck" points={post(near, 0.42)} />
              <Caption tone="luck" text={`1 in ${n} →`} at={[x.invert(x(at(near)) + 34), 0.4]} />
            </>
          )}
          {terms > 2 && (
            <>
              {terms === 3 &&
                [near, far].map((sigmas, side) => (
                  <Curve key={side} tone="luck" look="thin" points={post(sigmas, 0.42)} />
                ))}
              <Curve tone="luck" points={post(between, 0.56)} />
              <Caption tone="luck" text={`luck: ${money(at(between))}`} at={[at(between), 0.53]} />
            </>
          )}
          {others.map((other, market) => (
            <Trader
              key={market}
              x={x(other)}
              y={y(0.28 + 0.05 * (market % 4))}
              height={is_wide ? 28 : 18}
              tone="muted"
              mood={0.6}
            />
          ))}
          <Trader
            x={x(gain)}
            y={y.from}
            tone="validation"
            height={terms ? 40 : 56}
            mood={(gain - mean) / sigma / 2.5}
          />
          <Caption
            tone="validation"
            text={terms ? money(gain) : `best of ${n}: ${money(gain)}`}
            at={[gain, y.invert(y.from - (terms ? 32 : 50))]}
          />
          {terms > 0 && <Formula best={best} terms={terms} />}
        </>
      )}
    </Frame>
  );
}
