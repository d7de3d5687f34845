"""Every analysis holds on both type-2 kinds."""

import numpy as np
import pytest
from hypothesis import given, settings
from msgspec.structs import replace

from fuzzyloom.analysis.checks import check
from fuzzyloom.analysis.evidence import rule_evidence
from fuzzyloom.analysis.explanation import explain
from fuzzyloom.analysis.importance import input_importance
from fuzzyloom.analysis.simplify import simplify
from fuzzyloom.analysis.surface import response
from fuzzyloom.inference.predictor import Predictor
from fuzzyloom.model.algebra import Algebra
from fuzzyloom.model.edits import delete_rules
from fuzzyloom.model.kinds import as_hedge, as_interval
from fuzzyloom.model.rules import Condition, Rule, Word
from fuzzyloom.model.sets import Footprint, FuzzySet, Shape
from tests.engine.analysis.models import any_sample, error_on, grid, own_sample
from tests.strategies import hedge_systems, interval_systems, rows_for

either_kind = hedge_systems() | interval_systems()
each_kind = pytest.mark.parametrize("convert", [as_hedge, as_interval])
MAMDANI = grid(lambda a, b: (a + b) // 2, mamdani=True)


def gaps(system):
    return [finding for finding in check(system).findings if finding.kind == "gap"]


@settings(max_examples=100)
@given(either_kind)
def test_evidence_equals_really_deleting_the_rule(system):
    sample = any_sample(system, 12)
    before = error_on(system, sample)
    really = [error_on(delete_rules(system, [at]), sample) - before for at in range(len(system.rules))]
    change = rule_evidence(Predictor(system), sample).change
    assert change == pytest.approx(really, abs=1e-5 * system.outputs[-1].span)


@given(either_kind)
def test_any_row_can_be_explained(system):
    predictor = Predictor(system)
    for row in rows_for(system, 3):
        explanation = explain(predictor, row)
        assert not explanation.fired or sum(rule.share for rule in explanation.fired) == pytest.approx(1)
        assert all(rule.least_strength <= rule.strength + 1e-12 for rule in explanation.fired)
        if explanation.lower_outline is not None:
            assert (explanation.lower_outline <= explanation.outline[1] + 1e-12).all()


def test_a_hedge_system_explains_in_its_own_words():
    explanation = explain(Predictor(as_hedge(MAMDANI, Algebra(depth=1))), np.array([5, 9.5]))
    assert [str(sentence) for sentence in explanation.type_2] == [
        "It is wholly true that Cement is Medium.",
        "It is very true that Age is High.",
    ]
    y, heights = explanation.outline
    assert np.average(y, weights=heights * np.gradient(y)) == pytest.approx(explanation.values[0], abs=0.02)
    assert explain(Predictor(MAMDANI), np.array([5, 9.5])).type_2 == ()


def test_an_interval_is_not_passed_off_as_a_band():
    predictor = Predictor(as_interval(MAMDANI))
    (sentence,) = explain(predictor, np.array([3, 8])).type_2
    low, high = (float(sentence.arguments[end]) for end in ("low", "high"))
    assert (low + high) / 2 == pytest.approx(predictor.predict([[3, 8]])[0], abs=1e-3)
    assert "does not say how far off" in str(sentence)
    assert np.isnan(predictor.predict_band([[3, 8]])).all()


@each_kind
def test_the_surface_is_the_type_2_one(convert):
    predictor = Predictor(convert(MAMDANI))
    curve = response(predictor, np.array([0, 3.0]), (0,), 0)
    rows = np.column_stack([curve.axes[0], np.full(len(curve.values), 3.0)])
    assert curve.values == pytest.approx(predictor.predict(rows))
    assert np.abs(curve.values - Predictor(MAMDANI).predict(rows)).max() > 0.02


@each_kind
def test_importance_finds_the_input_that_matters(convert):
    system = convert(grid(lambda a, b: 4 * a + b))
    first, second = input_importance(Predictor(system), own_sample(system))
    assert first / second == pytest.approx(4, rel=0.2)


@each_kind
def test_checks_find_the_same_gap(convert):
    system = grid(lambda a, b: None if (a, b) == (1, 1) else 1, mamdani=True)
    assert [gap.example for gap in gaps(convert(system))] == [gap.example for gap in gaps(system)] == [(5, 5)]


def test_not_leaves_no_gap_under_a_lower_set_that_is_never_wholly_true():
    system = replace(MAMDANI, rules=(Rule((Condition(0, (1,), negated=True),), (Word(9, 0),)),))
    assert gaps(as_interval(system, Footprint(1.0, (0.2, 0.2))))
    banded = as_interval(system, Footprint(0.8))
    assert not gaps(banded)
    assert check(banded).card.coverage == 1
    assert not Predictor(banded).run(np.array([[5.0, 5.0]])).flags.any()


def test_faint_tails_are_reported_though_an_algebra_lifts_them():
    system = grid(lambda word: word, inputs=1, mamdani=True)
    narrow = tuple(FuzzySet(at, f"w{at}", Shape.GAUSSIAN, (5.0 * at, 0.5)) for at in range(3))
    system = replace(system, inputs=(replace(system.inputs[0], sets=narrow),))
    assert len(gaps(as_hedge(system))) == len(gaps(system)) == 2


@each_kind
def test_simplify_keeps_the_kind_and_its_promise(convert):
    system = convert(grid(lambda a, b: a, mamdani=True))
    sample = own_sample(system, noise=0.5)
    result = simplify(system, sample, 0.1)
    assert result.system.kind is system.kind
    assert len(result.system.rules) < len(system.rules)
    assert error_on(result.system, sample) == pytest.approx(result.error_after)
    assert result.error_after <= 1.1 * error_on(system, sample)
