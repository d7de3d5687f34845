"""The rules as a coloured grid over two inputs."""

from functools import partial
from itertools import product

from PySide6.QtCore import QPoint, QSignalBlocker, Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QMouseEvent, QPainter, QPen
from PySide6.QtWidgets import (
    QHeaderView,
    QInputDialog,
    QMenu,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableWidget,
)

from fuzzyloom.analysis.usage import inputs_by_use
from fuzzyloom.formats.rule_text import parse_conclusion
from fuzzyloom.model import edits
from fuzzyloom.model.rules import Conclusion, Condition, Rule, Word
from fuzzyloom.model.sentences import Sentences
from fuzzyloom.model.system import FuzzySystem
from fuzzyloom.model.variables import Variable
from fuzzyloom_gui import theme
from fuzzyloom_gui.docks.rules.cells import Cell, cell_item, rules_by_cell
from fuzzyloom_gui.docks.rules.menus import fill_conclusion_menu
from fuzzyloom_gui.document import Document
from fuzzyloom_gui.text import rule_count, tr
from fuzzyloom_gui.widgets.buttons import menu_entry
from fuzzyloom_gui.widgets.fields import ChoiceField
from fuzzyloom_gui.widgets.form import form_layout
from fuzzyloom_gui.widgets.labels import label
from fuzzyloom_gui.widgets.layout import column, holder, row
from fuzzyloom_gui.widgets.panel import Panel
from fuzzyloom_gui.widgets.table_view import Index


class _Outliner(QStyledItemDelegate):
    """Frames the selected cells. The usual blue fill would pass for the colour of a word."""

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        plain = QStyleOptionViewItem(option)
        plain.state &= ~(QStyle.StateFlag.State_Selected | QStyle.StateFlag.State_HasFocus)
        painter.fillRect(option.rect, theme.paper())  # the view has already filled a selected cell
        super().paint(painter, plain, index)
        if option.state & QStyle.StateFlag.State_Selected:
            painter.save()
            painter.setPen(QPen(theme.ink(), 2))
            painter.drawRect(option.rect.adjusted(1, 1, -1, -1))
            painter.restore()


class _Cells(QTableWidget):
    opened = Signal(QPoint)
    numbered = Signal(int)

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        by_tab = event.reason() in (Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason)
        if by_tab and not self.selectedIndexes():  # or the first key would act on nothing
            self.setCurrentCell(max(self.currentRow(), 0), max(self.currentColumn(), 0))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        super().mouseReleaseEvent(event)
        if event.button() == Qt.MouseButton.LeftButton and not event.modifiers() and self.selectedIndexes():
            self.opened.emit(event.globalPosition().toPoint())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_F2) and self.selectedIndexes():
            self.opened.emit(self.viewport().mapToGlobal(self.visualRect(self.currentIndex()).center()))
        elif Qt.Key.Key_1 <= event.key() <= Qt.Key.Key_9:
            self.numbered.emit(event.key() - Qt.Key.Key_1)
        else:
            super().keyPressEvent(event)


