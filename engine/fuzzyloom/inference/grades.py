"""Membership functions and their inverses, always computed from parameters and never from a grid."""

import math
from collections.abc import Callable, Sequence
from functools import lru_cache, partial
from itertools import groupby

import numpy as np

from fuzzyloom.arrays import Floats
from fuzzyloom.model.sets import HALVES, IRREGULAR, STRAIGHT, FuzzySet, Shape

Numbers = float | Floats

_PROFILE_LEVELS = np.concatenate(
    [np.geomspace(1e-12, 0.02, 60), np.linspace(0.025, 0.975, 191), 1 - np.geomspace(0.02, 1e-12, 60)]
)


def trapezoid(x: Floats, a: float, b: float, c: float, d: float) -> Floats:
    """Rises from a to b and falls from c to d. A vertical edge belongs to the set."""
    return _straight(*_sides(a, b, c, d), x)


def _sides(a: float, b: float, c: float, d: float) -> tuple[float, float, float, float]:
    """Each side's foot and width. A vertical edge leans out by one float, so it needs no case of its own."""
    if a == b:
        a -= _lean(a)
    if c == d:
        d += _lean(d)
    return a, b - a, d, d - c


def _lean(x: float) -> float:
    return max(math.ulp(x), 1e-300)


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
        case Shape.POINTS:
            return np.interp(x, *profile(word))
        case Shape.GAUSSIAN_PAIR:
            return np.exp(log_grade(word, x))
        case Shape.PI | Shape.SIGMOID_PRODUCT | Shape.SIGMOID_DIFFERENCE:
            one, other = (grade(half, x) for half in word.halves)
            return np.abs(one - other) if word.shape is Shape.SIGMOID_DIFFERENCE else one * other
    return np.isin(x, p).astype(np.float64)


@np.errstate(divide="ignore")
def log_grade(word: FuzzySet, x: Floats) -> Floats:
    """Stays finite far out on a tail, where the grade itself underflows."""
    p = word.parameters
    if word.shape is Shape.GAUSSIAN:
        return _log_gaussian(p[0], p[1], x)
    if word.shape is Shape.SIGMOID:
        return np.asarray(-np.logaddexp(0.0, -p[1] * (x - p[0])))
    if word.shape is Shape.GAUSSIAN_PAIR:
        return _log_gaussian(p[0], p[1], np.minimum(x, p[0])) + _log_gaussian(p[2], p[3], np.maximum(x, p[2]))
    return np.log(grade(word, x))


@lru_cache(maxsize=256)
def profile(word: FuzzySet) -> tuple[Floats, Floats]:
    """Rising places and the grades there, between which an irregular word is straight, or nearly so."""
    if word.shape in HALVES:
        ends = [end for half in word.halves for end in alpha_cut(half, np.r_[0.0, _PROFILE_LEVELS, 1.0])]
        places = np.unique(np.concatenate([word.core, *ends]))
        places = places[np.isfinite(places)]
        return places, grade(word, places)
    points: dict[float, float] = {}
    for x, alike in groupby(zip(word.parameters[::2], word.parameters[1::2], strict=True), lambda p: p[0]):
        grades = [height for _, height in alike]
        points[x] = max(grades)
        for side, height in ((-1, grades[0]), (1, grades[-1])):
            if height < points[x]:  # a vertical edge
                points.setdefault(x + side * _lean(x), height)
    places, heights = np.array(sorted(points.items())).T.copy()
    return places, heights


@np.errstate(invalid="ignore", divide="ignore")
def _first_reaching(places: Floats, grades: Floats, level: Floats, beyond: float) -> Floats:
    """Where a profile first reaches each level, or its top if it never does."""
    level = np.minimum(level, grades.max())
    at = np.maximum.accumulate(grades).searchsorted(level).clip(0, len(grades) - 1)
    back = (grades[at] - level) / (grades[at] - grades[at - 1])
    return np.where(at > 0, places[at] - back * (places[at] - places[at - 1]), beyond)


@np.errstate(divide="ignore", over="ignore")
def alpha_cut(word: FuzzySet, level: Floats) -> tuple[Floats, Floats]:
    """The ends of the stretch where a number word is at least `level` true; an open end is infinite."""
    p = word.parameters
    if word.shape in IRREGULAR:  # from the first such place to the last
        x, y = profile(word)
        return _first_reaching(x, y, level, -np.inf), _first_reaching(x[::-1], y[::-1], level, np.inf)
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
