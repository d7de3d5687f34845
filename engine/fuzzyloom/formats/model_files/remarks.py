"""Comments that carry what a format cannot, so that an exported model comes back with its own names.

Other programs skip them. Nothing in one can change an answer on rows inside the ranges.
"""

import json
import re
from contextlib import suppress

import msgspec
import numpy as np
from msgspec import Struct
from msgspec.structs import replace

from fuzzyloom.inference.firing import truth
from fuzzyloom.inference.grades import grade
from fuzzyloom.model.rules import Condition
from fuzzyloom.model.sets import FuzzySet, Shape
from fuzzyloom.model.system import FuzzySystem
from fuzzyloom.model.variables import Variable

_REMARK = re.compile(r"^(?:#|%|\(\*) Fuzzyloom: (\{.*\})", re.M)
_MOST_CATEGORIES = 2000


class Remark(Struct, frozen=True, omit_defaults=True):
    variable: str  # as the file calls it
    name: str
    unit: str = ""
    column: str = ""
    words: dict[str, str] = {}
    categories: tuple[str, ...] = ()

    def __str__(self) -> str:
        text = json.dumps(msgspec.to_builtins(self))
        return "Fuzzyloom: " + text.replace("*", r"\u002a").replace("/", r"\u002f")  # these end comments


def restored(system: FuzzySystem, text: str) -> FuzzySystem:
    """Remarks that no longer fit the file, as after editing it by hand, are passed over."""
    remarks = {}
    for found in _REMARK.finditer(text):
        with suppress(msgspec.DecodeError, RecursionError):
            remark = msgspec.json.decode(found[1], type=Remark)
            remarks[remark.variable] = remark
    if not remarks:
        return system
    with suppress(ValueError):
        inputs, outputs = (
            tuple(_renamed(v, remarks[v.name]) if v.name in remarks else v for v in side)
            for side in (system.inputs, system.outputs)
        )
        labels = {v.id: remarks[v.name].categories for v in system.inputs if v.name in remarks}
        system = replace(system, inputs=inputs, outputs=outputs)
        system = _with_categories(system, {id: found for id, found in labels.items() if found})
    return system


def _renamed(variable: Variable, remark: Remark) -> Variable:
    words = tuple(replace(word, label=remark.words.get(word.label, word.label)) for word in variable.sets)
    return replace(variable, name=remark.name, unit=remark.unit, column=remark.column, sets=words)


def _with_categories(system: FuzzySystem, labels: dict[int, tuple[str, ...]]) -> FuzzySystem:
    """Inputs that the file numbers 0, 1, 2 and so on take their categories again."""
    if not labels or max(map(len, labels.values())) > _MOST_CATEGORIES:
        return system
    changed = {}
    for condition in {part for rule in system.rules for part in rule.conditions if part.input in labels}:
        codes, variable = np.arange(float(len(labels[condition.input]))), system.variable(condition.input)
        truths = truth(condition, [grade(variable.word(word), codes) for word in condition.words])
        if not np.isin(truths, (0, 1)).all():
            return system
        negated = bool(truths.sum() > len(codes) / 2 or not truths.any()) and not truths.all()
        words = tuple(np.flatnonzero(truths != negated).tolist())
        changed[condition] = Condition(condition.input, words, negated=negated)
    rules = tuple(
        replace(rule, conditions=tuple(changed.get(part, part) for part in rule.conditions))
        for rule in system.rules
    )
    inputs = tuple(_category(v, labels[v.id]) if v.id in labels else v for v in system.inputs)
    return replace(system, inputs=inputs, rules=rules)


def _category(variable: Variable, labels: tuple[str, ...]) -> Variable:
    words = tuple(
        FuzzySet(code, label, Shape.CATEGORIES, (float(code),)) for code, label in enumerate(labels)
    )
    high = float(max(len(labels) - 1, 1))
    return replace(variable, low=0.0, high=high, fill=0.0, hold=True, sets=words, categories=labels)
