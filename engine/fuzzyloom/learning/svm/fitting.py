"""The conclusions that suit given premises, by ridge regression on the normalised strengths."""

from dataclasses import dataclass

import numpy as np

from fuzzyloom.arrays import Floats
from fuzzyloom.learning.scaling import design_of
from fuzzyloom.learning.svm.premises import Premises

_LEAST_NOISE = 1e-10
_CONSTANTS, _SLOPES = 1.0, 0.1
_AGREEMENT = 0.1


@dataclass(frozen=True, eq=False)
class Sample:
    """Rows on the standard scale. `x` is (inputs, rows), and `features` is what a conclusion multiplies."""

    x: Floats
    y: Floats
    features: Floats


def variances(features: int) -> Floats:
    """How far a constant, then each slope, is expected to differ from one rule to the next."""
    return np.append(_CONSTANTS, np.full(features - 1, _SLOPES))


def penalty_for(gram: Floats, rules: int, noise: float) -> Floats:
    """Draws the rules toward one shared formula, and rules that fire together toward each other.

    Without the second, a rule could conclude nonsense that its neighbour cancels. Both fade with the noise.
    """
    size = len(gram) // rules
    blocks, each, features = gram.reshape(rules, size, rules, size), np.arange(rules), np.arange(size)
    penalty = -_AGREEMENT * blocks
    penalty[each, :, each, :] += _AGREEMENT * blocks.sum(axis=2)
    penalty[:, features, :, features] += (np.eye(rules) - 0.99 / rules) / variances(size)[:, None, None]
    return np.asarray(noise * penalty.reshape(gram.shape))


class Fit:
    """`weights` is (rules, features). `noise` is the variance of the target that no rules could explain."""

    def __init__(
        self, premises: Premises, sample: Sample, noise: float, penalty: Floats | None = None
    ) -> None:
        self.premises, self.sample, self.noise = premises, sample, noise
        self.shares = premises.shares(sample.x)
        self.design = design_of(self.shares, sample.features)
        self.gram = self.design @ self.design.T
        self.penalty = penalty_for(self.gram, len(premises), noise) if penalty is None else penalty
        self.normal = self.gram + self.penalty
        weights = np.linalg.solve(self.normal, self.design @ sample.y)
        self.weights = weights.reshape(len(premises), -1)
        self.answers = weights @ self.design
        self.residuals = sample.y - self.answers
        self.misfit = float(self.residuals @ self.residuals)
        self.cost = self.misfit + float(weights @ self.penalty @ weights)

    def with_premises(self, premises: Premises) -> "Fit":
        """A fresh fit, with the noise estimated from this one."""
        rows = len(self.sample.y)
        spent = min(0.5 * (self.weights.size + 2 * len(self.premises.centres)), 0.7 * rows)
        left = self.misfit / (rows - spent)
        # A very small error is more likely the rules' own than noise, and then they deserve a freer hand.
        return Fit(premises, self.sample, max(left * (left / (left + 0.01)) ** 0.7, _LEAST_NOISE))

    @property
    def error(self) -> float:
        return float((self.misfit / len(self.sample.y)) ** 0.5)
