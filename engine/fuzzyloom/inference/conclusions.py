"""From fired rules to the value of one output."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from fuzzyloom.arrays import Floats, Indices, Mask
from fuzzyloom.inference.operators import matmul
from fuzzyloom.model.rules import Conclusion, Formula, Rule, Word
from fuzzyloom.model.system import FuzzySystem
from fuzzyloom.model.variables import Variable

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
