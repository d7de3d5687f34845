"""From fired rules to one output, with the policy for rows that fire none."""

import math
from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

import numpy as np

from fuzzyloom.formats.program.areas import Areas, Layers
from fuzzyloom.formats.program.expressions import (
    LOG_OF_ZERO,
    Value,
    exp,
    least,
    most,
    negated,
    plus,
    precise,
    ratio,
    where,
)
from fuzzyloom.formats.program.firing import Firing
from fuzzyloom.formats.program.maxima import Maxima
from fuzzyloom.formats.program.steps import Steps
from fuzzyloom.inference.centroid import FAINTEST
from fuzzyloom.inference.conclusions import Concluder
from fuzzyloom.model.rules import Conclusion, Formula, Word
from fuzzyloom.model.system import Aggregation, FuzzySystem, NoRule, TNorm
from fuzzyloom.model.variables import Defuzzifier, Variable

Blend = Callable[[Sequence[Value]], list[Value]]  # from the weights of the rules to the lines of an answer

BY_AREA = {Defuzzifier.CENTROID: Areas.centroid, Defuzzifier.BISECTOR: Areas.bisector}
BY_HEIGHT = {
    Defuzzifier.SMALLEST_OF_MAXIMUM: Maxima.smallest,
    Defuzzifier.LARGEST_OF_MAXIMUM: Maxima.largest,
    Defuzzifier.MEAN_OF_MAXIMUM: Maxima.mean,
}
_FAINTEST_IN_32_BITS = 1e-30


class Concluded(NamedTuple):
    """One line for a number, or a share for each class."""

    lines: list[Value]
    fired: Value


def conclude(steps: Steps, firing: Firing, concluder: Concluder) -> Concluded:
    system, output = concluder.system, concluder.output
    found = {at: part for at, rule in enumerate(firing.rules) if (part := rule.conclusion(output.id))}
    classes = range(len(output.categories))
    fill: list[Value] = [float(code == output.fill) for code in classes] or [output.fill]
    if not found:
        return Concluded(fill, False)
    blend: Blend
    if output.is_category or output.takes_formulas:
        is_sum = output.takes_formulas and output.defuzzifier is Defuzzifier.WEIGHTED_SUM
        weights, fired = _weights(steps, firing, list(found), firing.can_underflow and not is_sum)
        if output.is_category:
            blend = partial(_shares, steps, output, [p for p in found.values() if isinstance(p, Word)])
        else:
            values = [steps.let("value", _value(output, part, firing.x)) for part in found.values()]
            blend = partial(_average, steps, values)
        lines = [_weighted(steps, values, weights)] if is_sum else blend(weights)
    else:
        alone = concluder.alone(np.array(list(found)), np.zeros((len(system.inputs), len(found))))
        blend = partial(_average, steps, alone[0].tolist())
        concluded = [(p.word, firing.strengths[at]) for at, p in found.items() if isinstance(p, Word)]
        lines, fired = _mamdani(steps, system, output, concluded)
    if fired is True:
        return Concluded(lines, fired)
    slots = [steps.slot("answer", line) for line in lines]
    with steps.only_if(negated(fired)):
        if system.no_rule is NoRule.NEAREST:
            fill = blend(_nearest(steps, firing.distances(list(found))))
        for slot, line in zip(slots, fill, strict=True):
            steps.put(slot, line)
    return Concluded([slot.value for slot in slots], fired)


def _weights(steps: Steps, firing: Firing, chosen: list[int], in_logs: bool) -> tuple[list[Value], Value]:
    """An average needs only ratios of strengths, and logarithms keep those far out on a tail."""
    if not in_logs:
        strengths = [firing.strengths[at] for at in chosen]
        return strengths, steps.let("fired", steps.fold("strongest", most, strengths) > 0)
    logs = [firing.log_strengths[at] for at in chosen]
    top = steps.fold("strongest", most, logs)
    always = any(firing.always_fires(firing.rules[at]) for at in chosen)
    weights = [steps.let("weight", exp(log - top)) for log in logs]
    return weights, always or steps.let("fired", top > LOG_OF_ZERO / 10)


def _nearest(steps: Steps, distances: list[Value]) -> list[Value]:
    shortest = steps.fold("shortest", least, distances)
    limit = steps.let("limit", shortest * (1 + precise(1e-9, 1e-5)) + 1e-15)
    return [steps.let("nearest", where(distance <= limit, 1.0, 0.0)) for distance in distances]


def _value(output: Variable, conclusion: Conclusion, x: dict[int, Value]) -> Value:
    if not isinstance(conclusion, Formula):
        return output.peak(output.word(conclusion.word))
    value: Value = conclusion.constant
    for term in conclusion.terms:
        value += term.slope * (x[term.input] - term.origin)
    return value


def _weighted(steps: Steps, values: Sequence[Value], weights: Sequence[Value]) -> Value:
    return steps.fold("weighted", plus, (w * value for w, value in zip(weights, values, strict=True)))


def _average(steps: Steps, values: Sequence[Value], weights: Sequence[Value]) -> list[Value]:
    return [ratio(_weighted(steps, values, weights), steps.fold("total", plus, weights))]


def _shares(steps: Steps, output: Variable, words: list[Word], weights: Sequence[Value]) -> list[Value]:
    """Every class gets a rule's leftover share, and the rule's own class gets the rest too."""
    others = max(len(output.categories) - 1, 1)
    common: list[Value] = []
    own: list[list[Value]] = [[] for _ in output.categories]
    for word, weight in zip(words, weights, strict=True):
        leftover = (1 - word.confidence) / others
        common.append(leftover * weight)
        own[int(output.word(word.word).parameters[0])].append((word.confidence - leftover) * weight)
    total, shared = steps.fold("total", plus, weights), steps.fold("votes", plus, common)
    return [steps.let("share", ratio(shared + steps.fold("votes", plus, votes), total)) for votes in own]


def _mamdani(
    steps: Steps, system: FuzzySystem, output: Variable, concluded: list[tuple[int, Value]]
) -> tuple[list[Value], Value]:
    layers: Layers = {}
    for word_id, strength in concluded:
        layers.setdefault(output.word(word_id), []).append(strength)
    heights = {word: steps.fold("height", most, strengths) for word, strengths in layers.items()}
    faintest = exp(precise(math.log(FAINTEST), math.log(_FAINTEST_IN_32_BITS)))
    fired = steps.let("fired", steps.fold("strongest", most, heights.values()) > faintest)
    if system.aggregation is Aggregation.MAXIMUM:
        layers = {word: [height] for word, height in heights.items()}
    elif (system.implication, system.aggregation) == (TNorm.PRODUCT, Aggregation.SUM):
        layers = {word: [steps.fold("height", plus, strengths)] for word, strengths in layers.items()}
    if output.defuzzifier in BY_AREA:
        place, size = BY_AREA[output.defuzzifier](Areas(steps, system, output, layers))
    else:
        place, size = BY_HEIGHT[output.defuzzifier](Maxima(steps, system, output, layers))
    # Single values, and sets outside the range, have no area: their peaks are averaged instead.
    peaks = [output.peak(word) for word, strengths in layers.items() for _ in strengths]
    (by_peaks,) = _average(steps, peaks, [strength for each in layers.values() for strength in each])
    return [where(size > 0, output.low + output.span * place, by_peaks)], fired
