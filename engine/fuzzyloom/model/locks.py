"""Locks, which keep rules and words from learning, tuning and simplifying. The user may still edit them."""

from collections.abc import Collection, Iterable

from msgspec.structs import replace

from fuzzyloom.model.edits import change_rules
from fuzzyloom.model.geometry import with_words
from fuzzyloom.model.rules import Rule, Word
from fuzzyloom.model.system import FuzzySystem
from fuzzyloom.model.word_edits import with_variable


def lock_rules(system: FuzzySystem, positions: Collection[int], locked: bool = True) -> FuzzySystem:
    return change_rules(system, positions, lambda rule: replace(rule, locked=locked))


def lock_word(system: FuzzySystem, variable_id: int, word_id: int, locked: bool = True) -> FuzzySystem:
    variable = system.variable(variable_id)
    return with_variable(system, with_words(variable, replace(variable.word(word_id), locked=locked)))


def has_locks(system: FuzzySystem) -> bool:
    return any(rule.locked for rule in system.rules) or bool(held_words(system))


def held_words(system: FuzzySystem) -> set[tuple[int, int]]:
    """The (variable, word) ids that are locked, or that a locked rule needs in order to keep its meaning."""
    locked = {
        (variable.id, word.id) for variable in system.variables for word in variable.sets if word.locked
    }
    return locked | named_words(rule for rule in system.rules if rule.locked)


def named_words(rules: Iterable[Rule]) -> set[tuple[int, int]]:
    named: set[tuple[int, int]] = set()
    for rule in rules:
        named.update((part.input, word) for part in rule.conditions for word in part.words)
        named.update((part.output, part.word) for part in rule.conclusions if isinstance(part, Word))
    return named
