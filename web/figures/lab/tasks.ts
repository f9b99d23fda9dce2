// What each part of the lab asks. The checks are in wasm/api/python/box/lab.py.

import { LAB_MODELS } from "../../../wasm/api/boundary.ts";
import { score } from "../../../wasm/text/format.ts";

/** Each name that a part can use, with what it gives. */
export const NAMES = {
  "X, y":
    "Your rows, without the holdout. A row of X holds the returns of the 60 days before a day, and y is 1 where that day’s price rose.",
  "column_scales(X)": "Two lists: each column’s mean, and its standard deviation.",
  "scaled(X, means, sds)":
    "X with each column’s mean taken off, and divided by its standard deviation.",
  "fit_logit(X, y, C)":
    "The weights of a logistic regression. A smaller C keeps them closer to zero.",
  "log_odds(weights, X)": "For each row, how strongly the model expects a rise.",
  "roc_auc(y, scores)":
    "The AUC: how often a day that rose outscores one that did not. A coin gets 0.5.",
  "cv_folds(len(y))":
    "Five pairs of row numbers, (train, scored). Each is scored on the rows just after those that it trains on.",
  "pick(values, indexes)":
    "The items at those places. pick(X, places) keeps some rows, and [pick(row, places) for row in X] keeps some columns.",
  "pipeline(X_train, y_train, X_new, y_new, C)": "Part 1, solved.",
  Cs: "The three values of C to try.",
  "search_C(X, y, Cs)":
    "Part 2, solved: a list of five scores for each C. With one C, search_C(X, y, [1])[0] is those five.",
  "mean, stdev": "A list’s average, and its sample standard deviation.",
  "default_rng(seed)": "NumPy’s random generator. seed is your own.",
  "small_models(X, y, n, seed)": "Part 4, solved: a list of (columns, score).",
  "best_by_luck(scores)": "Part 5, solved. It takes the models’ scores, without their columns.",
  "X_holdout, y_holdout": "The last 30% of your rows, which nothing has touched so far.",
  "judge_winner(models, X, y, X_holdout, y_holdout)": "Part 6, solved: (validation, holdout).",
  "lagged_returns(prices)": "X and y for all of the prices, the holdout included.",
};

export interface Task {
  /** Its paragraphs. Text between backticks is code. */
  text: string[];
  formula?: string;
  uses: (keyof typeof NAMES)[];
  /** Its lines are short enough for a phone. */
  start: string;
  /** What the numbers of a pass show. */
  lesson?(numbers: number[]): string;
}

const FEW_MODELS = `models = small_models(
    X, y, ${LAB_MODELS.few}, seed)`;

