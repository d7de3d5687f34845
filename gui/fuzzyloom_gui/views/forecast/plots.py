"""The series with its back-test and future, and the error of each horizon."""

from typing import Any

import numpy as np
import pyqtgraph as pg
from numpy.typing import NDArray

from fuzzyloom.arrays import Floats
from fuzzyloom.jobs.forecasting import Outlook
from fuzzyloom.messages import show_number
from fuzzyloom.names import titled
from fuzzyloom.series.backtest import Backtest
from fuzzyloom.series.history import time_text
from fuzzyloom.series.skill import Skill
from fuzzyloom_gui import theme
from fuzzyloom_gui.plots.plot import Plot
from fuzzyloom_gui.text import tr

_MOST_STEPS = 5000  # of history; more would slow every repaint
_FIRST_VIEW = 8  # horizons of history


class SeriesPlot(Plot):
    def __init__(self) -> None:
        super().__init__(tr("History, back-test and forecast"))
        self._span: tuple[float, float] | None = None
        self.view.setAutoVisible(y=True)
        self.view.setMouseEnabled(True, False)

    def show_outlook(self, outlook: Outlook) -> None:
        series, (times, *future, _) = outlook.series, outlook.future.columns
        values, low, high = (column.values for column in future)
        dated = series.spacing.is_dated
        if dated != isinstance(self.getAxis("bottom"), pg.DateAxisItem):
            self.setAxisItems({"bottom": pg.DateAxisItem(utcOffset=0) if dated else pg.AxisItem("bottom")})
        self.begin(times.name, titled(series.name, series.unit))
        first = max(len(series) - _MOST_STEPS, 0)
        moments = series.times(np.arange(first, len(series) + len(values)))
        x, last = _along(moments), len(series) - first - 1
        history = series.values[first:]
        known = ~np.isnan(history)
        self.line(x[: last + 1][known], history[known], theme.ink(), tr("History"), width=1)
        tested = np.full(len(x), np.nan)
        if paths := _paths(outlook.test, first):
            # A blank after each path keeps them apart.
            places = np.concatenate([np.append(steps, steps[-1]) for steps, _ in paths])
            forecasts = np.concatenate([np.append(path, np.nan) for _, path in paths])
            tested[places[~np.isnan(forecasts)]] = forecasts[~np.isnan(forecasts)]
            if len(values) > 1:
                self.line(x[places], forecasts, theme.ORANGE, tr("Back-test"), width=1.5)
            else:
                self.points(x[places], forecasts, theme.ORANGE, tr("Back-test"), size=4)
        ahead = [np.append(history[-1], line) for line in (values, low, high)]
        self.line(x[last:], ahead[0], theme.BLUE, tr("Forecast"))
        if np.isfinite(low).any():
            edges = [
                self.line(x[last:], edge, theme.SKY, name, width=1)
                for edge, name in zip(ahead[1:], (tr("90% band"), ""), strict=True)
            ]
            self.add(pg.FillBetweenItem(*edges, brush=theme.faded(theme.SKY, 0.3)))
        span = x[max(last - max(_FIRST_VIEW * len(values), 60), 0)], x[-1]
        if span != self._span:  # an edit leaves the view where the user put it
            self._span = span
            self.view.setXRange(*span, padding=0.02)
        self.view.enableAutoRange(y=True)

        def describe(place: float, _: float) -> str:
            at = int(np.abs(x - place).argmin())
            figures = {tr("History"): history[at], tr("Back-test"): tested[at]} if at <= last else {}
            if at > last:
                names = tr("Forecast"), tr("Low"), tr("High")
                figures = {name: line[at - last] for name, line in zip(names, ahead, strict=True)}
            lines = (f"{name}: {show_number(value)}" for name, value in figures.items() if np.isfinite(value))
            return "\n".join([time_text(moments, at), *lines])

        self.describe = describe


class HorizonPlot(Plot):
    def __init__(self) -> None:
        super().__init__(tr("Error by step"))
        self.view.setMouseEnabled(False, False)
        self.legend.setColumnCount(2)

    def show_skill(self, skill: Skill, steps: str, unit: str, seasonal: bool) -> None:
        self.begin(tr("{steps} ahead").format(steps=steps), titled(tr("Mean error"), unit))
        ahead = np.arange(1.0, len(skill.horizons) + 1)
        lines = [
            (tr("Rules"), theme.BLUE, [errors.mae for errors in skill.horizons]),
            (tr("Linear"), theme.GREEN, [errors.linear_mae for errors in skill.horizons]),
            (tr("Last value"), theme.GREY, [errors.naive_mae for errors in skill.horizons]),
            (tr("Last season"), theme.PINK, [errors.seasonal_naive_mae for errors in skill.horizons]),
        ]
        for name, colour, errors in lines[: 3 + seasonal]:
            if len(ahead) > 1:
                self.line(ahead, np.array(errors), colour, name, dashed=colour is not theme.BLUE)
            else:
                self.points(ahead, np.array(errors), colour, name, size=9)
        self.plotItem.layout.setContentsMargins(4, 2 * self.fontMetrics().height() + 16, 14, 4)
        self.getAxis("bottom").setTicks([[(at, f"{at:.0f}") for at in ahead[:: len(ahead) // 7 + 1]]])
        highest = np.nanmax([errors for *_, errors in lines[: 3 + seasonal]])
        self.view.setRange(xRange=(0.8, len(ahead) + 0.2), yRange=(0, highest or 1))


def _along(moments: NDArray[Any]) -> Floats:
    return (moments.astype(np.int64) if moments.dtype.kind == "M" else moments).astype(np.float64)


def _paths(test: Backtest, first: int) -> list[tuple[NDArray[Any], Floats]]:
    """Scored forecasts that follow on from each other, with their places counted from position `first`."""
    paths, horizon, free = [], test.rules.shape[1], max(test.tested_from, first)
    for origin, forecasts, actual in zip(test.origins.tolist(), test.rules, test.actual, strict=True):
        if origin >= free and len(reached := np.flatnonzero(~np.isnan(actual))):
            count, free = reached[-1] + 1, origin + horizon
            paths.append((origin - first + 1 + np.arange(count), forecasts[:count]))
    return paths
