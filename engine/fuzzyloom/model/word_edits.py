"""Edits to a variable's words. The rules follow."""

import math
from collections.abc import Callable
from functools import cache
from itertools import pairwise

from msgspec.structs import replace

from fuzzyloom.messages import UserError
from fuzzyloom.model import geometry
from fuzzyloom.model.rules import Conclusion, Condition, Rule, Word
from fuzzyloom.model.sets import FuzzySet, Shape
from fuzzyloom.model.system import FuzzySystem
from fuzzyloom.model.variables import Variable
from fuzzyloom.model.vocabulary import even_words
from fuzzyloom.names import unused_name


def with_variable(
    system: FuzzySystem, variable: Variable, rules: tuple[Rule, ...] | None = None
) -> FuzzySystem:
    """The system with this variable in place of the one of the same id."""
    inputs, outputs = (
        tuple(variable if old.id == variable.id else old for old in side)
        for side in (system.inputs, system.outputs)
    )
    return replace(system, inputs=inputs, outputs=outputs, rules=system.rules if rules is None else rules)


def rename_word(system: FuzzySystem, variable_id: int, word_id: int, label: str) -> FuzzySystem:
    variable = system.variable(variable_id)
    return with_variable(
        system, geometry.with_words(variable, replace(variable.word(word_id), label=label.strip()))
    )


def reshape_word(system: FuzzySystem, variable_id: int, word_id: int, shape: Shape) -> FuzzySystem:
    variable = _of_numbers(system, variable_id)
    return with_variable(
        system, geometry.with_words(variable, geometry.reshaped(variable, variable.word(word_id), shape))
    )


def drag_word(
    system: FuzzySystem, variable_id: int, word_id: int, handle: int, x: float, linked: bool
) -> FuzzySystem:
    return with_variable(
        system, geometry.move_handle(_of_numbers(system, variable_id), word_id, handle, x, linked)
    )


def set_parameters(
    system: FuzzySystem, variable_id: int, word_id: int, parameters: tuple[float, ...], linked: bool
) -> FuzzySystem:
    """With `linked`, neighbours that met the word still do."""
    variable = system.variable(variable_id)
    old = variable.word(word_id)
    new = replace(old, parameters=parameters)
    if not linked or not geometry.has_corners(old):
        return with_variable(system, geometry.with_words(variable, new))
    steps = list(enumerate(zip(old.parameters, parameters, strict=True)))
    # In this order no corner has to pass another of the same word.
    ordered = [(at, x) for at, (was, x) in steps if x < was] + [
        (at, x) for at, (was, x) in steps[::-1] if x > was
    ]
    for handle, x in ordered:
        grown = handle == 2 and variable.word(word_id).shape is not old.shape  # a shoulder gained a flat top
        variable = geometry.move_handle(variable, word_id, handle + grown, x, linked)
    if not set(parameters) <= set(variable.word(word_id).parameters):
        template = "“{word}” would pass a neighbour. Move that one first, or unlink them."
        raise UserError.of("passes-neighbour", template, word=old.label)
    return with_variable(system, variable)


def add_word(system: FuzzySystem, variable_id: int, label: str, linked: bool = True) -> FuzzySystem:
    """A new word in the widest space between two others. A run that spans that space takes it in."""
    variable = _of_numbers(system, variable_id)
    words = list(variable.sets)
    tops = [(-math.inf, variable.low), *(word.core for word in words), (variable.high, math.inf)]
    spaces = [(max(left[1], variable.low), min(right[0], variable.high)) for left, right in pairwise(tops)]
    # The space beyond an outer word is already half that word's.
    widths = [(end - start) / (1 if 0 < at < len(words) else 2) for at, (start, end) in enumerate(spaces)]
    at = widths.index(max(widths))
    start, end = spaces[at] if max(widths) > 0 else (variable.low, variable.high)
    peak = (start + end) / 2
    identity = max((word.id for word in words), default=-1) + 1
    new = FuzzySet(
        identity, unused_name(label, {word.label for word in words}), Shape.TRIANGLE, (start, peak, end)
    )
    if words:
        new = replace(new, footprint=words[max(at - 1, 0)].footprint)
    neighbours = {word.id for word in words[max(at - 1, 0) : at + 1]}
    spans = False
    if linked and len(neighbours) == 2 and geometry.are_linked(words[at - 1], words[at]):
        spans = words[at - 1].corners[2] <= peak <= words[at].corners[1]
    if spans:
        words[at - 1] = geometry.with_corners(words[at - 1], (*words[at - 1].corners[:3], peak))
        words[at] = geometry.with_corners(words[at], (peak, *words[at].corners[1:]))
    words.insert(at, new)

    def widen(ids: tuple[int, ...]) -> tuple[int, ...]:
        return (*ids, identity) if spans and neighbours <= set(ids) else ids

    return _reword(system, replace(variable, sets=tuple(words)), widen)


