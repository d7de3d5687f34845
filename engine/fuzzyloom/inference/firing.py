"""How strongly each rule fires. Arrays here are (things, rows), so that each line is contiguous."""

from collections.abc import Callable, Sequence
from functools import cached_property, partial, reduce
from itertools import chain

import numpy as np

from fuzzyloom.arrays import Floats, Indices
from fuzzyloom.inference.grades import grade, grader, log_grade
from fuzzyloom.inference.operators import S_NORMS, T_NORMS, Operator, matmul
from fuzzyloom.inference.type2 import LowerSets, TruthScale
from fuzzyloom.model.rules import Condition, Hedge, Rule
from fuzzyloom.model.sets import FuzzySet, Shape
from fuzzyloom.model.system import FuzzySystem, Kind, SNorm, TNorm
from fuzzyloom.model.variables import Variable


def combine(lines: Floats, slots: Indices, operator: Operator) -> Floats:
    """For each rule, fold together the lines that its row of `slots` names."""
    return reduce(operator, (lines.take(slot, axis=0) for slot in slots.T))


def nearest(distances: Floats) -> Floats:
    """Equal shares, summing to 1 on each row, for the rules that are nearest to it."""
    ties = distances <= distances.min(axis=0) * (1 + 1e-9) + 1e-15
    return np.asarray(ties / ties.sum(axis=0))


def truth(condition: Condition, grades: Sequence[Floats]) -> Floats:
    """How true a condition is, given the grades of its words."""
    total = grades[0] if len(grades) == 1 else np.minimum(reduce(np.add, grades), 1.0)
    if condition.hedge is not Hedge.NONE:
        total = total**condition.hedge.power
    return 1 - total if condition.negated else total


