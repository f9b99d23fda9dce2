// The question that opens each view, and the few words that it needs.

import { STORED, type Trial } from "../../wasm/api/boundary.ts";
import { percent, score } from "../../wasm/text/format.ts";
import { useApp } from "../app/state/app.ts";
import { Intro, Toned } from "../ui/text.tsx";

export function PlayIntro() {
  const { test } = STORED.trials[STORED.winner] as Trial;
  return (
    <Intro question="How much of the winner’s lead is luck?">
      Now the game is yours. Try K <dfn>settings</dfn> of a model’s hyperparameters, keep the best
      on <Toned tone="validation">validation</Toned>, and see how it does on{" "}
      <Toned tone="test">test</Toned>.{" "}
      {useApp().scores.table.metric.points && (
        <>
          From here on, scores are written as code prints them: the story’s {percent(test, 1)} is{" "}
          {score(test)}, and a <dfn>point</dfn> is 0.01.
        </>
      )}
    </Intro>
  );
}

export const LuckIntro = () => (
  <Intro question="Is it luck, or did the world change?">
    The <dfn>gap</dfn> is how much better the winner looks on validation than on test. Part of it is{" "}
    <Toned tone="luck">luck</Toned>, the wind behind a runner.{" "}
    {useApp().scores.source.ordered ? (
      <>
        Part may be <Toned tone="drift">drift</Toned>, the hills: the test comes later, in a world
        that has changed.
      </>
    ) : (
      "These rows are shuffled and cannot drift, so here luck is all there is."
    )}
  </Intro>
);

export const ChooseIntro = () => (
  <Intro question="Is there a better way to choose?">
    So far one <dfn>window</dfn>, the validation rows, has chosen the winner. You could choose in
    other ways, or train the winner again on more rows. Each bar shows what that does to the{" "}
    <Toned tone="test">test</Toned> score.
  </Intro>
);

export const TruthIntro = () => (
  <Intro question="What if you knew the truth?">
    A made-up market has all the rows we like, so a model’s <dfn>true skill</dfn> can be measured on
    fresh ones. <dfn>Signal</dfn> is how much there is to learn, and{" "}
    <Toned tone="drift">drift</Toned> is how far the market’s rules turn after validation.
  </Intro>
);

export const ReturnsIntro = () => (
  <Intro question="Is your best trader skilled, or only lucky?">
    Each <dfn>trader</dfn> is a small model that bets on the next day from a few past price changes,
    or <dfn>returns</dfn>. Hire as many as you like, and keep the one with the{" "}
    <Toned tone="validation">best score</Toned>. The last 30% of the days are the{" "}
    <Toned tone="test">holdout</Toned>: it stays shut until you open it, and it counts your looks.
  </Intro>
);

export const TrainIntro = () => (
  <Intro question="Would you get the same, if you trained them yourself?">
    These models are <dfn>boosted trees</dfn>: small decision trees, each added to mend the mistakes
    of those before it. They learn from the first 60% of the rows, here in your tab. Let a{" "}
    <dfn>search</dfn> draw settings at random, or tune them by hand.
  </Intro>
);

export const ReportIntro = () => (
  <Intro question="What should you report?">
    A validation score alone says little. Cut by time, lock the test and look once, and count K.
    Then report K, the winner’s test score and a baseline together.
  </Intro>
);

export const AuditIntro = () => (
  <Intro question="How much of your winner’s lead is real?">
    Bring the log of the last model you tuned: any table with a row for each <dfn>trial</dfn> and
    its score, as scikit-learn, Optuna and other tools write it. Results by item, such as prompts on
    questions, work too.
  </Intro>
);

export const TeachIntro = () => (
  <Intro question="Teach it in two lectures">
    Each is a deck of live figures for a projector, with your notes on a key. They work offline.
  </Intro>
);

export const ClassIntro = () => (
  <Intro question="What happens when a whole class tunes?">
    Thirty students who each try ten settings are a search of 300. Play that as a game, or set
    homework and a lab whose answers follow from each student’s name.
  </Intro>
);

export const GalleryIntro = () => (
  <Intro question="Put a figure in your course">
    Press Embed for its line of HTML, or open it first and set its controls.
  </Intro>
);
