"""The checks of the lab. Each part asks for one function, which is tried on data that the student
has not seen, so that a number typed in cannot pass."""

import copy
from collections.abc import Callable, Iterable, Mapping
from functools import cache
from statistics import mean
from textwrap import shorten
from typing import NamedTuple

from . import lab_slips, lab_solutions
from .exercises import NotYet, defined, is_near, is_number
from .lab_solutions import search_C, small_models
from .lab_tools import TOOLS, lagged_returns
from .page import call, functions
from .rng import default_rng

# Wide enough for γ = 0.5772, and for sums in another order.
TOLERANCE = 2e-5
TRIAL_SEEDS = (1, 2)


class Rows(NamedTuple):
    """Prices with their table, cut into the searched rows and the holdout."""

    prices: list
    seed: int
    X: list
    y: list
    X_holdout: list
    y_holdout: list
    Cs: list
    few: int
    many: int


def rows_of(prices, seed, *sizes):
    X, y = lagged_returns(prices)
    cut = int(0.7 * len(y))
    return Rows(list(prices), seed, X[:cut], y[:cut], X[cut:], y[cut:], *sizes)


@cache
def trial_rows(seed):
    """A short market whose returns swell and rise, so that every way of scaling shows."""
    prices = call("simulate_returns", [400, seed])
    swollen = [100.0]
    for day, price in enumerate(prices[1:]):
        swollen.append(swollen[-1] * (1 + (price / prices[day] - 1) * (1 + (day / 90) ** 2) / 8))
    return rows_of(swollen, seed, [0.5, 0.001], 5, 5)


def last_fold(rows):
    cut = len(rows.y) - len(rows.y) // 6
    return rows.X[:cut], rows.y[:cut], rows.X[cut:], rows.y[cut:], 1


def drifting(rows):
    """The holdout's columns get other scales than the searched rows have."""
    drifted = [[x * (1 + 4 * (at % 3)) for at, x in enumerate(row)] for row in rows.X_holdout]
    return rows.X, rows.y, drifted, rows.y_holdout, 0.05


def made_up_scores(rows):
    """The best mean, the worst mean and the best single fold each belong to another C.

    The best C changes with the seed, and is neither the smallest nor the largest.
    """
    best = 2 + rows.seed
    folds = {0.1: [0.7, 0.4, 0.4, 0.5, 0.5], best: [0.55] * 5, 1: [0.45] * 5, 10: [0.5] * 5}
    Cs = default_rng(rows.seed).permutation(list(folds)).tolist()
    return Cs, [[score + rows.seed / 100 for score in folds[C]] for C in Cs]


def models_of(rows):
    return small_models(rows.X, rows.y, rows.few, rows.seed)


def scores_in(models):
    return [score for _, score in models]


class Part(NamedTuple):
    name: str
    returns: str
    # From `Rows` to the function's arguments, and from its result to the numbers on the card.
    arguments: Callable
    numbers: Callable
    trial_arguments: Callable | None = None


PARTS = [
    Part("pipeline", "one number, the AUC", last_fold, lambda auc: [auc], drifting),
    Part(
        "search_C",
        "a list of five scores for each C",
        lambda rows: (rows.X, rows.y, rows.Cs),
        lambda scores: scores[0],
    ),
    Part(
        "read_scores",
        "a list with one mean for each C, and the best C",
        lambda rows: (rows.Cs, search_C(rows.X, rows.y, rows.Cs)),
        lambda found: [*found[0], found[1]],
        made_up_scores,
    ),
    Part(
        "small_models",
        "a list of n pairs, each three columns and a score",
        lambda rows: (rows.X, rows.y, rows.few, rows.seed),
        lambda models: [mean(scores_in(models)), max(scores_in(models))],
    ),
    Part(
        "best_by_luck",
        "one number",
        lambda rows: (scores_in(models_of(rows)),),
        lambda luck: [luck],
        lambda rows: (default_rng(rows.seed).uniform(0.4, 0.7, 7 * rows.seed).tolist(),),
    ),
    Part(
        "judge_winner",
        "two numbers: the winner's validation score and its holdout score",
        lambda rows: (models_of(rows), rows.X, rows.y, rows.X_holdout, rows.y_holdout),
        list,
    ),
    Part(
        "study",
        "a dictionary with a number for each of tried, validation, luck and report",
        lambda rows: (rows.prices, rows.many, rows.seed),
        lambda found: [found["validation"], found["luck"], found["report"]],
    ),
]


