"""A variable's words as numbers that may take any value, and still give valid words in the same order."""

import math
from collections.abc import Container
from itertools import pairwise

import numpy as np
from msgspec.structs import replace

from fuzzyloom.arrays import Floats
from fuzzyloom.model.edits import typeable
from fuzzyloom.model.geometry import are_linked, has_corners, with_corners, with_words
from fuzzyloom.model.sets import FuzzySet, Shape
from fuzzyloom.model.variables import Variable

_CURVED = frozenset({Shape.GAUSSIAN, Shape.BELL, Shape.SIGMOID})  # a centre, and then a size
_LEAST_GAP = 0.04  # of the range
_MOST_STRETCH, _MOST_WIDENING, _MOST_FLAT = 1.5, math.log(2), 0.7


def _places(word: FuzzySet) -> tuple[float, ...]:
    return word.parameters[:1] if word.shape in _CURVED else word.parameters


class WordDials:
    """Stretches the gaps between the points of all the words together.

    So points that were one stay one, which keeps neighbours linked, and none passes another. The ends of the
    range, the points beyond them and those of `held` words stay. All dials at zero change nothing.
    """

    def __init__(self, variable: Variable, held: Container[int]) -> None:
        self._variable = variable
        points = {place for word in variable.sets for place in _places(word)}
        pinned = {place for word in variable.sets if word.id in held for place in _places(word)}
        low, high = variable.low, variable.high
        ends = sorted({low, high} | {place for place in pinned if low < place < high})
        stretches = ([a, *sorted(p for p in points if a < p < b), b] for a, b in pairwise(ends))
        self._stretches = [np.array(stretch) for stretch in stretches if len(stretch) > 2]
        self._sized = [word.id for word in variable.sets if word.shape in _CURVED and word.id not in held]
        self._shoulders = [end for end in (low, high) if end not in pinned and _peaks_at(variable, end)]
        self.count = sum(len(gaps) - 1 for gaps in self._stretches) + len(self._sized) + len(self._shoulders)

    def turned(self, dials: Floats, tidy: bool) -> Variable:
        """With `tidy`, the numbers are rounded for reading."""
        variable, moved, at = self._variable, dict[float, float](), 0
        if not dials.any():
            return variable
        for stretch in self._stretches:
            gaps = np.diff(stretch)
            floors = np.minimum(0.9 * gaps, _LEAST_GAP * variable.span)
            spare = (gaps - floors) * np.exp(_MOST_STRETCH * np.tanh(dials[at : at + len(gaps)]))
            places = (stretch[0] + np.cumsum(floors + spare * ((gaps - floors).sum() / spare.sum())))[
                :-1
            ].tolist()
            if tidy and floors.min() > 1e-3 * variable.span:
                places = [typeable(variable, place) for place in places]
            if floors.min() > 1e-9 * variable.span:  # or else rounding could turn two points round
                moved.update(zip(stretch[1:-1].tolist(), places, strict=True))
            at += len(gaps)
        factors = dict(zip(self._sized, np.exp(_MOST_WIDENING * np.tanh(dials[at:])).tolist(), strict=False))

        def word(old: FuzzySet) -> FuzzySet:
            numbers = [moved.get(place, place) for place in _places(old)]
            if old.shape in _CURVED:
                size = old.parameters[1] * factors.get(old.id, 1.0)
                numbers += [float(f"{size:.4g}") if tidy and old.id in factors else size, *old.parameters[2:]]
            return replace(old, parameters=tuple(numbers))

        variable = replace(variable, sets=tuple(map(word, variable.sets)))
        for end, dial in zip(self._shoulders, dials[at + len(self._sized) :].tolist(), strict=True):
            variable = _flattened(variable, end, _MOST_FLAT * math.tanh(dial), tidy)
        return variable


def _peaks_at(variable: Variable, end: float) -> list[FuzzySet]:
    """The triangles that stand on an end of the range, with their peak there too."""
    triangles = (word for word in variable.sets if word.shape is Shape.TRIANGLE)
    return [word for word in triangles if word.parameters[1] == end and word.parameters.count(end) == 2]


def _flattened(variable: Variable, end: float, share: float, tidy: bool) -> Variable:
    """With the outer word fully true for that share of the way to the next point. Its neighbour follows."""
    points = (place for word in variable.sets for place in _places(word) if place != end)
    inside = (min(max(place, variable.low), variable.high) for place in points)
    nearest = min(
        (place for place in inside if place != end), key=lambda place: abs(place - end), default=end
    )
    top = end + share * (nearest - end)
    if share <= 0 or abs(nearest - end) < _LEAST_GAP * variable.span:
        return variable
    top, at_low = typeable(variable, top) if tidy and share > 0.01 else top, end == variable.low
    outer, words = _peaks_at(variable, end)[0], []
    for word in filter(has_corners, variable.sets):
        corners = list(word.corners)
        if word is outer:
            corners[2 if at_low else 1] = top
        elif are_linked(outer, word) if at_low else are_linked(word, outer):
            corners[0 if at_low else 3] = top
        words.append(word if tuple(corners) == word.corners else with_corners(word, corners))
    return with_words(variable, *words)
