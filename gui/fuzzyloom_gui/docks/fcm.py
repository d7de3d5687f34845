"""The FCM dock: settings of the clustering, and each variable's c and m."""

from msgspec.structs import replace
from PySide6.QtCore import QAbstractItemModel, Qt
from PySide6.QtWidgets import (
    QHeaderView,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableWidget,
    QTableWidgetItem,
    QWidget,
)

from fuzzyloom.data.table import Kind
from fuzzyloom.learning.settings import FcmSettings, Fixed
from fuzzyloom.messages import show_number
from fuzzyloom.settings import declared
from fuzzyloom_gui import theme
from fuzzyloom_gui.document import Document
from fuzzyloom_gui.text import literal, tr
from fuzzyloom_gui.widgets.fields import NumberField, field_for
from fuzzyloom_gui.widgets.form import Group, SettingsForm
from fuzzyloom_gui.widgets.labels import label
from fuzzyloom_gui.widgets.layout import column, scrolling
from fuzzyloom_gui.widgets.panel import Panel
from fuzzyloom_gui.widgets.table_view import Index

_FIELDS = {1: "clusters", 2: "fuzziness"}  # by column


class FcmDock(Panel):
    def __init__(self, document: Document) -> None:
        super().__init__(document, document.settings_changed, document.roles_changed, document.model_changed)
        self.form = SettingsForm(Group(lambda: document.project.settings.fcm, self._write))
        self.variables = QTableWidget(0, 3)
        self.variables.setAccessibleName(tr("Clusters and fuzziness of each variable"))
        self.variables.setHorizontalHeaderLabels([tr("Variable"), tr("Clusters"), tr("Fuzziness")])
        self.variables.verticalHeader().hide()
        self.variables.verticalHeader().setDefaultSectionSize(self.fontMetrics().height() + 8)
        self.variables.horizontalHeader().setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        for position in _FIELDS:
            self.variables.setColumnWidth(
                position, self.fontMetrics().horizontalAdvance(tr("Fuzziness")) + 16
            )
        self.variables.setTabKeyNavigation(False)
        self.variables.setWordWrap(False)
        self.variables.setItemDelegate(_FixDelegate(self))
        hint = label(tr("The search chose the grey values. Double-click one to fix it."), muted=True)
        about = label(
            tr("Optional. How FCM + GA finds words such as Low and High, by clustering each column."),
            muted=True,
        )
        self.set_content(column(scrolling(column(about, self.form, hint, self.variables, None, margin=6))))

    def refresh(self) -> str | None:
        self.form.refresh()
        roles, model = self.document.project.roles, self.document.model
        numbers = {found.column.name for found in self.document.profiles if found.column.kind is Kind.NUMBER}
        chosen = {found.name: found for found in model.run.clusterings} if model and model.run else {}
        names = (
            [name for name in (*roles.inputs, roles.target) if name in numbers]
            if roles and numbers
            else [*chosen]
        )
        self.variables.setRowCount(len(names))
        for row, name in enumerate(names):
            title = QTableWidgetItem(name)
            title.setFlags(Qt.ItemFlag.ItemIsEnabled)
            title.setToolTip(literal(name))
            self.variables.setItem(row, 0, title)
            for position, field in _FIELDS.items():
                if (value := getattr(self.fixed(name), field)) is not None:
                    item = QTableWidgetItem(tr("{value:g} fixed").format(value=value))
                elif name in chosen and chosen[name].clusters:
                    item = QTableWidgetItem(show_number(getattr(chosen[name], field), 3))
                else:
                    item = QTableWidgetItem(tr("not used") if name in chosen else tr("search"))
                item.setForeground(theme.muted() if value is None else theme.ink())
                self.variables.setItem(row, position, item)
        height = self.variables.verticalHeader().defaultSectionSize() * min(len(names), 12)
        self.variables.setFixedHeight(height + self.variables.horizontalHeader().sizeHint().height() + 4)
        return None

    def fixed(self, name: str) -> Fixed:
        return next(
            (found for found in self.document.project.settings.fcm.fixed if found.name == name),
            Fixed(name=name),
        )

    def fix(self, name: str, field: str, value: float | None) -> None:
        settings = self.document.project.settings.fcm
        entries = [
            *(found for found in settings.fixed if found.name != name),
            replace(self.fixed(name), **{field: value}),
        ]
        self._write(
            replace(settings, fixed=tuple(found for found in entries if found != Fixed(name=found.name)))
        )

    def _write(self, fcm: FcmSettings) -> None:
        self.document.set_settings(replace(self.document.project.settings, fcm=fcm))


class _FixDelegate(QStyledItemDelegate):
    def __init__(self, dock: FcmDock) -> None:
        super().__init__(dock)
        self._dock = dock

    def createEditor(self, parent: QWidget, option: QStyleOptionViewItem, index: Index) -> QWidget:
        field = field_for(declared(Fixed)[_FIELDS[index.column()]])
        field.setParent(parent)
        return field

    def setEditorData(self, editor: QWidget, index: Index) -> None:
        assert isinstance(editor, NumberField)
        editor.put(getattr(self._dock.fixed(index.sibling(index.row(), 0).data()), _FIELDS[index.column()]))
        editor.selectAll()

    def setModelData(self, editor: QWidget, model: QAbstractItemModel, index: Index) -> None:
        assert isinstance(editor, NumberField)
        editor.interpretText()
        self._dock.fix(index.sibling(index.row(), 0).data(), _FIELDS[index.column()], editor.get())
