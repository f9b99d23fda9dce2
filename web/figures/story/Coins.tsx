import { examine_guessers, memo } from "../../../wasm/api/boundary.ts";
import { count, percent } from "../../../wasm/text/format.ts";
import { useGlide, useProgress } from "../../plots/story/motion.ts";
import { Stacks } from "../../plots/story/Stacks.tsx";
import { ByArrowKeys, Dial } from "./moves.tsx";
import { useParts } from "./Parts.tsx";
import { Bet, Go, Stage, type Step, usePlay, type Wager } from "./Stage.tsx";
import * as words from "./words/coins.tsx";
import { BETS } from "./words/tryout.tsx";

const EXAM = { models: 20, lengths: [20, 50, 100, 200, 500, 1000, 2000, 5000, 10_000] };
// Its winner's two scores are close to those of the average winner.
const FIRST_SEED = 116;

const exam_of = ({ models }: typeof EXAM, questions: number, seed: number) =>
  examine_guessers(models, questions, seed);

type StepName = "crown" | "again" | "longer" | "parts";

export function Coins() {
  const start = {
    step: "crown" as StepName,
    seed: FIRST_SEED,
    chosen: null as number | null,
    bet: null as Wager,
    length: 0,
  };
  const [{ step, seed, chosen, bet, length }, change, trail] = usePlay("coins", start);
  const questions = EXAM.lengths[length] as number;
  const exam = memo(exam_of, EXAM, questions, seed);
  const crowned = step === "longer" ? exam.winner : (chosen ?? exam.winner);
  const rights = step === "again" ? exam.second : exam.first;
  const scores = useGlide(
    rights.map((right) => right / questions),
    900,
  );
  const is_moving = useProgress(step, step === "again" ? 900 : 0) < 1;
  const parts = useParts(step === "parts");
  if (step === "parts") {
    return (
      <Stage {...{ ...parts, step, trail }} again={() => change({ ...start, seed: seed + 1 })} />
    );
  }

  const title = `${EXAM.models} coin tossers, ${count(questions)} questions`;
  const label = `${count(rights[crowned] as number)} of ${count(questions)}`;
  const crown = (chosen: number) => change({ chosen });
  const longest = EXAM.lengths.length - 1;
  const steps: Record<typeof step, () => Step> = {
    crown: () => ({
      title,
      sentence: words.crowning(exam, crowned, questions),
      asks: true,
      moves: (
        <>
          <ByArrowKeys
            label="The model to crown"
            text={label}
            value={crowned}
            most={EXAM.models - 1}
            set={crown}
          />
          <Bet
            options={BETS}
            settles={["coin", words.truth_of(exam, crowned)]}
            on_bet={(bet) => change({ step: "again", bet })}
          />
        </>
      ),
    }),
    again: () => ({
      title: `The same models, ${questions} new questions`,
      sentence: words.again(exam, crowned, questions, bet),
      moves: (
        <Go tone="validation" to={() => change({ step: "longer" })}>
          Ask more questions
        </Go>
      ),
    }),
    longer: () => ({
      title,
      sentence: words.longer(exam, questions, length > 0),
      asks: length === 0,
      moves: (
        <>
          <Dial
            label="Questions"
            tone="validation"
            text={count(questions)}
            value={length}
            most={longest}
            set={(length) => change({ length })}
          />
          {length === 0 ? (
            <Go tone="validation" to={() => change({ length: longest })}>
              Ask {count(EXAM.lengths[longest] as number)}
            </Go>
          ) : (
            <Go to={() => change({ step: "parts" })}>On to real models</Go>
          )}
        </>
      ),
    }),
  };
  return (
    <Stage
      {...{ ...steps[step](), step, trail, is_moving }}
      summary={`Each model is a stack as high as its score. The crowned one got ${label} right.`}
      data={() => [
        ["model", "right answers", "right on new questions"],
        ...exam.first.map((right, model) => [model + 1, right, exam.second[model] as number]),
      ]}
      known={step === "again" ? 3 : 2}
    >
      <Stacks
        {...{ scores, questions, crowned }}
        label={step === "longer" ? percent(scores[crowned] as number) : label}
        tone={step === "again" ? "test" : "validation"}
        was={step === "again" ? (exam.first[crowned] as number) / questions : undefined}
        shows_luck={step === "longer"}
        on_crown={step === "crown" ? crown : undefined}
      />
    </Stage>
  );
}
