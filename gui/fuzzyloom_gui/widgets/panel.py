"""The base of every dock and tab."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, Qt, SignalInstance
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QDockWidget, QLayout, QStackedLayout, QWidget

from fuzzyloom_gui.document import Document
from fuzzyloom_gui.widgets.labels import label
from fuzzyloom_gui.widgets.layout import column, holder
from fuzzyloom_gui.workers import Chores


class Panel(QWidget):
    """Redraws itself from the document: once for a burst of changes, and only while it can be seen."""

    def __init__(self, document: Document, *signals: SignalInstance) -> None:
        super().__init__()
        self.document = document
        self._stale = True
        self._hint = label(muted=True)
        self._hint.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._hint.setMargin(16)
        self._pages = QStackedLayout(self)
        self._pages.addWidget(self._hint)
        for signal in signals:
            signal.connect(self.invalidate)

    def set_content(self, layout: QLayout) -> None:
        self._pages.addWidget(holder(layout))

    def refresh(self) -> str | None:
        """Draw the document. With nothing to draw, return what the user should do next."""
        raise NotImplementedError

    def invalidate(self) -> None:
        self._stale = True
        if self.isVisible():
            self.document.chores.add(self._catch_up)

    def showEvent(self, event: QShowEvent) -> None:
        self._catch_up()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.PaletteChange:
            self.invalidate()

    def _catch_up(self) -> None:
        if self._stale and self.isVisible():
            self._stale = False
            hint = self.refresh()
            self._hint.setText(hint or "")
            self._pages.setCurrentIndex(0 if hint else 1)


class Lazy(QWidget):
    """Builds its panel when it is first shown, which keeps start-up short."""

    def __init__(self, build: Callable[[], QWidget]) -> None:
        super().__init__()
        self._build = build
        self._panel: QWidget | None = None
        self._box = column()
        self.setLayout(self._box)

    @property
    def panel(self) -> QWidget:
        if self._panel is None:
            self._panel = self._build()
            self._box.addWidget(self._panel)
        return self._panel

    def showEvent(self, event: QShowEvent) -> None:
        self.panel.setGeometry(self.rect())
        self.panel.show()


class Docked(Lazy):
    """To Qt, a dock behind another's tab is still visible. This one works only while it is in front."""

    def __init__(self, build: Callable[[], QWidget], dock: QDockWidget, chores: Chores) -> None:
        super().__init__(build)
        self._chores, self._in_front = chores, False
        dock.visibilityChanged.connect(self._follow)

    def showEvent(self, event: QShowEvent) -> None:
        self._chores.add(self._present)

    def present_now(self) -> None:
        """For a dock that has just been raised, and is about to take the focus."""
        self._in_front = True
        self._present()

    def _follow(self, in_front: bool) -> None:
        self._in_front = in_front
        self._chores.add(self._present)

    def _present(self) -> None:
        if self._in_front or self._panel:
            self.panel.setGeometry(self.rect())
            self.panel.setVisible(self._in_front)
