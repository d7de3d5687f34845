"""Turning a draft into a fuzzy system in the user's units, with named words and round numbers."""

import math
from collections.abc import Mapping, Sequence

import numpy as np
from msgspec.structs import replace

from fuzzyloom.learning.compact.conclusions import Draft
from fuzzyloom.learning.compact.tree import Extent, Tree
from fuzzyloom.learning.rounding import rounded
from fuzzyloom.learning.scaling import Scaling
from fuzzyloom.model.rules import Conclusion, Condition, Formula, Rule, Term, Word
from fuzzyloom.model.system import FuzzySystem, TNorm
from fuzzyloom.model.variables import Defuzzifier, Variable
from fuzzyloom.model.vocabulary import shouldered

# Rounding one number may move an answer by this share of the typical error, which adds 0.1% to that error.
SLACK = 0.05


def as_system(draft: Draft, scaling: Scaling) -> FuzzySystem:
    return worded(draft.tree, conclusions_of(draft, scaling), scaling, draft.error, {})


def conclusions_of(draft: Draft, scaling: Scaling) -> list[Conclusion]:
    conclude = _class if scaling.dataset.output.is_category else _formula
    return [conclude(draft, rule, scaling) for rule in range(len(draft.tree))]


def worded(
    tree: Tree,
    conclusions: Sequence[Conclusion | None],
    scaling: Scaling,
    error: float,
    given: Mapping[int, list[float]],
) -> FuzzySystem:
    """A rule with no conclusion is left out. `given` has the peaks of the inputs that keep their words."""
    dataset = scaling.dataset
    tree, conclusions = _without_twins(tree, conclusions)
    inputs = list(dataset.inputs)
    for column, peaks in tree.peaks.items():
        if column in given:
            continue
        variable, scale = inputs[column], scaling.inputs[column]
        places = _round_peaks([scale.original(peak) for peak in peaks], variable, error)
        inputs[column] = replace(variable, sets=shouldered(places, variable.low, variable.high))
    rules = tuple(
        Rule(
            tuple(
                _condition(inputs[at], extent, given.get(at) or tree.peaks.get(at, []))
                for at, extent in tree.extents[rule].items()
            ),
            (conclusion,),
        )
        for rule in tree.order()
        if (conclusion := conclusions[rule])
    )
    output = replace(dataset.output, defuzzifier=Defuzzifier.WEIGHTED_AVERAGE)
    return FuzzySystem(inputs=tuple(inputs), outputs=(output,), rules=rules, conjunction=TNorm.PRODUCT)


def _round_peaks(peaks: list[float], variable: Variable, error: float) -> list[float]:
    gaps = [math.inf, *np.diff(peaks).tolist(), math.inf]
    share = min(SLACK * error, 0.02)
    places = (rounded(peak, share * min(gaps[at : at + 2])) for at, peak in enumerate(peaks))
    return [min(max(place, variable.low), variable.high) for place in places]


def _condition(variable: Variable, extent: Extent, peaks: list[float]) -> Condition:
    if variable.is_category:
        positions = extent.words(len(variable.sets))
    else:
        positions = [at for at, peak in enumerate(peaks) if extent.low <= peak <= extent.high]
    return Condition(variable.id, tuple(variable.sets[position].id for position in positions))


def _formula(draft: Draft, rule: int, scaling: Scaling) -> Conclusion:
    """The value at the rule's typical row, then the terms from the most telling to the least."""
    dataset, unit = scaling.dataset, scaling.output.deviation
    weights, means = draft.weights[rule, :, 0].tolist(), draft.means[rule].tolist()
    spreads = draft.spreads[rule].clip(1e-6).tolist()
    slack, constant, terms = SLACK * draft.error, weights[0], []
    for at in sorted(range(1, len(weights)), key=lambda at: -abs(weights[at]) * spreads[at]):
        if weights[at]:
            column = draft.terms[at - 1]
            scale = scaling.inputs[column]
            origin = rounded(scale.original(means[at]), 0.2 * spreads[at] * scale.deviation)
            exact = weights[at] * (unit / scale.deviation)
            slope = rounded(exact, abs(exact) * min(slack / 2 / spreads[at] / abs(weights[at]), 0.05))
            # The rounded slope pivots about the typical row, so that the mean answer stays as it was.
            shift = (origin - scale.mean) / scale.deviation - means[at]
            constant += weights[at] * means[at] + slope * (scale.deviation / unit) * shift
            terms.append(Term(dataset.inputs[column].id, slope, origin))
    return Formula(
        dataset.output.id, rounded(scaling.output.original(constant), slack / 2 * unit), tuple(terms)
    )


def _class(draft: Draft, rule: int, scaling: Scaling) -> Conclusion:
    output, shares = scaling.dataset.output, draft.weights[rule, 0]
    word = next(word for word in output.sets if word.parameters[0] == shares.argmax())
    return Word(output.id, word.id, round(float(shares.max()), 2))


def _alike(one: Conclusion | None, other: Conclusion | None) -> bool:
    if isinstance(one, Word) and isinstance(other, Word):
        return one.word == other.word and abs(one.confidence - other.confidence) < 0.035
    return one == other


def _without_twins(
    tree: Tree, conclusions: Sequence[Conclusion | None]
) -> tuple[Tree, list[Conclusion | None]]:
    """Undo the splits whose two sides are rules that conclude the same."""
    splits, conclusions = list(tree.splits), list(conclusions)
    for new in range(len(splits), 0, -1):
        rule, later = splits[new - 1].rule, splits[new:]
        if _alike(conclusions[rule], conclusions[new]) and not any(
            split.rule in (rule, new) for split in later
        ):
            splits[new - 1 :] = [split._replace(rule=split.rule - (split.rule > new)) for split in later]
            del conclusions[new]
    return Tree(tuple(splits)), conclusions
