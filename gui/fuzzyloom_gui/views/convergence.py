"""The Convergence tab: the search's error, live."""

from itertools import groupby

import numpy as np

from fuzzyloom_gui import theme
from fuzzyloom_gui.document import Document
from fuzzyloom_gui.plots.plot import Plot
from fuzzyloom_gui.text import tr
from fuzzyloom_gui.widgets.layout import column
from fuzzyloom_gui.widgets.panel import Panel


class ConvergenceTab(Panel):
    def __init__(self, document: Document) -> None:
        super().__init__(document, document.history_changed)
        self.plot = Plot(tr("Convergence"))
        self.set_content(column(self.plot, margin=4))

    def refresh(self) -> str | None:
        steps = self.document.steps
        if not steps:
            if self.document.learning:
                return tr("The search is starting…")
            return tr("Press Learn, and watch here as the error falls.")
        self.plot.begin(tr("Generation"), tr("Typical error"))
        names = {"search": tr("Best candidate"), "tuning": tr("Fine-tuning")}
        start = 1
        for colour, (phase, group) in zip(
            theme.SERIES[::2], groupby(steps, lambda step: step.phase), strict=False
        ):
            best, median = np.array([(step.best, step.median) for step in group], dtype=np.float64).T
            x = np.arange(start, start + len(best), dtype=np.float64)
            self.plot.line(x, best, colour, names.get(phase, phase))
            self.plot.points(x[-1:], best[-1:], colour)
            if np.isfinite(median).any():
                self.plot.line(x, median, theme.ORANGE, tr("Median candidate"), dashed=True, width=1.6)
            start += len(best)
        self.plot.view.enableAutoRange()
        return None
