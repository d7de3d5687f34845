"""The Predictions tab: the answers for another file, before they are saved."""

from PySide6.QtCore import QTimer
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QPushButton

from fuzzyloom.data.table import Kind
from fuzzyloom_gui.document import Document
from fuzzyloom_gui.text import say, tr
from fuzzyloom_gui.widgets.buttons import tool_button
from fuzzyloom_gui.widgets.labels import label
from fuzzyloom_gui.widgets.layout import column, row
from fuzzyloom_gui.widgets.notes import Notes
from fuzzyloom_gui.widgets.panel import Panel
from fuzzyloom_gui.widgets.table_view import TableView


class PredictionsTab(Panel):
    def __init__(self, document: Document, save: QAction, reading: QAction) -> None:
        super().__init__(document, document.predicted, document.model_changed)
        self.summary, self.notes = label(), Notes(2)
        self.save = QPushButton(tr("Save Predictions…"))
        self.save.clicked.connect(save.trigger)
        self.cells = TableView(tr("Predictions"))
        self.set_content(
            column(
                row((self.summary, 1), tool_button(reading, flat=False), self.save),
                self.notes,
                (self.cells, 1),
                margin=4,
            )
        )

    def refresh(self) -> str | None:
        predicted = self.document.predictions
        if not predicted:
            return tr("Press Predict and choose a file of new rows.")
        table = predicted.table
        text = (
            tr("{rows:,} rows of “{file}” were predicted.")
            if table.path
            else tr("{rows:,} pasted rows were predicted.")
        )
        if predicted.flagged:
            text += " " + tr("Take care with the flagged rows ({flagged:,}): the last column says why.")
            if self.document.model and self.document.model.band:
                text += " " + tr("Those rows get no band.")
        if predicted.system != self.document.system:
            text += " " + tr("The rules have changed since. Press Predict again to use the new ones.")
        self.summary.setText(
            text.format(
                rows=table.rows, file=table.path.name if table.path else "", flagged=predicted.flagged
            )
        )
        self.notes.show_lines([say(note) for note in table.notes])
        added = table.columns[predicted.own_columns :]
        numbers = {found.name for found in added if found.kind is Kind.NUMBER}
        self.cells.show_table(table, marked={found.name for found in added}, rounded=numbers)
        QTimer.singleShot(0, self, self._show_answers)
        return None

    def _show_answers(self) -> None:
        bar = self.cells.horizontalScrollBar()
        bar.setValue(bar.maximum())