def in_form_of(wanted, value):
    """`value` with lists for its tuples, arrays and the like, and only the keys that are wanted."""
    if isinstance(value, Mapping):
        if isinstance(wanted, dict):
            return {key: value.get(key) for key in wanted}
        value = value.values()
    if isinstance(value, str) or not isinstance(value, Iterable):
        return value
    items = [in_form_of(None, item) for item in value]
    # A model's columns may come in any order.
    return sorted(items) if all(type(item) is int for item in items) else items


def agree(value, wanted, agree_on_number=lambda a, b: is_near(a, b, TOLERANCE)):
    if isinstance(wanted, dict):
        return isinstance(value, dict) and agree(
            [*value.values()], [*wanted.values()], agree_on_number
        )
    if not isinstance(wanted, list):
        return agree_on_number(value, wanted) if is_number(wanted) else value == wanted
    if not isinstance(value, list) or len(value) != len(wanted):
        return False
    return all(agree(*pair, agree_on_number) for pair in zip(value, wanted, strict=True))


def hint_for(part, trials, found, wanted):
    slips = [getattr(lab_slips, part.name)(*arguments) for arguments in trials]
    for results in zip(*slips, strict=True):
        hint = results[0][0]
        if agree(found, [in_form_of(wanted[0], result) for _, result in results]):
            return hint
    if not agree(found, wanted, lambda value, _: is_number(value)):
        gave = shorten(repr(found[0]), 60, placeholder=" …")
        return f"{part.name} should return {part.returns}. On other data, it gave {gave}."
    if found[0] == found[1]:
        return f"{part.name} gives the same answer on any data. Work it out from its arguments."
    if isinstance(wanted[0], dict):
        pairs = [*zip(found, wanted, strict=True)]
        keys = [key for key in wanted[0] if not all(agree(a[key], b[key]) for a, b in pairs)]
        return f"On other prices, these are not right: {', '.join(keys)}."
    return (
        "On other data, it gives other numbers than it should. Compare each step with the task, "
        "round nothing, and use only the function's own arguments."
    )


class Attempt:
    """One run of one part, on a student's own prices."""

    def __init__(self, sheet):
        self.earlier, self.part = PARTS[: sheet.part], PARTS[sheet.part]
        self.sheet = sheet

    def rows(self):
        """New lists each time, so that what the student's code changes never reaches the card."""
        sheet = self.sheet
        return rows_of(sheet.prices, sheet.seed, list(sheet.Cs), sheet.few, sheet.many)

    def given(self):
        """The names that need no import. The holdout comes only with the part that opens it."""
        solved = [getattr(lab_solutions, part.name) for part in self.earlier]
        names = {tool.__name__: tool for tool in (*TOOLS, *solved, default_rng)}
        for name in ("mean", "median", "stdev", "plot", "scatter", "hist"):
            names[name] = getattr(functions, name)
        data = ["X", "y", "Cs", "seed"]
        data += {"judge_winner": ["X_holdout", "y_holdout"], "study": ["prices"]}.get(
            self.part.name, []
        )
        rows = self.rows()
        return names | {name: getattr(rows, name) for name in data}

    def check(self, variables):
        part = self.part
        attempt, solution = defined(part.name, variables), getattr(lab_solutions, part.name)
        trials = [
            (part.trial_arguments or part.arguments)(trial_rows(seed)) for seed in TRIAL_SEEDS
        ]
        wanted = [solution(*arguments) for arguments in trials]
        form = wanted[0]
        wanted = [in_form_of(form, result) for result in wanted]
        # Copies, since the student's function may change what it is given.
        found = [in_form_of(form, attempt(*copy.deepcopy(arguments))) for arguments in trials]
        if not agree(found, wanted):
            raise NotYet(hint_for(part, trials, found, wanted))
        return part.numbers(in_form_of(form, attempt(*part.arguments(self.rows()))))
