"""The support-vector regression, and what it says about the inputs."""

import warnings
from dataclasses import dataclass

import numpy as np

from fuzzyloom.arrays import Floats, Indices

_MOST_ITERATIONS = 20_000  # a fit cannot be interrupted, so it must stay short whatever the settings


@dataclass(frozen=True, eq=False)
class Vectors:
    """The positions of the support vectors among the rows, and their dual coefficients."""

    rows: Indices
    duals: Floats


def support_vectors(x: Floats, y: Floats, cost: float, epsilon: float, sigma: float) -> Vectors:
    """`x` is (inputs, rows)."""
    from sklearn.exceptions import ConvergenceWarning
    from sklearn.svm import SVR

    # Rounding away the dust that a change of units leaves keeps the solver on the same path.
    machine = SVR(
        C=cost, epsilon=round(epsilon, 9), gamma=0.5 / sigma**2, tol=0.01, max_iter=_MOST_ITERATIONS
    )
    with warnings.catch_warnings(action="ignore", category=ConvergenceWarning):
        machine.fit(x.T.round(6), y.round(6))
    return Vectors(machine.support_.astype(np.intp), machine.dual_coef_[0])


def influences(x: Floats, y: Floats, cost: float, formulas: bool) -> Floats:
    """How far each input is worth a condition, up to 1: how the regression bends or, for values, slopes."""
    if len(x) < 2:
        return np.ones(len(x))
    sigma = 0.8 * len(x) ** 0.5
    found = support_vectors(x, y, cost, 0.1, sigma)
    centres = x[:, found.rows]
    squares = (centres**2).sum(axis=0)[:, None] - 2 * centres.T @ x + (x**2).sum(axis=0)
    pulls = found.duals[:, None] * np.exp(-0.5 * squares / sigma**2)
    slopes = centres @ pulls - x * pulls.sum(axis=0)
    sizes = slopes.std(axis=1) if formulas else np.sqrt((slopes**2).mean(axis=1))
    return np.asarray((sizes / (sizes.max() or 1.0)).round(6))
