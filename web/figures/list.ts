// Every figure by its name. A view, a chapter of the story and an embed all find theirs here.

import type { FunctionComponent } from "preact";
import { SETTING_NAMES } from "../../wasm/api/boundary.ts";
import type { FigureName } from "../app/state/names.ts";
import type { Hideable } from "../app/state/schema.ts";
import type { FigureData } from "./credits.ts";
import { Tryout } from "./story/Tryout.tsx";
import type { TradingFigure } from "./trading/figures.tsx";

export interface FigureEntry {
  question: string;
  /** The controls that it draws, by their names in the link. */
  controls: readonly Hideable[];
  /** The settings that it follows without drawing a control. An embed carries these and no others. */
  reads?: readonly Hideable[];
  /** The part of `hide` that takes it out of a view. */
  hidden_by?: Hideable;
  /** Whose data it shows, if anybody's. */
  data?: FigureData | undefined;
  /** It needs only the first screen's core and styles. scripts/build/budget.ts checks that. */
  is_first_screen?: true;
  /** The figure itself, or a promise of it. */
  load(): FunctionComponent | Promise<FunctionComponent>;
}

/** A figure whose file loads on first use. */
const later =
  <Name extends string>(
    file: () => Promise<Record<NoInfer<Name>, FunctionComponent>>,
    name: Name,
  ) =>
  async (): Promise<FunctionComponent> =>
    (await file())[name];

const play = () => import("./play/figures.ts");
const luck = () => import("./luck/figures.ts");
const choose = () => import("./choose/figures.ts");
const truth = () => import("./truth/Truth.tsx");
const returns = () => import("./returns/figures.ts");

const OF_A_STUDY = [
  "prices",
  "returns_signal",
  "models",
  "shuffled_folds",
  "learner",
  "scoring",
  "horizon",
  "returns_seed",
] as const;
const OF_A_WORLD = ["signal", "drift", "validation_rows", "world_seed"] as const;

const story = () => import("./story/later.ts");

/** A figure of the second story. */
const trading = (name: TradingFigure, question: string): FigureEntry => ({
  question,
  controls: [],
  data: "brent",
  load: async () => (await import("./trading/figures.tsx")).load(name),
});

