"""A small read-only table of text."""

from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QHeaderView, QTableWidget, QTableWidgetItem

from fuzzyloom_gui.text import literal


class Figures(QTableWidget):
    def __init__(self, name: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setEditTriggers(QTableWidget.EditTrigger.NoEditTriggers)
        self.setSelectionBehavior(QTableWidget.SelectionBehavior.SelectRows)
        self.setSelectionMode(QTableWidget.SelectionMode.SingleSelection)
        self.setTabKeyNavigation(False)
        self.setWordWrap(False)
        self.verticalHeader().hide()
        self.verticalHeader().setDefaultSectionSize(self.fontMetrics().height() + 6)
        self.horizontalHeader().setHighlightSections(False)
        self.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)

    def show_lines(self, headings: list[str], lines: list[list[str]]) -> None:
        with QSignalBlocker(self):
            self.setColumnCount(len(headings))
            self.setHorizontalHeaderLabels(headings)
            self.setRowCount(len(lines))
            for row, line in enumerate(lines):
                for column, text in enumerate(line):
                    item = QTableWidgetItem(text)
                    item.setToolTip(literal(text) if len(text) > 15 else "")
                    self.setItem(row, column, item)
