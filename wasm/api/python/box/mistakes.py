"""An error as the student sees it: CPython's own words, its line, and a hint where one helps."""

import re
import traceback

from .page import InputError

FOR_NUMBERS = (
    "This Python has no NumPy or pandas. Use lists. "
    "default_rng, mean, median and stdev need no import."
)
FOR_PICTURES = "To draw, use plot(xs, ys), scatter(xs, ys) and hist(values)."
FOR_MODULES = "This Python has most of the standard library, and no other packages."

# Each is searched for in CPython's message, and the first that is found gives the hint.
HINTS = {
    r"(named|name) '(numpy|np|pandas|pd)'": FOR_NUMBERS,
    r"(named|name) '(matplotlib|plt|seaborn)'": FOR_PICTURES,
    r"^ModuleNotFoundError": FOR_MODULES,
    r"invalid character": "Word processors put in such signs. Type a plain \", ', - or * instead.",
    r"^TypeError.*'Result'": "Pick one of the result's fields, as in curse(20).test.",
    r"^TypeError.*'NoneType'": "Is a return missing?",
    r"unsupported operand.*'list'": "Work item by item, as in [a - b for a, b in zip(xs, ys)].",
    r"list indices .* not (Array|list)": "For several items, write [values[i] for i in indexes].",
    r"list indices .* not tuple": "For some columns, write [[row[i] for i in columns] for row in X].",
    r"'list' object has no attribute 'shape'": "On a list, use len(values).",
    r"'list' object has no attribute '(mean|std|max|min|sum|argmax)'": (
        "On a list, use mean(values), stdev(values), max(values) and the like."
    ),
    r"lengths must be equal": "Arrays add item by item. To join two, write list(a) + list(b).",
    r"'Array'|Array[ .]": "This is an array from default_rng. list(values) makes a list of it.",
    r"'Generator'|Generator\.": (
        "This generator has a part of NumPy's: random, uniform, normal, integers(low, high, size), "
        "choice(a, size, replace), permutation and shuffle. Python's own random module has more."
    ),
    r"^RecursionError": "A function calls itself. Does it ever stop?",
    r"^MemoryError": "That needs more memory than this Python has.",
}


def hint_for(error, text, given):
    hint = next((hint for pattern, hint in HINTS.items() if re.search(pattern, text)), None)
    if hint or not isinstance(error, NameError):
        return hint
    from difflib import get_close_matches

    # CPython's own guess minds the case, and often prefers one of its built-in names.
    names = {name.lower(): name for name in given}
    for close in get_close_matches(str(error.name).lower(), names, n=1, cutoff=0.8):
        return None if f"'{names[close]}'?" in text else f"The page offers {names[close]}."
    return None if "Did you" in text else "help() lists the names that need no import."


def mistake_of(error, file, given):
    """The line is that of the innermost frame in `file`. `given` are the page's names."""
    summary = traceback.TracebackException.from_exception(error)
    lines = [frame.lineno for frame in summary.stack if frame.filename == file]
    if isinstance(error, SyntaxError) and error.filename == file:
        lines.append(error.lineno)
    parts = summary.format_exception_only()
    # What comes before it quotes the code, and what comes after it is Pyodide's advice on packages.
    text = next(part for part in parts if not part.startswith(" ")).strip()
    if isinstance(error, InputError):
        text = str(error)
    hint = hint_for(error, text, given)
    return {
        "kind": "error",
        "line": lines[-1] if lines else None,
        "text": text[:1000],
        "hint": hint,
    }
