import {
  first_call_day,
  judge_calls,
  memo,
  type Oil,
  toss_coins,
} from "../../../wasm/api/boundary.ts";
import { phase, useProgress } from "../../plots/story/motion.ts";
import { CalledDays } from "../../plots/trading/CalledDays.tsx";
import { CoinPiles } from "../../plots/trading/CoinPiles.tsx";
import { Button } from "../../ui/controls.tsx";
import { Bet, Go, Stage, type Step, usePlay, type Wager } from "../story/Stage.tsx";
import * as words from "./words/calls.tsx";

const DAYS = 10;
const DAYS_BEFORE = 12;
const COINS = 100;

/** In order, each with how long its motion takes. */
const STEPS = { calling: 0, called: 0, coins: 1800, again: 1400 };
type StepName = keyof typeof STEPS;

export function Calls({ oil }: { oil: Oil }) {
  const start = { step: "calling" as StepName, seed: 0, calls: [] as number[], bet: null as Wager };
  const [{ step, seed, calls, bet }, change, trail] = usePlay("calls", start);
  const progress = useProgress(step, STEPS[step]);
  const first_day = memo(first_call_day, oil, seed);
  const judged = memo(judge_calls, oil, first_day, calls);
  const coins = () => memo(toss_coins, oil, first_day, COINS, seed);
  const prices = oil.prices.slice(first_day - DAYS_BEFORE, first_day + calls.length + 1);
  const call = (way: number) =>
    change({ calls: [...calls, way], step: calls.length + 1 < DAYS ? "calling" : "called" });
  const steps: Record<StepName, () => Step> = {
    calling: () => ({
      title: "Brent oil, in a secret year",
      sentence: words.calling(judged, DAYS),
      asks: true,
      moves: (
        <div class="bet">
          <Button on_press={() => call(1)}>
            <span aria-hidden="true">▲ </span>Up
          </Button>
          <Button on_press={() => call(-1)}>
            <span aria-hidden="true">▼ </span>Down
          </Button>
        </div>
      ),
    }),
    called: () => ({
      title: `Brent oil in ${Math.floor(oil.years[first_day] as number)}`,
      sentence: words.called(judged, COINS),
      asks: true,
      moves: <Bet options={words.BETS} on_bet={(bet) => change({ step: "coins", bet })} />,
    }),
    coins: () => ({
      title: `${COINS} coins call your days`,
      sentence: words.tossed(coins(), judged.right, bet),
      moves: (
        <Go tone="test" to={() => change({ step: "again" })}>
          Give them ten more days
        </Go>
      ),
    }),
    again: () => ({
      title: "The same coins, on new days",
      sentence: words.tossed_again(coins(), DAYS),
    }),
  };
  const has_coins = step === "coins" || step === "again";
  const rows = () =>
    has_coins
      ? [
          ["coin", "right on your days", "right on the next days"],
          ...coins().first.map((right, coin) => [coin + 1, right, coins().second[coin] as number]),
        ]
      : [
          ["day", "price", "your call", "gain"],
          ...prices.map((price, at) => {
            const way = calls[at - DAYS_BEFORE - 1];
            const gain = judged.gains[at - DAYS_BEFORE - 1] ?? null;
            return [at - DAYS_BEFORE, price, way ? (way > 0 ? "up" : "down") : null, gain];
          }),
        ];
  return (
    <Stage
      {...steps[step]()}
      step={step}
      // A call cannot be taken back once its day has been seen.
      trail={{ is_at_start: calls.length === 0, back: has_coins ? trail.back : undefined }}
      summary={
        has_coins
          ? "Coins in piles, by how many of ten days each called right. The stars are marked."
          : `The oil price, day by day. Its last values are ${prices.slice(-3).join(", ")} dollars.`
      }
      data={rows}
      known={step === "coins" ? 2 : undefined}
      is_moving={progress < 1}
      again={step === "again" && (() => change({ ...start, seed: seed + 1 }))}
    >
      {has_coins ? (
        <CoinPiles
          coins={coins()}
          days={DAYS}
          right={judged.right}
          dropped={step === "coins" ? progress : 1}
          again={step === "again" ? phase(progress) : 0}
        />
      ) : (
        <CalledDays key={seed} {...{ prices, calls, judged }} days={DAYS} />
      )}
    </Stage>
  );
}
