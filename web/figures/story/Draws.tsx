import { extent } from "d3-array";
import { ALL_PLAYS, contest, memo, play_draws, STORED } from "../../../wasm/api/boundary.ts";
import { count } from "../../../wasm/text/format.ts";
import { binned, type Pile, pile_rows } from "../../plots/Histogram.tsx";
import { useProgress } from "../../plots/story/motion.ts";
import { Plays } from "../../plots/story/Plays.tsx";
import { plus_or_minus } from "../../ui/signs.ts";
import { Go, Stage, usePlay } from "./Stage.tsx";
import * as words from "./words/draws.tsx";

const K = 20;
const PLAYS = [0, 1, 10, ALL_PLAYS];
const BINS = 28;
// The playground starts with this seed too.
const SEED = 1;

export function Draws() {
  const { pairs } = memo(contest, STORED);
  const start = { step: 0 };
  const [{ step }, change, trail] = usePlay("draws", start);
  const progress = useProgress(step, [0, 500, 1800, 2400][step] as number);
  const [before, after] = [PLAYS[step - 1] || 1, PLAYS[step] as number];
  // Slowly at first, while single plays can still be followed.
  const played = after && Math.round(before * (after / before) ** progress);
  const plays = memo(play_draws, pairs, K, SEED, played);

  // Drawn as test minus validation, so that a fall is to the left.
  const [low = 0, high = 0] = extent(STORED.trials, (trial) => -words.gap_of(trial));
  const pile = (label: string, tone: Pile["tone"], { gap, mean }: typeof plays.blind): Pile => ({
    label,
    tone,
    ...binned(
      gap.map((each) => -each),
      low,
      high,
      BINS,
    ),
    mark:
      played > 1
        ? { x: -words.gap_of(mean), label: `${words.change(words.gap_of(mean))} on average` }
        : undefined,
  });
  const piles = [pile("winners", "test", plays.winners), pile("blind picks", "muted", plays.blind)];
  const is_done = after === ALL_PLAYS;
  const next = PLAYS[step + 1] as number;
  return (
    <Stage
      trail={trail}
      title="From validation to test"
      summary="Two histograms of the test score minus the validation score: one of winners, and one of blind picks."
      data={() => pile_rows(piles)}
      step={step}
      sentence={[() => words.opening(K), words.one, words.some, words.all][step]?.(plays)}
      moves={
        !is_done && (
          <Go tone="test" to={() => change({ step: step + 1 })}>
            Play {next === 1 ? "once" : `${count(next)} times`}
          </Go>
        )
      }
      is_moving={progress < 1}
      again={is_done && (() => change(start))}
    >
      <Plays
        validation={pairs.validation}
        latest={{
          caption: played
            ? `Play ${count(played)}: the best of ${K} on validation`
            : `All ${pairs.test.length} settings on validation`,
          drawn: plays.last_drawn,
          winner: played ? plays.last_winner : undefined,
        }}
        x={{
          label: "test minus validation, in points",
          format: (at) => plus_or_minus(100 * at, 0),
        }}
        piles={piles}
      />
    </Stage>
  );
}
