"""Proving that a rule can go without leaving a gap, however thin.

The boxes are those that Checks searches for gaps. Checks asks one question of them all, whereas this asks
thousands, each about the few boxes that meet one rule.
"""

import numpy as np
from msgspec.structs import replace

from fuzzyloom.analysis.checks.space import TAILED, Space
from fuzzyloom.arrays import Mask
from fuzzyloom.inference.predictor import Predictor
from fuzzyloom.model.rules import Rule
from fuzzyloom.model.variables import Variable
from fuzzyloom.progress import SILENT

_MOST_SPLITS = 100  # a longer proof is given up, and the rule stays


class Cover:
    """The boxes of the active rules, each a line with the pieces of all inputs side by side."""

    def __init__(self, predictor: Predictor) -> None:
        inputs = tuple(map(_as_far_as_used, predictor.inputs))
        if inputs != predictor.inputs:
            predictor = Predictor(replace(predictor.system, inputs=inputs))
        space = Space(predictor, None, SILENT)
        sizes = [len(axis.values) for axis in space.axes]
        self._starts, self._input = np.cumsum([0, *sizes[:-1]]), np.repeat(np.arange(len(sizes)), sizes)
        self._rules = [predictor.rules[position] for position in predictor.active]
        self._first = np.searchsorted(space.owners, np.arange(len(self._rules) + 1))
        self._boxes = np.hstack(
            [axis.supports(weak=False)[lines] for axis, lines in zip(space.axes, space.boxes.T, strict=True)]
        )
        self._concludes = np.array([one.concludes[space.owners] for one in predictor.concluders])

    def release(self, at: int, rest: Rule | None) -> bool:
        """Take out a rule, or the alternatives that `rest` lacks, if the others cover the same ground."""
        places = np.arange(self._first[at], self._first[at + 1])
        if rest is not None:
            places = places[[part not in rest.conditions for part in self._rules[at].conditions]]
        others = self._concludes.copy()
        others[:, places] = False
        if not all(
            self._within(self._boxes[place], self._boxes[others[output]])
            for place in places
            for output in np.flatnonzero(self._concludes[:, place])
        ):
            return False
        self._concludes = others
        return True

    def _is_real(self, boxes: Mask) -> Mask:
        return np.asarray(np.logical_or.reduceat(boxes, self._starts, axis=-1).all(axis=-1))

    def _within(self, box: Mask, others: Mask) -> bool:
        """Split the box along the edges of the others, until each part lies inside one of them."""
        waiting = [(box, others)] if self._is_real(box) else []
        for _ in range(_MOST_SPLITS):
            if not waiting:
                return True
            box, others = waiting.pop()
            others = others[self._is_real(others & box)]
            if (box & ~others.any(axis=0)).any():
                return False
            outside = box & ~others
            left_out = outside[outside.sum(axis=1).argmin()]
            if left_out.any():
                elsewhere = self._input != self._input[left_out.argmax()]
                waiting += [(box & (elsewhere | side), others) for side in (~left_out, left_out)]
        return False


def _as_far_as_used(variable: Variable) -> Variable:
    """An input that is not held to its range must stay covered beyond it too."""
    if variable.hold or variable.is_category:
        return variable
    ends = [end for word in variable.sets if word.shape not in TAILED for end in word.parameters]
    ends += variable.low, variable.high
    return replace(variable, low=min(ends) - variable.span, high=max(ends) + variable.span)
