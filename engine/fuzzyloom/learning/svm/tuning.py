"""Moving centres and widths down the gradient, by Levenberg-Marquardt steps."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from fuzzyloom.arrays import Floats
from fuzzyloom.learning.svm.fitting import Fit
from fuzzyloom.learning.svm.merging import Limits
from fuzzyloom.learning.svm.premises import Premises

_MARGIN = 0.93  # sets begin to repel each other at this share of the threshold
_SOFTNESS, _STIFFNESS = 0.02, 20.0
_PULL = 4.0  # halving or doubling a width must gain about twice the noise
_NUDGE = 1e-6
_WIDTHS = (0.02, 20.0)


def sensitivities(fit: Fit) -> Floats:
    """How the answers change with each centre, then with each log-width: (2 * sets, rows)."""
    premises = fit.premises
    pulls = fit.shares * (fit.weights @ fit.sample.features - fit.answers)
    offsets = premises.offsets(fit.sample.x)
    slopes = (premises.uses.T.astype(np.float64) @ pulls) * offsets
    return np.concatenate([slopes / premises.widths[:, None], slopes * offsets])


def tune(fit: Fit, limits: Limits, sigma: float, steps: int) -> Iterator[Fit]:
    """The best fit so far after each step. It ends early, once a step gains less than noise would."""
    if not len(fit.premises.centres):
        return
    stiffness = _STIFFNESS * fit.cost

    def cost(fit: Fit) -> tuple[float, Floats, Floats]:
        strains, slopes = _strains(fit.premises, limits, sigma, _PULL * fit.noise, stiffness)
        return fit.cost + float(strains @ strains), strains, slopes

    damping, quadratic = 0.03, None
    best, *strain = cost(fit)
    for _ in range(steps):
        curvature, downhill, scales = quadratic = quadratic or _quadratic(fit, limits, *strain)
        moves = np.asarray(np.linalg.solve(curvature + np.diag(damping * scales), downhill), np.float64)
        trial = Fit(_moved(fit.premises, moves, limits), fit.sample, fit.noise, fit.penalty)
        found, *trial_strain = cost(trial)
        gain = best - found
        if gain > 0:
            fit, best, strain, damping, quadratic = trial, found, trial_strain, damping / 4, None
        else:
            damping *= 8
        yield fit
        if (0 < gain < fit.noise and damping < 0.1) or damping > 1e4:
            return


def _strains(
    premises: Premises, limits: Limits, sigma: float, pull: float, stiffness: float
) -> tuple[Floats, Floats]:
    """Extra residuals and their slopes: widths that stray from sigma, and sets that grow too alike."""
    sets = len(premises.centres)
    strains, slopes = pull**0.5 * np.log(premises.widths / sigma), pull**0.5 * np.eye(sets, 2 * sets, sets)
    if limits.similarity is None:
        return strains, slopes
    one, other = premises.pairs()
    places = np.array([one, sets + one, other, sets + other])
    values = np.append(premises.centres, np.log(premises.widths))[places]
    c1, s1, c2, s2 = values[:, None] + _NUDGE * np.eye(4, 5, 1)[:, :, None]
    alike = limits.likeness(premises.inputs[one], c1, np.exp(s1), c2, np.exp(s2))
    # The push sets in smoothly, so that a step can foresee it.
    excess = _SOFTNESS * np.logaddexp(0, (alike - _MARGIN * limits.similarity) / _SOFTNESS) * stiffness**0.5
    kind, near = np.nonzero(excess[:, 0] > 1e-4 * stiffness**0.5)
    found, pushes = excess[kind, :, near].T, np.zeros((len(near), 2 * sets))
    pushes[np.arange(len(near)), places[:, near]] = (found[1:] - found[0]) / _NUDGE
    return np.append(strains, found[0]), np.vstack([slopes, pushes])


def _quadratic(fit: Fit, limits: Limits, strains: Floats, pushes: Floats) -> tuple[Floats, Floats, Floats]:
    """The cost nearby, with the conclusions following: curvature, way downhill, and scales for damping."""
    premises, slopes = fit.premises, sensitivities(fit)
    downhill = slopes @ fit.residuals - strains @ pushes
    cross, own = fit.design @ slopes.T, slopes @ slopes.T
    curvature = own - cross.T @ np.linalg.solve(fit.normal, cross) + pushes.T @ pushes
    # A centre that presses against an end of the range stays there, and the others must not count on it.
    centres, low, high = premises.centres, limits.low[premises.inputs], limits.high[premises.inputs]
    stuck = np.flatnonzero(np.where(downhill[: len(centres)] < 0, centres <= low, centres >= high))
    curvature[stuck], curvature[:, stuck], downhill[stuck] = 0.0, 0.0, 0.0
    reach = np.append(premises.widths, np.ones(len(centres)))
    return curvature, downhill, fit.cost / reach**2


def _moved(premises: Premises, moves: Floats, limits: Limits) -> Premises:
    shifts, stretches = moves.reshape(2, -1)
    centres = (premises.centres + shifts).clip(limits.low[premises.inputs], limits.high[premises.inputs])
    widths = (premises.widths * np.exp(stretches.clip(-1, 1))).clip(*_WIDTHS)
    return replace(premises, centres=centres, widths=widths)
