import numpy as np
import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st
from msgspec.structs import replace
from numpy.testing import assert_allclose

from fuzzyloom.formats.exports import EXPORTS
from fuzzyloom.formats.imports import import_model
from fuzzyloom.formats.project import Model
from fuzzyloom.inference.predictor import Predictor
from fuzzyloom.jobs.exporting import export_model
from fuzzyloom.messages import UserError
from fuzzyloom.model.designs import greenhouse_fan
from fuzzyloom.model.kinds import as_hedge, as_interval
from fuzzyloom.model.rules import Hedge
from fuzzyloom.model.sets import Footprint
from fuzzyloom.model.system import SNorm
from fuzzyloom.model.variables import Defuzzifier
from tests.engine.formats.exporting import awkwardly_named, learned
from tests.engine.formats.model_files import SAMPLES, by_fuzzylite, imported
from tests.strategies import IRREGULAR_SHAPES, NUMBER_SHAPES, rule_grids, systems

SHAPES = NUMBER_SHAPES + IRREGULAR_SHAPES
CENTROID = [Defuzzifier.CENTROID]
ANY = (
    systems(min_rules=1, unicode_names=True, defuzzifiers=CENTROID, input_shapes=SHAPES, output_shapes=SHAPES)
    | systems(min_rules=1, max_outputs=1, plain=True, unicode_names=True, defuzzifiers=CENTROID)
    | rule_grids()
)


def rows_that_fire(system, count=30):
    """Random rows in range on which every output has a rule that is more than faintly true."""
    random, predictor = np.random.default_rng(1), Predictor(system)
    rows = np.column_stack(
        [
            random.integers(len(v.categories), size=count)
            if v.is_category
            else random.uniform(v.low, v.high, count)
            for v in system.inputs
        ]
    ).astype(float)
    strengths = predictor.premises.strengths(rows.T)
    firm = [
        strengths[concluder.concludes].max(axis=0, initial=0) > 0.05 for concluder in predictor.concluders
    ]
    return rows[np.all(firm, axis=0)]


def assert_same(system, rows, found, losses, tolerance):
    """`found` has a column for each number output, and for each class."""
    prediction, columns = Predictor(system).run(rows), list(found.T)
    unheld = [loss.arguments["name"] for loss in losses if "is not held to its range" in loss.template]
    tolerance = 1e-3 if any("lists of points" in loss.template for loss in losses) else tolerance
    for at, output in enumerate(system.outputs):
        for wanted in prediction.shares[at].T if output.is_category else [prediction.values[:, at]]:
            column = columns.pop(0)
            column = column.clip(output.low, output.high) if output.name in unheld else column
            assert_allclose(
                column, wanted, rtol=0, atol=tolerance * (1 if output.is_category else output.span)
            )
    assert not columns


def exported(system, path):
    try:
        return export_model(Model(system=system), path)
    except UserError as error:
        assume(error.message.kind != "cannot-export")
        raise


def assert_comes_back(system, path, losses):
    back, rows = import_model(path)[0], rows_that_fire(system)
    assert [(v.name, v.categories) for v in back.inputs] == [(v.name, v.categories) for v in system.inputs]
    assert_same(system, rows, Predictor(back).run(rows).values, losses, 2e-5)
    return back


def assert_fuzzylite_agrees(program, system, path, losses, count=30):
    rows, outputs = rows_that_fire(system, count), sum(len(v.categories) or 1 for v in system.outputs)
    sampled = not all(v.takes_formulas or v.is_category for v in system.outputs)
    if len(rows):
        assert_same(
            system, rows, by_fuzzylite(program, path, rows, outputs), losses, 1e-3 if sampled else 1e-4
        )
    return len(rows)


@pytest.mark.parametrize("suffix", SAMPLES)
@settings(max_examples=40)
@given(system=ANY)
def test_export_then_import_gives_the_same_answers(tmp_path_factory, suffix, system):
    path = tmp_path_factory.getbasetemp() / f"there and back{suffix}"
    assert_comes_back(system, path, exported(system, path))


