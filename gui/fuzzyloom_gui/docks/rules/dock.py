"""The Rules dock: the same rules as sentences, a table, a grid or text."""

from functools import partial

from PySide6.QtWidgets import QLineEdit, QStackedWidget, QTabBar

from fuzzyloom_gui import theme
from fuzzyloom_gui.docks.rules.commands import RuleCommands
from fuzzyloom_gui.docks.rules.editor import RuleEditor
from fuzzyloom_gui.docks.rules.grid import RuleGrid
from fuzzyloom_gui.docks.rules.table import RuleTable
from fuzzyloom_gui.document import Document
from fuzzyloom_gui.text import no_mnemonic, rule_count, tr
from fuzzyloom_gui.widgets.buttons import button, tool_button
from fuzzyloom_gui.widgets.labels import OneLine
from fuzzyloom_gui.widgets.layout import column, row
from fuzzyloom_gui.widgets.panel import Lazy, Panel

SENTENCES, TABLE, GRID, TEXT = range(4)


class RulesDock(Panel):
    def __init__(self, document: Document) -> None:
        focus = document.focus
        super().__init__(
            document, document.model_changed, document.review.evidence_changed, focus.spotlight_changed
        )
        self._following = False
        self.mode = QTabBar(drawBase=False)
        self.mode.setAccessibleName(tr("Show the rules as"))
        for name in (tr("Sentences"), tr("Table"), tr("Grid"), tr("Text")):
            self.mode.addTab(name)
        self.mode.currentChanged.connect(self.invalidate)
        self.filter = QLineEdit(placeholderText=tr("Filter, such as: age is low"), clearButtonEnabled=True)
        self.filter.setAccessibleName(tr("Filter the rules"))
        self.filter.textChanged.connect(self.invalidate)
        self.spotlight = button("", focus.show_all, tr("Show all the rules again"))
        self.count = OneLine()
        self.commands = RuleCommands(self, document)
        self.commands.added.connect(self.filter.clear)
        self.table = RuleTable(document)
        self.table.resorted.connect(self.invalidate)
        self.table.edit_requested.connect(self.commands.edit.trigger)
        self.table.selectionModel().selectionChanged.connect(self._select)
        self.grid, self.text = Lazy(self._build_grid), Lazy(partial(RuleEditor, document))
        self.commands.attach(self.table)
        self._views = QStackedWidget()
        for view in (self.table, self.grid, self.text):
            self._views.addWidget(view)
        self._icons = {
            self.commands.add: "add",
            self.commands.duplicate: "duplicate",
            self.commands.lock: "lock",
            self.commands.delete: "delete",
        }
        top = row(
            self.mode, self.spotlight, (self.filter, 2), (self.count, 1), *map(tool_button, self._icons)
        )
        self.set_content(column(top, self._views, margin=4))
        focus.rules_changed.connect(self._follow_selection)
        focus.spotlight_changed.connect(self._leave_for_spotlight)
        document.opened.connect(self._choose_mode)
        document.foreground.busy_changed.connect(lambda: None if document.model else self.invalidate())
        self._choose_mode()

    def refresh(self) -> str | None:
        system, focus, mode = self.document.system, self.document.focus, self.mode.currentIndex()
        if not system:
            self._views.setCurrentWidget(self.table)
            learning = self.document.learning
            return (
                tr("The rules will appear here when learning ends.")
                if learning
                else tr("Press Learn, and the rules will appear here.")
            )
        listed = mode in (SENTENCES, TABLE)
        self._views.setCurrentWidget(self.table if listed else self.grid if mode == GRID else self.text)
        self.filter.setVisible(listed)
        self.spotlight.setVisible(listed and bool(focus.spotlight))
        self.spotlight.setText(f"{no_mnemonic(focus.spotlight[0])}  ×" if focus.spotlight else "")
        count = ""  # the status bar has the total
        if listed:
            self._following = True
            self.table.show_rules(system, self.filter.text(), mode == TABLE, focus.rules)
            self._following = False
            self._select()
            if len(self.table.listing.order) < len(system.rules):
                count = tr("{shown:,} of {rules}").format(
                    shown=len(self.table.listing.order), rules=rule_count(len(system.rules))
                )
        self.count.setText(count)
        for action, name in self._icons.items():
            action.setIcon(theme.icon(name))
        return None

    def _build_grid(self) -> RuleGrid:
        grid = RuleGrid(self.document)
        self.commands.attach(grid.cells)
        return grid

    def _choose_mode(self) -> None:
        """A design starts from its grid, and a learned model from its sentences."""
        model = self.document.model
        self.filter.clear()
        self.mode.setCurrentIndex(
            GRID if model and not model.run and len(model.system.inputs) <= 2 else SENTENCES
        )

    def _leave_for_spotlight(self) -> None:
        if self.document.focus.spotlight and self.mode.currentIndex() > TABLE:
            self.mode.setCurrentIndex(SENTENCES)

    def _select(self) -> None:
        """Only rules that can be seen stay selected, so that Delete never takes a hidden one."""
        if not self._following:
            self.document.focus.select_rules(self.table.selected())

    def _follow_selection(self) -> None:
        if self.table.isVisible() and self.table.selected() != self.document.focus.rules:
            self.invalidate()
