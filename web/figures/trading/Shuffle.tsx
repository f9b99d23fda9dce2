import { range } from "d3-array";
import {
  type Copies,
  copy_shuffled,
  copy_walking,
  memo,
  type Oil,
} from "../../../wasm/api/boundary.ts";
import { MarkLabel } from "../../plots/labels.tsx";
import { mix, phase, useProgress } from "../../plots/story/motion.ts";
import {
  FoldStrip,
  Lookalike,
  MONTH,
  Overlap,
  STRIP_HEIGHT,
} from "../../plots/trading/copying.tsx";
import { Fan, Lead, Ridden, Until, value_at } from "../../plots/trading/Fan.tsx";
import { GainsFrame } from "../../plots/trading/GainsFrame.tsx";
import { money } from "../../plots/trading/money.ts";
import { Dial } from "../story/moves.tsx";
import { Bet, Go, Stage, type Step, usePlay, type Wager } from "../story/Stage.tsx";
import { noise_of, on_folds, years_of } from "./traded.ts";
import * as words from "./words/shuffle.tsx";

const NOISE_MARKETS = 10;

/** In order, each with how long its motion takes. */
const STEPS = { meeting: 0, shuffled: 2600, noise: 1600, caught: 0, walked: 2400 };
type StepName = keyof typeof STEPS;

const shuffled = (market: Oil) => memo(copy_shuffled, market);
const walking = (market: Oil) => memo(copy_walking, market);
const noises_of = (oil: Oil, share = 1) =>
  range(Math.floor(share * NOISE_MARKETS)).map((seed) => noise_of(oil, seed));

function Fortune({ oil, step, progress }: { oil: Oil; step: StepName; progress: number }) {
  const { days, curve: fortune } = shuffled(oil);
  const years = years_of(oil, [...days, (days.at(-1) as number) + MONTH]);
  const [start, end] = [years[0], years.at(-1)] as [number, number];
  const time = step === "shuffled" ? mix(start, end, progress) : end;
  const fall = (from: number) => (step === "walked" ? phase(progress, from, from + 0.35) : 0);
  const fallen = (market: Oil, share: number) =>
    shuffled(market).curve.map((gain, at) =>
      share ? mix(gain, walking(market).curve[at] as number, share) : gain,
    );
  // The noise markets arrive and fall one by one, which also spreads their work over the frames.
  const noises = noises_of(oil, step === "shuffled" ? 0 : step === "noise" ? progress : 1).map(
    (market, at) => fallen(market, fall((0.4 * at) / NOISE_MARKETS)),
  );
  const curve = fallen(oil, fall(0.65));
  const [gain, high] = [value_at(years, curve, time), Math.max(...fortune)];
  const field = on_folds(oil);
  const rival = field.curves[field.order[0] as number] as number[];
  return (
    <GainsFrame years={years} low={-0.15 * high} high={high} below={STRIP_HEIGHT}>
      {({ x, y }) => (
        <>
          <Fan {...{ x, y }} times={years} curves={noises} tone="luck" opacity={0.6} />
          {step === "shuffled" && (
            <>
              <Until {...{ x, y }} time={end}>
                <Lead {...{ x, y }} times={field.years} curve={rival} tone="muted" look="fine" />
              </Until>
              <MarkLabel
                text={`best of ${field.order.length}`}
                tone="muted"
                x={x.to}
                y={y(rival.at(-1) as number) - 8}
                anchor="end"
              />
            </>
          )}
          {step === "noise" && (
            <MarkLabel text="on pure noise" tone="luck" x={x.to} y={y(high * 0.5)} anchor="end" />
          )}
          {step === "walked" && progress > 0.8 && (
            <>
              {" "}
              <Fan {...{ x, y }} times={years} curves={[fortune]} tone="muted" opacity={0.5} />
              <MarkLabel text="shuffled" tone="muted" x={x.to} y={y(high) - 8} anchor="end" />
            </>
          )}
          <Ridden
            {...{ x, y, time, curve }}
            times={years}
            tone="validation"
            label={money(gain)}
            rider={{
              wears: "ears",
              mood: step === "walked" ? (2 * gain) / high - 1 : (3 * gain) / high,
            }}
          />
          <FoldStrip
            copies={step === "walked" ? walking(oil) : shuffled(oil)}
            is_walking={step === "walked"}
          />
        </>
      )}
    </GainsFrame>
  );
}

