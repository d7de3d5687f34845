"""A variable's words over a histogram of its data."""

import numpy as np
import pyqtgraph as pg

from fuzzyloom.arrays import Floats
from fuzzyloom.inference.grades import grade
from fuzzyloom.messages import show_number
from fuzzyloom.model.sets import STRAIGHT, FuzzySet
from fuzzyloom.model.variables import Variable
from fuzzyloom_gui import theme
from fuzzyloom_gui.plots.plot import Plot
from fuzzyloom_gui.text import tr


def outline(word: FuzzySet, low: float, high: float, points: int = 200) -> tuple[Floats, Floats]:
    if word.shape in STRAIGHT:
        return np.array(word.corners), np.array([0.0, 1.0, 1.0, 0.0])
    x = np.sort(np.append(np.linspace(low, high, points), np.clip(word.core, low, high)))
    return x, grade(word, x)


class SetsPlot(Plot):
    def __init__(self) -> None:
        super().__init__(tr("Memberships"))
        self.view.setMouseEnabled(x=True, y=False)

    def show_variable(self, variable: Variable, values: Floats) -> None:
        values = values[np.isfinite(values)]
        self.getAxis("bottom").setTicks(None)
        if variable.is_category:
            self._show_categories(variable, values)
            return
        self.begin(variable.title, tr("How true"))
        self.describe = lambda x, _: self._grades(variable, x)
        if len(values):
            counts, edges = np.histogram(values, bins=40, range=(variable.low, variable.high))
            heights = 0.9 * counts / max(counts.max(), 1)
            bars = pg.BarGraphItem(
                x0=edges[:-1], x1=edges[1:], height=heights, pen=None, brush=theme.faded(theme.GREY, 0.35)
            )
            bars.setOpts(pen=pg.mkPen(None))
            self.add(bars, tr("Rows of the table"))
        for word in variable.sets:
            colour = theme.word_colour(variable, word.id)
            self.line(
                *outline(word, variable.low, variable.high),
                colour,
                word.label,
                fillLevel=0,
                brush=theme.faded(colour, 0.1),
            )
        self.view.setRange(xRange=(variable.low, variable.high), yRange=(0, 1.03), padding=0.02)

    def _show_categories(self, variable: Variable, values: Floats) -> None:
        self.begin(variable.title, tr("Rows") if len(values) else "")
        counts = [float(grade(word, values).sum()) if len(values) else 1.0 for word in variable.sets]
        colours = [theme.faded(theme.word_colour(variable, word.id), 0.7) for word in variable.sets]
        self.add(pg.BarGraphItem(x=np.arange(len(counts)), height=counts, width=0.7, brushes=colours))
        self.getAxis("bottom").setTicks([[(at, word.label) for at, word in enumerate(variable.sets)]])
        self.describe = lambda x, _: self._members(variable, round(x))
        self.view.autoRange()

    @staticmethod
    def _grades(variable: Variable, x: float) -> str:
        grades = ((word.label, float(grade(word, np.array([x]))[0])) for word in variable.sets)
        lines = [f"{label}: {value:.0%}" for label, value in grades if value >= 0.005]
        return "\n".join([f"{variable.name}: {show_number(x)}", *lines])

    @staticmethod
    def _members(variable: Variable, position: int) -> str:
        if not 0 <= position < len(variable.sets):
            return ""
        return ", ".join(variable.categories[int(code)] for code in variable.sets[position].parameters[:30])
