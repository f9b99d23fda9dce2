"""The usual ways to get a part of the lab wrong.

For each part, a function takes the arguments of the student's own. It yields each hint with what
a function that makes this slip would return, so a slip is known by its result, however it is written.
"""

from statistics import mean, pstdev, stdev

from . import lab_solutions as right
from .lab_tools import (
    column_scales,
    cv_folds,
    fit_logit,
    lagged_returns,
    log_odds,
    pick,
    roc_auc,
    scaled,
)
from .rng import default_rng


def pipeline(X_train, y_train, X_new, y_new, C):
    def auc(train, new, labels=y_new, C=C):
        return roc_auc(labels, log_odds(fit_logit(train, y_train, C), new))

    own, of_all = column_scales(X_train), column_scales(X_train + X_new)
    train, new = scaled(X_train, *own), scaled(X_new, *own)
    yield (
        "Nothing is scaled yet. Fit and score on what scaled() returns.",
        auc(X_train, X_new),
    )
    yield (
        "You scale on all the rows, so the new rows leak into the model. Use X_train alone.",
        auc(scaled(X_train, *of_all), scaled(X_new, *of_all)),
    )
    yield (
        "You scale the new rows by their own means and standard deviations. Use those of X_train.",
        auc(train, scaled(X_new, *column_scales(X_new))),
    )
    yield "The model learns on scaled rows, so scale X_new in the same way.", auc(train, X_new)
    yield "The model is scored on scaled rows, so fit it on scaled rows too.", auc(X_train, new)
    yield "That is the score on the training rows. Score on X_new.", auc(train, train, y_train)
    yield "Pass on the C that the function is given.", auc(train, new, C=1)


def on_folds(X, y, Cs, folds):
    return [
        [right.pipeline(pick(X, a), pick(y, a), pick(X, b), pick(y, b), C) for a, b in folds]
        for C in Cs
    ]


def search_C(X, y, Cs):
    scores, folds, rows = right.search_C(X, y, Cs), cv_folds(len(y)), range(len(y))
    yield "Keep each fold's own score. The next part takes their means.", [*map(mean, scores)]
    yield "Return one list for each C, and not one for each fold.", [*zip(*scores, strict=True)]
    for hint, wrong in {
        "Each fold is scored on the rows that it trained on. Score on its other rows.": [
            (train, train) for train, _ in folds
        ],
        "The model trains on the rows that it is scored on. Train on the fold's own.": [
            (rows, scored) for _, scored in folds
        ],
        "You train on the later rows and score on the earlier. Swap them.": [
            (scored, train) for train, scored in folds
        ],
        "Shuffled folds let a model train on the future. Let them walk forward.": cv_folds(
            len(y), shuffle=True
        ),
    }.items():
        yield hint, on_folds(X, y, Cs, wrong)
    yield (
        "Every C gets the same scores. Pass C on to pipeline.",
        right.search_C(X, y, [1]) * len(Cs),
    )


def read_scores(Cs, scores):
    means, best = right.read_scores(Cs, scores)
    yield "The means are right. Return the best C itself, not its place.", (means, Cs.index(best))
    yield "The means are right. Return the best C, not its score.", (means, max(means))
    yield "A higher AUC is better, so take the highest mean.", (means, Cs[means.index(min(means))])
    yield "The means are right. Now find the C that has the highest.", (means, None)
    yield "The means are right. Return the C with the best mean, not the largest.", (means, max(Cs))
    luckiest = Cs[scores.index(max(scores, key=max))]
    yield "One lucky fold should not decide. Choose by the mean of all five.", (means, luckiest)


