import { maxIndex } from "d3-array";
import type { UnknownMarket } from "../../../../wasm/api/boundary.ts";
import { plural } from "../../../../wasm/text/format.ts";
import { dollars } from "../../../plots/trading/money.ts";
import { Toned } from "../../../ui/text.tsx";
import { listed, made } from "./numbers.tsx";

export const NAMES = ["A", "B", "C"];

const names_where = (
  markets: UnknownMarket[],
  holds: (market: UnknownMarket, at: number) => boolean,
) => NAMES.filter((_, at) => holds(markets[at] as UnknownMarket, at));

export function dealt(markets: UnknownMarket[]) {
  const richest = maxIndex(markets, ({ gain }) => gain);
  return <>{NAMES[richest]}’s winner made the most. But what could luck make?</>;
}

export function against_luck(markets: UnknownMarket[], looks: number) {
  const above = names_where(markets, ({ gain, by_luck }) => gain > by_luck);
  return (
    <>
      {above.length ? `In ${listed(above)}, the winner is above` : "No winner is above"}{" "}
      <Toned tone="luck">luck’s line</Toned>. But a lucky winner can land on either side.{" "}
      <b>
        You may open only {looks} of the {markets.length} holdouts. Which first?
      </b>
    </>
  );
}

export const looked = (market: UnknownMarket, at: number, left: number) => (
  <>
    {NAMES[at]}’s winner {made(market.holdout_gain, "test")}, and{" "}
    {market.is_confirmed ? "passes" : "fails"}. Here it has just one try, so the{" "}
    <Toned tone="luck">bar</Toned> is {dollars(market.bar)}: luck clears that about 1 time in 40.{" "}
    <b>{left > 0 ? `You have ${plural(left, "look")} left.` : "Now, whom do you hire?"}</b>
  </>
);

/** What the reader could not have known, if anything. */
function surprise(markets: UnknownMarket[], looks: number[]) {
  const opened = (holds: (market: UnknownMarket) => boolean) =>
    names_where(markets, (market, at) => looks.includes(at) && holds(market))[0];
  const lucky = opened(({ truth, is_confirmed }) => is_confirmed && truth !== "skill");
  const faint = opened(({ truth, is_confirmed }) => !is_confirmed && truth === "skill");
  const [missed] = names_where(markets, ({ truth }) => truth === "missed");
  if (lucky) return `${lucky} passed by chance: now and then a holdout is lucky too.`;
  if (missed) return `${missed} has a signal, but its winner does not read it: a search can miss.`;
  if (faint) return `${faint}’s holdout did not show it: unproven is not the same as absent.`;
  return "Each holdout that you opened told the truth.";
}

function outcome(markets: UnknownMarket[], hired: number[]) {
  const duds = names_where(markets, ({ truth }, at) => hired.includes(at) && truth !== "skill");
  const lost = names_where(markets, ({ truth }, at) => !hired.includes(at) && truth === "skill");
  const errors = [
    duds.length > 0 && `paid for luck in ${listed(duds)}`,
    lost.length > 0 && `let ${listed(lost)} get away`,
  ].filter(Boolean);
  return errors.length ? `You ${errors.join(", and ")}.` : "You judged all three rightly.";
}

export function revealed(markets: UnknownMarket[], looks: number[], hired: number[]) {
  const skilled = names_where(markets, ({ truth }) => truth === "skill");
  return (
    <>
      <b>{outcome(markets, hired)}</b>{" "}
      {skilled.length
        ? `The skill was in ${listed(skilled)}, where prices lean the way they went yesterday.`
        : "No winner had skill."}{" "}
      {surprise(markets, looks)}
    </>
  );
}

export const reporting = () => (
  <>
    Outside a story, nobody reveals the truth. So report four things: <b>how many you tried</b>, the{" "}
    <Toned tone="validation">best</Toned>, what <Toned tone="luck">luck</Toned> predicts for it, and
    a <Toned tone="test">holdout</Toned> that you opened once.
  </>
);
