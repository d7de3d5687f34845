"""Every model that learning tried, by error and size, and the means to take another."""

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtWidgets import QSlider

from fuzzyloom.analysis.scores import amount
from fuzzyloom.formats.project import Run
from fuzzyloom.learning.settings import Method
from fuzzyloom.messages import show_count
from fuzzyloom_gui import theme
from fuzzyloom_gui.document import Document
from fuzzyloom_gui.plots.plot import Plot
from fuzzyloom_gui.text import rule_count, tr
from fuzzyloom_gui.widgets.fields import choice_label
from fuzzyloom_gui.widgets.labels import label
from fuzzyloom_gui.widgets.layout import column, row
from fuzzyloom_gui.widgets.panel import Panel

_SYMBOLS = ("o", "s", "t1", "d", "p", "h", "t", "star")
_TICKS = (1, 2, 3, 5, 8, 12, 20, 40, 60, 100, 300, 1000, 10_000, 100_000)


class Candidates(Panel):
    def __init__(self, document: Document) -> None:
        super().__init__(document, document.model_changed)
        self.plot = Plot(tr("Error against the number of rules"))
        self.plot.view.setMouseEnabled(False, False)
        self.plot.describe = self._describe
        self.plot.clicked.connect(self._click)
        self.slider = QSlider(Qt.Orientation.Horizontal, tickPosition=QSlider.TickPosition.TicksBelow)
        self.slider.setPageStep(1)
        self.slider.setAccessibleName(tr("From the simplest model to the most accurate"))
        self.slider.valueChanged.connect(self._slide)
        self.points = np.empty((0, 2))
        self._sliding = object()
        ends = label(tr("Simplest"), wrap=False), label(tr("Most accurate"), wrap=False)
        self.set_content(column((self.plot, 1), row(ends[0], (self.slider, 1), ends[1], margin=2)))

    @property
    def _run(self) -> Run | None:
        return self.document.model.run if self.document.model else None

    def refresh(self) -> str | None:
        model, run = self.document.model, self._run
        if not model or not run or len(run.candidates) < 2 or not (ladder := run.ladder()):
            return tr("Learn with the Automatic method to compare models of different sizes.")
        output = model.scored_output
        sizes = np.log([len(found.system.rules) for found in run.candidates])
        errors = np.array([found.error for found in run.candidates], dtype=np.float64)
        self.points = np.column_stack([sizes, errors * (100 if output.is_category else 1)])
        x, y = self.points.T
        self.plot.begin(tr("Rules"), tr("% wrong") if output.is_category else tr("Error in validation"))
        methods = [found.method for found in run.candidates]
        for method in dict.fromkeys(methods):
            own, style = np.equal(methods, method), list(Method).index(method) - 1
            colour = theme.SERIES[style % len(theme.SERIES)]
            self.plot.line(x[own], y[own], theme.faded(colour, 0.5), width=1)
            self.plot.points(x[own], y[own], colour, choice_label(method), _SYMBOLS[style], 8)
        ring = pg.ScatterPlotItem(
            [x[run.chosen]], [y[run.chosen]], size=17, brush=None, pen=pg.mkPen(theme.ink(), width=2)
        )
        self.plot.add(ring)
        self.plot.getAxis("bottom").setTicks([[(np.log(count), show_count(count)) for count in _TICKS]])
        self.plot.view.autoRange(padding=0.08)
        with QSignalBlocker(self.slider):
            self.slider.setRange(0, len(ladder) - 1)
            no_larger = [step for step, at in enumerate(ladder) if sizes[at] <= sizes[run.chosen]]
            self.slider.setValue(
                ladder.index(run.chosen) if run.chosen in ladder else max(no_larger, default=0)
            )
        return None

    def _describe(self, x: float, y: float) -> str:
        model, run, at = self.document.model, self._run, self._at(x, y)
        if not model or not run or at is None:
            return tr("Click a point to take that model.")
        found = run.candidates[at]
        lines = [
            f"{choice_label(found.method)}: {rule_count(len(found.system.rules))}",
            tr("Error in validation: {error}").format(error=amount(model.scored_output, found.error or 0)),
        ]
        if at == run.recommended:
            lines.append(tr("Recommended: the simplest that is as good as the best"))
        return "\n".join(lines)

    def _at(self, x: float, y: float) -> int | None:
        return self.plot.nearest(self.points[:, 0], self.points[:, 1], x, y)

    def _click(self, x: float, y: float) -> None:
        if (at := self._at(x, y)) is not None:
            self._take(at, None)

    def _slide(self, step: int) -> None:
        if self._run:
            self._take(self._run.ladder()[step], self._sliding)

    def _take(self, at: int, gesture: object) -> None:
        model, run = self.document.model, self._run
        if model and run and (at != run.chosen or model.edited):
            self.document.put_model(tr("Take Another Model"), run.model(at), gesture)
            if model.edited:
                self.document.informed.emit(tr("This model has none of your edits. Undo brings them back."))
