import { rank } from "d3-array";
import {
  contest,
  hold_tryout,
  hold_tryouts,
  memo,
  SPORT,
  STORED,
} from "../../../wasm/api/boundary.ts";
import { ordinal } from "../../../wasm/text/format.ts";
import { useApp } from "../../app/state/app.ts";
import { mix, phase, useProgress } from "../../plots/story/motion.ts";
import { TwoRaces } from "../../plots/story/Pack.tsx";
import { Seasons } from "../../plots/story/Seasons.tsx";
import { Track } from "../../plots/story/Track.tsx";
import type { Tone } from "../../ui/text.tsx";
import { ByArrowKeys } from "./moves.tsx";
import { Bet, Go, Stage, type Step, usePlay, type Wager } from "./Stage.tsx";
import { ahead } from "./words/numbers.tsx";
import * as words from "./words/tryout.tsx";

const TRYOUTS = 100;
const CROWDED = { ...SPORT, runners: 200 };
// Its winner's two races are close to those of the average winner.
const FIRST_SEED = 50;

/** In order, each with how long its motion takes. */
const STEPS = {
  ready: 0,
  tryout: 2200,
  signed: 0,
  rematch: 2200,
  wind: 1800,
  many: 2200,
  crowded: 1100,
};
type StepName = keyof typeof STEPS;
/** How many columns of the data the first steps may show. */
const KNOWN: Partial<Record<StepName, number>> = { ready: 1, tryout: 2, signed: 2, rematch: 3 };

interface Shown {
  step: StepName;
  seed: number;
  progress: number;
  /** Of the runner whom the reader has chosen. */
  lane: number;
}

/** The real search that the story sets out to explain. */
function puzzle() {
  const { pairs, winner } = memo(contest, STORED);
  const size = pairs.test.length;
  // They run in the order of their scores, evenly spaced.
  const places = (scores: number[]) => [...rank(scores)];
  return {
    title: `A true story of ${size} models`,
    summary: `The model that came 1st when it was chosen came ${ordinal(winner.test_rank)} on new data.`,
    data: () => [
      ["model", "score when chosen", "score on new data"],
      ...pairs.validation.map((score, at) => [at, score, pairs.test[at] as number]),
    ],
    known: undefined,
    children: (
      <TwoRaces
        star={winner.index}
        races={[
          {
            title: "When it was chosen",
            tone: "validation",
            scores: places(pairs.validation),
            label: "1st",
          },
          {
            title: "On new data",
            tone: "test",
            scores: places(pairs.test),
            label: ordinal(winner.test_rank),
          },
        ]}
      />
    ),
  };
}

function OneTryout({
  step,
  seed,
  progress,
  lane,
  on_choose,
}: Shown & { on_choose(lane: number): void }) {
  const { skill, first, second, winner } = memo(hold_tryout, SPORT, seed);
  const track = { reach: [...first, ...second], leads: first, tone: "validation" as const };
  const run = progress * (0.6 + 0.4 * progress);
  if (step === "ready") return <Track {...track} run={0} />;
  if (step === "tryout") {
    const chosen = { lane, label: lane === winner ? "winner" : `runner ${lane + 1}` };
    return <Track {...track} run={run} {...(run === 1 && { chosen, on_choose })} />;
  }
  if (step === "signed") return <Track {...track} run={1} chosen={{ lane, label: "signed" }} />;
  if (step === "rematch") {
    const chosen = { lane, label: "now", was: first[lane] };
    return <Track {...track} tone="test" leads={second} run={run} chosen={chosen} />;
  }
  // Back to where skill alone puts them, and then on with the tryout's wind.
  const [calm, blown] = [phase(progress, 0, 0.35), phase(progress, 0.5, 1)];
  const leads = skill.map((own, at) =>
    mix(mix(second[at] as number, own, calm), first[at] as number, blown),
  );
  const skills = blown > 0 ? skill : undefined;
  return <Track {...track} leads={leads} run={1} chosen={{ lane, label: "" }} skills={skills} />;
}

const signings_of = (seed: number) => ({
  few: memo(hold_tryouts, SPORT, TRYOUTS, seed),
  many: memo(hold_tryouts, CROWDED, TRYOUTS, seed),
});

