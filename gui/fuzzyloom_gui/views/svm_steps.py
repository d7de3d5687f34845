"""The SVM Steps tab: the search over epsilon, live, and one input's sets before and after merging."""

import numpy as np
import pyqtgraph as pg

from fuzzyloom.inference.grades import grade
from fuzzyloom.learning.learned import Merging
from fuzzyloom.learning.settings import Method
from fuzzyloom.messages import show_number
from fuzzyloom.model.sets import FuzzySet, Shape
from fuzzyloom.progress import Step
from fuzzyloom_gui import theme
from fuzzyloom_gui.document import Document
from fuzzyloom_gui.plots.plot import Plot
from fuzzyloom_gui.text import rule_count, tr
from fuzzyloom_gui.widgets.fields import ChoiceField
from fuzzyloom_gui.widgets.labels import OneLine, label
from fuzzyloom_gui.widgets.layout import column, row
from fuzzyloom_gui.widgets.panel import Panel


def epsilon_steps(document: Document) -> list[Step]:
    return [step for step in document.steps if step.rules is not None]


class SvmStepsTab(Panel):
    def __init__(self, document: Document) -> None:
        super().__init__(document, document.history_changed)
        self.search = Plot(tr("Error against the number of rules, over epsilon"))
        self.search.describe = self._describe
        self.input = ChoiceField(tr("Input"))
        self.input.edited.connect(self.invalidate)
        self.before, self.after = Plot(tr("Sets before merging")), Plot(tr("Sets after merging"))
        self.caption = OneLine()
        for plot in (self.search, self.before, self.after):
            plot.view.setMouseEnabled(False, False)
        sets = column(
            row(label(tr("Input"), wrap=False), (self.input, 1), (self.caption, 2)),
            (row((self.before, 1), (self.after, 1)), 1),
        )
        self.set_content(row((self.search, 2), (sets, 4), margin=4))

    def refresh(self) -> str | None:
        document = self.document
        if not (steps := epsilon_steps(document)):
            return tr("Learn with SVM-IF or f-SVM to see how support vectors become rules.")
        run = document.model.run if document.model and not document.learning else None
        self._draw_search(steps, len(run.candidates[run.chosen].system.rules) if run else None)
        mergings = run.mergings if run else ()
        self.input.offer((found.title, found.title) for found in mergings)
        self.input.setEnabled(bool(mergings))
        shown = next((found for found in mergings if found.title == self.input.get()), None)
        for plot in (self.before, self.after):
            plot.begin(shown.title if shown else "", tr("Membership"))
            plot.view.setYRange(0, 1)
        if shown and run:
            self._draw_sets(shown, run.method is Method.SVM_IF)
            text = tr("{count} support vectors, for the recommended model").format(count=shown.vectors)
            if not (shown.merged or shown.tuned):
                text = tr("No rule has a condition on this input, so it keeps no sets.")
        else:
            text = (
                tr("The recommended model has no sets.") if run else tr("The sets show when learning ends.")
            )
        self.caption.setText(text)
        return None

    def _draw_search(self, steps: list[Step], chosen: int | None) -> None:
        plot = self.search
        plot.begin(tr("Rules"), tr("Error in validation"))
        x, y = np.array([(step.rules, step.best) for step in steps], dtype=np.float64).T
        plot.line(x, y, theme.faded(theme.BLUE, 0.5), width=1)
        plot.points(x, y, theme.BLUE, tr("Falling ε"), size=8)
        if len(same := np.flatnonzero(x == chosen)):
            at = same[y[same].argmin()]
            ring = pg.ScatterPlotItem(
                [x[at]], [y[at]], size=17, brush=None, pen=pg.mkPen(theme.ink(), width=2)
            )
            plot.add(ring, tr("In use"))
            if (epsilon := steps[at].epsilon) is not None:
                text = pg.TextItem(
                    f"ε = {show_number(epsilon, 2)}", theme.ink(), anchor=(x[at] / x.max(), 1.4)
                )
                text.setPos(x[at], y[at])
                plot.add(text)
        plot.getAxis("bottom").setTicks([[(count, f"{count:.0f}") for count in np.unique(x)]])
        plot.view.setRange(xRange=(0, x.max() + 1), yRange=(0, y.max() * 1.15 or 1), padding=0)

    def _draw_sets(self, merging: Merging, merges: bool) -> None:
        x = np.linspace(merging.low, merging.high, 200)
        for plot, sets, name, final in (
            (self.before, merging.before, tr("From support vectors"), False),
            (self.after, merging.merged, tr("Merged") if merges else tr("Chosen"), False),
            (self.after, merging.tuned, tr("Tuned"), True),
        ):
            for at, shape in enumerate(sets):
                curve = grade(FuzzySet(at, name, Shape.GAUSSIAN, shape), x)
                colour = theme.ramp_colour(at / max(len(sets) - 1, 1)) if final else theme.GREY
                dashed = plot is self.after and not final
                plot.line(x, curve, colour, "" if at else name, dashed, width=2 if final else 1.2)
            plot.view.setXRange(merging.low, merging.high, padding=0)

    def _describe(self, x: float, y: float) -> str:
        steps = epsilon_steps(self.document)
        rules, errors = np.reshape([(step.rules or 0, step.best) for step in steps], (-1, 2)).T
        if (at := self.search.nearest(rules, errors, x, y)) is None:
            return ""
        step = steps[at]
        lines = [
            rule_count(step.rules or 0),
            tr("Error in validation: {error}").format(error=show_number(step.best)),
        ]
        return "\n".join(lines if step.epsilon is None else [f"ε = {show_number(step.epsilon)}", *lines])
