"""Cycles and trend in a series."""

import numpy as np

from fuzzyloom.arrays import Floats
from fuzzyloom.series.forecaster import Transform, Wave
from fuzzyloom.series.history import Series
from fuzzyloom.series.past import Past

_MOST_HARMONICS = 12
_LONGEST_SOUGHT = 400
_CLEAR_ECHO = 0.3


def season_length(series: Series) -> int:
    """The calendar's shortest cycle. With none, the lag at which the changes clearly echo most."""
    if cycles := series.spacing.cycles:
        return round(cycles[0])
    changes = np.diff(_filled(series))[-20_000:]
    changes = changes - changes.mean()
    lags = range(min(len(changes) // 3, _LONGEST_SOUGHT) + 1)
    echoes = np.array([changes[lag:] @ changes[: len(changes) - lag] for lag in lags])
    # A smooth series echoes at first whether it has a season or not.
    fallen = np.cumsum(echoes < 0) > 0
    best = int(np.where(fallen, echoes, 0).argmax())
    return best if best and echoes[best] > echoes[0] * max(_CLEAR_ECHO, 4 / len(changes) ** 0.5) else 1


def cycles_of(series: Series, chosen: int | None, period: int) -> tuple[float, ...]:
    """The cycles that the series has been through often enough to show. A week of the year is not whole."""
    natural = series.spacing.cycles
    cycles = natural if natural and chosen in (None, round(natural[0])) else (period,)
    return tuple(cycle for cycle in cycles if 1 < cycle <= len(series) / 1.5)


def waves_of(cycle: float) -> list[Wave]:
    """Sums of these give any smooth pattern that joins its own end to its beginning."""
    return [
        Wave(cycle / harmonic, phase)
        for harmonic in range(1, min(int(cycle / 2), _MOST_HARMONICS) + 1)
        for phase in ((0.0,) if 2 * harmonic == cycle else (0.0, 0.25))
    ]


def is_trending(series: Series, period: int) -> bool:
    """Whether a straight line through time explains most of what the season does not."""
    width = period if len(series) >= 2 * period else 1
    smooth = np.convolve(_filled(series), np.ones(width) / width, "valid")
    smooth, time = smooth - smooth.mean(), np.linspace(-1, 1, len(smooth))
    return bool((smooth @ time) ** 2 > 0.5 * (smooth @ smooth) * (time @ time))


def _filled(series: Series) -> Floats:
    return Past(series.values, np.arange(len(series)), Transform()).value(0)
