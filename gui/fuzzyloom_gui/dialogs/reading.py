"""Shows how a table is read, and lets the user change any of it."""

from functools import partial
from pathlib import Path
from typing import Any

from msgspec.structs import replace
from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QHeaderView, QWidget

from fuzzyloom.data.options import ReadOptions
from fuzzyloom.data.reading import PREVIEW_ROWS, read
from fuzzyloom.data.table import Kind, Origin, Source, Table
from fuzzyloom.messages import UserError
from fuzzyloom_gui import theme
from fuzzyloom_gui.document import Document
from fuzzyloom_gui.text import say, tr
from fuzzyloom_gui.widgets.fields import ChoiceField
from fuzzyloom_gui.widgets.figures import Figures
from fuzzyloom_gui.widgets.form import form_layout
from fuzzyloom_gui.widgets.labels import label
from fuzzyloom_gui.widgets.layout import column, row, scrolling
from fuzzyloom_gui.widgets.table_view import TableView

_MOST_COLUMNS_SHOWN = 60

Choices = dict[Any, str]


def _options() -> dict[str, tuple[str, Choices]]:
    """By field of `ReadOptions`: its caption, and the name of each value."""
    encodings = {
        "utf-8": "UTF-8",
        "utf-16": "UTF-16",
        "cp1252": tr("Western"),
        "cp1250": tr("Central European"),
        "cp1258": tr("Vietnamese"),
        "cp1251": tr("Cyrillic"),
        "cp1253": tr("Greek"),
        "cp1254": tr("Turkish"),
        "cp1255": tr("Hebrew"),
        "cp1256": tr("Arabic"),
        "cp1257": tr("Baltic"),
        "cp874": tr("Thai"),
        "cp932": tr("Japanese"),
        "cp949": tr("Korean"),
        "gb18030": tr("Simplified Chinese"),
        "cp950": tr("Traditional Chinese"),
        "mac_roman": tr("Old Macintosh"),
    }
    separators = {
        ",": tr("Comma"),
        ";": tr("Semicolon"),
        "\t": tr("Tab"),
        "|": tr("Bar"),
        " ": tr("Spaces"),
        "": tr("None"),
    }
    rows = {number: tr("Row {number}").format(number=number) for number in range(1, PREVIEW_ROWS + 1)}
    return {
        "sheet": (tr("Sheet"), {}),
        "encoding": (tr("Encoding"), encodings),
        "separator": (tr("Separator"), separators),
        "header_row": (tr("Column names"), {0: tr("None"), **rows}),
        "units_row": (tr("Row of units"), {True: tr("Under the names"), False: tr("None")}),
        "decimal": (tr("Decimal mark"), {".": tr("Point: 1.5"), ",": tr("Comma: 1,5")}),
        "day_first": (tr("03/04 means"), {True: tr("3 April"), False: tr("4 March")}),
        "keep_totals": (tr("Rows of totals"), {False: tr("Leave out"), True: tr("Keep")}),
    }


