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
    The bell’s middle is the mean, {money(mean)}. Its width is the standard deviation,{" "}
    <Toned tone="luck">σ&nbsp;=&nbsp;{dollars(sigma)}</Toned>. Take σ as a ruler: how many lengths
    above the mean will the best land? Call that number <b>z</b>.
  </>
);

export const tail = ({ terms }: BestTrader, n: number) => (
  <>
    A first guess: the best of n&nbsp;=&nbsp;{n} is as rare as{" "}
    <Toned tone="luck">1&nbsp;in&nbsp;{n}</Toned>. In any bell, that tail starts at{" "}
    <b>z&nbsp;=&nbsp;{score(terms.one_in_n, 2)}</b>, which the function Φ⁻¹ looks up. Slide, and the
    line moves.
  </>
);

export const blended = ({ terms, by_luck }: BestTrader, n: number) => (
  <>
    In 2 searches of 3, the best lands beyond that line. So mark a tail e&nbsp;=&nbsp;2.72 times as
    rare, and go γ&nbsp;=&nbsp;{percent(terms.gamma)} of the way there. For {n} traders,{" "}
    <Toned tone="luck">luck predicts {money(by_luck)}</Toned>.
  </>
);

export const tested = (average: BestTrader, markets: number, n: number) => (
  <>
    Each hat is the best of {n} on a noise market of its own. One hat can land far off, but the
    average of {markets} is <Toned tone="validation">{money(average.gain)}</Toned>, and the formula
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
          : <b>{share} of its lead</b> over the mean
        </>
      )}
      . It beats {beaten} of the {markets.length} hats from noise. Is it skilled, or just very
      lucky? Only new days can tell.
    </>
  );
}
