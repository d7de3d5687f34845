"""Predicted against actual."""

import numpy as np

from fuzzyloom.arrays import Floats, Mask
from fuzzyloom.formats.project import Model
from fuzzyloom.jobs.rows import Fit
from fuzzyloom_gui import theme
from fuzzyloom_gui.plots.plot import Plot
from fuzzyloom_gui.text import tr


def draw_diagonal(plot: Plot, model: Model, fit: Fit) -> None:
    """The axes, the line of perfect answers, and the band around it."""
    actual = fit.sample.y
    plot.begin(tr("Actual {name}").format(name=fit.output.title), tr("Predicted"))
    ends = np.array([actual.min(), actual.max()])
    plot.line(ends, ends, theme.muted(), dashed=True)
    if model.band and fit.output is model.scored_output:
        predicted = np.linspace(np.nanmin(fit.predicted), np.nanmax(fit.predicted), 40)
        for limits, name in zip(model.band.limits(predicted), (tr("90% band"), ""), strict=True):
            plot.line(limits, predicted, theme.GREY, name, width=1)


def draw_rows(plot: Plot, fit: Fit, x: Floats, y: Floats, held_out: Mask | None) -> None:
    training = ~fit.sample.held_out
    plot.points(x[training], y[training], theme.faded(theme.BLUE, 0.45), tr("Training"))
    if held_out is not None and held_out.any():
        plot.points(x[held_out], y[held_out], theme.ORANGE, tr("Held out"), "t1", 8)
