"""The band of each horizon, from the errors of earlier forecasts at that horizon."""

import numpy as np

from fuzzyloom.arrays import Floats, Indices
from fuzzyloom.model.band import COVERAGE
from fuzzyloom.series.forecaster import Recipe

_FEWEST_ERRORS, _LATEST_ORIGINS = 5, 400
_NORMAL = 1.645  # holds `COVERAGE` of a normal distribution


def student(normal: float, freedom: float) -> float:
    """Student's t quantile from the normal one, by the first terms of Cornish and Fisher's series."""
    first, second = (normal**3 + normal) / 4, (5 * normal**5 + 16 * normal**3 + 3 * normal) / 96
    return normal + first / freedom + second / freedom**2


def band_widths(origins: Indices, forecasts: Floats, actual: Floats, now: int, recipe: Recipe) -> Floats:
    """For each horizon, from forecasts whose outcome was known at position `now`. NaN if too few were.

    The arrays are (origins, horizons). The widths are in logarithms if the recipe takes them.
    """
    forward = recipe.transform.forward
    widths = np.full(forecasts.shape[1], np.nan)
    for at in range(len(widths)):
        known = np.flatnonzero(origins + at + 1 <= now)[-_LATEST_ORIGINS:]
        errors = np.abs(forward(actual[known, at]) - forward(forecasts[known, at]))
        errors = np.sort(errors[np.isfinite(errors)])
        if len(errors) >= _FEWEST_ERRORS:
            # Forecasts that overlap err together, so they are fewer witnesses than they seem.
            witnesses = min(len(errors), 1 + np.ptp(origins[known]) / (at + 1))
            rank = min(int(np.ceil((len(errors) + 1) * COVERAGE)), len(errors))
            widths[at] = errors[rank - 1] * student(_NORMAL, 2 * witnesses) / _NORMAL
    return widths


def limits(forecasts: Floats, widths: Floats, recipe: Recipe) -> tuple[Floats, Floats]:
    transform = recipe.transform
    low, high = (transform.back(transform.forward(forecasts) + sign * widths) for sign in (-1, 1))
    return np.maximum(low, 0) if recipe.never_negative else low, high
