"""Fit a band to the errors that a model made on rows it had not seen."""

import numpy as np

from fuzzyloom.arrays import Floats
from fuzzyloom.model.band import COVERAGE, Band

FEWEST_ROWS = 40  # so that each tail of the band rests on two rows
_ROWS_A_KNOT, _MOST_KNOTS = 60, 6
_PRIOR_ROWS = 10  # pulls a thin stretch's spread toward the overall one


def calibrate(actual: Floats, predicted: Floats) -> Band | None:
    """Conformal quantiles of the errors, after dividing each by the spread at its size of prediction."""
    answered = np.isfinite(predicted)
    actual, predicted = actual[answered], predicted[answered]
    rows = len(actual)
    if rows < FEWEST_ROWS:
        return None
    misses = actual - predicted
    knots, spreads = _spread(predicted, np.abs(misses))
    scaled = np.sort(misses / np.interp(predicted, knots, spreads))
    outside = round((rows + 1) * (1 - COVERAGE) / 2)
    down, up = max(-scaled[outside - 1], 0.0), max(scaled[-outside], 0.0)
    return Band(
        tuple(knots.tolist()),
        tuple((down * spreads).tolist()),
        tuple((up * spreads).tolist()),
        never_negative=bool(actual.min() >= 0),
    )


def _spread(predicted: Floats, sizes: Floats) -> tuple[Floats, Floats]:
    count = min(max(len(predicted) // _ROWS_A_KNOT, 1), _MOST_KNOTS)
    edges = np.quantile(predicted, np.arange(1, count) / count)
    stretch = np.unique(np.searchsorted(edges, predicted), return_inverse=True)[1]
    rows = np.bincount(stretch)
    overall = float(sizes.mean()) or 1.0  # with no errors, any spread gives a band of no width
    spreads = (np.bincount(stretch, sizes) + _PRIOR_ROWS * overall) / (rows + _PRIOR_ROWS)
    return np.bincount(stretch, predicted) / rows, np.asarray(spreads, dtype=np.float64)
