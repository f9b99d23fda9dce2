"""Runs a student's code as a notebook does, with the names that need no import."""

import ast
import builtins
import io
import os
import signal
import sys
import textwrap
import types
from itertools import count

import _host
from pyodide.ffi import to_js

from . import exercises
from .mistakes import mistake_of
from .page import (
    Function,
    InputError,
    Reported,
    Result,
    Rows,
    Table,
    are_alike,
    call,
    functions,
    received,
)
from .rng import default_rng

IN_CHECK = "This happened when the check called your code with other values."
LAB_HELP = "The names that this part can use are listed with its task."


class Output(io.TextIOBase):
    encoding = "utf-8"

    def write(self, text):
        if not isinstance(text, str):
            raise TypeError(f"write() argument must be str, not {type(text).__name__}")
        _host.write("table" if isinstance(text, Table) else "text", text)
        return len(text)


def show_help(topic=None):
    if topic is None or isinstance(topic, Function):
        print(call("help", [topic and topic.__name__]))
    elif isinstance(topic, Result):
        print(f"A result with the fields {', '.join(topic._fields())}.")
    else:
        builtins.help(topic)


def refuse_input(prompt=""):
    raise InputError("input() does not work here. Put the value in the code, as in K = 20.")


def show_report(value):
    """A call of the page's own functions prints wherever it stands alone. Says whether it did."""
    if type(value) is list and are_alike(value):
        value = Rows(value)
    parts = value if isinstance(value, tuple) else [value]
    if not parts or not all(isinstance(part, Reported) for part in parts):
        return False
    print(*parts, sep="\n")
    return True


def parsed(code, file):
    try:
        return ast.parse(code, file)
    except SyntaxError:
        # Code that is copied from a course page may be indented, or have non-breaking spaces.
        return ast.parse(textwrap.dedent(code.replace("\u00a0", " ")), file)


def execute(tree, file, variables):
    last = tree.body[-1] if tree.body and isinstance(tree.body[-1], ast.Expr) else None
    statements = tree.body[:-1] if last else tree.body
    # As at Python's prompt, each expression's value goes to sys.displayhook.
    exec(compile(ast.Interactive(statements), file, "single"), variables)  # noqa: S102
    value = last and eval(compile(ast.Expression(last.value), file, "eval"), variables)
    if value is not None and not show_report(value):
        print(repr(value))


BASICS = {
    **vars(builtins),
    "true": True,
    "false": False,
    "default_rng": default_rng,
    "help": show_help,
    "input": refuse_input,
    # Python's own also close the standard input, for every later run.
    "exit": sys.exit,
    "quit": sys.exit,
}
GIVEN = {**vars(functions), "default_rng": default_rng}


def new_variables(given):
    main = sys.modules["__main__"] = types.ModuleType("__main__")
    main.__builtins__ = {**BASICS, **given}
    return vars(main)


def hiding_notes(tree, variables):
    """Tells of each function of the page's that this code calls, but that earlier code replaced."""
    names = [node for node in ast.walk(tree) if isinstance(node, ast.Name)]
    calls = [node.func for node in ast.walk(tree) if isinstance(node, ast.Call)]
    defined = {node.id for node in names if isinstance(node.ctx, ast.Store)}
    defined |= {node.name for node in ast.walk(tree) if isinstance(node, ast.FunctionDef)}
    called = {node.id for node in calls if isinstance(node, ast.Name)} - defined
    return [
        {
            "kind": "note",
            "text": f"Your earlier code gave {name} another meaning. "
            f"For the page's own {name}, run del {name}, or press “Reset variables”.",
        }
        for name in sorted(called & GIVEN.keys() & variables.keys())
        # What was imported under the same name, as statistics.mean is, does the same job.
        if getattr(variables[name], "__module__", "__main__") == "__main__"
    ]


class Box:
    """One student's variables. tasks.ts calls its methods."""

    def __init__(self):
        self.files = (f"<cell {number}>" for number in count(1))
        self.reset()

    def reset(self):
        self.variables = new_variables(GIVEN)

    def use_search(self, search):
        self.search = received(search.to_py())

    def renew_lists(self):
        """Neither VAL.sort() nor VAL = sorted(VAL) may spoil the next run."""
        for name, scores in self.search.lists._fields().items():
            self.variables.pop(name, None)
            self.variables["__builtins__"][name] = list(scores)

    def attempt(self, code, variables, given, check):
        """Runs the code and then its check. Gives the outputs that follow what the code printed."""
        file, notes = next(self.files), []
        sys.stdout = sys.stderr = Output()
        sys.displayhook = show_report
        try:
            tree = parsed(code, file)
            notes = hiding_notes(tree, variables)
            execute(tree, file, variables)
            _host.begin_check()
            hidden, notes = notes, [*notes, {"kind": "note", "text": IN_CHECK}]
            return to_js([*hidden, *check()])
        except SystemExit:
            return to_js([])
        except exercises.NotYet as reason:
            return to_js([*notes[:-1], {"kind": "failed", "text": str(reason)}])
        except BaseException as error:  # noqa: BLE001
            return to_js([mistake_of(error, file, given), *notes])

    def run(self, code, exercise):
        def check():
            self.renew_lists()
            return exercises.check(exercise, code, self.variables, self.search)

        self.renew_lists()
        return self.attempt(code, self.variables, [*GIVEN, *self.search.lists._fields()], check)

    def run_lab(self, code, sheet):
        # Only the lab needs these modules, and they take a while to compile.
        from .lab import Attempt

        lab = Attempt(received(sheet.to_py()))
        given = lab.given()
        variables = new_variables({**given, "help": lambda *_: print(LAB_HELP)})

        def check():
            return [{"kind": "passed", "text": "", "numbers": lab.check(variables)}]

        return self.attempt(code, variables, given, check)


# The signal says that time is up. An exception would not do, since the student's code may catch it.
signal.signal(signal.SIGINT, lambda *_: os._exit(1))
