"""What can be done to the selected rules."""

from collections.abc import Callable, Sequence

from msgspec.structs import replace
from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QApplication, QWidget

from fuzzyloom.formats.rule_text import Parsed, parse_pasted, write_cells
from fuzzyloom.messages import UserError
from fuzzyloom.model import edits
from fuzzyloom.model.locks import lock_rules
from fuzzyloom.model.rules import Rule
from fuzzyloom.model.system import FuzzySystem
from fuzzyloom_gui.docks.rules.dialog import RuleDialog
from fuzzyloom_gui.document import Document
from fuzzyloom_gui.text import say, tr


class RuleCommands(QObject):
    added = Signal()

    def __init__(self, parent: QWidget, document: Document) -> None:
        super().__init__(parent)
        self._parent, self._document = parent, document
        self._lane = document.lane()
        self._actions: list[QAction] = []
        self.dialog: RuleDialog | None = None
        self.add = self._action(tr("Add Rule…"), "Ins", self._add)
        self.edit = self._action(tr("Edit Rule…"), "Ctrl+Return", self._edit)
        self.duplicate = self._action(tr("Duplicate"), "Ctrl+D", self._duplicate)
        self.switch = self._action(tr("Switch On or Off"), "Space", self._switch)
        self.lock = self._action(tr("Lock or Unlock"), "L", self._lock)
        self.lock.setIconText(tr("Lock"))
        self.lock.setToolTip(tr("Lock or unlock. Learn, Fine-tune and Simplify keep a locked rule as it is."))
        self.copy = self._action(tr("Copy"), "Ctrl+C", self._copy)
        self.paste = self._action(tr("Paste from a Spreadsheet"), "Ctrl+V", self._paste)
        self.delete = self._action(tr("Delete"), "Del", self._delete)
        document.focus.rules_changed.connect(self._enable)
        self._enable()

    def attach(self, view: QWidget) -> None:
        """Give a view the shortcuts and the context menu."""
        view.addActions(self._actions)
        view.setContextMenuPolicy(Qt.ContextMenuPolicy.ActionsContextMenu)

    def _action(
        self, text: str, keys: str, slot: Callable[[FuzzySystem, tuple[int, ...]], object]
    ) -> QAction:
        action = QAction(text, self)
        action.setShortcut(QKeySequence(keys))
        action.setShortcutContext(Qt.ShortcutContext.WidgetShortcut)
        action.triggered.connect(
            lambda: self._document.system and slot(self._document.system, self._document.focus.rules)
        )
        self._actions.append(action)
        return action

    def _enable(self) -> None:
        chosen = self._document.focus.rules
        self.edit.setEnabled(len(chosen) == 1)
        for action in (self.duplicate, self.switch, self.lock, self.copy, self.delete):
            action.setEnabled(bool(chosen))

    def _add(self, system: FuzzySystem, _: tuple[int, ...]) -> None:
        try:
            blank = Rule((), tuple(map(edits.middle_conclusion, system.outputs)))
        except UserError as error:
            self._document.report(error)
            return
        self._ask(tr("Add Rule"), system, blank, lambda rule: self._append(tr("Add Rule"), [rule]))

    def _edit(self, system: FuzzySystem, chosen: tuple[int, ...]) -> None:
        def change(rule: Rule) -> None:
            self._document.edit(tr("Edit Rule"), lambda old: edits.change_rules(old, chosen, lambda _: rule))

        self._ask(tr("Edit Rule"), system, system.rules[chosen[0]], change)

    def _duplicate(self, system: FuzzySystem, chosen: tuple[int, ...]) -> None:
        self._append(tr("Duplicate Rules"), [system.rules[position] for position in chosen])

    def _switch(self, system: FuzzySystem, chosen: tuple[int, ...]) -> None:
        enabled = not system.rules[chosen[0]].enabled
        text = tr("Switch Rules On") if enabled else tr("Switch Rules Off")
        self._document.edit(
            text, lambda old: edits.change_rules(old, chosen, lambda rule: replace(rule, enabled=enabled))
        )

    def _lock(self, system: FuzzySystem, chosen: tuple[int, ...]) -> None:
        locked = not all(system.rules[position].locked for position in chosen)
        text = tr("Lock Rules") if locked else tr("Unlock Rules")
        self._document.edit(text, lambda old: lock_rules(old, chosen, locked))

    def _delete(self, _: FuzzySystem, chosen: tuple[int, ...]) -> None:
        self._document.edit(tr("Delete Rules"), lambda system: edits.delete_rules(system, chosen))

    def _copy(self, system: FuzzySystem, chosen: tuple[int, ...]) -> None:
        self._lane.submit(lambda _: write_cells(system, chosen), QApplication.clipboard().setText)

    def _paste(self, system: FuzzySystem, _: tuple[int, ...]) -> None:
        text = QApplication.clipboard().text()

        def take(parsed: Parsed) -> None:
            if parsed.problems:
                warning = tr("Nothing was pasted. Line {line}: {problem}")
                self._document.warned.emit(
                    warning.format(line=parsed.problems[0].line + 1, problem=say(parsed.problems[0].message))
                )
            elif not parsed.rules:
                self._document.informed.emit(
                    tr("Copy some rules first: a row for each, or a grid of answers.")
                )
            elif system is self._document.system:
                self._append(tr("Paste Rules"), parsed.rules)

        self._lane.submit(lambda _: parse_pasted(system, text), take)

    def _append(self, text: str, rules: Sequence[Rule]) -> None:
        if self._document.edit(text, lambda system: edits.add_rules(system, rules)) and self._document.system:
            self.added.emit()
            total = len(self._document.system.rules)
            self._document.focus.select_rules(tuple(range(total - len(rules), total)))

    def _ask(self, title: str, system: FuzzySystem, rule: Rule, take: Callable[[Rule], None]) -> None:
        dialog = self.dialog = RuleDialog(self._parent, title, system, rule)
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        dialog.accepted.connect(lambda: take(dialog.rule))
        self._document.learned.connect(dialog.reject)  # its rule belongs to the model before
        dialog.open()
