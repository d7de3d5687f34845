"""Mamdani outputs with any operators and defuzzifier, from the joined outline of the fired sets.

Each row's outline is cut at all its kinks, so straight-sided sets are integrated exactly.
"""

from collections.abc import Callable, Sequence
from itertools import combinations, groupby

import numpy as np

from fuzzyloom.arrays import Floats
from fuzzyloom.inference.grades import alpha_cut, grade, profile
from fuzzyloom.inference.operators import AGGREGATIONS, T_NORMS
from fuzzyloom.model.sets import IRREGULAR, STRAIGHT, FuzzySet, Shape
from fuzzyloom.model.system import Aggregation, FuzzySystem, TNorm
from fuzzyloom.model.variables import Defuzzifier, Variable

Layer = tuple[FuzzySet, Floats]  # a concluded word, and its strength on each row

_GAUSS = 0.5 / np.sqrt(3)  # two-point Gauss-Legendre: either side of an interval's middle
CURVE_LEVELS = np.concatenate(
    [np.geomspace(1e-12, 0.02, 80), np.linspace(0.03, 0.97, 95), 1 - np.geomspace(0.02, 1e-4, 8)]
)
TAIL_SHARES = np.geomspace(1e-5, 0.7, 16)  # of a clipped curve's height, which can be below all those levels
_EVEN_POINTS = 601
_BY_AREA = (Defuzzifier.CENTROID, Defuzzifier.BISECTOR)
_POINTS_AT_ONCE = 30_000


def joined(
    system: FuzzySystem,
    layers: Sequence[Layer],
    y: Floats,
    grade_of: Callable[[FuzzySet, Floats], Floats] = grade,
) -> Floats:
    """The height of the outline at `y`, which is (rows, points)."""
    imply, aggregate = T_NORMS[system.implication], AGGREGATIONS[system.aggregation]
    total = np.zeros_like(y)
    for word, alike in groupby(layers, key=lambda layer: layer[0]):
        grades = grade_of(word, y)
        for _, strength in alike:
            total = aggregate(total, imply(grades, strength[:, None]))
    return total


