import { hold_tryout, hold_tryouts, SPORT } from "../../../wasm/api/boundary.ts";
import { memo } from "../../app/state/memo.ts";
import { mix, phase, useProgress } from "../../plots/story/motion.ts";
import { Seasons } from "../../plots/story/Seasons.tsx";
import { Track } from "../../plots/story/Track.tsx";
import { Bet, Go, Stage, type Step, usePlay, type Wager } from "./Stage.tsx";
import { ahead } from "./words/numbers.tsx";
import * as words from "./words/tryout.tsx";

const TRYOUTS = 100;
const CROWDED = { ...SPORT, runners: 200 };
// Its winner's two races are close to those of the average winner.
const FIRST_SEED = 50;

/** In order, each with how long its motion takes. */
const STEPS = { ready: 0, tryout: 2200, rematch: 2200, wind: 1800, many: 2200, crowded: 1100 };
type StepName = keyof typeof STEPS;

interface Shown {
  step: StepName;
  seed: number;
  progress: number;
}

function OneTryout({ step, seed, progress }: Shown) {
  const tryout = memo(hold_tryout, SPORT, seed);
  const { skill, first, second, winner: lane } = tryout;
  const her = words.winner_of(tryout);
  const track = { reach: [...first, ...second], leads: first, tone: "validation" as const };
  const run = progress * (0.6 + 0.4 * progress);
  if (step === "ready") return <Track {...track} run={0} />;
  if (step === "tryout") {
    return <Track {...track} run={run} winner={run < 1 ? undefined : { lane, label: "winner" }} />;
  }
  if (step === "rematch") {
    const winner = { lane, label: "now", was: her.first };
    return <Track {...track} tone="test" leads={second} run={run} winner={winner} />;
  }
  // Back to where skill alone puts them, and then on with the tryout's wind.
  const [calm, blown] = [phase(progress, 0, 0.35), phase(progress, 0.5, 1)];
  const leads = skill.map((own, at) =>
    mix(mix(second[at] as number, own, calm), first[at] as number, blown),
  );
  const skills = blown > 0 ? skill : undefined;
  return <Track {...track} leads={leads} run={1} winner={{ lane, label: "" }} skills={skills} />;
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
  const start = { step: "ready" as StepName, seed: FIRST_SEED, bet: null as Wager };
  const [{ step, seed, bet }, change, trail] = usePlay("tryout", start);
  const shown = { step, seed, progress: useProgress(step, STEPS[step]) };
  const tryout = memo(hold_tryout, SPORT, seed);
  const go = (to: StepName, label: string) => <Go to={() => change({ step: to })}>{label}</Go>;
  const crowd_title = (runners: number) => `${TRYOUTS} winners, each the best of ${runners}`;
  const steps: Record<StepName, () => Step> = {
    ready: () => ({
      title: "The tryout",
      sentence: words.opening(SPORT.runners),
      asks: true,
      moves: go("tryout", "Start the race"),
    }),
    tryout: () => ({
      title: "The tryout",
      sentence: words.signing(tryout),
      asks: true,
      moves: <Bet options={words.BETS} on_bet={(bet) => change({ step: "rematch", bet })} />,
    }),
    rematch: () => ({
      title: "Her next race",
      sentence: words.rematch(tryout, bet),
      moves: go("wind", "Replay the tryout"),
    }),
    wind: () => ({
      title: "The tryout, with the wind drawn in",
      sentence: words.wind(tryout),
      moves: go("many", `A fluke? Hold ${TRYOUTS} tryouts`),
    }),
    many: () => ({
      title: crowd_title(SPORT.runners),
      sentence: words.curse(signings_of(seed).few),
      moves: go("crowded", `Invite ${CROWDED.runners} runners`),
    }),
    crowded: () => ({
      title: crowd_title(CROWDED.runners),
      sentence: words.wider(signings_of(seed).few, signings_of(seed).many, CROWDED.runners),
    }),
  };
  const is_many = step === "many" || step === "crowded";
  return (
    <Stage
      trail={trail}
      {...steps[step]()}
      step={step}
      summary={
        is_many
          ? "The winners run well ahead of the average runner with the wind, and less far without it."
          : "Runners on a track, one to a lane. A lead is in metres ahead of the average runner."
      }
      data={() => rows_of(shown)}
      known={1 + Object.keys(STEPS).indexOf(step)}
      is_moving={shown.progress < 1}
      again={step === "crowded" && (() => change({ ...start, seed: seed + 1 }))}
    >
      {is_many ? <ManyTryouts {...shown} /> : <OneTryout {...shown} />}
    </Stage>
  );
}
