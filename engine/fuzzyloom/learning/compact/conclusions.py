"""From a fit to conclusions that a person can read: a short formula, a value, or a class."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

import numpy as np

from fuzzyloom.arrays import Floats, Indices
from fuzzyloom.learning.compact.fitting import Fit, separate_gram
from fuzzyloom.learning.compact.tree import Tree
from fuzzyloom.learning.scaling import Rows, design_of

MEAN_TERMS = 6
_LEAST_WORTH = 0.0005  # of the squared error; on many rows a term can be certain and yet not worth reading
_SWEEPS = 30


@dataclass(frozen=True, eq=False)
class Draft:
    """A model on the standard scale. `weights` is (rules, features, lines of the target).

    `means` and `spreads` are (rules, features), over the rows on which each rule fires.
    `error` is the typical error on the rows that it learned from.
    """

    tree: Tree
    terms: Indices
    weights: Floats
    means: Floats
    spreads: Floats
    error: float

    def blend(self, rows: Rows) -> Floats:
        design = design_of(self.tree.strengths(rows.x), rows.features(self.terms))
        return self.weights.reshape(len(design), -1).T @ design


def conclude(fit: Fit, more: Iterable[Rows], bounds: tuple[float, float]) -> Draft:
    """Conclusions from the fit's own rows and `more`. A single value stays within `bounds`."""
    tree, prior, gram, moments = fit.tree, fit.prior, fit.gram, fit.moments
    for rows in more:
        design = design_of(tree.strengths(rows.x), rows.features(prior.terms))
        gram, moments = gram + design @ design.T, moments + design @ rows.y.T
    rules, size = len(tree), len(fit.features)
    normal = gram + prior.penalty(tree, gram)
    weights = np.asarray(np.linalg.solve(normal, moments), dtype=np.float64)
    separate = separate_gram(gram, rules)
    sums = separate[::size].sum(axis=0).reshape(rules, size)
    support = sums[:, :1]
    means = sums / support
    spreads = np.sqrt((separate.diagonal().reshape(rules, size) / support - means**2).clip(0))
    if size > 1:
        # Dropping a term should change neither the predictions nor, much, what one rule says by itself.
        metric = gram + 0.003 * separate + (prior.noise + 1e-9 * support.sum()) * np.eye(len(gram))
        worth = prior.noise * max(1.0, _LEAST_WORTH * float(support.sum()))
        weights = _shortened(weights[:, 0], size, metric, worth)
    elif weights.shape[1] > 1:
        _constrain(weights, normal, moments, lambda rule, shares: _one_class(shares, support[rule, 0]))
    elif weights.min() < bounds[0] or weights.max() > bounds[1]:
        _constrain(weights, normal, moments, lambda _, value: value.clip(*bounds))
    return Draft(tree, prior.terms, weights.reshape(rules, size, -1), means, spreads, prior.noise**0.5)


def _shortened(weights: Floats, size: int, metric: Floats, worth: float) -> Floats:
    """Drop terms, cheapest first, while they are too many or worth too little. The rest make up for each."""
    inverse, weights = np.linalg.inv(metric), weights.copy()
    doubts, is_term = inverse.diagonal().copy(), np.arange(len(weights)) % size > 0
    kept = is_term.copy()
    updates = np.empty_like(inverse)  # without the dropped terms, the inverse is less by updates.T @ updates
    for dropped in range(count := int(is_term.sum())):
        costs = np.divide(weights**2, doubts, out=np.full(len(weights), np.inf), where=kept)
        at = int(costs.argmin())
        if costs[at] > worth and count - dropped <= MEAN_TERMS * (len(weights) // size):
            break
        line = inverse[at] - updates[:dropped, at] @ updates[:dropped]
        weights -= line * (weights[at] / line[at])
        updates[dropped] = line / np.sqrt(line[at])
        doubts -= updates[dropped] ** 2
        kept[at] = False
    return np.where(is_term & ~kept, 0.0, weights)


def _constrain(
    weights: Floats, normal: Floats, moments: Floats, nearest: Callable[[int, Floats], Floats]
) -> None:
    """Coordinate descent, in which each rule takes the `nearest` conclusion that it may to its best."""
    for _ in range(_SWEEPS):
        before = weights.copy()
        for rule, line in enumerate(normal):
            weights[rule] = nearest(rule, weights[rule] + (moments[rule] - line @ weights) / line[rule])
        if np.abs(weights - before).max() < 1e-3:
            return


def _one_class(shares: Floats, support: float) -> Floats:
    """The nearest shares that a rule can state: a confidence for one class, and the rest shared evenly."""
    classes, best = len(shares), int(shares.argmax())
    surest = (support + 1) / (support + 1.5)  # a few rows cannot make a rule certain
    confidence = max(min(shares[best] + (1 - shares.sum()) / classes, surest), 1 / classes + 0.01)
    stated = np.full(classes, (1 - confidence) / (classes - 1))
    stated[best] = confidence
    return stated
