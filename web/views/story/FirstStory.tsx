// No chapter's words may give away what its own figure, or a later one, will show.

import { useContext } from "preact/hooks";
import { contest, memo, STORED } from "../../../wasm/api/boundary.ts";
import { ordinal } from "../../../wasm/text/format.ts";
import { useApp } from "../../app/state/app.ts";
import { WayOut } from "../../app/state/way-out.ts";
import { Go } from "../../figures/story/Stage.tsx";
import { Term } from "../../figures/story/Term.tsx";
import { type Chapter, Story } from "./Story.tsx";

function opening(): Chapter {
  const { pairs, winner } = memo(contest, STORED);
  return {
    title: `1st of ${pairs.test.length}. Then ${ordinal(winner.test_rank)}. Why?`,
    figure: "tryout",
    text: "We picked the best machine-learning model, and it flopped. To see why, coach a running team.",
  };
}

const LATER_CHAPTERS: Chapter[] = [
  {
    title: "Crown a coin",
    figure: "coins",
    text: "What is the wind, for a model? These models have no skill at all. Each answers yes or no by tossing a coin.",
  },
  {
    title: "Pick your winner",
    figure: "pick",
    text: (
      <>
        Each dot is a real model with its own <dfn>setting</dfn>, such as how fast it learns. Trying
        many and keeping the best is <dfn>tuning</dfn>.
      </>
    ),
  },
  {
    title: "Play it a thousand times",
    figure: "draws",
    text: (
      <>
        One result proves little. So we play many times, and set each winner against a{" "}
        <dfn>blind pick</dfn>: a setting taken at random.
      </>
    ),
  },
  {
    title: "Does trying more help?",
    figure: "curve",
    text: (
      <>
        <dfn>K</dfn> is how many settings you try. Among runners, a bigger tryout found more wind,
        but also more skill. And here?
      </>
    ),
  },
  {
    title: "Wind or hills?",
    figure: "gap",
    text: (
      <>
        Elec2’s winner lost to a blind pick. Can the <Term is="winner’s curse" /> alone do that?
      </>
    ),
  },
  {
    title: "Race a tortoise",
    figure: "retrain",
    text: (
      <>
        Are these models any good? Only a <dfn>baseline</dfn> can say: a rule so simple that a model
        ought to beat it.
      </>
    ),
  },
  {
    title: "Is it only Elec2?",
    figure: "elsewhere",
    text: (
      <>
        We ran the search on other data, from spam to gamma rays. Shuffling their rows leaves{" "}
        <Term is="luck" />, but no <Term is="drift" />.
      </>
    ),
  },
  {
    title: "Now you are the coach",
    figure: "questions",
    text: "Here is a made-up world, where we know how good each model truly is.",
  },
];

export function FirstStory() {
  const leave = useContext(WayOut);
  const ending = useApp().state.views.includes("trading") && (
    <Go tone="test" to={() => leave?.({ view: "trading", chapter: 1 })}>
      Next story: beat the market <span aria-hidden="true">→</span>
    </Go>
  );
  return <Story chapters={[opening(), ...LATER_CHAPTERS]} ending={ending} />;
}
