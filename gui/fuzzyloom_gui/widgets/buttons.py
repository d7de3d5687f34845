"""Buttons and actions in one call."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu, QPushButton, QToolButton

from fuzzyloom_gui.text import literal, no_mnemonic


def button(text: str, slot: Callable[[], object], tip: str = "") -> QPushButton:
    widget = QPushButton(no_mnemonic(text))
    widget.setAutoDefault(False)
    widget.setToolTip(literal(tip) if tip else "")
    widget.clicked.connect(lambda: slot())
    return widget


def menu_button(text: str) -> tuple[QPushButton, QMenu]:
    widget = QPushButton(text)
    widget.setAutoDefault(False)
    menu = QMenu(widget)
    widget.setMenu(menu)
    return widget, menu


def tool_button(action: QAction, flat: bool = True) -> QToolButton:
    widget = QToolButton(autoRaise=flat, toolButtonStyle=Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
    widget.setDefaultAction(action)
    return widget


def menu_entry(menu: QMenu, text: str, slot: Callable[[], object], ticked: bool | None = None) -> QAction:
    action = menu.addAction(no_mnemonic(text))
    action.setCheckable(ticked is not None)
    action.setChecked(bool(ticked))
    action.triggered.connect(lambda: slot())
    return action
