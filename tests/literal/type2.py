"""Type-2 inference by the textbook: one row, a fine grid, and every switch point tried in turn."""

from functools import reduce

import numpy as np

from fuzzyloom.model.algebra import truths
from fuzzyloom.model.rules import Formula
from fuzzyloom.model.system import Reduction
from tests.literal.inference import OPERATORS, POWERS, admitted, grid, is_mamdani, membership


def literal_answer(system, output, row, points=20001):
    """A number output before it is held to its range, or None if no rule gives it any weight or area."""
    x = admitted(system, row)[0]
    rules = [rule for rule in system.rules if rule.enabled and rule.conclusion(output.id)]
    fired = [(rule.conclusion(output.id), _strengths(system, rule, x)) for rule in rules]
    if not (fired := [pair for pair in fired if pair[1][1] > 0]) or max(s[1] for _, s in fired) < 1e-9:
        return None
    lower, upper = np.array([strengths for _, strengths in fired]).T
    if not is_mamdani(output):
        values = np.array([_crisp(output, conclusion, x) for conclusion, _ in fired])
        return np.mean(_ends(values, values, lower, upper))
    if system.reduction is not Reduction.CENTRE_OF_SETS:
        ends = _centroid(system, output, fired, points)
        return None if ends is None else np.mean(ends)
    own = [
        _centroid(system, output, [(part, (1, 1))], points) or [_crisp(output, part, x)] * 2
        for part, _ in fired
    ]
    return np.mean(_ends(*np.array(own).T, lower, upper))


def _crisp(output, conclusion, x):
    if isinstance(conclusion, Formula):
        return conclusion.constant + sum(t.slope * (x[t.input] - t.origin) for t in conclusion.terms)
    return output.peak(output.word(conclusion.word))


def _bounds(word, x):
    upper, (left, right) = membership(word, x), word.footprint.lags
    if word.shape == "categories":
        return np.array([upper, upper])
    lag = np.where(x < word.core[0], left, right)
    return np.array([word.footprint.height * np.clip((upper - lag) / (1 - lag), 0, 1), upper])


def _valued(system, variable, grades):
    if not system.algebra:
        return grades
    shared, depth = system.algebra.measures, system.algebra.depth
    values = np.zeros_like(grades)
    for picked, own in zip(truths(shared, depth), truths(variable.measures or shared, depth), strict=True):
        values[grades + 1e-12 >= max(picked.left, 2e-12)] = own.value
    return np.where(grades + 1e-12 >= 1, 1.0, values)


def _strengths(system, rule, x):
    found = []
    for condition in rule.conditions:
        variable = system.variable(condition.input)
        total = sum(_bounds(variable.word(word), x[variable.id]) for word in condition.words)
        truth = np.minimum(total, 1.0) ** POWERS[condition.hedge]
        found.append(_valued(system, variable, 1 - truth[::-1] if condition.negated else truth))
    join = OPERATORS[system.disjunction if rule.is_or else system.conjunction]
    return reduce(join, found or [np.ones(2)]) * rule.weight


def _centroid(system, output, fired, points):
    edges = grid(output, points)
    y, band = (edges[1:] + edges[:-1]) / 2, 0.0
    for conclusion, strengths in fired:
        grades = _valued(system, output, _bounds(output.word(conclusion.word), y))
        implied = OPERATORS[system.implication](grades, np.array(strengths)[:, None])
        band = OPERATORS[system.aggregation](band, implied)
    return _ends(y, y, *(band * np.diff(edges))) if band[1].any() else None


def _ends(left, right, lower, upper):
    return _least(left, lower, upper), -_least(-right, lower, upper)


@np.errstate(invalid="ignore")
def _least(values, lower, upper):
    order = values.argsort()
    values, lower, upper = values[order], lower[order], upper[order]

    def switched(factor):
        return (upper * factor).cumsum() + np.append((lower * factor)[::-1].cumsum()[-2::-1], 0)

    return np.nanmin(switched(values) / switched(1.0))
