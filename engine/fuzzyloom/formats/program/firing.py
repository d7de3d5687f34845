"""How strongly each rule fires, and how far a row is from it."""

import math
from collections import Counter
from collections.abc import Callable, Sequence
from functools import cached_property

from fuzzyloom.formats.program.expressions import Value, helper, joined, least, logarithm, most, plus, square
from fuzzyloom.formats.program.operators import HEDGES, S_NORMS, T_NORMS, log_bounded_sum
from fuzzyloom.formats.program.shapes import TAILED, grade, log_grade
from fuzzyloom.formats.program.steps import Join, Steps
from fuzzyloom.inference.predictor import Predictor
from fuzzyloom.model.rules import Condition, Rule
from fuzzyloom.model.sentences import Sentences
from fuzzyloom.model.sets import FuzzySet
from fuzzyloom.model.variables import Variable


@helper
def away(x: Value, low: Value, high: Value, span: Value) -> Value:
    return square(least(most(most(low - x, x - high), 0.0) / span, 1e15))


class Firing:
    """Lists here have an entry for each active rule. `x` holds the admitted inputs by id."""

    def __init__(self, steps: Steps, predictor: Predictor, x: dict[int, Value]) -> None:
        self._steps, self.x, self._system = steps, x, predictor.system
        self._inputs = {variable.id: variable for variable in predictor.inputs}
        self._sentences, self._positions = Sentences(predictor.system), predictor.active
        self.rules = [predictor.rules[position] for position in predictor.active]
        self._uses = Counter(condition for rule in self.rules for condition in rule.conditions)
        self.can_underflow = any(map(self._has_tail, self._uses))

    @cached_property
    def strengths(self) -> list[Value]:
        truths = self._each_condition("truth", self._truth)
        both, either = T_NORMS[self._system.conjunction].plain, S_NORMS[self._system.disjunction].plain
        return self._noted("rule", [r.weight * _join(r, truths, both, either, 1.0) for r in self.rules])

    @cached_property
    def log_strengths(self) -> list[Value]:
        logs = self._each_condition("log_truth", self._log_truth)
        both, either = T_NORMS[self._system.conjunction].in_logs, S_NORMS[self._system.disjunction].in_logs
        lines = [_join(rule, logs, both, either, 0.0) + math.log(rule.weight) for rule in self.rules]
        return self._noted("log_rule", lines)

    def always_fires(self, rule: Rule) -> bool:
        """In logarithms, where no tail underflows."""
        return all(not part.negated and self._has_tail(part) for part in rule.conditions)

    def distances(self, chosen: Sequence[int]) -> list[Value]:
        gaps = self._each_condition("gap", self._distance)
        return [self._steps.let("distance", _join(self.rules[at], gaps, plus, least, 0.0)) for at in chosen]

    def _each_condition(self, stem: str, work: Callable[[Condition], Value]) -> dict[Condition, Value]:
        """Only those that rules share are stored, to spare a small board's memory."""
        return {
            part: self._steps.let(stem, work(part), self._describe(part)) if uses > 1 else work(part)
            for part, uses in self._uses.items()
        }

    def _describe(self, condition: Condition) -> str:
        return f"{self._sentences.names[condition.input]} is {self._sentences.condition(condition)}"

    def _noted(self, stem: str, values: list[Value]) -> list[Value]:
        return [
            self._steps.let(stem, value, f"{position + 1}. {self._sentences.rule(rule)}")
            for position, rule, value in zip(self._positions, self.rules, values, strict=True)
        ]

    def _words(self, condition: Condition) -> list[FuzzySet]:
        return [self._inputs[condition.input].word(word) for word in condition.words]

    def _has_tail(self, condition: Condition) -> bool:
        return any(word.shape in TAILED for word in self._words(condition))

    def _truth(self, condition: Condition) -> Value:
        grades = [grade(word, self.x[condition.input]) for word in self._words(condition)]
        hedged = HEDGES[condition.hedge](least(joined(plus, grades), 1.0) if grades[1:] else grades[0])
        return 1 - hedged if condition.negated else hedged

    def _log_truth(self, condition: Condition) -> Value:
        if condition.negated or not self._has_tail(condition):
            return logarithm(self._truth(condition))
        logs = (log_grade(word, self.x[condition.input]) for word in self._words(condition))
        return condition.hedge.power * joined(log_bounded_sum, logs)

    def _distance(self, condition: Condition) -> Value:
        variable = self._inputs[condition.input]
        words = [word for word in variable.sets if (word.id in condition.words) != condition.negated]
        return joined(least, (_away(variable, word, self.x[variable.id]) for word in words)) if words else 1.0


def _join(rule: Rule, values: dict[Condition, Value], both: Join, either: Join, empty: float) -> Value:
    parts = [values[condition] for condition in rule.conditions]
    return joined(either if rule.is_or else both, parts) if parts else empty


def _away(variable: Variable, word: FuzzySet, x: Value) -> Value:
    if variable.is_category:
        return 1 - grade(word, x)
    return away(x, *(end if math.isfinite(end) else x for end in word.core), variable.span)