class Premises:
    """The IF parts of some rules. Each distinct condition is evaluated once and shared."""

    def __init__(self, system: FuzzySystem, rules: Sequence[Rule]) -> None:
        self.system = system
        self.column = {variable.id: column for column, variable in enumerate(system.inputs)}
        every = list(chain.from_iterable(rule.conditions for rule in rules))
        line = {condition: position for position, condition in enumerate(dict.fromkeys(every))}
        self.conditions = list(line)
        self.weights = np.array([rule.weight for rule in rules], dtype=np.float64)
        self._weighted = bool((self.weights != 1).any())
        self.is_or = np.array([rule.is_or for rule in rules], dtype=np.bool_)
        lengths = np.array([len(rule.conditions) for rule in rules], dtype=np.intp)
        # Short rules are padded with one of two last lines: the neutral values of AND and of OR.
        self.slots = np.repeat((len(line) + self.is_or)[:, None], lengths.max(initial=1), axis=1)
        self.slots[np.arange(self.slots.shape[1]) < lengths[:, None]] = list(map(line.__getitem__, every))

    def strengths(self, x: Floats) -> Floats:
        """The upper ones, in an interval system."""
        return self._weigh(self._join(self.truths(x)) if self._quadratic is None else self._quadratic(x))

    def lower_strengths(self, x: Floats) -> Floats | None:
        """None unless the system is an interval one."""
        return self._weigh(self._join(self.truths(x, lower=True))) if self.system.reduction else None

    def _join(self, truths: list[Floats]) -> Floats:
        both = T_NORMS[self.system.conjunction], S_NORMS[self.system.disjunction]
        return self._fold(truths, *both, neutral=(1.0, 0.0))

    def _weigh(self, strengths: Floats) -> Floats:
        if self._weighted:
            strengths *= self.weights[:, None]
        return np.asarray(strengths)

    def truths(self, x: Floats, lower: bool = False) -> list[Floats]:
        """One line for each of `conditions`. In a hedge system, they are the values of the terms."""
        lines = self.grades(x, lower)
        if self.scales:
            lines = [self.scales[c.input](line) for c, line in zip(self.conditions, lines, strict=True)]
        return lines or [np.empty((0, x.shape[1]))]

    def grades(self, x: Floats, lower: bool = False) -> list[Floats]:
        """How true each of `conditions` is by the sets alone: at the most or, with `lower`, at the least."""
        most: dict[tuple[int, int], Floats] = {}
        needs_least = self.system.reduction and (lower or any(c.negated for c in self.conditions))
        least = {} if needs_least else most
        for column, keys, grades_of in self._graders:
            most.update(zip(keys, grades := grades_of(x[column]), strict=True))
            if least is not most:
                least.update(zip(keys, self._lower_sets[column](grades, x[column]), strict=True))
        # A negation is at its truest where its words are at their least.
        return [
            truth(c, [(most if c.negated == lower else least)[c.input, word] for word in c.words])
            for c in self.conditions
        ]

    @cached_property
    def scales(self) -> dict[int, TruthScale]:
        """By the ids of the inputs that are tested. Empty unless the system is a hedge one."""
        algebra = self.system.algebra
        tested = (self.system.inputs[column] for column, _, _ in self._graders)
        return {variable.id: TruthScale(algebra, variable) for variable in tested} if algebra else {}

    @cached_property
    def _lower_sets(self) -> dict[int, LowerSets]:
        inputs = self.system.inputs
        return {at: LowerSets([inputs[at].word(word) for _, word in keys]) for at, keys, _ in self._graders}

    @np.errstate(divide="ignore")
    def log_strengths(self, x: Floats) -> Floats:
        """For rows so far out that every strength underflows. There, both sums for OR are plain sums."""
        lines = [np.log(line) for line in self.truths(x)]
        for position, condition in enumerate(self.conditions):
            if not condition.negated:
                column = self.column[condition.input]
                logs = (log_grade(self.system.inputs[column].word(w), x[column]) for w in condition.words)
                lines[position] = np.minimum(reduce(np.logaddexp, logs), 0.0) * condition.hedge.power
        conjunction = np.add if self.system.conjunction is TNorm.PRODUCT else np.minimum
        disjunction = np.maximum if self.system.disjunction is SNorm.MAXIMUM else np.logaddexp
        logs_of_rules = self._fold(lines, conjunction, disjunction, neutral=(0.0, -np.inf))
        return np.asarray(logs_of_rules + np.log(self.weights)[:, None])

    def distances(self, x: Floats) -> Floats:
        """Squared distances to the peaks of each rule's words, each over its variable's range."""
        lines: list[Floats] = [np.empty((0, x.shape[1]))]
        for condition in self.conditions:
            column = self.column[condition.input]
            variable = self.system.inputs[column]
            words = (word for word in variable.sets if (word.id in condition.words) != condition.negated)
            away = [_distance(variable, word, x[column]) for word in words]
            lines.append(reduce(np.minimum, away) if away else np.ones(x.shape[1]))
        return self._fold(lines, np.add, np.minimum, neutral=(0.0, np.inf))

    def _fold(
        self, lines: list[Floats], both: Operator, either: Operator, neutral: tuple[float, float]
    ) -> Floats:
        stacked = np.vstack([*lines, np.repeat(np.array(neutral)[:, None], lines[0].shape[-1], axis=1)])
        folded = combine(stacked, self.slots, both)
        if self.is_or.any():
            folded[self.is_or] = combine(stacked, self.slots[self.is_or], either)
        return folded

    @cached_property
    def _graders(self) -> list[tuple[int, list[tuple[int, int]], Callable[[Floats], Floats]]]:
        """For each input that is tested: its column, the (input, word) ids in use, and their grader."""
        used = {(condition.input, word) for condition in self.conditions for word in condition.words}
        return [
            (column, [(variable.id, word.id) for word in words], grader(words))
            for column, variable in enumerate(self.system.inputs)
            if (words := [word for word in variable.sets if (variable.id, word.id) in used])
        ]

    @cached_property
    def _quadratic(self) -> Callable[[Floats], Floats] | None:
        """A product of Gaussians is the exponential of a quadratic, so one matrix product fires all rules."""
        inputs = self.system.inputs
        if (
            self.system.conjunction is not TNorm.PRODUCT
            or self.is_or.any()
            or self.system.kind is not Kind.TYPE_1
        ):
            return None
        centre = np.array([[variable.low + variable.span / 2] for variable in inputs])
        scale = np.array([[variable.span] for variable in inputs])
        lines = np.zeros((len(self.conditions) + 1, 2 * len(inputs) + 1))
        for line, condition in zip(lines, self.conditions, strict=False):
            column = self.column[condition.input]
            word = inputs[column].word(condition.words[0])
            if not condition.is_plain or word.shape is not Shape.GAUSSIAN:
                return None
            mean = (word.parameters[0] - centre[column, 0]) / scale[column, 0]
            width = word.parameters[1] / scale[column, 0]
            if width < 1e-3 * max(1.0, abs(mean)):  # expanding the square would cancel too many digits
                return None
            line[[column, len(inputs) + column, -1]] = np.array([-0.5, mean, -0.5 * mean**2]) / width**2
        return partial(_exp_of_quadratic, centre, scale, combine(lines, self.slots, np.add))


def _exp_of_quadratic(centre: Floats, scale: Floats, coefficients: Floats, x: Floats) -> Floats:
    powers = np.empty((2 * len(x) + 1, x.shape[1]))
    squares, z, powers[-1] = powers[: len(x)], powers[len(x) : -1], 1.0
    np.subtract(x, centre, out=z)
    z /= scale
    z.clip(-1e100, 1e100, out=z)  # an infinite square would spoil the rules that ignore its input
    np.square(z, out=squares)
    logs = matmul(coefficients, powers)
    np.minimum(logs, 0.0, out=logs)
    return np.asarray(np.exp(logs, out=logs))


def _distance(variable: Variable, word: FuzzySet, x: Floats) -> Floats:
    if variable.is_category:
        return 1 - grade(word, x)
    # The cap keeps distances finite, so that some rule is nearest even to an absurd value.
    return np.asarray(np.minimum(np.abs(x - x.clip(*word.core)) / variable.span, 1e100) ** 2)
