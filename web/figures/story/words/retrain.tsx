import type { Help } from "../../../../wasm/api/boundary.ts";
import { points } from "../../../../wasm/text/format.ts";
import { Called, type Wager } from "../Stage.tsx";
import { Term } from "../Term.tsx";
import { rest, Score } from "./numbers.tsx";

/** Test scores. */
export interface Models {
  winner: number;
  blind: number;
}

export const PLACES = ["Last", "In between", "First"];

export const truth_of = (rule: number, { winner, blind }: Models) =>
  Number(rule > winner) + Number(rule > blind);

export const rival = (
  <>
    The tortoise learns nothing. It repeats the right answer of half an hour ago.{" "}
    <b>Your bet: where does it finish?</b>
  </>
);

export const raced = (rule: number, models: Models, best: number, bet: Wager) => (
  <>
    <Called bet={bet} truth={truth_of(rule, models)} />
    Prices stay up or down for hours, so it scores <Score of={rule} />
    {rule > best && " and beats every setting"}. But the models were never given the last answer,
    and learned only from old months. <b>Help them.</b>
  </>
);

export function helped(
  { last_answer, retraining }: Help,
  rule: number,
  before: Models,
  now: Models,
) {
  const winner = <Score of={now.winner} tone="test" />;
  if (last_answer && retraining) {
    return (
      <>
        With both, the winner scores {winner}, so the models were starved, not useless. That gained{" "}
        <b>{points(rest(100 * now.winner, 100 * before.winner) / 100)}</b>, far more than tuning.
        The tortoise {rule > now.winner ? "still leads" : "is beaten"}: always race a{" "}
        <Term is="baseline" />.
      </>
    );
  }
  return (
    <>
      {last_answer
        ? "Given the last answer and tuned again, the winner scores"
        : "Retrained with the validation months added, the same winner scores"}{" "}
      {winner}, {now.winner > now.blind ? "ahead of" : "behind"} a <Term is="blind pick" />.{" "}
      <b>
        {last_answer
          ? "Now retrain them on fresher months too."
          : "Now give them the last answer too."}
      </b>
    </>
  );
}
