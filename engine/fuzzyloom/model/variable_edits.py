"""Edits to whole variables. The rules follow."""

from typing import Any

from msgspec.structs import replace

from fuzzyloom.model import geometry
from fuzzyloom.model.rules import Conclusion, Formula, Rule, Word
from fuzzyloom.model.sentences import short_name
from fuzzyloom.model.system import FuzzySystem
from fuzzyloom.model.variables import Defuzzifier, Variable
from fuzzyloom.model.vocabulary import even_words
from fuzzyloom.model.word_edits import with_variable
from fuzzyloom.names import unused_name


def new_variable(
    identity: int, name: str, low: float = 0.0, high: float = 100.0, words: int = 3, unit: str = ""
) -> Variable:
    return Variable(
        id=identity,
        name=name,
        unit=unit,
        low=low,
        high=high,
        fill=(low + high) / 2,
        sets=even_words(low, high, words),
    )


def add_variable(system: FuzzySystem, name: str, is_output: bool) -> FuzzySystem:
    identity = max(variable.id for variable in system.variables) + 1
    new = new_variable(identity, unused_name(name, {variable.name for variable in system.variables}))
    return (
        replace(system, outputs=(*system.outputs, new))
        if is_output
        else replace(system, inputs=(*system.inputs, new))
    )


def remove_variable(system: FuzzySystem, variable_id: int) -> FuzzySystem:
    """Conditions on it are dropped, and formulas take its fill. A rule with nothing left to say goes too."""
    gone = system.variable(variable_id)

    def conclusion(old: Conclusion) -> Conclusion:
        if isinstance(old, Word):
            return old
        shift = sum(term.slope * (gone.fill - term.origin) for term in old.terms if term.input == gone.id)
        return Formula(
            old.output, old.constant + shift, tuple(term for term in old.terms if term.input != gone.id)
        )

    def rule(old: Rule) -> Rule | None:
        conditions = tuple(part for part in old.conditions if part.input != gone.id)
        conclusions = tuple(conclusion(part) for part in old.conclusions if part.output != gone.id)
        keeps_meaning = conclusions and (conditions or not old.conditions)
        return replace(old, conditions=conditions, conclusions=conclusions) if keeps_meaning else None

    inputs, outputs = (tuple(v for v in side if v is not gone) for side in (system.inputs, system.outputs))
    return replace(system, inputs=inputs, outputs=outputs, rules=tuple(filter(None, map(rule, system.rules))))


def change_variable(system: FuzzySystem, variable_id: int, **fields: Any) -> FuzzySystem:
    """For what no rule depends on: the name, fill or hold."""
    return with_variable(system, replace(system.variable(variable_id), **fields))


def set_unit(system: FuzzySystem, variable_id: int, unit: str) -> FuzzySystem:
    """The numbers stay. A name that ends in the old unit ends in the new one instead."""
    old = system.variable(variable_id)
    new = replace(old, name=short_name(old), unit=unit)
    return with_variable(system, new if new.name == old.name else replace(new, name=new.title))


def set_range(system: FuzzySystem, variable_id: int, low: float, high: float, stretch: bool) -> FuzzySystem:
    """With `stretch` the words keep their relative places. Otherwise only shoulders follow the ends."""
    old = system.variable(variable_id)
    if stretch:
        return with_variable(system, geometry.stretched(old, low, high))
    new = replace(old, low=low, high=high, fill=min(max(old.fill, low), high))
    for word in filter(geometry.has_corners, old.sets):
        a, b, c, d = word.corners
        if a == b == old.low:
            a = b = min(low, c)
        if c == d == old.high:
            c = d = max(high, b)
        new = geometry.with_words(new, geometry.with_corners(word, (a, b, c, d)))
    return with_variable(system, new)


def set_defuzzifier(system: FuzzySystem, output_id: int, defuzzifier: Defuzzifier) -> FuzzySystem:
    """Only a weighted average can use values and formulas, so otherwise each becomes the nearest word."""
    output = replace(system.variable(output_id), defuzzifier=defuzzifier)
    if output.takes_formulas or output.is_category:
        return with_variable(system, output)
    output = replace(output, sets=output.sets or even_words(output.low, output.high, 7))

    def conclusion(old: Conclusion) -> Conclusion:
        if isinstance(old, Word) or old.output != output.id:
            return old
        value = old.constant + sum(t.slope * (system.variable(t.input).fill - t.origin) for t in old.terms)
        return Word(output.id, min(output.sets, key=lambda word: abs(output.peak(word) - value)).id)

    rules = tuple(
        replace(rule, conclusions=tuple(map(conclusion, rule.conclusions))) for rule in system.rules
    )
    return with_variable(system, output, rules)
