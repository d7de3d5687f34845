import msgspec
import numpy as np
import pytest
from hypothesis import given
from msgspec.structs import replace

from benchmarks.inference_models import generated, interval_reference
from fuzzyloom.inference.predictor import Predictor
from fuzzyloom.inference.type2 import lower_grade
from fuzzyloom.messages import UserError
from fuzzyloom.model import word_edits
from fuzzyloom.model.algebra import Algebra, Measures
from fuzzyloom.model.kinds import as_hedge, as_interval, converted
from fuzzyloom.model.sets import NO_FOOTPRINT, Footprint, FuzzySet, Shape
from fuzzyloom.model.system import Aggregation, FuzzySystem, Kind, Missing, Reduction, TNorm
from fuzzyloom.model.variable_edits import set_defuzzifier, set_range
from fuzzyloom.model.variables import Defuzzifier
from tests.literal.type2 import literal_answer
from tests.strategies import STRAIGHT_SHAPES, hedge_systems, interval_systems, rows_for, suited_to_type_2

ROWS = np.random.default_rng(0).random((200, 2))
NUMBERS = {"kinds": ("mamdani", "tsk"), "min_rules": 2}


def answers(system, rows=ROWS):
    return Predictor(system).run(rows).values


@pytest.mark.parametrize("reduction", Reduction)
def test_interval_answers_match_the_reference(shared, reduction):
    system, rows, exact = interval_reference(shared / "reference" / "inference", reduction)
    assert Predictor(system).predict(rows) == pytest.approx(exact, abs=1e-5)


def assert_literal(system, tolerance):
    system = replace(system, missing=Missing.FILL)
    rows = rows_for(system, 4)
    for row, found in zip(rows, answers(system, rows), strict=True):
        for output, value in zip(system.outputs, found, strict=True):
            if not output.is_category and (wanted := literal_answer(system, output, row)) is not None:
                wanted = np.clip(wanted, output.low, output.high) if output.hold else wanted
                assert value == pytest.approx(wanted, abs=tolerance * output.span)


@given(interval_systems(**NUMBERS))
def test_any_interval_system_follows_the_textbook(system):
    assert_literal(system, 1e-4)


@given(
    interval_systems(
        kinds=["mamdani"],
        min_rules=2,
        output_shapes=STRAIGHT_SHAPES,
        implication=TNorm.MINIMUM,
        aggregation=Aggregation.MAXIMUM,
    )
)
def test_clipped_interval_sets_follow_the_textbook(system):
    assert_literal(system, 1e-4)


@given(hedge_systems(**NUMBERS))
def test_any_hedge_system_follows_the_textbook(system):
    assert_literal(system, 2e-4)  # the textbook's grid misses the edges of the steps


@given(suited_to_type_2())
def test_no_footprint_is_type_1(system):
    rows, spans = rows_for(system), [output.span for output in system.outputs]
    found = answers(as_interval(system, NO_FOOTPRINT), rows)
    assert found / spans == pytest.approx(answers(system, rows) / spans, abs=5e-5, nan_ok=True)


def test_summed_strengths_above_1_suit_curved_words():
    system = replace(generated("gaussian", 2, 3, 9), implication=TNorm.PRODUCT, aggregation=Aggregation.SUM)
    system = replace(system, rules=system.rules * 2)
    assert answers(as_interval(system, NO_FOOTPRINT)) == pytest.approx(answers(system), abs=1e-5)


def test_no_footprint_by_centre_of_sets_is_the_weighted_average():
    system = set_range(generated("partition", 2, 5, 25), 2, -0.25, 1.25, stretch=False)  # no word is cut
    average = set_defuzzifier(system, 2, Defuzzifier.WEIGHTED_AVERAGE)
    assert answers(as_interval(system, NO_FOOTPRINT, Reduction.CENTRE_OF_SETS)) == pytest.approx(
        answers(average)
    )


@pytest.mark.parametrize("sets", ["partition", "overlapping"])
def test_a_shared_algebra_approaches_type_1_with_depth(sets):
    system, measures = generated(sets, 2, 5, 25), Measures(0.4, 0.3, 0.1, 0.25, 0.35)
    gaps = [
        np.abs(answers(as_hedge(system, Algebra(measures, d))) - answers(system)).mean() for d in range(6)
    ]
    assert (np.divide(gaps[1:], gaps[:-1]) < 0.5).all()
    assert 0 < gaps[-1] < 1e-4


def test_a_lower_set_starts_where_the_upper_reaches_its_lag():
    word = FuzzySet(0, "w", Shape.TRIANGLE, (0, 10, 20), footprint=Footprint(0.8, (0.2, 0.5)))
    assert lower_grade(word, np.array([1, 2, 6, 10, 12.5, 15])) == pytest.approx([0, 0, 0.4, 0.8, 0.4, 0])


@given(suited_to_type_2())
def test_converting_and_back_changes_nothing(system):
    hedge, interval = converted(system, Kind.HEDGE), converted(system, Kind.INTERVAL)
    assert (hedge.kind, interval.kind) == (Kind.HEDGE, Kind.INTERVAL)
    assert converted(hedge, Kind.TYPE_1) == converted(interval, Kind.TYPE_1) == system
    assert converted(interval, Kind.HEDGE) == hedge


def test_an_unsuitable_output_is_named():
    with pytest.raises(UserError, match="“x2” must be worked out by centroid"):
        as_hedge(set_defuzzifier(generated("partition", 2, 3, 9), 2, Defuzzifier.BISECTOR))


def test_footprints_survive_word_edits():
    footprint = Footprint(0.7, (0.1, 0.4))
    system = as_interval(generated("partition", 2, 5, 25), footprint)
    system = word_edits.drag_word(system, 0, 2, 1, 0.6, linked=True)
    system = word_edits.merge_words(word_edits.reshape_word(system, 0, 4, Shape.GAUSSIAN), 0, 0, 1)
    system = word_edits.add_word(set_range(system, 0, 0, 50, stretch=True), 0, "New")
    system = word_edits.generate_words(system, 1, 3)
    assert {word.footprint for variable in system.inputs for word in variable.sets} == {footprint}


@given(hedge_systems() | interval_systems())
def test_both_kinds_are_saved_whole(system):
    assert msgspec.json.decode(msgspec.json.encode(system), type=FuzzySystem) == system


def test_a_system_saved_without_the_type_2_fields_is_type_1():
    system = generated("partition", 2, 3, 9)
    saved = {key: value for key, value in msgspec.to_builtins(system).items() if value is not None}
    assert not any(name in str(saved) for name in ("algebra", "reduction", "footprint", "measures"))
    assert msgspec.convert(saved, FuzzySystem) == system
