"""How alike each input's neighbouring words are, and how many distinct words its range has room for."""

import math
from collections.abc import Iterator
from itertools import pairwise
from statistics import NormalDist

from fuzzyloom.analysis.checks.report import CHECKING, Neighbours
from fuzzyloom.analysis.checks.words import TOO_SIMILAR
from fuzzyloom.analysis.similarity import similarity
from fuzzyloom.inference.predictor import Predictor
from fuzzyloom.model.sets import Shape
from fuzzyloom.progress import Monitor

_MOST_WORDS = 50


def most_sets(length: float, width: float, threshold: float) -> int:
    """How many Gaussians of this width have their centres in a range while less alike than `threshold`."""
    apart = -2 * NormalDist().inv_cdf(threshold / (1 + threshold))
    return math.ceil(min(length / width / apart, 1e9))


def neighbours(predictor: Predictor, monitor: Monitor) -> Iterator[Neighbours]:
    """For each number input that some condition tests."""
    tested = {condition.input for condition in predictor.premises.conditions}
    for variable in predictor.inputs:
        if variable.id in tested and not variable.is_category and 1 < len(variable.sets) <= _MOST_WORDS:
            monitor.checkpoint(0.5, CHECKING)
            words = sorted(variable.sets, key=variable.peak)
            alike = tuple(similarity(*pair, variable.low, variable.high) for pair in pairwise(words))
            room = None
            if all(word.shape is Shape.GAUSSIAN for word in words):
                room = most_sets(variable.span, min(word.parameters[1] for word in words), TOO_SIMILAR)
            yield Neighbours(variable.name, tuple(word.label for word in words), alike, room)
