"""Steps 1 and 2 of Algorithm 4.1: the words of each variable.

Learning sees every number on a scale from 0 to 1, so that its result does not depend on units.
"""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np
from msgspec.structs import replace

from fuzzyloom.arrays import Floats, Indices
from fuzzyloom.data.dataset import Dataset
from fuzzyloom.inference.grades import grade
from fuzzyloom.learning.fcm_ga.clustering import FINE_BINS, Tally, fuzzy_c_means
from fuzzyloom.model.variables import Variable
from fuzzyloom.model.vocabulary import triangles

_ROUGH_BINS = 96


class Choice(NamedTuple):
    """The c and m of one column. The target is the column after the inputs. A category has zero for both."""

    column: int
    clusters: int = 0
    fuzziness: float = 0.0


@dataclass(frozen=True, eq=False)
class Partition:
    """The words of one variable. `knots` are the peaks between the two outer feet; a category has none."""

    choice: Choice
    source: Variable
    knots: Floats

    @cached_property
    def variable(self) -> Variable:
        """The variable on the learning scale."""
        if self.source.is_category:
            return self.source
        return replace(self.source, low=0.0, high=1.0, sets=triangles(self.knots.tolist()))

    @property
    def size(self) -> int:
        return len(self.source.sets) if self.source.is_category else len(self.knots) - 2

    def grades(self, values: Floats) -> Floats:
        """(words, rows)."""
        return np.array([grade(word, values) for word in self.variable.sets])

    def distances(self, values: Floats) -> Floats:
        """(words, rows): this variable's part in the squared distance to a rule."""
        return 1 - self.grades(values) if self.source.is_category else (values - self.knots[1:-1, None]) ** 2

    def in_units(self) -> Variable:
        if self.source.is_category:
            return self.source
        return replace(
            self.source, sets=triangles((self.source.low + self.knots * self.source.span).tolist())
        )


class Columns:
    """A dataset's inputs and then its target, on the learning scale."""

    def __init__(self, dataset: Dataset, gamma: float, rough: bool = False) -> None:
        """`rough` clusters quickly, for peaks that will be tuned afterwards."""
        self.dataset = dataset
        self.variables = (*dataset.inputs, dataset.output)
        self.target = len(dataset.inputs)
        self._gamma = gamma
        self._bins, self._tolerance = (_ROUGH_BINS, 1e-3) if rough else (FINE_BINS, 1e-5)
        self._tallies: dict[int, Tally] = {}

    def values(self, column: int, rows: Indices | slice) -> Floats:
        variable = self.variables[column]
        values = self.dataset.y[rows] if column == self.target else self.dataset.x[rows, column]
        if variable.is_category:
            return values
        # Single precision drops the last digits, in which the same data differs from one unit to another.
        return ((values - variable.low) / variable.span).astype(np.float32).astype(np.float64)

    def tally(self, column: int) -> Tally:
        if column not in self._tallies:
            self._tallies[column] = Tally.of(self.values(column, slice(None)), self._bins)
        return self._tallies[column]

    def partition(self, choice: Choice) -> Partition:
        source = self.variables[choice.column]
        if source.is_category:
            return Partition(choice, source, np.empty(0))
        peaks = fuzzy_c_means(self.tally(choice.column), choice.clusters, choice.fuzziness, self._tolerance)
        return Partition(choice, source, np.concatenate([[-self._gamma], peaks, [1 + self._gamma]]))
