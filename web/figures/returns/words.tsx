import type { Study } from "../../../wasm/api/boundary.ts";
import { count, iso_day, iso_month, ordinal, plural, score } from "../../../wasm/text/format.ts";
import { type Mark, verdict_of, winner_name } from "../../../wasm/text/study.ts";
import { dollars } from "../../plots/trading/money.ts";
import { Toned } from "../../ui/text.tsx";
import type { Searched } from "./holdout.ts";

interface About {
  searched: Searched;
  opened: Study | undefined;
}

export const SOURCE = "Market";
export const SOURCES = {
  brent: "Brent oil",
  simulated: "Simulated",
  file: "Your prices",
  table: "Your table",
};
export const SIGNAL = "Real signal: today’s link to yesterday";
export const SHUFFLE = "Shuffled folds";
export const RESUME = "Run with these controls";

export const NO_STUDY = "No study has finished for these choices.";
export const NO_LEAK_YET =
  "Shuffling leaks most where neighbouring labels overlap, and the learner can memorise.";
export const MAKE_LEAK = "Use 20-day labels and boosted trees";

export const MORE_CONTROLS = "Change the learner, the score and the seed";
export const LEARNER = "Learner";
export const LEARNERS = { logit: "Logistic regression", trees: "Boosted trees" };
export const SCORING = "Score";
export const SCORINGS = { roc_auc: "AUC", accuracy: "Accuracy" };
export const HORIZON = "Days that a label spans";

/** Only a model of prices has gains, and is a trader. */
export const noun_of = ({ gains }: Searched): string => (gains ? "trader" : "model");
export const count_label = (noun: string): string => `n, ${noun}s tried`;

/** The first row, the holdout's first and the end, each with its day where that is known. */
export const time_ticks = ({ rows, holdout_start, days }: Searched, is_brief = false) =>
  new Map(
    [0, holdout_start, rows].map((row, at) => [
      row,
      days
        ? (is_brief ? iso_month : iso_day)(days[at] as number)
        : `${is_brief ? "" : "row "}${count(row || 1)}`,
    ]),
  );

export const GAINS = "gain so far, before costs";
export const GAIN_HEADS = ["row", "running gain in dollars"];
export const GAINS_TITLE = "The winner bets $1,000 a day";

const made = (curve?: { dollars: number[] }) => {
  const gain = curve?.dollars.at(-1) ?? 0;
  return `${gain < 0 ? "loses" : "gains"} ${dollars(gain)}`;
};

export function gains_text({ gains }: Searched, opened?: Study): string {
  const searched = `The winner ${made(gains)} on the searched days`;
  if (!opened?.gains) return `${searched}. The holdout is shut.`;
  const { holdout } = opened.gains;
  const gain = holdout.dollars.at(-1) as number;
  const place = Math.abs(gain) <= holdout.bar ? "inside" : "outside";
  const is_at_odds = gain > holdout.bar !== (opened.on_holdout === "holds");
  return (
    `${searched}, and ${made(holdout)} on the holdout. That is ${place} luck’s range: 19 coins in 20 would end within ${dollars(holdout.bar)} of where they began.` +
    (is_at_odds
      ? " The verdict goes by the score, since a few wild days can make or break a gain."
      : "")
  );
}

export function scores_title(searched: Searched): string {
  const { count, horizon } = searched.settings;
  return `${plural(count, noun_of(searched))} on ${searched.name}${horizon > 1 ? `, ${horizon} days ahead` : ""}`;
}

export const score_label = ({ settings }: Searched): string =>
  `Score (${settings.scoring === "roc_auc" ? "AUC" : "accuracy"})`;

export const SCORE_HEADS = [
  "n",
  "columns",
  "validation",
  "best so far",
  "best by luck",
  "control’s best",
];

export const MARKS = {
  best: "best so far",
  formula: "luck: formula",
  control: "luck: control",
  holdout: "holdout",
  bar: "luck’s range",
  chance: "no skill",
  walking: "unshuffled",
};

/** The question while the holdout is shut, and the verdict once it is open. */
export function sentence<Marked = string>(
  searched: Searched,
  opened: Study | undefined,
  mark: Mark<Marked> = (_, text) => text as Marked,
) {
  const noun = noun_of(searched);
  if (opened) return verdict_of(opened, mark, noun);
  const { gains, winner, best_by_luck, control, settings } = searched;
  return [
    `${winner_name(settings.count, noun)} ${gains ? `${made(gains)} on the searched days, and ` : ""}scores `,
    mark("validation", score(winner.validation, 3)),
    `${settings.scoring === "roc_auc" ? ", against a coin’s 0.5" : ""}. Luck alone predicts `,
    mark("luck", score(best_by_luck, 3)),
    ", and a control with nothing to find gets ",
    mark("luck", score(control.best, 3)),
    ". Will it last?",
  ];
}

