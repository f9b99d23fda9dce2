import { type Outcome, score_trend } from "../../../../wasm/api/boundary.ts";
import { Called } from "../Stage.tsx";
import { Term } from "../Term.tsx";
import { Score } from "./numbers.tsx";

export const trend_to = (blind: Outcome, score: number) => score_trend(score - blind.test);

export const invitation = (blind: Outcome) => (
  <>
    A <Term is="blind pick" /> averages <Score of={blind.test} tone="test" /> on the test.{" "}
    <b>
      Draw the winner’s test score as <Term is="K" /> grows.
    </b>
  </>
);

export const revealed = (blind: Outcome, widest: Outcome, guess: number | undefined) => (
  <>
    {guess !== undefined && (
      <>
        <Called bet={trend_to(blind, guess)} truth={trend_to(blind, widest.test)} />
        Your line {["falls to", "stays level, at", "climbs to"][1 + trend_to(blind, guess)]}{" "}
        <Score of={guess} />.{" "}
      </>
    )}
    The best of {widest.k} scores <Score of={widest.test} tone="test" /> on the test,{" "}
    <b>{widest.test < blind.test ? "worse" : "better"} than a blind pick</b>. Its validation score
    climbs to <Score of={widest.validation} tone="validation" />, and gives no warning.
  </>
);
