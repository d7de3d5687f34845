"""The list of variables, each with a small picture of its words."""

from PySide6.QtCore import QRectF, QSignalBlocker, QSize, Qt, Signal
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QListWidget, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from fuzzyloom.inference.grades import grade
from fuzzyloom.model.sentences import short_name
from fuzzyloom.model.system import FuzzySystem
from fuzzyloom.model.variables import Variable
from fuzzyloom_gui import theme
from fuzzyloom_gui.plots.sketch import draw_shape, samples
from fuzzyloom_gui.text import literal, tr
from fuzzyloom_gui.widgets.table_view import Index


class VariableList(QListWidget):
    chosen = Signal(int)

    def __init__(self) -> None:
        super().__init__()
        self.variables: list[Variable] = []
        self.roles: dict[int, str] = {}
        self.lit: set[tuple[int, int]] = set()
        self.setAccessibleName(tr("Variables"))
        self.setItemDelegate(_Painter(self))
        self.setUniformItemSizes(True)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
        self.currentRowChanged.connect(lambda row: self.chosen.emit(self.variables[row].id))

    def show_variables(
        self, system: FuzzySystem, unused: set[int], current: int | None, lit: set[tuple[int, int]]
    ) -> Variable:
        """Gives the variable that is selected. Inputs that no rule uses come last."""
        self.variables = sorted(system.variables, key=lambda variable: variable.id in unused)
        self.roles = dict.fromkeys(unused, tr("unused")) | {
            output.id: tr("output") for output in system.outputs
        }
        self.lit = lit
        row = next((at for at, variable in enumerate(self.variables) if variable.id == current), 0)
        with QSignalBlocker(self):
            if self.count() != len(self.variables):
                self.clear()
                self.addItems([""] * len(self.variables))
            for position, variable in enumerate(self.variables):
                self.item(position).setText(variable.name)
                self.item(position).setToolTip(literal(variable.title))
            self.setCurrentRow(row)
        self.viewport().update()
        return self.variables[row]


class _Painter(QStyledItemDelegate):
    def __init__(self, view: VariableList) -> None:
        super().__init__(view)
        self._view = view

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(80, option.fontMetrics.height() + 19)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        variable, metrics = self._view.variables[index.row()], option.fontMetrics
        painter.save()
        if option.state & QStyle.StateFlag.State_Selected:
            painter.fillRect(option.rect, theme.faded(theme.SKY, 0.22))
        area, role = option.rect.adjusted(6, 1, -6, -3), self._view.roles.get(variable.id, "")
        painter.setPen(theme.muted())
        painter.drawText(area, Qt.AlignmentFlag.AlignRight, role)
        painter.setPen(theme.ink())
        name = metrics.elidedText(
            short_name(variable),
            Qt.TextElideMode.ElideRight,
            area.width() - metrics.horizontalAdvance(f"{role} "),
        )
        painter.drawText(area, Qt.TextFlag.TextSingleLine, name)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        box = QRectF(area.adjusted(0, metrics.height() + 1, 0, 0))
        along, values = samples(variable, 30)
        for word in variable.sets:
            colour, heights = theme.word_colour(variable, word.id), grade(word, values)
            fill = theme.faded(colour, 0.85 if (variable.id, word.id) in self._view.lit else 0.22)
            draw_shape(painter, box, along, heights, None, fill)
        painter.restore()
