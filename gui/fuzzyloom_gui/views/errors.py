"""Where a model goes wrong on its training rows, and which inputs it leans on."""

from functools import partial

import numpy as np
import pyqtgraph as pg

from fuzzyloom.analysis.importance import input_importance
from fuzzyloom.analysis.scores import losses
from fuzzyloom.arrays import Floats, Mask
from fuzzyloom.jobs.rows import Fit
from fuzzyloom_gui import theme
from fuzzyloom_gui.document import Document
from fuzzyloom_gui.plots.fit import draw_rows
from fuzzyloom_gui.plots.importance import ImportancePlot
from fuzzyloom_gui.plots.plot import Plot
from fuzzyloom_gui.text import tr
from fuzzyloom_gui.widgets.figures import Figures
from fuzzyloom_gui.widgets.layout import column
from fuzzyloom_gui.widgets.panel import Panel

_WORST_ROWS = 30


def _no_rows() -> str:
    return tr("This needs the table that the rules are about.")


class RowPlot(Plot):
    """A dot for each row. Hovering names the row, and clicking shows its rules."""

    def __init__(self, name: str, document: Document) -> None:
        super().__init__(name)
        self._document = document
        self._shown: tuple[Fit, Floats, Floats] | None = None
        self.describe = self._describe
        self.clicked.connect(self._choose)

    def show_rows(self, fit: Fit, x: Floats, y: Floats, held_out: Mask | None) -> None:
        training = ~fit.sample.held_out
        draw_rows(self, fit, x, y, held_out)
        if (covered := self._document.review.covered) is not None:
            lit = covered[fit.sample.rows] & training
            self.points(x[lit], y[lit], theme.PINK, tr("Selected rules"), "d", 11)
        self._shown = fit, x, y if held_out is not None else np.where(training, y, np.nan)
        self.view.autoRange()

    def _describe(self, x: float, y: float) -> str:
        if not self._shown or (at := self.nearest(*self._shown[1:], x, y)) is None:
            return ""
        fit = self._shown[0]
        actual, predicted = (fit.output.show(values[at]) for values in (fit.sample.y, fit.predicted))
        return tr("Row {row}\nActual: {actual}\nPredicted: {predicted}").format(
            row=fit.sample.rows[at] + 1, actual=actual, predicted=predicted
        )

    def _choose(self, x: float, y: float) -> None:
        if self._shown and (at := self.nearest(*self._shown[1:], x, y)) is not None:
            self._document.focus.choose_row(int(self._shown[0].sample.rows[at]))


class Residuals(Panel):
    def __init__(self, document: Document) -> None:
        super().__init__(document, document.fit_changed, document.review.covered_changed)
        self.plot = RowPlot(tr("Errors"), document)
        self.set_content(column(self.plot))

    def refresh(self) -> str | None:
        if not (fit := self.document.fit):
            return _no_rows()
        self.plot.begin(tr("Predicted {name}").format(name=fit.output.title), tr("Actual − predicted"))
        self.plot.add(pg.InfiniteLine(0, angle=0, pen=theme.muted()))
        self.plot.show_rows(fit, fit.predicted, fit.sample.y - fit.predicted, None)
        return None


class WorstRows(Panel):
    def __init__(self, document: Document) -> None:
        super().__init__(document, document.fit_changed)
        self._rows: list[int] = []
        self.table = Figures(tr("The training rows with the largest errors"))
        self.table.setToolTip(tr("Select a row to see the rules that answer it."))
        self.table.currentCellChanged.connect(
            lambda line, *_: document.focus.choose_row(self._rows[line]) if line >= 0 else None
        )
        self.set_content(column(self.table))

    def refresh(self) -> str | None:
        if not (fit := self.document.fit):
            return _no_rows()
        actual, predicted = fit.training.y, fit.predicted[~fit.sample.held_out]
        worst = np.argsort(-losses(fit.output, actual, predicted), kind="stable")[:_WORST_ROWS]
        self._rows = fit.training.rows[worst].tolist()
        lines = [
            [str(row + 1), fit.output.show(actual[at]), fit.output.show(predicted[at])]
            for row, at in zip(self._rows, worst, strict=True)
        ]
        self.table.show_lines([tr("Row"), tr("Actual"), tr("Predicted")], lines)
        return None


class Importance(Panel):
    def __init__(self, document: Document) -> None:
        super().__init__(document, document.fit_changed)
        self._lane = document.lane(delay=50)
        self.plot = ImportancePlot()
        self.set_content(column(self.plot))

    def refresh(self) -> str | None:
        if not (fit := self.document.fit):
            return _no_rows()
        if not fit.predictor.used:
            return tr("These rules use no input.")
        self._lane.submit(
            partial(input_importance, fit.predictor, fit.training), partial(self.plot.show_rises, fit)
        )
        return None
