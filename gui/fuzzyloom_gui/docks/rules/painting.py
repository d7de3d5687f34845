"""Paints a rule as flowing text, with its words as coloured chips that can be clicked."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from PySide6.QtCore import QPoint, QRect, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetrics, QPainter
from PySide6.QtWidgets import QStyle, QStyledItemDelegate, QStyleOptionViewItem, QWidget

from fuzzyloom.model.rules import Conclusion, Condition, Formula
from fuzzyloom.model.sentences import Piece
from fuzzyloom_gui import theme
from fuzzyloom_gui.docks.rules.listing import RuleListing
from fuzzyloom_gui.widgets.table_view import Index

_MARGIN, _PADDING, _GAP, _ARROW = 3, 5, 4, 9


class Placed(NamedTuple):
    box: QRect
    text: str
    part: Condition | Conclusion | None


def flow(pieces: list[Piece], metrics: QFontMetrics, width: int) -> Iterator[Placed]:
    """Boxes relative to the cell. Lines break between clauses where they can."""
    height, right = metrics.height() + 2, width - _MARGIN
    x = y = _MARGIN
    for clause in _clauses(pieces):
        sizes = [
            metrics.horizontalAdvance(text) + (2 * _PADDING + _ARROW if chip else 1) for text, chip in clause
        ]
        for position, (text, chip) in enumerate(clause):
            needed = sum(sizes) + _GAP * (len(sizes) - 1) if position == 0 else sizes[position]
            if x > _MARGIN and x + needed > right:
                x, y = _MARGIN, y + height + 2
            yield Placed(QRect(x, y, min(sizes[position], right - x), height), text, chip)
            x += sizes[position] + _GAP


def _clauses(pieces: list[Piece]) -> Iterator[list[Piece]]:
    """Each ends with a chip. The terms of a formula follow its first number as plain text."""
    clause: list[Piece] = []
    for text, part in pieces:
        first, *terms = re.split(r" (?=[+−] \S+ ×)", text) if isinstance(part, Formula) else [text]
        clause.append((first, part))
        if part:
            yield clause
            for term in terms:
                yield [(term, None)]
            clause = []
    yield clause


def height_of(pieces: list[Piece], metrics: QFontMetrics, width: int) -> int:
    return max(placed.box.bottom() for placed in flow(pieces, metrics, width)) + _MARGIN + 2


class RulePainter(QStyledItemDelegate):
    def __init__(self, listing: RuleListing, parent: QWidget) -> None:
        super().__init__(parent)
        self._listing = listing

    def placed(self, index: Index, cell: QRect, metrics: QFontMetrics) -> list[Placed]:
        pieces = self._listing.fields[index.column()].pieces
        found = flow(pieces(self._listing.order[index.row()]), metrics, cell.width()) if pieces else ()
        return [placed._replace(box=placed.box.translated(cell.topLeft())) for placed in found]

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        # A tint instead of the usual solid highlight leaves the chips' colours readable.
        option = QStyleOptionViewItem(option)
        if option.state & QStyle.StateFlag.State_Selected:
            painter.fillRect(option.rect, theme.paper())
            painter.fillRect(option.rect, theme.faded(theme.SKY, 0.25))
            option.state &= ~QStyle.StateFlag.State_Selected
        wording = self._listing.wording
        if not self._listing.fields[index.column()].pieces or not wording:
            super().paint(painter, option, index)
            return
        painter.save()
        painter.setClipRect(option.rect)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setOpacity(1 if self._listing.rule(index).enabled else 0.45)
        ink, muted = theme.ink(), theme.muted()
        for box, text, part in self.placed(index, option.rect, option.fontMetrics):
            if part:
                _paint_chip(painter, box, theme.part_colour(wording.system, part), muted)
                box = box.adjusted(_PADDING, 0, -_ARROW, 0)
            # Joining words and the terms of a formula step back, so that the conditions can be skimmed.
            painter.setPen(ink if part or (" " in text and not text.startswith(("+ ", "− "))) else muted)
            shown = option.fontMetrics.elidedText(text, Qt.TextElideMode.ElideRight, box.width() + 1)
            painter.drawText(box, Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextSingleLine, shown)
        if option.state & QStyle.StateFlag.State_HasFocus:
            painter.setPen(theme.faded(theme.BLUE, 0.6))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawRect(QRectF(option.rect).adjusted(0.5, 0.5, -0.5, -0.5))
        painter.restore()


def _paint_chip(painter: QPainter, box: QRect, colour: QColor, arrow: QColor) -> None:
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(theme.faded(colour, 0.34))
    painter.drawRoundedRect(box, 4, 4)
    tip = QPoint(box.right() - 6, box.center().y() + 3)
    painter.setBrush(arrow)
    painter.drawPolygon([tip, tip + QPoint(-3, -4), tip + QPoint(3, -4)])
