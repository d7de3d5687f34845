"""The centroid and the bisector of a Mamdani output. Places are shares of its range."""

import math
from collections.abc import Iterator, Sequence
from functools import reduce
from itertools import chain, combinations, pairwise

import numpy as np

from fuzzyloom.formats.program.expressions import (
    Value,
    clip,
    helper,
    least,
    most,
    plus,
    precise,
    ramp,
    ratio,
    square,
)
from fuzzyloom.formats.program.operators import AGGREGATIONS, T_NORMS
from fuzzyloom.formats.program.shapes import TAILED, grade
from fuzzyloom.formats.program.steps import Steps
from fuzzyloom.inference import grades
from fuzzyloom.inference.sampling import MATLAB_POINTS
from fuzzyloom.model.sets import HALVES, STRAIGHT, FuzzySet, Shape
from fuzzyloom.model.system import Aggregation, FuzzySystem, TNorm
from fuzzyloom.model.variables import Variable

Layers = dict[FuzzySet, list[Value]]  # the strengths at which each word is concluded

_SAMPLES = 600  # across the range
_FEWEST = 12  # between two bends, so that a narrow set is not missed
_BEND_LEVELS = np.array([1e-30, 1e-6, 0.01, 0.5])
_SLIVER = 1e-12


@helper
def cut_area(height: Value, low: Value, high: Value) -> Value:
    """Under a side that rises from `low` to `high` over a width of 1, cut off at `height`."""
    return least(height, high) - (high - low) * square(ramp(height, low, high)) / 2


@helper
def cut_moment(height: Value, low: Value, high: Value) -> Value:
    """Of that area, about the low end."""
    along = ramp(height, low, high)
    return least(height, high) / 2 - (high - low) * along * square(along) / 6


