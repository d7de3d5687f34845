"""Words as lists of points, which can be combined exactly and often turn out to be trapezoids."""

import math
from collections.abc import Callable, Iterable, Sequence
from itertools import chain

import numpy as np
from msgspec.structs import replace

from fuzzyloom.arrays import Floats
from fuzzyloom.inference.grades import alpha_cut, grade, profile
from fuzzyloom.inference.operators import Operator
from fuzzyloom.model.sets import IRREGULAR, STRAIGHT, FuzzySet, Shape

TOLERANCE = 1e-5  # how far a traced curve's grade may stray

_ROUNDING = 1e-10
_MOST_TRACED = 5000  # points
_LEVELS = np.array([1e-9, 1e-6, 1e-3, 0.1, 0.3, 0.5, 0.7, 0.9, 0.999, 1 - 1e-9, 1.0])

Point = tuple[float, float]


def is_straight(word: FuzzySet) -> bool:
    return word.shape in STRAIGHT or word.shape is Shape.POINTS


def through(word: FuzzySet, points: Iterable[Point]) -> FuzzySet:
    numbers = tuple(chain.from_iterable(points))
    return replace(word, shape=Shape.POINTS, parameters=numbers * 2 if len(numbers) == 2 else numbers)


def points_of(word: FuzzySet) -> list[Point]:
    if word.shape in STRAIGHT:
        return list(zip(word.corners, (0.0, 1.0, 1.0, 0.0), strict=True))
    return list(zip(word.parameters[::2], word.parameters[1::2], strict=True))


def knots(word: FuzzySet) -> Floats:
    """Every bend of a straight word, or enough places to show a curve's form."""
    if word.shape in STRAIGHT:
        word = through(word, points_of(word))
    if word.shape in IRREGULAR:
        return profile(word)[0]
    places = np.unique(np.concatenate(alpha_cut(word, _LEVELS)))
    return places[np.isfinite(places)]


def traced(word: FuzzySet, function: Callable[[Floats], Floats], x: Floats) -> FuzzySet:
    """The word with this function's shape. Points are added to `x` wherever a straight line strays."""
    for _ in range(30):
        y, widths = function(x), np.diff(x)
        # The middle alone would miss a curve that bends both ways.
        gaps = [function(x[:-1] + share * widths) - y[:-1] - share * np.diff(y) for share in (0.3, 0.7)]
        is_edge = widths <= np.maximum(4 * np.spacing(np.abs(x[1:])), 1e-299)
        strays = (np.abs(gaps).max(axis=0, initial=0.0) > TOLERANCE / 2) & ~is_edge
        if not strays.any() or len(x) > _MOST_TRACED:
            break
        x = np.union1d(x, (x[:-1] + widths / 2)[strays])
    return _tidy(word, x, function(x))


def mapped(word: FuzzySet, change: Callable[[Floats], Floats]) -> FuzzySet:
    return traced(word, lambda x: change(grade(word, x)), knots(word))


def combined(one: FuzzySet, other: FuzzySet, operator: Operator) -> FuzzySet:
    """Exact for the minimum, maximum or bounded sum of straight words."""
    x = np.union1d(knots(one), knots(other))
    a, b = grade(one, x), grade(other, x)
    for gap in (a - b, a + b - 1):
        at = np.flatnonzero(gap[:-1] * gap[1:] < -(_ROUNDING**2) * 1e4)
        x = np.append(x, x[at] + (x[at + 1] - x[at]) * gap[at] / (gap[at] - gap[at + 1]))
    return traced(one, lambda x: operator(grade(one, x), grade(other, x)), np.unique(x))


def held(word: FuzzySet, low: float, high: float) -> FuzzySet:
    """A straight word that stays beyond the range as it is at the ends."""
    x = np.union1d(knots(word).clip(low, high), [low, high])
    return _tidy(word, x, grade(word, x))


def closed(word: FuzzySet, reach: Sequence[float] | None = None) -> FuzzySet:
    """Points as a triangle or trapezoid, if they are one. A shoulder is one only if it may end at `reach`."""
    if word.shape is not Shape.POINTS:
        return word
    points = points_of(_tidy(word, *profile(word)))
    if reach and points[0][1] == 1:
        start = min(reach[0], points[0][0])
        points = [(start, 0.0), (start, 1.0), *points[1 if points[1][1] == 1 else 0 :]]
    if reach and points[-1][1] == 1:
        end = max(reach[1], points[-1][0])
        points = [*points[: -1 if points[-2][1] == 1 and len(points) > 2 else None], (end, 1.0), (end, 0.0)]
    places, grades = zip(*dict.fromkeys(points), strict=True)
    if grades == (0, 1) and places[0] == places[1] and len(points) > 2:
        return replace(word, shape=Shape.SINGLETON, parameters=places[:1])
    shape = {(0, 1, 0): Shape.TRIANGLE, (0, 1, 1, 0): Shape.TRAPEZOID}.get(grades)
    return replace(word, shape=shape, parameters=places) if shape else word


def _tidy(word: FuzzySet, x: Floats, y: Floats) -> FuzzySet:
    """Without the points that lie on a line, and with edges that lean by one float made upright."""
    y = np.where(y < _ROUNDING, 0.0, np.where(y > 1 - _ROUNDING, 1.0, y))
    points: list[Point] = []
    for x2, y2 in zip(x.tolist(), y.tolist(), strict=True):
        if len(points) > 1:
            (x0, y0), (x1, y1) = points[-2:]
            if abs(y0 + (y2 - y0) * ((x1 - x0) / (x2 - x0)) - y1) <= _ROUNDING:
                points.pop()
        elif points and points[0][1] == y2:
            points.pop()
        points.append((x2, y2))
    if len(points) > 1 and points[-1][1] == points[-2][1]:
        points.pop()
    for at in range(len(points) - 1):
        (x0, y0), (x1, y1) = points[at : at + 2]
        if x1 - x0 <= max(math.ulp(x0), math.ulp(x1), 1e-300):
            edge = x0 if y0 > y1 else x1
            points[at : at + 2] = (edge, y0), (edge, y1)
    return through(word, points)
