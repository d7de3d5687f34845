"""Type-2 grades. Both kinds are worked out from a word's ordinary grade."""

from collections.abc import Callable, Sequence

import numpy as np

from fuzzyloom.arrays import Floats, Indices
from fuzzyloom.inference.grades import alpha_cut, grade
from fuzzyloom.model.algebra import Algebra, Truth, truths
from fuzzyloom.model.sets import FuzzySet, Shape
from fuzzyloom.model.variables import Variable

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


def lowerer(words: Sequence[FuzzySet]) -> Callable[[Floats, Floats], Floats]:
    """A function from the upper grades of these words, (words, values), and the values, to the lower."""
    table = [(word.footprint.height, *word.footprint.lags, word.core[0]) for word in _numbers(words)]
    if not table:
        return lambda upper, x: upper
    heights, left, right, tops = np.array(table, dtype=np.float64).T[:, :, None]
    alike = bool((left == right).all())

    def lower(upper: Floats, x: Floats) -> Floats:
        lags: Floats = left if alike else np.asarray(np.where(x < tops, left, right))
        return np.asarray(np.maximum(upper - lags, 0.0) * (heights / (1 - lags)))

    return lower


def lower_grade(word: FuzzySet, x: Floats) -> Floats:
    """How true the word is at the least, for values of any shape."""
    return lowerer([word])(grade(word, x).reshape(1, -1), x.ravel()).reshape(x.shape)


def lower_cut(word: FuzzySet, level: Floats) -> tuple[Floats, Floats]:
    """The ends of the stretch where the lower grade reaches `level`, or its top if it never does."""
    share = np.minimum(level / word.footprint.height, 1.0)
    left, right = (alpha_cut(word, lag + (1 - lag) * share) for lag in word.footprint.lags)
    return left[0], right[1]


def _numbers(words: Sequence[FuzzySet]) -> list[FuzzySet]:
    """A category is true or false with no doubt, so its words have no footprint."""
    return [word for word in words if word.shape is not Shape.CATEGORIES]
