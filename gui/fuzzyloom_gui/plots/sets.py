"""A variable's words over a histogram of its data, with handles to drag."""

import math
from collections.abc import Container

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import QPointF, Qt, Signal
from PySide6.QtGui import QColor, QMouseEvent

from fuzzyloom.arrays import Floats
from fuzzyloom.inference.grades import grade
from fuzzyloom.inference.type2 import lower_grade
from fuzzyloom.messages import show_number
from fuzzyloom.model.geometry import handles
from fuzzyloom.model.sets import NO_FOOTPRINT, FuzzySet
from fuzzyloom.model.variables import Variable
from fuzzyloom_gui import theme
from fuzzyloom_gui.plots.plot import Plot
from fuzzyloom_gui.plots.sketch import lower_outline, outline
from fuzzyloom_gui.text import tr

REACH = 10  # pixels within which a handle can be taken
_MOST_MEMBERS = 30


def fine_step(variable: Variable) -> float:
    """A round step that is small beside the range, so that dragging gives numbers fit to read."""
    return float(10 ** math.floor(math.log10(variable.span / 100)))


class SetsPlot(Plot):
    word_pressed = Signal(int)
    drag_began = Signal()
    dragged = Signal(int, int, float)  # word, handle, value

    def __init__(self) -> None:
        super().__init__(tr("Memberships"))
        self.view.setMouseEnabled(x=True, y=False)
        self._variable: Variable | None = None
        self._selected: int | None = None
        self._held: tuple[int, int, float] | None = None  # word, handle, and where it was taken
        self._moving = False

    def show_variable(
        self, variable: Variable, values: Floats, selected: int | None, lit: Container[int]
    ) -> None:
        """`selected` is the word with all its handles showing, and `lit` are those of the selected rules."""
        before, self._variable, self._selected = self._variable, variable, selected
        values = values[np.isfinite(values)]
        if variable.is_category:
            self._show_categories(variable, values, lit)
            return
        self.begin(variable.title, tr("How true"))
        self.describe = lambda x, _: _grades(variable, x)
        if len(values):
            counts, edges = np.histogram(values, bins=40, range=(variable.low, variable.high))
            heights = 0.9 * counts / max(counts.max(), 1)
            bars = pg.BarGraphItem(
                x0=edges[:-1],
                x1=edges[1:],
                height=heights,
                pen=pg.mkPen(None),
                brush=theme.faded(theme.GREY, 0.35),
            )
            self.add(bars, tr("Training rows"))
        spots = []
        for word in variable.sets:
            colour, chosen = theme.word_colour(variable, word.id), word.id == selected
            fill = theme.faded(colour, 0.45 if word.id in lit else 0.08)
            self.line(
                *outline(word, variable.low, variable.high),
                colour,
                fillLevel=0,
                brush=fill,
                width=3 if chosen else 2,
            )
            if word.footprint != NO_FOOTPRINT:
                self._show_footprint(variable, word, colour)
            spots += [
                {"pos": point, "brush": colour if chosen else theme.paper(), "pen": pg.mkPen(colour, width=2)}
                for _, point in self._handles(word.id)
            ]
        self.add(pg.ScatterPlotItem(spots, size=9))
        self._name_words(variable)
        if not before or (before.id, before.name, before.low, before.high) != (
            variable.id,
            variable.name,
            variable.low,
            variable.high,
        ):
            self.view.setRange(xRange=(variable.low, variable.high), padding=0.05)
            self.view.setRange(yRange=(-0.03, 1.25), padding=0)
        self.getAxis("left").setTicks([[(0, "0"), (0.5, "0.5"), (1, "1")]])

    @property
    def dragging(self) -> bool:
        return self._held is not None

    def let_go(self) -> None:
        self._held = None

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._held = (
            self._handle_at(event.position()) if event.button() == Qt.MouseButton.LeftButton else None
        )
        self._moving = False
        if self._held:
            self.word_pressed.emit(self._held[0])
            return
        x, y = self._point_at(event.position())
        if self._variable and not self._variable.is_category and event.button() == Qt.MouseButton.LeftButton:
            grades = {word.id: grade(word, np.array([x]))[0] for word in self._variable.sets}
            if grades and 0 <= y <= 1.25 and max(grades.values()) > 0:
                self.word_pressed.emit(max(grades, key=grades.__getitem__))
        super().mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if not (self._held and self._variable):
            over = self._handle_at(event.position())
            self.viewport().setCursor(Qt.CursorShape.SizeHorCursor if over else Qt.CursorShape.ArrowCursor)
            super().mouseMoveEvent(event)
            return
        (word, handle, taken_at), x = self._held, self._point_at(event.position())[0]
        if not self._moving:
            if abs(event.position().x() - taken_at) < 3:
                return
            # Of two handles on one spot, the outer one is the one that can move that way.
            points = handles(self._variable.word(word))
            alike = [at for at, point in enumerate(points) if point == points[handle]]
            handle = alike[-1 if event.position().x() > taken_at else 0]
            self._held, self._moving = (word, handle, taken_at), True
            self.drag_began.emit()
        step = fine_step(self._variable)
        self.dragged.emit(word, handle, float(f"{round(x / step) * step:.12g}"))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if not self._held:
            super().mouseReleaseEvent(event)
        self._held = None

    def _handles(self, word: int) -> list[tuple[int, tuple[float, float]]]:
        """Only the selected word shows its feet, which lie on top of its neighbours' feet."""
        assert self._variable
        points = enumerate(handles(self._variable.word(word)))
        return [(at, point) for at, point in points if word == self._selected or point[1] == 1]

    def _handle_at(self, pixel: QPointF) -> tuple[int, int, float] | None:
        found = [
            ((self.pixel_of(*point) - pixel).manhattanLength(), word.id != self._selected, word.id, at)
            for word in (self._variable.sets if self._variable else ())
            for at, point in self._handles(word.id)
        ]
        distance, _, word, handle = min(found, default=(math.inf, True, 0, 0))
        return (word, handle, pixel.x()) if distance <= REACH else None

    def _show_footprint(self, variable: Variable, word: FuzzySet, colour: QColor) -> None:
        """The lower set, and a band from there up to the upper one."""
        upper, lower = (shape(word, variable.low, variable.high) for shape in (outline, lower_outline))
        curves = pg.PlotCurveItem(*upper), self.line(*lower, colour, width=1)
        self.add(pg.FillBetweenItem(*curves, brush=theme.faded(colour, 0.3)))

    def _name_words(self, variable: Variable) -> None:
        """Names stand over the peaks, on a second line where they would collide."""
        room = max(self.width() - 80, 1) / 1.1
        ends = [-math.inf, -math.inf]
        for word in sorted(variable.sets, key=variable.peak):
            text = self.fontMetrics().elidedText(word.label, Qt.TextElideMode.ElideRight, 110)
            width = self.fontMetrics().horizontalAdvance(text) + 8
            along = min(max((variable.peak(word) - variable.low) / variable.span, 0.0), 1.0)
            anchor = 0.25 if along < 0.03 else 0.75 if along > 0.97 else 0.5
            start = along * room - anchor * width
            line = 0 if start >= ends[0] else 1 if start >= ends[1] else None
            if line is not None:
                ends[line] = start + width
                name = pg.TextItem(text, color=theme.ink(), anchor=(anchor, 1.1 + 0.65 * line))
                name.setPos(variable.low + along * variable.span, 1)
                self.add(name)

    def _show_categories(self, variable: Variable, values: Floats, lit: Container[int]) -> None:
        self.begin(variable.title, tr("Rows") if len(values) else "")
        counts = [float(grade(word, values).sum()) if len(values) else 1.0 for word in variable.sets]
        colours = [
            theme.faded(theme.word_colour(variable, w.id), 1 if w.id in lit else 0.5) for w in variable.sets
        ]
        if counts:
            self.add(pg.BarGraphItem(x=np.arange(len(counts)), height=counts, width=0.7, brushes=colours))
        self.name_ticks("bottom", (word.label for word in variable.sets))
        self.describe = lambda x, _: (
            members(variable, variable.sets[round(x)]) if 0 <= round(x) < len(counts) else ""
        )
        self.view.autoRange()


def _grades(variable: Variable, x: float) -> str:
    lines = []
    for word in variable.sets:
        least, most = (f"{grade_of(word, np.array([x]))[0]:.0%}" for grade_of in (lower_grade, grade))
        if most != "0%":
            lines.append(f"{word.label}: {most}" if least == most else f"{word.label}: {least} – {most}")
    return "\n".join([f"{variable.name}: {show_number(x)}", *lines])


def members(variable: Variable, word: FuzzySet) -> str:
    names = [variable.categories[int(code)] for code in word.parameters]
    return ", ".join(names[:_MOST_MEMBERS] + ["…"] * (len(names) > _MOST_MEMBERS))
