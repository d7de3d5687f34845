"""Learn a forecaster from a table."""

from contextlib import suppress

import numpy as np
from msgspec.structs import replace

from fuzzyloom.data.roles import Roles, named
from fuzzyloom.data.table import Kind, Table
from fuzzyloom.formats.project import Model
from fuzzyloom.learning.settings import LearnSettings
from fuzzyloom.messages import Message, UserError
from fuzzyloom.progress import SILENT, Monitor, Stopped
from fuzzyloom.series.fitting import learn_stage
from fuzzyloom.series.forecaster import Forecaster, Stage
from fuzzyloom.series.history import Source, read_series
from fuzzyloom.series.settings import ForecastSettings
from fuzzyloom.series.timing import time_columns

# The shares of the series that the back-test's stages learn from. The first only calibrates the band.
_CUTS = (1 / 2, 2 / 3, 5 / 6)
_MOST_DRIVERS = 20
_LEARNING = Message.of("learning-forecast", "Learning the rules")
_TESTING = Message.of("learning-backtest", "Learning from earlier parts of the series, to test the forecast")
_STOPPED = Message.of("forecast-stopped", "Learning was stopped early, so the back-test is short or missing.")


def learn_forecast(
    table: Table, roles: Roles, settings: ForecastSettings, learning: LearnSettings, monitor: Monitor = SILENT
) -> Model:
    """The rules that forecast are learned first, so that Stop loses only some of the back-test."""
    source, notes = _source(table, roles, settings)
    series = read_series(table, source)
    if np.nanmin(series.values) == np.nanmax(series.values):
        template = "“{name}” has the same value at every time, so there is nothing to forecast."
        raise UserError.of("constant-series", template, name=series.name)
    final = learn_stage(series, settings, learning, monitor.part(0, 1 / 3).saying(_LEARNING))
    stages, cuts = [final], [int(share * len(series)) - 1 for share in _CUTS]
    with suppress(Stopped):
        for done, cut in enumerate(reversed(cuts)):
            part = monitor.part((3 + 2 * done) / 9, (5 + 2 * done) / 9).saying(_TESTING)
            with suppress(UserError):  # so early on, the series may have been too short or too flat
                stage = learn_stage(series.until(cut), settings, learning, part)
                if not monitor.should_stop():
                    stages.insert(0, stage)
    if monitor.should_stop():
        notes.append(_STOPPED)
    if settings.regions > (found := len(final.recipe.regions.centres) if final.recipe.regions else 1):
        template = "Regions were cut to {count}, so that each has rows enough to learn from."
        notes.append(Message.of("fewer-regions", template, count=found))
    forecaster = Forecaster(
        source=replace(source, drivers=_used(source, stages)),
        spacing=series.spacing,
        stages=tuple(stages),
        tested_from=series.start + cuts[1],
        checksum=series.checksum(final.cut),
        roles=roles,
        settings=settings,
        learning=learning,
        notes=tuple(notes),
    )
    return Model(system=final.system, forecaster=forecaster)


def possible_drivers(table: Table, roles: Roles, time: tuple[str, ...]) -> list[str]:
    return [name for name in roles.inputs if name not in time and named(table, name).kind is Kind.NUMBER]


def _source(table: Table, roles: Roles, settings: ForecastSettings) -> tuple[Source, list[Message]]:
    time = time_columns(table, roles.target, settings.date)
    drivers, notes = possible_drivers(table, roles, time)[:_MOST_DRIVERS], []
    if left := [name for name in roles.inputs if name not in (*time, *drivers)]:
        template = "A forecast uses up to {count} other columns, of numbers only. Left out: {names}."
        notes.append(Message.of("not-drivers", template, count=_MOST_DRIVERS, names=", ".join(left[:20])))
    if not time:
        notes.append(Message.of("row-order", "The rows are taken as even steps, the earliest first."))
    return Source(roles.target, time, tuple(drivers)), notes


def _used(source: Source, stages: list[Stage]) -> tuple[str, ...]:
    used = {driver.name for stage in stages for driver in stage.recipe.drivers}
    return tuple(name for name in source.drivers if name in used)
