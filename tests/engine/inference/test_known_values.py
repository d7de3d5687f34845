"""Answers worked out by hand or by other means, including those that other tools get wrong."""

import math

import numpy as np
import pytest
from msgspec.structs import replace
from numpy.testing import assert_allclose

from benchmarks.inference_models import REFERENCE_MODELS, reference_model
from fuzzyloom.inference.grades import grade, grader
from fuzzyloom.inference.inputs import Flag
from fuzzyloom.inference.predictor import Predictor
from fuzzyloom.messages import UserError
from fuzzyloom.model.rules import Condition, Connective, Formula, Rule, Word
from fuzzyloom.model.sets import FuzzySet, Shape
from fuzzyloom.model.system import Aggregation, FuzzySystem, Missing, NoRule, SNorm, TNorm
from fuzzyloom.model.variables import Defuzzifier, Variable
from fuzzyloom.progress import Monitor, Stopped

BY_LENGTH = {1: Shape.SINGLETON, 2: Shape.GAUSSIAN, 3: Shape.TRIANGLE, 4: Shape.TRAPEZOID}


def variable(id, low, high, *sets, shape=None, **fields):
    words = tuple(FuzzySet(at, f"w{at}", shape or BY_LENGTH[len(p)], p) for at, p in enumerate(sets))
    return Variable(id=id, name=f"v{id}", low=low, high=high, sets=words, **{"fill": low, **fields})


def word_for_word(x, y, **settings):
    rules = tuple(Rule((Condition(x.id, (word.id,)),), (Word(y.id, word.id),)) for word in x.sets)
    return FuzzySystem(inputs=(x,), outputs=(y,), rules=rules, **settings)


def concluded(y, *strengths, **settings):
    """The answer when each (word, strength) is concluded."""
    rules = tuple(Rule((), (Word(y.id, word),), weight=weight) for word, weight in strengths)
    system = FuzzySystem(inputs=(variable(0, 0, 1),), outputs=(y,), rules=rules, **settings)
    return Predictor(system).predict([[0]])[0]


def answer(system, *row):
    values, flags = Predictor(system).predict([row], return_flags=True)
    return values[0], flags[0]


OUTPUT = variable(1, 0, 40, (0, 10, 20), (20, 30, 40), fill=7)
GAP = word_for_word(variable(0, 0, 10, (0, 0, 5), (5, 10, 10), fill=9, hold=False), OUTPUT)
TSK = variable(1, 0, 40, (10,), (30,), defuzzifier=Defuzzifier.WEIGHTED_AVERAGE)


@pytest.mark.parametrize("name", REFERENCE_MODELS)
def test_reference_models(shared, name):
    system, rows, exact = reference_model(shared / "reference" / "inference", name)
    assert_allclose(Predictor(system).predict(rows), exact, rtol=0, atol=1e-12)


@pytest.mark.parametrize(
    ("policy", "value"), [(NoRule.NEAREST, 20), (NoRule.FILL, 7), (NoRule.BLANK, math.nan)]
)
def test_a_row_in_a_gap_is_flagged_and_follows_the_policy(policy, value):
    assert answer(replace(GAP, no_rule=policy), 5) == (pytest.approx(value, nan_ok=True), Flag.NO_RULE)


def test_a_row_far_from_every_rule_takes_the_nearest():
    assert answer(GAP, 1e6) == (pytest.approx(30), Flag.NO_RULE | Flag.OUT_OF_RANGE)


def test_a_value_outside_the_range_is_held_at_the_edge_and_flagged():
    system = word_for_word(variable(0, -50, 50, (-50, -50, 50), (-50, 50, 50)), OUTPUT)
    assert answer(system, 50) == (pytest.approx(30), 0)
    assert answer(system, 1036) == (pytest.approx(30), Flag.OUT_OF_RANGE)


def test_the_centroid_is_not_read_off_a_grid():
    y = variable(1, 0, 25, (0, 13, 25), (13, 25, 25))
    assert concluded(y, (0, 0.04), (1, 0.96)) == pytest.approx(19.8578, abs=5e-5)


@pytest.mark.parametrize(
    ("corners", "x", "expected"),
    [
        ((7.5, 9.5, 15, 18), 9.5, 1),
        ((-0.5, -0.5, 0), -0.5, 1),
        ((-0.5, -0.5, 0), math.nextafter(-0.5, -1), 0),
        ((0, 0, 0), 0, 1),
        ((0, 0, 0), 1e-200, 0),
    ],
)
def test_grades_on_corners_and_vertical_edges(corners, x, expected):
    words = variable(0, -1, 20, corners).sets
    assert grade(words[0], np.array([x])) == grader(words)(np.array([x])) == expected


def test_a_later_rule_does_not_overwrite_an_earlier_one():
    system = word_for_word(variable(0, 0, 1, (-1, 0, 1), (0.5, 1, 1)), OUTPUT)
    first, second = system.rules
    both = replace(system, rules=(first, replace(second, conclusions=first.conclusions)))
    assert answer(both, 0.2) == (pytest.approx(10), 0)


@pytest.mark.parametrize("defuzzifier", [d for d in Defuzzifier if d is not Defuzzifier.WEIGHTED_SUM])
@pytest.mark.parametrize("aggregation", Aggregation)
def test_a_conclusion_with_no_area_gives_its_value(defuzzifier, aggregation):
    y = variable(1, 0, 2, (1, 1, 1, 1), defuzzifier=defuzzifier)
    assert concluded(y, (0, 0.6), aggregation=aggregation) == 1