@pytest.mark.parametrize("suffix", [".fis", ".fll"])
@settings(max_examples=30)
@given(system=ANY)
def test_fuzzylite_agrees_on_random_models(tool, tmp_path_factory, suffix, system):
    path = tmp_path_factory.getbasetemp() / f"random{suffix}"
    assert_fuzzylite_agrees(tool("fuzzylite"), system, path, exported(system, path))


@pytest.mark.parametrize("suffix", SAMPLES)
def test_learned_and_hand_made_models(tool, tmp_path, suffix):
    for model in [*learned().values(), Model(system=greenhouse_fan()), awkwardly_named()]:
        losses = export_model(model, path := tmp_path / f"model{suffix}")
        assert_comes_back(model.system, path, losses)
        if suffix != ".fcl":
            assert assert_fuzzylite_agrees(tool("fuzzylite"), model.system, path, losses, 200) > 5


@pytest.mark.parametrize("suffix", SAMPLES)
def test_held_inputs_stay_held(tmp_path, suffix):
    fan = greenhouse_fan()
    export_model(Model(system=fan), path := tmp_path / f"fan{suffix}")
    rows = [[v.low - side * v.span if side > 0 else v.high + v.span for v in fan.inputs] for side in (3, -1)]
    assert_allclose(Predictor(import_model(path)[0]).predict(rows), Predictor(fan).predict(rows))


@given(st.floats(0.1, 1), st.floats(0, 0.9), st.floats(0, 0.9))
@settings(max_examples=5)
def test_an_interval_model_comes_back_from_fis(tmp_path_factory, height, left, right):
    folder = tmp_path_factory.getbasetemp()
    system = as_interval(imported(folder, ".fis")[0], Footprint(height, (left, right)))
    system = replace(system, like_matlab=left > 0)
    export_model(Model(system=system), folder / "interval.fis")
    assert import_model(folder / "interval.fis")[0] == system


@pytest.mark.parametrize("suffix", SAMPLES)
def test_names_stay_out_of_the_syntax(tmp_path, suffix):
    model = awkwardly_named()
    losses = export_model(model, path := tmp_path / f"it's = odd{suffix}")
    assert any("simpler names" in str(loss) for loss in losses)
    lines = path.read_text(encoding="utf-8").splitlines()
    remarks = [line for line in lines if "Fuzzyloom: " in line]
    assert not any(mark in line[2:-2] for line in remarks for mark in ("*)", "(*", "*/", "/*"))
    for line in set(lines) - set(remarks):
        assert line.count("'") in (0, 2, 4)
        assert "=1+1" not in line
    back = import_model(path)[0]
    assert [v.sets[0].label for v in back.inputs] == [v.sets[0].label for v in model.system.inputs]


def test_what_is_lost_is_said_and_what_would_differ_is_refused(tmp_path):
    def losses(suffix, system):
        return " ".join(map(str, EXPORTS[suffix].writer.losses(Model(system=system))))

    pump = imported(tmp_path, ".fis")[0]
    assert "middle of the range" in losses(".fis", greenhouse_fan())
    assert "middle of the range" not in losses(".fis", pump)
    off = replace(pump, rules=(replace(pump.rules[0], enabled=False), *pump.rules[1:]))
    assert "switched off are left out: 1" in losses(".fcl", off)
    very = replace(pump.rules[0], conditions=(replace(pump.rules[0].conditions[0], hedge=Hedge.VERY),))
    for suffix, system, cause in [
        (".fis", replace(pump, rules=(very,)), "no shape for “very low”"),
        (".fis", replace(pump, disjunction=SNorm.BOUNDED_SUM), "no bounded sum"),
        (".fis", as_hedge(pump), "type-2"),
        (".fll", as_interval(pump), "type-2"),
        (".fll", imported(tmp_path, ".fis", "[0 20 60]", "[20 20 20]")[0], "no width"),
    ]:
        with pytest.raises(UserError, match=cause):
            losses(suffix, system)
