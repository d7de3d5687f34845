"""Type-2 models in the window."""

import pytest
from PySide6.QtCore import Qt

from fuzzyloom.learning.settings import Method
from fuzzyloom.model.algebra import Measures
from fuzzyloom.model.sets import Footprint
from fuzzyloom.model.system import Kind, Reduction
from tests.gui.gestures import (
    choose,
    choose_variable,
    drag,
    drag_peak,
    sentences,
    type_rules,
)


def convert(user, kind):
    form = user.go_to("logic").kind
    choose(user, form.kind, kind)
    return form


def drag_on(user, plot, *points):
    drag(user, plot.viewport(), *(plot.pixel_of(*point).toPoint() for point in points))


@pytest.mark.parametrize("kind", ["Hedge", "Interval"])
def test_converting_changes_the_answer_and_can_be_undone(fan, kind):
    before, answer, rules = fan.document.system, fan.go_to("try").answer.text(), sentences(fan)
    form = convert(fan, kind)
    assert fan.document.system.kind == kind.lower()
    assert fan.go_to("try").answer.text() != answer
    assert sentences(fan) == rules
    fan.press(fan.commands.undo)
    assert fan.document.system == before
    assert form.kind.get() is Kind.TYPE_1
    fan.press(fan.commands.redo)
    form.kind.setFocus()
    fan.qtbot.keyClick(form.kind, Qt.Key.Key_Home)
    assert fan.document.system == before


def test_an_unsuitable_model_stays_as_it_is_and_says_why(fan):
    choose(fan, fan.go_to("logic").defuzzifier, "Bisector")
    form = convert(fan, "Interval")
    assert fan.document.system.kind is form.kind.get() is Kind.TYPE_1
    assert "centroid or weighted average" in fan.banner


def test_the_footprint_is_dragged_and_typed(fan):
    choose(fan, convert(fan, "Interval").reduction, "Centre of")
    assert fan.document.system.reduction is Reduction.CENTRE_OF_SETS
    tab = choose_variable(fan, "Humidity")

    def fine():
        return fan.document.system.inputs[1].sets[1]

    drag_on(fan, tab.plot, (62, 1), (62, 0.8), (62, 0.6))  # down from the peak
    assert (fine().footprint.height, fine().parameters) == (pytest.approx(0.6, abs=0.02), (35, 62, 88))
    drag_on(fan, tab.plot, (45.8, 0.15), (50, 0.15), (55.25, 0.15))
    assert fine().footprint.lags == (pytest.approx(2 / 3, abs=0.03), 0.2)
    for _ in range(2):  # each drag is one step
        fan.press(fan.commands.undo)
    drag_peak(fan, tab.plot, 62, 66, 70)  # across from the peak
    assert (fine().footprint, fine().parameters[1]) == (Footprint(1, (0.2, 0.2)), pytest.approx(70, abs=1))
    fan.type(tab.form.lags[1], "0.5")
    assert fine().footprint == Footprint(1, (0.2, 0.5))
    assert tab.plot.describe(40, 0).splitlines()[-1] == "Fine: 0% – 14%"
    assert "does not say how far off" in fan.go_to("try").type_2.text.text()


def test_the_measures_are_dragged_and_typed(fan):
    form = convert(fan, "Hedge")
    drag_on(fan, form.plot, (0.875, 0.5), (0.85, 0.5), (0.8, 0.5))
    shared = fan.document.system.algebra.measures
    assert shared.hedges == pytest.approx((0.25, 0.25, 0.1, 0.4), abs=0.01)
    choose(fan, form.owner, "Humidity")
    fan.type(form.measures["false"], "0.4")
    assert [v.measures and v.measures.false for v in fan.document.system.variables] == [None, 0.4, None]
    assert form.plot.describe(0.41, 0.5).startswith("“less true” runs from 0.400 to 0.550")
    for _ in range(2):
        fan.press(fan.commands.undo)
    assert fan.document.system.algebra.measures == Measures()
    fan.type(form.hedges, "1")
    assert "It is possibly true that Temperature is Mild." in fan.go_to("try").type_2.text.text()


@pytest.mark.parametrize("method", [Method.HEDGE, Method.INTERVAL])
def test_a_learned_model_shows_in_every_view_and_is_saved(user, plants, tmp_path, method):
    user.open(plants)
    user.learn(method=method)
    assert "Phase 2: type-2" in [name.text for _, name in user.go_to("convergence").plot.legend.items]
    assert "On the held-out rows, type-1 is off by" in user.go_to("accuracy").details.text()
    user.document.put_model("Take", user.document.model.run.model(1))
    for name in ("memberships", "accuracy", "try", "surface", "rules", "checks", "logic"):
        user.go_to(name).grab()

    before = user.document.system
    type_rules(user, sentences(user)[0])
    edited = user.document.system
    assert len(edited.rules) == len(before.rules) + 1
    assert (edited.kind, edited.variables) == (method, before.variables)

    user.press(user.commands.save, tmp_path / "type-2.fuzzyloom")
    user.quit()
    user.launch()
    user.open(tmp_path / "type-2.fuzzyloom")
    assert user.document.system == edited
