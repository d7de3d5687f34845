"""Rules as arrays while they are learned, and as a system once they are."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple, Self

import numpy as np
from msgspec.structs import replace

from fuzzyloom.arrays import Indices
from fuzzyloom.data.dataset import Dataset
from fuzzyloom.learning.fcm_ga.algorithm import Grid
from fuzzyloom.learning.fcm_ga.partitions import Partition
from fuzzyloom.learning.learned import Clustering
from fuzzyloom.model.rules import Condition, Rule, Word
from fuzzyloom.model.system import FuzzySystem

ANY = 0  # the mask of an input on which a rule has no condition


def positions(mask: int) -> list[int]:
    return [position for position in range(mask.bit_length()) if mask >> position & 1]


class RuleBase(NamedTuple):
    """`masks` is (rules, inputs), with a bit for each word that a condition names."""

    inputs: tuple[Partition, ...]
    target: Partition
    masks: Indices
    conclusions: Indices

    @classmethod
    def of(cls, grid: Grid) -> Self:
        return cls(grid.partitions[:-1], grid.partitions[-1], 1 << grid.words, grid.conclusions)

    def with_spares(self, spares: Sequence[Partition]) -> Self:
        """The same rules, with words ready for the inputs that they do not use."""
        used = {part.choice.column for part in self.inputs}
        extra = [part for part in spares if part.choice.column not in used]
        return self._replace(
            inputs=(*self.inputs, *extra), masks=np.pad(self.masks, ((0, 0), (0, len(extra))))
        )

    @property
    def used(self) -> list[int]:
        """Places in `inputs` that some rule names, in the table's order."""
        named = np.flatnonzero(self.masks.any(axis=0)).tolist()
        return sorted(named, key=lambda place: self.inputs[place].choice.column)

    def system(self, dataset: Dataset) -> FuzzySystem:
        inputs, used = list(dataset.inputs), self.used
        for place in used:
            inputs[self.inputs[place].choice.column] = self.inputs[place].in_units()
        output = self.target.in_units()
        output = replace(output, low=output.sets[0].parameters[0], high=output.sets[-1].parameters[-1])

        @cache
        def condition(place: int, mask: int) -> Condition | None:
            variable = inputs[self.inputs[place].choice.column]
            words = tuple(variable.sets[position].id for position in positions(mask))
            return Condition(variable.id, words) if words else None

        # Reading order: by the first input's words from low to high, then the second's, and so on.
        masks = self.masks[:, used]
        keys = [key for line in masks.T for key in (np.where(line == ANY, 1 << 62, line & -line), line)]
        order = np.lexsort([self.conclusions, *reversed(keys)])
        conclusions = [(Word(output.id, word.id),) for word in output.sets]
        rules = tuple(
            Rule(tuple(filter(None, map(condition, used, row.tolist()))), conclusions[word])
            for row, word in zip(masks[order], self.conclusions[order].tolist(), strict=True)
        )
        return FuzzySystem(inputs=tuple(inputs), outputs=(output,), rules=rules)

    def clusterings(self, dataset: Dataset) -> tuple[Clustering, ...]:
        """One for each variable. A category in use counts its words, and has no fuzziness."""
        parts = [*(self.inputs[place] for place in self.used), self.target]
        found = {part.choice.column: (part.size, part.choice.fuzziness) for part in parts}
        variables = enumerate((*dataset.inputs, dataset.output))
        return tuple(
            Clustering(variable.name, *found.get(column, (0, 0.0))) for column, variable in variables
        )
