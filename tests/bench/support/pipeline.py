"""Times scikit-learn's scaler and logistic regression, each job with its fastest solver."""

import json
import sys
import time

import numpy as np
import sklearn
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import GridSearchCV, TimeSeriesSplit, cross_val_score
from sklearn.pipeline import Pipeline
from sklearn.preprocessing import StandardScaler

SOLVERS = ["lbfgs", "newton-cholesky"]
JUDGING = {"cv": TimeSeriesSplit(5), "scoring": "roc_auc"}

work = json.load(sys.stdin)
y = np.array(work["labels"])
x = np.ascontiguousarray(np.reshape(work["values"], (-1, len(y))).T)
cut = int(0.7 * len(y))


def pipeline(solver):
    return Pipeline([("scale", StandardScaler()), ("logit", LogisticRegression(solver=solver))])


def best_of(solver, models, labels):
    folds = (cross_val_score(pipeline(solver), x[:cut, at], labels, **JUDGING) for at in models)
    return max(scores.mean() for scores in folds)


def small_models(solver, models):
    """The study also runs its control, which is the same search on labels shifted in time."""
    best_of(solver, models, np.roll(y[:cut], -(cut // 3)))
    return best_of(solver, models, y[:cut])


def grid(solver):
    search = GridSearchCV(pipeline(solver), work["grid"], **JUDGING).fit(x[:cut], y[:cut])
    search.score(x[cut:], y[cut:])
    return search.best_score_


def timed(job, *arguments):
    began = time.perf_counter()
    auc = job(*arguments)
    return {"seconds": time.perf_counter() - began, "auc": auc}


def seconds(result):
    return result["seconds"]


medians = [sorted((timed(grid, solver) for _ in range(7)), key=seconds)[3] for solver in SOLVERS]
fastest = min(SOLVERS, key=lambda name: seconds(timed(small_models, name, work["models"][:30])))
answer = {
    "version": sklearn.__version__,
    "grid": min(medians, key=seconds),
    "small": timed(small_models, fastest, work["models"]),
}
json.dump(answer, sys.stdout)
