import {
  curve_ks,
  deal_leads,
  dealt_days,
  fall_at,
  memo,
  type Scores,
  SPORT,
  STORED,
} from "../../../wasm/api/boundary.ts";
import type { Point } from "../../plots/axes.tsx";
import { Deal } from "../../plots/story/Deal.tsx";
import { phase, useProgress } from "../../plots/story/motion.ts";
import { useSize } from "../../plots/story/size.ts";
import { Waterfall, type WaterfallSteps } from "../../plots/Waterfall.tsx";
import { fall_steps, waterfall_rows, waterfall_summary } from "../shared/fall.ts";
import { type Course, useCourse } from "./course.tsx";
import { Bet, Go, Stage, usePlay, type Wager } from "./Stage.tsx";
import * as words from "./words/gap.tsx";

// As far up as down, so that the axis gives nothing away.
const SPAN: [number, number] = [-0.045, 0.045];

function evidence_of(scores: Scores) {
  const ks = curve_ks(scores.trials.length);
  const fall = fall_at(scores, scores.trials.length);
  const steps = fall_steps(fall, scores.table.metric, "months", true);
  return { ks, deals: deal_leads(scores, ks), days: dealt_days(), fall, steps };
}

const Fall = (props: WaterfallSteps & { shown: number }) => (
  <Waterfall {...props} y={{ label: "" }} height={useSize().height} />
);

const START: Course & { bet: Wager } = { step: "wind", wind: SPORT.wind, hills: 0, bet: null };

export function Gap() {
  const [play, change, trail] = usePlay("gap", START);
  const { step } = play;
  const progress = useProgress(step, step === "dealt" ? 3200 : step === "fall" ? 2400 : 0);
  const course = useCourse(play, change);
  const stage = { step, trail, is_moving: progress < 1 };
  if (step === "wind" || step === "blown" || step === "hills")
    return <Stage {...stage} {...course} />;

  const { ks, deals, days, fall, steps } = memo(evidence_of, STORED);
  if (step === "fall") {
    return (
      <Stage
        {...stage}
        title="Where the winner’s score went"
        summary={waterfall_summary(steps)}
        data={() => waterfall_rows(steps)}
        sentence={words.fallen(fall)}
        again={() => change(START)}
      >
        <Fall {...steps} shown={progress * steps.steps.length} />
      </Stage>
    );
  }

  const is_dealt = step === "dealt";
  const line = (leads: number[]) => ks.map((k, at): Point => [k, leads[at] as number]);
  const drawn = is_dealt ? Math.round(phase(progress, 0.4) * deals.dealt.length) : 0;
  return (
    <Stage
      {...stage}
      title={is_dealt ? "Elec2’s days, dealt at random" : "Elec2’s days, cut by time"}
      summary="A calendar of validation days and test days, above the winner’s lead over a blind pick on the test as K grows."
      data={() => [
        ["K", "cut by time", ...deals.dealt.map((_, deal) => `deal ${deal + 1}`)],
        ...ks.map((k, at) => [
          k,
          ...[deals.real, ...deals.dealt].map((leads) => leads[at] as number),
        ]),
      ]}
      known={is_dealt ? undefined : 2}
      sentence={is_dealt ? words.dealt(deals, play.bet) : words.by_time(deals)}
      asks={!is_dealt}
      moves={
        is_dealt ? (
          <Go tone="drift" to={() => change({ step: "fall" })}>
            How much was drift?
          </Go>
        ) : (
          <Bet
            options={words.BETS}
            settles={["deals", words.truth_of(deals)]}
            on_bet={(bet) => change({ step: "dealt", bet })}
          />
        )
      }
    >
      <Deal
        days={days}
        dealt={is_dealt ? Math.min(1, progress / 0.45) : 0}
        real={line(deals.real)}
        deals={deals.dealt.slice(0, drawn).map(line)}
        span={SPAN}
      />
    </Stage>
  );
}
