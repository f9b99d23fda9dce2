"""NumPy's default_rng, on the core's random streams."""

from .arrays import Array, is_list
from .page import InputError, call


def as_array(values):
    if not is_list(values):
        raise InputError(f"This takes a whole number or a list, but got {values!r}.")
    return values if isinstance(values, Array) else Array(values)


def operand(value):
    return as_array(value) if is_list(value) else value


class Generator:
    def __init__(self, seed):
        self._handle = call("new_generator", [seed])

    def __repr__(self):
        return "a generator with random, uniform, integers, choice, permutation, shuffle and normal"

    def __reduce__(self):
        # A copy would go on drawing from the same stream.
        raise InputError("A generator cannot be copied here. Make another from the same seed.")

    def _draw(self, stream, kind, size, *values):
        if is_list(size):
            raise InputError(
                "A size here is one whole number. For a table, draw each row, "
                "as in [rng.random(20) for _ in range(1000)]."
            )
        drawn = call(stream, [self._handle, 1 if size is None else size, *values])
        return drawn[0] if size is None else Array(drawn, kind)

    def _scaled(self, stream, size, start, scale):
        """start + scale × a draw, where either may be an array."""
        if min(scale) < 0 if is_list(scale) else scale < 0:
            raise InputError("The scale, or high minus low, must not be negative.")
        lengths = [len(part) for part in (start, scale) if is_list(part)]
        drawn = self._draw(stream, float, max(lengths) if lengths and size is None else size)
        drawn *= scale
        drawn += start
        return drawn

    def random(self, size=None):
        return self._draw("random", float, size)

    def uniform(self, low=0.0, high=1.0, size=None):
        return self._scaled("random", size, low, operand(high) - operand(low))

    def standard_normal(self, size=None):
        return self._draw("normal", float, size)

    def normal(self, loc=0.0, scale=1.0, size=None):
        return self._scaled("normal", size, loc, scale)

    def integers(self, low, high=None, size=None):
        return self._draw("integers", int, size, *((0, low) if high is None else (low, high)))

    def choice(self, a, size=None, replace=True):
        items = None if isinstance(a, int) else as_array(a)
        population = a if items is None else len(items)
        if population < 1:
            raise InputError("There is nothing to choose from.")
        if replace:
            drawn = self.integers(population, size=size)
        else:
            drawn = self._draw("choice", int, size, population)
        return drawn if items is None else items[drawn]

    def permutation(self, x):
        if isinstance(x, int):
            return self._draw("permutation", int, x)
        return as_array(x)[self.permutation(len(x))]

    def shuffle(self, x):
        for place, item in enumerate([x[index] for index in self.permutation(len(x))]):
            x[place] = item


def default_rng(seed=None):
    """NumPy's generator: random, uniform, integers, choice, permutation, shuffle and normal."""
    return Generator(seed)
