import { range } from "d3-array";
import { average_best, best_trader, type Oil, TRADERS } from "../../../wasm/api/boundary.ts";
import { mix, useProgress } from "../../plots/story/motion.ts";
import { Bell } from "../../plots/trading/Bell.tsx";
import { TwoMarkets } from "../../plots/trading/TwoMarkets.tsx";
import { Dial } from "../story/moves.tsx";
import { Bet, Go, Stage, type Step, usePlay, type Wager } from "../story/Stage.tsx";
import { noise_of, on_folds } from "./traded.ts";
import * as words from "./words/noise.tsx";

const NOISE_MARKETS = 20;
const SIZES = [5, 8, 12, 20, 30, 50, 80, 120, 200, 300, TRADERS];

/** In order, each with how much of the formula it shows. */
const STEPS = {
  asking: 0,
  unmasked: 0,
  hiring: 0,
  crowd: 0,
  spread: 1,
  tail: 2,
  blended: 3,
  tested: 4,
  oil: 4,
} as const;
type StepName = keyof typeof STEPS;

export function Noise({ oil }: { oil: Oil }) {
  const start = { step: "asking" as StepName, round: 0, n: 12, n_before: 12, bet: null as Wager };
  const [{ step, round, bet, ...play }, change, trail] = usePlay("noise", start);
  // The noise markets arrive one by one, which also spreads their work over the frames.
  const progress = useProgress(step, step === "tested" || step === "crowd" ? 2000 : 0);
  const swept = mix(SIZES.indexOf(play.n_before), SIZES.indexOf(play.n), progress);
  const n = step === "crowd" && progress < 1 ? (SIZES[Math.round(swept)] as number) : play.n;
  const on_noise = (market: number) => on_folds(noise_of(oil, market % NOISE_MARKETS));
  const [real, noise] = [on_folds(oil), on_noise(round)];
  const oil_place = (round + 1) % 2;
  const shown = step === "oil" ? real : noise;

  const others = range(STEPS[step] === 4 ? Math.floor(progress * NOISE_MARKETS) : 0).map((market) =>
    best_trader(on_noise(market).gains, n),
  );
  const is_average = step === "tested" && others.length > 0;
  const best = is_average ? average_best(others) : best_trader(shown.gains, n);
  const dial = (
    <Dial
      label="Traders"
      tone="validation"
      value={SIZES.indexOf(n)}
      most={SIZES.length - 1}
      text={String(n)}
      set={(place) => change({ n: SIZES[place] as number })}
    />
  );
  const go = (label: string, changes: Partial<typeof start>) => (
    <>
      {step !== "unmasked" && step !== "spread" && dial}
      <Go to={() => change(changes)}>{label}</Go>
    </>
  );
  const title = `${n} traders on ${step === "oil" ? "real oil" : "pure noise"}`;
  const two = `${TRADERS} traders, two markets`;
  const steps: Record<StepName, () => Step> = {
    asking: () => ({
      title: two,
      sentence: words.asking(),
      asks: true,
      moves: <Bet options={words.MARKETS} on_bet={(bet) => change({ step: "unmasked", bet })} />,
    }),
    unmasked: () => ({
      title: two,
      sentence: words.unmasked(
        best_trader(noise.gains, TRADERS),
        best_trader(real.gains, TRADERS),
        oil_place,
        bet,
      ),
      moves: go("Start small, on noise", { step: "hiring" }),
    }),
    hiring: () =>
      n < TRADERS
        ? {
            title,
            sentence: words.hiring(best, n),
            asks: true,
            moves: go(`Hire all ${TRADERS}`, { step: "crowd", n: TRADERS, n_before: n }),
          }
        : steps.crowd(),
    crowd: () => ({
      title,
      sentence: words.crowd(best, n),
      moves: go("Build the formula", { step: "spread" }),
    }),
    spread: () => ({
      title,
      sentence: words.spread(best),
      moves: go("How large is z?", { step: "tail", n: 20 }),
    }),
    tail: () => ({
      title,
      sentence: words.tail(best, n),
      moves: go("Correct the guess", { step: "blended" }),
    }),
    blended: () => ({
      title,
      sentence: words.blended(best, n),
      moves: go(`Test it on ${NOISE_MARKETS} noise markets`, { step: "tested" }),
    }),
    tested: () => ({
      title: `The best of ${n}, market by market`,
      sentence: progress === 1 && words.tested(best, others.length, n),
      moves: go("Now try it on real oil", { step: "oil", n: TRADERS }),
    }),
    oil: () => ({ title, sentence: words.on_oil(best, others, n) }),
  };
  const is_pair = step === "asking" || step === "unmasked";
  const pair = oil_place === 0 ? [real, noise] : [noise, real];
  const rows = () => {
    if (others.length > 0) {
      const row = ({ gain, by_luck }: typeof best, name: string) => [name, gain, by_luck];
      const noises = others.map((other, market) => row(other, `noise ${market + 1}`));
      return [
        ["market", `best of ${n}`, "luck predicts"],
        ...(step === "oil" ? [row(best, "oil")] : []),
        ...noises,
      ];
    }
    const columns = is_pair ? pair : [noise];
    return [
      ["trader", ...(is_pair ? words.MARKETS : ["gain"])],
      ...range(is_pair ? TRADERS : n).map((at) => [
        at + 1,
        ...columns.map(({ gains }) => gains[at] as number),
      ]),
    ];
  };
  return (
    <Stage
      {...steps[step]()}
      {...{ step, trail }}
      summary={
        is_pair
          ? "Two fans of running gains. In each, the best trader climbs far above the rest."
          : `The traders’ gains heap up into a bell, with the best on its right tail.${STEPS[step] > 2 ? " The formula: best ≈ mean + σ × ((1 − γ) Φ⁻¹(1 − 1/n) + γ Φ⁻¹(1 − 1/(ne)))." : ""}`
      }
      data={rows}
      is_moving={progress < 1}
      again={step === "oil" && (() => change({ ...start, round: round + 1 }))}
    >
      {is_pair ? (
        <TwoMarkets
          names={words.MARKETS}
          markets={pair}
          oil_place={step === "unmasked" ? oil_place : undefined}
        />
      ) : (
        <Bell
          {...{ n, best }}
          trades={step === "tested" ? undefined : shown}
          terms={STEPS[step]}
          others={others.map(({ gain }) => gain)}
          reach={1.15 * Math.max(...[...real.gains, ...noise.gains].map(Math.abs))}
        />
      )}
    </Stage>
  );
}
