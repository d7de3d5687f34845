"""Inspecting and repairing a learned model."""

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QInputDialog

from fuzzyloom.learning.settings import Method
from fuzzyloom_gui.docks.rules.dock import SENTENCES
from tests.gui.gestures import (
    cell_centre,
    choose_variable,
    click_chip,
    drag_peak,
    findings,
    push,
    sentences,
    shortcut,
    show_rules_as,
)


@pytest.fixture(scope="module")
def models():
    return {}


@pytest.fixture
def learned(user, plants, models):
    """The plants are learned once, and each later test is handed that model."""
    user.open(plants)
    if "plants" in models:
        user.document.put_model("Learn", models["plants"])
        user.settle()
    else:
        user.learn(method=Method.FCM_GA)
        models["plants"] = user.document.model
    return user


def sort_by(user, table, title):
    header, column = table.horizontalHeader(), [field.title for field in table.listing.fields].index(title)
    user.click(header.viewport(), QPoint(header.sectionViewportPosition(column) + 15, 8))
    user.settle()
    return column


def test_a_spoiled_rule_is_found_by_its_figures_and_repaired(learned):
    user, document = learned, learned.document
    table, start, error = show_rules_as(user, SENTENCES).table, document.system, document.fit.error
    output = start.outputs[0]
    right = output.word(start.rules[0].conclusions[0].word)
    wrong = max(output.sets, key=lambda word: abs(output.peak(word) - output.peak(right)))
    click_chip(user, table, 0, -1)
    user.pick(table.menu, wrong.label)
    assert document.fit.error > 1.5 * error and "up from" in user.window.status.summary.text()
    assert document.review.covered.sum() >= document.review.evidence.rows[0] > 0

    column = sort_by(user, table, "Without it")
    assert table.listing.order[0] == 0 and table.listing.index(0, column).data().startswith("−")
    click_chip(user, table, 0, -1)
    user.pick(table.menu, right.label)
    assert document.system == start and document.fit.error == error
    assert "down from" in user.window.status.summary.text()


def test_one_drag_is_one_undo_step(learned):
    user, document = learned, learned.document
    tab = choose_variable(user, "Water (l)")
    assert (tab.form.name.text(), tab.form.unit.text()) == ("Water", "l")
    water, steps = document.system.inputs[0], document.history.count()
    systems, errors = [document.system], []
    document.fit_changed.connect(lambda: errors.append(document.fit.error))
    for _ in range(2):
        peak = water.peak(document.system.inputs[0].sets[1])
        drag_peak(user, tab.plot, peak, peak - 0.15, peak - 0.3, peak - 0.45)
        assert water.peak(document.system.inputs[0].sets[1]) == pytest.approx(peak - 0.45, abs=0.05)
        systems.append(document.system)
    assert len(set(errors)) == 6  # the error followed every movement
    assert document.history.count() == steps + 2
    for earlier in systems[-2::-1]:
        shortcut(user, tab.plot, Qt.Key.Key_Z)
        assert document.system == earlier


def test_without_it_foretells_the_error_once_a_rule_is_off(learned):
    user, document = learned, learned.document
    table = show_rules_as(user, SENTENCES).table
    foretold = document.fit.error + document.review.evidence.change[1]
    user.click(table.viewport(), QPoint(10, cell_centre(table, 1, 0).y()))
    user.settle()
    assert sentences(user)[1].startswith("OFF:")
    assert document.fit.error == pytest.approx(foretold)


def test_delete_never_takes_a_rule_that_the_filter_hides(learned):
    user, dock, before = learned, show_rules_as(learned, SENTENCES), sentences(learned)
    shortcut(user, dock.table, Qt.Key.Key_A)
    user.type(dock.filter, "soil is clay")
    shortcut(user, dock.table, Qt.Key.Key_A)
    user.qtbot.keyClick(dock.table, Qt.Key.Key_Delete)
    left = [line for line in before if "Soil is clay" not in line]
    assert sentences(user) == left and 0 < len(left) < len(before)


def test_a_row_of_the_table_brings_up_its_rules(learned):
    user, dock, cells = learned, show_rules_as(learned, SENTENCES), learned.go_to("table").cells
    user.click(cells.viewport(), cell_centre(cells, 0, 2))
    user.settle()
    listed = list(dock.table.listing.order)
    fired = user.go_to("try").diagram.fired
    assert fired[0].position == listed[0] and len(listed) < len(sentences(user))
    user.click(dock.spotlight)
    user.settle()
    assert len(dock.table.listing.order) == len(sentences(user))


