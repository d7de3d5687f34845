"""The Python export, run. All the languages are printed from the same steps, so this is the widest check."""

import math
import subprocess
import sys

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from fuzzyloom.formats.code import python
from fuzzyloom.formats.project import Model
from fuzzyloom.inference.grades import grade
from fuzzyloom.inference.inputs import Flag, encode
from fuzzyloom.model.band import Band
from fuzzyloom.model.designs import greenhouse_fan
from fuzzyloom.model.sets import Shape
from tests.engine.formats import exporting
from tests.engine.formats.exporting import EXPORTABLE, IMPORTED, NAMES, as_typed, assert_agrees
from tests.strategies import rows_for, rule_grids


def load(model):
    names = {"__name__": "exported"}
    exec(python.write(model, "model"), names)
    return names


def check(model, rows):
    module, typed = load(model), as_typed(model.system, rows)
    found = [module["details"](*row) for row in typed]
    answers = [
        [labels.index(row[name]) if labels and row[name] else row[name] for name, labels in module["ANSWERS"]]
        for row in found
    ]
    flags = [sum(Flag[name] for name in row["flags"]) for row in found]
    assert_agrees(model, encode(model.system.inputs, typed), answers, flags)
    assert module["self_test"]() == 0


@settings(max_examples=120)
@given(EXPORTABLE | rule_grids(), st.integers(0, 1000))
def test_any_system(system, seed):
    check(Model(system=system), rows_for(system, 8, seed))


@given(IMPORTED, st.integers(0, 1000))
def test_shapes_and_operators_of_other_programs(system, seed):
    check(Model(system=system), rows_for(system, 8, seed))


def test_learned_and_hand_made_models():
    for model in (*exporting.learned().values(), *exporting.hand_made()):
        check(model, rows_for(model.system, 40))


def test_a_long_list_of_points_makes_code_in_proportion():
    fan, places = greenhouse_fan(), np.linspace(0, 100, 300)
    words = [
        replace(
            word, shape=Shape.POINTS, parameters=tuple(np.c_[places, grade(word, places)].ravel().tolist())
        )
        for word in fan.outputs[0].sets
    ]
    model = Model(system=replace(fan, outputs=(replace(fan.outputs[0], sets=tuple(words)),)))
    assert len(python.write(model, "fan")) < 1000 * len(places)
    check(model, rows_for(model.system))


def test_a_band_is_interpolated_and_stops_at_zero():
    model = Model(system=greenhouse_fan(), band=Band((10, 40, 40, 80), (30, 5, 8, 9), (1, 2, 6, 3), True))
    check(model, rows_for(model.system, 60, lattice=False))


def test_a_value_far_outside_is_held_and_flagged():
    module = load(Model(system=greenhouse_fan()))
    assert module["predict"](1036, 50) == module["predict"](45, 50)
    assert module["details"](1036, 50)["flags"] == ["OUT_OF_RANGE"]
    assert module["details"](math.inf, "")["flags"] == ["MISSING"]
    with pytest.raises(TypeError, match="Humidity"):
        module["predict"](1)


def test_absurd_values_that_are_not_held():
    check(exporting.narrow_gaussians(), np.array([[-1e6], [0.5], [0.500001], [1e9]]))


def test_labels_match_whatever_their_case_or_spacing():
    predict, rest = load(exporting.awkwardly_named())["predict"], [0.5] * len(NAMES)
    assert [predict(name, *rest) for name in NAMES] == NAMES
    assert [predict(label, *rest) for label in (" NHIỆT_ĐỘ ", "endvar", 2.0)] == ["Nhiệt độ", "END_VAR", "2"]


def test_several_outputs_give_a_tuple():
    fan = greenhouse_fan()
    system = replace(fan, outputs=(*fan.outputs, replace(fan.outputs[0], id=9, name="Spare", fill=7.0)))
    assert load(Model(system=system))["predict"](20, 62) == (pytest.approx(25), 7)


def test_the_file_tests_itself_with_a_bare_python(tmp_path):
    text, path = python.write(Model(system=greenhouse_fan()), "fan"), tmp_path / "fan.py"
    for source, status in ((text, 0), (text.replace(b"min(truth", b"max(truth"), 1)):
        path.write_bytes(source)
        assert subprocess.run([sys.executable, "-I", "-S", path], capture_output=True).returncode == status