class Outline:
    def __init__(self, system: FuzzySystem, output: Variable) -> None:
        self._system, self._output = system, output
        kinks = [np.array([output.low, output.high])]
        kinks += [np.array(word.corners if word.shape in STRAIGHT else word.core) for word in output.sets]
        curves = [word for word in output.sets if word.shape not in STRAIGHT]
        kinks += [profile(word)[0] for word in curves if word.shape in IRREGULAR]
        bends = bool(curves) or system.aggregation in (Aggregation.PROBABILISTIC_SUM, Aggregation.BOUNDED_SUM)
        # The top of a maximum is the top of one set, which the kinks find however its sides bend.
        self._sampled = bends and (
            output.defuzzifier in _BY_AREA or system.aggregation is not Aggregation.MAXIMUM
        )
        if self._sampled:
            kinks.append(np.linspace(output.low, output.high, _EVEN_POINTS))
            kinks += [end for word in curves for end in alpha_cut(word, CURVE_LEVELS)]
        self._kinks = np.unique(np.concatenate(kinks).clip(output.low, output.high))
        # Points closer than this differ only by rounding.
        self._sliver = 16 * np.spacing(max(abs(output.low), abs(output.high)))
        self.effort = len(self._kinks) + 2 * len(output.sets) ** 2

    @np.errstate(invalid="ignore", divide="ignore", over="ignore")
    def __call__(self, layers: Sequence[Layer], rows: int) -> Floats:
        values = np.empty(rows)
        step = max(1, _POINTS_AT_ONCE // (len(self._kinks) + 2 * len(layers) * len(self._output.sets)))
        for start in range(0, rows, step):
            part = [(word, strength[start : start + step]) for word, strength in layers]
            part = [layer for layer in part if layer[1].any()]
            values[start : start + step] = self._defuzzify(part, self._points(part)) if part else np.nan
        return values

    def _points(self, layers: Sequence[Layer]) -> Floats:
        """Every place where a row's outline can bend, sorted: (rows, points)."""
        rows, output = len(layers[0][1]), self._output
        points = [np.broadcast_to(self._kinks, (rows, len(self._kinks)))]
        clipped = self._system.implication is TNorm.MINIMUM
        if clipped:
            points += [np.column_stack(alpha_cut(word, strength)) for word, strength in layers]
            points += [_cuts(word, strength) for word, strength in layers if word.shape is Shape.POINTS]
        if clipped and self._sampled:
            curves = (layer for layer in layers if layer[0].shape not in STRAIGHT)
            points += [
                end for word, height in curves for end in alpha_cut(word, np.outer(height, TAIL_SHARES))
            ]
        if self._system.aggregation is Aggregation.MAXIMUM:
            for (one, height), (other, other_height) in combinations(layers, 2):
                if clipped:
                    cuts = (*alpha_cut(one, other_height), *alpha_cut(other, height))
                    points += [np.column_stack(cuts), _crossings(one, np.ones(rows), other, np.ones(rows))]
                else:
                    points.append(_crossings(one, height, other, other_height))
        return np.sort(np.nan_to_num(np.hstack(points), nan=output.low).clip(output.low, output.high), axis=1)

    def _defuzzify(self, layers: Sequence[Layer], y: Floats) -> Floats:
        if self._output.defuzzifier not in _BY_AREA:
            return self._maximum(layers, self._with_summits(layers, y) if self._sampled else y)
        middle, width, before, after = self._sample(layers, y)
        mean, rise = (before + after) / 2 * (width > self._sliver), (after - before) / (2 * _GAUSS)
        if self._output.defuzzifier is Defuzzifier.CENTROID:
            moment = width * (mean * middle + (mean > 0) * rise * width / 12)
            return np.asarray(moment.sum(axis=1) / (width * mean).sum(axis=1))
        # Where the halves are apart, any point between them bisects: take the middle one.
        return (_divide(y, mean, rise, 0.5 - 1e-10) + _divide(y, mean, rise, 0.5 + 1e-10)) / 2

    def _sample(self, layers: Sequence[Layer], y: Floats) -> tuple[Floats, Floats, Floats, Floats]:
        """Each interval's middle and width, and two heights inside it, away from any vertical edge."""
        width = np.diff(y, axis=1)
        middle = y[:, :-1] + width / 2
        before, after = (joined(self._system, layers, middle + side * width) for side in (-_GAUSS, _GAUSS))
        return middle, width, before, after

    def _with_summits(self, layers: Sequence[Layer], y: Floats) -> Floats:
        """A sum of curves can peak between two points, so add the top of each interval's parabola."""
        middle, width, before, after = self._sample(layers, y)
        bulge = 2 * joined(self._system, layers, middle) - before - after
        shift = np.where(bulge > 0, _GAUSS * (after - before) / (2 * bulge), -0.5)
        summits = np.where(np.abs(shift) < 0.5, middle + shift * width, y[:, :-1])
        return np.sort(np.hstack([y, summits]), axis=1)

    def _maximum(self, layers: Sequence[Layer], y: Floats) -> Floats:
        middle, width, before, after = self._sample(layers, y)
        height, inside = joined(self._system, layers, y), np.minimum(before, after)
        top = np.maximum(height.max(axis=1), inside.max(axis=1))
        level = top[:, None] * (1 - 1e-10)
        apart = width > max(1e-9 * self._output.span, self._sliver)
        flat = (inside >= level) & apart
        at_top = height >= level
        at_top[:, :-1] |= flat
        at_top[:, 1:] |= flat
        match self._output.defuzzifier:
            case Defuzzifier.SMALLEST_OF_MAXIMUM:
                value = np.where(at_top, y, np.inf).min(axis=1)
            case Defuzzifier.LARGEST_OF_MAXIMUM:
                value = np.where(at_top, y, -np.inf).max(axis=1)
            case _:
                at_top[:, 1:] &= ~at_top[:, :-1] | apart
                plateau = (flat * width * middle).sum(axis=1) / (flat * width).sum(axis=1)
                value = np.where(flat.any(axis=1), plateau, (at_top * y).sum(axis=1) / at_top.sum(axis=1))
        return np.where(top > 0, value, np.nan)


def _cuts(word: FuzzySet, level: Floats) -> Floats:
    """A list of points can pass a level many times. Where each of its lines comes nearest: (rows, lines)."""
    x, y = profile(word)
    return np.asarray(x[:-1] + np.diff(x) * ((level[:, None] - y[:-1]) / np.diff(y)).clip(0.0, 1.0))


def _crossings(one: FuzzySet, height: Floats, other: FuzzySet, other_height: Floats) -> Floats:
    """Where the sides of two straight-sided sets meet once scaled to these heights: (rows, points)."""
    if not {one.shape, other.shape} <= STRAIGHT:
        return np.empty((len(height), 0))
    found = [np.empty((len(height), 0))]
    for start, end, offset, slope in _sides(one):
        for other_start, other_end, other_offset, other_slope in _sides(other):
            if max(start, other_start) < min(end, other_end):
                gap = other_height * other_offset - height * offset
                found.append((gap / (height * slope - other_height * other_slope))[:, None])
    return np.hstack(found)


def _sides(word: FuzzySet) -> list[tuple[float, float, float, float]]:
    """Each straight piece as its start, its end, and the offset and slope of its line."""
    a, b, c, d = word.corners
    rise = [(a, b, -a / (b - a), 1 / (b - a))] if b > a else []
    fall = [(c, d, d / (d - c), -1 / (d - c))] if d > c else []
    return [*rise, (b, c, 1.0, 0.0), *fall]


def _divide(y: Floats, mean: Floats, rise: Floats, share: float) -> Floats:
    """The point with that share of the area on its left."""
    width = np.diff(y, axis=1)
    areas = width * mean
    running = areas.cumsum(axis=1)
    wanted = share * running[:, -1]
    at = np.arange(len(y)), (running >= wanted[:, None]).argmax(axis=1)
    # In the interval's own scale, with its mean height as 1: start * t + slope * t² / 2 = rest.
    rest, slope = (wanted - running[at] + areas[at]) / areas[at], rise[at] / mean[at]
    start = 1 - slope / 2
    return np.asarray(y[at] + width[at] * 2 * rest / (start + np.sqrt(np.abs(start**2 + 2 * slope * rest))))
