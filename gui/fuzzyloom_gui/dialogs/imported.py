"""Telling what was repaired in an imported model."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QPlainTextEdit, QWidget

from fuzzyloom.messages import Message
from fuzzyloom_gui.document import Document
from fuzzyloom_gui.text import say, tr
from fuzzyloom_gui.widgets.layout import column

_MOST_IN_BANNER = 3


def tell_of_import(window: QWidget, document: Document, notes: Sequence[Message]) -> None:
    if len(notes) > _MOST_IN_BANNER:
        text = tr("The model is open, with {count} notes on what was repaired or can differ.")
        document.offered.emit(text.format(count=len(notes)), tr("Show Them"), partial(_list, window, notes))
    elif notes:
        document.informed.emit(say(*notes, joint="\n"))


def _list(window: QWidget, notes: Sequence[Message]) -> None:
    dialog = QDialog(window)
    dialog.setWindowTitle(tr("Notes on the Imported Model"))
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    text = QPlainTextEdit(say(*notes, joint="\n\n"), readOnly=True)
    text.setAccessibleName(dialog.windowTitle())
    buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Close)
    buttons.rejected.connect(dialog.reject)
    dialog.setLayout(column(text, buttons, margin=12))
    dialog.resize(720, 400)
    dialog.show()