export const TASKS: Task[] = [
  {
    text: [
      "A model should learn nothing from the rows that it is scored on, not even their scale.",
      "Finish `pipeline`. Take each column’s mean and standard deviation from the training rows alone, and scale both sets of rows by them. Then fit, and return the AUC on the new rows.",
    ],
    uses: [
      "X, y",
      "column_scales(X)",
      "scaled(X, means, sds)",
      "fit_logit(X, y, C)",
      "log_odds(weights, X)",
      "roc_auc(y, scores)",
    ],
    start: `def pipeline(X_train, y_train,
             X_new, y_new, C):
    # Scale these two.
    train = X_train
    new = X_new
    weights = fit_logit(
        train, y_train, C)
    odds = log_odds(weights, new)
    return roc_auc(y_new, odds)

cut = len(y) - len(y) // 6
pipeline(X[:cut], y[:cut],
         X[cut:], y[cut:], C=1)`,
  },
  {
    text: [
      "`C` is a hyperparameter: you choose it, and the model does not learn it. To compare its values, cross-validate on folds that walk forward, so that a model only ever trains on the past.",
      "Finish `search_C`. For each C, run the pipeline on each fold. Return a list of five scores for each C.",
    ],
    uses: [
      "X, y",
      "Cs",
      "cv_folds(len(y))",
      "pick(values, indexes)",
      "pipeline(X_train, y_train, X_new, y_new, C)",
    ],
    start: `def search_C(X, y, Cs):
    scores = []
    for C in Cs:
        folds = []
        # Add each fold's AUC.
        scores.append(folds)
    return scores

search_C(X, y, Cs)`,
  },
  {
    text: [
      "A setting’s validation score is the mean of its folds.",
      "Finish `read_scores`. `scores` holds five scores for each C. Return a list with each C’s validation score, and the C that has the best.",
    ],
    uses: ["Cs", "search_C(X, y, Cs)", "mean, stdev"],
    start: `def read_scores(Cs, scores):
    means = []
    best_C = None
    return means, best_C

scores = search_C(X, y, Cs)
read_scores(Cs, scores)`,
  },
  {
    text: [
      "Perhaps only a few of the 60 days matter. So try many small models, each on three random columns.",
      "Finish `small_models`. For each of `n` models, draw three different columns from the one generator. Score the model by its mean AUC over the five folds, with C = 1 and only those columns. Return a list of `(columns, score)`.",
    ],
    uses: [
      "X, y",
      "default_rng(seed)",
      "pick(values, indexes)",
      "search_C(X, y, Cs)",
      "mean, stdev",
    ],
    start: `def small_models(X, y, n, seed):
    rng = default_rng(seed)
    models = []
    for _ in range(n):
        columns = rng.choice(
            60, 3, replace=False)
        # Score these columns.
        score = 0.5
        model = (columns, score)
        models.append(model)
    return models

${FEW_MODELS}
scatter(range(1, len(models) + 1),
        [s for _, s in models],
        xlabel="model",
        ylabel="AUC")`,
    lesson: ([mean = 0, best = 0]) =>
      `The best model leads the mean by ${score(best - mean)}. Part 5 asks how far luck alone would put it ahead.`,
  },
  {
    text: [
      "Models with no skill still score differently, so one of them is best. If n scores spread by σ around their mean, luck alone puts the best near the value below.",
      "Write it as `best_by_luck`. σ is the sample standard deviation, γ is 0.5772, and Φ⁻¹ is `NormalDist().inv_cdf`.",
    ],
    formula: "mean + σ × (\n  (1 − γ) × Φ⁻¹(1 − 1/n)\n  + γ × Φ⁻¹(1 − 1/(n × e)))",
    uses: ["mean, stdev", "small_models(X, y, n, seed)"],
    start: `from math import e
from statistics import NormalDist

def best_by_luck(scores):
    n = len(scores)
    # Add luck's lead.
    return mean(scores)

${FEW_MODELS}
scores = [s for _, s in models]
luck = best_by_luck(scores)
print("best   ", max(scores))
print("by luck", luck)`,
  },
  {
    text: [
      "The winner’s validation score holds the luck that made it win. Only rows that had no part in the choice can judge it, and only once.",
      "Finish `judge_winner`. `models` is a list of `(columns, score)`. Take the model with the best validation score. Fit it again on all of `X` and `y`, with its own columns and C = 1. Return its validation score and its score on the holdout.",
    ],
    uses: [
      "X, y",
      "X_holdout, y_holdout",
      "small_models(X, y, n, seed)",
      "pick(values, indexes)",
      "pipeline(X_train, y_train, X_new, y_new, C)",
    ],
    start: `def judge_winner(models, X, y,
        X_holdout, y_holdout):
    winner = models[0]
    columns, validation = winner
    holdout = None
    return validation, holdout

${FEW_MODELS}
judge_winner(models, X, y,
    X_holdout, y_holdout)`,
    lesson: ([validation = 0, holdout = 0]) =>
      holdout < validation
        ? `The winner lost ${score(validation - holdout)} on rows that had no part in choosing it.`
        : "Your winner did not fall. Most do, but a holdout has luck of its own.",
  },
  {
    text: [
      "Put it together, starting from `prices`. Search `n` small models on the first `int(0.7 * len(y))` rows, and keep the rest as the holdout.",
      "Return how many models you `tried`, the winner’s `validation` score, the best that `luck` alone predicts, and the one score that you can honestly `report` for the winner.",
    ],
    uses: [
      "lagged_returns(prices)",
      "small_models(X, y, n, seed)",
      "best_by_luck(scores)",
      "judge_winner(models, X, y, X_holdout, y_holdout)",
    ],
    start: `def study(prices, n, seed):
    X, y = lagged_returns(prices)
    return {
        "tried": None,
        "validation": None,
        "luck": None,
        "report": None,
    }

study(prices, ${LAB_MODELS.many}, seed)`,
    lesson: ([validation = 0, luck = 0, holdout = 0]) =>
      `The best of ${LAB_MODELS.many} models scored ${score(validation)} on validation, where luck alone ` +
      `predicts ${score(luck)}. The score to report is its ${score(holdout)} on the holdout. ` +
      "That has noise too, so a few hundredths on either side of a coin’s 0.5 prove little.",
  },
];
