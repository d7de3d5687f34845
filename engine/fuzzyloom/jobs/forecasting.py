"""Run a forecaster on a table: the back-test and the future. Nothing is learned here."""

from dataclasses import dataclass

import numpy as np

from fuzzyloom.arrays import Floats
from fuzzyloom.data.table import Column, Kind, Table
from fuzzyloom.formats.project import Model
from fuzzyloom.inference.predictor import Predictor
from fuzzyloom.jobs.predicting import flag_messages
from fuzzyloom.language import local
from fuzzyloom.messages import Message, UserError
from fuzzyloom.model.units import check_unit
from fuzzyloom.names import unused_name
from fuzzyloom.progress import SILENT, Monitor
from fuzzyloom.series.backtest import Backtest, backtest
from fuzzyloom.series.bands import band_widths, limits
from fuzzyloom.series.forecaster import Forecaster, Recipe
from fuzzyloom.series.history import Series, read_series
from fuzzyloom.series.lagging import project
from fuzzyloom.series.skill import Skill, skill_of
from fuzzyloom.series.spacing import Spacing
from fuzzyloom.series.telling import verdict

_BEFORE_EDITS = Message.of("before-edits", "Before your edits:")
_EDITED = Message.of(
    "forecast-edited",
    "The forecast follows your edits. It has no band: these rules have seen the whole series, "
    "so no part of it can test them.",
)
_REVISED = Message.of(
    "series-revised",
    "The earlier values differ from those that the rules learned from, so the back-test may mislead.",
)


@dataclass(frozen=True, eq=False)
class Outlook:
    """`future` has the times, forecasts, lows, highs and flags. `test` and `skill` are of the unedited rules.

    `headline` and `details` are the verdict.
    """

    series: Series
    future: Table
    test: Backtest
    skill: Skill | None
    headline: tuple[Message, ...]
    details: tuple[Message, ...]
    notes: tuple[Message, ...]


def usual_horizon(spacing: Spacing) -> int:
    """One season, or two of a short one."""
    season = round(spacing.cycles[0]) if spacing.cycles else 10
    return min(season if season >= 10 else 2 * season, 96)


def forecast(model: Model, table: Table, horizon: int | None = None, monitor: Monitor = SILENT) -> Outlook:
    forecaster = model.forecaster
    if forecaster is None:
        raise UserError.of("no-forecaster", "These rules were not learned as a forecast.")
    if model.scored_output.is_category:
        raise UserError.of("not-numbers", "A forecast needs an output that is a number.")
    series, recipe = read_series(table, forecaster.source, forecaster.spacing), forecaster.recipe
    horizon = horizon or usual_horizon(series.spacing)
    _check_units(series, forecaster)
    _check_reach(series, recipe, horizon)
    notes = [*series.notes, *forecaster.notes, *_changes(series, forecaster)]
    test = backtest(series, forecaster, horizon, monitor.part(0, 0.8))
    skill = skill_of(test)
    predictor, last = Predictor(model.system), len(series) - 1
    steps = list(project(series, recipe, predictor, np.array([last]), horizon, monitor.part(0.8, 1)))
    values = np.concatenate([step.values for step in steps])
    flags = [flag_messages(predictor, step.rows[0], step.flags[0]) for step in steps]
    widths = np.full(horizon, np.nan)
    if skill and not model.edited:
        widths = band_widths(test.origins, test.rules, test.actual, last, recipe)
        for at in np.flatnonzero(np.isnan(widths)).tolist():
            flags[at].append(Message.of("untested-step", local("too far ahead to test")))
            # Past the last horizon with enough errors, the band widens as a random walk's would.
            widths[at] = widths[at - 1] * np.sqrt((at + 1) / at) if at else np.nan
    first, *details = verdict(skill, series.unit, recipe.transform.period > 1)
    headline = (_BEFORE_EDITS, first) if model.edited and skill else (first,)
    future = _future(series, forecaster, [values, *limits(values, widths, recipe)], flags)
    return Outlook(
        series, future, test, skill, headline, tuple([_EDITED] * model.edited + details), tuple(notes)
    )


def _check_units(series: Series, forecaster: Forecaster) -> None:
    recipe = forecaster.recipe
    learned = {variable.column: variable for variable in forecaster.stages[-1].linear.variables}
    given: dict[str, Series | Column] = {
        lag.name: series.drivers[lag.driver] for lag in recipe.lags if lag.driver
    }
    if not recipe.transform.logarithm:  # logarithms keep no record of the unit
        given[recipe.output] = series
    for name, source in given.items():
        if name in learned:
            check_unit(learned[name], source.name, source.unit)


def _check_reach(series: Series, recipe: Recipe, horizon: int) -> None:
    if len(series) < recipe.memory:
        template = "These rules look back {count} steps, and “{name}” is shorter than that."
        raise UserError.of("short-series", template, count=recipe.memory, name=series.name)
    for driver in recipe.drivers:
        given = np.flatnonzero(~series.drivers[driver.name].blank[len(series) :])
        count = int(given[-1]) + 1 if len(given) else 0
        if driver.known_ahead and count < horizon:
            raise UserError.of(
                "not-known-ahead",
                "“{name}” is marked as known ahead, but the table gives it for {count} of the {horizon} "
                "steps to forecast. Add rows for them, with “{target}” blank, or forecast less far.",
                name=driver.name,
                count=count,
                horizon=horizon,
                target=series.name,
            )


def _changes(series: Series, forecaster: Forecaster) -> list[Message]:
    cut, notes = forecaster.stages[-1].cut, []
    if series.checksum(cut) != forecaster.checksum:
        notes.append(_REVISED)
    if (added := series.start + len(series) - 1 - cut) > 0:
        template = "Steps added since the rules were learned: {count}. The forecast starts from the latest."
        notes.append(Message.of("series-longer", template, count=added))
    if forecaster.recipe.transform.logarithm and np.nanmin(series.values) <= 0:
        template = "Values of zero or less have no logarithm, and count as gaps. Learn the forecast again."
        notes.append(Message.of("no-logarithm", template))
    return notes


def _future(
    series: Series, forecaster: Forecaster, figures: list[Floats], flags: list[list[Message]]
) -> Table:
    dated, time = series.spacing.is_dated, forecaster.source.time
    columns = [
        Column(f"{series.name} {part}", Kind.NUMBER, values, unit=series.unit)
        for part, values in zip(("forecast", "low", "high"), figures, strict=True)
    ]
    texts = ["; ".join(map(str, said)) for said in flags]
    labels = tuple(dict.fromkeys(filter(None, texts)))
    codes = np.array([labels.index(text) if text else -1 for text in texts], dtype=np.int32)
    columns.append(Column("flags", Kind.CATEGORY, codes, labels))
    name = unused_name(time[0] if len(time) == 1 else "date" if dated else "row", [c.name for c in columns])
    times = series.times(len(series) + np.arange(len(flags)))
    return Table((Column(name, Kind.DATE if dated else Kind.NUMBER, times), *columns))
