"""The first page: open a file, an example or a recent project."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QAction, QIcon
from PySide6.QtWidgets import QGridLayout, QLabel, QPushButton, QSizePolicy, QWidget

from fuzzyloom_gui.text import literal, no_mnemonic, tr
from fuzzyloom_gui.widgets.labels import label
from fuzzyloom_gui.widgets.layout import column, holder, row, scrolling
from fuzzyloom_resources import EXAMPLES, ICON

_RECENT_SHOWN = 4


class _Card(QPushButton):
    def __init__(self, title: str, summary: str, small_print: str = "") -> None:
        super().__init__()
        self.setAccessibleName(title)
        self.setAccessibleDescription(summary)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        lines = [label(title, bold=True, scale=1.1), label(summary)]
        if small_print:
            lines.append(label(small_print, muted=True, scale=0.88))
        self.setLayout(column(*lines, None, margin=12))
        self.setFixedHeight(self.fontMetrics().height() * (7 if small_print else 2) + 44)


class Welcome(QWidget):
    chosen = Signal(object)  # a path

    def __init__(self, open_action: QAction, design: QAction, fan_example: QAction) -> None:
        super().__init__()
        logo = QLabel()
        logo.setPixmap(QIcon(str(ICON)).pixmap(64))
        pitch = label(
            tr("Turn a spreadsheet into a few IF-THEN rules that you can read, check and use."), scale=1.15
        )
        start = _Card(
            tr("Open a table or project…"),
            tr("Excel, OpenDocument, CSV, or a .fis, .fll or .fcl model. Or drop it here, or paste cells."),
        )
        start.clicked.connect(open_action.trigger)
        by_hand = _Card(
            tr("Design by hand"), tr("No data needed: name the variables, drag the words, fill in the rules.")
        )
        by_hand.clicked.connect(design.trigger)
        examples = row()
        for example in EXAMPLES:
            card = _Card(tr(example.title), tr(example.summary), tr(example.credit))
            card.clicked.connect(partial(self._choose, example.path))
            examples.addWidget(card)
        fan = _Card(
            tr("Greenhouse fan"),
            tr("A controller designed by hand, with 12 rules and no data."),
            tr("Made up as an illustration"),
        )
        fan.clicked.connect(fan_example.trigger)
        examples.addWidget(fan)
        self._recent_title = label(tr("Recent"), bold=True)
        self._recent = QGridLayout()
        body = column(
            row(logo, (column(label("Fuzzyloom", scale=2, bold=True), pitch), 1)),
            row(start, by_hand),
            label(tr("Or try an example"), bold=True),
            examples,
            self._recent_title,
            self._recent,
            margin=16,
        )
        body.setSpacing(12)
        page = holder(body)
        page.setMaximumWidth(self.fontMetrics().averageCharWidth() * 156)
        self.setLayout(column(scrolling(column(None, row(None, (page, 100), None), None, None))))

    def show_recent(self, paths: list[Path]) -> None:
        while item := self._recent.takeAt(0):
            if button := item.widget():
                button.deleteLater()
        self._recent_title.setVisible(bool(paths))
        for position, path in enumerate(paths[:_RECENT_SHOWN]):
            button = QPushButton(
                no_mnemonic(self.fontMetrics().elidedText(path.name, Qt.TextElideMode.ElideMiddle, 190))
            )
            button.setToolTip(literal(str(path)))
            button.clicked.connect(partial(self._choose, path))
            self._recent.addWidget(button, 0, position)
        for position in range(_RECENT_SHOWN):
            self._recent.setColumnStretch(position, 1)

    def _choose(self, path: Path) -> None:
        self.chosen.emit(path)
