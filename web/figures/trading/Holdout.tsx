import { best_trader, memo, type Oil, sequel_of, TRADERS } from "../../../wasm/api/boundary.ts";
import { useApp } from "../../app/state/app.ts";
import { saved } from "../../app/state/kept.ts";
import { a_count, maybe, with_fields } from "../../app/state/shapes.ts";
import { useProgress } from "../../plots/story/motion.ts";
import { Opening } from "../../plots/trading/Opening.tsx";
import { ByArrowKeys } from "../story/moves.tsx";
import { Bet, Go, Stage, type Step, usePlay, type Wager } from "../story/Stage.tsx";
import { on_folds, on_holdout } from "./traded.ts";
import * as words from "./words/holdout.tsx";

const STARS = 20;

interface Signing {
  trader: number;
  bet: number | undefined;
}

const a_trader = (value: unknown): value is number => a_count(value) && value < TRADERS;

/** The holdout opens once, so the trader who was signed for it outlives a reload. */
const SIGNING = saved(
  "trading-holdout",
  maybe(with_fields<Signing>({ trader: a_trader, bet: maybe(a_count) })),
  undefined,
);

/** In order, each with how long its motion takes. */
const STEPS = { signing: 0, opened: 3200, stars: 1400, hindsight: 0 };
type StepName = keyof typeof STEPS;

const sequel = (oil: Oil, traders: number[]) => sequel_of(on_folds(oil), on_holdout(oil), traders);

export function Holdout({ oil }: { oil: Oil }) {
  const [signed, sign] = useApp().kept(SIGNING);
  const folds = on_folds(oil);
  const { order } = folds;
  const start = { step: (signed ? "opened" : "signing") as StepName, chosen: order[0] as number };
  const [{ step, chosen }, change, trail] = usePlay("holdout", start);
  const progress = useProgress(step, STEPS[step]);
  const trader = signed?.trader ?? chosen;
  const holdout = signed && on_holdout(oil);
  const stars = order.slice(0, STARS);
  const open = (bet: Wager) => {
    sign({ trader, bet: bet ?? undefined });
    change({ step: "opened" });
  };
  const go = (to: StepName, label: string) => <Go to={() => change({ step: to })}>{label}</Go>;
  const steps: Record<StepName, () => Step> = {
    signing: () => ({
      title: "The holdout is locked",
      sentence: words.signing(folds, trader),
      asks: true,
      moves: (
        <>
          <ByArrowKeys
            label="Your trader"
            text={words.described(folds, trader)}
            least={1}
            most={TRADERS}
            value={TRADERS - order.indexOf(trader)}
            set={(height) => change({ chosen: order[TRADERS - height] as number })}
          />
          <Bet options={words.BETS} on_bet={open} />
        </>
      ),
    }),
    opened: () => ({
      title: "The holdout is open",
      sentence: words.opened(
        on_holdout(oil),
        trader,
        memo(sequel, oil, [trader]),
        signed?.bet ?? null,
      ),
      moves: go("stars", `Follow the top ${STARS}`),
    }),
    stars: () => ({
      title: "Everyone restarts from $0",
      sentence: words.stars(STARS, memo(sequel, oil, stars)),
      moves: go("hindsight", "Switch to the holdout’s winner?"),
    }),
    hindsight: () => ({
      title: "A second choice, with hindsight",
      sentence: words.hindsight(best_trader(on_holdout(oil).gains, TRADERS), folds),
    }),
  };
  const followed = {
    signing: [trader],
    opened: [trader],
    stars,
    hindsight: holdout?.order.slice(0, 1) ?? [],
  }[step];
  return (
    <Stage
      {...steps[step]()}
      step={step}
      trail={step === "opened" ? { ...trail, back: undefined } : trail}
      summary={`Every trader’s running gain over the searched years${holdout ? ", and then over the holdout" : ". The holdout after them is locked"}.`}
      data={() => [
        ["trader", "gain in the searched years", "gain on the holdout"],
        ...order.map((one) => [one + 1, folds.gains[one] as number, holdout?.gains[one] ?? null]),
      ]}
      known={holdout ? undefined : 2}
      is_moving={progress < 1}
      again={step === "hindsight" && (() => change(start))}
    >
      <Opening
        {...{ folds, holdout, followed }}
        end={oil.years.at(-1) as number}
        promised={step === "opened" ? memo(sequel, oil, followed).promised : undefined}
        opened={step === "signing" ? 0 : step === "opened" ? progress : 1}
        restarted={step === "stars" ? progress : Number(step === "hindsight")}
        on_pick={holdout ? undefined : (chosen) => change({ chosen })}
      />
    </Stage>
  );
}
