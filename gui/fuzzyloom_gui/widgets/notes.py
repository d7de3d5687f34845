"""A few lines of remarks that never crowd out what they are about."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QFrame, QScrollArea

from fuzzyloom_gui.widgets.labels import label


class Notes(QScrollArea):
    def __init__(self, most_lines: int = 4, steady: bool = False) -> None:
        """With `steady` it always takes the room of `most_lines`, so that what lies below does not jump."""
        super().__init__(widgetResizable=True)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._most_lines, self._steady = most_lines, steady
        self.text = label(muted=not steady)
        self.text.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.text.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.setWidget(self.text)
        self.text.setAutoFillBackground(False)
        self.viewport().setAutoFillBackground(False)

    def show_lines(self, lines: list[str]) -> None:
        self.text.setText("\n".join(lines))
        self.setVisible(bool(lines))
        self._fit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit()

    def _fit(self) -> None:
        most = self.fontMetrics().lineSpacing() * self._most_lines + 2
        self.setFixedHeight(
            most if self._steady else max(0, min(self.text.heightForWidth(self.width()), most))
        )
