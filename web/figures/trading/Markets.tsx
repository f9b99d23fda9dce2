import { deal_markets, memo, type UnknownMarket } from "../../../wasm/api/boundary.ts";
import { useApp } from "../../app/state/app.ts";
import { useProgress } from "../../plots/story/motion.ts";
import { Reports, Searches } from "../../plots/trading/markets.tsx";
import { dollars } from "../../plots/trading/money.ts";
import { Button, Check } from "../../ui/controls.tsx";
import { Go, Stage, type Step, usePlay } from "../story/Stage.tsx";
import * as words from "./words/markets.tsx";

const LOOKS = 2;
// In this deal the richest winner has no skill, which is the trap that the chapter is about.
const FIRST_SEED = 160;

type StepName = "dealt" | "looking" | "hiring" | "revealed" | "reporting";

const deal = (_: object, seed: number) => deal_markets(seed);

export function Markets() {
  const start = {
    step: "dealt" as StepName,
    seed: FIRST_SEED,
    looks: [] as number[],
    hired: [] as number[],
  };
  const [{ step, seed, looks, hired }, change, trail] = usePlay("markets", start);
  const markets = memo(deal, useApp(), seed);
  const progress = useProgress(looks.length, looks.length && 1400);
  const last = looks.at(-1);
  const news = () =>
    last === undefined
      ? words.against_luck(markets, LOOKS)
      : words.looked(markets[last] as UnknownMarket, last, LOOKS - looks.length);
  const look = (at: number) =>
    change({ looks: [...looks, at], step: looks.length + 1 < LOOKS ? "looking" : "hiring" });
  const go = (to: StepName, label: string) => <Go to={() => change({ step: to })}>{label}</Go>;
  const title = "Three unknown markets";
  const steps: Record<StepName, () => Step> = {
    dealt: () => ({
      title,
      sentence: words.dealt(markets),
      asks: true,
      moves: (
        <Go tone="luck" to={() => change({ step: "looking" })}>
          Ask the formula
        </Go>
      ),
    }),
    looking: () => ({
      title,
      sentence: news(),
      asks: true,
      moves: (
        <div class="bet">
          {words.NAMES.map(
            (name, at) =>
              !looks.includes(at) && (
                <Button key={name} on_press={() => look(at)}>
                  Open {name}
                </Button>
              ),
          )}
        </div>
      ),
    }),
    hiring: () => ({
      title,
      sentence: news(),
      asks: true,
      moves: (
        <>
          <div class="bet" style={{ justifyContent: "space-around" }}>
            {words.NAMES.map((name, at) => (
              <Check
                key={name}
                label={`Hire ${name}`}
                checked={hired.includes(at)}
                on_change={(is_hired) =>
                  change({
                    hired: is_hired ? [...hired, at] : hired.filter((other) => other !== at),
                  })
                }
              />
            ))}
          </div>
          {go("revealed", hired.length ? "Reveal the truth" : "Hire nobody, and see the truth")}
        </>
      ),
    }),
    revealed: () => ({
      title: "The truth",
      sentence: words.revealed(markets, looks, hired),
      moves: go("reporting", "Write the honest brochure"),
    }),
    reporting: () => ({ title: "Your reports", sentence: words.reporting() }),
  };
  const is_known = step === "revealed" || step === "reporting";
  const rows = () => [
    ["market", "traders", "best gain", "luck predicts", "gain on the holdout", "truth"],
    ...markets.map((market, at) => [
      words.NAMES[at] as string,
      market.folds.gains.length,
      market.gain,
      market.by_luck,
      looks.includes(at) ? market.holdout_gain : "locked",
      market.truth,
    ]),
  ];
  const opened = markets.map((_, at) => (at === last ? progress : Number(looks.includes(at))));
  const facts = markets.map(
    ({ folds, gain, by_luck }, at) =>
      `In ${words.NAMES[at]}, the best of ${folds.gains.length} made ${dollars(gain)}${step === "dealt" ? "" : `, and luck predicts ${dollars(by_luck)}`}.`,
  );
  return (
    <Stage
      {...steps[step]()}
      step={`${step} ${looks.length}`}
      // Neither a look nor the truth can be unseen.
      trail={step === "reporting" ? trail : { ...trail, back: undefined }}
      summary={facts.join(" ")}
      data={rows}
      known={step === "dealt" ? 3 : is_known ? undefined : 5}
      is_moving={progress < 1}
      again={step === "reporting" && (() => change({ ...start, seed: seed + 1 }))}
    >
      {step === "reporting" ? (
        <Reports {...{ markets, opened }} names={words.NAMES} />
      ) : (
        <Searches
          {...{ markets, opened, is_known }}
          names={words.NAMES}
          has_luck={step !== "dealt"}
          on_look={step === "looking" && progress === 1 ? look : undefined}
        />
      )}
    </Stage>
  );
}