def small_models(X, y, n, seed):
    models = right.small_models(X, y, n, seed)
    folds = [right.search_C([pick(row, columns) for row in X], y, [1])[0] for columns, _ in models]

    def with_scores(scores):
        return [(columns, score) for (columns, _), score in zip(models, scores, strict=True)]

    yield (
        "Every model gets the same columns. Make the generator once, before the loop.",
        models[:1] * n,
    )
    yield (
        "Return the columns beside each score, as (columns, score).",
        [score for _, score in models],
    )
    yield (
        "A model's score is the mean of its five folds, not the best.",
        with_scores(map(max, folds)),
    )
    yield "A model's score is the mean of its five folds.", with_scores(folds)
    yield (
        "Every model sees all the columns. Keep only its three, as in pick(row, columns).",
        with_scores([mean(right.search_C(X, y, [1])[0])] * n),
    )
    yield "The columns are right. Now score each model on its own three.", with_scores([0.5] * n)
    rng = default_rng(seed)
    repeating = [rng.choice(len(X[0]), 3).tolist() for _ in range(n)]
    yield (
        "A model could get the same column twice. Draw with replace=False.",
        [(at, mean(right.search_C([pick(row, at) for row in X], y, [1])[0])) for at in repeating],
    )


def best_by_luck(scores):
    lead = right.best_by_luck(scores) - mean(scores)
    yield "That is the best score itself. The formula predicts it from the spread.", max(scores)
    yield "That is only the mean. Add the lead that luck gives the best.", mean(scores)
    yield "That is the lead over the mean. Add the mean of the scores.", lead
    yield "Start from the mean of the scores, and not from 0.5.", 0.5 + lead
    yield "Multiply the bracket by σ, the scores' stdev.", mean(scores) + lead / stdev(scores)
    yield (
        "Use the sample standard deviation, stdev, which divides by n − 1.",
        mean(scores) + lead * pstdev(scores) / stdev(scores),
    )


def judge_winner(models, X, y, X_holdout, y_holdout):
    validation, holdout = right.judge_winner(models, X, y, X_holdout, y_holdout)
    each = [right.judge_winner([model], X, y, X_holdout, y_holdout) for model in models]
    peeked = max(each, key=lambda scores: scores[1])
    yield "Return the validation score first, and then the holdout score.", (holdout, validation)
    yield "That is the first model. Take the one with the best validation score.", each[0]
    yield "max(models) compares the columns. Compare the scores.", each[models.index(max(models))]
    for wrong in (peeked, (validation, peeked[1])):
        yield (
            "You choose on the holdout, which spoils it. Choose on validation, and look once.",
            wrong,
        )
    for hint, rows in {
        "The winner trains on the holdout too. Fit it on X and y alone.": (
            X + X_holdout,
            y + y_holdout,
            X_holdout,
            y_holdout,
        ),
        "The winner trains on the holdout. Fit it on X and y.": (X_holdout, y_holdout) * 2,
        "That is its score on the rows that it trained on. Score it on the holdout.": (X, y) * 2,
    }.items():
        yield hint, right.judge_winner(models, *rows)
    yield (
        "The refitted model sees all the columns. Keep only the winner's three.",
        (validation, right.pipeline(X, y, X_holdout, y_holdout, 1)),
    )


def study(prices, n, seed):
    found = right.study(prices, n, seed)
    for hint, report in {
        "The validation score chose the winner, so it holds the winner's luck. "
        "Report a score that had no part in the choice.": found["validation"],
        "That is what no skill would score on validation. Report what the winner scored "
        "on rows that had no part in the choice.": found["luck"],
    }.items():
        yield hint, {**found, "report": report}
    yield "You tried all n models, though only one won. Say so.", {**found, "tried": 1}
    X, y = lagged_returns(prices)
    cut = int(0.7 * len(y))
    models = right.small_models(X, y, n, seed)
    validation, report = right.judge_winner(models, X[:cut], y[:cut], X[cut:], y[cut:])
    luck = right.best_by_luck([score for _, score in models])
    yield (
        "The search sees the holdout. Give small_models only the first 70% of the rows.",
        {"tried": n, "validation": validation, "luck": luck, "report": report},
    )
