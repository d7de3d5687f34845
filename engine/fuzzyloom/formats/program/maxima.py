"""The smallest, the largest and the mean of the maxima of sets that are joined by maximum."""

from functools import reduce
from typing import NamedTuple

import numpy as np

from fuzzyloom.formats.program.areas import Layers
from fuzzyloom.formats.program.expressions import Value, clip, least, most, plus, precise, ratio, where
from fuzzyloom.formats.program.operators import T_NORMS
from fuzzyloom.formats.program.shapes import alpha_cut
from fuzzyloom.formats.program.steps import Steps
from fuzzyloom.inference.grades import grade
from fuzzyloom.model.sets import FuzzySet
from fuzzyloom.model.system import FuzzySystem, TNorm
from fuzzyloom.model.variables import Variable


class _Top(NamedTuple):
    """Where a word is at the greatest height, around its `peak`. A lower word runs from 1 to 0."""

    peak: float
    counts: Value
    left: Value
    right: Value


class Maxima:
    """Each method gives a share of the range, and the greatest height. At a height of 0 it means nothing."""

    def __init__(self, steps: Steps, system: FuzzySystem, output: Variable, layers: Layers) -> None:
        self._steps, self._output = steps, output
        imply = T_NORMS[system.implication].plain
        summits = {word: summit for word in layers if (summit := self._summit(word))[1] > 1e-30}
        heights = {w: steps.let("top", imply(layers[w][0], highest)) for w, (_, highest) in summits.items()}
        self._height = steps.fold("top", most, heights.values())
        enough = steps.let("level", self._height * (1 - precise(1e-10, 1e-6)))
        self._tops = []
        for word, (peak, highest) in sorted(summits.items(), key=lambda item: item[1]):
            level = heights[word] if system.implication is TNorm.MINIMUM else highest
            left, right = map(self._share, alpha_cut(word, level, output.low, output.high))
            counts = steps.let("counts", heights[word] >= enough)
            left = steps.let("left_end", where(counts, clip(left, 0.0, peak), 1.0))
            right = steps.let("right_end", where(counts, clip(right, peak, 1.0), 0.0))
            self._tops.append(_Top(peak, counts, left, right))

    def smallest(self) -> tuple[Value, Value]:
        return self._steps.fold("place", least, (top.left for top in self._tops)), self._height

    def largest(self) -> tuple[Value, Value]:
        return self._steps.fold("place", most, (top.right for top in self._tops)), self._height

    def mean(self) -> tuple[Value, Value]:
        """Between two peaks, flat tops reach in from the words on the left and from those on the right."""
        steps, tops = self._steps, self._tops
        peaks = [0.0, *(top.peak for top in tops), 1.0]
        rights: list[Value] = [0.0]
        lefts: list[Value] = [1.0]
        for top, mirrored in zip(tops, reversed(tops), strict=True):
            rights.append(steps.let("right_end", most(rights[-1], top.right)))
            lefts.append(steps.let("left_end", least(lefts[-1], mirrored.left)))
        flats: list[tuple[Value, Value]] = []
        for start, end, right, left in zip(peaks, peaks[1:], rights, reversed(lefts), strict=False):
            reached = steps.let("edge", clip(right, start, end))
            flats += (start, reached), (steps.let("edge", clip(left, reached, end)), end)
        width = steps.fold("width", plus, (b - a for a, b in flats))
        moment = steps.fold("moment", plus, ((b - a) * (b + a) / 2 for a, b in flats))
        points = {
            peak: reduce(most, (where(top.counts, 1.0, 0.0) for top in tops if top.peak == peak))
            for peak in peaks[1:-1]
        }
        count = steps.fold("peaks", plus, points.values())
        total = steps.fold("peaks", plus, (peak * counts for peak, counts in points.items()))
        return where(width > precise(1e-9, 1e-5), ratio(moment, width), ratio(total, count)), self._height

    def _share(self, y: Value) -> Value:
        return (y - self._output.low) / self._output.span

    def _summit(self, word: FuzzySet) -> tuple[float, float]:
        """A place where the word is at its highest inside the range, and its grade there."""
        output = self._output
        places = np.clip(word.core, output.low, output.high)
        heights = grade(word, places)
        return float((places[heights.argmax()] - output.low) / output.span), float(heights.max())
