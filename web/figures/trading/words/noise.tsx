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

export const hiring = (best: BestTrader, n: number) => (
  <>
    Each curve ends as a dot. The best of {n} {made(best.gain)}.{" "}
    <b>Slide to hire more, and watch the best.</b>
  </>
);

export const crowd = (best: BestTrader, n: number) => (
  <>
    The best of {n} {made(best.gain)}. Nobody got any better: more tries only reach further into the
    tail of the bell. And a formula can tell how far.
  </>
);

export const spread = ({ mean, sigma }: BestTrader) => (
  <>
    The whole bell has its middle at {money(mean)}. Its width is the standard deviation,{" "}
    <Toned tone="luck">σ&nbsp;=&nbsp;{dollars(sigma)}</Toned>. So the best trader lies some number
    of σs above the mean. Call that number <b>z</b>.
  </>
);

export const tail = ({ terms }: BestTrader, n: number) => (
  <>
    The best of n&nbsp;=&nbsp;{n} should be about as rare as{" "}
    <Toned tone="luck">1&nbsp;in&nbsp;{n}</Toned>. That share of a bell lies beyond{" "}
    <b>z&nbsp;=&nbsp;{score(terms.one_in_n, 2)}</b>. The function Φ⁻¹ looks this up. Slide, and the
    line moves with n.
  </>
);

export const blended = ({ terms, by_luck }: BestTrader, n: number) => (
  <>
    In most searches the best lands beyond that line. So blend in a line e = 2.72 times as rare,
    with weight γ = {score(terms.gamma, 2)}. For {n} traders,{" "}
    <Toned tone="luck">luck predicts {money(by_luck)}</Toned>.
  </>
);

export const tested = (average: BestTrader, markets: number, n: number) => (
  <>
    Each hat is the best of {n} on one noise market. A single one can land far off. Over {markets}{" "}
    markets they average <Toned tone="validation">{money(average.gain)}</Toned>, and the formula
    says <Toned tone="luck">{money(average.by_luck)}</Toned>.
  </>
);

export function on_oil(oil: BestTrader, markets: BestTrader[], n: number) {
  const beaten = markets.filter(({ gain }) => gain < oil.gain).length;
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
      . It beats {beaten} of the {markets.length} noise winners. Is there skill in it? Only new days
      can tell.
    </>
  );
}
