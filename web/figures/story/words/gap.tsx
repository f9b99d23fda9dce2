import type { Deals, Fall, Signings } from "../../../../wasm/api/boundary.ts";
import { points, score } from "../../../../wasm/text/format.ts";
import { Toned } from "../../../ui/text.tsx";
import { Called, type Wager } from "../Stage.tsx";
import { Term } from "../Term.tsx";
import { ahead, rest } from "./numbers.tsx";

export const BETS = ["None", "Some", "Most"];

export const truth_of = ({ behind, dealt }: Deals) =>
  Math.sign(behind) + Number(2 * behind > dealt.length);

export const windy = ({ season, behind, seasons }: Signings, has_blown: boolean) =>
  has_blown ? (
    <>
      On average they stay <Toned tone="test">{ahead(season)}</Toned>: <Term is="luck" /> wears a
      lead down, but does not reverse it.{" "}
      {behind > 0
        ? `Yet ${behind} of the ${seasons.length} end behind, so one bad winner proves little.`
        : "In so little wind, no winner ends behind."}
    </>
  ) : (
    <b>Turn up the wind. Can you make winners worse than the average runner?</b>
  );

export const hilly = ({ season }: Signings) =>
  season < 0 ? (
    <>
      Now they average <Toned tone="test">{ahead(season)}</Toned>. The muscle that won on the flat
      is dead weight uphill. When the world changes after you choose, that is{" "}
      <Toned tone="drift">drift</Toned>.
    </>
  ) : (
    <>
      {season > 0 ? (
        <>
          On this course they still average <Toned tone="test">{ahead(season)}</Toned>.
        </>
      ) : (
        "On this course, winning on the flat counts for nothing."
      )}{" "}
      A change of course is <Toned tone="drift">drift</Toned>. <b>Make the hills steeper.</b>
    </>
  );

export const by_time = ({ dealt }: Deals) => (
  <>
    Is Elec2 hilly? Deal its days like cards, so that <Term is="validation" /> and{" "}
    <Term is="test" /> get the same months and nothing drifts.{" "}
    <b>Your bet: in how many of {dealt.length} deals does the winner still lose to a blind pick?</b>
  </>
);

const side = (lead: number) => (lead < 0 ? "behind" : "ahead");

export function dealt(deals: Deals, bet: Wager) {
  const { behind, ends, finding } = deals;
  const real = deals.real.at(-1) as number;
  return (
    <>
      <Called bet={bet} truth={truth_of(deals)} />
      In {behind || "none"}. With no drift it ends{" "}
      <Toned tone="luck">
        {score(100 * ends.low, 1)} to {score(100 * ends.high, 1)} points ahead
      </Toned>
      . Cut by time, it ends{" "}
      <Toned tone="test">
        {score(100 * Math.abs(real), 1)} {side(real)}
      </Toned>
      {finding === "within" ? ", which chance could do." : ", so Elec2 has hills."} Dealing is no
      cure: the future never comes shuffled.
    </>
  );
}

export function fallen({ validation, test, luck }: Fall) {
  const [lost, lucky] = [100 * (validation - test), -100 * luck];
  return (
    <>
      Of the {points(lost / 100)} lost, <Toned tone="luck">{score(lucky, 1)} are luck</Toned> and{" "}
      <Toned tone="drift">{score(rest(lost, lucky), 1)} are drift</Toned>: the new months were
      harder, and the winner suited the old ones. Luck’s part may be larger, since dealt days are
      more alike than new ones.
    </>
  );
}
