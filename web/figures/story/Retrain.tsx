import {
  choose_by,
  contest,
  type Scores,
  STORED,
  type Strategy,
} from "../../../wasm/api/boundary.ts";
import { memo } from "../../app/state/memo.ts";
import { Final, type Finalist } from "../../plots/story/Final.tsx";
import { phase, useProgress } from "../../plots/story/motion.ts";
import { Bet, Go, Stage, usePlay, type Wager } from "./Stage.tsx";
import { share } from "./words/numbers.tsx";
import * as words from "./words/retrain.tsx";

function models_of(scores: Scores, strategy: Strategy): words.Models {
  const [blind, winner] = choose_by(strategy, { scores, ks: [1, scores.trials.length] });
  return { blind: blind?.test as number, winner: winner?.test as number };
}

export function Retrain() {
  const start = { step: 0, bet: null as Wager };
  const [{ step, bet }, change, trail] = usePlay("retrain", start);
  const progress = useProgress(step, (step % 2) * 1800);
  const { baseline, best_on_test } = memo(contest, STORED);
  const [before, after] = [memo(models_of, STORED, "one_window"), memo(models_of, STORED, "refit")];
  const rule = baseline.test;
  const is_retrained = step === 3;

  const model = (name: string, tone: Finalist["tone"], who: keyof words.Models): Finalist =>
    is_retrained
      ? {
          name: `${name}, retrained`,
          tone,
          from: before[who],
          to: after[who],
          run: phase(progress),
        }
      : { name, tone, to: before[who], run: 1 };
  const finalists: Finalist[] = [
    model(`The winner of ${STORED.trials.length}`, "test", "winner"),
    model("A blind pick", "muted", "blind"),
    {
      name: "Repeat the last answer",
      tone: "ink",
      is_tortoise: true,
      to: rule,
      run: step === 1 ? phase(progress) : Math.min(1, step),
    },
  ];
  const known = finalists.filter(({ run }) => run > 0);
  const bet_on = (options: string[]) => (
    <Bet options={options} on_bet={(bet) => change({ step: step + 1, bet })} />
  );
  const steps = [
    { sentence: words.rival, asks: true, moves: bet_on(words.PLACES) },
    {
      sentence: words.raced(rule, before, best_on_test.test, bet),
      moves: <Go to={() => change({ step: 2 })}>Give the models a second chance</Go>,
    },
    { sentence: words.fresher, asks: true, moves: bet_on(words.GAINERS) },
    { sentence: words.retrained(rule, before, after, bet) },
  ];
  return (
    <Stage
      trail={trail}
      {...(steps[step] as (typeof steps)[0])}
      title="Three contenders on Elec2’s test"
      summary={known.map(({ name, to }) => `${name}: ${share(to)}.`).join(" ")}
      data={() => [["contender", "test"], ...known.map(({ name, to }) => [name, to])]}
      step={step}
      is_moving={progress < 1}
      again={is_retrained && (() => change(start))}
    >
      <Final finalists={finalists} />
    </Stage>
  );
}
