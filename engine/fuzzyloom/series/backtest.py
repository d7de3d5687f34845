"""Forecasts from rolling origins, each by the latest stage that had seen nothing after its origin."""

from dataclasses import dataclass

import numpy as np

from fuzzyloom.arrays import Floats, Indices
from fuzzyloom.inference.predictor import Predictor
from fuzzyloom.model.system import FuzzySystem
from fuzzyloom.progress import SILENT, Monitor
from fuzzyloom.series.bands import band_widths, limits
from fuzzyloom.series.forecaster import Forecaster, Stage, Transform
from fuzzyloom.series.history import Series
from fuzzyloom.series.lagging import project
from fuzzyloom.series.past import Past

_ORIGINS_A_STAGE = 500
_CALIBRATIONS_A_STAGE = 12


@dataclass(frozen=True, eq=False)
class Backtest:
    """Each array of values is (origins, horizons). Only origins from position `tested_from` are scored."""

    origins: Indices
    tested_from: int
    actual: Floats
    rules: Floats
    linear: Floats
    naive: Floats
    seasonal: Floats
    average: Floats
    trend: Floats
    low: Floats
    high: Floats


def backtest(series: Series, forecaster: Forecaster, horizon: int, monitor: Monitor = SILENT) -> Backtest:
    stages = forecaster.stages
    known = np.flatnonzero(~np.isnan(series.values))[:-1]
    stage_of = np.searchsorted([stage.cut - series.start for stage in stages], known, "right") - 1
    # A file that starts later than the one learned from has too little past at first.
    shares = [
        _thinned(known[(stage_of == at) & (known >= stage.recipe.memory - 1)])
        for at, stage in enumerate(stages)
    ]
    origins, steps = np.concatenate(shares), np.arange(1, horizon + 1)
    actual = np.append(series.values, np.full(horizon, np.nan))[origins[:, None] + steps]
    rules, linear, seasonal, low, high = np.full((5, *actual.shape), np.nan)
    first = 0
    for at, (stage, share) in enumerate(zip(stages, shares, strict=True)):
        if not len(share):
            continue
        rows, first = np.arange(first, first + len(share)), first + len(share)
        for half, (system, result) in enumerate(((stage.system, rules), (stage.linear, linear))):
            part = monitor.part((at + half / 2) / len(stages), (at + (half + 1) / 2) / len(stages))
            result[rows] = _forecasts(series, stage, system, share, horizon, part)
        past, period = Past(series.values, share, Transform()), stage.recipe.transform.period
        seasonal[rows] = np.column_stack([past.value(-(-step % period)) for step in steps.tolist()])
        for some in np.array_split(rows, min(_CALIBRATIONS_A_STAGE, len(rows))):
            widths = band_widths(origins, rules, actual, int(origins[some[0]]), stage.recipe)
            low[some], high[some] = limits(rules[some], widths, stage.recipe)
    means = np.nancumsum(series.values) / np.cumsum(~np.isnan(series.values))
    naive, average = (np.broadcast_to(each[origins, None], actual.shape) for each in (series.values, means))
    seasonal = np.where(np.isnan(seasonal), naive, seasonal)
    trend = naive + (naive - series.values[0]) / origins.clip(1)[:, None] * steps
    tested_from = forecaster.tested_from - series.start
    return Backtest(origins, tested_from, actual, rules, linear, naive, seasonal, average, trend, low, high)


def _thinned(origins: Indices) -> Indices:
    """At random, since an even stride could meet the season at one point only."""
    if len(origins) <= _ORIGINS_A_STAGE:
        return origins
    return np.sort(np.random.default_rng(0).choice(origins, _ORIGINS_A_STAGE, replace=False))


def _forecasts(
    series: Series, stage: Stage, system: FuzzySystem, origins: Indices, horizon: int, monitor: Monitor
) -> Floats:
    steps = project(series, stage.recipe, Predictor(system), origins, horizon, monitor)
    return np.column_stack([step.values for step in steps])
