"""A dock that says its name once: on its tab if it has one, and otherwise above itself."""

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QDockWidget, QMainWindow, QToolButton, QWidget

from fuzzyloom_gui import theme
from fuzzyloom_gui.text import tr
from fuzzyloom_gui.widgets.labels import label
from fuzzyloom_gui.widgets.layout import row


class Dock(QDockWidget):
    def __init__(self, name: str, title: str, window: QMainWindow) -> None:
        super().__init__(title, window)
        self.setObjectName(name)
        self._window = window
        self.bar = _TitleBar(self)
        self.setTitleBarWidget(self.bar)
        self.hide()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.isFloating():  # with a title bar of its own, it gets no frame from the desktop
            with QPainter(self) as painter:
                painter.setPen(theme.GREY)
                painter.drawRect(self.rect().adjusted(0, 0, -1, -1))

    def show_name_once(self) -> None:
        others = [] if self.isFloating() else self._window.tabifiedDockWidgets(self)
        self.bar.set_named(all(other.isHidden() for other in others))


class _TitleBar(QWidget):
    """Under a tab it shrinks to a grip, by which the dock can still be moved."""

    def __init__(self, dock: QDockWidget) -> None:
        super().__init__()
        self.setToolTip(tr("Drag to move this panel. The View menu hides and shows it."))
        self.name = label(dock.windowTitle(), wrap=False)
        self.name.setIndent(3)
        dock.windowTitleChanged.connect(self.name.setText)
        self._close = QToolButton(autoRaise=True)
        self._close.setText("×")
        self._close.setAccessibleName(tr("Close"))
        self._close.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._close.clicked.connect(dock.close)
        box = row(self.name, None, self._close)
        box.setContentsMargins(3, 4, 3, 3)
        self.setLayout(box)

    def set_named(self, named: bool) -> None:
        self.name.setVisible(named)
        self._close.setVisible(named)

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.name.isHidden():
            with QPainter(self) as painter:
                painter.fillRect(QRect(self.width() // 2 - 14, 3, 28, 2), theme.faded(theme.GREY, 0.6))
