"""Firing a rule grid whose sets overlap only in pairs.

A row then lies between two neighbouring words of each input, so it reaches at most 2^inputs cells,
however many rules there are. A cell's code is its words read as one mixed-radix number.
"""

import math
from collections.abc import Sequence
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from fuzzyloom.arrays import Floats, Indices
from fuzzyloom.inference.firing import Premises
from fuzzyloom.inference.grades import grader
from fuzzyloom.inference.operators import T_NORMS
from fuzzyloom.inference.type2 import LowerSets
from fuzzyloom.model.sets import STRAIGHT
from fuzzyloom.model.variables import Variable

_LARGEST_TABLE = 1 << 18
_NEIGHBOURS = np.array([[0], [1]])


class Located(NamedTuple):
    """For each row, the first word that can be true, and the grades of it and its neighbour.

    `grades` is (2, rows), or (1, rows) when only one word can be true. `size` counts the words.
    """

    first: Indices
    grades: Floats
    size: int


def overlaps_in_pairs(variable: Variable) -> bool:
    if variable.is_category:
        return True
    if any(word.shape not in STRAIGHT for word in variable.sets):
        return False
    corners = [word.corners for word in variable.sets]
    return all(left[0] <= right[0] for left, right in pairwise(corners)) and all(
        left[3] <= right[0] < right[1] for left, right in zip(corners, corners[2:], strict=False)
    )


def locate(variable: Variable, x: Floats) -> Located:
    """Place values among the words of a variable that `overlaps_in_pairs`."""
    return _Locator(variable)(x)


class _Locator:
    def __init__(self, variable: Variable) -> None:
        self._words, self._grades = variable.sets, grader(variable.sets)
        self._one_word = variable.is_category or len(variable.sets) == 1
        self._feet = np.array([word.corners[0] for word in variable.sets[2:]])[:, None]

    def __call__(self, x: Floats) -> Located:
        grades = self._grades(x)
        if self._one_word:
            return Located(grades.argmax(axis=0), grades.max(axis=0, keepdims=True), len(grades))
        first = (x > self._feet).sum(axis=0)
        flat = first * len(x) + np.arange(len(x))
        return Located(first, grades.take(flat + _NEIGHBOURS * len(x)), len(grades))

    def lowered(self, upper: Located, x: Floats) -> Located:
        words = upper.first + _NEIGHBOURS[: len(upper.grades)]
        return upper._replace(grades=self._lower(upper.grades, x, words))

    @cached_property
    def _lower(self) -> LowerSets:
        return LowerSets(self._words)


def fired_cells(located: Sequence[Located], conjunction: np.ufunc = np.minimum) -> tuple[Indices, Floats]:
    """The codes and strengths, both (cells, rows), of the cells that each row reaches."""
    corner, strengths = located[0].first, located[0].grades
    offsets = np.arange(len(strengths))
    for first, grades, size in located[1:]:
        corner = corner * size + first
        offsets = (offsets[:, None] * size + np.arange(len(grades))).ravel()
        strengths = conjunction(strengths[:, None], grades).reshape(len(offsets), -1)
    return corner + offsets[:, None], strengths


class CellIndex:
    """Finds the rule of each cell. An empty cell gives the number of rules."""

    def __init__(self, codes: Indices, cells: int) -> None:
        self._table: Indices | None = None
        if cells <= _LARGEST_TABLE:
            self._table = np.full(cells, len(codes), dtype=np.intp)
            self._table[codes] = np.arange(len(codes))
        else:
            self._order = np.append(np.argsort(codes), len(codes))
            self._sorted = np.append(codes, cells)[self._order]

    def __getitem__(self, codes: Indices) -> Indices:
        if self._table is not None:
            return np.asarray(self._table.take(codes))
        found = self._sorted.searchsorted(codes)
        return np.asarray(np.where(self._sorted[found] == codes, self._order[found], self._order[-1]))


class RuleGrid:
    """Rules that each name one word of the same inputs, no two the same."""

    def __init__(self, premises: Premises, columns: list[int], codes: Indices) -> None:
        inputs = [premises.system.inputs[column] for column in columns]
        self._locators = list(zip(columns, map(_Locator, inputs), strict=True))
        self._conjunction = T_NORMS[premises.system.conjunction]
        self._index = CellIndex(codes, math.prod(len(variable.sets) for variable in inputs))
        self._weights = np.append(premises.weights, 0.0) if (premises.weights != 1).any() else None
        self._scales = [premises.scales[variable.id] for variable in inputs] if premises.scales else []
        self._interval = premises.system.reduction is not None
        self.cells_per_row = _cells_per_row(inputs)

    @classmethod
    def of(cls, premises: Premises) -> "RuleGrid | None":
        """The rules as a grid, if they are one and it is quicker than firing them all."""
        conditions, slots, inputs = premises.conditions, premises.slots, premises.system.inputs
        columns = sorted({premises.column[condition.input] for condition in conditions})
        used = [inputs[column] for column in columns]
        sizes = [len(variable.sets) for variable in used]
        if not (
            slots.shape[1] == len(columns)
            and slots.max() < len(conditions)
            and not premises.is_or.any()
            and 3 * _cells_per_row(used) < slots.size
            and math.prod(sizes) < 1 << 62
            and all(condition.is_plain for condition in conditions)
            and all(map(overlaps_in_pairs, used))
        ):
            return None
        place = {variable.id: (variable, math.prod(sizes[at + 1 :])) for at, variable in enumerate(used)}
        parts = np.array([place[c.input][0].position(c.words[0]) * place[c.input][1] for c in conditions])
        codes = parts[slots].sum(axis=1)
        return cls(premises, columns, codes) if np.diff(np.sort(codes)).all() else None

    def fire(self, x: Floats) -> tuple[Floats, Indices, Floats | None]:
        """The strengths of the rules that each row reaches, the rules, and any lower strengths.

        Each is (cells, rows).
        """
        located = [locator(x[column]) for column, locator in self._locators]
        for at, scale in enumerate(self._scales):
            located[at] = located[at]._replace(grades=scale(located[at].grades))
        codes, strengths = fired_cells(located, self._conjunction)
        rules = self._index[codes]
        lower = None
        if self._interval:
            located = [
                each.lowered(upper, x[at]) for (at, each), upper in zip(self._locators, located, strict=True)
            ]
            lower = self._weigh(fired_cells(located, self._conjunction)[1], rules)
        return self._weigh(strengths, rules), rules, lower

    def _weigh(self, strengths: Floats, rules: Indices) -> Floats:
        return strengths if self._weights is None else strengths * self._weights.take(rules)


def strongest(words: Indices, strengths: Floats, count: int) -> Floats:
    """The greatest strength, (count, rows), at which each word is concluded. Word `count` means none."""
    rows = strengths.shape[1]
    heights = np.zeros((count + 1) * rows)
    np.maximum.at(heights, (words * rows + np.arange(rows)).ravel(), strengths.ravel())
    return heights.reshape(count + 1, rows)[:count]


def _cells_per_row(inputs: Sequence[Variable]) -> int:
    return 1 << sum(not variable.is_category and len(variable.sets) > 1 for variable in inputs)
