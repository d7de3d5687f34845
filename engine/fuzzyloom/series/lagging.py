"""Lagged rows for the system, and forecasts made by feeding its answers back in."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from fuzzyloom.arrays import Floats, Indices
from fuzzyloom.data.dates import DAY
from fuzzyloom.data.encoding import encode_table
from fuzzyloom.data.table import Column, Kind, Table
from fuzzyloom.inference.predictor import Predictor
from fuzzyloom.messages import Message
from fuzzyloom.progress import SILENT, Monitor
from fuzzyloom.series.forecaster import Cycle, Recipe, Regions
from fuzzyloom.series.history import Series
from fuzzyloom.series.past import Past
from fuzzyloom.series.spacing import weekday

_FORECASTING = Message.of("forecasting", "Forecasting")


class _Inputs:
    """The system's inputs at each step after some origins."""

    def __init__(self, series: Series, recipe: Recipe, origins: Indices) -> None:
        self._series, self._recipe, self._origins = series, recipe, origins
        transform = recipe.transform
        self.unit = ("%" if transform.earlier else "") if transform.logarithm else series.unit
        self.target = Past(transform.forward(series.values), origins, transform)
        self._drivers = {
            driver.name: Past(series.drivers[driver.name].values, origins, transform, driver.known_ahead)
            for driver in recipe.drivers
        }

    def at(self, step: int) -> list[Column]:
        recipe, positions = self._recipe, self._origins + step
        columns = []
        for lag in recipe.lags:
            past = self._drivers[lag.driver] if lag.driver else self.target
            unit = self._series.drivers[lag.driver].unit if lag.driver else self.unit
            columns.append(Column(lag.name, Kind.NUMBER, past.change(step - lag.steps), unit=unit))
        if recipe.waves:
            effect = np.sum([wave.at(positions + self._series.start) for wave in recipe.waves], axis=0)
            # Rounding gives a month the same effect in every year, so that it never seems out of range.
            unit_of_effect = max(abs(wave.height) for wave in recipe.waves) * 1e-6 or 1.0
            effect = (effect / unit_of_effect).round() * unit_of_effect
            columns.append(Column(recipe.effect, Kind.NUMBER, effect, unit=self.unit))
        for phase in recipe.phases:
            codes = _phase_codes(phase.cycle, self._series, positions)
            columns.append(Column(phase.name, Kind.CATEGORY, codes.astype(np.int32), phase.labels))
        if regions := recipe.regions:
            codes = nearest_region(regions, columns)
            columns.append(Column(regions.name, Kind.CATEGORY, codes.astype(np.int32), regions.labels))
        return columns

    def advance(self, step: int, answers: Floats) -> Floats:
        """Take the system's answers for a step, and give them in the series' own units."""
        transform = self._recipe.transform
        values = answers + self.target.base(step)
        if self._recipe.never_negative and not transform.logarithm:
            values = np.maximum(values, 0)
        self.target.add(values)
        for driver in self._recipe.drivers:
            if not driver.known_ahead:
                past = self._drivers[driver.name]
                pulls = (
                    weight * np.nan_to_num(past.change(step - lag) - driver.mean)
                    for lag, weight in enumerate(driver.weights, 1)
                )
                past.add(past.base(step) + driver.mean + sum(pulls))
        return transform.back(values)


def lagged_columns(series: Series, recipe: Recipe) -> list[Column]:
    """A row for each step of the series. The last column is the answer, blank where too little is known."""
    inputs = _Inputs(series, recipe, np.arange(len(series)) - 1)
    columns = inputs.at(1)
    answers = recipe.transform.forward(series.values) - inputs.target.base(1)
    own = [(lag, column) for lag, column in zip(recipe.lags, columns, strict=False) if not lag.driver]
    back = {lag.steps for lag, _ in own} | {lag for lag, _ in recipe.transform.earlier}
    answers[np.mean([inputs.target.is_gap(1 - steps) for steps in back], axis=0) > 0.5] = np.nan
    answers[np.any([column.blank for _, column in own], axis=0)] = np.nan
    return [*columns, Column(recipe.output, Kind.NUMBER, answers, unit=inputs.unit)]


@dataclass(frozen=True, eq=False)
class Ahead:
    """One step's forecasts from each origin, with the encoded rows and flags that gave them."""

    values: Floats
    rows: Floats
    flags: list[int]


def project(
    series: Series,
    recipe: Recipe,
    predictor: Predictor,
    origins: Indices,
    horizon: int,
    monitor: Monitor = SILENT,
) -> Iterator[Ahead]:
    inputs = _Inputs(series, recipe, origins)
    for step in range(1, horizon + 1):
        monitor.checkpoint(step / horizon, _FORECASTING)
        rows = encode_table(predictor.inputs, Table(tuple(inputs.at(step))), ())
        prediction = predictor.run(rows)
        values = inputs.advance(step, prediction.values[:, predictor.system.learned_output])
        yield Ahead(values, rows, prediction.flags.tolist())


def nearest_region(regions: Regions, columns: list[Column]) -> Indices:
    """The lags are the first of the `columns`. A blank one counts for no region."""
    rows = np.column_stack([column.values for column in columns[: len(regions.spreads)]])
    distances = [np.nansum(((rows - centre) / regions.spreads) ** 2, axis=1) for centre in regions.centres]
    return np.asarray(np.argmin(distances, axis=0))


def _phase_codes(cycle: Cycle, series: Series, positions: Indices) -> Indices:
    times = series.times(positions)
    if cycle is Cycle.WEEKDAY:
        return weekday(times)
    if cycle is Cycle.DAYTIME:
        return np.asarray(times.astype(np.int64) % DAY * 4 // DAY)
    # Winter begins in December, and runs on through January.
    return np.asarray((times.astype("M8[M]").astype(np.intp) + (cycle is Cycle.SEASON)) % 12 // 3)