def remove_word(system: FuzzySystem, variable_id: int, word_id: int, linked: bool = False) -> FuzzySystem:
    """Rules that cannot do without the word go with it. With `linked`, its neighbours close the space."""
    variable = system.variable(variable_id)
    at, words = variable.position(word_id), list(variable.sets)
    gone = words.pop(at)
    left = words[at - 1] if at > 0 and geometry.are_linked(words[at - 1], gone) else None
    right = words[at] if at < len(words) and geometry.are_linked(gone, words[at]) else None
    if linked and left and (right or at == len(words)):
        fall = (left.corners[2], right.corners[1]) if right else gone.corners[2:]
        words[at - 1] = geometry.with_corners(left, (*left.corners[:2], *fall))
    if linked and right and (left or at == 0):
        rise = (left.corners[2], right.corners[1]) if left else gone.corners[:2]
        words[at] = geometry.with_corners(right, (*rise, *right.corners[2:]))
    return _reword(
        system, replace(variable, sets=tuple(words)), lambda ids: tuple(i for i in ids if i != word_id)
    )


def merge_words(system: FuzzySystem, variable_id: int, keep_id: int, drop_id: int) -> FuzzySystem:
    """One word that covers both takes the place of each."""
    variable = system.variable(variable_id)
    keep, drop = variable.word(keep_id), variable.word(drop_id)
    merged = replace(_union(variable, keep, drop), locked=keep.locked or drop.locked)
    words = tuple(merged if word.id == keep_id else word for word in variable.sets if word.id != drop_id)
    return _reword(
        system, replace(variable, sets=words), lambda ids: tuple(keep_id if i == drop_id else i for i in ids)
    )


def generate_words(system: FuzzySystem, variable_id: int, count: int) -> FuzzySystem:
    """Even words in place of the old ones. A condition takes the new words that lie where its own did."""
    variable = _of_numbers(system, variable_id)
    fresh = replace(variable, sets=even_words(variable.low, variable.high, count))

    def closest(word: FuzzySet, owner: Variable, among: Variable) -> int:
        return min(among.sets, key=lambda other: abs(among.peak(other) - owner.peak(word))).id

    if variable.sets:
        olds = (variable.word(closest(word, fresh, variable)) for word in fresh.sets)
        banded = (replace(word, footprint=old.footprint) for word, old in zip(fresh.sets, olds, strict=True))
        fresh = replace(fresh, sets=tuple(banded))

    def translate(ids: tuple[int, ...]) -> tuple[int, ...]:
        nearest = [closest(variable.word(word), variable, fresh) for word in ids]
        return (*nearest, *(word.id for word in fresh.sets if closest(word, fresh, variable) in ids))

    locked = {closest(word, variable, fresh) for word in variable.sets if word.locked}
    words = tuple(replace(word, locked=word.id in locked) for word in fresh.sets)
    return _reword(system, replace(fresh, sets=words), translate)


def _of_numbers(system: FuzzySystem, variable_id: int) -> Variable:
    variable = system.variable(variable_id)
    if variable.is_category:
        raise UserError.of(
            "category-words", "The words of “{name}” are categories, which have no shape.", name=variable.name
        )
    return variable


def _union(variable: Variable, keep: FuzzySet, drop: FuzzySet) -> FuzzySet:
    if variable.is_category:
        return replace(keep, parameters=keep.parameters + drop.parameters)
    if keep.shape is drop.shape is Shape.GAUSSIAN:
        (centre, width), (other_centre, other_width) = keep.parameters, drop.parameters
        spread = math.hypot(width / math.sqrt(2), other_width / math.sqrt(2), (centre - other_centre) / 2)
        return replace(keep, parameters=((centre + other_centre) / 2, spread))
    one, other = (geometry.rough_corners(variable, word) for word in (keep, drop))
    hull = geometry.with_corners(keep, (*map(min, one[:2], other[:2]), *map(max, one[2:], other[2:])))
    return hull if geometry.has_corners(keep) else geometry.reshaped(variable, hull, keep.shape)


def _reword(
    system: FuzzySystem, variable: Variable, translate: Callable[[tuple[int, ...]], tuple[int, ...]]
) -> FuzzySystem:
    """Put in a variable with other words. `translate` gives the new ids for old ones, the likeliest first."""

    @cache
    def condition(old: Condition) -> Condition:
        return replace(old, words=tuple(sorted(set(translate(old.words)), key=variable.position)))

    def conclusion(old: Conclusion) -> Conclusion | None:
        if old.output != variable.id or not isinstance(old, Word):
            return old
        return next((replace(old, word=word) for word in translate((old.word,))), None)

    def rule(old: Rule) -> Rule | None:
        conditions = tuple(condition(part) if part.input == variable.id else part for part in old.conditions)
        emptied = next((part for part in conditions if not part.words), None)
        conclusions = tuple(filter(None, map(conclusion, old.conclusions)))
        # A condition with no words left is never true, and its negation always is.
        if not conclusions or (emptied and not emptied.negated and not old.is_or):
            return None
        if emptied:
            conditions = () if emptied.negated and old.is_or else tuple(p for p in conditions if p.words)
        return replace(old, conditions=conditions, conclusions=conclusions)

    pairs = [(old, rule(old)) for old in system.rules]
    rules, seen = [], {old for old, new in pairs if new == old}
    for old, new in pairs:
        if new and (new == old or new not in seen):  # rules that the change made alike become one
            rules.append(new)
            seen.add(new)
    return with_variable(system, variable, tuple(rules))
