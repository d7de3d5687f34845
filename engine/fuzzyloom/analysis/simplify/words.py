"""Words that a system can spare."""

from collections import defaultdict
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from fuzzyloom.inference.grades import grader
from fuzzyloom.model.geometry import are_linked
from fuzzyloom.model.rules import Condition, Word
from fuzzyloom.model.sets import STRAIGHT, FuzzySet, Shape
from fuzzyloom.model.system import FuzzySystem
from fuzzyloom.model.variables import Variable

_POINTS = 200


class WordPair(NamedTuple):
    variable: int
    keep: int
    drop: int


def _mentions(system: FuzzySystem) -> defaultdict[tuple[int, int], set[Condition | Word]]:
    """The parts of rules that name each (variable, word). Rules that are switched off count too."""
    found: defaultdict[tuple[int, int], set[Condition | Word]] = defaultdict(set)
    for part in {part for rule in system.rules for part in (*rule.conditions, *rule.conclusions)}:
        if isinstance(part, Word):
            found[part.output, part.word].add(part)
        elif isinstance(part, Condition):
            for word in part.words:
                found[part.input, word].add(part)
    return found


def unused_words(system: FuzzySystem) -> list[tuple[int, int]]:
    """As (variable, word). A variable that no rule names keeps its words, ready for use."""
    mentions = _mentions(system)
    named = {variable for variable, _ in mentions}
    return [
        (variable.id, word.id)
        for variable in system.variables
        if variable.id in named and not variable.is_category
        for word in variable.sets
        if (variable.id, word.id) not in mentions
    ]


def word_pairs(system: FuzzySystem, least: float) -> list[WordPair]:
    """Words that could become one: first neighbours that no rule tells apart, then the most alike.

    `least` is the area that two words must share, over the area that either covers.
    """
    mentions, found = _mentions(system), []
    for variable in system.variables:
        if variable.is_category:
            continue
        words = sorted((word for word in variable.sets if mentions[variable.id, word.id]), key=variable.peak)
        for left, right in pairwise(words):
            parts, others = mentions[variable.id, left.id], mentions[variable.id, right.id]
            if parts == others and are_linked(left, right):
                likeness = 2.0
            elif _only_widens(left, right, parts | others):
                likeness = _likeness(variable, left, right)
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


def _likeness(variable: Variable, left: FuzzySet, right: FuzzySet) -> float:
    grades = grader([left, right])(np.linspace(variable.low, variable.high, _POINTS))
    either = grades.max(axis=0).sum()
    return float(grades.min(axis=0).sum() / either if either else left.parameters == right.parameters)
