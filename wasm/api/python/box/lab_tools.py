"""What a student builds the lab from. web/figures/lab/tasks.ts describes each name."""

import math
from collections import namedtuple

from .page import InputError, call

Fold = namedtuple("Fold", "train scored")


def pick(values, indexes):
    return [values[index] for index in indexes]


def column_scales(X):
    columns = list(zip(*X, strict=True))
    means = [sum(column) / len(column) for column in columns]
    sds = [
        math.dist(column, [mean] * len(column)) / math.sqrt(len(column))
        for column, mean in zip(columns, means, strict=True)
    ]
    return means, sds


def scaled(X, means, sds):
    return [[(x - mean) / sd for x, mean, sd in zip(row, means, sds, strict=True)] for row in X]


def fit_logit(X, y, C):
    return call("fit_logit", [X, y, C])


def log_odds(weights, X):
    *slopes, intercept = weights
    if any(len(row) != len(slopes) for row in X):
        raise InputError(
            f"The model was fitted on {len(slopes)} columns, so each row needs as many."
        )
    return [math.sumprod(slopes, row) + intercept for row in X]


def roc_auc(y, scores):
    return float(call("roc_auc", [y, scores]))


def cv_folds(rows, cv=None, shuffle=None):
    return [Fold(fold.train, fold.scored) for fold in call("cv_folds", [rows, cv, shuffle])]


def lagged_returns(prices):
    table = call("lagged_returns", [prices])
    y = [int(label) for label in table.labels]
    return [table.values[row :: len(y)] for row in range(len(y))], y


TOOLS = [pick, column_scales, scaled, fit_logit, log_odds, roc_auc, cv_folds, lagged_returns]
