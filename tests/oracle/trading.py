"""Writes tests/reference/trading.json: the second story's traders on Brent, by scikit-learn."""

import json
from pathlib import Path

import numpy as np
import pandas as pd
from sklearn.linear_model import LinearRegression, LogisticRegression
from sklearn.model_selection import KFold, TimeSeriesSplit
from sklearn.neighbors import KNeighborsRegressor
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

ROOT = Path(__file__).parents[2]
PRICES = pd.read_csv(ROOT / "build" / "data" / "brent-daily.csv")["Price"].to_numpy()
LAGS, MONTH, STAKE, TRADERS = 60, 20, 1000, 400
SEARCHED = int(0.7 * (len(PRICES) - LAGS - 1))


def gain(guesses, returns):
    return round(float(STAKE * np.where(guesses > 0, returns, -returns).sum()), 6)


def least_squares(x, y, rows):
    return LinearRegression().fit(x, y).predict(rows) - y.mean()


def logistic(x, y, rows):
    model = make_pipeline(StandardScaler(), LogisticRegression(tol=1e-10)).fit(x, y)
    return model.predict_proba(rows)[:, 1] - y.mean()


def traders():
    daily = np.diff(PRICES) / PRICES[:-1]
    x = np.column_stack([daily[LAGS - 1 - lag : -1 - lag] for lag in range(LAGS)])
    returns = daily[LAGS:]
    y = (returns > 0).astype(int)
    folds = list(TimeSeriesSplit(5).split(x[:SEARCHED]))
    holdout = [(np.arange(SEARCHED), np.arange(SEARCHED, len(y)))]
    rng = np.random.default_rng(0)
    drawn = [x[:, rng.choice(LAGS, 3, replace=False)] for _ in range(TRADERS)]

    def guesses(learner, inputs, splits):
        return np.concatenate([learner(inputs[a], y[a], inputs[b]) for a, b in splits])

    def gains(splits):
        days = np.concatenate([scored for _, scored in splits])
        return [gain(guesses(least_squares, inputs, splits), returns[days]) for inputs in drawn]

    same = [
        (guesses(least_squares, inputs, folds) > 0) == (guesses(logistic, inputs, folds) > 0)
        for inputs in drawn[:12]
    ]
    return {
        "folds": gains(folds),
        "holdout": gains(holdout),
        "same_bets_as_logistic": round(float(np.mean(same)), 4),
    }


def copycat():
    months = (PRICES[MONTH:] - PRICES[:-MONTH]) / PRICES[:-MONTH]
    days = np.arange(12 * MONTH, LAGS + SEARCHED - MONTH + 1)
    x = np.column_stack([months[days - MONTH * back] for back in range(1, 13)])
    y = months[days]
    walking = list(TimeSeriesSplit(5, gap=MONTH - 1).split(x))
    order = np.random.default_rng(0).permutation(len(y))
    shuffled = [(order[a], order[b]) for a, b in KFold(5).split(order)]
    bets = np.arange(walking[0][1][0], len(y), MONTH)

    def total(splits):
        guesses = np.zeros(len(y))
        for train, scored in splits:
            guesses[scored] = KNeighborsRegressor(1).fit(x[train], y[train]).predict(x[scored])
        return gain(guesses[bets], y[bets])

    return {"shuffled": total(shuffled), "walking": total(walking)}


answers = {**traders(), "copycat": copycat()}
(ROOT / "tests" / "reference" / "trading.json").write_text(json.dumps(answers) + "\n")