def test_checks_finds_a_copy_and_deletes_it(learned):
    user, table, before = learned, show_rules_as(learned, SENTENCES).table, learned.document.system
    user.click(table.viewport(), cell_centre(table, 0, 2))
    shortcut(user, table, Qt.Key.Key_D)
    assert [finding.rules for finding in findings(user, "duplicate")] == [(0, len(before.rules))]
    push(user, user.go_to("checks"), f"Delete rule {len(before.rules) + 1}")
    assert user.document.system == before


def test_simplify_then_compare_and_go_back(learned, monkeypatch):
    user, document, start = learned, learned.document, learned.document.model
    monkeypatch.setattr(QInputDialog, "exec", lambda dialog: dialog.setTextValue("First") or 1)
    user.press(user.commands.keep)
    error = document.fit.error
    user.press(user.commands.simplify)
    dialog = user.commands.simplify_dialog
    user.type(dialog.tolerance, "80")
    previewed = dialog.rules.toPlainText().splitlines()
    assert document.model == start
    push(user, dialog, "Use These Rules")
    assert previewed == [f"{number}.  {line}" for number, line in enumerate(sentences(user), 1)]
    assert len(previewed) < len(start.system.rules) and document.fit.error <= 1.8 * error

    models = user.go_to("models")
    assert [models.figures.item(0, at).text() for at in (1, 2)] == [
        str(len(previewed)),
        str(len(start.system.rules)),
    ]
    assert models.figures.item(3, 1).text() == "not tested since edits"
    assert "Only in “First”" in models.differences.toPlainText()
    push(user, models, "Use the Second")
    assert document.model == start
    assert (
        models.differences.toPlainText()
        == "Their answers are typically 0 cm apart.\nThe rules read the same."
    )


def test_try_it_gives_a_band_only_where_it_holds(user, plants):
    user.open(plants)
    user.learn(method=Method.COMPACT)
    trial, system = user.go_to("try"), user.document.system
    user.type(trial.inputs.fields[system.inputs[0].id], "5")
    low, high = map(float, trial.remark.text().split(" from ")[1].split(" to "))
    assert low < float(trial.answer.text().split()[1]) < high < low + 5  # the noise has a spread of 0.5
    user.type(trial.inputs.fields[system.inputs[0].id], "500")
    assert trial.remark.text() == "Take care: Water (l) is out of range"
    user.type(trial.inputs.fields[system.inputs[0].id], "5")
    dock = show_rules_as(user, SENTENCES)
    click_chip(user, dock.table, 0, -1)
    user.type(dock.commands.dialog.boxes[system.outputs[0].id], "7", Qt.Key.Key_Return)
    assert sentences(user)[0].endswith("Height is about 7")
    assert trial.remark.text() == ""  # the band was measured on the rules before the edit


def test_a_classifier_says_how_sure_it_is_and_its_class_can_be_changed(user, write_csv):
    user.open(
        write_csv("eggs.csv", Weight=[40 + at / 3 for at in range(90)], Size=["small"] * 45 + ["large"] * 45)
    )
    user.learn(method=Method.PLAIN)
    trial = user.go_to("try")
    user.type(trial.inputs.fields[user.document.system.inputs[0].id], "42")
    assert trial.answer.text() == "Size: small" and int(trial.remark.text().removesuffix("% sure")) > 80
    user.click(trial.diagram, QPoint(20, 40))
    table = show_rules_as(user, SENTENCES).table
    click_chip(user, table, *table.selected(), -1)
    user.pick(table.menu, "large")
    assert trial.answer.text() == "Size: large" and user.document.fit.error > 0.3


def test_learning_from_every_row_closes_the_dialog_of_an_old_rule(user, plants):
    user.open(plants)
    user.press(user.commands.learn)
    rules = user.go_to("rules")
    user.document.focus.select_rules((0,))
    user.document.refit()
    rules.table.edit_requested.emit()
    with user.qtbot.waitSignal(rules.commands.dialog.rejected, timeout=20_000):
        user.settle()
