"""The base of every dock and tab."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, Qt, QTimer, SignalInstance
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QLayout, QStackedLayout, QWidget

from fuzzyloom_gui.document import Document
from fuzzyloom_gui.widgets.labels import label
from fuzzyloom_gui.widgets.layout import column, holder


class Panel(QWidget):
    """Redraws itself from the document: once for a burst of changes, and only while it can be seen."""

    def __init__(self, document: Document, *signals: SignalInstance) -> None:
        super().__init__()
        self.document = document
        self._stale = True
        self._soon = QTimer(self, singleShot=True, interval=0)
        self._soon.timeout.connect(self._catch_up)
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
        if self.isVisible() and not self._soon.isActive():
            self._soon.start()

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