class Areas:
    """Each method gives the place and the area. With no area, the place means nothing."""

    def __init__(self, steps: Steps, system: FuzzySystem, output: Variable, layers: Layers) -> None:
        self._steps, self._system, self._output, self._layers = steps, system, output, layers

    def centroid(self) -> tuple[Value, Value]:
        system, steps = self._system, self._steps
        is_exact = all(word.shape in STRAIGHT for word in self._layers) and (
            system.aggregation is Aggregation.SUM
            or (system.implication, system.aggregation) == (TNorm.MINIMUM, Aggregation.MAXIMUM)
        )
        area, moment = steps.slot("area", 0.0), steps.slot("moment", 0.0)
        pieces = self._exact_pieces if is_exact else self._sampled_pieces
        for piece, its_moment in self._matlab_pieces() if system.like_matlab else pieces():
            steps.put(area, area.value + piece)
            steps.put(moment, moment.value + its_moment)
        return ratio(moment.value, area.value), area.value

    def bisector(self) -> tuple[Value, Value]:
        """The middle of the places that have just under and just over half of the area on their left."""
        steps = self._steps
        area = steps.slot("area", 0.0)
        for _, _, piece in self._samples():
            steps.put(area, area.value + piece)
        half, margin = (
            steps.let("half", area.value / 2),
            steps.let("margin", precise(1e-10, 1e-5) * area.value),
        )
        wanted, place = steps.slot("wanted", half), steps.slot("bisector", 0.0)
        for _, width, piece in self._samples():
            divisor = most(piece, margin * 1e-6)
            passed = (clip(ratio(wanted.value + side * margin, divisor), 0.0, 1.0) for side in (-1, 1))
            steps.put(place, place.value + width / 2 * reduce(plus, passed))
            steps.put(wanted, wanted.value - piece)
        return place.value, area.value

    def _sampled_pieces(self) -> Iterator[tuple[Value, Value]]:
        return ((piece, place * piece) for place, _, piece in self._samples())

    def _matlab_pieces(self) -> Iterator[tuple[Value, Value]]:
        """The last point is given apart, since rounding must not move it off a vertical edge."""
        output, gaps = self._output, MATLAB_POINTS - 1
        for y in chain(self._steps.sweep(output.low, output.span / gaps, gaps), [output.high]):
            height = self._height({word: grade(word, y) for word in self._layers})
            yield height, (y - output.low) / output.span * height

    def _samples(self) -> Iterator[tuple[Value, float, Value]]:
        """The middle, width and area of each thin strip."""
        stretches = self._stretches(self._bends())
        fewest = min(_FEWEST, math.ceil(2 * _SAMPLES / len(stretches)))
        for left, right in stretches:
            words = self._present(left, right)
            count = max(fewest, math.ceil(_SAMPLES * (right - left))) if words else 1
            width = (right - left) / count
            for place in self._steps.sweep(left + width / 2, width, count):
                y = self._steps.let("y", self._output.low + self._output.span * place)
                graded = {word: self._inside(word, left, right, place, y) for word in words}
                yield place, width, self._steps.let("strip", width * self._height(graded))

    def _inside(self, word: FuzzySet, left: float, right: float, place: Value, y: Value) -> Value:
        """Of a list of points, which may be long, only one line crosses the stretch."""
        if word.shape is not Shape.POINTS:
            return grade(word, y)
        start, end = self._ends(word, left, right)
        return start + (end - start) / (right - left) * (place - left)

    def _height(self, words: dict[FuzzySet, Value]) -> Value:
        imply, aggregate = T_NORMS[self._system.implication].plain, AGGREGATIONS[self._system.aggregation]
        graded = {word: self._steps.let("grade", value) for word, value in words.items()}
        cuts = (imply(graded[word], strength) for word in words for strength in self._layers[word])
        return self._steps.fold("outline", aggregate, cuts)

    def _exact_pieces(self) -> Iterator[tuple[Value, Value]]:
        for left, right in self._stretches(self._bends() + self._crossings()):
            # From the highest side down, each adds only the levels that the stronger words above it miss.
            sides = {word: self._ends(word, left, right) for word in self._present(left, right)}
            covered: Value | None = None
            for word in sorted(sides, key=lambda word: -sum(sides[word])):
                for strength in self._layers[word]:
                    if self._system.implication is TNorm.PRODUCT:
                        area, moment = _cut(1.0, left, right, *sides[word])
                        yield strength * area, strength * moment
                        continue
                    if covered is not None:
                        area, moment = _cut(covered, left, right, *sides[word])
                        yield -1.0 * area, -1.0 * moment
                        strength = self._steps.let("level", most(covered, strength))
                    yield _cut(strength, left, right, *sides[word])
                    covered = strength if self._system.aggregation is Aggregation.MAXIMUM else None

    def _bends(self) -> list[float]:
        return [(y - self._output.low) / self._output.span for word in self._layers for y in _bends_of(word)]

    def _crossings(self) -> list[float]:
        found = []
        for left, right in self._stretches(self._bends()):
            for one, other in combinations([self._ends(word, left, right) for word in self._layers], 2):
                before, after = one[0] - other[0], one[1] - other[1]
                if before * after < 0:
                    found.append(left + (right - left) * before / (before - after))
        return found

    def _stretches(self, bends: Sequence[float]) -> list[tuple[float, float]]:
        places = sorted({0.0, 1.0, *(bend for bend in bends if 0 < bend < 1)})
        return [(left, right) for left, right in pairwise(places) if right - left > _SLIVER]

    def _grades(self, word: FuzzySet, *places: float) -> list[float]:
        return list(map(float, grades.grade(word, self._output.low + self._output.span * np.array(places))))

    def _present(self, left: float, right: float) -> list[FuzzySet]:
        inside = (0.99 * left + 0.01 * right, 0.01 * left + 0.99 * right)
        return [word for word in self._layers if any(self._grades(word, *inside))]

    def _ends(self, word: FuzzySet, left: float, right: float) -> tuple[float, float]:
        """A straight side's grades at both ends, found from inside, since an end may be a vertical edge."""
        near, far = self._grades(word, (3 * left + right) / 4, (left + 3 * right) / 4)
        start, end = (max(round(1.5 * a - 0.5 * b, 9), 0.0) for a, b in ((near, far), (far, near)))
        return start, end


def _bends_of(word: FuzzySet) -> list[float]:
    if word.shape in HALVES:
        return [bend for half in word.halves for bend in _bends_of(half)]
    if word.shape in TAILED:
        return [*word.core, *np.concatenate(grades.alpha_cut(word, _BEND_LEVELS)).tolist()]
    return list(word.parameters[:: 2 if word.shape is Shape.POINTS else 1])


def _cut(height: Value, left: float, right: float, start: float, end: float) -> tuple[Value, Value]:
    """The area and the moment under one straight side."""
    width = right - left
    if abs(start - end) < 1e-6:  # level, as far as 32 bits can tell
        area = width * least(height, max(start, end))
        return area, (left + right) / 2 * area
    low, high = sorted((start, end))
    foot, toward = (left, width) if start < end else (right, -width)
    area = cut_area(height, low, high)
    return width * area, width * foot * area + width * toward * cut_moment(height, low, high)
