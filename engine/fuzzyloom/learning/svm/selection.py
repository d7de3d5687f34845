"""Choosing the support vectors whose rules lower the error most."""

from collections.abc import Iterator

import numpy as np

from fuzzyloom.arrays import Floats, Indices, Mask
from fuzzyloom.learning.svm.fitting import Fit, variances
from fuzzyloom.learning.svm.premises import Premises

_MOST_DIVISIONS = 24


def extended(fit: Fit, inputs: Indices, rows: Indices, sigma: float, count: int) -> Premises:
    """Up to `count` more rules. Each comes from one of the support vectors `rows`, or divides a category."""
    premises, (x, features) = fit.premises, (fit.sample.x, fit.sample.features)
    centres = blurred(x[inputs][:, rows], sigma)
    squares = (centres**2).sum(axis=0)[:, None] - 2 * centres.T @ x[inputs] + (x[inputs] ** 2).sum(axis=0)
    own, waiting = np.exp(np.maximum(-0.5 * squares / sigma**2, -100.0)), np.arange(len(rows))
    products = (features[:, None] * features).reshape(-1, x.shape[1])
    ridge = fit.noise * np.diag(1 / variances(len(features)))
    residuals = fit.residuals
    for _ in range(count):
        strengths = np.exp(np.maximum(premises.logs(x), -100.0))
        total = strengths.sum(axis=0)
        # A new rule takes the categories of the rule that is strongest on its support vector.
        like, reach = strengths[:, rows[waiting]].argmax(axis=0), own[waiting]
        for column, accepted in premises.words.items():
            reach *= accepted[like][:, x[column].astype(np.intp)]
        divisions = sorted(_divisions(premises, x, strengths / total, residuals), key=lambda found: -found[0])
        divisions = divisions[:_MOST_DIVISIONS]
        shares = np.vstack([reach / (reach + total), *(found[1] for found in divisions)])
        if not len(shares):
            break
        # What each would gain if its conclusion alone were fitted to what is left.
        moments = shares @ (features * residuals).T
        grams = (shares**2 @ products.T).reshape(len(shares), *ridge.shape)
        weights = np.linalg.solve(grams + ridge, moments[:, :, None])[:, :, 0]
        gains = (weights * moments).sum(axis=1)
        best = int(np.argmax(gains >= gains.max() * (1 - 1e-6)))
        residuals = residuals - shares[best] * (weights[best] @ features)
        if best < len(waiting):
            premises = premises.with_rule(inputs, centres[:, waiting[best]], sigma, like[best])
            waiting = np.delete(waiting, best)
        else:
            premises = premises.divided(*divisions[best - len(waiting)][2])
    return premises


def blurred(centres: Floats, sigma: float) -> Floats:
    """A support vector is a row of the user's table, so only its rough place may enter a model."""
    return np.asarray(np.round(centres / (sigma / 2) + 1e-6) * (sigma / 2))


def _divisions(
    premises: Premises, x: Floats, shares: Floats, residuals: Floats
) -> Iterator[tuple[float, Floats, tuple[int, int, Mask]]]:
    """Ways to part a rule's categories: a rough gain, the new rule's shares, and what `divided` takes."""
    for column, accepted in premises.words.items():
        members = x[column] == np.arange(accepted.shape[1])[:, None]
        sums, masses = (shares * residuals) @ members.T, shares**2 @ members.T
        for rule, seen in enumerate(accepted & (masses > 1e-6)):
            above = seen & (sums[rule] > 0)
            singles = (np.arange(len(seen)) == word for word in np.flatnonzero(seen))
            for words in (above, *singles):
                if words.any() and (seen & ~words).any():
                    gain = sums[rule, words].sum() ** 2 / (masses[rule, words].sum() + 1)
                    yield round(gain, 9), shares[rule] * members[words].any(axis=0), (rule, column, words)
