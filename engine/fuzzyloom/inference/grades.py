"""Membership functions and their inverses, always computed from parameters and never from a grid."""

import math
from collections.abc import Callable, Sequence
from functools import partial

import numpy as np

from fuzzyloom.arrays import Floats
from fuzzyloom.model.sets import STRAIGHT, FuzzySet, Shape

Numbers = float | Floats


def trapezoid(x: Floats, a: float, b: float, c: float, d: float) -> Floats:
    """Rises from a to b and falls from c to d. A vertical edge belongs to the set."""
    return _straight(*_sides(a, b, c, d), x)


def _sides(a: float, b: float, c: float, d: float) -> tuple[float, float, float, float]:
    """Each side's foot and width. A vertical edge leans out by one float, so it needs no case of its own."""
    if a == b:
        a -= max(math.ulp(a), 1e-300)
    if c == d:
        d += max(math.ulp(d), 1e-300)
    return a, b - a, d, d - c


@np.errstate(over="ignore")
def _straight(left: Numbers, rise_width: Numbers, right: Numbers, fall_width: Numbers, x: Floats) -> Floats:
    rise, fall = x - left, right - x
    rise /= rise_width
    fall /= fall_width
    np.minimum(rise, fall, out=rise)
    return rise.clip(0.0, 1.0, out=rise)


@np.errstate(over="ignore")
def _log_gaussian(centre: Numbers, width: Numbers, x: Floats) -> Floats:
    return -0.5 * ((x - centre) / width) ** 2


def grader(words: Sequence[FuzzySet]) -> Callable[[Floats], Floats]:
    """A function from values to the grades of these words, as (words, values). Alike words go in one pass."""
    shapes = {word.shape for word in words}
    if shapes == {Shape.GAUSSIAN}:
        centres, widths = np.array([word.parameters for word in words]).T[:, :, None]
        return lambda x: np.exp(_log_gaussian(centres, widths, x))
    if shapes and shapes <= STRAIGHT:
        return partial(_straight, *np.array([_sides(*word.corners) for word in words]).T[:, :, None])
    return lambda x: np.array([grade(word, x) for word in words]).reshape(len(words), len(x))


@np.errstate(over="ignore")
def grade(word: FuzzySet, x: Floats) -> Floats:
    """How true the word is of each value."""
    p = word.parameters
    if word.shape in STRAIGHT:
        return trapezoid(x, *word.corners)
    match word.shape:
        case Shape.GAUSSIAN:
            return np.exp(log_grade(word, x))
        case Shape.BELL:
            return np.asarray(1 / (1 + np.abs((x - p[0]) / p[1]) ** (2 * p[2])))
        case Shape.SIGMOID:
            return np.asarray(1 / (1 + np.exp(-p[1] * (x - p[0]))))
        case Shape.S | Shape.Z:
            along: Floats = ((x - p[0] if word.shape is Shape.S else p[1] - x) / (p[1] - p[0])).clip(0.0, 1.0)
            return np.where(along < 0.5, 2 * along**2, 1 - 2 * (1 - along) ** 2)
    return np.isin(x, p).astype(np.float64)


@np.errstate(divide="ignore")
def log_grade(word: FuzzySet, x: Floats) -> Floats:
    """Stays finite far out on a tail, where the grade itself underflows."""
    p = word.parameters
    if word.shape is Shape.GAUSSIAN:
        return _log_gaussian(p[0], p[1], x)
    if word.shape is Shape.SIGMOID:
        return np.asarray(-np.logaddexp(0.0, -p[1] * (x - p[0])))
    return np.log(grade(word, x))


@np.errstate(divide="ignore", over="ignore")
def alpha_cut(word: FuzzySet, level: Floats) -> tuple[Floats, Floats]:
    """The ends of the stretch where a number word is at least `level` true; an open end is infinite."""
    p = word.parameters
    endless = np.full_like(level, np.inf)
    match word.shape:
        case Shape.GAUSSIAN:
            reach = p[1] * np.sqrt(-2 * np.log(level))
            return p[0] - reach, p[0] + reach
        case Shape.BELL:
            reach = p[1] * (1 / level - 1) ** (0.5 / p[2])
            return p[0] - reach, p[0] + reach
        case Shape.SIGMOID:
            edge = p[0] - np.log(1 / level - 1) / p[1]
            return (edge, endless) if p[1] > 0 else (-endless, edge)
        case Shape.S | Shape.Z:
            along = (p[1] - p[0]) * np.where(level < 0.5, np.sqrt(level / 2), 1 - np.sqrt((1 - level) / 2))
            return (p[0] + along, endless) if word.shape is Shape.S else (-endless, p[1] - along)
    a, b, c, d = word.corners
    return a + level * (b - a), d - level * (d - c)
