import { best_trader, daily_returns, memo, type Oil, TRADERS } from "../../../wasm/api/boundary.ts";
import { finite_range } from "../../plots/axes.tsx";
import { MarkLabel } from "../../plots/labels.tsx";
import { mix, phase, useGlide, useProgress } from "../../plots/story/motion.ts";
import { Fan, Lead, Ridden, Until, value_at } from "../../plots/trading/Fan.tsx";
import { type Dated, GainsFrame } from "../../plots/trading/GainsFrame.tsx";
import { Inputs } from "../../plots/trading/Inputs.tsx";
import { money } from "../../plots/trading/money.ts";
import { Bet, Go, Stage, type Step, usePlay, type Wager } from "../story/Stage.tsx";
import { on_folds } from "./traded.ts";
import * as words from "./words/traders.tsx";

const DOZEN = 12;
const LAGS = 60;

/** In order, each with how many are hired and how long its motion takes. */
const STEPS = {
  meeting: { hired: 1, ms: 0 },
  alone: { hired: 1, ms: 2200 },
  dozen: { hired: DOZEN, ms: 2000 },
  crowd: { hired: TRADERS, ms: 3000 },
  brochure: { hired: TRADERS, ms: 1200 },
};
type StepName = keyof typeof STEPS;

function first_of({ curves, always_up }: Dated, hired: number) {
  const shown = curves.slice(0, hired);
  return { shown, reach: finite_range(always_up, ...shown) };
}

function Race({ trades, step, progress }: { trades: Dated; step: StepName; progress: number }) {
  const { years, always_up } = trades;
  const { hired } = STEPS[step];
  const { shown, reach } = memo(first_of, trades, hired);
  const printed = step === "brochure" ? phase(progress) : 0;
  const [start, end] = [years[0], years.at(-1)] as [number, number];
  const time = step === "brochure" ? end : mix(start, end, progress);
  // The hat goes to whoever leads at the moment.
  const so_far = shown.map((curve) => value_at(years, curve, time));
  const gain = Math.max(...so_far);
  const leader = so_far.indexOf(gain);
  const curve = shown[leader] as number[];
  const [low, high] = useGlide(
    [printed ? Math.min(...curve, ...always_up) : reach[0], reach[1]],
    1200,
  );
  const market = always_up.at(-1) as number;
  return (
    <GainsFrame {...{ years, low, high }}>
      {({ x, y }) => (
        <>
          <Until {...{ x, y, time }}>
            <Fan
              {...{ x, y }}
              times={years}
              curves={shown}
              tone="validation"
              opacity={(hired > DOZEN ? 0.13 : 0.4) * (1 - printed)}
            />
          </Until>
          <path
            class="band validation"
            opacity={printed}
            d={`M${years.map((year, at) => [x(year), y(curve[at] as number)]).join("L")}V${y(0)}z`}
          />
          <Lead {...{ x, y }} times={years} curve={always_up} tone="ink" look="fine" />
          <MarkLabel text="the market" tone="ink" x={x.to + 16} y={y(market) + 22} anchor="end" />
          <Ridden
            {...{ x, y, time, curve }}
            times={years}
            tone="validation"
            label={money(gain)}
            rider={{ mood: (gain - value_at(years, always_up, time)) / 1500 }}
          />
          <g
            class="ink"
            opacity={printed}
            style={{ fontFamily: "var(--serif)" }}
            font-size={Math.min(34, (x.to - x.from) / 13)}
            font-weight={700}
          >
            <text class="plain" x={x.from + 8} y={y.to} dy="1.2em">
              The trader who
            </text>
            <text class="plain" x={x.from + 8} y={y.to} dy="2.3em">
              beat the market
            </text>
          </g>
        </>
      )}
    </GainsFrame>
  );
}

export function Traders({ oil }: { oil: Oil }) {
  const start = { step: "meeting" as StepName, bet: null as Wager };
  const [{ step, bet }, change, trail] = usePlay("traders", start);
  const progress = useProgress(step, STEPS[step].ms);
  const trades = on_folds(oil);
  const { hired } = STEPS[step];
  const inputs_of = (trader: number) => trades.inputs.slice(3 * trader, 3 * trader + 3);
  const span = Math.round((trades.years.at(-1) as number) - (trades.years[0] as number));
  const go = (to: StepName, label: string) => <Go to={() => change({ step: to })}>{label}</Go>;
  const steps: Record<StepName, () => Step> = {
    meeting: () => ({
      title: "Trader 1 at work",
      sentence: words.meeting(inputs_of(0)),
      asks: true,
      moves: go("alone", `Let it trade for ${span} years`),
    }),
    alone: () => ({
      title: "Trader 1 on Brent oil",
      sentence: words.alone(trades),
      moves: go("dozen", `Hire ${DOZEN} traders`),
    }),
    dozen: () => ({
      title: `${DOZEN} traders on Brent oil`,
      sentence: words.dozen(trades, best_trader(trades.gains, DOZEN), DOZEN),
      asks: true,
      moves: <Bet options={words.BETS} on_bet={(bet) => change({ step: "crowd", bet })} />,
    }),
    crowd: () => ({
      title: `${TRADERS} traders on Brent oil`,
      sentence: words.crowd(trades, best_trader(trades.gains, TRADERS), bet),
      moves: go("brochure", "Print the brochure"),
    }),
    brochure: () => ({ title: "What investors see", sentence: words.brochure(trades) }),
  };
  const rows = () => [
    ["trader", "days ago that it reads", "gain"],
    ...trades.gains.slice(0, hired).map((gain, trader) => [
      trader + 1,
      inputs_of(trader)
        .map((lag) => lag + 1)
        .join(", "),
      gain,
    ]),
  ];
  const day = trades.days[0] as number;
  return (
    <Stage
      {...steps[step]()}
      {...{ step, trail }}
      summary={
        step === "meeting"
          ? `The moves of the last ${LAGS} days, of which the trader reads three.`
          : "Each trader’s running gain over the years, with the best one and the market in bold."
      }
      data={rows}
      known={step === "meeting" ? 2 : undefined}
      is_moving={progress < 1}
      again={step === "brochure" && (() => change(start))}
    >
      {step === "meeting" ? (
        <Inputs
          returns={memo(daily_returns, oil)
            .slice(day - LAGS, day)
            .reverse()}
          inputs={inputs_of(0)}
        />
      ) : (
        <Race {...{ trades, step, progress }} />
      )}
    </Stage>
  );
}
