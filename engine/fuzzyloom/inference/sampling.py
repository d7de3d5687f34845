"""Mamdani outputs as MATLAB works them out: from the outline's height at a few even points."""

from collections.abc import Callable, Sequence

import numpy as np

from fuzzyloom.arrays import Floats
from fuzzyloom.inference.grades import grade
from fuzzyloom.inference.outline import Layer, joined
from fuzzyloom.model.sets import FuzzySet
from fuzzyloom.model.system import FuzzySystem
from fuzzyloom.model.variables import Defuzzifier, Variable

MATLAB_POINTS = 101


class Samples:
    effort = MATLAB_POINTS

    def __init__(self, system: FuzzySystem, output: Variable) -> None:
        self._system, self._defuzzifier = system, output.defuzzifier
        self.points = np.linspace(output.low, output.high, MATLAB_POINTS)

    def heights(
        self, layers: Sequence[Layer], rows: int, grade_of: Callable[[FuzzySet, Floats], Floats] = grade
    ) -> Floats:
        """(rows, points)."""
        y = np.broadcast_to(self.points, (rows, MATLAB_POINTS))
        return joined(self._system, layers, y, lambda word, _: grade_of(word, self.points))

    @np.errstate(invalid="ignore", divide="ignore")
    def __call__(self, layers: Sequence[Layer], rows: int) -> Floats:
        heights, y = self.heights(layers, rows), self.points
        total, top = heights.sum(axis=1), heights == heights.max(axis=1, keepdims=True)
        match self._defuzzifier:
            case Defuzzifier.BISECTOR:
                value = y[(heights.cumsum(axis=1) >= total[:, None] / 2).argmax(axis=1)]
            case Defuzzifier.MEAN_OF_MAXIMUM:
                value = (top * y).sum(axis=1) / top.sum(axis=1)
            # To MATLAB, the smallest is the nearest to zero.
            case Defuzzifier.SMALLEST_OF_MAXIMUM:
                value = y[np.where(top, np.abs(y), np.inf).argmin(axis=1)]
            case Defuzzifier.LARGEST_OF_MAXIMUM:
                value = y[np.where(top, np.abs(y), -1.0).argmax(axis=1)]
            case _:
                value = (heights * y).sum(axis=1) / total
        return np.where(total > 0, value, np.nan)
