"""Proving that a rule can go without leaving a gap, however thin.

Each input is cut into pieces at its words' corners. A rule then fires on a box: some pieces of each input.
"""

import numpy as np

from fuzzyloom.arrays import Floats, Mask
from fuzzyloom.inference.centroid import FAINTEST
from fuzzyloom.inference.firing import truth
from fuzzyloom.inference.grades import grade
from fuzzyloom.inference.predictor import Predictor
from fuzzyloom.model.rules import Condition, Rule
from fuzzyloom.model.sets import STRAIGHT, Shape
from fuzzyloom.model.variables import Variable

_MOST_SPLITS = 100  # a longer proof is given up, and the rule stays
_WITH_ENDS = STRAIGHT | {Shape.S, Shape.Z}  # the other shapes are a little true everywhere


class Cover:
    """The boxes of the active rules, each a line with the pieces of all inputs side by side."""

    def __init__(self, predictor: Predictor) -> None:
        points = [_pieces(variable) for variable in predictor.inputs]
        sizes = [len(part) for part in points]
        self._starts, self._input = np.cumsum([0, *sizes[:-1]]), np.repeat(np.arange(len(sizes)), sizes)
        self._lines: dict[Condition, Mask] = {}
        for condition in predictor.premises.conditions:
            column = predictor.premises.column[condition.input]
            grades = [grade(predictor.inputs[column].word(word), points[column]) for word in condition.words]
            line = self._lines[condition] = self._input != column
            line[~line] = truth(condition, grades) > (1e-12 if condition.negated else FAINTEST)
        self._rules = [predictor.rules[position] for position in predictor.active]
        # A rule with OR has a box for each of its conditions.
        self._first = np.cumsum([0, *(len(rule.conditions) if rule.is_or else 1 for rule in self._rules)])
        self._boxes = np.array([box for rule in self._rules for box in self._boxes_of(rule)])
        self._concludes = np.array(
            [one.concludes.repeat(np.diff(self._first)) for one in predictor.concluders]
        )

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

    def _boxes_of(self, rule: Rule) -> list[Mask]:
        lines = [self._lines[condition] for condition in rule.conditions]
        return lines if rule.is_or else [np.logical_and.reduce([self._input >= 0, *lines])]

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


def _pieces(variable: Variable) -> Floats:
    """A point at each place where a word can start or stop being true, and one between each two."""
    if variable.is_category:
        return np.arange(len(variable.categories), dtype=np.float64)
    ends = (end for word in variable.sets if word.shape in _WITH_ENDS for end in word.parameters)
    corners = np.array([variable.low, variable.high, *ends])
    if variable.hold:
        corners = corners.clip(variable.low, variable.high)
    else:
        corners = np.append(corners, [corners.min() - variable.span, corners.max() + variable.span])
    corners = np.unique(corners)
    return np.union1d(corners, (corners[1:] + corners[:-1]) / 2)
