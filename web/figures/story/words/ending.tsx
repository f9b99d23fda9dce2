import type { Contest } from "../../../../wasm/api/boundary.ts";
import { plural } from "../../../../wasm/text/format.ts";
import type { Tile } from "../../../plots/story/Tiles.tsx";
import type { BetName } from "../bets.ts";
import { Score } from "./numbers.tsx";

export const LESSONS: (Omit<Tile, "won"> & { bet: BetName })[] = [
  { bet: "runner", lesson: "Luck does not come back", emblem: "wind", tone: "validation" },
  { bet: "coin", lesson: "Even a coin can win", emblem: "crown", tone: "luck" },
  { bet: "pick", lesson: "Lock the test, look once", emblem: "padlock", tone: "test" },
  { bet: "sketch", lesson: "More tries, bigger promise", emblem: "curves", tone: "test" },
  { bet: "deals", lesson: "Tell drift from luck", emblem: "hills", tone: "drift" },
  { bet: "rival", lesson: "Bring a baseline", emblem: "tortoise", tone: "ink" },
  { bet: "rows", lesson: "More rows, less luck", emblem: "sheets", tone: "validation" },
  { bet: "report", lesson: "Promise less than you saw", emblem: "flag", tone: "luck" },
  { bet: "drifted report", lesson: "Retrain after drift", emblem: "renewal", tone: "drift" },
];

/** For each lesson, whether its bet was won, or undefined where there was none. */
type Results = Tile["won"][];

export const result = (won: Tile["won"]) =>
  won === undefined ? "no bet" : won ? "called" : "missed";

export function tally(results: Results): string {
  const made = results.filter((won) => won !== undefined);
  if (made.length === 0) return "Nine things to remember";
  return `I called ${made.filter(Boolean).length} of ${plural(made.length, "bet")}`;
}

const SQUARES = { called: "🟩", missed: "🟧", "no bet": "⬜" };

export function shared(results: Results, link: string): string {
  const squares = results.map((won, at) => SQUARES[result(won)] + (at % 3 === 2 ? "\n" : ""));
  return `The winner’s curse: ${tally(results)}.\n${squares.join("")}${link}`;
}

export const moral = ({ pairs, winner, baseline }: Contest) => (
  <>
    Real life shows no truth, so keep a locked test, and report three things. Ours: “We tried{" "}
    <b>{pairs.test.length}</b> settings. The winner scored <Score of={winner.test} tone="test" /> on
    the test. A baseline scored <Score of={baseline.test} />
    .”
  </>
);
