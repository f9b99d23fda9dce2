import {
  contest,
  curve_ks,
  dealt_days,
  type Gain,
  gain_curve,
  type Scores,
  STORED,
  same_months_splits,
} from "../../../wasm/api/boundary.ts";
import { memo } from "../../app/state/memo.ts";
import type { Point } from "../../plots/axes.tsx";
import { Deal } from "../../plots/story/Deal.tsx";
import { mix, phase, useProgress } from "../../plots/story/motion.ts";
import { type Course, useCourse } from "./course.tsx";
import { Bet, Stage, usePlay, type Wager } from "./Stage.tsx";
import * as words from "./words/gap.tsx";

// As far up as down, so that the axis gives nothing away.
const SPAN: [number, number] = [-0.04, 0.04];

function deals_of(scores: Scores) {
  const ks = curve_ks(scores.trials.length);
  const timed = gain_curve([contest(scores).pairs], ks);
  return { ks, timed, mixed: gain_curve(same_months_splits({ scores }), ks), days: dealt_days() };
}

const START = { step: 0, wind: null, hills: null, bet: null };

export function Gap() {
  const [play, change, trail] = usePlay<Course & { step: number; bet: Wager }>("gap", START);
  const is_dealt = play.step === 2;
  const progress = useProgress(is_dealt, is_dealt ? 2800 : 0);
  const course = useCourse(play, change, () => change({ step: 1 }));
  if (play.step === 0) return <Stage trail={trail} {...course} />;

  const { ks, timed, mixed, days } = memo(deals_of, STORED);
  const moved = is_dealt ? phase(progress, 0.55) : 0;
  const line = (part: "promised" | "kept") =>
    ks.map((k, at): Point => [k, mix((timed[at] as Gain)[part], (mixed[at] as Gain)[part], moved)]);
  return (
    <Stage
      trail={trail}
      title={is_dealt ? "Elec2’s days, dealt at random" : "Elec2’s days, cut by time"}
      summary="A calendar of validation days and test days, above the winner’s lead over a blind pick as K grows."
      data={() => [
        ["K", "lead on validation", "lead on test"],
        ...(is_dealt ? mixed : timed).map(({ promised, kept }, at) => [
          ks[at] as number,
          promised,
          kept,
        ]),
      ]}
      step={play.step}
      sentence={
        is_dealt
          ? words.dealt(timed.at(-1) as Gain, mixed.at(-1) as Gain, play.bet)
          : words.by_time(STORED.parts)
      }
      asks={!is_dealt}
      moves={!is_dealt && <Bet options={words.BETS} on_bet={(bet) => change({ step: 2, bet })} />}
      is_moving={progress < 1}
      again={is_dealt && (() => change(START))}
    >
      <Deal
        days={days}
        dealt={is_dealt ? Math.min(1, progress / 0.55) : 0}
        validation={line("promised")}
        test={line("kept")}
        span={SPAN}
      />
    </Stage>
  );
}
