import type { BestTrader, Sequel, Trades } from "../../../../wasm/api/boundary.ts";
import { ordinal } from "../../../../wasm/text/format.ts";
import { money, thousands } from "../../../plots/trading/money.ts";
import { Toned } from "../../../ui/text.tsx";
import { Called, type Wager } from "../../story/Stage.tsx";
import { made } from "./numbers.tsx";

// A gain within this many dollars of nothing counts as about even.
const EVEN = 1000;
export const BETS = [`Over ${thousands(EVEN)}`, "Near $0", `Under ${thousands(-EVEN)}`];

/** Traders who happen to read the same three days tie, and share a place. */
function place_of({ gains }: Trades, trader: number): string {
  const better = gains.filter((gain) => gain > (gains[trader] as number));
  return `${ordinal(better.length + 1)} of ${gains.length}`;
}

export const described = (folds: Trades, trader: number) =>
  `Trader ${trader + 1}: ${money(folds.gains[trader] as number)}, ${place_of(folds, trader)}`;

export const signing = (folds: Trades, trader: number) => (
  <>
    Trader {trader + 1} came {place_of(folds, trader)}. Keep it, or tap another curve.{" "}
    <b>Your bet opens the lock: what will it make?</b>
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

export const stars = (count: number, { promised, made: gain, field }: Sequel) => (
  <>
    At their old pace, the top {count} would each have {made(promised)}. On average they{" "}
    {made(gain, "test")}, while the average trader {made(field, "ink")}.{" "}
    {gain < promised / 2 && (
      <>
        That is the <dfn>winner’s curse</dfn>: you picked their luck, and luck does not last.
      </>
    )}
  </>
);

export const hindsight = (best: BestTrader, folds: Trades) => (
  <>
    Trader {best.trader + 1} {made(best.gain, "test")} here, and had come{" "}
    {place_of(folds, best.trader)} before. It is one more best of many, for which luck predicts{" "}
    <Toned tone="luck">{money(best.by_luck)}</Toned>.{" "}
    <b>Choose on the holdout, and you have no holdout left.</b>
  </>
);
