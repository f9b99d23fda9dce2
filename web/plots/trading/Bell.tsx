import { range } from "d3-array";
import { useMemo } from "preact/hooks";
import type { BestTrader, Trades } from "../../../wasm/api/boundary.ts";
import { type Point, scale_of, text_width } from "../axes.tsx";
import { Frame, useScales } from "../Frame.tsx";
import { heaped } from "../heap.ts";
import { MarkLabel } from "../labels.tsx";
import { Band, Caption, Curve } from "../marks.tsx";
import { useGlide } from "../story/motion.ts";
import { useSize } from "../story/size.ts";
import { Fan, Lead } from "./Fan.tsx";
import { Formula, type Terms, useFormulaHeight } from "./Formula.tsx";
import { dollars, money, thousands } from "./money.ts";
import { Hat, Trader } from "./Trader.tsx";

interface BellProps {
  /** Left out where `best` is the average of the other markets. */
  trades: Trades | undefined;
  /** How many of the traders have been hired. */
  n: number;
  best: BestTrader;
  /** How much of the formula has been built. */
  terms: Terms;
  /** The best gain of each of some other markets. */
  others: number[];
  /** How far the axis runs each way. */
  reach: number;
}

// Heights are shares of the room between the axis and the formula.
const PEAK = 0.8;
const POST = 0.88;
// Before the formula, the heap leaves room for the curves that end in it.
const LOW_PEAK = 0.38;
const CURVES_END = 0.46;

/** One dot for each trader. Beside the formula, those not hired yet show faintly. */
function Hired({ trades: { gains }, n, terms, best }: BellProps & { trades: Trades }) {
  const { x, y } = useScales();
  // Dots of this size fill the bell: a heap leaves about a third of its room empty.
  const area =
    Math.sqrt(2 * Math.PI) * (x(best.sigma) - x(0)) * (y(0) - y(terms ? PEAK : LOW_PEAK));
  const size = Math.sqrt((0.66 * area) / gains.length);
  const heights = useMemo(() => heaped(gains.map(x), size), [gains, x.key, size]);
  return gains
    .slice(0, terms ? undefined : n)
    .map((gain, trader) => (
      <circle
        key={trader}
        class={`bar grain ${trader < n ? "validation" : "muted"}`}
        opacity={trader >= n ? 0.18 : terms === 1 ? 0.3 : 0.7}
        cx={x(gain)}
        cy={y.from - (heights[trader] as number)}
        r={size / 2 - 0.2}
      />
    ));
}

/** The hired traders' curves, with time running down toward their dots. */
function Falling({ trades: { days, curves }, n, best }: BellProps & { trades: Trades }) {
  const { x, y } = useScales();
  const hired = useMemo(() => curves.slice(0, n), [curves, n]);
  const turned = { x: scale_of({ label: "" }, days, y.to, y(CURVES_END)), y: x, times: days };
  return (
    <>
      <g transform="matrix(0 1 1 0 0 0)">
        <Fan
          {...turned}
          curves={hired}
          tone="validation"
          opacity={Math.min(0.5, 2.2 / Math.sqrt(n))}
        />
        <Lead {...turned} curve={curves[best.trader] as number[]} tone="validation" />
      </g>
      <Curve
        tone="validation"
        look="faint"
        points={[
          [best.gain, 0],
          [best.gain, CURVES_END],
        ]}
      />
      <text x={x.from} y={y.to + 10}>
        ↓ the years
      </text>
    </>
  );
}

/** What each term of the formula stands for, drawn on the bell. */
function TermMarks({ best, n, terms }: BellProps) {
  const { x, y } = useScales();
  const { one_in_n, one_in_ne, blend } = best.terms;
  const [mean, sigma, near, far, z] = useGlide([best.mean, best.sigma, one_in_n, one_in_ne, blend]);
  const at = (sigmas: number) => mean + sigmas * sigma;
  const on_bell = (sigmas: number): Point => [at(sigmas), PEAK * Math.exp(-(sigmas ** 2) / 2)];
  const post = (place: number, top = POST): Point[] => [
    [place, 0],
    [place, top],
  ];
  const [shoulder, level] = on_bell(1);
  return (
    <>
      <Curve tone="muted" look="thin" points={range(-3, 3.3, 0.05).map(on_bell)} />
      {terms === 1 && (
        <>
          <Curve tone="luck" look="dashed" points={post(mean)} />
          <Caption tone="luck" text="mean" at={[mean, POST - 0.04]} />
          <Curve
            tone="luck"
            points={[
              [mean, level],
              [shoulder, level],
            ]}
          />
          <MarkLabel
            tone="luck"
            text={`σ = ${dollars(sigma)}`}
            x={x(shoulder) + 8}
            y={y(level) + 3}
          />
        </>
      )}
      {terms === 2 && (
        <>
          <Band tone="luck" edges={[post(at(near)), post(x.invert(x.to))]} />
          <Curve tone="luck" points={post(at(near))} />
          <Caption
            tone="luck"
            text={`1 in ${n} lands here`}
            at={[(at(near) + x.invert(x.to)) / 2, POST - 0.04]}
          />
        </>
      )}
      {terms === 3 && (
        <>
          <Band tone="luck" edges={[post(at(near), 0.7), post(at(far), 0.7)]} />
          <MarkLabel tone="luck" text="1 in n" x={x(at(near)) - 3} y={y(0.62)} anchor="end" />
          <MarkLabel
            tone="luck"
            text="1 in ne"
            x={Math.min(x(at(far)) + 3, x.to - 34)}
            y={y(0.62)}
          />
        </>
      )}
      {terms > 2 && (
        <>
          <Curve tone="luck" points={post(at(z))} />
          <Caption tone="luck" text={`luck ${money(at(z))}`} at={[at(z), POST - 0.04]} />
        </>
      )}
    </>
  );
}

/** The traders heaped by their gains, with the best on the tail and the formula growing above. */
export function Bell(props: BellProps) {
  const { trades, best, terms, others, reach } = props;
  const { height } = useSize();
  const formula_height = useFormulaHeight();
  const [gain] = useGlide([best.gain], 450);
  const [tall, hat] = height > 340 ? [60, 22] : [36, 12];
  const label = `${!trades ? "average " : terms ? "" : "best "}${money(gain)}`;
  return (
    <Frame
      height={height}
      margin={{ top: terms ? formula_height : 10 }}
      x={{
        label: "each trader’s final gain",
        include: [-0.8 * reach, reach],
        format: thousands,
      }}
    >
      {({ x, y, width }) => (
        <>
          {trades && !terms && <Falling {...props} trades={trades} />}
          {trades && <Hired {...props} trades={trades} />}
          {terms > 0 && <TermMarks {...props} />}
          {heaped(others.map(x), 0.9 * hat).map((up, market) => (
            <Hat
              key={market}
              x={x(others[market] as number)}
              y={y.from - tall - 16 - 0.85 * up}
              width={hat}
            />
          ))}
          <Trader
            x={x(gain)}
            y={y.from}
            tone="validation"
            height={tall}
            mood={(gain - best.mean) / best.sigma / 2.5}
          />
          <MarkLabel
            tone="validation"
            text={label}
            x={Math.min(x(gain), width - text_width(label) / 2)}
            y={y.from - tall - 5}
            anchor="middle"
          />
          {terms > 0 && <Formula best={best} terms={terms} />}
        </>
      )}
    </Frame>
  );
}
