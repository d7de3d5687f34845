"""What a back-test shows: its errors, and whether the rules beat the naive forecasts by more than luck."""

from dataclasses import dataclass

import numpy as np

from fuzzyloom.arrays import Floats, Mask
from fuzzyloom.series.backtest import Backtest
from fuzzyloom.series.bands import student

_LEAST_GAIN, _LUCKY_GAIN = 0.05, 0.3
# Normal quantiles. Luck against the last value is the commonest false hope, so that takes more proof.
_SURE_OF_NAIVE, _SURE_OF_SEASONAL, _LIKELY = 2.58, 1.645, 1.28
_FEWEST_BLOCKS, _MOST_BLOCKS = 3, 20


@dataclass(frozen=True)
class Errors:
    """Mean absolute errors, and for the rules also NMSE, the share of right directions and band coverage."""

    count: int
    mae: float
    naive_mae: float
    seasonal_naive_mae: float
    linear_mae: float
    average_mae: float
    trend_mae: float
    nmse: float
    directions: float
    coverage: float


@dataclass(frozen=True)
class Skill:
    """`horizons` has the errors of each step ahead, up to the last that could be tested."""

    overall: Errors
    horizons: tuple[Errors, ...]
    origins: int
    beats_naive: bool
    beats_seasonal: bool
    beats_trend: bool  # a random walk often seems to have one, and following that is no skill

    @property
    def shown(self) -> bool:
        return self.beats_naive and self.beats_seasonal and self.beats_trend


def skill_of(test: Backtest) -> Skill | None:
    scored = np.isfinite(test.actual + test.rules) & (test.origins >= test.tested_from)[:, None]
    if not scored.any():
        return None
    reached = int(np.flatnonzero(scored.any(axis=0))[-1]) + 1
    return Skill(
        _errors(test, scored, slice(None)),
        tuple(_errors(test, scored, at) for at in range(reached)),
        int(scored.any(axis=1).sum()),
        _beats(test, test.naive, scored, _SURE_OF_NAIVE),
        _beats(test, test.seasonal, scored, _SURE_OF_SEASONAL),
        _beats(test, test.trend, scored, _SURE_OF_NAIVE),
    )


def _errors(test: Backtest, scored: Mask, horizons: slice | int) -> Errors:
    def pick(values: Floats) -> Floats:
        return np.asarray(values[:, horizons][scored[:, horizons]])

    actual, rules, last, low = pick(test.actual), pick(test.rules), pick(test.naive), pick(test.low)
    maes = (
        _mean(np.abs(pick(forecasts) - actual))
        for forecasts in (test.rules, test.naive, test.seasonal, test.linear, test.average, test.trend)
    )
    return Errors(
        len(actual),
        *maes,  # type: ignore[misc]
        nmse=_mean((rules - actual) ** 2) / (_mean((actual - _mean(actual)) ** 2) or np.nan),
        directions=_mean((np.sign(rules - last) == np.sign(actual - last))[actual != last]),
        coverage=_mean(((low <= actual) & (actual <= pick(test.high)))[~np.isnan(low)]),
    )


def _mean(values: Floats | Mask) -> float:
    return float(values.mean()) if len(values) else np.nan


def _beats(test: Backtest, baseline: Floats, scored: Mask, sure: float) -> bool:
    """Long forecasts overlap, so they are few witnesses. A sure gain one step ahead can vouch for them."""
    rows = scored.any(axis=1)
    theirs, ours = (np.where(scored, np.abs(f - test.actual), 0)[rows] for f in (baseline, test.rules))
    span = int(np.ptp(test.origins[rows]))
    # A few blocks can agree by luck, so a short test must also show a larger gain.
    least = max(_LEAST_GAIN, _LUCKY_GAIN / np.sqrt(max(span / scored.shape[1], 1)))
    if rows.sum() < _FEWEST_BLOCKS or ours.sum() >= (1 - least) * theirs.sum():
        return False
    return _gains(theirs, ours, span, sure) or (
        _gains(theirs[:, :1], ours[:, :1], span, sure) and _gains(theirs, ours, span, _LIKELY)
    )


def _gains(theirs: Floats, ours: Floats, span: int, normal: float) -> bool:
    """A t-test on blocks of origins, each as long as a forecast so that they barely overlap."""
    count = min(int(np.clip(span // ours.shape[1], _FEWEST_BLOCKS, _MOST_BLOCKS)), len(ours))
    blocks = np.array_split(np.arange(len(ours)), count)
    # As shares of both errors, so that a stormy stretch does not drown the calm ones.
    gains = np.array([(theirs[b] - ours[b]).sum() / ((theirs[b] + ours[b]).sum() or 1) for b in blocks])
    return bool(gains.mean() > student(normal, count - 1) * gains.std(ddof=1) / np.sqrt(count))
