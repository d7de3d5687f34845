"""Shapes, operators and sampling that come in with other programs' files."""

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from fuzzyloom.analysis.checks import check
from fuzzyloom.analysis.explanation import explain
from fuzzyloom.inference.grades import grade
from fuzzyloom.inference.predictor import Predictor
from fuzzyloom.model import geometry
from fuzzyloom.model.kinds import as_interval
from fuzzyloom.model.rules import Rule, Word
from fuzzyloom.model.sets import NO_FOOTPRINT, FuzzySet, Shape
from fuzzyloom.model.system import Aggregation, FuzzySystem
from fuzzyloom.model.variables import Defuzzifier, Variable
from tests.literal.inference import literal_predict
from tests.strategies import IRREGULAR_SHAPES, number_variables, rows_for, systems

SHAPES = (*IRREGULAR_SHAPES, Shape.TRIANGLE)
BY_AREA = [Defuzzifier.CENTROID, Defuzzifier.BISECTOR]
irregular = systems(input_shapes=SHAPES, output_shapes=SHAPES, defuzzifiers=BY_AREA[:1], min_rules=1)
bounded = systems(
    kinds=["mamdani"], defuzzifiers=BY_AREA[:1], min_rules=3, aggregation=Aggregation.BOUNDED_SUM
)
summed = systems(kinds=["tsk"], min_rules=1).map(
    lambda s: replace(s, outputs=tuple(replace(v, defuzzifier=Defuzzifier.WEIGHTED_SUM) for v in s.outputs))
)


def concluding(low, high, words, weights, defuzzifier=Defuzzifier.CENTROID):
    """A system in which each word is always concluded, as strongly as its weight."""
    sets = tuple(FuzzySet(at, f"w{at}", *word) for at, word in enumerate(words))
    return FuzzySystem(
        inputs=(Variable(id=0, name="x", low=0, high=1, fill=0),),
        outputs=(Variable(id=1, name="y", low=low, high=high, fill=low, sets=sets, defuzzifier=defuzzifier),),
        rules=tuple(Rule((), (Word(1, at),), weight=weight) for at, weight in enumerate(weights)),
    )


def answer(system, **changes):
    return Predictor(replace(system, **changes)).predict([[0.0]])[0]


@pytest.mark.parametrize("kind", [irregular, bounded, summed], ids=["shapes", "bounded sum", "weighted sum"])
@settings(max_examples=30)
@given(data=st.data())
def test_answers_agree_with_the_literal_version(kind, data):
    system = data.draw(kind)
    rows = rows_for(system, 6)
    found, wanted = Predictor(system).run(rows).values, literal_predict(system, rows)
    for at, output in enumerate(system.outputs):
        np.testing.assert_allclose(found[:, at], wanted[:, at], atol=5e-5 * output.span, rtol=0)


@settings(max_examples=25)
@given(irregular | bounded | summed)
def test_checks_and_explanations_cope(system):
    assert all(str(finding.message) for finding in check(system).findings)
    predictor, row = Predictor(system), rows_for(system, 1)
    np.testing.assert_allclose(explain(predictor, row[0]).values, predictor.run(row).values[0])


@given(number_variables(shapes=SHAPES), st.floats(-1, 2))
def test_words_can_be_dragged_reshaped_and_stretched(variable, share):
    word = variable.sets[0]
    for handle in range(len(geometry.handles(word))):
        moved = geometry.move_handle(variable, word.id, handle, variable.low + share * variable.span, False)
        assert moved.sets[1:] == variable.sets[1:]
    for shape in set(Shape) - {Shape.CATEGORIES}:
        assert geometry.reshaped(variable, word, shape).shape is shape
    along = np.linspace(0.013, 0.987, 9)
    stretched = geometry.stretched(variable, 5.0, 7.0).sets[0]
    wanted = grade(word, variable.low + along * variable.span)
    np.testing.assert_allclose(grade(stretched, 5 + 2 * along), wanted, atol=1e-9)


def test_matlabs_centroid_comes_only_with_its_setting():
    system = concluding(0, 25, [(Shape.TRIANGLE, (0, 13, 25)), (Shape.TRIANGLE, (13, 25, 25))], [0.04, 0.96])
    assert answer(system) == pytest.approx(19.8578, abs=5e-5)
    assert answer(system, like_matlab=True) == pytest.approx(19.9525, abs=5e-5)
    assert answer(as_interval(system, NO_FOOTPRINT), like_matlab=True) == pytest.approx(19.9525, abs=5e-5)


@pytest.mark.parametrize(
    ("defuzzifier", "exact", "sampled"),
    [("smallest-of-maximum", -2, 1), ("largest-of-maximum", 1, -2), ("mean-of-maximum", -0.5, -0.5)],
)
def test_matlab_compares_maxima_by_their_distance_from_zero(defuzzifier, exact, sampled):
    words = [(Shape.TRIANGLE, (-2, -2, -1)), (Shape.TRIANGLE, (0, 1, 2))]
    system = concluding(-2, 2, words, [1, 1], Defuzzifier(defuzzifier))
    assert (answer(system), answer(system, like_matlab=True)) == pytest.approx((exact, sampled))


def test_both_tops_of_a_list_of_points_count():
    valley = [(Shape.POINTS, (0, 1, 2, 0, 6, 0, 10, 1))]  # cut at one half, it is flat on 0..1 and 8..10
    system = concluding(0, 10, valley, [0.5], Defuzzifier.MEAN_OF_MAXIMUM)
    assert answer(system) == pytest.approx((0.5 + 2 * 9) / 3)
