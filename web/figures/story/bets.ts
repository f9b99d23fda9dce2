import { useApp } from "../../app/state/app.ts";
import { saved } from "../../app/state/kept.ts";
import { a_flag, a_list_of, a_text, with_fields } from "../../app/state/shapes.ts";

export type BetName =
  "runner" | "coin" | "pick" | "sketch" | "deals" | "rival" | "rows" | "report" | "drifted report";

const BETS = saved("story-bets", a_list_of(with_fields({ name: a_text, won: a_flag })), []);

/** The first story's bets, for the card at its end. Only the first try at each one counts. */
export function useBets() {
  const [bets, keep] = useApp().kept(BETS);
  const won = (name: BetName) => bets.find((bet) => bet.name === name)?.won;
  const settle = (name: BetName, has_won: boolean) => {
    if (won(name) === undefined) keep([...bets, { name, won: has_won }]);
  };
  return { won, settle };
}
