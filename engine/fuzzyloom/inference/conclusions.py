"""From fired rules to the value of one output."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

import numpy as np

from fuzzyloom.arrays import Floats, Indices, Mask
from fuzzyloom.inference.cells import strongest
from fuzzyloom.inference.centroid import FAINTEST, can_tabulate, centroid_for
from fuzzyloom.inference.operators import matmul
from fuzzyloom.inference.outline import Layer, Outline
from fuzzyloom.inference.sampling import Samples
from fuzzyloom.inference.staircase import Staircase
from fuzzyloom.inference.type2 import TruthScale
from fuzzyloom.model.rules import Conclusion, Formula, Rule, Word
from fuzzyloom.model.system import Aggregation, FuzzySystem, TNorm
from fuzzyloom.model.variables import Defuzzifier, Variable

NEGLIGIBLE = 1e-16  # a share of an average that is lost in rounding

UNDERFLOW = 1e-290


class Fired(NamedTuple):
    """Strengths of shape (rules, rows) or, with `rules` naming whose they are, (cells, rows).

    In an interval system they are the upper strengths, and `lower` has the same shape.
    """

    strengths: Floats
    rules: Indices | None = None
    lower: Floats | None = None

    @property
    def sides(self) -> tuple["Fired", "Fired"]:
        """The lower strengths and the upper, each as if it were all there is."""
        upper = Fired(self.strengths, self.rules)
        return upper if self.lower is None else Fired(self.lower, self.rules), upper

    @property
    def middle(self) -> "Fired":
        return self if self.lower is None else Fired((self.lower + self.strengths) / 2, self.rules)

    def on(self, rows: Indices) -> "Fired":
        """A copy for just these rows."""
        rules = None if self.rules is None else self.rules.take(rows, axis=1)
        lower = None if self.lower is None else self.lower.take(rows, axis=1)
        return Fired(self.strengths.take(rows, axis=1), rules, lower)

    def owners(self, lines: Indices, rows: Indices) -> Indices:
        """The rules that these entries of `strengths` belong to."""
        return lines if self.rules is None else self.rules[lines, rows]


class Omission(NamedTuple):
    """Column i of `result` is the result on `rows[i]` if `rules[i]` had not fired."""

    rules: Indices
    rows: Indices
    result: Floats


class Concluder(ABC):
    """Results are (lines, rows): one line for a number, or one for each class. NaN means no rule fired."""

    takes_cells = True
    lines = 1
    effort = 1  # about how many numbers it works through for each row

    def __init__(self, system: FuzzySystem, output: Variable, rules: Sequence[Rule]) -> None:
        self.system, self.output = system, output
        found = [rule.conclusion(output.id) for rule in rules]
        # One more entry than there are rules, for the empty cells of a grid.
        kinds = {conclusion: kind for kind, conclusion in enumerate(dict.fromkeys([None, *found]))}
        self._distinct: list[Conclusion | None] = list(kinds)
        self._kind: Indices = np.array([*map(kinds.__getitem__, found), 0], dtype=np.intp)
        self.concludes: Mask = self._kind[:-1] > 0
        self.inputs = {term.input for part in kinds if isinstance(part, Formula) for term in part.terms}

    @abstractmethod
    def conclude(self, fired: Fired, x: Floats) -> Floats: ...

    @abstractmethod
    def omissions(self, fired: Fired, x: Floats) -> Iterator[Omission]:
        """Leave out each fired rule in turn, on just the rows where that can change the result."""

    def alone(self, rules: Indices, x: Floats) -> Floats:
        """What each rule would answer by itself, on the matching column of `x`."""
        return self.conclude(Fired(np.ones((1, len(rules))), rules[None]), x)

    def blend(self, shares: Floats, x: Floats) -> Floats:
        """The average, by `shares` of (rules, rows), of what each rule would answer alone."""
        return self.conclude(Fired(shares), x)

    def _omit_each(self, fired: Fired, x: Floats) -> Iterator[Omission]:
        """For when every fired rule can show. Each pass leaves out one rule of each row."""
        concludes = self.concludes[:, None] if fired.rules is None else self._kind.take(fired.rules) > 0
        waiting = (fired.strengths > 0) & concludes
        while len(rows := np.flatnonzero(waiting.any(axis=0))):
            lines = waiting.argmax(axis=0)[rows]
            waiting[lines, rows] = False
            rest = fired.on(rows)
            for side in rest.sides:
                side.strengths[lines, np.arange(len(rows))] = 0.0
            yield Omission(fired.owners(lines, rows), rows, self.conclude(rest, x.take(rows, axis=1)))


class Averaging(Concluder):
    """A table with a line for each rule, averaged by strength. Its last column is the rule's weight of 1."""

    _table: Floats

    @np.errstate(invalid="ignore", divide="ignore")
    def _average(self, fired: Fired) -> Floats:
        if fired.rules is None:
            sums = matmul(self._table[:-1].T, fired.strengths)
        else:
            sums = np.array(
                [(line.take(fired.rules) * fired.strengths).sum(axis=0) for line in self._table.T]
            )
        sums[:-1] /= np.where(sums[-1] > UNDERFLOW, sums[-1], np.nan)
        return sums[:-1]

    def omissions(self, fired: Fired, x: Floats) -> Iterator[Omission]:
        votes = self._table[:-1, -1:] if fired.rules is None else self._table[:, -1].take(fired.rules)
        strengths = fired.strengths * votes
        total, result = strengths.sum(axis=0), self.conclude(fired, x)
        answered = np.isfinite(result[0])
        if not answered.any():
            return
        # Subtracting the strongest rule could cancel every digit, so the rest are averaged afresh.
        rows = np.flatnonzero(answered)
        lines = strengths.argmax(axis=0)[rows]
        strengths[lines, rows] = 0.0
        rest = self.conclude(Fired(strengths, fired.rules), x)
        yield Omission(fired.owners(lines, rows), rows, rest[:, rows])
        found = np.flatnonzero(strengths > np.where(answered, NEGLIGIBLE * total, np.inf))
        lines, rows = np.divmod(found, len(total))
        rules, own, result = fired.owners(lines, rows), strengths.take(found), result.take(rows, axis=1)
        pull = (self.alone(rules, x.take(rows, axis=1)) - result) * (own / (total[rows] - own))
        yield Omission(rules, rows, result - pull)


