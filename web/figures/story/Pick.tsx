import { contest, leading, memo, placing, STORED } from "../../../wasm/api/boundary.ts";
import { ordinal } from "../../../wasm/text/format.ts";
import { useApp } from "../../app/state/app.ts";
import { Field } from "../../plots/story/Field.tsx";
import { mix, useProgress } from "../../plots/story/motion.ts";
import { ByArrowKeys } from "./moves.tsx";
import { Bet, Go, Stage, type Step, usePlay, type Wager } from "./Stage.tsx";
import { share } from "./words/numbers.tsx";
import * as words from "./words/pick.tsx";

export function Pick() {
  const { pairs, median, winner } = memo(contest, STORED);
  const size = pairs.test.length;
  const order = memo(leading, STORED, size);
  // The story opens with the winner's fate, so there the bet starts on the runner-up.
  const is_told = useApp().state.figure === "";
  const start = { step: 0, chosen: order[Number(is_told)] as number, bet: null as Wager };
  const [{ step, chosen, bet }, change, trail] = usePlay("pick", start);
  const progress = useProgress(step, [0, 600, 1300, 2600][step] as number);

  const tried_by = (step: number) => [5, 50][Math.max(0, step)] ?? size;
  const best_of = (tried: number) =>
    placing(STORED, order.find((index) => index < tried) as number);
  const tried = Math.round(mix(tried_by(step - 1), tried_by(step), progress));
  const pick = step < 2 || tried < size ? best_of(tried) : placing(STORED, chosen);
  const is_open = step === 3;
  const trying = (): Step => ({
    title: `${tried} settings`,
    sentence: words.trying(
      tried,
      pick.validation,
      step ? best_of(tried_by(0)).validation : undefined,
    ),
    moves: (
      <Go tone="validation" to={() => change({ step: step + 1 })}>
        Try {tried_by(step + 1)} settings
      </Go>
    ),
  });
  const choosing = (): Step => ({
    title: `${tried} settings`,
    sentence: words.choosing(pick, is_told && winner),
    asks: true,
    moves: (
      <>
        <ByArrowKeys
          label="Your pick"
          text={words.described(pick)}
          value={size - order.indexOf(chosen)}
          least={1}
          most={size}
          set={(place) => change({ chosen: order[size - place] as number })}
        />
        <Bet
          options={words.BETS}
          settles={["pick", words.truth_of(pick, size)]}
          on_bet={(bet) => change({ step: 3, bet })}
        />
      </>
    ),
  });
  const opened = (): Step => ({
    title: `${size} settings, with the test open`,
    sentence: words.opened(pick, winner, size, bet),
  });
  const rows = () => [
    ["setting", "validation", "test"],
    ...STORED.trials
      .slice(0, tried)
      .map(({ number, validation, test }) => [number, validation, test]),
  ];
  return (
    <Stage
      trail={trail}
      {...(is_open ? opened() : step === 2 ? choosing() : trying())}
      step={step}
      summary={`Each dot is a setting, placed by its validation score${is_open ? " and its test score" : ". The test is locked"}.`}
      known={is_open ? undefined : 2}
      data={rows}
      is_moving={progress < 1}
      again={is_open && (() => change(start))}
    >
      <Field
        {...{ validation: pairs.validation, test: pairs.test, tried }}
        pick={pick.index}
        label={
          is_open
            ? ordinal(pick.test_rank)
            : `${step < 2 ? "best" : "your pick"}: ${share(pick.validation)}`
        }
        median={median.test}
        opened={is_open ? progress : 0}
        on_pick={step === 2 ? (chosen) => change({ chosen }) : undefined}
      />
    </Stage>
  );
}
