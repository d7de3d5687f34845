"""The centroid of a hedge-algebraic output. Its words are staircases, so a sum over the steps is exact."""

from collections.abc import Sequence

import numpy as np

from fuzzyloom.arrays import Floats
from fuzzyloom.inference.grades import alpha_cut, grader
from fuzzyloom.inference.operators import AGGREGATIONS, T_NORMS, matmul
from fuzzyloom.inference.outline import Layer
from fuzzyloom.inference.type2 import TruthScale
from fuzzyloom.model.system import FuzzySystem
from fuzzyloom.model.variables import Variable

_NUMBERS_AT_ONCE = 1 << 16


class Staircase:
    def __init__(self, system: FuzzySystem, output: Variable, scale: TruthScale) -> None:
        self._imply, self._aggregate = T_NORMS[system.implication], AGGREGATIONS[system.aggregation]
        self._output = output
        cuts = [end for word in output.sets for end in alpha_cut(word, scale.edges)]
        edges = np.unique(np.concatenate([[output.low, output.high], *cuts]).clip(output.low, output.high))
        middles, widths = edges[:-1] + np.diff(edges) / 2, np.diff(edges) / output.span
        self._table = np.array([widths, widths * (middles - output.low) / output.span])
        self._steps: dict[int, tuple[slice, Floats]] = {}
        for word, values in zip(output.sets, scale(grader(output.sets)(middles)), strict=True):
            support = np.flatnonzero(values)
            reach = slice(support[0], support[-1] + 1) if len(support) else slice(0)
            self._steps[word.id] = reach, values[reach, None]
        self.effort = len(output.sets)

    @np.errstate(invalid="ignore", divide="ignore")
    def __call__(self, layers: Sequence[Layer], rows: int) -> Floats:
        area, moment = totals = np.empty((2, rows))
        steps = self._table.shape[1]
        at_once = max(1, _NUMBERS_AT_ONCE // steps)
        for start in range(0, rows, at_once):
            outline = np.zeros((steps, min(at_once, rows - start)))
            for word, strength in layers:
                reach, values = self._steps[word.id]
                implied = self._imply(values, strength[start : start + at_once])
                outline[reach] = self._aggregate(outline[reach], implied)
            totals[:, start : start + at_once] = matmul(self._table, outline)
        return np.asarray(self._output.low + self._output.span * moment / area)
