"""A read-only view of a table of any length."""

from collections.abc import Collection
from typing import Any

import numpy as np
from PySide6.QtCore import QAbstractTableModel, QItemSelection, QModelIndex, QPersistentModelIndex, Qt, Signal
from PySide6.QtWidgets import QHeaderView, QTableView

from fuzzyloom.arrays import Indices, Mask
from fuzzyloom.data.table import Kind, Table
from fuzzyloom.messages import show_number
from fuzzyloom_gui import theme
from fuzzyloom_gui.text import literal

Index = QModelIndex | QPersistentModelIndex
Role = Qt.ItemDataRole
NO_PARENT = QModelIndex()
RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter


class _Cells(QAbstractTableModel):
    def __init__(self) -> None:
        super().__init__()
        self.table: Table | None = None
        self.marked: Collection[str] = ()
        self.dimmed: Collection[str] = ()
        self.rounded: Collection[str] = ()
        self.lit: Mask | None = None
        self.shown: Indices | None = None

    def source(self, row: int) -> int:
        return row if self.shown is None else int(self.shown[row])

    def rowCount(self, parent: Index = NO_PARENT) -> int:
        return 0 if not self.table else self.table.rows if self.shown is None else len(self.shown)

    def columnCount(self, parent: Index = NO_PARENT) -> int:
        return len(self.table.columns) if self.table else 0

    def text(self, row: int, position: int) -> str:
        assert self.table
        column, row = self.table.columns[position], self.source(row)
        text = column.text(row)
        return show_number(column.values[row]) if text and column.name in self.rounded else text

    def data(self, index: Index, role: int = Role.DisplayRole) -> Any:
        assert self.table
        if role == Role.DisplayRole:
            return self.text(index.row(), index.column())
        column = self.table.columns[index.column()]
        if role == Role.TextAlignmentRole and column.kind is Kind.NUMBER:
            return RIGHT
        if role == Role.BackgroundRole and self.lit is not None and self.lit[self.source(index.row())]:
            return theme.faded(theme.PINK, 0.3)
        if role == Role.BackgroundRole and column.name in self.marked:
            return theme.faded(theme.SKY, 0.16)
        if role == Role.ForegroundRole and column.name in self.dimmed:
            return theme.GREY
        if role == Role.ToolTipRole:
            return literal(column.text(self.source(index.row())))
        return None

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = Role.DisplayRole) -> Any:
        if role != Role.DisplayRole or not self.table:
            return None
        return (
            self.table.columns[section].title
            if orientation == Qt.Orientation.Horizontal
            else self.source(section) + 1
        )


class TableView(QTableView):
    row_chosen = Signal(int)

    def __init__(self, name: str) -> None:
        super().__init__()
        self._cells = _Cells()
        self.setModel(self._cells)
        self.selectionModel().selectionChanged.connect(self._choose)
        self.setAccessibleName(name)
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.setTabKeyNavigation(False)
        self.setWordWrap(False)
        self.setHorizontalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        # Highlighting a heading makes Qt ask about every row of its column.
        self.horizontalHeader().setHighlightSections(False)
        self.horizontalHeader().setTextElideMode(Qt.TextElideMode.ElideRight)
        self.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.verticalHeader().setDefaultSectionSize(self.fontMetrics().height() + 6)

    def show_table(
        self,
        table: Table,
        marked: Collection[str] = (),
        dimmed: Collection[str] = (),
        rounded: Collection[str] = (),
    ) -> None:
        cells = self._cells
        cells.marked, cells.dimmed, cells.rounded = marked, dimmed, rounded
        if table is not cells.table:
            cells.beginResetModel()
            cells.table, cells.lit, cells.shown = table, None, None
            cells.endResetModel()
            rows = range(min(table.rows, 1 + 1000 // len(table.columns)))
            for position, column in enumerate(table.columns):
                longest = max([column.title, *(cells.text(row, position) for row in rows)], key=len)
                self.setColumnWidth(position, min(self.fontMetrics().horizontalAdvance(longest) + 20, 320))
        self.viewport().update()

    def light(self, rows: Mask | None, only: bool = False) -> None:
        """Tint some rows or, with `only`, hide the others."""
        self._cells.lit = None if only else rows
        self.show_rows(np.flatnonzero(rows) if only and rows is not None else None)

    def show_rows(self, rows: Indices | None) -> None:
        cells = self._cells
        if not (
            rows is cells.shown
            or (rows is not None and cells.shown is not None and np.array_equal(rows, cells.shown))
        ):
            cells.beginResetModel()
            cells.shown = rows
            cells.endResetModel()
        self.viewport().update()

    def _choose(self, chosen: QItemSelection) -> None:
        if chosen.count():
            self.row_chosen.emit(self._cells.source(chosen.at(0).top()))
