"""The Accuracy tab: the verdict, and predicted against actual."""

import numpy as np
from PySide6.QtWidgets import QPushButton

from fuzzyloom.analysis.scores import verdict
from fuzzyloom.formats.project import Model
from fuzzyloom.jobs.rows import Fit
from fuzzyloom.messages import show_number
from fuzzyloom_gui import theme
from fuzzyloom_gui.document import Document
from fuzzyloom_gui.plots.plot import Plot
from fuzzyloom_gui.text import say, tr
from fuzzyloom_gui.widgets.labels import label
from fuzzyloom_gui.widgets.layout import column, row
from fuzzyloom_gui.widgets.panel import Panel


class AccuracyTab(Panel):
    def __init__(self, document: Document) -> None:
        super().__init__(document, document.model_changed, document.fit_changed)
        self.headline, self.details = label(bold=True, scale=1.1), label()
        self.measure = QPushButton(tr("Test the Edited Rules"))
        self.measure.setToolTip(tr("Measure the error on the held-out rows again, with your edits."))
        self.measure.clicked.connect(document.measure_again)
        self.plot = Plot(tr("Predicted against actual"))
        self.set_content(
            column(row((column(self.headline, self.details), 1), self.measure), (self.plot, 1), margin=6)
        )

    def refresh(self) -> str | None:
        model, fit = self.document.model, self.document.fit
        if not model:
            return tr("Press Learn to see how well rules predict this table.")
        self._show_verdict(model)
        self.measure.setVisible(
            bool(model.edited and not model.edited_scores and fit and fit.sample.held_out.any())
        )
        self.plot.begin(tr("Actual"), tr("Predicted"))
        if fit:
            self._show_fit(fit)
        return None

    def _show_verdict(self, model: Model) -> None:
        scores = model.edited_scores or (model.run.scores if model.run else None)
        if scores:
            first, *rest = verdict(model.system.outputs[0], scores)
            state = (
                tr("As edited: ")
                if model.edited_scores
                else tr("Before your edits: ")
                if model.edited
                else ""
            )
            self.headline.setText(state + say(first))
        else:
            rest = []
            self.headline.setText(
                tr("No rows were held out, so these rules have not been tested on unseen rows.")
            )
        problem = self.document.fit_problem
        self.details.setText(say(*rest, *([problem] if problem else [])))

    def _show_fit(self, fit: Fit) -> None:
        actual, predicted, held_out = fit.sample.y, fit.predicted, fit.sample.held_out
        title = fit.output.title
        self.plot.begin(tr("Actual {name}").format(name=title), tr("Predicted {name}").format(name=title))
        ends = np.array([actual.min(), actual.max()])
        self.plot.points(
            actual[~held_out], predicted[~held_out], theme.faded(theme.BLUE, 0.5), tr("Training rows")
        )
        if held_out.any():
            self.plot.points(
                actual[held_out], predicted[held_out], theme.ORANGE, tr("Held-out rows"), "t1", 8
            )
        self.plot.line(ends, ends, theme.muted(), tr("Perfect"), dashed=True)
        self.plot.view.autoRange()

        def describe(x: float, y: float) -> str:
            if (at := self.plot.nearest(actual, predicted, x, y)) is None:
                return ""
            return tr("Row {row}\nActual: {actual}\nPredicted: {predicted}").format(
                row=fit.sample.rows[at] + 1,
                actual=show_number(actual[at]),
                predicted=show_number(predicted[at]),
            )

        self.plot.describe = describe
