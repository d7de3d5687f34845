"""Outputs whose rules conclude words: the fired words are joined, and then defuzzified."""

from collections.abc import Callable, Iterator, Sequence
from functools import cached_property

import numpy as np

from fuzzyloom.arrays import Floats, Indices
from fuzzyloom.inference.cells import strongest
from fuzzyloom.inference.centroid import FAINTEST, can_tabulate, centroid_for
from fuzzyloom.inference.conclusions import Concluder, Fired, Omission
from fuzzyloom.inference.outline import Layer, Outline
from fuzzyloom.inference.sampling import Samples
from fuzzyloom.inference.staircase import Staircase
from fuzzyloom.inference.type2 import TruthScale
from fuzzyloom.model.rules import Rule, Word
from fuzzyloom.model.system import Aggregation, FuzzySystem, TNorm
from fuzzyloom.model.variables import Defuzzifier, Variable


class Mamdani(Concluder):
    def __init__(self, system: FuzzySystem, output: Variable, rules: Sequence[Rule]) -> None:
        super().__init__(system, output, rules)
        count = len(output.sets)
        words = [output.position(part.word) if isinstance(part, Word) else count for part in self._distinct]
        self._words: Indices = np.array(words, dtype=np.intp)[self._kind]
        self._rules_of = [np.flatnonzero(self._words == word) for word in range(count)]
        self._peaks = np.array([output.peak(word) for word in output.sets])
        self.takes_cells = system.aggregation is Aggregation.MAXIMUM
        self._centroid: Callable[[Floats], Floats] | None = None
        self._prepare()

    def _prepare(self) -> None:
        system, output = self.system, self.output
        classic = (
            self.takes_cells
            and system.algebra is None
            and not system.like_matlab
            and system.implication is TNorm.MINIMUM
            and output.defuzzifier is Defuzzifier.CENTROID
            and can_tabulate(output)
        )
        self._centroid = centroid_for(output) if classic else None
        self.effort = len(output.sets) if classic else self._outline.effort

    def conclude(self, fired: Fired, x: Floats) -> Floats:
        if self.takes_cells:
            values = self.from_heights(heights := self.heights(fired))
        else:
            values, heights = (
                self._from_layers(self.layers(fired), x.shape[1]),
                fired.strengths[self.concludes],
            )
        return _where_fired(values, heights)

    def omissions(self, fired: Fired, x: Floats) -> Iterator[Omission]:
        return self._omit_strongest(fired) if self.takes_cells else self._omit_each(fired, x)

    def _omit_strongest(self, fired: Fired) -> Iterator[Omission]:
        """Under a maximum, only the strongest rule of each word shows. The next one takes its place."""
        heights = self.heights(fired)
        words = None if fired.rules is None else self._words.take(fired.rules)
        for word in np.flatnonzero(heights.any(axis=1)):
            rows = np.flatnonzero(heights[word])
            members = self._rules_of[word] if words is None else np.arange(len(words))
            own = fired.strengths[members] if words is None else fired.strengths * (words == word)
            own = own.take(rows, axis=1)
            top = own.argmax(axis=0)
            own[top, np.arange(len(rows))] = 0.0
            rest = heights.take(rows, axis=1)
            rest[word] = own.max(axis=0)
            yield Omission(
                fired.owners(members[top], rows), rows, _where_fired(self.from_heights(rest), rest)
            )

    def alone(self, rules: Indices, x: Floats) -> Floats:
        return np.asarray(np.append(self._alone, np.nan)[self._words[rules]])[None]

    def heights(self, fired: Fired) -> Floats:
        """The greatest strength of each word: (words, rows)."""
        if fired.rules is not None:
            return strongest(self._words.take(fired.rules), fired.strengths, len(self._rules_of))
        heights = [fired.strengths[rules].max(axis=0, initial=0.0) for rules in self._rules_of]
        return np.array(heights).reshape(len(heights), fired.strengths.shape[1])

    def layers(self, fired: Fired) -> list[Layer]:
        if self.takes_cells:
            return list(zip(self.output.sets, self.heights(fired), strict=True))
        if (self.system.implication, self.system.aggregation) == (TNorm.PRODUCT, Aggregation.SUM):
            totals = (fired.strengths[rules].sum(axis=0) for rules in self._rules_of)
            return list(zip(self.output.sets, totals, strict=True))
        # Sorting gathers the few rules that fire on each row into a few lines.
        return [
            (word, line)
            for word, rules in zip(self.output.sets, self._rules_of, strict=True)
            for line in np.sort(fired.strengths[rules], axis=0)
            if line.any()
        ]

    def from_heights(self, heights: Floats) -> Floats:
        layers = list(zip(self.output.sets, heights, strict=True))
        if self._centroid is None:
            return self._from_layers(layers, heights.shape[1])
        return self._without_area(self._centroid(heights), layers)

    def blend(self, shares: Floats, x: Floats) -> Floats:
        return np.asarray(np.append(self._alone, 0.0)[self._words[:-1]] @ shares)[None]

    @cached_property
    def _alone(self) -> Floats:
        return self.from_heights(np.eye(len(self._peaks)))

    @cached_property
    def _outline(self) -> Outline | Staircase | Samples:
        if self.system.algebra:
            return Staircase(self.system, self.output, TruthScale(self.system.algebra, self.output))
        return (Samples if self.system.like_matlab else Outline)(self.system, self.output)

    def _from_layers(self, layers: list[Layer], rows: int) -> Floats:
        return self._without_area(self._outline(layers, rows), layers)

    @np.errstate(invalid="ignore")
    def _without_area(self, values: Floats, layers: list[Layer]) -> Floats:
        """Single values, and sets outside the range, have no area: average their peaks instead."""
        empty = ~np.isfinite(values)
        if layers and empty.any():
            strengths = np.array([strength[empty] for _, strength in layers])
            peaks = self._peaks[[self.output.position(word.id) for word, _ in layers]]
            values[empty] = peaks @ strengths / strengths.sum(axis=0)
        return values


def _where_fired(values: Floats, heights: Floats) -> Floats:
    return np.where(heights.max(axis=0, initial=0.0) > FAINTEST, values, np.nan)[None]
