"""Statements as lines of source code."""

import inspect
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass

from fuzzyloom.formats.code.words import remark
from fuzzyloom.formats.program.expressions import Expr, Name, Value
from fuzzyloom.formats.program.notation import Spelled, numeral, spell
from fuzzyloom.formats.program.steps import Assign, Block

INDENT = "    "


@dataclass(frozen=True)
class Language:
    """Patterns for `str.format`. Pairs hold the form for a number or False, then for a truth or True."""

    operations: Mapping[str, str]
    truths: tuple[str, str]
    define: tuple[str, str]
    assign: str
    comment: str
    only_if: tuple[str, str]  # how a block opens and closes
    repeat: tuple[str, str]
    parameter: str
    function: str


class Printer:
    """Gathers the helpers and the names that it has printed, for the frame to declare."""

    def __init__(self, language: Language, prefix: str) -> None:
        self._language, self._prefix = language, prefix
        self.functions: dict[Callable[..., Value], str] = {}  # each after those that it calls
        self.names: list[Name] = []

    def text(self, value: Value) -> str:
        return self._spell(value).text

    def comment(self, text: str) -> str:
        return self._language.comment.format(remark(text))

    def lines(self, body: Sequence[Assign | Block]) -> Iterator[str]:
        language = self._language
        for step in body:
            if isinstance(step, Block):
                opening, closing = language.repeat if step.times else language.only_if
                yield opening.format(test=self.text(step.test), times=step.times, last=step.times - 1)
                yield from (INDENT + line for line in self.lines(step.body))
                yield from filter(None, [closing.format()])
                continue
            if step.note:
                yield self.comment(step.note)
            if step.is_first:
                self.names.append(step.name)
            pattern = language.define[step.name.is_truth] if step.is_first else language.assign
            yield pattern.format(step.name.text, self.text(step.value))

    def _spell(self, value: Value) -> Spelled:
        if isinstance(value, Name):
            return Spelled(value.text)
        if not isinstance(value, Expr):
            return Spelled(self._language.truths[value]) if isinstance(value, bool) else numeral(value)
        arguments = [self._spell(argument) for argument in value.arguments]
        if isinstance(value.op, str):
            return spell(self._language.operations, value.op, arguments)
        return Spelled(f"{self._helper(value.op)}({', '.join(argument.text for argument in arguments)})")

    def _helper(self, function: Callable[..., Value]) -> str:
        name = f"{self._prefix}_{function.__name__}"
        if function not in self.functions:
            parameters = list(inspect.signature(function).parameters)
            self.functions[function] = self._language.function.format(
                name=name,
                parameters=", ".join(map(self._language.parameter.format, parameters)),
                value=self.text(function(*map(Name, parameters))),
            )
        return name


def indented(lines: Iterator[str] | Sequence[str], depth: int = 1) -> str:
    return "\n".join(INDENT * depth + line for line in lines)
