"""Fitting all the conclusions together, by ridge regression whose penalties are learned from the rows."""

from dataclasses import dataclass, replace

import numpy as np

from fuzzyloom.arrays import Floats, Indices
from fuzzyloom.learning.compact.tree import Tree
from fuzzyloom.learning.scaling import Rows, design_of

# Variances on the standard scale, expected before any row is seen.
_LEVEL, _LEVEL_STEP, _SLOPE = 100.0, 0.2, 0.1
_LEAST_NOISE = 1e-7
_FREEDOM_OF_A_SPLIT = 6  # spent on choosing its rule, its input and its peaks


@dataclass(frozen=True, eq=False)
class Prior:
    """What is expected of the conclusions: a shared formula, from which rules depart at each split.

    `shared` and `steps` are variances, of the constant and then of the slope on each input of `terms`.
    `agreement` is the price of a difference between rules that fire on the same row, which keeps each
    rule close to true by itself. The first `given` splits were not chosen to suit the rows.
    """

    terms: Indices
    shared: Floats
    steps: Floats
    agreement: float
    noise: float = 1.0
    given: int = 0

    @classmethod
    def vague(cls, terms: Indices, agreement: float) -> "Prior":
        slopes = [_SLOPE] * len(terms)
        return cls(terms, np.array([_LEVEL, *slopes]), np.array([_LEVEL_STEP, *slopes]), agreement)

    def with_term(self, column: int) -> "Prior":
        shared, steps = np.append(self.shared, _SLOPE), np.append(self.steps, _SLOPE)
        return replace(self, terms=np.append(self.terms, column), shared=shared, steps=steps)

    def variances(self, rules: int) -> Floats:
        """Of each of `Tree.contrasts`, for each feature."""
        return np.vstack([self.shared, *[self.steps] * (rules - 1)])

    def penalty(self, tree: Tree, gram: Floats) -> Floats:
        rules, size, price = len(tree), len(self.shared), self.agreement * self.noise
        penalty = price * (separate_gram(gram, rules) - gram)
        precisions, features = (self.noise / self.variances(rules)).T[:, None], np.arange(size)
        blocks = penalty.reshape(rules, size, rules, size)
        blocks[:, features, :, features] += (tree.contrasts.T * precisions) @ tree.contrasts
        return penalty


def separate_gram(gram: Floats, rules: int) -> Floats:
    """The Gram matrix for fitting each rule by itself, to rows weighted by its strength."""
    blocks, each = gram.reshape(rules, len(gram) // rules, rules, -1), np.arange(rules)
    separate = np.zeros(blocks.shape)
    separate[each, :, each, :] = blocks.sum(axis=2)  # because strengths sum to 1
    return separate.reshape(gram.shape)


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
        self.weights = np.asarray(np.linalg.solve(self.normal, self.moments), dtype=np.float64)
        self.residuals = self.rows.y - self.weights.T @ self.design
        self.misfit = float(np.vdot(self.residuals, self.residuals))
        self.cost = self.misfit + float(np.vdot(self.weights, penalty @ self.weights))

    @property
    def idle_rules(self) -> int:
        """Those that fire on less than about one row. Only a tree that was given can start with any."""
        return int((self.strengths.sum(axis=1) <= 0.9).sum())

    def evidence(self) -> float:
        """Twice the log of the marginal likelihood, up to a constant that fits with one prior share."""
        complexity = np.linalg.slogdet(self.normal)[1] - np.linalg.slogdet(self.penalty)[1]
        return float(-self.cost / self.prior.noise - len(self.rows.y) * complexity)

    def reweigh(self) -> None:
        """Move the prior toward the one with the most evidence, by a step of MacKay's iteration."""
        prior, contrasts, lines = self.prior, self.tree.contrasts, len(self.rows.y)
        rules, size = len(self.tree), len(self.features)
        inverse, features = np.linalg.inv(self.normal), np.arange(size)
        blocks = inverse.reshape(rules, size, rules, size)[:, features, :, features]
        doubt = prior.noise * ((contrasts @ blocks) * contrasts).sum(axis=2).T
        settled = (1 - doubt / prior.variances(rules)).clip(0, 1)  # by the rows, rather than by the prior
        found = (contrasts @ self.weights.reshape(rules, -1)).reshape(rules, size, lines)
        squares = (found**2).mean(axis=2)

        vague = Prior.vague(prior.terms, prior.agreement)
        shared = _variance(squares[0], settled[0], vague.shared, 0.05)
        squares, settled, usual = squares[1:].sum(axis=0), settled[1:].sum(axis=0), vague.steps
        # A few splits say little about one input's slope, so it borrows from the other inputs.
        usual[1:] = _variance(squares[1:].sum(), settled[1:].sum(), usual[1:], 0.5)
        spent = float(np.vdot(inverse, self.gram)) + _FREEDOM_OF_A_SPLIT * (rules - 1 - prior.given)
        noise = max(self.misfit / lines / max(len(self.rows) - spent, 1.0), _LEAST_NOISE)
        self.prior = replace(prior, shared=shared, steps=_variance(squares, settled, usual, 1.0), noise=noise)
        self._solve(self.prior.penalty(self.tree, self.gram))


def _variance(squares: Floats, count: Floats, expected: Floats, trust: float) -> Floats:
    """A mean square, in which the `expected` one counts as `trust` more observations."""
    return (squares + trust * expected) / (count + trust)
