"""Type-2 grades. Both kinds are worked out from a word's ordinary grade."""

from collections.abc import Sequence

import numpy as np
from msgspec.structs import replace

from fuzzyloom.arrays import Floats, Indices
from fuzzyloom.inference.grades import alpha_cut, grade
from fuzzyloom.model.algebra import Algebra, Truth, truths
from fuzzyloom.model.sets import Footprint, FuzzySet, Shape
from fuzzyloom.model.system import FuzzySystem
from fuzzyloom.model.variables import Variable

TOP_HANDLE = 2  # of a lower set; 0 and 1 are on its sides

_HANDLE_LEVEL = 0.25  # no handle of an upper set is there
_NUDGE = 1e-12  # round numbers fall exactly on the edges of terms, and rounding must not decide


class TruthScale:
    """One variable's grades as terms of the system's algebra, valued by the variable's own measures.

    A grade of 0 or 1 stays as it is, or every rule would fire everywhere.
    """

    def __init__(self, algebra: Algebra, variable: Variable) -> None:
        picking = truths(algebra.measures, algebra.depth)
        self._terms = truths(variable.measures or algebra.measures, algebra.depth)
        self.edges = np.array([_NUDGE, *(term.left - _NUDGE for term in picking[1:]), 1 - _NUDGE])
        self.edges.clip(_NUDGE, None, out=self.edges)
        self._values = np.array([0.0, *(term.value for term in self._terms), 1.0])

    def __call__(self, grades: Floats) -> Floats:
        return self._values.take(self._steps(grades))

    def term(self, grade: float) -> Truth | None:
        """None for a grade that is wholly false or wholly true."""
        return (None, *self._terms, None)[int(self._steps(np.array([grade]))[0])]

    def _steps(self, grades: Floats) -> Indices:
        return self.edges.searchsorted(grades, side="right")


def valued(system: FuzzySystem, variable: Variable, grades: Floats) -> Floats:
    """The grades as the system counts them, which only a hedge algebra changes."""
    return TruthScale(system.algebra, variable)(grades) if system.algebra else grades


def valued_grade(system: FuzzySystem, variable: Variable, word: FuzzySet, x: Floats) -> Floats:
    return valued(system, variable, grade(word, x))


class LowerSets:
    """The lower sets of some words. A category is true or false with no doubt, so it has no footprint."""

    def __init__(self, words: Sequence[FuzzySet]) -> None:
        table = [
            (1, 0, 0, 0)
            if w.shape is Shape.CATEGORIES
            else (w.footprint.height, *w.footprint.lags, w.core[0])
            for w in words
        ]
        self._heights, self._left, self._right, self._tops = np.array(table, dtype=np.float64).T
        self._alike = bool((self._left == self._right).all())
        self._every = np.arange(len(words))[:, None]

    def __call__(self, upper: Floats, x: Floats, words: Indices | None = None) -> Floats:
        """The lower grades. `upper` has a line for each word, unless `words` says whose each grade is."""
        words = self._every if words is None else words
        lags = self._left.take(words)
        if not self._alike:
            lags = np.where(x < self._tops.take(words), lags, self._right.take(words))
        return np.asarray(np.maximum(upper - lags, 0.0) / (1 - lags) * self._heights.take(words))


def lower_grade(word: FuzzySet, x: Floats) -> Floats:
    """How true the word is at the least, for values of any shape."""
    return LowerSets([word])(grade(word, x).reshape(1, -1), x.ravel()).reshape(x.shape)


def lower_cut(word: FuzzySet, level: Floats) -> tuple[Floats, Floats]:
    """The ends of the stretch where the lower grade reaches `level`, or its top if it never does."""
    share = np.minimum(level / word.footprint.height, 1.0)
    left, right = (alpha_cut(word, lag + (1 - lag) * share) for lag in word.footprint.lags)
    return left[0], right[1]


def footprint_handles(variable: Variable, word: FuzzySet) -> dict[int, tuple[float, float]]:
    """Points on the lower set to drag it by: low on each side that slopes within the range, and its top."""
    height = word.footprint.height
    sides = np.concatenate(lower_cut(word, np.array([_HANDLE_LEVEL * height]))).tolist()
    found = {
        side: (x, _HANDLE_LEVEL * height)
        for side, x in enumerate(sides)
        if variable.low <= x <= variable.high and x != word.core[side]
    }
    return found | {TOP_HANDLE: (variable.peak(word), height)}


def moved_footprint(word: FuzzySet, handle: int, x: float, y: float) -> Footprint:
    """The footprint whose handle is as near to the point as it can be."""
    if handle == TOP_HANDLE:
        return replace(word.footprint, height=round(min(max(y, 0.05), 1.0), 2))
    inside = x <= word.core[1] if handle else x >= word.core[0]
    upper = 1.0 if inside else float(grade(word, np.array([x]))[0])
    lag = round(min(max((upper - _HANDLE_LEVEL) / (1 - _HANDLE_LEVEL), 0.0), 0.95), 2)
    left, right = word.footprint.lags
    return replace(word.footprint, lags=(left, lag) if handle else (lag, right))
