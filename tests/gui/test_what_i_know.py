from msgspec.structs import replace
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QDialogButtonBox, QScrollArea

from fuzzyloom.formats.rule_text import parse_rules
from fuzzyloom.learning.settings import Method
from fuzzyloom.model.knowledge import Knowledge
from fuzzyloom.model.system import FuzzySystem
from fuzzyloom.model.variable_edits import new_variable


def known(user):
    return user.document.project.settings.knowledge


def choose(user, field, text):
    field.setCurrentIndex(field.findText(text))
    user.settle()


def state(user, verb, what):
    dock = user.go_to("knowledge")
    user.click(dock.add)
    line = dock.facts.lines[-1]
    choose(user, line.verb, verb)
    choose(user, line.input, what) if line.input.isVisible() else user.type(line.bound, what)
    return dock


def design_for(user, plants):
    inputs = (new_variable(0, "Water", 0.0, 10.0), new_variable(1, "Light", 0.0, 10.0))
    system = FuzzySystem(inputs=inputs, outputs=(new_variable(2, "Height", 0.0, 80.0),))
    text = "IF Water is Low THEN Height is Low\nIF Water is at least Medium THEN Height is Medium"
    user.window.files.design(lambda: replace(system, rules=parse_rules(system, text).rules))
    user.press(user.commands.use_table, plants)
    return user.document.system


def lock_rule(user, position):
    rules = user.go_to("rules")
    rules.mode.setCurrentIndex(0)
    user.settle()
    user.document.focus.select_rules((position,))
    user.settle()
    rules.table.setFocus()
    user.qtbot.keyClick(rules.table, Qt.Key.Key_L)
    user.settle()


def test_facts_are_stated_learned_with_and_saved(user, plants, tmp_path):
    user.open(plants)
    state(user, "rises with", "Water")
    dock = state(user, "is never below", "1")
    stated = Knowledge(rises_with=("Water (l)",), at_least=1.0, target="Height (cm)")
    assert known(user) == stated
    assert not dock.findChild(QScrollArea).horizontalScrollBar().maximum()
    user.learn(max_rules=5)
    assert "Guaranteed: Height rises with Water." in dock.notes.text()
    assert "have changed" not in user.go_to("learn").notes.text()
    user.press(user.commands.save, tmp_path / "known.fuzzyloom")
    user.press(user.commands.close)
    user.open(tmp_path / "known.fuzzyloom")
    dock = user.go_to("knowledge")
    assert [line.verb.currentText() for line in dock.facts.lines] == ["rises with", "is never below"]
    user.click(dock.facts.lines[0].remove)
    assert known(user) == replace(stated, rises_with=())


def test_a_method_that_cannot_says_so_beforehand_and_checks_follows_the_facts(user, plants):
    user.open(plants)
    user.learn(method=Method.COMPACT, max_rules=2)
    model = user.document.model
    dock = state(user, "falls with", "Water")
    assert dock.problems.isVisible()
    assert "This method cannot" in dock.problems.text()
    assert str(user.document.review.report.findings[0].message).startswith("Height should fall with Water")
    user.learn()
    assert "This method cannot" in user.banner
    assert user.document.model is model


def test_a_fact_that_the_rows_deny_is_shown_with_its_cost(user, plants):
    user.open(plants)
    state(user, "falls with", "Water")
    user.learn(max_rules=4)
    assert user.banner.startswith("The rows disagree that Height falls with Water. The validation error is")


def test_facts_are_set_aside_for_another_target(user, plants):
    user.open(plants)
    dock = state(user, "rises with", "Water")
    user.document.set_roles(replace(user.document.project.roles, target="Light", inputs=("Water (l)",)))
    user.settle()
    assert not dock.facts.lines
    assert "are about “Height (cm)”" in dock.notes.text()
    user.click(dock.forget)
    assert known(user) == Knowledge()


def test_examples_are_pasted_and_a_bad_one_is_pointed_out(user, plants):
    user.open(plants)
    dock = user.go_to("knowledge")
    user.click(dock.examples)
    dialog = dock.dialog
    with user.qtbot.waitActive(dialog):
        dialog.activateWindow()
    dialog.cells.setFocus()
    QApplication.clipboard().setText("Height\tSoil\twater\n20\tsand\t5\ntall\tclay\t9\n")
    user.qtbot.keyClick(dialog.cells, Qt.Key.Key_V, Qt.KeyboardModifier.ControlModifier)
    ok = dialog.box.button(QDialogButtonBox.StandardButton.Ok)
    user.click(ok)
    assert "example 2 has “tall”" in dialog.problem.text()
    dialog.cells.item(1, 3).setText("40.5")
    user.click(ok)
    user.settle()
    assert known(user).examples == (
        {"Water (l)": 5.0, "Soil": "sand", "Height (cm)": 20.0},
        {"Water (l)": 9.0, "Soil": "clay", "Height (cm)": 40.5},
    )
    assert dock.examples.text() == "Examples (2)…"


def test_design_then_learn_inside_it_around_a_locked_rule(user, plants):
    design = design_for(user, plants)
    lock_rule(user, 0)
    user.click(user.go_to("knowledge").use_words)
    user.learn()
    system = user.document.system
    assert system.rules[0] == replace(design.rules[0], locked=True)
    assert len(system.rules) > 2
    assert [variable.sets for variable in system.variables] == [
        variable.sets for variable in design.variables
    ]


def test_a_lock_that_contradicts_a_fact_is_pointed_out_before_learning(user, plants):
    design_for(user, plants)
    lock_rule(user, 0)
    lock_rule(user, 1)
    dock = state(user, "falls with", "Water")
    assert dock.problems.text().startswith("Locked rules 2 and 1 go against the direction stated for Water")
    user.click(dock.keep_locked)
    user.settle()
    assert not dock.problems.isVisible()


def test_fine_tune_is_one_undo_step_and_spares_a_locked_word(user, plants):
    design_for(user, plants)
    form = user.go_to("memberships").form
    user.document.focus.select_word(0, 1)
    user.settle()
    user.click(form.locked)
    user.settle()
    before, error = user.document.system, user.document.fit.error
    assert before.inputs[0].sets[1].locked
    user.press(user.commands.fine_tune)
    assert user.banner.startswith("Fine-tuned")
    assert user.document.fit.error < error
    assert user.document.system.inputs[0].sets[1] == before.inputs[0].sets[1]
    user.press(user.commands.undo)
    assert user.document.system is before
