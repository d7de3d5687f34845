"""The rule table. Clicking a word drops down the words that could stand there."""

from collections.abc import Callable
from heapq import nlargest
from itertools import groupby

from PySide6.QtCore import (
    QItemSelection,
    QItemSelectionModel,
    QModelIndex,
    QPoint,
    QSignalBlocker,
    Qt,
    Signal,
)
from PySide6.QtGui import QKeyEvent, QMouseEvent, QResizeEvent
from PySide6.QtWidgets import QHeaderView, QMenu, QTableView

from fuzzyloom.model import edits
from fuzzyloom.model.rules import Condition, Formula, Rule
from fuzzyloom.model.sentences import Piece
from fuzzyloom.model.system import FuzzySystem
from fuzzyloom.model.variables import Variable
from fuzzyloom_gui.docks.rules.listing import RuleListing
from fuzzyloom_gui.docks.rules.menus import fill_conclusion_menu, fill_condition_menu
from fuzzyloom_gui.docks.rules.painting import RulePainter, flow, height_of
from fuzzyloom_gui.document import Document
from fuzzyloom_gui.text import tr
from fuzzyloom_gui.widgets.buttons import menu_entry

_MEASURED_ROWS = 100  # a longer table gives every row the height of the tallest of these
_WORDIEST_ROWS = 12  # of those, the ones that a longer table lays out


