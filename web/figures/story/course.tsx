import { hold_tryouts, memo, SPORT } from "../../../wasm/api/boundary.ts";
import { useGlide } from "../../plots/story/motion.ts";
import { Seasons } from "../../plots/story/Seasons.tsx";
import { Dial } from "./moves.tsx";
import { Go } from "./Stage.tsx";
import * as words from "./words/gap.tsx";
import { ahead, metres } from "./words/numbers.tsx";

const TRYOUTS = 100;
export const MOST_WIND = 8;
export const MOST_HILLS = 10;

export interface Course {
  step: "wind" | "blown" | "hills" | "by time" | "dealt" | "fall";
  wind: number;
  hills: number;
}

export const signings_on = (sport: typeof SPORT, wind: number, hills: number) =>
  hold_tryouts({ ...sport, wind, hills: hills / MOST_HILLS }, TRYOUTS, 0);

/** The stage of the tryout again, with the wind and the season's course in the reader's hands. */
export function useCourse(course: Course, change: (to: Partial<Course>) => void) {
  const { step, wind, hills } = course;
  const signings = memo(signings_on, SPORT, wind, hills);
  const [lead, skill, season, rise] = useGlide(
    [signings.lead, signings.skill, signings.season, hills / MOST_HILLS],
    900,
  );
  const [first, seasons] = [useGlide(signings.first, 900), useGlide(signings.seasons, 900)];
  const has_blown = step === "blown";
  const windy = {
    sentence: words.windy(signings, has_blown),
    asks: !has_blown,
    moves: (
      <>
        <Dial
          label="Wind"
          tone="luck"
          text={metres(wind)}
          value={wind}
          most={MOST_WIND}
          set={(wind) => change({ step: "blown", wind })}
        />
        {has_blown ? (
          <Go
            tone="drift"
            to={() => change({ step: "hills", wind: SPORT.wind, hills: MOST_HILLS })}
          >
            Add hills
          </Go>
        ) : (
          <Go tone="luck" to={() => change({ step: "blown", wind: MOST_WIND })}>
            Blow a gale
          </Go>
        )}
      </>
    ),
  };
  const hilly = {
    sentence: words.hilly(signings),
    moves: (
      <>
        <Dial
          label="Hills"
          tone="drift"
          text={`${hills} of ${MOST_HILLS}`}
          value={hills}
          most={MOST_HILLS}
          set={(hills) => change({ hills })}
        />
        <Go to={() => change({ step: "by time" })}>Wind or hills in Elec2?</Go>
      </>
    ),
  };
  return {
    ...(step === "hills" ? hilly : windy),
    title: `${TRYOUTS} winners, each the best of ${SPORT.runners}`,
    summary: `On average they are ${ahead(signings.lead)} of the average runner at the tryout, and ${ahead(signings.season)} over the season.`,
    data: () => [
      ["winner", "lead at the tryout", "lead over the season"],
      ...signings.first.map((lead, at) => [at + 1, lead, signings.seasons[at] as number]),
    ],
    children: (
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
            title: `Over a season: ${ahead(season)} on average`,
            tone: "test",
            lead: season,
            skill: season,
            hills: rise,
            crowd: seasons,
          },
        ]}
      />
    ),
  };
}
