"""The reasons for one answer, in plain sentences."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from fuzzyloom.arrays import Floats
from fuzzyloom.inference.inputs import Flag, input_flags
from fuzzyloom.inference.predictor import Predictor
from fuzzyloom.language import local
from fuzzyloom.messages import Message
from fuzzyloom.model.rules import Formula
from fuzzyloom.model.sentences import Sentences
from fuzzyloom.model.system import Missing, NoRule
from fuzzyloom.model.variables import Variable

_MOST_SENTENCES = 4
_MOST_NAMES = 4
_AGREEMENT = 0.005  # of the output's range


@dataclass(frozen=True)
class FiredRule:
    """`truths` maps input ids to how true their conditions are. `value` is the rule's answer by itself."""

    position: int
    strength: float
    least_strength: float  # below `strength` only in an interval system
    share: float
    truths: dict[int, float]
    value: float


class Reasons:
    """Words the `answer` that one output gave for one encoded row."""

    def __init__(self, predictor: Predictor, output: Variable, row: Floats, answer: float) -> None:
        self._system, self._output, self._answer = predictor.system, output, answer
        self._words = Sentences(self._system)
        self._flagged = [
            (variable, Flag(int(input_flags(variable, np.array([value]))[0])))
            for variable, value in zip(predictor.inputs, row, strict=True)
            if variable.id in predictor.used
        ]

    def of(self, fired: Sequence[FiredRule], nearest: Sequence[int]) -> tuple[Message, ...]:
        """Two to four sentences. Doubts about the inputs come before the lesser rules."""
        absent = self._inputs_with(Flag.MISSING | Flag.UNSEEN)
        if absent and self._system.missing is Missing.BLANK:
            return (
                Message.of(
                    "no-value", "The model has no value it knows for {names}.", names=self._list(absent)
                ),
                Message.of("left-blank", "It is set to give no answer in that case."),
            )
        said = list(self._rules(fired) if fired else self._no_rule(nearest))
        return (*said[:2], *self._doubts(absent), *said[2:])[:_MOST_SENTENCES]

    def _rules(self, fired: Sequence[FiredRule]) -> Iterator[Message]:
        first = fired[0]
        if len(fired) == 1:
            template = "Because of rule {rule}: {reason}."
        elif first.share > 0.5:
            template = "Mostly because of rule {rule} ({share}): {reason}."
        else:
            template = "The largest part comes from rule {rule} ({share}): {reason}."
        yield Message.of(
            "main-rule",
            template,
            rule=first.position + 1,
            share=_percent(first.share),
            reason=self._why(first),
        )
        if len(fired) == 1:
            yield Message.of("only-rule", "No other rule applies here.")
            return
        yield self._pull(fired[1], first)
        if len(fired) == 3:
            yield self._pull(fired[2], first)
        elif len(fired) > 3:
            rest = _percent(sum(rule.share for rule in fired[2:]))
            template = "{count} other rules share the rest ({share})."
            yield Message.of("other-rules", template, count=len(fired) - 2, share=rest)

    def _why(self, fired: FiredRule) -> str:
        rule, words = self._system.rules[fired.position], self._words
        conclusion = rule.conclusion(self._output.id)
        assert conclusion is not None
        # A formula is hard to read, and its value here is what counts.
        says = (
            f"{local('about')} {self._output.show(fired.value)}" if isinstance(conclusion, Formula) else None
        )
        then = f"{words.names[self._output.id]} {local('is')} {says or words.conclusion(conclusion)}"
        # Of alternatives, only those that hold are a reason.
        true = [part for part in rule.conditions if fired.truths[part.input] > 0] or rule.conditions
        parts = [f"{words.names[part.input]} {local('is')} {words.condition(part)}" for part in true]
        joint = local("or" if rule.is_or else "and")
        template = local("{reasons}, so {answer}" if parts else "whatever the inputs, {answer}")
        return template.format(reasons=f" {joint} ".join(parts), answer=then)

    def _pull(self, other: FiredRule, first: FiredRule) -> Message:
        gap = other.value - first.value
        if abs(gap) <= (0 if self._output.is_category else _AGREEMENT * self._output.span):
            template = "Rule {rule} ({share}) agrees."
        elif self._output.is_category:
            template = "Rule {rule} ({share}) says {value} instead."
        elif gap > 0:
            template = "Rule {rule} ({share}) pulls it up."
        else:
            template = "Rule {rule} ({share}) pulls it down."
        share, value = _percent(other.share), self._output.show(other.value)
        return Message.of("next-rule", template, rule=other.position + 1, share=share, value=value)

    def _no_rule(self, nearest: Sequence[int]) -> Iterator[Message]:
        name = self._words.names[self._output.id]
        yield Message.of("no-rule", "No rule for {name} covers these values.", name=name)
        if len(nearest) == 1:
            template = "The answer is taken from the nearest one, rule {rule}, so treat it as a guess."
            yield Message.of("nearest-rule", template, rule=nearest[0] + 1)
        elif nearest:
            template = "The answer is shared among the nearest rules ({rules}), so treat it as a guess."
            yield Message.of("nearest-rules", template, rules=_some([str(at + 1) for at in nearest]))
        elif self._system.no_rule is NoRule.BLANK:
            yield Message.of("left-blank", "The model is set to give no answer in that case.")
        else:
            template = "The model gives its default answer, {value}."
            yield Message.of("default-answer", template, value=self._output.show(self._answer))

    def _doubts(self, absent: list[Variable]) -> Iterator[Message]:
        if absent:
            template = "The model has no value it knows for {names}, so it used its default."
            yield Message.of("filled-in", template, names=self._list(absent))
        if outside := self._inputs_with(Flag.OUT_OF_RANGE):
            if all(variable.hold for variable in outside):
                template = "The known range does not reach this far for {names}, so its nearest end was used."
            else:
                template = "The known range does not reach this far for {names}, so the answer is less sure."
            yield Message.of("out-of-range", template, names=self._list(outside))

    def _inputs_with(self, wanted: Flag) -> list[Variable]:
        return [variable for variable, flag in self._flagged if flag & wanted]

    def _list(self, variables: list[Variable]) -> str:
        return _some([self._words.names[variable.id] for variable in variables])


def _percent(share: float) -> str:
    return local("under 1%") if share < 0.005 else local("over 99%") if share > 0.995 else f"{share:.0%}"


def _some(names: list[str]) -> str:
    return ", ".join(names[:_MOST_NAMES] + ["…"] * (len(names) > _MOST_NAMES))
