"""Runs snippets in this CPython, with the real NumPy. Reads and writes JSON."""

import contextlib
import io
import json
import sys
import warnings

from numpy.random import default_rng


def printed_by(code, lists):
    output = io.StringIO()
    variables = {"__name__": "__main__", "default_rng": default_rng, **json.loads(lists)}
    with contextlib.redirect_stdout(output):
        try:
            exec(code, variables)  # noqa: S102
        except Exception as error:  # noqa: BLE001
            print(f"raises {type(error).__name__}")
    return output.getvalue().rstrip()


warnings.simplefilter("ignore")
task = json.load(sys.stdin)
json.dump([printed_by(code, json.dumps(task["lists"])) for code in task["snippets"]], sys.stdout)
