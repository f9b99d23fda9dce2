// Each lesson's 50-minute plan. The deck, the guide in the page and docs/teaching.md all come from here.
// The notes quote no result, since the figures compute those.

import type { FigureName } from "../../app/state/names.ts";
import type { State } from "../../app/state/schema.ts";

export interface Slide {
  /** When it starts. */
  minute: number;
  figure: FigureName;
  /** The controls that the slide sets as it opens. */
  sets?(state: State): Partial<State>;
  note: string;
  question: string;
}

export interface Lecture {
  title: string;
  /** What students should be able to do afterwards. */
  aim: string;
  slides: [Slide, ...Slide[]];
  misconceptions: { says: string; truth: string; figure: FigureName }[];
}

const TUNING: Lecture = {
  title: "The winner’s curse",
  aim: "Students learn why the best of many settings looks better than it is, how to tell luck from drift, and what to report.",
  slides: [
    {
      minute: 0,
      figure: "parts",
      note: "Each row asks whether the price of electricity is above its 24-hour average. Models learn on training and compete on validation, and the test stays locked. Do not name the curse yet.",
      question: "Why should we not choose on the test?",
    },
    {
      minute: 3,
      figure: "class",
      sets: () => ({ class_step: "invite" }),
      note: "Students scan the code. Each tunes a model with the test locked, commits to one pick, and sends you a short code by chat or by a form.",
      question: "Who has beaten the default setting?",
    },
    {
      minute: 13,
      figure: "class",
      // A class that has been judged stays so when the teacher comes back to this slide.
      sets: ({ class_step }) => (class_step === "invite" ? { class_step: "collect" } : {}),
      note: "Paste the codes, judge the class and crown the champion. Take bets on the champion’s place, and then open the test. If the place holds up, ask whether the score did.",
      question: "The champion did nothing wrong. What happened?",
    },
    {
      minute: 18,
      figure: "tryout",
      note: "Let the class choose whom to sign, and bet by a show of hands. Go on to 100 winners, and only then name the winner’s curse.",
      question: "She is as fit as last week. Where did her lead go?",
    },
    {
      minute: 23,
      figure: "coins",
      note: "These models toss a coin for each answer. Crown the best, ask new questions, and then slide the number of questions up. Stop before the real models.",
      question: "What is the wind, for a model?",
    },
    {
      minute: 27,
      figure: "curve",
      note: "K is the number of settings tried, and a blind pick is one taken at random. Pairs sketch the test line on paper. Draw one of their sketches, and then show the real line.",
      question: "How large was K for our class as a whole?",
    },
    {
      minute: 31,
      figure: "gap",
      note: "Wind can put one winner behind, but not the average winner. Hills can. Take the bet on the random deals, and end on the waterfall. Say that dealt days are more alike than new ones, so luck may be understated.",
      question: "Could chance alone have done this?",
    },
    {
      minute: 38,
      figure: "retrain",
      note: "A baseline is a rule so simple that a model ought to beat it. Take the bet, and then give the models the last answer and retrain them.",
      question: "Which of these would you ship?",
    },
    {
      minute: 42,
      figure: "questions",
      note: "The class spends its budget by vote, and agrees on a score to report. Play the second round, which has drift, if there is time.",
      question: "More settings, or more validation rows?",
    },
    {
      minute: 47,
      figure: "report",
      note: "Read the card’s lines aloud, and send the homework’s link. Set the story’s eighth chapter as reading.",
      question: "Which three numbers do you report?",
    },
  ],
  misconceptions: [
    {
      says: "The winner overfitted the training rows.",
      truth:
        "Choosing does it. The runners learn nothing, and their winner is flattered all the same.",
      figure: "tryout",
    },
    {
      says: "It was one unlucky pick.",
      truth: "The best of K is flattered on average, so this is a bias and not noise.",
      figure: "draws",
    },
    {
      says: "So tuning always makes a model worse.",
      truth:
        "On average, luck only pulls a winner back toward a blind pick. With no drift, tuning on Elec2 pays.",
      figure: "same-months",
    },
    {
      says: "The whole gap is the curse.",
      truth: "Some of it is there before any choosing, because the test months are harder.",
      figure: "causes",
    },
    {
      says: "I tuned by hand, so I did not search.",
      truth: "Each try raises K, and so does each classmate’s.",
      figure: "tune",
    },
    {
      says: "Then I will choose on the test.",
      truth: "That makes it a second validation set, and leaves nothing to judge with.",
      figure: "search",
    },
    {
      says: "That is a good score.",
      truth: "No score is good until it has beaten a baseline that learns nothing.",
      figure: "retrain",
    },
  ],
};

const TRADING: Lecture = {
  title: "The trader who beat the market",
  aim: "Students learn how much the best of many models gains by luck alone, why folds walk forward, and why a holdout opens once.",
  slides: [
    {
      minute: 0,
      figure: "calls",
      note: "Each student calls each day with a thumb and keeps their own count, while you press the majority’s call. Ask who got eight or more before you toss the coins. Say that the story ignores costs and is no advice.",
      question: "Who got eight or more? Would you give them your savings?",
    },
    {
      minute: 7,
      figure: "traders",
      note: "A trader is a regression on three past daily returns, and it bets only on days that it has not seen. Take a vote before you hire hundreds, and stop on the brochure.",
      question: "Every number in this brochure is true. What would you ask before you invest?",
    },
    {
      minute: 14,
      figure: "noise",
      note: "Vote on which market is oil. Raise the number of traders slowly, and write the formula on the board as it grows. It gives the average over many searches, and it assumes independent traders.",
      question: "With ten times the traders, does the best gain grow tenfold?",
    },
    {
      minute: 26,
      figure: "holdout",
      note: "Let the class sign a trader and bet. The holdout opens only once in a tab, so rehearse in another tab. Wait for somebody to suggest signing the holdout’s own winner.",
      question: "The new winner really made that money. Why may we not report it?",
    },
    {
      minute: 33,
      figure: "shuffle",
      note: "This fortune is a leak and not luck: only one trader was tried, and it wins on noise too. Give pairs a minute to find the fault before the close-up.",
      question: "Where else do neighbouring rows share their answer?",
    },
    {
      minute: 41,
      figure: "markets",
      note: "The class has fewer looks than markets, so make them argue. End by reading one report aloud, and send the lab’s link. The lab scores by AUC in place of dollars.",
      question: "Which is better evidence: the richest of many traders, or a good one of few?",
    },
  ],
  misconceptions: [
    {
      says: "It made money on days that it had not seen, so it has skill.",
      truth: "One trader’s record would be fair. The best of many is chosen on those very days.",
      figure: "traders",
    },
    {
      says: "Luck cannot make that much.",
      truth: "On pure noise, the best of n grows with n, and the formula says how far.",
      figure: "noise",
    },
    {
      says: "Then I will take the best on the holdout.",
      truth: "That spends the holdout. Its winner is the best of many again.",
      figure: "holdout",
    },
    {
      says: "Shuffled folds are fairer.",
      truth: "Where labels overlap in time, shuffling shows the model its answers.",
      figure: "shuffle",
    },
  ],
};

export const LECTURES = [TUNING, TRADING] as const;
