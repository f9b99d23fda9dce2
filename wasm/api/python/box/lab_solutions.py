"""A solution to each part of the lab. A later part may call those of the parts before it."""

from math import e
from statistics import NormalDist, mean, stdev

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
    means, sds = column_scales(X_train)
    weights = fit_logit(scaled(X_train, means, sds), y_train, C)
    return roc_auc(y_new, log_odds(weights, scaled(X_new, means, sds)))


def search_C(X, y, Cs):
    return [
        [
            pipeline(pick(X, train), pick(y, train), pick(X, scored), pick(y, scored), C)
            for train, scored in cv_folds(len(y))
        ]
        for C in Cs
    ]


def read_scores(Cs, scores):
    means = [mean(folds) for folds in scores]
    return means, Cs[means.index(max(means))]


def small_models(X, y, n, seed):
    rng = default_rng(seed)
    models = []
    for _ in range(n):
        columns = rng.choice(len(X[0]), 3, replace=False).tolist()
        [folds] = search_C([pick(row, columns) for row in X], y, [1])
        models.append((columns, mean(folds)))
    return models


def best_by_luck(scores):
    n, gamma, quantile = len(scores), 0.5772156649015329, NormalDist().inv_cdf
    lead = (1 - gamma) * quantile(1 - 1 / n) + gamma * quantile(1 - 1 / (n * e))
    return mean(scores) + stdev(scores) * lead


def judge_winner(models, X, y, X_holdout, y_holdout):
    columns, validation = max(models, key=lambda model: model[1])
    searched = [pick(row, columns) for row in X]
    unseen = [pick(row, columns) for row in X_holdout]
    return validation, pipeline(searched, y, unseen, y_holdout, 1)


def study(prices, n, seed):
    X, y = lagged_returns(prices)
    cut = int(0.7 * len(y))
    models = small_models(X[:cut], y[:cut], n, seed)
    validation, holdout = judge_winner(models, X[:cut], y[:cut], X[cut:], y[cut:])
    luck = best_by_luck([score for _, score in models])
    return {"tried": n, "validation": validation, "luck": luck, "report": holdout}
