"""The Data dock: the file, the target, and the role of each column."""

from msgspec.structs import replace
from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtWidgets import QHeaderView, QTreeWidget, QTreeWidgetItem

from fuzzyloom.data.roles import Profile, Roles, can_be_target, with_target
from fuzzyloom.data.table import Kind
from fuzzyloom_gui import theme
from fuzzyloom_gui.document import Document
from fuzzyloom_gui.text import literal, say, tr
from fuzzyloom_gui.widgets.fields import ChoiceField
from fuzzyloom_gui.widgets.labels import OneLine, label
from fuzzyloom_gui.widgets.layout import column, row
from fuzzyloom_gui.widgets.panel import Panel


class DataDock(Panel):
    def __init__(self, document: Document) -> None:
        super().__init__(document, document.roles_changed)
        self.file = OneLine()
        self.target = ChoiceField(tr("Column to predict"))
        self.target.setToolTip(tr("The column that the rules will predict."))
        self.target.edited.connect(self._choose_target)
        self.columns = QTreeWidget()
        self.columns.setRootIsDecorated(False)
        self.columns.setAccessibleName(tr("Columns to use as inputs"))
        self.columns.setHeaderLabels([tr("From these columns"), tr("Role")])
        header = self.columns.header()
        header.setStretchLastSection(False)
        header.setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        header.setSectionResizeMode(1, QHeaderView.ResizeMode.ResizeToContents)
        self.columns.itemChanged.connect(self._tick)
        target = row(label(tr("Predict"), wrap=False, bold=True), (self.target, 1))
        self.set_content(column(self.file, target, self.columns, margin=6))

    def refresh(self) -> str | None:
        table, roles, profiles = self.document.table, self.document.project.roles, self.document.profiles
        if not table or not roles:
            return tr("To learn or to measure errors, choose File > Use Another Table.")
        name = table.path.name if table.path else tr("Pasted cells") if table.source else tr("Included data")
        self.file.setText(tr("{file}: {rows:,} rows").format(file=name, rows=table.rows))
        self.target.offer((found.column.name,) * 2 for found in profiles if can_be_target(found))
        self.target.put(roles.target)
        with QSignalBlocker(self.columns):
            if self.columns.topLevelItemCount() != len(profiles):
                self.columns.clear()
                self.columns.addTopLevelItems([QTreeWidgetItem() for _ in profiles])
            for position, found in enumerate(profiles):
                if item := self.columns.topLevelItem(position):
                    _describe(item, found, roles)
        return None

    def _choose_target(self) -> None:
        assert self.document.project.roles
        self.document.set_roles(
            with_target(self.document.profiles, self.document.project.roles, self.target.get())
        )

    def _tick(self, item: QTreeWidgetItem) -> None:
        roles = self.document.project.roles
        assert roles
        others = set(roles.inputs) - {item.text(0)}
        chosen = others | {item.text(0)} if item.checkState(0) == Qt.CheckState.Checked else others
        names = (found.column.name for found in self.document.profiles)
        self.document.set_roles(replace(roles, inputs=tuple(name for name in names if name in chosen)))


def _describe(item: QTreeWidgetItem, found: Profile, roles: Roles) -> None:
    name = found.column.name
    is_target, is_input = name == roles.target, name in roles.inputs
    reasons = {
        "empty-column": tr("Empty"),
        "constant-column": tr("Constant"),
        "date-column": tr("Dates"),
        "text-column": tr("Text"),
        "id-column": tr("ID"),
    }
    ignored = (
        tr("Group")
        if name == roles.group
        else reasons[found.objection.kind]
        if found.objection
        else tr("Ignored")
    )
    kind = tr("Categories") if found.column.kind is Kind.CATEGORY else tr("Numbers")
    about = tr("{name}\n{kind}. Blank cells: {blanks:,}.").format(name=name, kind=kind, blanks=found.blanks)
    flags = Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsSelectable
    tickable = found.usable and not is_target
    item.setFlags(flags | Qt.ItemFlag.ItemIsUserCheckable if tickable else Qt.ItemFlag.NoItemFlags)
    item.setCheckState(0, Qt.CheckState.Checked if is_input else Qt.CheckState.Unchecked)
    for position, text in enumerate(
        (name, tr("Target") if is_target else tr("Input") if is_input else ignored)
    ):
        item.setText(position, text)
        item.setToolTip(position, literal(say(found.objection) if found.objection else about))
        item.setForeground(position, theme.ink() if is_target or is_input else theme.muted())