class RuleGrid(Panel):
    def __init__(self, document: Document) -> None:
        super().__init__(document, document.model_changed)
        self._rules: dict[Cell, list[int]] = {}
        self.down, self.across, self.output = (
            ChoiceField(name) for name in (tr("Down"), tr("Across"), tr("Shows"))
        )
        form = form_layout()
        for field in (self.down, self.across, self.output):
            form.addRow(field.accessibleName(), field)
            field.edited.connect(self.invalidate)
        for signal in (document.opened, document.learned):
            signal.connect(self._forget_choices)
        self.cells = _Cells()
        self.cells.setItemDelegate(_Outliner(self.cells))
        self.cells.setAccessibleName(tr("Rule grid"))
        self.cells.setEditTriggers(QTableWidget.EditTrigger.NoEditTriggers)
        self.cells.setTabKeyNavigation(False)
        for header in (self.cells.horizontalHeader(), self.cells.verticalHeader()):
            header.setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
            header.setHighlightSections(False)
            header.setMinimumSectionSize(self.fontMetrics().height() + 2)
        self.cells.opened.connect(self._drop_down)
        self.cells.numbered.connect(self._conclude_numbered)
        self.cells.itemSelectionChanged.connect(lambda: document.focus.select_rules(self._selected_rules()))
        self.menu = QMenu(self)
        hint = label(
            tr("Click a cell, or drag over several, and choose the answer. Typing 1, 2, 3… picks a word."),
            muted=True,
        )
        side = holder(column(form, hint, None))
        side.setFixedWidth(self.fontMetrics().averageCharWidth() * 32)
        self.set_content(row(side, (self.cells, 1)))

    def refresh(self) -> str | None:
        if not (system := self.document.system):
            return None
        inputs = inputs_by_use(system)
        self.down.offer((variable.name, variable.id) for variable in inputs)
        self.across.offer([(v.name, v.id) for v in inputs if v.id != self.down.get()] or [("–", None)])
        self.output.offer((output.name, output.id) for output in system.outputs)
        axes, output, sentences = self._axes(system), system.variable(self.output.get()), Sentences(system)
        self._rules = rules_by_cell(system, axes, output)
        headings = [
            [f"{sentences.names[axis.id]}: {word.label}" for word in axis.sets] if axis else [""]
            for axis in axes
        ]
        if len(headings[1]) > 5 and axes[1]:
            headings[1] = [word.label for word in axes[1].sets]
        with QSignalBlocker(self.cells):
            self.cells.setRowCount(len(headings[0]))
            self.cells.setColumnCount(len(headings[1]))
            self.cells.setVerticalHeaderLabels(headings[0])
            self.cells.setHorizontalHeaderLabels(headings[1])
            for cell in product(range(len(headings[0])), range(len(headings[1]))):
                self.cells.setItem(*cell, cell_item(system, sentences, output, self._rules.get(cell, [])))
        return None

    def _forget_choices(self) -> None:
        for field in (self.down, self.across, self.output):
            field.offer(())
        self.invalidate()

    def _axes(self, system: FuzzySystem) -> list[Variable | None]:
        return [
            None if field.get() is None else system.variable(field.get())
            for field in (self.down, self.across)
        ]

    def _selected_cells(self) -> list[Cell]:
        return sorted((index.row(), index.column()) for index in self.cells.selectedIndexes())

    def _selected_rules(self) -> tuple[int, ...]:
        return tuple(
            sorted({position for cell in self._selected_cells() for position in self._rules.get(cell, ())})
        )

    def _drop_down(self, point: QPoint) -> None:
        system, chosen = self.document.system, self._selected_rules()
        assert system
        output = system.variable(self.output.get())
        self.menu.deleteLater()
        self.menu = QMenu(self)
        if self._one_rule_a_cell():
            current = system.rules[chosen[0]].conclusion(output.id) if len(chosen) == 1 else None
            fill_conclusion_menu(self.menu, output, current, False, self._conclude)
            for number, action in enumerate(self.menu.actions()[:9], 1):
                action.setText(f"&{number}  {action.text()}")
            if output.takes_formulas:
                menu_entry(self.menu, tr("A Value or Formula…"), partial(self._ask_formula, output))
            self.menu.addSeparator()
        if chosen:
            show = partial(self.document.focus.show_only, tr("Rules in the cell"), chosen)
            menu_entry(self.menu, tr("Show {rules} in Full").format(rules=rule_count(len(chosen))), show)
            delete = partial(
                self.document.edit, tr("Delete Rules"), partial(edits.delete_rules, positions=chosen)
            )
            menu_entry(self.menu, tr("Delete {rules}").format(rules=rule_count(len(chosen))), delete)
        self.menu.popup(point)

    def _one_rule_a_cell(self) -> bool:
        """Where other inputs divide a cell among several rules, one answer for them all would lose that."""
        return all(len(self._rules.get(cell, ())) <= 1 for cell in self._selected_cells())

    def _conclude_numbered(self, position: int) -> None:
        assert self.document.system
        output = self.document.system.variable(self.output.get())
        if position < len(output.sets) and self._one_rule_a_cell():
            self._conclude(Word(output.id, output.sets[position].id))

    def _ask_formula(self, output: Variable) -> None:
        text, accepted = QInputDialog.getText(
            self, tr("A Value or Formula"), tr("Such as 35, or 20 + 0.5 * an input's name:")
        )
        if accepted:
            self.document.edit(
                tr("Fill Grid"), lambda system: self._filled(system, parse_conclusion(system, output, text))
            )

    def _conclude(self, conclusion: Conclusion | None) -> None:
        assert conclusion
        self.document.edit(tr("Fill Grid"), partial(self._filled, conclusion=conclusion))

    def _filled(self, system: FuzzySystem, conclusion: Conclusion) -> FuzzySystem:
        axes, order = self._axes(system), [variable.id for variable in system.inputs]
        premises = []
        for cell in self._selected_cells():
            if cell not in self._rules:
                parts = (
                    Condition(axis.id, (axis.sets[at].id,))
                    for axis, at in zip(axes, cell, strict=True)
                    if axis
                )
                premises.append(tuple(sorted(parts, key=lambda part: order.index(part.input))))
        # A rule that so far concludes only other outputs takes this one too.
        sharing = {
            rule.conditions: at for at, rule in enumerate(system.rules) if not rule.is_or and rule.enabled
        }
        changed = [*self._selected_rules(), *(sharing[premise] for premise in premises if premise in sharing)]
        edited = edits.change_rules(
            system, changed, lambda rule: edits.with_conclusion(system, rule, conclusion.output, conclusion)
        )
        return edits.add_rules(
            edited, (Rule(premise, (conclusion,)) for premise in premises if premise not in sharing)
        )
