"""What all plots share: theme, axis titles, legend, hover values and saving as an image."""

from collections.abc import Callable, Iterable
from html import escape
from typing import Any

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import QBuffer, QPointF, Qt, Signal
from PySide6.QtGui import QAction, QColor, QPen, QResizeEvent
from PySide6.QtWidgets import QApplication, QToolTip

from fuzzyloom.arrays import Floats
from fuzzyloom.files import replacing
from fuzzyloom.messages import UserError, show_number
from fuzzyloom_gui import theme
from fuzzyloom_gui.dialogs.asking import ask_save_path, tell
from fuzzyloom_gui.text import literal, say, tr

_MOST_POINTS = 2000  # more only hide each other, and slow every repaint


class Plot(pg.PlotWidget):  # type: ignore[misc]
    clicked = Signal(float, float)

    def __init__(self, name: str) -> None:
        super().__init__(enableMenu=False)
        self.setAccessibleName(name)
        self.setMinimumSize(160, 110)
        self.setAntialiasing(True)
        self.view = self.getViewBox()
        self.plotItem.hideButtons()
        self.plotItem.layout.setContentsMargins(4, 8, 14, 4)
        # Above the plot, the legend never covers data.
        self.legend = pg.LegendItem(colCount=6, verSpacing=0, horSpacing=8, frame=False)
        self.legend.layout.setContentsMargins(0, 0, 0, 0)
        self.legend.setParentItem(self.plotItem)
        self.legend.anchor((1, 0), (1, 0), (-14, 0))
        self.legend.setEnabled(False)
        self.describe: Callable[[float, float], str] = self._coordinates
        self._titles = ("", "")
        self.scene().sigMouseMoved.connect(self._hover)
        self.scene().sigMouseClicked.connect(self._click)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.ActionsContextMenu)
        for text, slot in (
            (tr("Copy Image"), self.copy_image),
            (tr("Save Image…"), self.save_image),
            (tr("Show Everything"), self.view.autoRange),
        ):
            action = QAction(text, self)
            action.triggered.connect(lambda _=False, slot=slot: slot())
            self.addAction(action)

    def begin(self, x_title: str, y_title: str) -> None:
        """Empty the plot, and take the current theme."""
        self.plotItem.clear()
        self.legend.clear()
        self.plotItem.layout.setContentsMargins(4, 8, 14, 4)
        self.setBackground(theme.paper())
        self.legend.setLabelTextColor(theme.ink())
        self._titles = (x_title, y_title)
        for side in ("bottom", "left"):
            axis = self.getAxis(side)
            axis.enableAutoSIPrefix(False)
            axis.setTicks(None)
            axis.setPen(theme.GREY)
            axis.setTextPen(theme.ink())
        self._show_titles()

    def pen(self, colour: QColor, width: float) -> QPen:
        """pyqtgraph counts a line's width in the screen's own pixels, which halves it at 200%."""
        return QPen(pg.mkPen(colour, width=width * self.devicePixelRatioF()))

    def line(
        self, x: Floats, y: Floats, colour: QColor, name: str = "", dashed: bool = False, **more: Any
    ) -> Any:
        style = Qt.PenStyle.DashLine if dashed else Qt.PenStyle.SolidLine
        pen = self.pen(colour, more.pop("width", 1.2 if dashed else 2))
        pen.setStyle(style)
        return self.add(pg.PlotCurveItem(x, y, pen=pen, antialias=True, connect="finite", **more), name)

    def points(
        self, x: Floats, y: Floats, colour: QColor, name: str = "", symbol: str = "o", size: int = 6
    ) -> Any:
        step = len(x) // _MOST_POINTS + 1
        return self.add(
            pg.ScatterPlotItem(x[::step], y[::step], pen=None, brush=colour, symbol=symbol, size=size), name
        )

    def add(self, item: Any, name: str = "") -> Any:
        self.plotItem.addItem(item)
        if name:
            self.legend.addItem(item, escape(name))
            self.plotItem.layout.setContentsMargins(4, self.fontMetrics().height() + 10, 14, 4)
        return item

    def name_ticks(self, side: str, names: Iterable[str]) -> None:
        """Words at 0, 1, 2 and so on, in place of numbers."""
        short = (self.fontMetrics().elidedText(name, Qt.TextElideMode.ElideRight, 150) for name in names)
        self.getAxis(side).setTicks([list(enumerate(short))])

    def nearest(self, xs: Floats, ys: Floats, x: float, y: float) -> int | None:
        """The point under the pointer."""
        width, height = self.view.viewPixelSize()
        pixels = np.nan_to_num(np.hypot((xs - x) / width, (ys - y) / height), nan=np.inf)
        return int(pixels.argmin()) if len(xs) and pixels.min() < 8 else None

    def pixel_of(self, x: float, y: float) -> QPointF:
        return QPointF(self.mapFromScene(self.view.mapViewToScene(QPointF(x, y))))

    def _point_at(self, pixel: QPointF) -> tuple[float, float]:
        point = self.view.mapSceneToView(self.mapToScene(pixel.toPoint()))
        return point.x(), point.y()

    def copy_image(self) -> None:
        QApplication.clipboard().setPixmap(self.grab())

    def save_image(self) -> None:
        if path := ask_save_path(self, tr("Save Image"), self.accessibleName(), {".png": tr("PNG image")}):
            image = QBuffer()
            self.grab().save(image, "PNG")
            try:
                with replacing(path) as stream:
                    stream.write(image.data().data())
            except UserError as error:
                tell(self, say(error.message))

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if "_titles" in vars(self):  # pyqtgraph resizes once while it is still being built
            self._show_titles()

    def _show_titles(self) -> None:
        rooms = (self.width() - 80, self.height() - 50)
        for side, title, room in zip(("bottom", "left"), self._titles, rooms, strict=True):
            self.getAxis(side).setLabel(
                escape(self.fontMetrics().elidedText(title, Qt.TextElideMode.ElideMiddle, room))
            )
            self.getAxis(side).resizeEvent()  # pyqtgraph centres a title only then

    def _coordinates(self, x: float, y: float) -> str:
        return "\n".join(
            f"{title}: {show_number(value)}" for title, value in zip(self._titles, (x, y), strict=True)
        )

    def _click(self, event: Any) -> None:
        if event.button() == Qt.MouseButton.LeftButton and self.view.sceneBoundingRect().contains(
            event.scenePos()
        ):
            point = self.view.mapSceneToView(event.scenePos())
            self.clicked.emit(point.x(), point.y())

    def _hover(self, position: QPointF) -> None:
        point = self.view.mapSceneToView(position)
        inside = self.view.sceneBoundingRect().contains(position)
        text = self.describe(point.x(), point.y()) if inside and not QApplication.mouseButtons() else ""
        QToolTip.showText(self.mapToGlobal(self.mapFromScene(position)), literal(text) if text else "", self)
