"""The Convergence tab: the search's error, live."""

from itertools import groupby

import numpy as np

from fuzzyloom.data.table import Kind
from fuzzyloom.learning.settings import Method
from fuzzyloom_gui import theme
from fuzzyloom_gui.document import Document
from fuzzyloom_gui.plots.plot import Plot
from fuzzyloom_gui.text import tr
from fuzzyloom_gui.widgets.fields import choice_label
from fuzzyloom_gui.widgets.labels import label
from fuzzyloom_gui.widgets.layout import column
from fuzzyloom_gui.widgets.panel import Panel


class ConvergenceTab(Panel):
    def __init__(self, document: Document) -> None:
        super().__init__(document, document.history_changed)
        self.plot = Plot(tr("Convergence"))
        self.caption = label(muted=True)
        self.set_content(column(self.caption, (self.plot, 1), margin=4))

    def refresh(self) -> str | None:
        steps = [step for step in self.document.steps if step.rules is None]  # the others are in SVM Steps
        if not steps:
            if self.document.learning:
                return tr("The search is starting…")
            return tr("Press Learn, and watch here as the error falls.")
        self.caption.setText(self._whose() if steps[0].phase == "search" else "")
        self.caption.setVisible(bool(self.caption.text()))
        axes = {"growing": tr("Rules"), "gradient": tr("Step of tuning")}
        self.plot.begin(axes.get(steps[0].phase, tr("Generation")), self._error_title())
        names = {"search": tr("Best candidate"), "tuning": tr("Fine-tuning"), "growing": tr("Best so far")}
        names["type-2"] = tr("Phase 2: type-2")
        names["gradient"] = tr("On the rows learned from, as rules are added")
        start = 1
        for colour, (phase, group) in zip(
            theme.SERIES[::2], groupby(steps, lambda step: step.phase), strict=False
        ):
            best, median = np.array([(step.best, step.median) for step in group], dtype=np.float64).T
            x = np.arange(start, start + len(best), dtype=np.float64)
            self.plot.line(x, best, colour, names.get(phase, phase))
            self.plot.points(x[-1:], best[-1:], colour)
            if np.isfinite(median).any():
                name = tr("Median candidate") if start == 1 else ""
                self.plot.line(x, median, theme.ORANGE, name, dashed=True, width=1.6)
            start += len(best)
        self.plot.view.enableAutoRange()
        return None

    def _whose(self) -> str:
        """Of the methods that Automatic tries, only FCM + GA has generations to show."""
        document = self.document
        run = document.model.run if document.model and not document.learning else None
        if (run.settings if run else document.project.settings).method is not Method.AUTO:
            return ""
        text = tr("This is the search of FCM + GA, one of the methods that Automatic tries.")
        if run and run.method is not Method.FCM_GA:
            text += " " + tr("Your rules come from another: {method}.").format(
                method=choice_label(run.method)
            )
        return text

    def _error_title(self) -> str:
        document = self.document
        roles = (
            document.model.run.roles
            if document.model and document.model.run and not document.learning
            else document.project.roles
        )
        target = document.table.find(roles.target) if document.table and roles else None
        if target and target.kind is Kind.CATEGORY:
            return tr("Share of rows wrong")
        return (
            tr("Typical error ({unit})").format(unit=target.unit)
            if target and target.unit
            else tr("Typical error")
        )
