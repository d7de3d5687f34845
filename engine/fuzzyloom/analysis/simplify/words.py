"""Words that could become one."""

from itertools import pairwise
from typing import NamedTuple

from fuzzyloom.analysis.similarity import similarity
from fuzzyloom.analysis.usage import mentions
from fuzzyloom.model.geometry import are_linked
from fuzzyloom.model.locks import held_words
from fuzzyloom.model.rules import Condition, Word
from fuzzyloom.model.sets import STRAIGHT, FuzzySet, Shape
from fuzzyloom.model.system import FuzzySystem


class WordPair(NamedTuple):
    variable: int
    keep: int
    drop: int


def word_pairs(system: FuzzySystem, least: float) -> list[WordPair]:
    """Words that could become one: first neighbours that no rule tells apart, then the most alike.

    `least` is the area that two words must share, over the area that either covers.
    """
    used, held, found = mentions(system), held_words(system), []
    for variable in system.variables:
        if variable.is_category:
            continue
        words = sorted((word for word in variable.sets if used[variable.id, word.id]), key=variable.peak)
        for left, right in pairwise(words):
            if held & {(variable.id, left.id), (variable.id, right.id)}:
                continue
            parts, others = used[variable.id, left.id], used[variable.id, right.id]
            if parts == others and are_linked(left, right):
                likeness = 2.0
            elif _only_widens(left, right, parts | others):
                likeness = similarity(left, right, variable.low, variable.high)
            else:
                continue
            # "Low" and "Medium" together are better called "Low".
            is_low = variable.peak(left) - variable.low < variable.high - variable.peak(right)
            keep, drop = (left, right) if is_low else (right, left)
            found.append((likeness, WordPair(variable.id, keep.id, drop.id)))
    return [pair for likeness, pair in sorted(found, reverse=True) if likeness >= least]


def _only_widens(left: FuzzySet, right: FuzzySet, parts: set[Condition | Word]) -> bool:
    """Whether every rule that names either word will still fire wherever it did."""
    shapes = {left.shape, right.shape}
    negated = any(isinstance(part, Condition) and part.negated for part in parts)
    return not negated and (shapes <= STRAIGHT or shapes in ({Shape.GAUSSIAN}, {Shape.BELL}))
