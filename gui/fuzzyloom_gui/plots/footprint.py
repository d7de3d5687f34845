"""The words of an interval type-2 variable, with handles on the selected word's lower set."""

import math
from collections.abc import Container

import pyqtgraph as pg
from PySide6.QtCore import QPointF, Qt, Signal
from PySide6.QtGui import QMouseEvent

from fuzzyloom.arrays import Floats
from fuzzyloom.inference.type2 import TOP_HANDLE, footprint_handles, moved_footprint
from fuzzyloom.model.sets import FuzzySet
from fuzzyloom.model.variables import Variable
from fuzzyloom_gui import theme
from fuzzyloom_gui.plots.sets import REACH, SetsPlot


class FootprintPlot(SetsPlot):
    """Until `banded` is set, it is an ordinary plot of sets."""

    footprint_dragged = Signal(int, object)  # word, footprint

    def __init__(self) -> None:
        super().__init__()
        self.banded = False
        self._word: FuzzySet | None = None
        self._handles_below: dict[int, tuple[float, float]] = {}
        self._taken: tuple[int, QPointF] | None = None  # a lower handle, and where it was pressed
        self._lowering = False

    def show_variable(
        self, variable: Variable, values: Floats, selected: int | None, lit: Container[int]
    ) -> None:
        super().show_variable(variable, values, selected, lit)
        self._word = word = variable.word(selected) if self.banded and selected is not None else None
        self._handles_below = footprint_handles(variable, word) if word else {}
        if word:
            pen = pg.mkPen(theme.word_colour(variable, word.id), width=2)
            spots = [{"pos": point} for point in self._handles_below.values()]
            self.add(pg.ScatterPlotItem(spots, symbol="d", size=15, pen=pen, brush=None))

    @property
    def dragging(self) -> bool:
        return super().dragging or self._taken is not None

    def let_go(self) -> None:
        super().let_go()
        self._taken = None

    def mousePressEvent(self, event: QMouseEvent) -> None:
        pixel = event.position()
        handle = self._lower_handle_at(pixel) if event.button() == Qt.MouseButton.LeftButton else None
        self._taken, self._lowering = None if handle is None else (handle, pixel), False
        if handle is None or self._handle_at(pixel):
            super().mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._taken and not self._lowering:
            moved = event.position() - self._taken[1]
            if moved.manhattanLength() < 3:
                return
            # A lower top can lie on the word's own peak. Then a drag down is for it, and one across is not.
            if self._held and (abs(moved.y()) > abs(moved.x())) != (self._taken[0] == TOP_HANDLE):
                self._taken = None
            else:
                self._held, self._lowering = None, True
                self.drag_began.emit()
        if self._taken and self._word:
            footprint = moved_footprint(self._word, self._taken[0], *self._point_at(event.position()))
            self.footprint_dragged.emit(self._word.id, footprint)
            return
        super().mouseMoveEvent(event)
        if not self._held and (over := self._lower_handle_at(event.position())) is not None:
            shapes = Qt.CursorShape
            self.viewport().setCursor(shapes.SizeVerCursor if over == TOP_HANDLE else shapes.SizeHorCursor)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if self._held or not self._taken:
            super().mouseReleaseEvent(event)
        self._taken = None

    def _lower_handle_at(self, pixel: QPointF) -> int | None:
        found = (
            ((self.pixel_of(*at) - pixel).manhattanLength(), key) for key, at in self._handles_below.items()
        )
        distance, handle = min(found, default=(math.inf, 0))
        return handle if distance <= REACH else None
