"""What default_rng returns for a size. Each operation gives NumPy's answer, or raises an error."""

import math
import operator

from .page import InputError

NUMBERS = (bool, int, float)
LARGEST_INT = 2**63 - 1
UNLIKE_ITEMS = (
    "An array cannot mix numbers, texts and lists, or lists of different lengths. "
    "To draw from such items, draw their places, as in items[rng.integers(len(items))]."
)


def kind_of(items):
    """The type that NumPy would give to all of these. That of the rows of a table is Array."""
    kinds = {
        next((kind for kind in (*NUMBERS, str, *LISTS) if issubclass(found, kind)), object)
        for found in set(map(type, items))
    }
    if kinds <= set(NUMBERS):
        return max(kinds, key=NUMBERS.index, default=float)
    if kinds == {str}:
        return str
    if kinds <= set(LISTS) and len(set(map(len, items))) == 1:
        return Array
    if object in kinds and kinds.isdisjoint(LISTS):
        return object
    raise InputError(UNLIKE_ITEMS)


def is_list(value):
    return isinstance(value, LISTS)


def pairwise_sum(items):
    """Adds in NumPy's order, which decides the last digit."""
    if len(items) > 128:
        half = len(items) // 16 * 8
        return pairwise_sum(items[:half]) + pairwise_sum(items[half:])
    whole = len(items) // 8 * 8
    lanes = [0.0] * 8
    for at in range(whole):
        lanes[at % 8] += items[at]
    a, b, c, d, e, f, g, h = lanes
    total = ((a + b) + (c + d)) + ((e + f) + (g + h))
    for item in items[whole:]:
        total += item
    return total


class Array:
    """A slice shares its items with the array that it was cut from, as in NumPy.

    Rows and other objects, which `choice` and `permutation` may be given, can only be read.
    """

    __hash__ = None

    def __init__(self, items, kind=None):
        items = list(items)
        self._kind = kind or kind_of(items)
        self._items = self._fitted(items)
        self._places = range(len(items))

    def _fitted(self, items):
        if self._kind is int and any(abs(item) > LARGEST_INT for item in items):
            raise OverflowError("A whole number in an array must fit in 64 bits.")
        if self._kind is Array:
            kind = kind_of([item for row in items for item in row])
            return [Array(row, kind) for row in items]
        return items if self._kind is object else list(map(self._kind, items))

    def _partners(self, other, size):
        """One item of `other` for each of `size`, as NumPy broadcasts it."""
        items = list(other) if is_list(other) else [other]
        if len(items) not in (1, size):
            raise ValueError(f"The lengths must be equal, but are {size} and {len(items)}.")
        return items * size if len(items) == 1 else items

    def _chosen(self, key):
        """The places that an index, a slice, a mask or a list of indexes picks."""
        if isinstance(key, slice):
            return self._places[key]
        if isinstance(key, tuple):
            raise IndexError("An array here takes one index at a time, as in rows[0][1].")
        if isinstance(key, bool):
            raise IndexError("An index must be a whole number, not True or False.")
        if not is_list(key):
            return [self._place(key)]
        if kind_of(key) is not bool:
            return [self._place(index) for index in key]
        if len(key) != len(self):
            raise IndexError(f"The mask has {len(key)} items, and the array {len(self)}.")
        return [place for place, is_kept in zip(self._places, key, strict=True) if is_kept]

    def _place(self, index):
        if not -len(self) <= operator.index(index) < len(self):
            raise IndexError(f"index {index} is out of bounds for an array of {len(self)}")
        return self._places[index]

    def __getitem__(self, key):
        places = self._chosen(key)
        if isinstance(key, slice):
            view = Array([], self._kind)
            view._items, view._places = self._items, places
            return view
        items = [self._items[place] for place in places]
        return Array(items, self._kind) if is_list(key) else items[0]

    def __setitem__(self, key, value):
        places = self._chosen(key)
        items = self._partners(value, len(places))
        given = value if is_list(value) else [value]
        is_one_place = not (is_list(key) or isinstance(key, slice))
        # NumPy would cut a fraction or a long text short without a word.
        is_cut = not {self._kind, kind_of(given)} <= set(NUMBERS) or self._fitted(items) != items
        if is_cut or (is_one_place and is_list(value)):
            raise TypeError(f"An array of {self._kind.__name__} cannot take {value!r}.")
        for place, item in zip(places, self._fitted(items), strict=True):
            self._items[place] = item

    def __len__(self):
        return len(self._places)

    def __iter__(self):
        return map(self._items.__getitem__, self._places)

    def __contains__(self, value):
        return (self == value).any()

    def __bool__(self):
        if len(self) == 1:
            return bool(self[0])
        raise ValueError("An array is neither true nor false. Use .any() or .all().")

    def __repr__(self):
        return f"array({self.tolist()})"

    def __neg__(self):
        return Array(map(operator.neg, self._numbers(int, float)), self._kind)

    def __abs__(self):
        return Array(map(abs, self._numbers()), self._kind)

    def __invert__(self):
        return Array(map(operator.not_, self._numbers(bool)), bool)

    def _numbers(self, *kinds):
        if self._kind not in (kinds or NUMBERS):
            raise TypeError(f"This does not work on an array of {self._kind.__name__}.")
        return self.tolist()

    @property
    def shape(self):
        return (len(self), *(self[0].shape if self._kind is Array else ()))

    @property
    def size(self):
        return math.prod(self.shape)

    def tolist(self):
        return [row.tolist() for row in self] if self._kind is Array else list(self)

    def copy(self):
        return Array(self, self._kind)

    __copy__ = copy

    def astype(self, kind):
        if kind not in NUMBERS:
            raise TypeError("astype takes bool, int or float here.")
        return Array(self._numbers(), kind)

    def sum(self):
        if self._kind is float:
            return pairwise_sum(self.tolist())
        return Array([sum(self._numbers())], int)[0]

    def mean(self):
        return self.astype(float).sum() / len(self)

    def var(self, *, ddof=0):
        errors = self - self.mean()
        return (errors * errors).sum() / max(0, len(self) - ddof)

    def std(self, *, ddof=0):
        return math.sqrt(self.var(ddof=ddof))

    def _ordered(self):
        items = self._numbers()
        if any(map(math.isnan, items)):
            raise ValueError("An array that holds nan has no order.")
        return items

    def max(self):
        return max(self._ordered())

    def min(self):
        return min(self._ordered())

    def argmax(self):
        return self.tolist().index(self.max())

    def argmin(self):
        return self.tolist().index(self.min())

    def sort(self):
        self[:] = sorted(self._ordered())

    def any(self):
        return any(self)

    def all(self):
        return all(self)


