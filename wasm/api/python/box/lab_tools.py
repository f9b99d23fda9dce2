"""What a student builds the lab from. web/figures/lab/tasks.ts describes each name."""

import math
from collections import namedtuple

from .arrays import is_list
from .page import InputError, call

Fold = namedtuple("Fold", "train scored")


def check_rows(X, columns=None):
    """Python's own errors would name a line inside these tools, and not the student's slip."""
    if not is_list(X) or not all(map(is_list, X)):
        raise InputError("This needs a list of rows, such as X or pick(X, train).")
    for row in X:
        if columns not in (None, len(row)):
            raise InputError(
                f"The training rows have {columns} columns, but these have {len(row)}. "
                "Keep the same columns in both."
            )


def pick(values, indexes):
    indexes = list(indexes)
    if indexes and max(indexes) >= len(values):
        raise InputError(
            f"pick cannot take item {max(indexes)} of a list of {len(values)}. pick(X, places) "
            "keeps rows, and [pick(row, places) for row in X] keeps columns."
        )
    return [values[index] for index in indexes]


def column_scales(X):
    check_rows(X)
    columns = list(zip(*X, strict=True))
    means = [sum(column) / len(column) for column in columns]
    sds = [
        math.dist(column, [mean] * len(column)) / math.sqrt(len(column))
        for column, mean in zip(columns, means, strict=True)
    ]
    return means, sds


def scaled(X, means, sds):
    check_rows(X, len(means))
    return [[(x - mean) / sd for x, mean, sd in zip(row, means, sds, strict=True)] for row in X]


def fit_logit(X, y, C):
    return call("fit_logit", [X, y, C])


def log_odds(weights, X):
    *slopes, intercept = weights
    check_rows(X, len(slopes))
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
