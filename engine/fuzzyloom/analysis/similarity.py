"""How alike two fuzzy sets are."""

import numpy as np

from fuzzyloom.arrays import Floats
from fuzzyloom.inference.grades import alpha_cut, grade
from fuzzyloom.model.sets import STRAIGHT, FuzzySet, Shape

# Grades that crowd towards 0 and 1, so that pieces are short on tails and tops alike.
_LEVELS = 1 / (1 + np.exp(np.linspace(-30, 30, 241)))
_NODES, _WEIGHTS = np.polynomial.legendre.leggauss(3)


def similarity(one: FuzzySet, other: FuzzySet, low: float, high: float) -> float:
    """The area of the sets' intersection over the area of their union, between `low` and `high`.

    Exact for straight sides, and good to about six decimals for curves.
    """
    if Shape.CATEGORIES in (one.shape, other.shape):
        members = set(one.parameters)
        return len(members.intersection(other.parameters)) / len(members.union(other.parameters))
    knots = np.unique(np.concatenate([[low, high], _knots(one), _knots(other)]).clip(low, high))
    knots = np.union1d(knots, _crossings(one, other, knots))
    half = np.diff(knots)[:, None] / 2
    x, weights = (knots[:-1, None] + half * (1 + _NODES)).ravel(), (half * _WEIGHTS).ravel()
    grades = np.array([grade(one, x), grade(other, x)])
    union = float((grades.max(axis=0) * weights).sum())
    if union == 0:  # single values have no area, and are alike only when they coincide
        return float(one.core == other.core)
    return float((grades.min(axis=0) * weights).sum()) / union


def _knots(word: FuzzySet) -> Floats:
    if word.shape in STRAIGHT:
        return np.array(word.corners)
    return np.concatenate([word.core, *alpha_cut(word, _LEVELS)])


def _crossings(one: FuzzySet, other: FuzzySet, knots: Floats) -> Floats:
    """Where the sets cross between knots. Two points inside each piece keep clear of vertical edges."""
    first, second = (knots[:-1] + share * np.diff(knots) for share in (0.25, 0.75))
    lead, later = (grade(one, x) - grade(other, x) for x in (first, second))
    with np.errstate(divide="ignore", invalid="ignore", over="ignore"):
        meeting = first + (second - first) * (lead / (lead - later))
    return np.asarray(meeting[(knots[:-1] < meeting) & (meeting < knots[1:])])
