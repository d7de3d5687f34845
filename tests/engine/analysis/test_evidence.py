import numpy as np
import pytest
from hypothesis import given, settings
from msgspec.structs import replace

from fuzzyloom.analysis.evidence import covered, rule_evidence
from fuzzyloom.analysis.importance import input_importance
from fuzzyloom.analysis.scores import typical_error
from fuzzyloom.inference.inputs import admit
from fuzzyloom.inference.predictor import Predictor
from fuzzyloom.model.edits import delete_rules
from fuzzyloom.model.sets import FuzzySet, Shape
from fuzzyloom.model.variables import Variable
from fuzzyloom.progress import Monitor, Stopped
from tests.engine.analysis.models import any_sample, error_on, grid, own_sample, sample_of
from tests.strategies import rule_grids, systems


def assert_like_deleting(system, sample):
    before = error_on(system, sample)
    really = [error_on(delete_rules(system, [at]), sample) - before for at in range(len(system.rules))]
    change = rule_evidence(Predictor(system), sample).change
    assert change == pytest.approx(really, abs=1e-6 * system.outputs[sample.output].span)


@settings(max_examples=200)
@given(systems() | rule_grids())
def test_change_equals_really_deleting_the_rule(system):
    assert_like_deleting(system, any_sample(system))


def test_change_is_right_where_every_strength_underflows():
    system = grid(lambda word: 3 * word, inputs=1)
    narrow = tuple(FuzzySet(at, f"w{at}", Shape.GAUSSIAN, (5.0 * at, 0.05)) for at in range(3))
    system = replace(system, inputs=(replace(system.inputs[0], sets=narrow),))
    assert_like_deleting(system, sample_of([[0.0], [2.4], [2.5], [2.5005], [7.5], [9]], [1, 2, 3, 4, 5, 6]))


@given(systems() | rule_grids())
def test_rows_and_errors_follow_the_definition(system):
    predictor, sample = Predictor(system), any_sample(system)
    evidence = rule_evidence(predictor, sample)
    strengths = np.zeros((len(system.rules), len(sample.y)))
    strengths[predictor.active] = predictor.premises.strengths(admit(system.inputs, sample.x, ())[0])
    predicted = predictor.run(sample.x).values[:, sample.output]
    for at, own in enumerate(strengths):
        mask = (own > 0) & (own >= strengths.max(axis=0) * (0.5 - 1e-12))
        assert covered(predictor, sample.x, [at]).tolist() == mask.tolist()
        assert evidence.rows[at] == mask.sum()
        error = typical_error(system.outputs[-1], sample.y[mask], predicted[mask]) if mask.any() else np.nan
        assert evidence.error[at] == pytest.approx(error, nan_ok=True)


def test_a_wrong_rule_stands_out_across_many_chunks():
    sample = own_sample(grid(lambda a, b: a + b), count=9000)
    predictor = Predictor(grid(lambda a, b: 10 if (a, b) == (1, 1) else a + b))
    evidence = rule_evidence(predictor, sample)
    assert evidence.change.argmin() == evidence.error.argmax() == 4
    assert evidence.change[4] < 0
    assert covered(predictor, sample.x, [4]).sum() == evidence.rows[4]
    assert_like_deleting(predictor.system, sample)


def test_the_error_of_classes_is_the_share_wrong():
    output = Variable(id=0, name="kind", low=0, high=2, fill=0, categories=("a", "b", "c"))
    assert typical_error(output, np.array([0.0, 0, 1, 2]), np.array([2.0, 0, 1, 2])) == 0.25


def test_importance_ranks_inputs_and_is_repeatable():
    system = grid(lambda a, b, c: 4 * a + b, inputs=3)
    system = replace(system, rules=tuple(replace(r, conditions=r.conditions[:2]) for r in system.rules))
    sample = own_sample(system)
    rises = input_importance(Predictor(system), sample)
    # Two independent draws from 0 to 10 differ by 10 / √6, and the slopes are 0.8 and 0.2.
    assert rises == pytest.approx(np.array([0.8, 0.2, 0]) * 10 / 6**0.5, rel=0.06)
    assert rises.tolist() == input_importance(Predictor(system), sample).tolist()


@given(systems())
def test_unused_inputs_have_no_importance(system):
    predictor = Predictor(system)
    rises = input_importance(predictor, any_sample(system))
    assert np.isfinite(rises).all()
    assert not rises[[variable.id not in predictor.used for variable in system.inputs]].any()


@pytest.mark.parametrize("measure", [rule_evidence, input_importance])
def test_stop_is_obeyed(measure):
    system = grid(lambda a, b: a + b)
    with pytest.raises(Stopped):
        measure(Predictor(system), own_sample(system), Monitor(should_stop=lambda: True))
