"""The checks of the exercises that web/figures/box/exercises.ts sets.

Each takes the search on screen and what the student has defined. It returns its praise, or raises
NotYet.
"""

import math

from .arrays import is_list
from .page import Result
from .page import functions as page
from .rng import default_rng


class NotYet(Exception):
    pass


def is_number(value):
    return isinstance(value, (int, float)) and not isinstance(value, bool)


def is_near(value, wanted, tolerance=1e-9):
    return is_number(value) and abs(value - wanted) <= tolerance


def not_yet(what, value, advice):
    return NotYet(f"{what} {repr(value)[:40]}. {advice}")


def best_of(search, scores):
    return max(scores) if search.higher else min(scores)


def check_winner(search, winner):
    validation, test = search.lists.VAL, search.lists.TEST
    is_index = is_number(winner) and isinstance(winner, int) and 0 <= winner < len(test)
    if not is_index or validation[winner] != best_of(search, validation):
        best = "highest" if search.higher else "lowest"
        raise not_yet("winner is", winner, f"It should be the index of the {best} score in VAL.")
    better = sum(best_of(search, [score, test[winner]]) != test[winner] for score in test)
    return f"Setting {winner} wins on validation. On test, {better} of {len(test)} do better."


def check_seeds(search, tests):
    size = min(20, math.ceil(len(search.lists.VAL) / 2))
    wanted = [page.curse(size, False, seed).test for seed in range(10)]
    if not is_list(tests) or len(tests) != 10:
        raise not_yet("tests is", tests, "It should be a list of ten numbers.")
    for seed in range(10):
        if not is_near(tests[seed], wanted[seed]):
            advice = f"It should be curse({size}, seed={seed}).test."
            raise not_yet(f"tests[{seed}] is", tests[seed], advice)
    return f"From seed to seed, the test score moves by about {page.stdev(wanted):.4f}."


def range_over_ties(search, size, seed):
    """The least and the most that curse's test score can be, however its ties are broken."""
    validation, test = search.lists.VAL, search.lists.TEST
    rng, winners = default_rng(seed), []
    for _ in range(1000):
        drawn = rng.choice(len(test), size, replace=False).tolist()
        best = best_of(search, [validation[at] for at in drawn])
        winners.append([test[at] for at in drawn if validation[at] == best])
    return page.mean(map(min, winners)), page.mean(map(max, winners))


def check_curse(search, my_curse):
    praise = "Your function gives the page's number, for three Ks and seeds."
    for size, seed in ((20, 1), (5, 7), (1, 3)):
        size = min(size, len(search.lists.VAL))
        value, wanted = my_curse(size, seed), page.curse(size, False, seed).test
        if is_near(value, wanted):
            continue
        low, high = range_over_ties(search, size, seed)
        if not is_near(value, (low + high) / 2, (high - low) / 2 + 1e-9):
            raise not_yet(f"my_curse({size}, {seed}) gives", value, f"The page gets {wanted}.")
        praise = "Your number differs from the page's only by ties, where it keeps the first drawn."
    return praise


def check_luck(_search, best_of_n):
    for size in (1, 5, 20):
        value, wanted = best_of_n(size), page.expected_best(size, 1).exact
        # Over four standard errors of a mean of 1,000.
        if not is_near(value, wanted, 0.14):
            raise not_yet(f"best_of({size}) gives", value, f"It should be near {wanted:.2f}.")
    return f"With no skill at all, the best of 20 is {wanted:.2f} standard deviations up."


def check_top(search, top_corr):
    ranked = sorted(search.lists.VAL, reverse=search.higher)
    total = len(ranked)
    # Only where no tie straddles the cut are the n best the same settings in every valid order.
    cuts = [n for n in range(3, total) if ranked[n - 1] != ranked[n]] or [total]
    quarter = min(cuts, key=lambda n: abs(n - total / 4))
    for size in (total, *cuts[:: len(cuts) // 8 + 1], quarter):
        value, wanted = top_corr(size), page.top_settings(size).rank_corr
        if not is_near(value, wanted) and repr(value) != repr(wanted):
            raise not_yet(f"top_corr({size}) gives", value, f"It should be {wanted:.4f}.")
    whole, top = (
        "undefined" if math.isnan(value) else f"{value:+.2f}"
        for value in (page.top_settings(total).rank_corr, wanted)
    )
    return f"The rank correlation is {whole} in all, and {top} in the top {size}."


def check_search(search, mine, gap):
    if not isinstance(mine, Result) or "_search" not in vars(mine):
        raise not_yet("mine is", mine, "It should be the result of search().")
    size = len(mine.test)
    wanted = page.curse(size, scores=mine).gap
    best, sign = best_of(search, mine.validation), 1 if search.higher else -1
    pairs = zip(mine.validation, mine.test, strict=True)
    of_winners = [sign * (best - test) for validation, test in pairs if validation == best]
    if not any(is_near(gap, right) for right in (wanted, *of_winners)):
        raise not_yet("gap is", gap, f"It should be the gap of curse({size}, scores=mine).")
    return f"Your own winner's gap between validation and test is {gap:+.4f}."


# Each check with the names that it needs.
CHECKS = {
    "winner": (check_winner, "winner"),
    "seeds": (check_seeds, "tests"),
    "curse": (check_curse, "my_curse"),
    "luck": (check_luck, "best_of"),
    "top": (check_top, "top_corr"),
    "search": (check_search, "mine", "gap"),
}


def defined(name, variables):
    if name not in variables:
        raise NotYet(f"This exercise needs {name}, which has no value yet.")
    return variables[name]


def check(exercise, code, variables, search):
    """No verdict where the code is no attempt at the exercise, such as a call of help()."""
    judge, *names = CHECKS.get(exercise, [None])
    if not any(name in code for name in names):
        return []
    return [
        {"kind": "passed", "text": judge(search, *[defined(name, variables) for name in names])}
    ]