class Sugeno(Averaging):
    def __init__(self, system: FuzzySystem, output: Variable, rules: Sequence[Rule]) -> None:
        super().__init__(system, output, rules)
        self._columns = [
            column for column, variable in enumerate(system.inputs) if variable.id in self.inputs
        ]
        inputs = {
            system.inputs[column].id: (at, system.inputs[column]) for at, column in enumerate(self._columns)
        }
        # Measuring from the low end keeps digits when an input is large and varies little.
        self._lows = np.array([variable.low for _, variable in inputs.values()]).reshape(-1, 1)
        table = np.zeros((len(self._distinct), len(inputs) + 2))
        for line, conclusion in zip(table, self._distinct, strict=True):
            if isinstance(conclusion, Word):
                line[-2:] = output.peak(output.word(conclusion.word)), 1
            elif conclusion is not None:
                line[-2:] = conclusion.constant, 1
                for term in conclusion.terms:
                    at, variable = inputs[term.input]
                    line[at] += term.slope
                    line[-2] += term.slope * (variable.low - term.origin)
        self._table = table[self._kind]

    def conclude(self, fired: Fired, x: Floats) -> Floats:
        formula = self._average(fired)
        formula[:-1] *= x.take(self._columns, axis=0) - self._lows
        return np.asarray(formula.sum(axis=0, keepdims=True))


class WeightedSum(Concluder):
    """The weighted average, times the sum of the strengths."""

    def __init__(self, system: FuzzySystem, output: Variable, rules: Sequence[Rule]) -> None:
        super().__init__(system, output, rules)
        self._average = Sugeno(system, output, rules)

    def conclude(self, fired: Fired, x: Floats) -> Floats:
        concludes = self.concludes[:, None] if fired.rules is None else self._kind.take(fired.rules) > 0
        return np.asarray(self._average.conclude(fired, x) * (fired.strengths * concludes).sum(axis=0))

    def omissions(self, fired: Fired, x: Floats) -> Iterator[Omission]:
        return self._omit_each(fired, x)


class Classes(Averaging):
    def __init__(self, system: FuzzySystem, output: Variable, rules: Sequence[Rule]) -> None:
        super().__init__(system, output, rules)
        self.lines = len(output.categories)
        table = np.zeros((len(self._distinct), self.lines + 1))
        for line, conclusion in zip(table, self._distinct, strict=True):
            if isinstance(conclusion, Word):
                line[:-1] = (1 - conclusion.confidence) / max(self.lines - 1, 1)
                line[[int(output.word(conclusion.word).parameters[0]), -1]] = conclusion.confidence, 1
        self._table = table[self._kind]

    def conclude(self, fired: Fired, x: Floats) -> Floats:
        return self._average(fired)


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


def concluder_for(system: FuzzySystem, output: Variable, rules: Sequence[Rule]) -> Concluder:
    if output.is_category:
        return Classes(system, output, rules)
    if output.defuzzifier is Defuzzifier.WEIGHTED_AVERAGE:
        return Sugeno(system, output, rules)
    if output.defuzzifier is Defuzzifier.WEIGHTED_SUM:
        return WeightedSum(system, output, rules)
    return Mamdani(system, output, rules)
