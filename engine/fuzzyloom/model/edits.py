"""Edits to rules. Each is a pure function that returns a new value."""

import math
from collections.abc import Callable, Collection, Iterable

from msgspec.structs import replace

from fuzzyloom.messages import UserError
from fuzzyloom.model.rules import Conclusion, Condition, Formula, Rule, Word
from fuzzyloom.model.system import FuzzySystem
from fuzzyloom.model.variables import Variable


def with_condition(system: FuzzySystem, rule: Rule, variable: int, condition: Condition | None) -> Rule:
    """None lets the input have any value. Conditions come out in the order of the inputs."""
    parts = (condition if v.id == variable else rule.condition(v.id) for v in system.inputs)
    return replace(rule, conditions=tuple(filter(None, parts)))


def with_conclusion(system: FuzzySystem, rule: Rule, variable: int, conclusion: Conclusion | None) -> Rule:
    parts = (conclusion if v.id == variable else rule.conclusion(v.id) for v in system.outputs)
    return replace(rule, conclusions=tuple(filter(None, parts)))


def middle_conclusion(output: Variable) -> Conclusion:
    """A neutral conclusion for a new rule to start from."""
    if output.takes_formulas and not output.sets:
        return Formula(output.id, output.fill)
    if not output.sets:
        raise UserError.of("no-words", "Give “{name}” some words first.", name=output.name)
    return Word(output.id, output.sets[len(output.sets) // 2].id)


def typeable(output: Variable, value: float) -> float:
    """A worked-out value, less the digits that are lost in the output's range. Rule text shows them all."""
    return round(value, 4 - math.floor(math.log10(output.span)))


def change_rules(
    system: FuzzySystem, positions: Collection[int], change: Callable[[Rule], Rule]
) -> FuzzySystem:
    rules = list(system.rules)
    for position in positions:
        rules[position] = change(rules[position])
    return replace(system, rules=tuple(rules))


def add_rules(system: FuzzySystem, rules: Iterable[Rule]) -> FuzzySystem:
    return replace(system, rules=(*system.rules, *rules))


def delete_rules(system: FuzzySystem, positions: Collection[int]) -> FuzzySystem:
    doomed = set(positions)
    return replace(system, rules=tuple(rule for at, rule in enumerate(system.rules) if at not in doomed))


def answers_alike(first: FuzzySystem, second: FuzzySystem) -> bool:
    """Whether the two differ only in names, units and locks."""

    def bare(variables: tuple[Variable, ...]) -> list[Variable]:
        return [
            replace(
                v, name="v", unit="", sets=tuple(replace(w, label=str(w.id), locked=False) for w in v.sets)
            )
            for v in variables
        ]

    others = (name for name in first.__struct_fields__ if name not in ("inputs", "outputs", "rules"))
    return (
        all(getattr(first, name) == getattr(second, name) for name in others)
        and len(first.rules) == len(second.rules)
        and all(
            a is b or replace(a, locked=b.locked) == b for a, b in zip(first.rules, second.rules, strict=True)
        )
        and all(
            a is b or bare(a) == bare(b)
            for a, b in ((first.inputs, second.inputs), (first.outputs, second.outputs))
        )
    )
