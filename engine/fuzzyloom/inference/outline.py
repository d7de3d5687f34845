"""Mamdani outputs with any operators and defuzzifier, from the joined outline of the fired sets.

Each row's outline is cut at all its kinks, so straight-sided sets are integrated exactly.
"""

from collections.abc import Sequence
from itertools import combinations

import numpy as np

from fuzzyloom.arrays import Floats
from fuzzyloom.inference.grades import alpha_cut, grade
from fuzzyloom.inference.operators import AGGREGATIONS, T_NORMS
from fuzzyloom.model.sets import STRAIGHT, FuzzySet
from fuzzyloom.model.system import Aggregation, FuzzySystem, TNorm
from fuzzyloom.model.variables import Defuzzifier, Variable

Layer = tuple[FuzzySet, Floats]  # a concluded word, and its strength on each row

_GAUSS = 0.5 / np.sqrt(3)  # two-point Gauss-Legendre: either side of an interval's middle
_CURVE_LEVELS = np.concatenate([np.geomspace(1e-9, 0.02, 12), np.linspace(0.05, 0.95, 19), [0.98, 0.995, 1]])
_POINTS_AT_ONCE = 200_000


def joined(system: FuzzySystem, layers: Sequence[Layer], y: Floats) -> Floats:
    """The height of the outline at `y`, which is (rows, points)."""
    imply, aggregate = T_NORMS[system.implication], AGGREGATIONS[system.aggregation]
    total = np.zeros_like(y)
    for word, strength in layers:
        total = aggregate(total, imply(grade(word, y), strength[:, None]))
    return total


class Outline:
    def __init__(self, system: FuzzySystem, output: Variable) -> None:
        self._system, self._output = system, output
        ends = np.array([0.0, 1.0])
        kinks = [np.array([output.low, output.high])]
        for word in output.sets:
            kinks += alpha_cut(word, ends if word.shape in STRAIGHT else _CURVE_LEVELS)
        straight = all(word.shape in STRAIGHT for word in output.sets)
        if not straight or system.aggregation is Aggregation.PROBABILISTIC_SUM:
            kinks.append(np.linspace(output.low, output.high, 201))
        self._kinks = np.unique(np.concatenate(kinks).clip(output.low, output.high))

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
        if self._system.aggregation is Aggregation.MAXIMUM:
            for (one, height), (other, other_height) in combinations(layers, 2):
                if clipped:
                    cuts = (*alpha_cut(one, other_height), *alpha_cut(other, height))
                    points += [np.column_stack(cuts), _crossings(one, np.ones(rows), other, np.ones(rows))]
                else:
                    points.append(_crossings(one, height, other, other_height))
        return np.sort(np.nan_to_num(np.hstack(points), nan=output.low).clip(output.low, output.high), axis=1)

    def _defuzzify(self, layers: Sequence[Layer], y: Floats) -> Floats:
        width = np.diff(y, axis=1)
        middle = y[:, :-1] + width / 2
        # Sampling inside each interval avoids the two values that a vertical edge has.
        before, after = (joined(self._system, layers, middle + side * width) for side in (-_GAUSS, _GAUSS))
        mean, rise = (before + after) / 2, (after - before) / (2 * _GAUSS)
        match self._output.defuzzifier:
            case Defuzzifier.CENTROID:
                return np.asarray(
                    (width * (mean * middle + rise * width / 12)).sum(1) / (width * mean).sum(1)
                )
            case Defuzzifier.BISECTOR:
                # Where the halves are apart, any point between them bisects: take the middle one.
                return sum(_divide(y, mean, rise, 0.5 + nudge) for nudge in (-1e-12, 1e-12)) / np.float64(2)
        height = joined(self._system, layers, y)
        top = height.max(axis=1, keepdims=True)
        level = top * (1 - 1e-9)
        flat = (np.minimum(before, after) >= level) & (width > 1e-9 * self._output.span)
        at_top = height >= level
        at_top[:, :-1] |= flat
        at_top[:, 1:] |= flat
        match self._output.defuzzifier:
            case Defuzzifier.SMALLEST_OF_MAXIMUM:
                value = np.where(at_top, y, np.inf).min(axis=1)
            case Defuzzifier.LARGEST_OF_MAXIMUM:
                value = np.where(at_top, y, -np.inf).max(axis=1)
            case _:
                at_top[:, 1:] &= ~(at_top[:, :-1] & (width <= 1e-9 * self._output.span))
                plateau = (flat * width * middle).sum(axis=1) / (flat * width).sum(axis=1)
                value = np.where(flat.any(axis=1), plateau, (at_top * y).sum(axis=1) / at_top.sum(axis=1))
        return np.where(top[:, 0] > 0, value, np.nan)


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
