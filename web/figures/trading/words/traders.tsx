import type { BestTrader, Trades } from "../../../../wasm/api/boundary.ts";
import { score } from "../../../../wasm/text/format.ts";
import { Called, type Wager } from "../../story/Stage.tsx";
import { listed, made } from "./numbers.tsx";

export const BETS = ["No", "Narrowly", "Twice over"];

const market_of = ({ always_up }: Trades) => always_up.at(-1) as number;

export const meeting = (inputs: number[]) => (
  <>
    Trader 1 reads the moves of{" "}
    <b>{listed(inputs.map((lag) => lag + 1).toSorted((a, b) => a - b))} days ago</b>. It learns from
    earlier years what they foretell, and bets $1,000 a day.
  </>
);

export function alone(trades: Trades) {
  const [gain, market] = [trades.gains[0] as number, market_of(trades)];
  return (
    <>
      Trader 1 {made(gain)}. Simply betting on up every day {made(market, "ink")}: that is{" "}
      <dfn>the market</dfn>, and it is the score to beat.{" "}
      {gain < market
        ? "Perhaps it reads the wrong three days?"
        : "Could other days do better still?"}
    </>
  );
}

export const dozen = (trades: Trades, best: BestTrader, n: number) => (
  <>
    Each trader reads three days, drawn at random. The best of {n} {made(best.gain)},{" "}
    {best.gain > market_of(trades) ? "which beats" : "which does not beat"} the market.{" "}
    <b>Your bet: will the best of {trades.gains.length} beat it?</b>
  </>
);

export function crowd(trades: Trades, best: BestTrader, bet: Wager) {
  const market = market_of(trades);
  const truth = best.gain <= market ? 0 : best.gain > 2 * market ? 2 : 1;
  return (
    <>
      <Called bet={bet} truth={truth} />
      Trader {best.trader + 1} {made(best.gain)}
      {truth > 0 && market > 0 && (
        <>
          , <b>{score(best.gain / market, 1)} times the market</b>
        </>
      )}
      . There was no cheating: it placed every bet before it saw the day. This calls for a brochure.
    </>
  );
}

export function brochure({ gains }: Trades) {
  const losers = gains.filter((gain) => gain < 0).length;
  return (
    <>
      Every number here is true. The brochure only leaves out{" "}
      <b>{gains.length - 1} other traders</b>, of whom {losers} lost money. Would you invest? Before
      you do, find out what luck alone can make.
    </>
  );
}
