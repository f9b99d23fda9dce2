"""Prints small tables, settings from the lesson's space, and scikit-learn's guesses with each."""

import json
import sys

import numpy as np
import sklearn
from real_tables import TABLES
from sklearn import datasets
from sklearn.ensemble import HistGradientBoostingClassifier, HistGradientBoostingRegressor

MODELS_A_TABLE = 200
rng = np.random.default_rng(2027)


def simulated(rows, columns):
    x = rng.normal(size=(rows, columns))
    return x, x[:, 0] + x[:, 1] * x[:, 2] + 0.7 * rng.normal(size=rows)


def sample(name, rows):
    frame = TABLES[name]()[:rows]
    y = frame.pop("label")
    return frame.to_numpy(float), y.to_numpy()


def tables():
    """Yields a name, the inputs, the labels and the number of classes, which is 0 for a number."""
    yield "Iris", *datasets.load_iris(return_X_y=True), 3
    yield "Wine", *datasets.load_wine(return_X_y=True), 3
    yield "Breast cancer", *datasets.load_breast_cancer(return_X_y=True), 2
    yield "Diabetes", *datasets.load_diabetes(return_X_y=True), 0
    x, y = datasets.load_digits(return_X_y=True)
    yield "Digits 3 and 8", x[np.isin(y, (3, 8))], y[np.isin(y, (3, 8))] == 8, 2
    x, y = simulated(1500, 8)
    yield "Two classes", x, y > 0, 2
    x, y = simulated(1500, 6)
    yield "A class of 2%", x, y > np.quantile(y, 0.98), 2
    x, y = simulated(800, 6)
    yield "Missing values", np.where(rng.random(x.shape) < 0.25, np.nan, x), y > 0, 2
    x, y = simulated(500, 6)
    yield "Four classes", x, np.digitize(y, (-1, 0, 1)), 4
    x, y = simulated(1000, 6)
    yield "Whole numbers", x.round(), y.round(), 0
    yield "One-hot mushroom", *sample("mushroom, one-hot", 1500), 2
    yield "One-hot bank-marketing", *sample("bank-marketing, one-hot", 1500), 2
    x, y = sample("credit-g, one-hot", 1000)
    yield "One-hot credit-g, for the amount", np.delete(x, 1, axis=1), x[:, 1], 0
    x, y = sample("optdigits as 256 pixels of 0 and 1", 1500)
    yield "Pixels of 0 and 1", x[y < 3], y[y < 3], 3
    yield "Mostly-zero spambase", *sample("spambase", 1200), 2


def draw_setting(train_rows):
    """min_samples_leaf is kept low enough for a tree to split."""
    return {
        "learning_rate": np.exp(rng.uniform(np.log(0.01), np.log(0.3))),
        "max_leaf_nodes": int(rng.integers(8, 65)),
        "max_depth": None if rng.random() < 0.3 else int(rng.integers(3, 13)),
        "min_samples_leaf": int(rng.integers(5, min(200, train_rows // 3) + 1)),
        "l2_regularization": np.exp(rng.uniform(np.log(1e-4), np.log(10))),
        "max_iter": int(rng.integers(50, 401)),
    }


def describe(name, x, y, classes):
    order = rng.permutation(len(y))
    x, y, cut = x[order], y[order].astype(float), int(0.6 * len(y))
    kind = HistGradientBoostingClassifier if classes else HistGradientBoostingRegressor
    settings = [draw_setting(cut) for _ in range(MODELS_A_TABLE)]
    models = (kind(**setting, early_stopping=False).fit(x[:cut], y[:cut]) for setting in settings)
    return {
        "name": name,
        "values": np.where(np.isnan(x), None, x).T.ravel().tolist(),
        "labels": y.tolist(),
        "classes": classes,
        "training_rows": cut,
        "settings": settings,
        "guesses": [model.predict(x[cut:]).tolist() for model in models],
    }


answers = [describe(*table) for table in tables()]
json.dump({"version": sklearn.__version__, "tables": answers}, sys.stdout)
