"""The Rules dock."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QLineEdit, QTabBar, QToolButton

from fuzzyloom.model import edits
from fuzzyloom.model.rules import Rule
from fuzzyloom.model.system import FuzzySystem
from fuzzyloom_gui import theme
from fuzzyloom_gui.docks.rules.dialog import RuleDialog
from fuzzyloom_gui.docks.rules.table import RuleTable
from fuzzyloom_gui.document import Document
from fuzzyloom_gui.text import rule_count, tr
from fuzzyloom_gui.widgets.labels import OneLine
from fuzzyloom_gui.widgets.layout import column, row
from fuzzyloom_gui.widgets.panel import Panel


class RulesDock(Panel):
    def __init__(self, document: Document) -> None:
        super().__init__(document, document.model_changed)
        document.foreground.busy_changed.connect(lambda: None if document.model else self.invalidate())
        self._selected: tuple[int, ...] = ()
        self._refreshing = False
        self.dialog: RuleDialog | None = None
        self.mode = QTabBar(drawBase=False)
        self.mode.setAccessibleName(tr("Show the rules as"))
        for name in (tr("Sentences"), tr("Table")):
            self.mode.addTab(name)
        self.mode.currentChanged.connect(self.invalidate)
        self.filter = QLineEdit(placeholderText=tr("Filter, such as: age is low"), clearButtonEnabled=True)
        self.filter.setAccessibleName(tr("Filter the rules"))
        self.filter.textChanged.connect(self.invalidate)
        self.count = OneLine()
        self.table = RuleTable(document)
        self.table.setContextMenuPolicy(Qt.ContextMenuPolicy.ActionsContextMenu)
        self.table.resorted.connect(self.invalidate)
        self.table.edit_requested.connect(self._edit)
        self.table.selectionModel().selectionChanged.connect(self._note_selection)
        self.add = self._action(tr("Add Rule…"), "Ins", self._add)
        self.edit = self._action(tr("Edit Rule…"), "", self._edit)
        self.delete = self._action(tr("Delete"), "Del", self._delete)
        self._icons = {self.add: "add", self.delete: "delete"}
        buttons = map(_button, self._icons)
        self.set_content(
            column(row(self.mode, (self.filter, 2), (self.count, 1), *buttons), self.table, margin=4)
        )

    def refresh(self) -> str | None:
        system = self.document.system
        if not system:
            return (
                tr("The rules will appear here when learning ends.")
                if self.document.learning
                else tr("Press Learn, and the rules will appear here.")
            )
        self._refreshing = True
        self.table.show_rules(system, self.filter.text(), self.mode.currentIndex() == 1, self._selected)
        self._refreshing = False
        self._note_selection()
        shown, total = len(self.table.listing.order), len(system.rules)
        self.count.setText(
            rule_count(total)
            if shown == total
            else tr("{shown:,} of {rules}").format(shown=shown, rules=rule_count(total))
        )
        for action, name in self._icons.items():
            action.setIcon(theme.icon(name))
        return None

    def _action(self, text: str, keys: str, slot: Callable[[], None]) -> QAction:
        action = QAction(text, self)
        action.setShortcut(QKeySequence(keys))
        action.setShortcutContext(Qt.ShortcutContext.WidgetShortcut)
        action.triggered.connect(slot)
        self.table.addAction(action)
        return action

    def _note_selection(self) -> None:
        if not self._refreshing:
            self._selected = self.table.selected()
            self.edit.setEnabled(len(self._selected) == 1)
            self.delete.setEnabled(bool(self._selected))

    def _add(self) -> None:
        system = self.document.system
        assert system

        def add(current: FuzzySystem, rule: Rule) -> FuzzySystem:
            self.filter.clear()
            self._selected = (len(current.rules),)
            return edits.add_rules(current, [rule])

        self._ask(tr("Add Rule"), Rule((), tuple(map(edits.middle_conclusion, system.outputs))), add)

    def _edit(self) -> None:
        if (system := self.document.system) and len(chosen := self._selected) == 1:
            self._ask(
                tr("Edit Rule"),
                system.rules[chosen[0]],
                lambda old, rule: edits.change_rules(old, chosen, lambda _: rule),
            )

    def _delete(self) -> None:
        chosen, self._selected = self._selected, ()
        self.document.edit(tr("Delete Rules"), lambda system: edits.delete_rules(system, chosen))

    def _ask(self, title: str, rule: Rule, apply: Callable[[FuzzySystem, Rule], FuzzySystem]) -> None:
        system = self.document.system
        assert system
        dialog = self.dialog = RuleDialog(self, title, system, rule)
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        dialog.accepted.connect(lambda: self.document.edit(title, lambda _: apply(system, dialog.rule)))
        dialog.open()


def _button(action: QAction) -> QToolButton:
    button = QToolButton(autoRaise=True, toolButtonStyle=Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
    button.setDefaultAction(action)
    return button
