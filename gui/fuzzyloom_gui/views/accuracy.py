"""The Accuracy tab: the verdict, predicted against actual, and where the errors lie."""

from functools import partial

from PySide6.QtWidgets import QStackedWidget, QTabWidget

from fuzzyloom.analysis.scores import confusion
from fuzzyloom.formats.project import Model
from fuzzyloom.jobs.rows import Fit
from fuzzyloom.jobs.summary import summary
from fuzzyloom_gui.document import Document
from fuzzyloom_gui.plots.fit import draw_diagonal
from fuzzyloom_gui.text import say, tr
from fuzzyloom_gui.views.candidates import Candidates
from fuzzyloom_gui.views.confusion import Confusion
from fuzzyloom_gui.views.errors import Importance, Residuals, RowPlot, WorstRows
from fuzzyloom_gui.widgets.buttons import button
from fuzzyloom_gui.widgets.labels import label
from fuzzyloom_gui.widgets.layout import column, holder, row
from fuzzyloom_gui.widgets.panel import Lazy, Panel


class AccuracyTab(Panel):
    def __init__(self, document: Document) -> None:
        super().__init__(document, document.fit_changed, document.review.covered_changed)
        self.headline, self.details = label(bold=True, scale=1.1), label()
        self.details.setToolTip(tr("The black box is gradient boosting: accurate, but nobody can read it."))
        tip = tr("Measure the error and the band on the held-out rows again, with your edits.")
        self.measure = button(tr("Test the Edited Rules"), document.measure_again, tip)
        self.plot = RowPlot(tr("Predicted against actual"), document)
        self.confusion, self._counted = Confusion(), label(muted=True)
        self._main = QStackedWidget()
        self._main.addWidget(self.plot)
        self._main.addWidget(holder(column(self._counted, self.confusion)))
        self.more = QTabWidget(documentMode=True)
        kinds = {
            tr("Model size"): Candidates,
            tr("Inputs that matter"): Importance,
            tr("Errors"): Residuals,
            tr("Worst rows"): WorstRows,
        }
        self.pages = {kind: Lazy(partial(kind, document)) for kind in kinds.values()}
        for title, kind in kinds.items():
            self.more.addTab(self.pages[kind], title)
        verdict_row = row((column(self.headline, self.details), 1), self.measure)
        self.set_content(column(verdict_row, (row((self._main, 1), (self.more, 1)), 1), margin=6))

    def refresh(self) -> str | None:
        model, fit, problem = self.document.model, self.document.fit, self.document.fit_problem
        if not model:
            return tr("Press Learn to see how well rules predict this table.")
        first, *rest = [say(*line) for line in summary(model)]
        self.headline.setText(first)
        self.details.setText("\n".join([*rest, *([say(problem)] if problem else [])]))
        untested = model.untested
        self.measure.setVisible(bool(untested and fit and fit.sample.held_out.any()))
        for_classes = (fit.output if fit else model.scored_output).is_category
        self._offer(Candidates, bool(model.run and len(model.run.candidates) > 1))
        self._offer(Residuals, not for_classes)
        self._main.setCurrentIndex(for_classes)
        # Held-out rows that followed every edit would soon be steering it.
        if for_classes:
            self._show_classes(model, fit, show_held_out=not untested)
        elif fit:
            self._show_fit(model, fit, show_held_out=not untested)
        else:
            self.plot.begin(tr("Actual"), tr("Predicted"))
        return None

    def _offer(self, kind: type[Panel], applies: bool) -> None:
        position = self.more.indexOf(self.pages[kind])
        if self.more.isTabVisible(position) != applies:
            self.more.setTabVisible(position, applies)
            if applies and kind is Candidates:
                self.more.setCurrentIndex(position)

    def _show_classes(self, model: Model, fit: Fit | None, show_held_out: bool) -> None:
        if model.scores and model.scores.confusion and (show_held_out or not fit):
            self._counted.setText(
                tr("Held-out rows: the actual class down the side, the predicted along the top.")
            )
            self.confusion.show_counts(model.scored_output, model.scores.confusion)
        elif fit:
            self._counted.setText(
                tr("Training rows: the actual class down the side, the predicted along the top.")
            )
            counts = confusion(fit.output, fit.training.y, fit.predicted[~fit.sample.held_out])
            self.confusion.show_counts(fit.output, counts)
        else:
            self._counted.setText(tr("This needs the table that the rules are about."))
            self.confusion.show_lines([], [])

    def _show_fit(self, model: Model, fit: Fit, show_held_out: bool) -> None:
        draw_diagonal(self.plot, model, fit)
        self.plot.show_rows(fit, fit.sample.y, fit.predicted, fit.sample.held_out if show_held_out else None)
