"""The Accuracy tab: the verdict, predicted against actual, and where the errors lie."""

from functools import partial

import numpy as np
from PySide6.QtWidgets import QTabWidget

from fuzzyloom.analysis.scores import verdict
from fuzzyloom.formats.project import Model
from fuzzyloom.jobs.rows import Fit
from fuzzyloom_gui import theme
from fuzzyloom_gui.document import Document
from fuzzyloom_gui.text import say, tr
from fuzzyloom_gui.views.errors import Importance, Residuals, RowPlot, WorstRows
from fuzzyloom_gui.widgets.buttons import button
from fuzzyloom_gui.widgets.labels import label
from fuzzyloom_gui.widgets.layout import column, row
from fuzzyloom_gui.widgets.panel import Lazy, Panel


class AccuracyTab(Panel):
    def __init__(self, document: Document) -> None:
        super().__init__(document, document.fit_changed, document.review.covered_changed)
        self.headline, self.details = label(bold=True, scale=1.1), label()
        tip = tr("Measure the error on the held-out rows again, with your edits.")
        self.measure = button(tr("Test the Edited Rules"), document.measure_again, tip)
        self.plot = RowPlot(tr("Predicted against actual"), document)
        self.more = QTabWidget(documentMode=True)
        for title, kind in (
            (tr("Inputs that matter"), Importance),
            (tr("Errors"), Residuals),
            (tr("Worst rows"), WorstRows),
        ):
            self.more.addTab(Lazy(partial(kind, document)), title)
        verdict_row = row((column(self.headline, self.details), 1), self.measure)
        self.set_content(column(verdict_row, (row((self.plot, 1), (self.more, 1)), 1), margin=6))

    def refresh(self) -> str | None:
        model, fit = self.document.model, self.document.fit
        if not model:
            return tr("Press Learn to see how well rules predict this table.")
        self._show_verdict(model)
        untested = model.edited and not model.edited_scores
        self.measure.setVisible(bool(untested and fit and fit.sample.held_out.any()))
        self.plot.begin(tr("Actual"), tr("Predicted"))
        if fit:
            # Held-out rows that followed every edit would soon be steering it.
            self._show_fit(fit, show_held_out=not untested)
        return None

    def _show_verdict(self, model: Model) -> None:
        if scores := model.edited_scores or (model.run.scores if model.run else None):
            first, *rest = verdict(model.scored_output, scores)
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

    def _show_fit(self, fit: Fit, show_held_out: bool) -> None:
        actual, predicted, held_out, title = (
            fit.sample.y,
            fit.predicted,
            fit.sample.held_out,
            fit.output.title,
        )
        self.plot.begin(tr("Actual {name}").format(name=title), tr("Predicted"))
        ends = np.array([actual.min(), actual.max()])
        self.plot.line(ends, ends, theme.muted(), dashed=True)
        self.plot.show_rows(fit, actual, predicted, held_out if show_held_out else None)
