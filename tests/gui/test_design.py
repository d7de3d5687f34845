"""Designing a controller with no data."""

import pytest
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtWidgets import QApplication, QDialogButtonBox

from fuzzyloom_gui.docks.rules.dock import GRID, SENTENCES, TABLE
from tests.gui.gestures import (
    cell_centre,
    choose,
    choose_variable,
    drag,
    drag_peak,
    findings,
    push,
    sentences,
    shortcut,
    show_rules_as,
    type_rules,
)


@pytest.fixture
def blank(user):
    user.press(user.commands.design)
    return user


def test_a_two_input_controller_from_nothing(blank, tmp_path):
    user = blank
    for old, name in (("Output", "Valve"), ("Input 2", "Flow"), ("Input 1", "Level")):
        tab = choose_variable(user, old)
        user.type(tab.form.name, name)
    user.type(tab.form.unit, "m")
    user.type(tab.form.high, "10")
    user.type(tab.form.label, "Right")
    drag_peak(user, tab.plot, 5, 4.5, 4)
    assert [word.parameters for word in user.document.system.inputs[0].sets] == [
        (0, 0, 4),
        (0, 4, 10),
        (4, 10, 10),
    ]

    grid = show_rules_as(user, GRID).grid.panel
    drag(user, grid.cells.viewport(), cell_centre(grid.cells, 0, 0), cell_centre(grid.cells, 0, 2))
    user.pick(grid.menu, "&3  High")
    for key in (Qt.Key.Key_Down, Qt.Key.Key_2, Qt.Key.Key_Left, Qt.Key.Key_2):
        user.qtbot.keyClick(grid.cells, key)
        user.settle()
    type_rules(user, "if level is high then valve is low")
    assert sentences(user) == [
        "IF Level is Low AND Flow is Low THEN Valve is High",
        "IF Level is Low AND Flow is Medium THEN Valve is High",
        "IF Level is Low AND Flow is High THEN Valve is High",
        "IF Level is Right AND Flow is High THEN Valve is Medium",
        "IF Level is Right AND Flow is Medium THEN Valve is Medium",
        "IF Level is High THEN Valve is Low",
    ]

    checks = user.go_to("checks")
    assert [str(gap.message) for gap in findings(user, "gap")] == [
        "No rule covers Level Right with Flow Low."
    ]
    assert checks.card[-1].text() == "nearly all"
    push(user, checks, "Try It")
    trial = user.window.panel("try")
    assert trial.isVisible() and "no rule fired" in trial.remark.text()
    push(user, checks, "Add a rule")
    assert user.banner.startswith("Added rule 7: IF Level is Right AND Flow is Low THEN Valve is")
    assert not findings(user, "gap") and not trial.remark.text() and checks.card[-1].text() == "100%"

    user.type(trial.inputs.fields[0], "0")
    assert trial.answer.text() == "Valve: 83.33"  # the centre of the triangle (50, 100, 100)

    designed = user.document.system
    user.press(user.commands.save, tmp_path / "tank.fuzzyloom")
    user.press(user.commands.close)
    user.open(tmp_path / "tank.fuzzyloom")
    assert user.document.system == designed


def test_a_typing_error_is_marked_and_changes_nothing(fan):
    before = fan.document.system
    editor = type_rules(fan, "IF Humidity is Dmap THEN Fan speed is Full")
    assert fan.document.system == before
    assert "Line 13" in editor.message.text() and "Damp" in editor.message.text()
    push(fan, editor, "Go to the Error")
    assert editor.editor.textCursor().selectedText() == "Dmap"
    fan.qtbot.keyClicks(editor.editor, "Da")
    fan.qtbot.keyClick(editor.editor.completer.popup(), Qt.Key.Key_Return)
    fan.settle()
    assert sentences(fan)[12:] == ["IF Humidity is Damp THEN Fan speed is Full"]


