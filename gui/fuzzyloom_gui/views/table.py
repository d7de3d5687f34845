"""The Table tab: the rows as they were read, and what was done about odd ones."""

from PySide6.QtGui import QAction

from fuzzyloom.data.roles import role_notes
from fuzzyloom.data.table import Kind
from fuzzyloom.messages import show_count
from fuzzyloom_gui.document import Document
from fuzzyloom_gui.text import say, tr
from fuzzyloom_gui.widgets.buttons import tool_button
from fuzzyloom_gui.widgets.fields import TickField
from fuzzyloom_gui.widgets.layout import column, row
from fuzzyloom_gui.widgets.notes import Notes
from fuzzyloom_gui.widgets.panel import Panel
from fuzzyloom_gui.widgets.table_view import TableView


class TableTab(Panel):
    def __init__(self, document: Document, reading: QAction) -> None:
        super().__init__(document, document.roles_changed, document.review.covered_changed)
        self.cells = TableView(tr("Rows of the table"))
        self.notes = Notes()
        self.cells.row_chosen.connect(document.focus.choose_row)
        self.only = TickField()
        self.only.edited.connect(self.invalidate)
        self.set_content(
            column(
                self.notes, (self.cells, 1), row(self.only, None, tool_button(reading, flat=False)), margin=4
            )
        )

    def refresh(self) -> str | None:
        table, roles = self.document.table, self.document.project.roles
        if not table:
            return tr("Open a table to see its rows.")
        notes = [say(note) for note in table.notes]
        if roles:
            notes += [say(note) for note in role_notes(self.document.profiles, roles)]
            notes += self._treatment({*roles.inputs})
        self.notes.show_lines(notes)
        used = {roles.target, *roles.inputs} if roles else set()
        ignored = {found.name for found in table.columns} - used
        self.cells.show_table(table, marked={roles.target} if roles else (), dimmed=ignored)
        covered = self.document.review.covered
        self.cells.light(covered, self.only.get())
        self.only.setVisible(covered is not None)
        if covered is not None:
            self.only.setText(
                tr("Show only the {count:,} rows that the selected rules cover").format(count=covered.sum())
            )
        return None

    def _treatment(self, inputs: set[str]) -> list[str]:
        used = [found for found in self.document.profiles if found.column.name in inputs]
        blank = [f"{found.column.name} ({show_count(found.blanks)})" for found in used if found.blanks]
        labelled = [found.column.name for found in used if found.column.kind is Kind.CATEGORY]
        lines = (
            (tr("Blank cells will count as their column's typical value: {names}."), blank),
            (tr("Read as categories, with a word for each value: {names}."), labelled),
        )
        return [template.format(names=", ".join(names)) for template, names in lines if names]
