import type { BestTrader, Sequel, Trades } from "../../../../wasm/api/boundary.ts";
import { ordinal } from "../../../../wasm/text/format.ts";
import { dollars, money } from "../../../plots/trading/money.ts";
import { Toned } from "../../../ui/text.tsx";
import { Called, type Wager } from "../../story/Stage.tsx";
import { made } from "./numbers.tsx";

// A gain within this many dollars of nothing counts as about even.
const EVEN = 1000;
export const BETS = [`Win ${dollars(EVEN)}+`, "About even", `Lose ${dollars(EVEN)}+`];

const place_of = ({ order }: Trades, trader: number) =>
  `${ordinal(order.indexOf(trader) + 1)} of ${order.length}`;

export const described = (folds: Trades, trader: number) =>
  `Trader ${trader + 1}: ${money(folds.gains[trader] as number)}, ${place_of(folds, trader)}`;

export const signing = (folds: Trades, trader: number) => (
  <>
    Trader {trader + 1} came {place_of(folds, trader)}. Keep it, or tap another curve.{" "}
    <b>Your bet signs it: what will it do there?</b>
  </>
);

export function opened(
  holdout: Trades,
  trader: number,
  { promised, made: gain }: Sequel,
  bet: Wager,
) {
  const truth = gain >= EVEN ? 0 : gain <= -EVEN ? 2 : 1;
  return (
    <>
      <Called bet={bet} truth={truth} />
      At its old pace, trader {trader + 1} would have {made(promised)}. It {made(gain, "test")}, and
      came <b>{place_of(holdout, trader)}</b>. But one trader can be{" "}
      {gain < promised ? "unlucky" : "lucky"}. What became of all the stars?
    </>
  );
}

export const stars = (count: number, { promised, made: gain, field, ahead }: Sequel) => (
  <>
    The top {count} promised <Toned tone="validation">{money(promised)}</Toned> each, and on average{" "}
    {made(gain, "test")}. The average trader {made(field, "ink")}. {ahead} of the {count} reached
    the better half, where chance would put {count / 2}.
  </>
);

export const hindsight = (best: BestTrader, folds: Trades) => (
  <>
    Trader {best.trader + 1} {made(best.gain, "test")} here, after coming{" "}
    {place_of(folds, best.trader)}. It is just another best of many, for which luck predicts{" "}
    <Toned tone="luck">{money(best.by_luck)}</Toned>.{" "}
    <b>Choose on the holdout, and you have no holdout left.</b>
  </>
);
