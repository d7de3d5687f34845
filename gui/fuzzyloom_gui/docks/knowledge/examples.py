"""The small table in which trusted examples are typed or pasted."""

from collections.abc import Sequence

from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QApplication, QDialog, QDialogButtonBox, QTableWidget, QTableWidgetItem, QWidget

from fuzzyloom.data.examples import encode_examples
from fuzzyloom.formats.rule_text.table import split_rows
from fuzzyloom.inference.inputs import as_label
from fuzzyloom.messages import UserError
from fuzzyloom.model.knowledge import MOST_EXAMPLES, Example, called
from fuzzyloom.model.variables import Variable
from fuzzyloom_gui.text import say, tr
from fuzzyloom_gui.widgets.labels import label
from fuzzyloom_gui.widgets.layout import column


class ExamplesDialog(QDialog):
    """`variables` are the inputs and then the target."""

    def __init__(self, parent: QWidget, variables: Sequence[Variable], examples: Sequence[Example]) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Trusted Examples"))
        self._variables = list(variables)
        # Values in columns that are not inputs just now are kept for when they are again.
        self._unseen = [
            {name: v for name, v in each.items() if not called(name, variables)} for each in examples
        ]
        self.cells = QTableWidget(len(examples) + 1, len(variables))
        self.cells.setAccessibleName(tr("Trusted examples"))
        self.cells.setHorizontalHeaderLabels([variable.title for variable in variables])
        self.cells.resizeColumnsToContents()
        for line, example in enumerate(examples):
            for name, value in example.items():
                if variable := called(name, variables):
                    self._put(line, self._variables.index(variable), value)
        self.cells.setCurrentCell(len(examples), 0)
        self.cells.itemChanged.connect(self._review)
        self.problem = label()
        self.box = QDialogButtonBox(
            QDialogButtonBox.StandardButton.Ok | QDialogButtonBox.StandardButton.Cancel
        )
        self.box.accepted.connect(self.accept)
        self.box.rejected.connect(self.reject)
        hint = tr(
            "Type or paste cases that you are sure of. Each counts as several rows, and none is a test. "
            "A blank input counts as its typical value. Delete clears the selected cells."
        )
        self.setLayout(column(label(hint, muted=True), (self.cells, 1), self.problem, self.box, margin=12))
        self.resize(min(max(self.cells.horizontalHeader().length() + 70, 520), 1200), 340)

    @property
    def examples(self) -> tuple[Example, ...]:
        typed = (
            {
                v.column: self._value(v, text)
                for at, v in enumerate(self._variables)
                if (text := self._text(line, at))
            }
            for line in range(self.cells.rowCount())
        )
        return tuple(
            (self._unseen[line] if line < len(self._unseen) else {}) | each
            for line, each in enumerate(typed)
            if each
        )

    def accept(self) -> None:
        """A row is judged only now, since it is incomplete for as long as it is being typed."""
        self.box.setFocus()  # takes the text of a cell that is still open
        try:
            encode_examples(self.examples, self._variables[:-1], self._variables[-1])
        except UserError as error:
            self.problem.setText(say(error.message))
        else:
            super().accept()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.matches(QKeySequence.StandardKey.Paste):
            self._paste()
        elif event.matches(QKeySequence.StandardKey.Delete):
            self._clear()
        else:
            super().keyPressEvent(event)

    def _text(self, line: int, at: int) -> str:
        item = self.cells.item(line, at)
        return item.text().strip() if item else ""

    def _value(self, variable: Variable, text: str) -> float | str:
        try:
            return text if variable.is_category else float(text.replace(self.locale().decimalPoint(), "."))
        except ValueError:
            return text

    def _put(self, line: int, at: int, value: float | str) -> None:
        text = value if isinstance(value, str) else as_label(value).replace(".", self.locale().decimalPoint())
        self.cells.setItem(line, at, QTableWidgetItem(text))

    def _review(self, item: QTableWidgetItem) -> None:
        self.problem.clear()
        if item.text().strip() and item.row() + 1 == self.cells.rowCount() < MOST_EXAMPLES:
            self.cells.insertRow(self.cells.rowCount())

    def _paste(self) -> None:
        """From the current cell on or, if the first row holds headings, under those."""
        rows = [[cell.text for cell in cells] for cells in split_rows(QApplication.clipboard().text())]
        headed = [called(text, self._variables) for text in rows[0]] if rows else []
        places: Sequence[int | None] = range(max(self.cells.currentColumn(), 0), len(self._variables))
        if any(headed):
            rows, places = rows[1:], [self._variables.index(found) if found else None for found in headed]
        first = max(self.cells.currentRow(), 0)
        if first + len(rows) > MOST_EXAMPLES:
            self.problem.setText(tr("There is room for {limit:,} examples.").format(limit=MOST_EXAMPLES))
            return
        self.cells.setRowCount(max(self.cells.rowCount(), first + len(rows)))
        for line, texts in enumerate(rows, first):
            for at, text in zip(places, texts, strict=False):
                if at is not None:
                    self._put(line, at, text)

    def _clear(self) -> None:
        for item in self.cells.selectedItems():
            item.setText("")
