import { deal_markets, memo, type UnknownMarket } from "../../../wasm/api/boundary.ts";
import { useApp } from "../../app/state/app.ts";
import { saved } from "../../app/state/kept.ts";
import { a_count, a_list_of, maybe, one_among, with_fields } from "../../app/state/shapes.ts";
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

/** What the reader has seen of a deal. `hired` is set once the truth is out. */
interface Seen {
  seed: number;
  looks: number[];
  hired: number[] | undefined;
}

const some_markets = a_list_of(one_among([...words.NAMES.keys()]));
const unseen = (seed: number): Seen => ({ seed, looks: [], hired: undefined });

/** A reload must not give back the looks that were spent. */
const SEEN = saved(
  "trading-looks",
  with_fields<Seen>({ seed: a_count, looks: some_markets, hired: maybe(some_markets) }),
  unseen(FIRST_SEED),
);

function step_after({ looks, hired }: Seen): StepName {
  if (hired) return "revealed";
  if (looks.length === 0) return "dealt";
  return looks.length < LOOKS ? "looking" : "hiring";
}

const deal = (_: object, seed: number) => deal_markets(seed);

export function Markets() {
  const app = useApp();
  const [seen, keep] = app.kept(SEEN);
  const { seed, looks } = seen;
  const start = { step: step_after(seen), hired: seen.hired ?? [] };
  const [{ step, hired }, change, trail] = usePlay(`markets ${seed}`, start);
  const markets = memo(deal, app, seed);
  const progress = useProgress(looks.length, looks.length && 1400);
  const last = looks.at(-1);
  const news = () =>
    last === undefined
      ? words.against_luck(markets, LOOKS)
      : words.looked(markets[last] as UnknownMarket, last, LOOKS - looks.length);
  const see = (more: Partial<Seen>) => {
    keep({ ...seen, ...more });
    change({ step: step_after({ ...seen, ...more }) });
  };
  const look = (at: number) => see({ looks: [...looks, at] });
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
          <Go to={() => see({ hired })}>
            {hired.length ? "Reveal the truth" : "Hire nobody, and see the truth"}
          </Go>
        </>
      ),
    }),
    revealed: () => ({
      title: "The truth",
      sentence: words.revealed(markets, looks, hired),
      moves: <Go to={() => change({ step: "reporting" })}>Write the honest brochure</Go>,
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
      trail={{ is_at_start: step === "dealt", back: step === "reporting" ? trail.back : undefined }}
      summary={facts.join(" ")}
      data={rows}
      known={step === "dealt" ? 3 : is_known ? undefined : 5}
      is_moving={progress < 1}
      again={step === "reporting" && (() => keep(unseen(seed + 1)))}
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
