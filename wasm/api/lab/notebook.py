# %% [markdown]
# # Lab: can a model predict the price of oil?
#
# You will search for a model that says whether the price rises tomorrow, and then find out how much
# of its score is luck. There are seven parts, worth 100 points. Fill in each function, run the
# cells in order, and hand in the notebook with its last cell's output.
#
# Keep `prices.csv` beside this notebook. It holds about six years of the Brent spot price, from the
# U.S. Energy Information Administration. Your name chose the years, so your numbers are your own.
#
# A row of `X` holds the returns of the 60 days before a day, and `y` is 1 where that day's price
# rose. The last 30% of the rows are the holdout: leave them alone until part 6.

# %%
from statistics import NormalDist

import numpy as np
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import roc_auc_score
from sklearn.model_selection import GridSearchCV, TimeSeriesSplit, cross_val_score
from sklearn.pipeline import Pipeline
from sklearn.preprocessing import StandardScaler

NAME, SEED = "", 0
prices = np.loadtxt("prices.csv", delimiter=",", skiprows=1, usecols=1)


def lagged_returns(prices, lags=60):
    returns = np.diff(prices) / prices[:-1]
    X = np.column_stack([returns[lags - lag : -lag] for lag in range(1, lags + 1)])
    return X, (returns[lags:] > 0).astype(int)


def logit(C):
    """The default solver stops early, which can move the third decimal of a score."""
    return LogisticRegression(C=C, solver="newton-cholesky", tol=1e-12)


all_X, all_y = lagged_returns(prices)
searched = int(0.7 * len(all_y))
X, y = all_X[:searched], all_y[:searched]
X_holdout, y_holdout = all_X[searched:], all_y[searched:]
answers = {}

# %% [markdown]
# ## 1. The pipeline (5 points)
#
# Return a `Pipeline` of a `StandardScaler`, named `"scaler"`, and `logit(C)`, named `"logit"`. In a
# pipeline, the scaler learns from the training rows alone.


# %%
def pipeline(C):
    # BEGIN SOLUTION
    return Pipeline([("scaler", StandardScaler()), ("logit", logit(C))])
    # END SOLUTION


cut = len(y) - len(y) // 6
model = pipeline(C=1).fit(X[:cut], y[:cut])
answers[1] = [roc_auc_score(y[cut:], model.decision_function(X[cut:]))]
answers[1]

# %% [markdown]
# ## 2. The grid search (20 points)
#
# Return a fitted `GridSearchCV` of your pipeline over `logit__C`. Score by AUC, on five folds that
# walk forward in time: `TimeSeriesSplit`.


# %%
def search_C(X, y, Cs):
    # BEGIN SOLUTION
    search = GridSearchCV(pipeline(1), {"logit__C": Cs}, cv=TimeSeriesSplit(5), scoring="roc_auc")
    return search.fit(X, y)
    # END SOLUTION


search = search_C(X, y, [0.0001, 0.01, 1])
answers[2] = [search.cv_results_[f"split{fold}_test_score"][0] for fold in range(5)]
answers[2]

# %% [markdown]
# ## 3. Validation scores (10 points)
#
# From the fitted search, return each setting's mean score over the folds, and the best C.


# %%
def read_scores(search):
    # BEGIN SOLUTION
    return search.cv_results_["mean_test_score"], search.best_params_["logit__C"]
    # END SOLUTION


means, best_C = read_scores(search)
answers[3] = [*means, best_C]
answers[3]

# %% [markdown]
# ## 4. Many small models (20 points)
#
# Make one generator, `np.random.default_rng(seed)`. For each of n models, draw three different
# columns with `rng.choice(X.shape[1], 3, replace=False)`, and score `pipeline(1)` on those columns
# by its mean AUC on the same folds. Return a list of `(columns, score)`.


# %%
def small_models(X, y, n, seed):
    # BEGIN SOLUTION
    rng = np.random.default_rng(seed)
    models = []
    for _ in range(n):
        columns = rng.choice(X.shape[1], 3, replace=False)
        folds = TimeSeriesSplit(5)
        scores = cross_val_score(pipeline(1), X[:, columns], y, cv=folds, scoring="roc_auc")
        models.append((columns, scores.mean()))
    return models
    # END SOLUTION


models = small_models(X, y, 12, SEED)
scores = [score for _, score in models]
answers[4] = [np.mean(scores), max(scores)]
answers[4]

# %% [markdown]
# ## 5. Expected best by luck (10 points)
#
# If n models have no skill, and their scores spread by σ around a mean, the best is expected at
#
# mean + σ × ((1 − γ) × Φ⁻¹(1 − 1/n) + γ × Φ⁻¹(1 − 1/(n × e)))
#
# Here σ is the sample standard deviation (`ddof=1`), γ is `np.euler_gamma`, and Φ⁻¹ is
# `NormalDist().inv_cdf`.


# %%
def best_by_luck(scores):
    # BEGIN SOLUTION
    n, gamma, quantile = len(scores), np.euler_gamma, NormalDist().inv_cdf
    lead = (1 - gamma) * quantile(1 - 1 / n) + gamma * quantile(1 - 1 / (n * np.e))
    return np.mean(scores) + np.std(scores, ddof=1) * lead
    # END SOLUTION


answers[5] = [best_by_luck(scores)]
answers[5]

# %% [markdown]
# ## 6. The winner's curse (15 points)
#
# Take the model with the best validation score. Fit it again on all of `X` and `y`, and score it
# once on the holdout. Return its validation score and its holdout score.


# %%
def judge_winner(models, X, y, X_holdout, y_holdout):
    # BEGIN SOLUTION
    columns, validation = max(models, key=lambda model: model[1])
    winner = pipeline(1).fit(X[:, columns], y)
    return validation, roc_auc_score(y_holdout, winner.decision_function(X_holdout[:, columns]))
    # END SOLUTION


answers[6] = list(judge_winner(models, X, y, X_holdout, y_holdout))
answers[6]

# %% [markdown]
# ## 7. The study (20 points)
#
# Put it together, starting from prices. Search n small models on the first 70% of the rows,
# rounded down, and keep the rest as the holdout. Return a dictionary: `"tried"` is how many models
# you tried, `"validation"` the winner's validation score, `"luck"` the best that luck alone
# predicts, and `"report"` the one score that you can honestly report for the winner.


# %%
def study(prices, n, seed):
    # BEGIN SOLUTION
    X, y = lagged_returns(prices)
    cut = int(0.7 * len(y))
    models = small_models(X[:cut], y[:cut], n, seed)
    validation, holdout = judge_winner(models, X[:cut], y[:cut], X[cut:], y[cut:])
    luck = best_by_luck([score for _, score in models])
    return {"tried": n, "validation": validation, "luck": luck, "report": holdout}
    # END SOLUTION


found = study(prices, 40, SEED)
answers[7] = [found["validation"], found["luck"], found["report"]]
print(found)

# %% [markdown]
# ## Your card

# %%
print(f"{NAME}, seed {SEED}")
for part, numbers in answers.items():
    print(part, *[f"{number:.4f}" for number in numbers])
