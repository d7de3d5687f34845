import numpy as np
import pytest
from hypothesis import given
from msgspec.structs import replace

from fuzzyloom.analysis.explanation import explain
from fuzzyloom.analysis.surface import response
from fuzzyloom.inference.inputs import Flag
from fuzzyloom.inference.predictor import Predictor
from fuzzyloom.model.system import Missing, NoRule
from tests.engine.analysis.models import grid, scale
from tests.strategies import rows_for, rule_grids, systems


def said(system, row):
    return [str(reason) for reason in explain(Predictor(system), np.array(row)).reasons]


def test_a_mamdani_answer_is_explained():
    system = grid(lambda a, b: (a + b) // 2, mamdani=True)
    found = explain(Predictor(system), np.array([8.5, 0.0]))
    assert [(rule.position, rule.strength) for rule in found.fired] == [(6, 0.7), (3, 0.3)]
    assert found.fired[0].truths == {0: 0.7, 1: 1.0}
    assert [rule.value for rule in found.fired] == pytest.approx([5, 5 / 3])
    x, y = found.outline
    assert np.trapezoid(x * y, x) / np.trapezoid(y, x) == pytest.approx(found.values[0], abs=1e-3)
    assert said(system, [8.5, 0.0]) == [
        "Mostly because of rule 7 (70%): Cement is High and Age is Low, so Strength is Medium.",
        "Rule 4 (30%) pulls it down.",
    ]


@pytest.mark.parametrize(
    ("policy", "nearest", "words"),
    [(NoRule.NEAREST, (5, 7), "(6, 8)"), (NoRule.FILL, (), "answer, 5."), (NoRule.BLANK, (), "no answer")],
)
def test_a_gap_says_what_was_done(policy, nearest, words):
    system = grid(lambda a, b: None if a == b == 2 else a + b, no_rule=policy)
    found = explain(Predictor(system), np.array([10.0, 10.0]))
    assert (found.fired, found.nearest, found.flags) == ((), nearest, Flag.NO_RULE)
    assert words in str(found.reasons[1])


def test_doubtful_inputs_are_named():
    system = grid(lambda a, b: a + b)
    assert explain(Predictor(system), np.array([np.nan, 12])).row.tolist() == [5, 10]
    filled, held = said(system, [np.nan, 12])[2:]
    assert "Cement" in filled and "Age" in held
    assert "no answer" in said(replace(system, missing=Missing.BLANK), [np.nan, 12])[1]


@given(systems(unicode_names=True) | rule_grids())
def test_any_row_of_any_system_is_explained(system):
    predictor, rows, last = Predictor(system), rows_for(system, 5), len(system.outputs) - 1
    prediction = predictor.run(rows)
    for row, values, flags in zip(rows, prediction.values, prediction.flags, strict=True):
        found = explain(predictor, row, last)
        assert found.values == pytest.approx(values, nan_ok=True)
        assert found.flags == flags
        assert 2 <= len([str(reason) for reason in found.reasons]) <= 4
        shares = [rule.share for rule in found.fired]
        assert shares == sorted(shares, reverse=True)
        assert sum(shares) == pytest.approx(1) if shares else flags & Flag.NO_RULE
        for rule in found.fired:
            always = replace(system.rules[rule.position], conditions=(), weight=1.0)
            alone = Predictor(replace(system, rules=(always,))).run(found.row[None])
            assert rule.value == pytest.approx(alone.values[0, last])


def test_a_map_runs_first_axis_first_and_marks_gaps():
    system = grid(lambda a, b: None if (a, b) == (2, 0) else 4 * a + b)
    found = response(Predictor(system), np.zeros(2), (1, 0), 0)
    assert found.values.shape == (121, 121)
    assert (found.values[-1, 0], found.values[0, 60]) == pytest.approx((2, 4))
    assert np.argwhere(found.uncovered).tolist() == [[0, 120]]


def test_gaps_of_another_output_are_not_marked():
    system = grid(lambda a, b: a + b)
    predictor = Predictor(replace(system, outputs=(*system.outputs, scale(8, "Cost"))))
    assert not response(predictor, np.zeros(2), (0,), 0).uncovered.any()
    assert response(predictor, np.zeros(2), (0,), 1).uncovered.all()


@given(systems())
def test_a_curve_equals_predictions(system):
    predictor, base = Predictor(system), rows_for(system, 1, seed=len(system.rules))[0]
    found = response(predictor, base, (0,), 0)
    rows = np.tile(base, (len(found.axes[0]), 1))
    rows[:, 0] = found.axes[0]
    assert found.values == pytest.approx(predictor.run(rows).values[:, 0], nan_ok=True)