export const OPEN = "Open the holdout";
export const LOOKS = "Your looks at this holdout";
export const THEN = "then on the holdout";
export const THE_COUNT = "this count of looks";
export const opened_text = (place: number): string => `Opened: ${ordinal(place + 1)} look`;

export const looks_text = (looks: number): string =>
  looks === 0 ? "No looks yet. Only the first is a fair test." : `${plural(looks, "look")} so far.`;

export const looks_warning = (looks: number): string =>
  looks > 1
    ? `Picking the best of ${count(looks)} looks is a search too, and no verdict here allows for it. Report the first, or report them all.`
    : "You have seen these days once, so another look is no longer a fair test.";

const rules_text = ({ settings: { horizon, shuffle, scoring } }: Searched) => [
  scoring === "accuracy" && "by accuracy",
  horizon > 1 && `${horizon} days ahead`,
  shuffle && "shuffled folds",
];

export function winner_look(searched: Searched): string {
  const { count, seed, learner } = searched.settings;
  const own = [
    winner_name(count, noun_of(searched)),
    learner === "trees" && "trees",
    `seed ${seed}`,
  ];
  return [...own, ...rules_text(searched)].filter(Boolean).join(", ");
}

export const grid_look = (searched: Searched): string =>
  [`The grid’s C = ${searched.grid.best_params.logit__C}`, ...rules_text(searched)]
    .filter(Boolean)
    .join(", ");

export const Terms = ({ searched: { settings, winner, gains } }: About) => (
  <>
    The winner is chosen by its score
    {gains && ", not by its gains, which ignore costs and are no advice"}.{" "}
    {settings.scoring === "roc_auc" ? (
      <>
        The score is <dfn>AUC</dfn>: the chance that it rates{" "}
        {gains ? "an up day above a down day" : "a positive row above a negative one"}, where 0.5 is
        a coin toss.
      </>
    ) : (
      <>
        The score is <dfn>accuracy</dfn>: the share of right guesses.
      </>
    )}{" "}
    The winner’s <dfn>lead</dfn> is its score minus the mean score, in <dfn>points</dfn> of 0.01.
    Its inputs are {winner.inputs.join(", ")}
    {gains && (
      <>
        , where <dfn>lag</dfn> 1 is the latest return
      </>
    )}
    .
  </>
);

export const PARTS = { train: "train", validation: "score", test: "holdout" };
export const REFIT = "winner";
export const FOLD_HEADS = ["fit", "part", "first row", "last row"];
export const fold_name = (fold: number): string => `fold ${fold + 1}`;

export const folds_title = (shuffled: boolean): string =>
  shuffled ? "Shuffled folds mix past and future" : "The folds walk forward";

export function folds_text(study: Searched, opened?: Study): string {
  const { shuffle, horizon } = study.settings;
  if (!shuffle) {
    const gap = study.gap > 0 ? `, stopping ${study.gap} short so that no labels overlap` : "";
    return `Each fold trains only on earlier rows${gap}. The winner is then trained again on them all.`;
  }
  const neighbours =
    horizon > 1
      ? `Neighbouring labels share ${horizon - 1} of their ${horizon} days, so a model could look up the answer next door.`
      : "Where neighbouring rows are alike, a model could look up the answer next door.";
  if (!opened) {
    return `${neighbours} The best scores ${score(study.winner.validation, 3)} here, and ${score(study.walking?.best ?? Number.NaN, 3)} walking forward.`;
  }
  return opened.finding === "leak"
    ? `${neighbours} These models do: that is the leak.`
    : `${neighbours} These models gain too little from that to tell it from chance.`;
}

export const folds_note = ({ settings: { shuffle, cv } }: Searched): string =>
  `In cross-validation, a fold trains on some rows and is scored on others. A model’s score is its mean over ${cv} folds.` +
  (shuffle ? " Here single rows, sketched as blocks, are dealt out at random." : "");

export const GRID = "Values of C to try, with commas";
export const SAVE_GRID = "Download cv_results_ as CSV";

export const GridVerdict = ({ searched: { grid }, opened }: About) => (
  <>
    The best C is {grid.best_params.logit__C}, with{" "}
    <Toned tone="validation">{score(Math.max(...grid.mean_test_score), 3)}</Toned> on the folds
    {opened && (
      <>
        {" "}
        and <Toned tone="test">{score(opened.grid.holdout, 3)}</Toned> on the holdout
      </>
    )}
    .
  </>
);

export const GridNote = () => (
  <>
    A <dfn>grid search</dfn> tries every listed value of a hyperparameter.{" "}
    <dfn>Logistic regression</dfn> adds up its inputs, each scaled and given a weight; a smaller{" "}
    <code>logit__C</code> holds the weights nearer zero. As in scikit-learn, the table calls a
    fold’s score a test score.
  </>
);
