"""Moving the peaks by Levenberg-Marquardt steps, with the conclusions projected out."""

from collections.abc import Callable

import numpy as np

from fuzzyloom.arrays import Floats
from fuzzyloom.learning.compact.fitting import Fit
from fuzzyloom.learning.compact.ramps import Room

Peak = tuple[int, float]  # an input, and a place on it

_LEAST_STEPS, _MOST_STEPS = 3, 12
_WORTH_ANOTHER = 0.01  # the share of the cost that a step must save
_STIFFNESS = 15.0  # damps the peaks that few rows depend on, which would otherwise leap


def tuned(fit: Fit, rooms: list[Room], check: Callable[[], None]) -> Fit:
    """A fit that costs no more, with peaks still in order, apart and inside the data."""
    damping, curvature, saved = 0.01, None, 0.0
    for step in range(1, _MOST_STEPS + 1 if fit.tree.peaks else 0):
        check()
        if curvature is None:
            peaks = [(column, place) for column, places in fit.tree.peaks.items() for place in places]
            curvature, gradient, scales = _quadratic(fit, peaks, rooms)
        moves = np.linalg.solve(curvature + np.diag(damping * scales), gradient).tolist()
        moved = Fit(fit.tree.moved(_kept_apart(peaks, moves, rooms)), fit.rows, fit.prior, fit.penalty)
        if moved.cost < fit.cost and moved.idle_rules <= fit.idle_rules:
            saved = 1 - moved.cost / fit.cost
            fit, damping, curvature = moved, damping / 3, None
        else:
            damping *= 10
        if step >= _LEAST_STEPS and (saved < _WORTH_ANOTHER or damping > 10):
            break
    return fit


def _quadratic(fit: Fit, peaks: list[Peak], rooms: list[Room]) -> tuple[Floats, Floats, Floats]:
    """The cost near these peaks: its curvature, its downhill direction, and a scale for damping each."""
    slopes = sensitivities(fit, peaks)
    flat = slopes.reshape(len(peaks), -1)
    gradient = flat @ fit.residuals.ravel()
    # A peak that presses against an end of the data stays there, and the others must not count on it.
    for at, (column, place) in enumerate(peaks):
        room = rooms[column]
        if room.given is not None or (place <= room.low if gradient[at] < 0 else place >= room.high):
            flat[at], gradient[at] = 0.0, 0.0
    curvature = flat @ flat.T
    cross = fit.design @ slopes.reshape(-1, len(fit.rows)).T
    absorbed = np.linalg.solve(fit.normal, cross)
    for line in range(lines := len(fit.rows.y)):
        curvature -= cross[:, line::lines].T @ absorbed[:, line::lines]
    return curvature, gradient, (flat**2).sum(axis=1) + fit.prior.noise * _STIFFNESS * len(fit.features)


def sensitivities(fit: Fit, peaks: list[Peak]) -> Floats:
    """How the predictions change with each peak, the conclusions being fixed: (peaks, lines, rows)."""
    x, position = fit.rows.x, {peak: at for at, peak in enumerate(peaks)}
    values = fit.weights.reshape(len(fit.tree), len(fit.features), -1).transpose(0, 2, 1) @ fit.features
    strengths = fit.strengths.copy()
    slopes = np.zeros((len(peaks), *fit.rows.y.shape))
    # Undoing the splits from the last to the first blends each pair of sides back into their parent.
    for new, split in reversed(list(enumerate(fit.tree.splits, 1))):
        upper, step = split.upper(x), values[new] - values[split.rule]
        values[split.rule] += upper * step
        strengths[split.rule] += strengths[new]
        if not split.words:
            step *= strengths[split.rule] * ((upper > 0) & (upper < 1)) / (split.high - split.low)
            slopes[position[split.input, split.low]] -= step * (1 - upper)
            slopes[position[split.input, split.high]] -= step * upper
    return slopes


def _kept_apart(peaks: list[Peak], moves: list[float], rooms: list[Room]) -> dict[Peak, float]:
    """Each peak goes at most halfway to a neighbour, less the gap that must stay between them."""
    places = {}
    for at, (column, place) in enumerate(peaks):
        low, high, gap = rooms[column].low, rooms[column].high, rooms[column].gap
        if at and peaks[at - 1][0] == column:
            low = min((peaks[at - 1][1] + place + gap) / 2, place)
        if at + 1 < len(peaks) and peaks[at + 1][0] == column:
            high = max((peaks[at + 1][1] + place - gap) / 2, place)
        places[column, place] = min(max(place + moves[at], low), high)
    return places