class ReadingDialog(QDialog):
    chosen = Signal(object)  # the options

    def __init__(self, parent: QWidget, document: Document, origin: Origin, options: ReadOptions) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        name = origin.name if isinstance(origin, Path) else tr("Pasted cells")
        self.setWindowTitle(tr("How “{file}” Is Read").format(file=name))
        self._origin, self._options, self._lane = origin, options, document.foreground
        self._table: Table | None = None
        self._choices = _options()
        self._form = form_layout()
        self.fields: dict[str, ChoiceField] = {}
        for field, (caption, _) in self._choices.items():
            self.fields[field] = ChoiceField(caption)
            self.fields[field].edited.connect(partial(self._choose, field))
            self._form.addRow(label(caption, wrap=False), self.fields[field])
        self.column, self.kind = ChoiceField(tr("Column")), ChoiceField(tr("What the column holds"))
        self.column.edited.connect(self._show_kind)
        self.kind.edited.connect(self._choose_kind)
        self._form.addRow(label())
        self._form.addRow(label(tr("The column"), wrap=False), self.column)
        self._form.addRow(label(tr("holds"), wrap=False), self.kind)
        self.raw, self.cells = Figures(tr("The file's first rows")), TableView(tr("The table as it is read"))
        self.raw.horizontalHeader().hide()
        self.raw.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Interactive)
        self.raw.verticalHeader().show()
        self.cells.horizontalHeader().sectionClicked.connect(self.column.setCurrentIndex)
        self.notes, self.problem, self._result = label(muted=True), label(bold=True), label(bold=True)
        buttons = QDialogButtonBox(
            QDialogButtonBox.StandardButton.Ok | QDialogButtonBox.StandardButton.Cancel
        )
        self.ok = buttons.button(QDialogButtonBox.StandardButton.Ok)
        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.reject)
        self.accepted.connect(lambda: self.chosen.emit(self._options))
        self.rejected.connect(self._lane.cancel)
        settings = scrolling(column(self._form, self.notes, None))
        settings.setFixedWidth(self.fontMetrics().averageCharWidth() * 52)
        heading = label(tr("In the file. Rows that are skipped are struck out."), bold=True)
        shown = column(heading, (self.raw, 1), self._result, (self.cells, 1))
        self.setLayout(column(self.problem, (row(settings, (shown, 1)), 1), buttons, margin=10))
        self.resize(parent.size() * 0.8)
        self._show_options(None)
        self._read()

    def _read(self) -> None:
        self.ok.setEnabled(False)
        self._lane.submit(partial(read, self._origin, self._options), self._show_table, self._show_problem)

    def _choose(self, field: str) -> None:
        self._options = replace(self._options, **{field: self.fields[field].get()})
        self._read()

    def _choose_kind(self) -> None:
        kinds = self._options.kinds | {self.column.get(): self.kind.get()}
        self._options = replace(self._options, kinds={name: kind for name, kind in kinds.items() if kind})
        self._read()

    def _show_problem(self, error: UserError) -> None:
        self.problem.setText(say(error.message))
        self.problem.show()
        self.cells.setEnabled(False)

    def _show_table(self, table: Table) -> None:
        assert table.source
        self._table = table
        self.problem.hide()
        for widget in (self.ok, self.cells):
            widget.setEnabled(True)
        self._result.setText(
            tr("As it is read: {rows:,} rows and {columns:,} columns.").format(
                rows=table.rows, columns=len(table.columns)
            )
        )
        self.cells.show_table(table)
        self.notes.setText(say(*table.notes, joint="\n"))
        self.column.offer((found.name, found.name) for found in table.columns)
        self._show_kind()
        self._show_options(table.source)
        self._show_raw(table.source)

    def _show_options(self, source: Source | None) -> None:
        for field, (_, names) in self._choices.items():
            asked, found = getattr(self._options, field), getattr(source and source.options, field, None)
            if field == "sheet" and source:
                names = dict(zip(source.sheets, source.sheets, strict=True))
            known = names if asked is None else {asked: str(asked)} | names
            choices = [(name, value) for value, name in (names | known).items()]
            if getattr(ReadOptions(), field) is None:
                named = "" if found is None or asked is not None else names.get(found, str(found).upper())
                choices.insert(0, (_automatic(named), None))
            self.fields[field].offer(choices)
            self.fields[field].put(asked)
            absent = (
                field in ("sheet", "encoding", "separator") and found is None and (source or field == "sheet")
            )
            self._form.setRowVisible(self.fields[field], not absent)

    def _show_kind(self) -> None:
        names = {
            Kind.NUMBER: tr("Numbers"),
            Kind.CATEGORY: tr("Categories"),
            Kind.DATE: tr("Dates"),
            Kind.TEXT: tr("Text"),
        }
        if found := self._table and self._table.find(self.column.get()):
            asked = self._options.kinds.get(found.name)
            self.kind.offer(
                [
                    (_automatic("" if asked else names[found.kind]), None),
                    *((name, kind) for kind, name in names.items()),
                ]
            )
            self.kind.put(asked)

    def _show_raw(self, source: Source) -> None:
        lines = [list(cells[:_MOST_COLUMNS_SHOWN]) for _, cells in source.first_rows]
        self.raw.show_lines([""] * len(lines[0]), lines)
        self.raw.setVerticalHeaderLabels([str(number) for number, _ in source.first_rows])
        for line, (number, _) in enumerate(source.first_rows):
            font, skipped = self.font(), number in source.skipped_rows
            font.setBold(number == source.options.header_row)
            font.setStrikeOut(skipped)
            for item in filter(None, (self.raw.item(line, at) for at in range(len(lines[0])))):
                item.setFont(font)
                item.setForeground(theme.muted() if skipped else theme.ink())


def _automatic(found: str) -> str:
    return tr("Automatic: {found}").format(found=found) if found else tr("Automatic")
