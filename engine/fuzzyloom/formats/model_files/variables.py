"""From a drafted variable to a finished one: its range, its words, and what happens beyond the range."""

import math

import numpy as np
from msgspec.structs import replace

from fuzzyloom.formats.model_files import polylines
from fuzzyloom.formats.model_files.draft import (
    FAULT,
    MOST_WORDS,
    REPAIR,
    Draft,
    Linear,
    VariableDraft,
    too_many_words,
)
from fuzzyloom.inference.grades import grade
from fuzzyloom.messages import Message, UserError
from fuzzyloom.model.sets import HALVES, FuzzySet, Shape
from fuzzyloom.model.variables import Variable

_MOST_NAMED_VALUES = 100  # with more, values stand in the rules themselves


def settle_words(draft: Draft, variable: VariableDraft, is_output: bool) -> None:
    """Named values become words. What is left as `Linear` can only be a weighted output's conclusion."""
    draft.at(variable.line)
    is_weighted = is_output and variable.is_weighted
    if is_weighted and (outlines := [w for w in variable.words if _has_width(w)]):
        if all(isinstance(word, FuzzySet) and any(map(math.isinf, word.core)) for word in outlines):
            template = "“{name}” is a Tsukamoto output, a kind that Fuzzyloom does not have."
            raise UserError.of("unsupported", template, name=variable.name)
        template = (
            "“{name}” is weighted, yet its words are shapes, so each stands for the value at its peak. "
            "The program that wrote the file may give other answers."
        )
        draft.note(Message.of(REPAIR, template, name=variable.name))
    if is_weighted and len(variable.words) > _MOST_NAMED_VALUES:
        return
    if len(variable.words) > MOST_WORDS:
        raise too_many_words(variable.name, MOST_WORDS)
    for at, word in enumerate(variable.words):
        if isinstance(word, Linear):
            draft.at(word.line)
            if not is_output or (word.slopes and not is_weighted):
                template = "“{word}” is a formula, which only a weighted output can have."
                raise UserError.of("unsupported", template, word=word.label)
            if not word.slopes:
                variable.words[at] = FuzzySet(at, word.label, Shape.SINGLETON, (word.constant,))


def finished(draft: Draft, variable: VariableDraft, id: int, in_formulas: bool) -> Variable:
    draft.at(variable.line)
    is_output = id >= len(draft.inputs)
    low, high = _range(draft, variable)
    words = [polylines.closed(word) for word in variable.words if isinstance(word, FuzzySet)]
    # A shoulder that goes on for ever is a trapezoid wherever nothing beyond the range is looked at.
    ended = [polylines.closed(word, (low, high)) for word in words]
    hold = variable.hold or (
        not (is_output or in_formulas) and ended != words and all(_is_level(w, low, high) for w in words)
    )
    finished = Variable(
        id=id,
        name=variable.name,
        low=low,
        high=high,
        fill=low / 2 + high / 2,
        sets=tuple(ended if hold or is_output else words),
        hold=hold,
        defuzzifier=variable.defuzzifier,
    )
    default = variable.default
    return replace(finished, fill=default) if default is not None and math.isfinite(default) else finished


def _has_width(word: FuzzySet | Linear) -> bool:
    return isinstance(word, FuzzySet) and word.shape is not Shape.SINGLETON


def _is_level(word: FuzzySet, low: float, high: float) -> bool:
    """Whether holding a value to the range leaves the word's grade as it is."""
    x = np.append(polylines.knots(word), [low - 1e6 * (high - low), high + 1e6 * (high - low)])
    return bool((grade(word, x) == grade(word, x.clip(low, high))).all())


def _range(draft: Draft, variable: VariableDraft) -> tuple[float, float]:
    low, high = variable.range or (math.nan, math.nan)
    if 0 < high - low < math.inf:
        return low, high
    ends = [end for word in variable.words for end in _extent(word)] or [0.0, 1.0]
    if 0 < low - high < math.inf:
        ends = [low, high]
    low, high = min(ends), max(ends)
    if low == high:
        low, high = low - max(1.0, abs(low)), high + max(1.0, abs(high))
    if not math.isfinite(high - low):
        raise UserError.of(FAULT, "The numbers of “{name}” are too large.", name=variable.name)
    if variable.range:
        template = "The range of “{name}” could not be used, and is now {low} to {high}."
        draft.note(Message.of(REPAIR, template, name=variable.name, low=low, high=high))
    return low, high


def _extent(word: FuzzySet | Linear) -> list[float]:
    """How far a word reaches, as jFuzzyLogic reckons it for a variable with no range."""
    if isinstance(word, Linear):
        return [word.constant]
    p = word.parameters
    match word.shape:
        case Shape.POINTS:
            return [p[0], p[-2]]
        case Shape.GAUSSIAN:
            reach = 4 * p[1]
        case Shape.BELL:
            reach = p[1] * 999 ** (0.5 / max(p[2], 0.25))
        case Shape.SIGMOID:
            reach = 9 / abs(p[1])
        case shape if shape in HALVES:
            return [end for half in word.halves for end in _extent(half)]
        case _:
            return list(p)
    return [p[0] - reach, p[0] + reach]
