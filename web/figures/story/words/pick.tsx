import type { Placing } from "../../../../wasm/api/boundary.ts";
import { ordinal } from "../../../../wasm/text/format.ts";
import { Called, type Wager } from "../Stage.tsx";
import { Term } from "../Term.tsx";
import { Score, share } from "./numbers.tsx";

const TOP = 10;

export const BETS = [`Top ${TOP}`, `${ordinal(TOP + 1)} to middle`, "Lower half"];

export const truth_of = ({ test_rank }: Placing, size: number) =>
  Number(test_rank > TOP) + Number(test_rank > size / 2);

export const trying = (tried: number, best: number, before: number | undefined) =>
  before === undefined ? (
    <>
      The best of {tried} gets <Score of={best} tone="validation" /> right on{" "}
      <Term is="validation" />. Could another do better?
    </>
  ) : (
    <>
      With {tried} settings, the best {best > before ? "has risen to" : "is still"}{" "}
      <Score of={best} tone="validation" />. Trying more can never lower it, so why stop here?
    </>
  );

export const described = ({ validation, validation_rank }: Placing) =>
  `${share(validation)}, ${ordinal(validation_rank)} on validation`;

export const choosing = (pick: Placing, flop: Placing | false) => (
  <>
    {flop && `The best is the flop that came ${ordinal(flop.test_rank)}. Can you do better? `}
    Your pick is {ordinal(pick.validation_rank)} on validation. Keep it, or tap another dot.{" "}
    <b>Your bet: where will it come on the test?</b>
  </>
);

export const opened = (pick: Placing, winner: Placing, size: number, bet: Wager) => (
  <>
    <Called bet={bet} truth={truth_of(pick, size)} />
    Your pick promised <Score of={pick.validation} tone="validation" /> and scored{" "}
    <Score of={pick.test} tone="test" /> on the <Term is="test" />:{" "}
    <b>
      {ordinal(pick.test_rank)} of {size}
    </b>
    .{" "}
    {pick.index === winner.index
      ? `It won the tryout, and ${pick.test_rank - 1} of the losers beat it.`
      : `The winner came ${ordinal(winner.test_rank)}.`}{" "}
    Was it just unlucky?
  </>
);
