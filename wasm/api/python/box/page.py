"""The page's functions and their results, as Python sees them. calls.ts is the other side."""

from collections.abc import Iterable
from numbers import Real
from types import SimpleNamespace

import _host
from pyodide.ffi import to_js


class InputError(ValueError):
    """Its message is written for the student, and is shown as it is."""


class Table(str):
    """Printed text whose lines must not wrap."""


class Reported:
    """A value that prints as its report, where it has one."""

    _report = None

    def __str__(self):
        if self._report is None:
            return repr(self)
        return Table(self._report) if "\n" in self._report else self._report


class Figure(Reported, float):
    pass


class Rows(Reported, list):
    """A table. Once a student has sorted or changed it, it prints the rows that it holds now."""

    _reported_rows = None

    def __str__(self):
        if self._reported_rows == repr(self):
            return super().__str__()
        return Table(call("table", [self])) if are_alike(self) else repr(self)


class Result(Reported):
    def __init__(self, fields):
        vars(self).update(fields)

    def _fields(self):
        return {name: value for name, value in vars(self).items() if not name.startswith("_")}

    def __getattr__(self, name):
        fields = ", ".join(self._fields())
        raise AttributeError(f"This result has no {name}. Its fields are {fields}.", name=None)

    def __getitem__(self, name):
        return getattr(self, str(name))

    def __iter__(self):
        raise InputError(f"Pick one of this result's fields: {', '.join(self._fields())}.")

    def __eq__(self, other):
        return isinstance(other, Result) and self._fields() == other._fields()

    def __repr__(self):
        return f"Result({', '.join(f'{name}={part!r}' for name, part in self._fields().items())})"


def are_alike(rows):
    """Whether these are results with the same fields."""
    return bool(rows) and all(
        isinstance(row, Result) and row._fields().keys() == rows[0]._fields().keys() for row in rows
    )


def plain(value):
    """Stands in for a value that Pyodide has no JavaScript form for."""
    if isinstance(value, Result):
        return {"_search": value._search} if "_search" in vars(value) else value._fields()
    if isinstance(value, Real):
        return float(value)
    return list(value) if isinstance(value, Iterable) else repr(value)


def sent(values):
    # Pyodide remembers each conversion by the object's address. A stand-in that was freed early
    # would pass its address, and so its conversion, to the next one.
    stand_ins = []

    def convert_plain(value, convert, _cache):
        stand_ins.append(plain(value))
        return convert(stand_ins[-1])

    return to_js(values, default_converter=convert_plain, create_pyproxies=False)


def received(value):
    if isinstance(value, dict):
        return Result({name: received(part) for name, part in value.items()})
    if isinstance(value, list):
        return [received(item) for item in value]
    # A Float64Array, which keeps whole numbers as floats.
    return value.tolist() if isinstance(value, memoryview) else value


def call(name, positional=(), named=None):
    answer = _host.call(name, sent([positional, named or {}])).to_py()
    if "refusal" in answer:
        raise InputError(answer["refusal"])
    value, report = received(answer["value"]), answer["report"]
    if report is None:
        return value
    if isinstance(value, list):
        value = Rows(value)
        value._reported_rows = repr(value)
    elif not isinstance(value, Result):
        value = Figure(value)
    value._report = report
    return value


class Function:
    def __init__(self, name):
        self.__name__ = name

    def __call__(self, *positional, **named):
        value = call(self.__name__, positional, named)
        # JavaScript cannot tell 3.0 from 3, and each function that gives a lone number gives a float.
        return float(value) if type(value) is int else value

    def __repr__(self):
        return f"{self.__name__} is a function: call it as {self.__name__}(…)."


# The checks call these, so that no definition of the student's can change a check.
functions = SimpleNamespace(**{name: Function(name) for name in _host.names})
