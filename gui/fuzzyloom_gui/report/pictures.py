"""The window's own plots, drawn for paper."""

from collections.abc import Callable
from typing import TypeVar

from PySide6.QtCore import QPoint, QSize, Qt
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QWidget

from fuzzyloom_gui import theme
from fuzzyloom_gui.plots.plot import Plot

Kind = TypeVar("Kind", bound=Plot)

TALL, LOW = QSize(620, 280), QSize(620, 170)
_SHARPNESS = 2


def picture(make: Callable[[], Kind], draw: Callable[[Kind], object], size: QSize) -> QImage:
    """This makes a widget, so it must run on the window's thread."""
    with theme.on_paper():
        plot = make()
        plot.setAttribute(Qt.WidgetAttribute.WA_DontShowOnScreen)
        plot.resize(size)
        plot.show()
        draw(plot)
        image = QImage(size * _SHARPNESS, QImage.Format.Format_RGB32)
        image.setDevicePixelRatio(_SHARPNESS)
        # An axis learns how wide its labels are only by being painted.
        for _ in range(2):
            plot.plotItem.layout.activate()
            QWidget.render(plot, image, QPoint())
        plot.hide()
        plot.deleteLater()
    return image
