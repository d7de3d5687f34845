"""From a fit to conclusions that a person can read: short formulas, or one class with a confidence."""

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np

from fuzzyloom.arrays import Floats, Indices
from fuzzyloom.learning.compact.fitting import Fit, design_of
from fuzzyloom.learning.compact.knobs import K
from fuzzyloom.learning.compact.rows import Rows
from fuzzyloom.learning.compact.tree import Tree

MEAN_TERMS = 6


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


def conclude(fit: Fit, more: Iterable[Rows]) -> Draft:
    """Conclusions from the fit's own rows and `more`."""
    tree, prior, gram, moments = fit.tree, fit.prior, fit.gram, fit.moments
    for rows in more:
        design = design_of(tree.strengths(rows.x), rows.features(prior.terms))
        gram, moments = gram + design @ design.T, moments + design @ rows.y.T
    rules, size = len(tree), len(prior.shared)
    normal = fit.normal if gram is fit.gram else gram + prior.penalty(tree, gram)
    weights = fit.weights if gram is fit.gram else np.linalg.solve(normal, moments)
    alone = gram.reshape(rules, size, rules, size).sum(axis=2)
    support = alone[:, 0, :1] + 1e-12
    means = alone[:, 0] / support
    spreads = np.sqrt((alone.diagonal(axis1=1, axis2=2) / support - means**2).clip(0))
    if weights.shape[1] > 1:
        weights = _one_class_each(normal, moments, weights, support[:, 0])
    elif size > 1:
        worth = prior.noise * max(K.kappa, K.rel * float(support.sum()))
        weights = _shortened(gram, alone, prior.noise, weights[:, 0], worth)
    return Draft(tree, prior.terms, weights.reshape(rules, size, -1), means, spreads, prior.noise**0.5)


def _shortened(gram: Floats, alone: Floats, noise: float, weights: Floats, worth: float) -> Floats:
    """Drop terms, cheapest first, while they are too many or change the squared error by less than `worth`.

    After each, the rest move to keep the predictions, and each rule's own answers, as they were.
    """
    rules, size, _ = alone.shape
    metric, each = gram + K.ridge * noise * np.eye(len(gram)) * 10, np.arange(rules)
    metric.reshape(rules, size, rules, size)[each, :, each, :] += (K.keep * noise + K.keep0) * alone
    inverse, weights = np.linalg.inv(metric), weights.copy()
    doubts, droppable = inverse.diagonal().copy(), np.arange(len(weights)) % size > 0
    updates = np.empty_like(inverse)  # the inverse without the dropped terms is inverse - updates.T @ updates
    for dropped in range(count := int(droppable.sum())):
        costs = np.divide(weights**2, doubts, out=np.full(len(weights), np.inf), where=droppable)
        at = int(costs.argmin())
        if costs[at] > worth and count - dropped <= MEAN_TERMS * rules:
            break
        line = inverse[at] - updates[:dropped, at] @ updates[:dropped]
        weights -= line * (weights[at] / line[at])
        updates[dropped] = line / np.sqrt(line[at])
        doubts -= updates[dropped] ** 2
        droppable[at] = False
    return np.where(droppable | (np.arange(len(weights)) % size == 0), weights, 0.0)


def _one_class_each(normal: Floats, moments: Floats, weights: Floats, support: Floats) -> Floats:
    """The nearest shares that a rule can state: one class has its confidence, and the others share the rest."""
    classes = weights.shape[1]
    shares = weights.copy()
    surest = (support + 1) / (support + 1 + K.lap)  # a few rows cannot make a rule certain
    for _ in range(8):
        for rule, line in enumerate(normal):
            wanted = shares[rule] + (moments[rule] - line @ shares) / line[rule]
            best = int(wanted.argmax())
            confidence = max(
                min(wanted[best] + (1 - wanted.sum()) / classes, surest[rule]), 1 / classes + 0.01
            )
            shares[rule] = (1 - confidence) / (classes - 1)
            shares[rule, best] = confidence
    return shares