export const FIGURES: Record<FigureName, FigureEntry> = {
  // The story
  tryout: {
    question: "Will the fastest runner be as fast again?",
    controls: [],
    load: () => Tryout,
  },
  coins: {
    question: "Can a coin win a contest of models?",
    controls: [],
    data: "elec2",
    load: later(story, "Coins"),
  },
  parts: {
    question: "What does a model of Elec2 do, and where?",
    controls: [],
    data: "elec2",
    load: later(story, "Parts"),
  },
  pick: {
    question: "How will your pick do on the test?",
    controls: [],
    data: "elec2",
    load: later(story, "Pick"),
  },
  draws: {
    question: "Was that one winner just unlucky?",
    controls: [],
    data: "elec2",
    load: later(story, "Draws"),
  },
  curve: {
    question: "Does trying more settings help?",
    controls: [],
    data: "elec2",
    load: later(story, "Curve"),
  },
  gap: {
    question: "Was the winner’s fall luck or drift?",
    controls: [],
    data: "elec2",
    load: later(story, "Gap"),
  },
  retrain: {
    question: "Is the winner any good?",
    controls: [],
    data: "elec2",
    load: later(story, "Retrain"),
  },
  elsewhere: {
    question: "How much of a promise does the test keep?",
    controls: [],
    data: "tables",
    load: later(story, "Elsewhere"),
  },
  questions: {
    question: "Can you see through the winner’s curse?",
    controls: [],
    data: "elec2",
    load: later(story, "Coach"),
  },

  // The second story
  calls: trading("calls", "Can you call the oil price?"),
  traders: trading("traders", "Can a model beat the market?"),
  noise: trading("noise", "How much can luck alone make?"),
  holdout: trading("holdout", "Will your trader win again?"),
  shuffle: trading("shuffle", "What do shuffled folds give away?"),
  markets: { ...trading("markets", "Which winner has real skill?"), data: undefined },

  // Play
  pairs: {
    question: "Is the best on validation the best on test?",
    controls: ["k", "same_months", "seed"],
    data: "search",
    is_first_screen: true,
    load: later(play, "OneDraw"),
  },
  winners: {
    question: "Where do 1,000 winners land?",
    controls: ["k", "same_months", "seed"],
    data: "search",
    is_first_screen: true,
    load: later(play, "Winners"),
  },
  average: {
    question: "Does trying more settings help?",
    controls: ["k", "same_months"],
    reads: ["seed"],
    data: "search",
    is_first_screen: true,
    load: later(play, "Average"),
  },

  box: {
    question: "What does curse() return?",
    controls: ["exercise"],
    reads: ["lock"],
    hidden_by: "calls",
    data: "search",
    is_first_screen: true,
    load: later(() => import("./box/PythonBox.tsx"), "PythonBox"),
  },

  // Luck or drift?
  cut: {
    question: "How do validation and test differ?",
    controls: [],
    data: "search",
    load: later(luck, "Cut"),
  },
  causes: {
    question: "What is the gap made of?",
    controls: ["k", "luck_seed"],
    data: "search",
    load: later(luck, "Causes"),
  },
  "same-months": {
    question: "Does tuning work when nothing drifts?",
    controls: ["k", "luck_seed"],
    data: "search",
    load: later(luck, "SameMonths"),
  },
  split: {
    question: "Do random halves agree on the order?",
    controls: ["split", "luck_seed"],
    data: "search",
    load: later(luck, "OneSplit"),
  },
  "luck-alone": {
    question: "How wide a gap does luck alone open?",
    controls: ["k", "luck_seed"],
    data: "search",
    load: later(luck, "LuckAlone"),
  },
  months: {
    question: "When does the winner lose its lead?",
    controls: [],
    data: "search",
    load: later(luck, "Months"),
  },
  settings: {
    question: "Do validation and test reward the same settings?",
    controls: [],
    data: "search",
    load: later(luck, "Settings"),
  },
  top: {
    question: "Among the best, does a higher score still mean anything?",
    controls: ["top"],
    data: "search",
    load: later(luck, "Top"),
  },
  first: {
    question: "What if the search had stopped early?",
    controls: ["first"],
    data: "search",
    load: later(luck, "First"),
  },
  bootstrap: {
    question: "Would the same setting win again?",
    controls: ["luck_seed"],
    data: "search",
    load: later(luck, "Bootstrap"),
  },

  // Choose better
  ways: {
    question: "Does another way of choosing pick a better winner?",
    controls: ["way", "k", "windows", "run_seed"],
    data: "search",
    load: later(choose, "Strategies"),
  },
  gains: {
    question: "Which matters more, choosing or retraining?",
    controls: ["k"],
    reads: ["windows"],
    data: "search",
    load: later(choose, "Gains"),
  },

  // Known truth
  truth: {
    question: "How good is the winner really?",
    controls: OF_A_WORLD,
    load: later(truth, "Truth"),
  },
  "true-skill": {
    question: "Does validation find the truly best?",
    controls: OF_A_WORLD,
    load: later(truth, "TruePairs"),
  },

  // Returns
  returns: {
    question: "Does the best model beat what luck would give?",
    controls: OF_A_STUDY,
    reads: ["grid"],
    data: "prices",
    load: later(returns, "Returns"),
  },
  folds: {
    question: "Which rows does each model learn from?",
    controls: ["shuffled_folds"],
    reads: [...OF_A_STUDY, "grid"],
    data: "prices",
    load: later(returns, "Folds"),
  },
  grid: {
    question: "Does a grid search on all the inputs do better?",
    controls: ["grid"],
    reads: OF_A_STUDY,
    data: "prices",
    load: later(returns, "Grid"),
  },

  // Training
  tune: {
    question: "Can you beat the default by hand?",
    controls: ["data", "metric", "lock", ...SETTING_NAMES],
    data: "training",
    load: later(() => import("./train/Tune.tsx"), "Tune"),
  },
  search: {
    question: "Would you get the same, if you trained them yourself?",
    controls: ["data", "metric", "lock", "count", "search_seed"],
    data: "training",
    load: later(() => import("./train/Search.tsx"), "Search"),
  },
  report: {
    question: "What should you report?",
    controls: ["student"],
    data: "card",
    load: later(() => import("./report/Report.tsx"), "Report"),
  },
  class: {
    question: "Who in the class tuned best?",
    controls: ["class_step", "class_word", "data", "class_tries"],
    data: "class",
    load: later(() => import("./class/ClassGame.tsx"), "ClassGame"),
  },
  homework: {
    question: "What do you find with your own seed?",
    controls: ["class_word"],
    load: later(() => import("./class/Homework.tsx"), "Homework"),
  },
  lab: {
    question: "Can your model predict the price of oil?",
    controls: ["class_word"],
    reads: ["lab_part"],
    data: "brent",
    load: async () => (await import("./lab/Lab.tsx")).load_lab(),
  },

  // A reader's own log
  audit: {
    question: "How much of your winner’s lead is luck?",
    controls: [],
    load: later(() => import("./audit/Audit.tsx"), "Audit"),
  },
};