class RuleTable(QTableView):
    resorted = Signal()
    edit_requested = Signal()

    def __init__(self, document: Document) -> None:
        super().__init__()
        self._document = document
        self.listing = RuleListing(document)
        self.painter = RulePainter(self.listing, self)
        self.menu = QMenu(self)
        self.setModel(self.listing)
        self.setItemDelegate(self.painter)
        self.setAccessibleName(tr("Rules"))
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.setVerticalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)  # it would change the wrapping
        self.setTabKeyNavigation(False)
        self.setAlternatingRowColors(True)
        self.setShowGrid(False)
        self.verticalHeader().hide()
        self.verticalHeader().setMinimumSectionSize(10)
        header = self.horizontalHeader()
        header.setHighlightSections(False)
        header.setDefaultAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter)
        header.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        header.setTextElideMode(Qt.TextElideMode.ElideRight)
        header.setSortIndicator(0, Qt.SortOrder.AscendingOrder)
        header.setSortIndicatorShown(True)
        header.sectionPressed.disconnect()  # Qt's own connection selects the whole column
        header.sortIndicatorChanged.connect(self._sort)

    def show_rules(
        self, system: FuzzySystem, query: str, by_variable: bool, selected: tuple[int, ...]
    ) -> None:
        scrolled, column = self.verticalScrollBar().value(), self.currentIndex().column()
        self.listing.arrange(system, query, by_variable)
        with QSignalBlocker(header := self.horizontalHeader()):
            header.setSortIndicator(self.listing.sort_column, header.sortIndicatorOrder())
        self._fit()
        self.updateGeometries()
        self.verticalScrollBar().setValue(scrolled)
        self.select(selected, min(max(column, 1), len(self.listing.fields) - 1))

    def selected(self) -> tuple[int, ...]:
        spans = self.selectionModel().selection()
        rows = (
            row for at in range(spans.count()) for row in range(spans.at(at).top(), spans.at(at).bottom() + 1)
        )
        return tuple(sorted({self.listing.order[row] for row in rows}))

    def select(self, positions: tuple[int, ...], column: int = 1) -> None:
        wanted = set(positions)
        rows = [row for row, position in enumerate(self.listing.order) if position in wanted]
        selection = QItemSelection()
        for _, group in groupby(enumerate(rows), lambda pair: pair[1] - pair[0]):
            run = [row for _, row in group]
            selection.select(
                self.listing.index(run[0], 0), self.listing.index(run[-1], len(self.listing.fields) - 1)
            )
        self.selectionModel().select(selection, QItemSelectionModel.SelectionFlag.ClearAndSelect)
        if rows:
            self.selectionModel().setCurrentIndex(
                self.listing.index(rows[0], column), QItemSelectionModel.SelectionFlag.NoUpdate
            )

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if event.size().width() != event.oldSize().width():
            self._fit()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        super().mouseReleaseEvent(event)
        point = event.position().toPoint()
        index, system = self.indexAt(point), self._document.system
        if (
            event.button() != Qt.MouseButton.LeftButton
            or event.modifiers()
            or not index.isValid()
            or not system
        ):
            return
        for box, _, part in self.painter.placed(index, self.visualRect(index), self.fontMetrics()):
            variable = self.listing.fields[index.column()].variable
            if part:
                variable = system.variable(part.input if isinstance(part, Condition) else part.output)
            if variable and box.contains(point) and len(self.selected()) == 1:
                self._drop_down(index, variable, box.bottomLeft())

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if self.indexAt(event.position().toPoint()).column() > 0:
            self.edit_requested.emit()
        else:
            super().mouseDoubleClickEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        index = self.currentIndex()
        if event.key() not in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_F2) or not index.isValid():
            super().keyPressEvent(event)
        elif variable := self.listing.fields[index.column()].variable:
            self._drop_down(index, variable, self.visualRect(index).bottomLeft())
        else:
            self.edit_requested.emit()

    def _drop_down(self, index: QModelIndex, variable: Variable, corner: QPoint) -> None:
        system, rule, position = (
            self._document.system,
            self.listing.rule(index),
            self.listing.order[index.row()],
        )
        assert system

        def apply(change: Callable[[Rule], Rule]) -> None:
            if self._document.system is system:  # a run may have ended while the menu was open
                self._document.edit(
                    tr("Change Rule"), lambda _: edits.change_rules(system, [position], change)
                )

        self.menu.deleteLater()
        self.menu = QMenu(self)
        if variable in system.inputs:
            fill_condition_menu(
                self.menu,
                variable,
                rule.condition(variable.id),
                lambda part: apply(lambda old: edits.with_condition(system, old, variable.id, part)),
            )
        elif variable.sets and not isinstance(rule.conclusion(variable.id), Formula):
            fill_conclusion_menu(
                self.menu,
                variable,
                rule.conclusion(variable.id),
                len(rule.conclusions) > 1,
                lambda part: apply(lambda old: edits.with_conclusion(system, old, variable.id, part)),
            )
            if variable.takes_formulas or variable.is_category:
                more = tr("A Value or Formula…") if variable.takes_formulas else tr("Confidence…")
                menu_entry(self.menu, more, self.edit_requested.emit)
        else:
            self.edit_requested.emit()
            return
        self.menu.popup(self.viewport().mapToGlobal(corner))

    def _sort(self, column: int, order: Qt.SortOrder) -> None:
        self.listing.sort_by(column, order)
        self.resorted.emit()

    def _fit(self) -> None:
        """Size columns to their contents, give the rest to the longest text, and let that wrap."""
        fields, metrics, order = self.listing.fields, self.fontMetrics(), self.listing.order
        if not fields:
            return
        measured = order[:: len(order) // _MEASURED_ROWS + 1]
        sampled = len(measured) < len(order)
        cells = {at: list(map(field.pieces, measured)) for at, field in enumerate(fields) if field.pieces}
        if sampled:
            cells = {at: nlargest(_WORDIEST_ROWS, found, key=_letters) for at, found in cells.items()}
        widths = [metrics.size(0, field.title).width() + 30 for field in fields]
        widths[0] = metrics.horizontalAdvance(str(max(order, default=0) + 1)) + 38
        for column, field in enumerate(fields[1:], 1):
            for pieces in cells.get(column, ()):
                *_, last = flow(pieces, metrics, 1 << 20)
                widths[column] = max(widths[column], last.box.right() + 8)
            for text in set(map(field.text, measured)) if field.text and not field.pieces else ():
                widths[column] = max(widths[column], metrics.horizontalAdvance(text) + 14)
        widest = max(cells, key=widths.__getitem__)
        spare = self.viewport().width() - sum(widths)
        if spare < 0 or not fields[widest].variable:
            widths[widest] = max(widths[widest] + spare, min(widths[widest], 260))
        for column, width in enumerate(widths):
            self.setColumnWidth(column, width)
        heights = [height_of(pieces, metrics, widths[widest]) for pieces in cells[widest]]
        self.verticalHeader().setDefaultSectionSize(max(heights, default=20))
        for row, height in enumerate(() if sampled else heights):
            self.setRowHeight(row, height)


def _letters(pieces: list[Piece]) -> int:
    return sum(len(text) for text, _ in pieces)
