import { mean } from "d3-array";
import type { BestTrader } from "../../../../wasm/api/boundary.ts";
import { percent, score } from "../../../../wasm/text/format.ts";
import { dollars, money } from "../../../plots/trading/money.ts";
import { Toned } from "../../../ui/text.tsx";
import { Called, type Wager } from "../../story/Stage.tsx";
import { made } from "./numbers.tsx";

export const MARKETS = ["Market A", "Market B"];

export const asking = () => <b>Your bet: which one is the real oil?</b>;

export const unmasked = (noise: BestTrader, oil: BestTrader, oil_place: number, bet: Wager) => (
  <>
    <Called bet={bet} truth={oil_place} />
    {MARKETS[1 - oil_place]} is <Toned tone="luck">pure noise</Toned>. Nobody can have skill there,
    and yet its best trader {made(noise.gain, "luck")}. Oil’s best {made(oil.gain)}. Where does a
    fortune like that come from?
  </>
);

export const hiring = (best: BestTrader, n: number, is_full: boolean) => (
  <>
    Each dot is a trader on noise. The best of {n} {made(best.gain)}.{" "}
    {is_full ? (
      "Nobody got any better: more tries only reach further into the bell’s tail. How far can be foretold."
    ) : (
      <b>Slide to hire more, and watch the best.</b>
    )}
  </>
);

export const spread = ({ mean, sigma }: BestTrader) => (
  <>
    The whole bell has its middle at {money(mean)}. Its width is the standard deviation,{" "}
    <Toned tone="luck">σ = {dollars(sigma)}</Toned>. So the best trader lies some number of σs above
    the mean. Call that number <b>z</b>.
  </>
);

export const tail = ({ terms }: BestTrader, n: number) => (
  <>
    The best of {n} should be about as rare as <Toned tone="luck">1 in {n}</Toned>. That share of a
    bell lies beyond <b>z = {score(terms.one_in_n, 2)}</b>. The function Φ⁻¹ looks this up. Slide,
    and the line moves with n.
  </>
);

export const blended = ({ terms, by_luck }: BestTrader, n: number) => (
  <>
    The best lands beyond that line more often than not. So blend in a line e = 2.72 times as rare,
    with weight γ = {score(terms.gamma, 2)}. For {n} traders,{" "}
    <Toned tone="luck">luck predicts {money(by_luck)}</Toned>.
  </>
);

export const tested = (markets: BestTrader[], n: number) => (
  <>
    Each grey trader is the best of {n} on a noise market. One can land far off, but over{" "}
    {markets.length} markets they average{" "}
    <b>{money(mean(markets, ({ gain }) => gain) as number)}</b>, and the formula{" "}
    <Toned tone="luck">{money(mean(markets, ({ by_luck }) => by_luck) as number)}</Toned>.
  </>
);

export function on_oil(oil: BestTrader, markets: BestTrader[], n: number) {
  const richer = markets.filter(({ gain }) => gain > oil.gain).length;
  const share = oil.share === null || oil.share >= 1 ? "all" : percent(oil.share);
  return (
    <>
      On oil, the best of {n} {made(oil.gain)}, and luck predicts{" "}
      <Toned tone="luck">{money(oil.by_luck)}</Toned>
      {oil.share !== null && (
        <>
          : <b>{share} of its lead</b>
        </>
      )}
      . Noise did better in {richer} of {markets.length} markets. Is there any skill in it? Only new
      days can tell.
    </>
  );
}
