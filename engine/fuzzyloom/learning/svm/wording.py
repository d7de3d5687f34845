"""Turning a fit into a fuzzy system in the user's units, with named words and round numbers."""

from dataclasses import replace as changed

import numpy as np
from msgspec.structs import replace

from fuzzyloom.arrays import Floats
from fuzzyloom.learning.rounding import rounded
from fuzzyloom.learning.svm.fitting import Fit
from fuzzyloom.learning.svm.frame import Frame
from fuzzyloom.learning.svm.merging import Limits
from fuzzyloom.model.rules import Condition, Formula, Rule, Term
from fuzzyloom.model.sets import FuzzySet, Shape
from fuzzyloom.model.system import FuzzySystem, TNorm
from fuzzyloom.model.variables import Defuzzifier
from fuzzyloom.model.vocabulary import word_names

_SLACK = 0.04  # rounding one number may move an answer by about this share of the typical error


def as_system(fit: Fit, weights: Floats, frame: Frame, limits: Limits) -> FuzzySystem:
    premises, inputs = fit.premises, list(frame.inputs)
    slack = _SLACK * fit.error
    shapes = _round_sets(fit, frame, limits, min(slack, 0.02))
    conditions: list[list[Condition]] = [[] for _ in range(len(premises))]
    for at, variable in enumerate(frame.inputs):
        if variable.is_category:
            for rule, accepted in enumerate(premises.words[at]):
                if not accepted.all():
                    ids = tuple(variable.sets[word].id for word in np.flatnonzero(accepted))
                    conditions[rule].append(Condition(variable.id, ids))
        elif own := sorted(np.flatnonzero(premises.inputs == at), key=lambda found: shapes[found]):
            names = word_names(len(own))
            if len(own) == 1:  # a lone word is named by where it lies
                names = (word_names(3)[np.digitize(premises.centres[own[0]], [-0.5, 0.5])],)
            sets = (FuzzySet(n, names[n], Shape.GAUSSIAN, shapes[found]) for n, found in enumerate(own))
            inputs[at] = replace(variable, sets=tuple(sets))
            for rule, word in np.argwhere(premises.uses[:, own]).tolist():
                conditions[rule].append(Condition(variable.id, (word,)))
    rules = (
        Rule(tuple(found), (_formula(fit, rule, weights[rule], frame, slack),))
        for rule, found in enumerate(conditions)
    )
    learned = {variable.id: variable for variable in inputs}
    return FuzzySystem(
        inputs=tuple(learned.get(variable.id, variable) for variable in frame.dataset.inputs),
        outputs=(replace(frame.dataset.output, defuzzifier=Defuzzifier.WEIGHTED_AVERAGE),),
        rules=tuple(sorted(rules, key=lambda rule: [(part.input, part.words) for part in rule.conditions])),
        conjunction=TNorm.PRODUCT,
    )


def _round_sets(fit: Fit, frame: Frame, limits: Limits, share: float) -> list[tuple[float, float]]:
    """Each set's centre and width, with as few digits as keep the sets within the threshold."""
    premises = fit.premises
    scales = [frame.scaling.inputs[at] for at in premises.inputs]
    means, units = np.reshape([(scale.mean, scale.deviation) for scale in scales], (-1, 2)).T
    exact = list(
        zip((means + premises.centres * units).tolist(), (premises.widths * units).tolist(), strict=True)
    )
    for slack in (share, share / 10, share / 100):
        shapes = [(rounded(centre, slack * width), rounded(width, slack * width)) for centre, width in exact]
        centres, widths = np.reshape(shapes, (-1, 2)).T
        alike = limits.of_pairs(changed(premises, centres=(centres - means) / units, widths=widths / units))[
            2
        ]
        if limits.similarity is None or (alike <= limits.similarity).all():
            return shapes
    return exact


def _formula(fit: Fit, rule: int, weights: Floats, frame: Frame, slack: float) -> Formula:
    """The value at the rule's typical row, then the terms from the most telling to the least."""
    features, output = fit.sample.features, frame.scaling.output
    shares = fit.shares[rule] / fit.shares[rule].sum()
    means = features @ shares
    spreads = np.sqrt((features**2 @ shares - means**2).clip(0.01))
    constant, terms = float(weights @ means), []
    for at in sorted(np.flatnonzero(weights[1:]) + 1, key=lambda at: -abs(weights[at]) * spreads[at]):
        column, weight, mean, spread = (
            frame.numbers[at - 1],
            *(float(v[at]) for v in (weights, means, spreads)),
        )
        scale = frame.scaling.inputs[column]
        unit = output.deviation / scale.deviation
        origin = rounded(scale.original(mean), 0.3 * spread * scale.deviation)
        slope = rounded(weight * unit, min(slack / spread, 0.05 * abs(weight)) * unit)
        constant += slope / unit * ((origin - scale.mean) / scale.deviation - mean)
        terms.append(Term(frame.inputs[column].id, slope, origin))
    value = rounded(output.original(constant), slack * output.deviation)
    return Formula(frame.dataset.output.id, value, tuple(terms))
