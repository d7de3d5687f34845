"""A message strip, for problems and news that need no decision."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel, QToolButton, QWidget

from fuzzyloom_gui import theme
from fuzzyloom_gui.text import tr
from fuzzyloom_gui.widgets.buttons import button
from fuzzyloom_gui.widgets.labels import label
from fuzzyloom_gui.widgets.layout import row


class Banner(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._colour = theme.BLUE
        self._icon = QLabel()
        self.message = label()
        self.message.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.remedy = button("", lambda: self._remedy())
        self._remedy: Callable[[], object] = self.hide
        close = QToolButton(autoRaise=True)
        close.setText(tr("Close"))
        close.clicked.connect(self.hide)
        self.setLayout(row(self._icon, (self.message, 1), self.remedy, close, margin=6))
        self.hide()

    def warn(self, text: str) -> None:
        self._present(text, "warning", theme.RED)

    def offer(self, text: str, title: str, remedy: Callable[[], object]) -> None:
        self.warn(text)
        self._remedy = remedy
        self.remedy.setText(title)
        self.remedy.show()

    def inform(self, text: str) -> None:
        self._present(text, "info", theme.SKY)

    def _present(self, text: str, icon: str, colour: QColor) -> None:
        self._colour = colour
        self.remedy.hide()
        self._icon.setPixmap(theme.icon(icon, colour).pixmap(20))
        self.message.setText(text)
        self.show()
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), theme.faded(self._colour, 0.18))
