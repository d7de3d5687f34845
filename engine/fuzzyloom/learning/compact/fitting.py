"""Fitting all the conclusions together, by ridge regression whose penalties are learned from the rows."""

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from fuzzyloom.arrays import Floats, Indices
from fuzzyloom.learning.compact.rows import Rows
from fuzzyloom.learning.compact.tree import Tree
from fuzzyloom.learning.compact.knobs import K

LEAST_NOISE = 1e-7


@dataclass(frozen=True, eq=False)
class Prior:
    """What is expected of the conclusions: a shared formula, from which rules depart at each split.

    `shared` and `steps` are variances, of the constant and then of the slope on each input of `terms`.
    `agreement` is the price of a difference between rules that fire on the same row.
    """

    terms: Indices
    shared: Floats
    steps: Floats
    noise: float
    agreement: float

    @classmethod
    def vague(cls, terms: Indices, noise: float, agreement: float) -> "Prior":
        size = len(terms) + 1
        steps = np.r_[K.c0, np.full(size - 1, K.s0)]
        return cls(terms, np.r_[100.0, np.full(size - 1, K.g0)], steps, max(noise, LEAST_NOISE), agreement)

    def with_term(self, column: int) -> "Prior":
        shared, steps = np.append(self.shared, K.g0), np.append(self.steps, K.s0)
        return replace(self, terms=np.append(self.terms, column), shared=shared, steps=steps)

    def variances(self, rules: int) -> Floats:
        """(contrasts, features)."""
        return np.vstack([self.shared, *[self.steps] * (rules - 1)])

    def penalty(self, tree: Tree, gram: Floats) -> Floats:
        rules, size = len(tree), len(self.shared)
        precisions = self.noise / self.variances(rules)
        blocks = gram.reshape(rules, size, rules, size)
        # Strengths sum to 1, so a line of blocks adds up to the Gram matrix of that rule fitted alone.
        price = self.agreement * self.noise
        penalty = -price * blocks
        each, features = np.arange(rules), np.arange(size)
        penalty[each, :, each, :] += price * blocks.sum(axis=2)
        penalty[:, features, :, features] += (tree.contrasts.T * precisions.T[:, None]) @ tree.contrasts
        return penalty.reshape(gram.shape)


def design_of(strengths: Floats, features: Floats) -> Floats:
    """A line for each feature of each rule."""
    return (strengths[:, None] * features).reshape(len(strengths) * len(features), features.shape[1])


class Fit:
    """The best conclusions for a tree. `weights` is (rules * features, lines of the target)."""

    def __init__(self, tree: Tree, rows: Rows, prior: Prior, penalty: Floats | None = None) -> None:
        self.tree, self.rows, self.prior = tree, rows, prior
        self.features = rows.features(prior.terms)
        self.strengths = tree.strengths(rows.x)
        self.design = design_of(self.strengths, self.features)
        self.gram = self.design @ self.design.T
        self.moments = self.design @ rows.y.T
        self._solve(prior.penalty(tree, self.gram) if penalty is None else penalty)

    def _solve(self, penalty: Floats) -> None:
        self.penalty = penalty
        self.normal = self.gram + penalty
        self.weights = np.linalg.solve(self.normal, self.moments)
        self.residuals = self.rows.y - self.weights.T @ self.design
        self.misfit = float(np.vdot(self.residuals, self.residuals))
        self.cost = self.misfit + float(np.vdot(self.weights, penalty @ self.weights))

    def reweigh(self) -> None:
        """Move the prior toward the one that makes the rows most likely (a step of MacKay's iteration)."""
        prior, rules, lines = self.prior, len(self.tree), len(self.rows.y)
        size, contrasts = len(prior.shared), self.tree.contrasts
        inverse = np.linalg.inv(self.normal)
        features = np.arange(size)
        blocks = inverse.reshape(rules, size, rules, size)[:, features, :, features]
        doubt = prior.noise * ((contrasts @ blocks) * contrasts).sum(axis=2).T
        settled = (1 - doubt / prior.variances(rules)).clip(0, 1)
        squares = (
            ((contrasts @ self.weights.reshape(rules, -1)) ** 2).reshape(rules, size, lines).mean(axis=2)
        )
        vague = Prior.vague(prior.terms, prior.noise, prior.agreement)
        shared = (squares[0] + K.hg * vague.shared) / (settled[0] + K.hg)
        squares, known = squares[1:].sum(axis=0), settled[1:].sum(axis=0)
        usual = vague.steps
        usual[1:] = (squares[1:].sum() + K.hp * K.s0) / (known[1:].sum() + K.hp)
        steps = (squares + K.hs * usual) / (known + K.hs)
        freedom = max(len(self.rows) - float(np.vdot(inverse, self.gram)) - K.df * (rules - 1), 1.0)
        noise = max(self.misfit / lines / freedom, LEAST_NOISE)
        self.prior = replace(prior, shared=shared, steps=steps, noise=noise)
        self._solve(self.prior.penalty(self.tree, self.gram))
