"""Any sequence of edits, through the real document and its undo history."""

from functools import partial

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from fuzzyloom.analysis.checks import check
from fuzzyloom.formats.project import Model, Project
from fuzzyloom.formats.project_file import load_project, save_project
from fuzzyloom.formats.rule_text import parse_rules, write_rules
from fuzzyloom.inference.predictor import Predictor
from fuzzyloom.jobs.opening import Opened
from fuzzyloom.model import edits, variable_edits, word_edits
from fuzzyloom.model.designs import blank_design, greenhouse_fan
from fuzzyloom.model.geometry import handles
from fuzzyloom.model.system import Missing, NoRule
from fuzzyloom.model.variables import Defuzzifier
from fuzzyloom_gui.document import Document
from tests.strategies import NUMBER_SHAPES, conditions, rows_for, rules, systems

NAMES = st.sampled_from(["Low", "is", "", "=SUM(A1)", "Nhiệt độ"]) | st.text(max_size=5)


def choices(draw, system):
    """Edits that the window offers for this system, each as a function of no arguments."""
    variable = draw(st.sampled_from(system.variables))
    places = st.integers(-8, 24).map(lambda step: variable.low + variable.span * step / 16)
    linked, on = draw(st.booleans()), (system, variable.id)
    yield lambda: variable_edits.add_variable(system, draw(NAMES), draw(st.booleans()))
    yield lambda: variable_edits.remove_variable(*on)
    yield lambda: variable_edits.change_variable(*on, name=draw(NAMES))
    yield lambda: word_edits.add_word(*on, draw(NAMES), linked)
    yield lambda: word_edits.generate_words(*on, draw(st.sampled_from([3, 5, 7])))
    if not variable.is_category:
        yield lambda: variable_edits.set_range(*on, draw(places), draw(places), linked)
        yield lambda: variable_edits.set_unit(*on, draw(NAMES))
    if variable in system.outputs:
        yield lambda: variable_edits.set_defuzzifier(*on, draw(st.sampled_from(Defuzzifier)))
    if variable.sets:
        word = draw(st.sampled_from(variable.sets))
        yield lambda: word_edits.rename_word(*on, word.id, draw(NAMES))
    if variable.sets and not variable.is_category:
        handle = draw(st.integers(0, len(handles(word)) - 1))
        yield lambda: word_edits.drag_word(*on, word.id, handle, draw(places), linked)
        yield lambda: word_edits.reshape_word(*on, word.id, draw(st.sampled_from(NUMBER_SHAPES)))
        yield lambda: word_edits.remove_word(*on, word.id, linked)
        yield lambda: word_edits.set_parameters(
            *on, word.id, tuple(draw(st.just(x) | places) for x in word.parameters), linked
        )
        if others := [other.id for other in variable.sets if other is not word]:
            yield lambda: word_edits.merge_words(*on, word.id, draw(st.sampled_from(others)))
    inputs, outputs = ([v for v in side if v.sets] for side in (system.inputs, system.outputs))
    if outputs:
        yield lambda: edits.add_rules(system, [draw(rules(inputs, outputs))])
    if system.rules:
        chosen = [draw(st.integers(0, len(system.rules) - 1))]
        yield lambda: edits.delete_rules(system, chosen)
        yield lambda: edits.change_rules(system, chosen, partial(replace, enabled=linked))
        if variable in inputs:
            part = draw(st.none() | conditions(variable))
            yield lambda: edits.change_rules(
                system, chosen, lambda rule: edits.with_condition(system, rule, variable.id, part)
            )
    yield lambda: draw(
        st.sampled_from([f.fix.apply(system) for f in check(system).findings if f.fix] or [system])
    )


@pytest.fixture
def document(configured, qapp):
    """One for all the examples, as in the window. The collector must not destroy one with work in hand."""
    document = Document(qapp)
    yield document
    document.close()
    document.deleteLater()


@settings(max_examples=100)
@given(systems(unicode_names=True) | st.sampled_from([blank_design(), greenhouse_fan()]), st.data())
def test_any_edits_keep_the_model_valid_undo_to_the_start_and_survive_saving(
    document, tmp_path_factory, start, data
):
    document.load(Opened(Project(model=Model(system=start))))
    states = [start]
    for _ in range(data.draw(st.integers(3, 12))):
        edit = data.draw(st.sampled_from(list(choices(data.draw, document.system))))
        accepted = document.edit("Edit", lambda _, edit=edit: edit())
        system = document.system
        if system != states[-1]:
            assert accepted
            states.append(system)
        answering = replace(system, no_rule=NoRule.FILL, missing=Missing.FILL)
        assert np.isfinite(Predictor(answering).run(rows_for(system)).values).all()

    parsed = parse_rules(system, write_rules(system))
    assert not parsed.problems and len(parsed.rules) == len(system.rules)
    path = tmp_path_factory.getbasetemp() / "edited.fuzzyloom"
    save_project(document.project, path)
    assert load_project(path)[0] == document.project

    for earlier in states[-2::-1]:
        document.history.undo()
        assert document.system == earlier
    assert not document.history.canUndo() and not document.unsaved
    document.history.setIndex(document.history.count())
    assert document.system == system