/** The close-up opens on the first bet that copies tomorrow. */
const first_shown = ({ days, copied }: Copies) =>
  Math.max(
    0,
    days.findIndex((day, bet) => copied[bet] === day + 1),
  );

export function Shuffle({ oil }: { oil: Oil }) {
  const start = { step: "meeting" as StepName, bet: null as Wager, shown: null as number | null };
  const [{ step, bet, ...play }, change, trail] = usePlay("shuffle", start);
  const progress = useProgress(step, STEPS[step]);
  const copies = step === "meeting" || step === "walked" ? walking(oil) : shuffled(oil);
  const bets = copies.days.length;
  const shown = step === "caught" ? (play.shown ?? first_shown(copies)) : bets - 1;
  const go = (to: StepName, label: string) => <Go to={() => change({ step: to })}>{label}</Go>;
  const steps: Record<StepName, () => Step> = {
    meeting: () => ({
      title: "How the copycat bets",
      sentence: words.meeting(),
      asks: true,
      moves: go("shuffled", "Shuffle the days and test it"),
    }),
    shuffled: () => ({
      title: "The copycat on shuffled folds",
      sentence: words.shuffled(copies),
      asks: true,
      moves: <Bet options={words.BETS} on_bet={(bet) => change({ step: "noise", bet })} />,
    }),
    noise: () => ({
      title: "The copycat on shuffled folds",
      sentence: progress === 1 && words.on_noise(copies, noises_of(oil).map(shuffled), bet),
      moves: go("caught", "Look over its shoulder"),
    }),
    caught: () => ({
      title: `Bet ${shown + 1} of ${bets}, from close up`,
      sentence: words.caught(copies, shown),
      moves: (
        <>
          <Dial
            label="Other bets"
            tone="validation"
            value={shown}
            most={bets - 1}
            text={`Bet ${shown + 1}`}
            set={(shown) => change({ shown })}
          />
          {go("walked", "Let it learn only from the past")}
        </>
      ),
    }),
    walked: () => ({
      title: "On folds that walk forward",
      sentence: progress === 1 && words.walked(copies, noises_of(oil).map(walking)),
    }),
  };
  const rows = () => [
    ["bet", "year", "gain so far", "days from the bet to the day that it copies"],
    ...copies.days.map((day, at) => [
      at + 1,
      Math.floor(oil.years[day] as number),
      copies.curve[at + 1] as number,
      (copies.copied[at] as number) - day,
    ]),
  ];
  const summaries: Partial<Record<StepName, string>> = {
    meeting: "Today’s last twelve months of prices, under those of the day that is most like it.",
    caught: "The month that the copycat bets on and the month that it copies, on one line of days.",
  };
  return (
    <Stage
      {...steps[step]()}
      {...{ step, trail }}
      summary={
        summaries[step] ??
        "The copycat’s running gain, above the days that each fold bets on and learns from."
      }
      data={rows}
      known={{ meeting: 2, shuffled: 3, noise: 3, caught: 4, walked: 4 }[step]}
      is_moving={progress < 1}
      again={step === "walked" && (() => change(start))}
    >
      {step === "meeting" && <Lookalike {...{ oil, copies }} bet={shown} />}
      {step === "caught" && <Overlap {...{ oil, copies }} bet={shown} />}
      {!summaries[step] && <Fortune {...{ oil, step, progress }} />}
    </Stage>
  );
}
