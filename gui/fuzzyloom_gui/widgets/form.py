"""A form made from groups of declared settings."""

from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

from msgspec.structs import replace
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFormLayout, QToolButton, QWidget

from fuzzyloom.messages import UserError
from fuzzyloom.settings import Settings, declared
from fuzzyloom_gui.text import literal, say, tr
from fuzzyloom_gui.widgets.fields import Field, field_for
from fuzzyloom_gui.widgets.labels import label


def form_layout() -> QFormLayout:
    layout = QFormLayout(fieldGrowthPolicy=QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
    layout.setContentsMargins(0, 0, 0, 0)
    layout.setVerticalSpacing(4)
    return layout


class Group(NamedTuple):
    """`read` gives a group's current value, and `write` takes a changed one. No `names` means all of them."""

    read: Callable[[], Settings]
    write: Callable[[Any], None]
    names: tuple[str, ...] = ()


class SettingsForm(QWidget):
    """Expert settings are folded away."""

    def __init__(self, *groups: Group) -> None:
        super().__init__()
        self._form = form_layout()
        self.setLayout(self._form)
        self._problem = label(bold=True)
        self.fields: dict[str, Field] = {}
        self._extra: list[Field] = []
        self._groups = {
            name: group for group in groups for name in group.names or declared(type(group.read()))
        }
        shown = [declared(type(group.read()))[name] for name, group in self._groups.items()]
        self._folded = [setting.name for setting in shown if setting.about.expert]
        for setting in sorted(shown, key=lambda setting: setting.about.expert):
            if self._folded and setting.name == self._folded[0]:
                self._form.addRow(self._fold_button())
            field = self.fields[setting.name] = field_for(setting)
            field.edited.connect(partial(self._commit, setting.name))
            caption = label(tr(setting.about.label), wrap=False)
            caption.setToolTip(literal(tr(setting.about.help)))
            self._form.addRow(caption, field)
        self._form.addRow(self._problem)
        self._form.setRowVisible(self._problem, False)
        self._unfold(False)
        self.refresh()

    def add_expert(self, caption: str, field: Field) -> None:
        """Fold away a field that is not a declared setting."""
        self._form.insertRow(self._form.rowCount() - 1, label(caption, wrap=False), field)
        self._form.setRowVisible(field, False)
        self._extra.append(field)

    def refresh(self) -> None:
        for name, field in self.fields.items():
            field.put(getattr(self._groups[name].read(), name))

    def _commit(self, name: str) -> None:
        group = self._groups[name]
        try:
            group.write(replace(group.read(), **{name: self.fields[name].get()}))
            self._problem.clear()
        except UserError as error:
            self._problem.setText(say(error.message))
            self.refresh()
        self._form.setRowVisible(self._problem, bool(self._problem.text()))

    def _fold_button(self) -> QToolButton:
        button = QToolButton(autoRaise=True, toolButtonStyle=Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        button.setText(tr("More settings"))
        button.setCheckable(True)
        button.setArrowType(Qt.ArrowType.RightArrow)
        button.toggled.connect(self._unfold)
        button.toggled.connect(
            lambda on: button.setArrowType(Qt.ArrowType.DownArrow if on else Qt.ArrowType.RightArrow)
        )
        return button

    def _unfold(self, shown: bool) -> None:
        for field in (*(self.fields[name] for name in self._folded), *self._extra):
            self._form.setRowVisible(field, shown)