function ManyTryouts({ step, seed, progress }: Shown) {
  const { few, many } = signings_of(seed);
  const wider = step === "crowded" ? phase(progress) : 0;
  const [held, raced] =
    step === "many" ? [phase(progress, 0, 0.45), phase(progress, 0.55)] : [1, 1];
  const mean = (part: "lead" | "skill" | "next") => mix(few[part], many[part], wider);
  const each = (race: "first" | "second") =>
    few[race]
      .slice(0, held * TRYOUTS)
      .map((lead, at) => mix(lead, many[race][at] as number, wider));
  const [first, next] = [each("first"), mix(mean("lead"), mean("next"), raced)];
  const crowd = each("second").map((lead, at) => mix(first[at] as number, lead, raced));
  const [lead, skill] = [mean("lead"), mean("skill")];
  return (
    <Seasons
      scenes={[
        {
          title: `At the tryout: ${ahead(lead)} on average`,
          tone: "validation",
          lead,
          skill,
          crowd: first,
        },
        {
          title: `In the next race: ${ahead(next)} on average`,
          tone: "test",
          lead: next,
          skill,
          crowd,
        },
      ]}
    />
  );
}

function rows_of({ step, seed }: Shown) {
  if (step === "many" || step === "crowded") {
    const { first, second } = signings_of(seed)[step === "many" ? "few" : "many"];
    const rows = first.map((lead, at) => [at + 1, lead, second[at] as number]);
    return [["winner", "lead at the tryout", "lead in the next race"], ...rows];
  }
  const { first, second, skill } = memo(hold_tryout, SPORT, seed);
  const rows = first.map((lead, at) => [at + 1, lead, second[at] as number, skill[at] as number]);
  return [["runner", "lead at the tryout", "lead in the next race", "skill"], ...rows];
}

export function Tryout() {
  const start = {
    step: "ready" as StepName,
    seed: FIRST_SEED,
    chosen: null as number | null,
    bet: null as Wager,
  };
  const [{ step, seed, chosen, bet }, change, trail] = usePlay("tryout", start);
  const tryout = memo(hold_tryout, SPORT, seed);
  const lane = chosen ?? tryout.winner;
  const shown = { step, seed, lane, progress: useProgress(step, STEPS[step]) };
  const go = (to: StepName, tone: Tone, label: string) => (
    <Go tone={tone} to={() => change({ step: to })}>
      {label}
    </Go>
  );
  const crowd_title = (runners: number) => `${TRYOUTS} winners, each the best of ${runners}`;
  const steps: Record<StepName, () => Step> = {
    ready: () => ({
      title: "The tryout",
      sentence: words.opening(SPORT.runners),
      asks: true,
      moves: go("tryout", "validation", "Start the race"),
    }),
    tryout: () => ({
      title: "The tryout",
      sentence: words.choosing(tryout),
      asks: true,
      moves: (
        <>
          {go(
            "signed",
            "ink",
            lane === tryout.winner ? "Sign the winner" : `Sign runner ${lane + 1}`,
          )}
          <ByArrowKeys
            label="The runner to sign"
            text={`Runner ${lane + 1}, ${ahead(tryout.first[lane] as number)}`}
            value={lane}
            most={SPORT.runners - 1}
            set={(chosen) => change({ chosen })}
          />
        </>
      ),
    }),
    signed: () => ({
      title: "The tryout",
      sentence: words.signed(tryout, lane),
      asks: true,
      moves: (
        <Bet
          options={words.BETS}
          settles={["runner", words.truth_of(tryout, lane)]}
          on_bet={(bet) => change({ step: "rematch", bet })}
        />
      ),
    }),
    rematch: () => ({
      title: "Her next race",
      sentence: words.rematch(tryout, lane, bet),
      moves: go("wind", "luck", "Look at the tryout again"),
    }),
    wind: () => ({
      title: "The tryout, with its wind",
      sentence: words.wind(tryout, lane),
      moves: go("many", "ink", `Sign ${TRYOUTS} winners`),
    }),
    many: () => ({
      title: crowd_title(SPORT.runners),
      sentence: words.curse(signings_of(seed).few),
      moves: go("crowded", "validation", `Invite ${CROWDED.runners} runners`),
    }),
    crowded: () => ({
      title: crowd_title(CROWDED.runners),
      sentence: words.wider(signings_of(seed).few, signings_of(seed).many, CROWDED.runners),
    }),
  };
  const choose = (chosen: number) => change({ chosen, step: "signed" });
  const is_many = step === "many" || step === "crowded";
  const picture = {
    summary: is_many
      ? "The winners run well ahead of the average runner with the wind, and less far without it."
      : "Runners on a track, one to a lane. A lead is in metres ahead of the average runner.",
    data: () => rows_of(shown),
    known: KNOWN[step],
    children: is_many ? <ManyTryouts {...shown} /> : <OneTryout {...shown} on_choose={choose} />,
  };
  const opens_story = !useApp().state.figure && step === "ready";
  return (
    <Stage
      {...steps[step]()}
      {...(opens_story ? puzzle() : picture)}
      {...{ step, trail }}
      is_moving={shown.progress < 1}
      again={step === "crowded" && (() => change({ ...start, seed: seed + 1 }))}
    />
  );
}
