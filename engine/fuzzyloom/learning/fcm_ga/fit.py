"""How well a rule base fits some rows, in pieces that tuning can recompute one at a time."""

from collections.abc import Sequence
from functools import reduce

import numpy as np

from fuzzyloom.arrays import Floats, Indices
from fuzzyloom.inference.centroid import chain_centroid
from fuzzyloom.inference.firing import truth
from fuzzyloom.learning.fcm_ga.partitions import Columns, Partition
from fuzzyloom.learning.fcm_ga.rulebase import ANY, RuleBase, positions
from fuzzyloom.model.rules import Condition


class Truths(dict[int, Floats]):
    """How true one input's conditions are on each row, by mask. Each is worked out when first asked for."""

    def __init__(self, partition: Partition, values: Floats) -> None:
        super().__init__({ANY: np.ones(len(values))})
        self._grades = partition.grades(values)

    def __missing__(self, mask: int) -> Floats:
        words = positions(mask)
        self[mask] = truth(Condition(0, tuple(words)), [self._grades[word] for word in words])
        return self[mask]


class Rows:
    """Rows on the learning scale, with a line of `values` for each input of a rule base."""

    def __init__(self, columns: Columns, rules: RuleBase, rows: Indices) -> None:
        self.values = [columns.values(part.choice.column, rows) for part in rules.inputs]
        self.target = columns.values(columns.target, rows)
        # A row that fires no rule costs more than guessing the average, so covering it always pays.
        self._unfired = np.sqrt((self.target - self.target.mean()) ** 2 + self.target.var())

    def __len__(self) -> int:
        return len(self.target)

    def truths(self, rules: RuleBase) -> list[Truths]:
        return [Truths(*pair) for pair in zip(rules.inputs, self.values, strict=True)]

    def misses(self, knots: Floats, heights: Floats, rows: Indices | slice = slice(None)) -> Floats:
        misses = chain_centroid(knots, heights) - self.target[rows]
        return np.where(np.isnan(misses), self._unfired[rows], misses)


def strength(truths: Sequence[Truths], masks: Sequence[int]) -> Floats:
    lines = [line[mask] for line, mask in zip(truths, masks, strict=True) if mask != ANY]
    return reduce(np.minimum, lines) if lines else truths[0][ANY]


def heights_of(strengths: Sequence[Floats], conclusions: Sequence[int], words: int) -> Floats:
    """(words, rows): the greatest strength at which each of the target's words is concluded."""
    heights = np.zeros((words, len(strengths[0])))
    for line, word in zip(strengths, conclusions, strict=True):
        np.maximum(heights[word], line, out=heights[word])
    return heights
