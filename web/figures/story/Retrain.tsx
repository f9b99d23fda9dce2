import {
  contest,
  type Help,
  helped_scores,
  memo,
  type Scores,
  STORED,
} from "../../../wasm/api/boundary.ts";
import { Final, type Finalist, START } from "../../plots/story/Final.tsx";
import { mix, phase, useGlide, useProgress } from "../../plots/story/motion.ts";
import { Bet, Stage, usePlay, type Wager } from "./Stage.tsx";
import { share } from "./words/numbers.tsx";
import * as words from "./words/retrain.tsx";

const NO_HELP: Help = { last_answer: false, retraining: false };
const HELPS: [keyof Help, string][] = [
  ["last_answer", "Give the last answer"],
  ["retraining", "Retrain"],
];

const models_with = (_: Scores, help: Help) => helped_scores(help);

export function Retrain() {
  const start = { step: 0, bet: null as Wager, help: NO_HELP };
  const [{ step, bet, help }, change, trail] = usePlay("retrain", start);
  const progress = useProgress(step, step * 1800);
  const { baseline, best_on_test } = memo(contest, STORED);
  const [before, now] = [memo(models_with, STORED, NO_HELP), memo(models_with, STORED, help)];
  const [winner, blind] = useGlide([now.winner, now.blind], 1100);
  const rule = baseline.test;

  const finalists: Finalist[] = [
    {
      name: `The winner of ${STORED.trials.length}`,
      tone: "test",
      score: winner,
      goal: now.winner,
      was: before.winner,
    },
    { name: "A blind pick", tone: "muted", score: blind, goal: now.blind, was: before.blind },
    {
      name: "Repeat the last answer",
      tone: "ink",
      is_tortoise: true,
      goal: rule,
      score: step ? mix(START, rule, phase(progress)) : undefined,
    },
  ];
  const known = finalists.flatMap(({ name, score }) =>
    score ? [[name, score] as [string, number]] : [],
  );
  const asking = {
    sentence: words.rival,
    asks: true,
    moves: (
      <Bet
        options={words.PLACES}
        settles={["rival", words.truth_of(rule, before)]}
        on_bet={(bet) => change({ step: 1, bet })}
      />
    ),
  };
  const helping = {
    sentence:
      help.last_answer || help.retraining
        ? words.helped(help, rule, before, now)
        : words.raced(rule, before, best_on_test.test, bet),
    moves: (
      <div class="bet">
        {HELPS.map(([name, label]) => (
          <button
            key={name}
            type="button"
            class="button"
            aria-pressed={help[name]}
            onClick={() => change({ help: { ...help, [name]: !help[name] } })}
          >
            {label}
          </button>
        ))}
      </div>
    ),
  };
  return (
    <Stage
      {...(step ? helping : asking)}
      {...{ step, trail }}
      title="Three contenders on the test"
      summary={known.map(([name, score]) => `${name}: ${share(score)}.`).join(" ")}
      data={() => [["contender", "test"], ...known]}
      is_moving={progress < 1}
      again={help.last_answer && help.retraining && (() => change(start))}
    >
      <Final finalists={finalists} />
    </Stage>
  );
}
