import type { Calls, Coins } from "../../../../wasm/api/boundary.ts";
import { plural, score } from "../../../../wasm/text/format.ts";
import { dollars } from "../../../plots/trading/money.ts";
import { Toned } from "../../../ui/text.tsx";
import { Called, type Wager } from "../../story/Stage.tsx";
import { made } from "./numbers.tsx";

export const BETS = ["5 or 6", "7", "8 or more"];

export function calling({ gains, gain }: Calls, days: number) {
  const last = gains.at(-1);
  if (last === undefined) return <b>Will it go up or down tomorrow?</b>;
  return (
    <>
      {last > 0 ? "Right! You win" : "Wrong. You lose"}{" "}
      {Math.abs(last) < 1 ? "under $1" : dollars(last)}. So far you have {made(gain)}.{" "}
      <b>
        Day {gains.length + 1} of {days}: up or down?
      </b>
    </>
  );
}

export const called = ({ right, gain, hits }: Calls, coins: number) => (
  <>
    You got{" "}
    <Toned tone="validation">
      {right} of {hits.length}
    </Toned>{" "}
    right, and {made(gain)}.{" "}
    {right > hits.length / 2 ? "Do you have a gift?" : "Could anyone do better?"} Now {coins} coins
    will call the same days. <b>Your bet: how many will the best coin get?</b>
  </>
);

export function tossed({ first, stars, star_level }: Coins, right: number, bet: Wager) {
  const best = Math.max(...first);
  const as_good = first.filter((own) => own >= right).length;
  return (
    <>
      <Called bet={bet} truth={Math.max(0, Math.min(2, best - 6))} />
      The best coin got <b>{best}</b>. With {star_level} or more,{" "}
      <Toned tone="validation">{plural(stars.length, "coin")}</Toned> earned a star.{" "}
      {as_good === 0
        ? "No coin matched you, but in a larger crowd some would."
        : `${as_good} of the ${first.length} did at least as well as you.`}{" "}
      Would you trust a star with your money?
    </>
  );
}

export const tossed_again = ({ stars, stars_first, stars_second }: Coins, days: number) => (
  <>
    {stars.length > 1 ? "On average, the stars" : "The star"}{" "}
    {stars_second < stars_first ? "fell" : "went"} from{" "}
    <Toned tone="validation">{score(stars_first, 1)}</Toned> right to{" "}
    <Toned tone="test">{score(stars_second, 1)}</Toned>.{" "}
    {stars_second > 0.65 * days && "That is luck twice over. "}A coin can expect {days / 2},
    whatever it did before. <b>To judge a record, ask how many tried.</b>
  </>
);