def test_a_single_value_beside_another_corner_gains_no_area_from_rounding():
    y = variable(1, 0, 1, (0.3,), (0.9,), (0.1 + 0.2, 0.5, 1))
    assert concluded(y, (0, 0.5), (1, 0.5), implication=TNorm.PRODUCT) == pytest.approx(0.6)


@pytest.mark.parametrize(
    ("defuzzifier", "value"),
    [
        (Defuzzifier.SMALLEST_OF_MAXIMUM, -2),
        (Defuzzifier.MEAN_OF_MAXIMUM, -0.5),
        (Defuzzifier.LARGEST_OF_MAXIMUM, 1),
    ],
)
@pytest.mark.parametrize(
    "sets", [[(-3, -2, -1), (0, 1, 2)], [(-2, 0.3), (1, 0.5)]], ids=["straight", "curved"]
)
def test_maxima_are_compared_with_their_sign(defuzzifier, value, sets):
    y = variable(1, -2, 2, *sets, defuzzifier=defuzzifier)
    assert concluded(y, (0, 1), (1, 1)) == pytest.approx(value)


def test_the_maximum_of_a_flat_topped_bell_is_its_centre():
    y = variable(1, 0, 1, (0.4, 0.2, 6), shape=Shape.BELL, defuzzifier=Defuzzifier.SMALLEST_OF_MAXIMUM)
    assert concluded(y, (0, 1)) == pytest.approx(0.4)


def test_a_sum_of_curves_peaks_between_their_centres():
    y = variable(1, 0, 1, (0.4, 0.1), (0.5123, 0.1), defuzzifier=Defuzzifier.LARGEST_OF_MAXIMUM)
    assert concluded(y, (0, 1), (1, 1), aggregation=Aggregation.SUM) == pytest.approx(0.45615, abs=1e-5)


@pytest.mark.parametrize("blank", [math.nan, None, math.inf, ""])
def test_a_blank_input_is_filled_and_flagged(blank):
    assert answer(GAP, blank) == (pytest.approx(30), Flag.MISSING)
    assert math.isnan(answer(replace(GAP, missing=Missing.BLANK), blank)[0])


@pytest.mark.parametrize("conjunction", TNorm)
def test_gaussians_that_all_underflow_keep_their_ratio(conjunction):
    system = word_for_word(variable(0, 0, 1, (0, 0.01), (1, 0.01)), TSK, conjunction=conjunction)
    # The strengths are near exp(-1250), and the second is e times the first.
    assert answer(system, 0.5001) == (pytest.approx((10 + 30 * math.e) / (1 + math.e)), 0)


def test_a_sum_for_or_survives_underflow():
    x, z = (variable(id, 0, 1, (0, 0.01)) for id in (0, 2))
    either = Rule((Condition(0, (0,)), Condition(2, (0,))), (Formula(1, 30),), Connective.OR)
    rules = either, Rule((Condition(0, (0,)),), (Formula(1, 0),))
    system = FuzzySystem(inputs=(x, z), outputs=(TSK,), rules=rules, disjunction=SNorm.PROBABILISTIC_SUM)
    assert answer(system, 0.5, 0.5) == (pytest.approx(20), 0)


@pytest.mark.parametrize("x", [0.385, 0.45], ids=["few digits left", "zero"])
def test_mamdani_underflow_takes_the_nearest_rule_and_is_flagged(x):
    system = word_for_word(variable(0, 0, 1, (0, 0.01), (1, 0.01)), OUTPUT)
    assert answer(system, x) == (pytest.approx(10), Flag.NO_RULE)


def test_an_absurd_value_in_an_unused_input_changes_nothing():
    system = word_for_word(variable(0, 0, 1, (0, 0.3), (1, 0.3)), OUTPUT, conjunction=TNorm.PRODUCT)
    system = replace(system, inputs=(*system.inputs, variable(2, 0, 1, hold=False)))
    assert answer(system, 0.5, 1e200) == (pytest.approx(20), 0)


def test_categories_go_in_and_come_out_as_labels():
    x = variable(0, 0, 1, (0,), (1,), (2,), shape=Shape.CATEGORIES, categories=("Dream", "nan", "2"))
    y = variable(1, 0, 2, (0,), (1,), (2,), shape=Shape.CATEGORIES, categories=("a", "b", "c"))
    rows = [[" dream"], ["nan"], [np.float32(2)], [math.nan], ["Atlantis"]]
    values, flags = Predictor(word_for_word(x, y)).predict(rows, return_flags=True)
    assert values.tolist() == ["a", "b", "c", "a", "a"]
    assert flags.tolist() == [0, 0, 0, Flag.MISSING, Flag.UNSEEN]


@pytest.mark.parametrize(
    ("rows", "words"),
    [([[1], ["tall"]], "row 2 holds “tall”"), ([[1, 2]], "rows of 1"), ([[1], [1, 2]], "rows of 1")],
)
def test_bad_rows_get_a_plain_message(rows, words):
    with pytest.raises(UserError, match=words):
        Predictor(GAP).predict(rows)


def test_a_long_run_can_be_stopped_part_way():
    reports = []
    with pytest.raises(Stopped):
        Predictor(GAP).run(np.ones((50_000, 1)), Monitor(reports.append, lambda: len(reports) == 2))
    assert 0 < reports[-1].fraction < 0.5
