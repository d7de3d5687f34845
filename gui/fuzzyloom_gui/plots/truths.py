"""The truth scale of a hedge algebra: its words side by side on 0..1, with edges to drag."""

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import QPointF, Qt, Signal
from PySide6.QtGui import QMouseEvent, QResizeEvent

from fuzzyloom.model.algebra import Measures, Truth, moved_edge, truths
from fuzzyloom_gui import theme
from fuzzyloom_gui.plots.plot import Plot
from fuzzyloom_gui.plots.sets import REACH
from fuzzyloom_gui.text import say, tr

_DEEPEST_DRAWN = 3  # deeper terms are thinner than a pixel


class TruthsPlot(Plot):
    drag_began = Signal()
    dragged = Signal(object)  # the new measures

    def __init__(self) -> None:
        super().__init__(tr("Truth scale"))
        self.view.setMouseEnabled(False, False)
        self.plotItem.hideAxis("left")
        self._shown = Measures(), 1
        self._held: tuple[int, Measures] | None = None  # an edge, and the measures when it was taken

    def show_measures(self, measures: Measures, depth: int) -> None:
        """Terms of one hedge are the bars, and those of the model's depth are the strip below them."""
        self._shown = measures, depth
        self.begin(tr("How true"), "")
        self._bars(truths(measures, min(depth, _DEEPEST_DRAWN)), 0.0, 0.2)
        self._bars(named := truths(measures, 1), 0.25, 1.0)
        for truth in named:
            words = say(truth.words).rsplit(maxsplit=1)
            fits = max(map(self.fontMetrics().horizontalAdvance, words)) < truth.width * (self.width() - 40)
            name = pg.TextItem("\n".join(words) if fits else "", color=theme.ink(), anchor=(0.5, 0.5))
            name.setPos(truth.left + truth.width / 2, 0.62)
            self.add(name)
        edges = np.array([truth.left for truth in named[1:]])
        self.points(edges, np.ones(len(edges)), theme.ink(), size=9)
        self.describe = self._describe
        self.view.setRange(xRange=(-0.01, 1.01), yRange=(0, 1.12), padding=0)

    def _bars(self, terms: tuple[Truth, ...], bottom: float, top: float) -> None:
        lefts, widths = [truth.left for truth in terms], [truth.width for truth in terms]
        brushes = [theme.faded(theme.ramp_colour(at / (len(terms) - 1)), 0.45) for at in range(len(terms))]
        pen = pg.mkPen(theme.paper())
        self.add(
            pg.BarGraphItem(x0=lefts, width=widths, y0=bottom, height=top - bottom, brushes=brushes, pen=pen)
        )

    def _describe(self, x: float, y: float) -> str:
        measures, depth = self._shown
        terms = truths(measures, depth if y < 0.25 else 1)
        truth = next((one for one in reversed(terms) if one.left <= x), terms[0])
        return tr("“{words}” runs from {left:.3f} to {right:.3f}, and counts as {value:.3f}.").format(
            words=say(truth.words), left=truth.left, right=truth.left + truth.width, value=truth.value
        )

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if "_shown" in vars(self):  # names that did not fit may do so now
            self.show_measures(*self._shown)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        edge = self._edge_at(event.position()) if event.button() == Qt.MouseButton.LeftButton else None
        self._held = None if edge is None else (edge, self._shown[0])
        if self._held:
            self.drag_began.emit()
        else:
            super().mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._held:
            edge, measures = self._held
            self.dragged.emit(moved_edge(measures, edge, self._point_at(event.position())[0]))
            return
        over = self._edge_at(event.position()) is not None
        self.viewport().setCursor(Qt.CursorShape.SizeHorCursor if over else Qt.CursorShape.ArrowCursor)
        super().mouseMoveEvent(event)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if not self._held:
            super().mouseReleaseEvent(event)
        self._held = None

    def _edge_at(self, pixel: QPointF) -> int | None:
        away = [abs(self.pixel_of(truth.left, 0).x() - pixel.x()) for truth in truths(self._shown[0], 1)[1:]]
        return 1 + away.index(min(away)) if min(away) <= REACH else None
