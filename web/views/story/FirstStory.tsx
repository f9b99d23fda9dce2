// No chapter's words may give away what its own figure, or a later one, will show.

import { useContext } from "preact/hooks";
import { WayOut } from "../../app/state/way-out.ts";
import { Go } from "../../figures/story/Stage.tsx";
import { Term } from "../../figures/story/Term.tsx";
import { type Chapter, Story } from "./Story.tsx";

const CHAPTERS: Chapter[] = [
  {
    title: "Sign the fastest runner",
    figure: "tryout",
    text: (
      <>
        You coach a running team, and have one place to fill. So you do the sensible thing: hold a
        tryout and sign the winner. Machine-learning models are chosen in just the same way. How far
        can you trust a win?
      </>
    ),
  },
  {
    title: "From runners to models",
    figure: "parts",
    text: (
      <>
        Our models study a real electricity market in Australia, in a data set called Elec2. Before
        a model learns, someone fixes its <dfn>setting</dfn>: choices such as how fast it learns and
        how complex it may grow, also known as hyperparameters. Each setting makes a slightly
        different model. So a setting is a runner. What is its race?
      </>
    ),
  },
  {
    title: "Pick your winner",
    figure: "pick",
    text: (
      <>
        Now hold a tryout of your own. Every dot is a real model with its own <Term is="setting" />,
        placed by its <Term is="score" /> on <Term is="validation" />. Trying many and keeping the
        best is called <dfn>tuning</dfn>, or a search. The <Term is="test" /> stays locked until you
        have chosen, because a test that helps you choose is only another tryout.
      </>
    ),
  },
  {
    title: "Play it a thousand times",
    figure: "draws",
    text: (
      <>
        One result proves little, so let’s make a game of it and play many times. To see what
        choosing does, we compare each winner with a <dfn>blind pick</dfn>: a <Term is="setting" />{" "}
        taken at random, without a look at any <Term is="score" />. Differences are counted in{" "}
        <dfn>points</dfn>. From 70% down to 68% is a fall of 2 points.
      </>
    ),
  },
  {
    title: "Does trying more help?",
    figure: "curve",
    text: (
      <>
        The number of settings that you try is called <dfn>K</dfn>. Raising it costs only computer
        time, so people try hundreds. Among the runners, a bigger tryout found more wind, but also
        more skill. What does it find here? The blue line is the average winner’s{" "}
        <Term is="validation" /> score. The <Term is="test" /> line is yours to draw.
      </>
    ),
  },
  {
    title: "Back to the track",
    figure: "gap",
    text: (
      <>
        That should puzzle you. Your runner’s luck ran out, but she stayed ahead on skill. Elec2’s
        winner ended up behind a <Term is="blind pick" />, so you would have done better not to
        look. Is that just the <Term is="winner’s curse" /> at its worst, or is something else going
        on? On the track you control the weather, so you can find out.
      </>
    ),
  },
  {
    title: "A rival and a rematch",
    figure: "retrain",
    text: (
      <>
        So far the <Term is="setting">settings</Term> have only raced each other. To know whether
        any of them is good, you need a <dfn>baseline</dfn>: a rule so simple that a useful model
        ought to beat it. We will enter one for Elec2’s real <Term is="test" />, with the months in
        their true order. Then the models get one more chance.
      </>
    ),
  },
  {
    title: "Does it happen elsewhere?",
    figure: "elsewhere",
    text: (
      <>
        One electricity market could be a freak. So we ran the same search on other public data
        sets, from spam to gamma rays, each several times over. Their rows are shuffled, which
        leaves <Term is="luck" /> but no <Term is="drift" />. On every one of them,{" "}
        <Term is="validation" /> names a winner and promises a lead. How much of that promise does
        the <Term is="test" /> keep?
      </>
    ),
  },
  {
    title: "Now you are the coach",
    figure: "questions",
    text: (
      <>
        You have signed a runner, tuned a model, and watched both meet the real world. Other
        people’s winners will come to you with a proud number and no picture of the wind. Here are
        two such cases, and one of your own. A wrong answer costs nothing, and tells you something
        too.
      </>
    ),
  },
];

export function FirstStory() {
  const leave = useContext(WayOut);
  const ending = <Go to={() => leave?.({ view: "play" })}>Open the playground</Go>;
  return <Story chapters={CHAPTERS} ending={ending} />;
}