def elementwise(name, works_on, result_kind):
    """Gives Array an operator. Without a `result_kind`, the result has its operands' type."""
    operate = getattr(operator, f"__{name}__")

    def apply(self, other, is_reflected=False):
        others = list(other) if is_list(other) else [other]
        size = len(others) if len(self) == 1 else len(self)
        other_kind = other._kind if isinstance(other, Array) else kind_of(others)
        kinds = {self._kind, other_kind}
        kind = kind_of([kind() for kind in kinds]) if kinds <= set(COMPARABLE) else object
        if kind not in works_on:
            names = " and ".join(sorted(kind.__name__ for kind in kinds))
            raise TypeError(f"This operator does not work here on arrays of {names}.")
        sides = [map(kind, self._partners(side, size)) for side in (self, others)]
        items = list(map(operate, *(sides[::-1] if is_reflected else sides)))
        wanted = result_kind or kind
        if not all(type(item) is wanted for item in items):
            raise ValueError(f"This power is no {wanted.__name__}.")
        return Array(items, wanted)

    def apply_in_place(self, other):
        result = apply(self, other)
        if result._kind is not self._kind or len(result) != len(self):
            raise TypeError(f"The result does not fit this array of {self._kind.__name__}.")
        self[:] = result
        return self

    setattr(Array, f"__{name}__", apply)
    if works_on is not COMPARABLE:
        setattr(Array, f"__r{name}__", lambda self, other: apply(self, other, True))
        setattr(Array, f"__i{name}__", apply_in_place)


LISTS = (Array, list, tuple, range)
COMPARABLE = (*NUMBERS, str)

for name in ("add", "sub", "mul", "floordiv", "mod", "pow"):
    elementwise(name, (int, float), None)
for name in ("and", "or", "xor"):
    elementwise(name, (bool, int), None)
for name in ("eq", "ne", "lt", "le", "gt", "ge"):
    elementwise(name, COMPARABLE, bool)
elementwise("truediv", NUMBERS, float)
