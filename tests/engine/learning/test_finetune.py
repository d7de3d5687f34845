from dataclasses import replace as changed
from itertools import pairwise

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from fuzzyloom.analysis.simplify import simplify
from fuzzyloom.data.roles import Roles
from fuzzyloom.data.table import Table
from fuzzyloom.formats.project import Model, Split
from fuzzyloom.jobs.learning import learn_model
from fuzzyloom.jobs.rows import fit_to
from fuzzyloom.jobs.tuning import tune_model
from fuzzyloom.learning.finetune.dials import Dials
from fuzzyloom.learning.settings import LearnSettings, Method
from fuzzyloom.messages import UserError
from fuzzyloom.model import word_edits
from fuzzyloom.model.edits import change_rules
from fuzzyloom.model.geometry import are_linked
from fuzzyloom.model.knowledge import NOTHING, Knowledge
from fuzzyloom.model.locks import held_words, lock_rules, lock_word
from fuzzyloom.model.rules import Formula
from fuzzyloom.model.sets import STRAIGHT, Shape
from fuzzyloom.model.variable_edits import set_range
from fuzzyloom.progress import SILENT, Monitor
from tests.engine.learning.known import deepest_fall, design, table
from tests.strategies import systems

WORDS = ["Low", "Medium", "High"]


def grid(conclude, **options):
    lines = (
        f"IF Age is {age} AND Water is {water} THEN Strength is {conclude(a, w)}"
        for a, age in enumerate(WORDS)
        for w, water in enumerate(WORDS)
    )
    return design("\n".join(lines), **options)


MAMDANI = grid(lambda a, w: WORDS[(min(a, 1) + 3 - w) // 2], tsk=False)
TSK = grid(lambda a, w: 40 + 5 * a - 5 * w)


def tuned(system, knowledge=NOTHING, monitor=SILENT):
    return tune_model(Model(system=system), table(200), LearnSettings(knowledge=knowledge), monitor)[0].system


def fresh_error(system):
    return fit_to(Model(system=system), table(1000, seed=1)).error


@pytest.mark.parametrize(
    "system",
    [MAMDANI, TSK, grid(lambda a, w: "40 + 0.1 * Age", gaussian=True)],
    ids=["mamdani", "values", "formulas"],
)
def test_a_hand_made_model_gets_better_on_fresh_rows(system):
    result = tuned(system)
    assert fresh_error(result) < 0.9 * fresh_error(system)
    assert [rule.conditions for rule in result.rules] == [rule.conditions for rule in system.rules]
    assert result.inputs != system.inputs


@given(systems(min_rules=1), st.integers(0, 99))
def test_any_setting_of_the_dials_keeps_locks_links_and_order(system, seed):
    first = system.inputs[0]
    system = lock_word(system, first.id, first.sets[0].id, seed % 2 == 0)
    dials = Dials(system, 0, NOTHING)
    assert dials.turned(np.zeros(dials.count)) == system
    turned = dials.turned(np.random.default_rng(seed).normal(0, 3, dials.count), tidy=True)
    assert [rule for rule in turned.rules if rule.locked] == [rule for rule in system.rules if rule.locked]
    for variable, word in held_words(system):
        assert turned.variable(variable).word(word) == system.variable(variable).word(word)
    for old, new in zip(system.variables, turned.variables, strict=True):
        assert [are_linked(*pair) for pair in pairwise(old.sets)] == [
            are_linked(*p) for p in pairwise(new.sets)
        ]
        before, after = (
            [word.corners[1] if word.shape in STRAIGHT else word.parameters[0] for word in v.sets]
            for v in (old, new)
        )
        assert (
            np.sign(np.subtract.outer(before, before)) * np.sign(np.subtract.outer(after, after)) >= 0
        ).all()


def test_locked_parts_are_not_tuned():
    system = lock_word(lock_rules(TSK, [0]), 3, 1)
    result = tuned(system)
    assert result.rules[0] == system.rules[0]
    assert result.variable(3).sets == system.variable(3).sets
    assert result.rules[1:] != system.rules[1:]
    with pytest.raises(UserError, match="nothing to tune"):
        tuned(lock_rules(TSK, range(9)))


@pytest.mark.parametrize("gaussian", [False, True])
def test_facts_hold_even_against_the_rows(gaussian):
    system = grid(lambda a, w: 40 + a, gaussian=gaussian)
    assert deepest_fall(tuned(system), "Water", 1, 500) > 1
    result = tuned(system, Knowledge(rises_with=("Water",), at_most=55))
    assert deepest_fall(result, "Water", 1) < (0.01 if gaussian else 1e-9)
    assert fit_to(Model(system=result), table(1000, seed=1)).predicted.max() <= 55
    assert fresh_error(result) < fresh_error(system)


def test_a_model_that_cannot_be_bettered_comes_back_as_it_was():
    *inputs, target = table(200).columns
    exact = Table((*inputs, changed(target, values=fit_to(Model(system=TSK), table(200)).predicted)))
    model = Model(system=TSK)
    result, notes = tune_model(model, exact, LearnSettings())
    assert result is model
    assert notes[0].kind == "not-tuned"


def test_held_out_rows_have_no_say():
    rows, options = table(200), LearnSettings(method=Method.PLAIN, max_rules=4)
    model = learn_model(rows, Roles("Strength", ("Water", "Age")), options)
    model = model.with_system(
        change_rules(model.system, [0], lambda r: replace(r, conclusions=(Formula(2, 10.0),)))
    )
    *inputs, target = rows.columns
    held_out = model.run.split.held_out(target.values)
    spoiled = changed(target, values=np.where(held_out, 1e6, target.values))
    twin = replace(model, run=replace(model.run, split=Split.of(spoiled.values, held_out)))
    result = tune_model(model, rows, options)[0].system
    assert result != model.system
    assert tune_model(twin, Table((*inputs, spoiled)), options)[0].system == result


def test_stop_ends_it_at_once():
    reports = []
    assert tuned(TSK, monitor=Monitor(reports.append, lambda: len(reports) >= 5)) is TSK
    assert len(reports) == 5


def test_simplify_leaves_locked_parts_alone():
    flat = grid(lambda a, w: 40)
    assert len(simplify(flat, None, 0.05).system.rules) == 1
    system = lock_word(lock_rules(flat, [0]), 7, 2)
    result = simplify(system, None, 0.05).system
    assert system.rules[0] in result.rules
    assert len(result.rules) < 9
    assert all(result.variable(v).word(w) == system.variable(v).word(w) for v, w in held_words(system))


@pytest.mark.parametrize(
    "edit",
    [
        lambda system: word_edits.drag_word(system, 7, 1, 1, 4.0, True),
        lambda system: word_edits.reshape_word(system, 7, 1, Shape.GAUSSIAN),
        lambda system: word_edits.add_word(system, 7, "New"),
        lambda system: word_edits.merge_words(system, 7, 0, 1),
        lambda system: word_edits.generate_words(system, 7, 5),
        lambda system: set_range(system, 7, 0, 20, True),
    ],
)
def test_edits_by_hand_keep_the_locks(edit):
    result = edit(lock_word(lock_rules(TSK, [8]), 7, 1))
    assert sum(word.locked for word in result.variable(7).sets) == 1
    assert sum(rule.locked for rule in result.rules) == 1
