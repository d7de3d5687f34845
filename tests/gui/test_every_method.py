"""Every method's model goes through every view, edit, check, save and export."""

from functools import partial

import numpy as np
import pytest
from msgspec.structs import replace
from PySide6.QtWidgets import QTabBar

from fuzzyloom import load
from fuzzyloom.analysis.checks import check
from fuzzyloom.analysis.simplify import simplify
from fuzzyloom.formats.exports import EXPORTS
from fuzzyloom.jobs.exporting import export_model
from fuzzyloom.learning.settings import Method
from fuzzyloom.messages import UserError
from fuzzyloom.model import edits, variable_edits, word_edits
from fuzzyloom.model.geometry import handles

TYPE_2 = (Method.HEDGE, Method.INTERVAL)


def look_everywhere(user):
    """Show each tab and dock that is on offer, and each page inside it."""
    workspace = user.window.workspace
    names = [name for name, dock in user.window.docks.items() if dock.toggleViewAction().isChecked()]
    names += [name for at, name in enumerate(workspace.names) if workspace.tabs.isTabVisible(at)]
    for name in names:
        panel = user.go_to(name)
        panel.grab()
        for bar in panel.findChildren(QTabBar):
            for at in [*filter(bar.isTabVisible, range(bar.count())), bar.currentIndex()]:
                bar.setCurrentIndex(at)
                user.settle()
                panel.grab()
    return names


def some_edits(system):
    named = {condition.input for rule in system.rules for condition in rule.conditions}
    variable = next(v for v in system.inputs if v.id in named and not v.is_category)
    word = variable.sets[0]
    handle, (x, _) = len(handles(word)) // 2, handles(word)[len(handles(word)) // 2]
    moved = partial(word_edits.drag_word, variable_id=variable.id, word_id=word.id, handle=handle)
    return (
        partial(moved, x=x + variable.span / 50, linked=True),
        lambda s: edits.change_rules(s, [0], lambda rule: replace(rule, weight=0.5)),
        lambda s: edits.delete_rules(edits.add_rules(s, s.rules[:1]), [1]),
        lambda s: word_edits.rename_word(s, variable.id, word.id, "=<b>Rất thấp"),
        lambda s: variable_edits.change_variable(s, variable.id, name="*/ x"),
        lambda s: word_edits.add_word(s, variable.id, "New"),
        lambda s: word_edits.remove_word(s, variable.id, word.id),
    )


@pytest.fixture
def kinked(write_csv):
    random = np.random.default_rng(3)
    water, light = random.uniform(0, 10, (2, 160)).round(2)
    soil = random.choice(["clay", "loam", "sand"], 160)
    height = (4 * np.abs(water - 5) + light + 6 * (soil == "clay") + random.normal(0, 0.5, 160)).round(2)
    columns = {"Water (l)": water, "Light": light, "Soil": soil, "Height (cm)": height}
    return lambda classes: write_csv(
        "a.csv", **columns | ({"Height (cm)": np.where(height > 16, "tall", "short")} if classes else {})
    )


@pytest.mark.parametrize(
    ("method", "classes"), [*((method, False) for method in Method), (Method.AUTO, True)]
)
def test_a_model_works_everywhere(user, kinked, tmp_path, method, classes):
    user.open(table := kinked(classes))
    user.learn(method=method, max_rules=8)
    document = user.document
    learned, rows = document.model, document.fit.sample.x
    assert learned.scores.error < 0.8 * learned.scores.average_error
    assert {"accuracy", "memberships", "try", "surface", "rules", "checks"} <= {*look_everywhere(user)}

    for suffix in EXPORTS:
        try:
            export_model(learned, tmp_path / f"model{suffix}")
            assert (tmp_path / f"model{suffix}").stat().st_size > 200
        except UserError:
            assert method in TYPE_2 or suffix not in (".xlsx", ".c", ".py")
            assert not (tmp_path / f"model{suffix}").exists()
    assert len(simplify(learned.system, document.fit.training, 0.2).system.rules) <= len(learned.system.rules)

    for count, edit in enumerate(some_edits(learned.system), start=2):
        assert document.edit("Edit", edit), user.banner
        assert document.history.count() == count
    user.press(user.commands.measure)
    look_everywhere(user)
    edited = document.model
    assert document.review.report.card == check(edited.system, document.fit.training).card

    user.press(user.commands.predict, table)
    assert not document.predictions.table.find("Height (cm) predicted").blank.any()
    user.press(user.commands.save, project := tmp_path / "a.fuzzyloom")
    document.history.setIndex(1)
    assert document.model == learned
    user.answers = ["Don't Save"]
    user.open(project)
    assert document.model == edited
    np.testing.assert_array_equal(load(project).run(rows).values, edited.predictor().run(rows).values)
