import {
  memo,
  play_season,
  purchase_of,
  report_trend,
  review_spending,
  type Season,
  type Spending,
} from "../../../wasm/api/boundary.ts";
import { useApp } from "../../app/state/app.ts";
import { phase, useProgress } from "../../plots/story/motion.ts";
import { Reckoning } from "../../plots/story/Reckoning.tsx";
import { Shop } from "../../plots/story/Shop.tsx";
import { Button } from "../../ui/controls.tsx";
import { useBets } from "./bets.ts";
import { Challenges, useCard } from "./ending.tsx";
import { Dial } from "./moves.tsx";
import { Go, Stage, usePlay } from "./Stage.tsx";
import * as words from "./words/coach.tsx";
import { share } from "./words/numbers.tsx";

const NOTHING: Spending = { on_settings: 0, on_rows: 0, on_retraining: 0 };
// Whatever the plan, its winners overstate by about as much as the average winner does.
const FIRST_SEED = 277;
// A report is a whole number of tenths of a point.
const TENTHS = 1000;

/** A round is three steps, and the card follows the second round. */
const [BUYING, REPORTING, JUDGED, ROUND] = [0, 1, 2, 3];
const CARD = 2 * ROUND;

/** The reach of the axis, which gives no hint of where the truth lies. */
function span_of({ validation }: Season): [number, number] {
  return [Math.min(0.55, ...validation), Math.max(0.8, ...validation)];
}

export function Coach() {
  const start = { step: 0, seed: FIRST_SEED, spending: NOTHING, report: 0 };
  const [{ step, seed, spending, report }, change, trail] = usePlay("coach", start);
  const [turn, drifts] = [step % ROUND, step >= ROUND];
  const progress = useProgress(step, turn === JUDGED ? 1600 : 0);
  const is_alone = useApp().state.figure !== "";
  const { settle } = useBets();
  const card = useCard();
  const again = () => change({ ...start, seed: seed + 2 });
  if (step === CARD) {
    return (
      <>
        <Stage {...{ ...card, step, trail, again }} />
        <Challenges />
      </>
    );
  }

  const round = drifts ? "Round 2, with drift" : "Round 1, with no drift";
  const bought = purchase_of(spending);
  const season = memo(play_season, spending, drifts, seed + Number(drifts));
  const [promise, truth] = [season.validation, season.truth].map((list) => list[season.winner]) as [
    number,
    number,
  ];
  if (turn === BUYING) {
    const buy = (what: keyof Spending, label: string, is_sold = false) => (
      <Button
        disabled={is_sold}
        on_press={() => change({ spending: { ...spending, [what]: spending[what] + 1 } })}
      >
        {label}
      </Button>
    );
    const is_spent = bought.coins_left === 0;
    return (
      <Stage
        {...{ trail, title: round }}
        step={is_spent ? `${step} spent` : step}
        summary={words.goods(spending)}
        data={() => [
          ["settings", "validation rows", "retraining", "coins left"],
          [bought.settings, bought.rows, spending.on_retraining ? "yes" : "no", bought.coins_left],
        ]}
        sentence={words.buying(spending, drifts)}
        asks
        moves={
          is_spent ? (
            <>
              <Go tone="validation" to={() => change({ step: step + 1, report: promise })}>
                Run the search
              </Go>
              <Button quiet on_press={() => change({ spending: NOTHING })}>
                Take the coins back
              </Button>
            </>
          ) : (
            <div class="bet">
              {buy("on_settings", "+ Settings")}
              {buy("on_rows", "+ Rows")}
              {buy("on_retraining", "+ Retraining", spending.on_retraining > 0)}
            </div>
          )
        }
      >
        <Shop {...{ spending, bought }} />
      </Stage>
    );
  }

  const [low, high] = span_of(season);
  const set_report = (score: number) => change({ report: Math.max(low, Math.min(high, score)) });
  const hand_in = () => {
    settle(drifts ? "drifted report" : "report", report_trend(report, truth) === 0);
    change({ step: step + 1 });
  };
  const is_over = drifts && is_alone && turn === JUDGED;
  const reporting = () => ({
    sentence: words.reporting(promise, spending, drifts),
    asks: true,
    moves: (
      <>
        <Dial
          label="Your report"
          text={share(report)}
          value={Math.round(report * TENTHS)}
          least={Math.ceil(low * TENTHS)}
          most={Math.round(high * TENTHS)}
          set={(tenths) => set_report(tenths / TENTHS)}
        />
        <Go tone="test" to={hand_in}>
          Report {share(report)}
        </Go>
      </>
    ),
  });
  const judged = () => ({
    sentence: words.judged(report, truth, memo(review_spending, spending, drifts)),
    moves: !is_over && (
      <Go tone={drifts ? "ink" : "drift"} to={() => change({ step: step + 1, spending: NOTHING })}>
        {drifts ? "See your card" : "Round 2: the world drifts"}
      </Go>
    ),
  });
  return (
    <Stage
      {...(turn === REPORTING ? reporting() : judged())}
      {...{ step, trail, title: round }}
      summary={`The best of ${bought.settings} settings scored ${share(promise)} on validation${turn === JUDGED ? `, and ${share(truth)} in truth` : ""}.`}
      data={() => [
        ["setting", "validation", "truth"],
        ...season.validation.map((score, at) => [at + 1, score, season.truth[at] as number]),
      ]}
      known={turn === JUDGED ? 3 : 2}
      is_moving={progress < 1}
      again={is_over && again}
    >
      <Reckoning
        {...{ season, report }}
        span={[low, high]}
        opened={turn === JUDGED ? phase(progress) : 0}
        on_report={turn === REPORTING ? set_report : undefined}
      />
    </Stage>
  );
}
