"""The Data dock: the file, the target, and the role of each column."""

from typing import Any

from msgspec.structs import replace
from PySide6.QtCore import QAbstractTableModel, Qt
from PySide6.QtGui import QFont
from PySide6.QtWidgets import QHeaderView, QTreeView

from fuzzyloom.data.roles import Profile, Roles, can_be_target, with_target
from fuzzyloom.data.table import Kind
from fuzzyloom_gui import theme
from fuzzyloom_gui.document import Document
from fuzzyloom_gui.text import literal, say, tr
from fuzzyloom_gui.widgets.fields import ChoiceField
from fuzzyloom_gui.widgets.labels import OneLine, label
from fuzzyloom_gui.widgets.layout import column, row
from fuzzyloom_gui.widgets.panel import Panel
from fuzzyloom_gui.widgets.table_view import NO_PARENT, Index, Role

_FIXED = Qt.ItemFlag.NoItemFlags
_TICKABLE = Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsSelectable | Qt.ItemFlag.ItemIsUserCheckable


class DataDock(Panel):
    def __init__(self, document: Document) -> None:
        super().__init__(document, document.roles_changed)
        self.file = OneLine()
        self.target = ChoiceField(tr("Column to predict"))
        self.target.setToolTip(tr("The column that the rules will predict."))
        self.target.edited.connect(self._choose_target)
        self._listed = _Columns(document)
        self.columns = QTreeView(uniformRowHeights=True)
        self.columns.setModel(self._listed)
        self.columns.setRootIsDecorated(False)
        self.columns.setAccessibleName(tr("Columns to use as inputs"))
        header = self.columns.header()
        header.setStretchLastSection(False)
        header.setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        header.resizeSection(1, self.fontMetrics().horizontalAdvance(tr("Constant")) + 14)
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
        self._listed.show(profiles, roles)
        return None

    def _choose_target(self) -> None:
        assert self.document.project.roles
        self.document.set_roles(
            with_target(self.document.profiles, self.document.project.roles, self.target.get())
        )


class _Columns(QAbstractTableModel):
    """A model, so that a table of 1,000 columns costs only the lines that can be seen."""

    def __init__(self, document: Document) -> None:
        super().__init__()
        self._document = document
        self._profiles: tuple[Profile, ...] = ()
        self._roles = Roles("", ())

    def show(self, profiles: tuple[Profile, ...], roles: Roles) -> None:
        self._roles = roles
        if profiles is not self._profiles:
            self.beginResetModel()
            self._profiles = profiles
            self.endResetModel()
        self.dataChanged.emit(self.index(0, 0), self.index(len(profiles) - 1, 1))

    def rowCount(self, parent: Index = NO_PARENT) -> int:
        return 0 if parent.isValid() else len(self._profiles)

    def columnCount(self, parent: Index = NO_PARENT) -> int:
        return 2

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = Role.DisplayRole) -> Any:
        return (tr("From these columns"), tr("Role"))[section] if role == Role.DisplayRole else None

    def flags(self, index: Index) -> Qt.ItemFlag:
        found = self._profiles[index.row()]
        return _TICKABLE if found.usable and found.column.name != self._roles.target else _FIXED

    def data(self, index: Index, role: int = Role.DisplayRole) -> Any:
        found, roles = self._profiles[index.row()], self._roles
        name = found.column.name
        if role == Role.DisplayRole:
            return _role(found, roles) if index.column() else name
        if role == Role.CheckStateRole and not index.column() and name != roles.target:
            return Qt.CheckState.Checked if name in roles.inputs else Qt.CheckState.Unchecked
        if role == Role.FontRole and name == roles.target:
            font = QFont()
            font.setBold(True)
            return font
        if role == Role.ForegroundRole:
            return theme.ink() if name == roles.target or name in roles.inputs else theme.muted()
        if role == Role.ToolTipRole:
            kind = tr("Categories") if found.column.kind is Kind.CATEGORY else tr("Numbers")
            about = tr("{name}\n{kind}. Blank cells: {blanks:,}.").format(
                name=name, kind=kind, blanks=found.blanks
            )
            return literal(say(found.objection) if found.objection else about)
        return None

    def setData(self, index: Index, value: Any, role: int = Role.EditRole) -> bool:
        roles, name = self._document.project.roles, self._profiles[index.row()].column.name
        assert roles
        ticked = Qt.CheckState(value) == Qt.CheckState.Checked
        chosen = {*roles.inputs, name} if ticked else {*roles.inputs} - {name}
        names = (found.column.name for found in self._profiles)
        self._document.set_roles(replace(roles, inputs=tuple(name for name in names if name in chosen)))
        return True


def _role(found: Profile, roles: Roles) -> str:
    name = found.column.name
    if name == roles.target or name in roles.inputs:
        return tr("Target") if name == roles.target else tr("Input")
    if name == roles.group:
        return tr("Group")
    reasons = {
        "empty-column": tr("Empty"),
        "constant-column": tr("Constant"),
        "date-column": tr("Dates"),
        "text-column": tr("Text"),
        "id-column": tr("ID"),
    }
    return reasons[found.objection.kind] if found.objection else tr("Ignored")
