import { mean } from "d3-array";
import type { Copies } from "../../../../wasm/api/boundary.ts";
import { percent, plural } from "../../../../wasm/text/format.ts";
import { money } from "../../../plots/trading/money.ts";
import { Toned } from "../../../ui/text.tsx";
import { Called, type Wager } from "../../story/Stage.tsx";
import { made } from "./numbers.tsx";

export const BETS = ["About nothing", "A little", "A fortune too"];

export const gain_of = ({ curve }: Copies) => curve.at(-1) as number;
const mean_gain = (markets: Copies[]) => mean(markets, gain_of) as number;
const right = (copies: Copies) => percent(copies.right / copies.days.length);

export const meeting = () => (
  <>
    Test it the textbook way, by <dfn>cross-validation</dfn>: shuffle the days into five{" "}
    <dfn>folds</dfn>. On each fold, it may copy only days of the other four.
  </>
);

export const shuffled = (copies: Copies) => (
  <>
    It is right {right(copies)} of the time, and {made(gain_of(copies))}. And this time you tried
    only one trader. <b>Your bet: what will it make on pure noise?</b>
  </>
);

export function on_noise(oil: Copies, noises: Copies[], bet: Wager) {
  const share = mean_gain(noises) / gain_of(oil);
  const truth = share > 0.5 ? 2 : share > 0.1 ? 1 : 0;
  return (
    <>
      <Called bet={bet} truth={truth} />
      On {noises.length} markets of coin tosses, it {made(mean_gain(noises), "luck")} on average.
      Nobody can predict a coin, so{" "}
      {truth > 0 ? "the test must be broken" : "that is as it should be"}. Which days does it copy?
    </>
  );
}

export function caught({ days, copied, overlapping }: Copies, bet: number) {
  const shift = (copied[bet] as number) - (days[bet] as number);
  const near = shift > 0 ? "tomorrow" : "yesterday";
  const far = `${plural(Math.abs(shift), "day")} ${shift > 0 ? "ahead" : "back"}`;
  return (
    <>
      Here its best match is <b>{Math.abs(shift) === 1 ? near : far}</b>, which the shuffle put
      among the days that it learns from, answer and all. In{" "}
      <Toned tone="luck">
        {overlapping} of {days.length} bets
      </Toned>
      , the two months overlap. That is a <dfn>leak</dfn>.
    </>
  );
}

export const walked = (oil: Copies, noises: Copies[]) => (
  <>
    Now the folds <dfn>walk forward</dfn>: each learns only from the past. The copycat is right{" "}
    {right(oil)} of the time and {made(gain_of(oil))}, where noise gives{" "}
    <Toned tone="luck">{money(Math.min(...noises.map(gain_of)))}</Toned> to{" "}
    <Toned tone="luck">{money(Math.max(...noises.map(gain_of)))}</Toned>.{" "}
    <b>Never let a test see tomorrow.</b>
  </>
);
