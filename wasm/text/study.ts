// A study's verdict, in the same words for the page and the command.

import type { Study } from "../api/returns/study.ts";
import { count, percent, plural, points, score } from "./format.ts";

const HEADLINES: Record<Study["finding"], string> = {
  leak: "A leak.",
  skill: "Real skill.",
  luck: "Luck.",
  unconfirmed: "Not confirmed.",
  "no contest": "No contest.",
};

const misses = (noun: string): Record<NonNullable<Study["missed"]>, string> => ({
  untried: `no ${noun} was given the latest return, where it is strongest. Try more ${noun}s`,
  unchosen: `a ${noun} with the latest return, where it is strongest, lost to a luckier one`,
  faint: "the winner has the latest return, but these days are too few to prove it",
});

// A share that rounds to 100%.
const ALL = 0.995;

type Part = "validation" | "luck" | "test" | "ink";
/** Dresses a figure or a headline. */
export type Mark<Marked> = (part: Part, text: string) => Marked;
const plain = <Marked>(_: Part, text: string) => text as Marked;

/** Three decimals, or four where the winner is said to be above a figure that would look the same. */
function digits_of({ on_folds, winner, best_by_luck, control }: Study): number {
  const looks_same = (other: number) => score(other, 3) === score(winner.validation, 3);
  const is_above = on_folds === "above both" || on_folds === "below control";
  return is_above && [best_by_luck, control.best].some(looks_same) ? 4 : 3;
}

/** What follows the winner's score: how it compares with luck on the folds. */
function against_luck<Marked>(study: Study, mark: Mark<Marked>, noun: string) {
  const { winner, luck, settings } = study;
  const formula = mark("luck", score(study.best_by_luck, digits_of(study)));
  const control = mark("luck", score(study.control.best, digits_of(study)));
  const shifted = "the same search on shifted labels gets ";
  const share = (luck.share ?? 0) >= ALL ? "all" : percent(luck.share ?? 0);
  const lead = points(winner.validation - luck.mean);
  const no_guide = [
    " The formula’s ",
    formula,
    ` is no guide, since it takes every difference between the ${noun}s for luck.`,
  ];
  const reasons: Record<Study["on_folds"], (string | Marked)[]> = {
    "no lead": [
      settings.count > 1 ? ", like all the others, and " : ", with no rival to lead, and ",
      shifted,
      control,
      ".",
    ],
    luck: [
      ". Luck alone predicts ",
      formula,
      `, which explains ${share} of its lead of ${lead}, and ${shifted}`,
      control,
      ".",
    ],
    "below control": [". That is above the formula’s ", formula, `, but ${shifted}`, control, "."],
    "above both": [
      ". That is above luck: the formula gives ",
      formula,
      `, and ${shifted}`,
      control,
      ".",
    ],
    "above control": [
      `. That is above luck: ${shifted}`,
      control,
      ".",
      ...(luck.share === null ? [] : no_guide),
    ],
    "above chance": [
      `. That is out of luck’s reach, though ${shifted}`,
      control,
      ", so the shift has left a pattern, such as a cycle or a leak.",
    ],
  };
  return reasons[study.on_folds];
}

/** "The best of 12", or for a `noun` such as "trader", "The one trader". */
export const winner_name = (models: number, noun: string): string =>
  models > 1 ? `The best of ${count(models)}` : `The one ${noun}`;

/** The whole verdict, in pieces. */
export function verdict_of<Marked = string>(
  study: Study,
  mark: Mark<Marked> = plain,
  noun = "model",
) {
  const { finding, winner, chance, walking, missed } = study;
  const on_folds =
    finding === "leak" && walking
      ? [
          " on shuffled folds, but walking forward the best is ",
          mark("ink", score(walking.best, 3)),
          ".",
        ]
      : against_luck(study, mark, noun);
  // A trader's inputs are always returns.
  const or_hindsight = noun === "trader" ? "" : ", or hindsight if the inputs are price levels";
  const endings: Record<Study["on_holdout"], string> = {
    chance:
      finding === "unconfirmed" && !missed
        ? ` So its lead is unproven: it may be unusual luck${or_hindsight}.`
        : "",
    hindsight:
      " But bets fixed before each day do not clearly win, so that score may rest on hindsight.",
    holds:
      finding === "unconfirmed"
        ? " A holdout can be lucky too, and the folds do not bear this one out."
        : " Bets fixed before each day win too.",
  };
  return [
    mark("ink", HEADLINES[finding]),
    ` ${winner_name(study.settings.count, noun)} scores `,
    mark("validation", score(winner.validation, digits_of(study))),
    ...on_folds,
    " On the holdout the winner gets ",
    mark("test", score(winner.holdout, 3)),
    `, where no skill gets ${score(chance.score, 3)} ± ${score(2 * chance.noise, 3)}.`,
    endings[study.on_holdout],
    missed
      ? ` These prices do hold a signal, and the search missed it: ${misses(noun)[missed]}.`
      : "",
  ];
}

/** What was found in the rows, and allowed for. */
export function study_notes({
  filled,
  gap,
  span,
  settings: { horizon },
}: Pick<Study, "filled" | "gap" | "span" | "settings">): string[] {
  return [
    filled > 0 &&
      `${plural(filled, "row")} look filled in for days on which nothing was traded. They are left out, since guessing them is no skill.`,
    gap >= horizon &&
      `Neighbouring labels are alike, so training stops ${plural(gap, "row")} before the rows that are scored.`,
    span > horizon && `In the holdout’s error, every ${score(span, 1)} rows count as one.`,
  ].filter((note) => note !== false);
}