def test_rules_follow_words_that_are_renamed_and_removed(fan):
    tab = choose_variable(fan, "Humidity")
    fan.type(tab.form.label, "<b>OK</b>")
    assert sum("Humidity is <b>OK</b>" in line for line in sentences(fan)) == 4
    fan.type(tab.form.label, "Dry")
    assert "same name" in fan.banner and tab.form.label.text() == "<b>OK</b>"
    push(fan, tab, "Remove")
    assert len(sentences(fan)) == 8 and "(4)" in fan.banner and not findings(fan, "gap")
    fan.press(fan.commands.undo)
    assert len(sentences(fan)) == 12


def test_a_half_typed_name_stays_out_of_the_next_project(fan):
    name = choose_variable(fan, "Humidity").form.name
    name.setFocus()
    fan.qtbot.keyClicks(name, "Air ")
    fan.answers = ["Don't Save"]
    fan.press(fan.commands.close)
    fan.press(fan.commands.design)
    assert [variable.name for variable in fan.document.system.inputs] == ["Input 1", "Input 2"]


def test_unlinked_words_can_open_a_gap_that_one_click_closes(fan):
    tab = choose_variable(fan, "Humidity")
    fan.click(tab.linked)
    fan.type(tab.form.numbers[0], "55")
    fan.click(tab.plot.viewport(), tab.plot.pixel_of(20, 0.5).toPoint())
    fan.settle()
    fan.type(tab.form.numbers[3], "50")
    assert [str(gap.message) for gap in findings(fan, "gap")] == ["No rule covers Humidity from 50 to 55."]
    push(fan, fan.go_to("checks"), "Widen Dry and Fine")
    assert not findings(fan, "gap")


def test_a_formula_is_typed_into_the_rule_form(blank):
    choose(blank, blank.go_to("logic").defuzzifier, "Weighted")
    dock = show_rules_as(blank, SENTENCES)
    blank.press(dock.commands.add)
    dialog = dock.commands.dialog
    ok = dialog.box.button(QDialogButtonBox.StandardButton.Ok)
    blank.type(dialog.boxes[2], "10 + 0.5 * Speed")
    assert not ok.isEnabled()
    blank.type(dialog.boxes[2], "10 + 0.5 * Input 1")
    blank.click(ok)
    assert blank.go_to("try").answer.text() == "Output: 35"
    blank.qtbot.keyClick(blank.go_to("logic").defuzzifier, Qt.Key.Key_Home)
    assert sentences(blank) == ["ALWAYS Output is Medium"] and "nearest word" in blank.banner


def test_rules_go_to_a_spreadsheet_and_back(fan):
    table, before = show_rules_as(fan, TABLE).table, fan.document.system
    shortcut(fan, table, Qt.Key.Key_A)
    shortcut(fan, table, Qt.Key.Key_C)
    assert "Cold\tDry\tIdle" in QApplication.clipboard().text()
    fan.qtbot.keyClick(table, Qt.Key.Key_Delete)
    fan.settle()
    assert not sentences(fan)
    shortcut(fan, table, Qt.Key.Key_V)
    assert fan.document.system == before


def test_a_selected_cell_keeps_the_colour_of_its_word(fan):
    cells = show_rules_as(fan, GRID).grid.panel.cells
    spot = cell_centre(cells, 3, 2) + QPoint(60, 0)
    before = cells.viewport().grab().toImage().pixel(spot)
    shortcut(fan, cells, Qt.Key.Key_A)
    assert len(fan.document.focus.rules) == 12
    assert cells.viewport().grab().toImage().pixel(spot) == before


def test_the_grid_deletes_a_rule_and_the_surface_shows_the_gap(fan):
    surface, grid = fan.go_to("surface"), show_rules_as(fan, GRID).grid.panel
    assert not surface.drawn[2].uncovered.any()
    fan.click(grid.cells.viewport(), cell_centre(grid.cells, 3, 2))
    fan.pick(grid.menu, "Delete 1 rule")
    assert grid.cells.item(3, 2).text() == "no rule"
    assert surface.drawn[2].uncovered[-1, -1] and not surface.drawn[2].uncovered[0, 0]
    fan.click(
        surface.plot.viewport(), surface.plot.mapFromScene(surface.plot.view.mapViewToScene(QPointF(42, 96)))
    )
    assert "no rule fired" in fan.go_to("try").remark.text()
