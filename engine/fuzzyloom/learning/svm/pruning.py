"""Dropping the rules, conditions and terms that do not pay for their place."""

from dataclasses import replace

import numpy as np

from fuzzyloom.arrays import Floats
from fuzzyloom.learning.svm.fitting import Fit
from fuzzyloom.learning.svm.premises import Premises

_CONDITION_PRICE, _RULE_PRICE = 3, 8  # in terms


def price_of_term(fit: Fit, rows: int) -> float:
    """What a term must save: what chance would, and in a large table a thousandth of the misfit."""
    return fit.error**2 * max(1, rows / 1000)


def fewer_rules(fit: Fit) -> Premises:
    """A rule may go only if another accepts all its categories, so that every row still fires one."""
    premises, kept = fit.premises, np.ones(len(fit.premises), dtype=np.bool_)
    values, misfit = fit.weights @ fit.sample.features, fit.misfit
    for rule in range(len(premises)):
        kept[rule] = False
        heirs = np.all(
            [kept, *((words >= words[rule]).all(axis=1) for words in premises.words.values())], axis=0
        )
        without = np.inf
        if heirs.any():
            answers = (fit.shares * values)[kept].sum(axis=0) / fit.shares[kept].sum(axis=0)
            without = float(((answers - fit.sample.y) ** 2).sum())
        if without > misfit + _RULE_PRICE * price_of_term(fit, len(fit.sample.y)):
            kept[rule] = True
        else:
            misfit = without
    return premises.rules(np.flatnonzero(kept)).tidied()


def fewer_conditions(fit: Fit) -> Premises:
    """Each rule keeps at least one set, so that it still says where it applies."""
    premises, x, y = fit.premises, fit.sample.x, fit.sample.y
    uses, price = premises.uses.copy(), _CONDITION_PRICE * price_of_term(fit, len(y))
    logs, halves = premises.logs(x), 0.5 * premises.offsets(x) ** 2
    strengths, values = np.exp(np.maximum(logs, -300.0)), fit.weights @ fit.sample.features
    total, blend, misfit = strengths.sum(axis=0), (strengths * values).sum(axis=0), fit.misfit
    for rule in range(len(premises)):
        while len(sets := np.flatnonzero(uses[rule])) > 1:
            more = np.exp(np.maximum(logs[rule] + halves[sets], -300.0)) - strengths[rule]
            misfits = (((blend + more * values[rule]) / (total + more) - y) ** 2).sum(axis=1)
            best = int(misfits.argmin())
            if misfits[best] > misfit + price:
                break
            uses[rule, sets[best]], misfit = False, misfits[best]
            logs[rule] += halves[sets[best]]
            strengths[rule] += more[best]
            total, blend = total + more[best], blend + more[best] * values[rule]
    return replace(premises, uses=uses).tidied()


def fewer_terms(normal: Floats, moments: Floats, rules: int, price: float) -> Floats:
    """The ridge solution as (rules, features), less each slope that saves no more than `price`."""
    inverse = np.linalg.inv(normal)
    weights, kept = inverse @ moments, np.ones(len(moments), dtype=np.bool_)
    slopes = np.flatnonzero(np.arange(len(moments)) % (len(moments) // rules))
    while len(slopes):
        losses = weights[slopes] ** 2 / np.maximum(inverse[slopes, slopes], 1e-300)
        if losses.min() > price:
            break
        at = slopes[losses.argmin()]
        line = inverse[at] / inverse[at, at]
        weights -= weights[at] * line
        inverse -= np.outer(line, inverse[at])
        kept[at], slopes = False, slopes[slopes != at]
    weights[~kept], weights[kept] = 0.0, np.linalg.solve(normal[np.ix_(kept, kept)], moments[kept])
    return np.asarray(weights.reshape(rules, -1))
