"""File > Export, through the window."""

import runpy

import pytest
from PySide6.QtCore import QPoint, Qt

from fuzzyloom.model.kinds import as_interval
from tests.gui.gestures import shortcut


@pytest.fixture
def designer(user):
    assert not user.commands.export.isEnabled()
    user.press(user.commands.fan_example)
    return user


def choose(user, suffix):
    user.press(user.commands.export)
    dialog = user.commands.export_dialog
    button = dialog.choices[suffix]
    user.click(button, QPoint(8, button.height() // 2))
    user.settle()
    return dialog


def export(user, dialog, path):
    user.file = path
    user.click(dialog.export)
    user.settle()


def test_a_model_is_exported_as_it_stands(designer, tmp_path):
    shortcut(designer, designer.go_to("rules"), Qt.Key.Key_E)
    assert designer.commands.export_dialog.isVisible()
    dialog = choose(designer, ".py")
    assert "whole model" in dialog.verdict.text()
    export(designer, dialog, None)
    assert dialog.isVisible()  # cancelling the file dialog comes back here
    designer.file = tmp_path / "fan"
    dialog.choices[".py"].setFocus()
    designer.qtbot.keyClick(dialog.choices[".py"], Qt.Key.Key_Return)
    designer.settle()
    assert not dialog.isVisible()
    assert runpy.run_path(str(tmp_path / "fan.py"))["predict"](20, 62) == pytest.approx(25)


def test_losses_and_refusals_are_said_before_writing(designer):
    dialog = choose(designer, ".st")
    assert "self-test" in dialog.notes.text.text() and dialog.export.isEnabled()
    designer.document.edit("Convert", as_interval)
    assert not dialog.isVisible()
    dialog = choose(designer, ".c")
    assert "type-1" in dialog.notes.text.text() and not dialog.export.isEnabled()


def test_the_open_table_is_never_overwritten(learned, tmp_path):
    table = learned.document.table.path
    before = table.read_bytes()
    (tmp_path / "link.xlsx").hardlink_to(table)
    export(learned, choose(learned, ".xlsx"), tmp_path / "link.xlsx")
    assert "being read from" in learned.banner
    assert (tmp_path / "link.xlsx").read_bytes() == before
