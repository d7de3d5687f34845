"""Box layouts in one call."""

from typing import TypeVar

from PySide6.QtCore import QEvent, QSize
from PySide6.QtWidgets import QBoxLayout, QFrame, QHBoxLayout, QLayout, QScrollArea, QVBoxLayout, QWidget

# None is empty space that grows, and a pair gives the part a stretch factor.
Part = QWidget | QLayout | tuple[QWidget | QLayout, int] | None
Box = TypeVar("Box", bound=QBoxLayout)


def row(*parts: Part, margin: int = 0) -> QHBoxLayout:
    return _fill(QHBoxLayout(), parts, margin)


def column(*parts: Part, margin: int = 0) -> QVBoxLayout:
    return _fill(QVBoxLayout(), parts, margin)


def holder(layout: QLayout) -> QWidget:
    widget = QWidget()
    widget.setLayout(layout)
    return widget


class _Scrolling(QScrollArea):
    """Scrolls up and down, and asks for the width that its contents need in whatever font."""

    def minimumSizeHint(self) -> QSize:
        contents, least = self.widget(), super().minimumSizeHint()
        width = contents.minimumSizeHint().width() if contents else 0
        return QSize(width + self.verticalScrollBar().sizeHint().width(), least.height())

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.LayoutRequest:
            self.updateGeometry()
        return super().event(event)


def scrolling(layout: QLayout) -> QScrollArea:
    area = _Scrolling(widgetResizable=True)
    area.setFrameShape(QFrame.Shape.NoFrame)
    area.setWidget(holder(layout))
    return area


def _fill(box: Box, parts: tuple[Part, ...], margin: int) -> Box:
    box.setContentsMargins(margin, margin, margin, margin)
    box.setSpacing(6)
    for part in parts:
        item, stretch = part if isinstance(part, tuple) else (part, 0)
        if item is None:
            box.addStretch(1)
        elif isinstance(item, QLayout):
            box.addLayout(item, stretch)
        else:
            box.addWidget(item, stretch)
    return box
