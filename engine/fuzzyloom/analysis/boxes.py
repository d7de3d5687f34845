"""Rules as boxes in the grid of words, which is how a direction can be proved rather than sampled.

If each input's words sum to 1, AND is the product, and every corner of the grid lies in just one rule, then
the answer is multilinear between corners. So it rises with an input everywhere if the rules' values do.
"""

import math
from collections.abc import Mapping, Sequence
from itertools import pairwise

import numpy as np

from fuzzyloom.arrays import Floats, Indices, Mask
from fuzzyloom.model.geometry import are_linked, has_corners
from fuzzyloom.model.rules import Condition, Formula, Hedge, Rule, Word
from fuzzyloom.model.sets import FuzzySet
from fuzzyloom.model.system import FuzzySystem, Kind, TNorm
from fuzzyloom.model.variables import Variable

_MOST_RULES = 1000  # every pair is compared


def in_order(variable: Variable) -> list[FuzzySet]:
    return list(variable.sets) if variable.is_category else sorted(variable.sets, key=variable.peak)


def admitted(variable: Variable, condition: Condition | None) -> Mask:
    """Which of the words `in_order` a condition is true of."""
    words = in_order(variable)
    return np.array(
        [not condition or (w.id in condition.words) != condition.negated for w in words], np.bool_
    )


def single_value(output: Variable, rule: Rule) -> float:
    """What the rule concludes, or NaN if that is not one number."""
    part = rule.conclusion(output.id)
    if isinstance(part, Word) and not output.is_category:
        return output.peak(output.word(part.word))
    return part.constant if isinstance(part, Formula) and not part.terms else math.nan


def speaks_of(rule: Rule, output: Variable) -> bool:
    return rule.enabled and rule.weight > 0 and rule.conclusion(output.id) is not None


class Boxes:
    """Some rules joined by AND. `words` has a (rules, words) mask for the id of each input they test."""

    def __init__(self, inputs: Sequence[Variable], rules: Sequence[Rule]) -> None:
        tested = {part.input for rule in rules for part in rule.conditions}
        self.inputs = [variable for variable in inputs if variable.id in tested]
        self.words = {
            v.id: np.array([admitted(v, rule.condition(v.id)) for rule in rules]) for v in self.inputs
        }
        self._apart = {key: ~(mask @ mask.T) for key, mask in self.words.items()}
        self._count = len(rules)

    def disjoint(self, besides: Sequence[int] = ()) -> Mask:
        """(rules, rules): whether some input, other than these, keeps the two apart."""
        apart = np.zeros((self._count, self._count), dtype=np.bool_)
        for key in self._apart.keys() - set(besides):
            apart |= self._apart[key]
        return apart

    def reaches(self, key: int, sign: int) -> Mask:
        """(rules, rules): whether the first has a word of this input that is not past all of the second's."""
        mask = self.words[key][:, ::sign]
        first, last = mask.argmax(axis=1), mask.shape[1] - 1 - mask[:, ::-1].argmax(axis=1)
        return np.asarray(first[:, None] <= last)

    def rising_pairs(self, signs: Mapping[int, int]) -> Indices:
        """(pairs, 2): rules in line along a directed input, with the one that must be lower first."""
        before = np.zeros((self._count, self._count), dtype=np.bool_)
        for key in signs.keys() & self.words.keys():
            before |= self._apart[key] & self.reaches(key, signs[key]) & ~self.disjoint([key])
        return np.argwhere(before)

    def tile(self) -> bool:
        """Whether every corner of the grid is in exactly one box. Counting them saves listing them."""
        sizes = [mask.sum(axis=1).tolist() for mask in self.words.values()]
        corners = sum(math.prod(size[rule] for size in sizes) for rule in range(self._count))
        overlaps = np.triu(~self.disjoint(), 1).any()
        return not overlaps and corners == math.prod(len(variable.sets) for variable in self.inputs)


def tiling(system: FuzzySystem, output: Variable) -> Boxes | None:
    """The boxes of the rules that speak of the output, if its answer is multilinear between their corners."""
    rules = [rule for rule in system.rules if speaks_of(rule, output)]
    if system.kind is not Kind.TYPE_1 or not output.takes_formulas or not 0 < len(rules) <= _MOST_RULES:
        return None
    for rule in rules:
        hedged = any(part.hedge is not Hedge.NONE for part in rule.conditions)
        multiplies = system.conjunction is TNorm.PRODUCT or len(rule.conditions) < 2
        if (
            hedged
            or rule.is_or
            or rule.weight != 1
            or not multiplies
            or math.isnan(single_value(output, rule))
        ):
            return None
    boxes = Boxes(system.inputs, rules)
    return boxes if all(map(_sums_to_one, boxes.inputs)) and boxes.tile() else None


def guaranteed(system: FuzzySystem, output: Variable, signs: Mapping[int, int]) -> dict[int, int]:
    """Those of the directions that provably hold everywhere within the inputs' ranges."""
    if not signs or (boxes := tiling(system, output)) is None:
        return {}
    values = np.array([single_value(output, rule) for rule in system.rules if speaks_of(rule, output)])
    return {
        key: sign
        for key, sign in signs.items()
        if (np.diff(values[boxes.rising_pairs({key: sign})]) >= 0).all()
    }


def ordered(values: Floats, pairs: Indices, pinned: Mask) -> Floats:
    """Values that do not fall along any pair, with the `pinned` ones as they were. Ordered values stay."""
    ceiling = -_carried_up(np.where(pinned, -values, -np.inf), pairs[:, ::-1])
    return np.where(pinned, values, _carried_up(np.minimum(values, ceiling), pairs))


def _carried_up(values: Floats, pairs: Indices) -> Floats:
    values, (lower, upper) = values.copy(), pairs.T
    while (values[lower] > values[upper]).any():
        np.maximum.at(values, upper, values[lower])
    return values


def _sums_to_one(variable: Variable) -> bool:
    words = in_order(variable)
    if variable.is_category:
        return sum(len(word.parameters) for word in words) == len(variable.categories)
    # On a vertical edge that two words share, both are fully true.
    sloping = all(are_linked(a, b) and a.corners[2] < a.corners[3] for a, b in pairwise(words))
    to_the_ends = words[0].core[0] <= variable.low and variable.high <= words[-1].core[1]
    return sloping and to_the_ends and all(map(has_corners, words))
