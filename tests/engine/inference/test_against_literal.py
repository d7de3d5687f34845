"""Every fast path gives the answer of the literal version."""

from itertools import product
from unittest.mock import patch

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace
from numpy.testing import assert_allclose

from fuzzyloom.inference import cells
from fuzzyloom.inference.centroid import LevelBands, can_tabulate, centroid_for
from fuzzyloom.inference.predictor import Predictor
from fuzzyloom.model.rules import Condition, Rule, Word
from fuzzyloom.model.sets import FuzzySet, Shape
from fuzzyloom.model.system import Aggregation, FuzzySystem, TNorm
from fuzzyloom.model.variables import Defuzzifier, Variable
from tests.literal import inference as literal
from tests.strategies import STRAIGHT_SHAPES, number_variables, partitions, rows_for, rule_grids, systems

BY_AREA = (Defuzzifier.CENTROID, Defuzzifier.BISECTOR)
BY_MAXIMUM = (Defuzzifier.SMALLEST_OF_MAXIMUM, Defuzzifier.MEAN_OF_MAXIMUM, Defuzzifier.LARGEST_OF_MAXIMUM)
seeds = st.integers(0, 1000)


def assert_literal(system, rows, tolerance, points=20001):
    """The tolerance is a share of each output's range."""
    spans = np.array([output.span for output in system.outputs])
    found, expected = Predictor(system).run(rows).values, literal.literal_predict(system, rows, points)
    assert_allclose(found / spans, expected / spans, rtol=0, atol=tolerance)


@given(systems(defuzzifiers=BY_AREA), seeds)
def test_any_system(system, seed):
    assert_literal(system, rows_for(system, 6, seed), 1e-5)


@given(systems(kinds=["tsk", "class"], min_rules=1), seeds)
def test_averages_and_class_shares(system, seed):
    rows = rows_for(system, seed=seed)
    assert_literal(system, rows, 1e-9)
    for column, shares in Predictor(system).run(rows).shares.items():
        expected = [literal.literal_answer(system, system.outputs[column], row) for row in rows]
        assert_allclose(shares, expected, atol=1e-9)


@pytest.mark.parametrize("largest_table", [1 << 18, 0], ids=["table", "sorted codes"])
@given(system=rule_grids(), seed=seeds)
def test_grid_cells(largest_table, system, seed):
    rows = rows_for(system, 8, seed)
    with patch.object(cells, "_LARGEST_TABLE", largest_table):
        assert Predictor(system).fire(np.zeros((len(system.inputs), 1))).rules is not None
        assert_literal(system, rows, 1e-5)


@given(
    systems(
        kinds=["tsk"], input_shapes=[Shape.GAUSSIAN], categories=False, plain=True, conjunction=TNorm.PRODUCT
    ),
    seeds,
)
def test_gaussian_quadratic(system, seed):
    assert Predictor(system).premises._quadratic is not None
    assert_literal(system, rows_for(system, seed=seed), 1e-9)


def assert_centroids(output, centroid, heights, tolerance):
    system = FuzzySystem(inputs=(Variable(id=99, name="in", low=0, high=1, fill=0),), outputs=(output,))
    y = literal.grid(output, 20001)
    for found, column in zip(centroid(heights), heights.T, strict=True):
        fired = [(Word(output.id, word.id), height) for word, height in zip(output.sets, column, strict=True)]
        expected = literal.defuzzify(system, output, fired, y)
        # A faint set turns its corners within a step or two of the grid, which limits the literal version.
        allowed = output.span * (tolerance if column.max() > 0.2 else 1e-5)
        assert_allclose(found, np.nan if expected is None else expected, rtol=0, atol=allowed)


def some_heights(output, seed):
    """Ordinary, tied and very faint heights."""
    random, shape = np.random.default_rng(seed), (len(output.sets), 2)
    heights = [random.random(shape), random.integers(0, 3, shape) / 2, 10 ** -random.uniform(0, 60, shape)]
    return np.hstack(heights)


@given(partitions(shoulders=False), seeds)
def test_chain_centroid(output, seed):
    first, last = output.sets[0].parameters[0], output.sets[-1].parameters[2]
    output = replace(output, low=min(first, output.low), high=max(last, output.high))
    centroid = centroid_for(output)
    assert isinstance(centroid, LevelBands) == (first == last)
    assert_centroids(output, centroid, some_heights(output, seed), 1e-6)


@given(partitions() | number_variables(shapes=STRAIGHT_SHAPES, words=(1, 7)), seeds)
def test_centroid_of_straight_sets_that_the_range_may_cut(output, seed):
    assert_centroids(output, centroid_for(output), some_heights(output, seed), 1e-6)


@given(number_variables(words=(1, 6)), seeds)
def test_level_bands_of_curved_sets(output, seed):
    assert_centroids(output, LevelBands(output), some_heights(output, seed), 1e-5)


@pytest.mark.parametrize("shape", [Shape.GAUSSIAN, Shape.BELL, Shape.SIGMOID])
@pytest.mark.parametrize("width", [0.002, 0.01, 0.04])
def test_narrow_curves_under_every_operator(shape, width):
    rest = {Shape.GAUSSIAN: (width,), Shape.BELL: (width, 3), Shape.SIGMOID: (1 / width,)}[shape]
    centres = [0.03, 0.03 + 1.7 * width, 0.9]
    sets = tuple(FuzzySet(at, f"w{at}", shape, (centre, *rest)) for at, centre in enumerate(centres))
    output = Variable(id=3, name="y", low=0, high=1, fill=0, sets=sets)
    # Each input passes its value on as the strength of one word.
    ramp = (FuzzySet(0, "high", Shape.TRIANGLE, (0, 1, 1)),)
    inputs = tuple(replace(output, id=at, name=f"x{at}", sets=ramp) for at in range(3))
    rules = tuple(Rule((Condition(at, (0,)),), (Word(3, at),)) for at in range(3))
    random = np.random.default_rng(0)
    rows = random.random((6, 3)) * 10.0 ** -np.array([[0], [0], [1], [4], [15], [60]])
    for defuzzifier, implication, aggregation in product(BY_AREA, TNorm, Aggregation):
        outputs = (replace(output, defuzzifier=defuzzifier),)
        operators = {"implication": implication, "aggregation": aggregation}
        system = FuzzySystem(inputs=inputs, outputs=outputs, rules=rules, **operators)
        assert_literal(system, rows, 1e-5, points=round(200 / width))


@pytest.mark.parametrize("aggregation", Aggregation)
@given(data=st.data(), seed=seeds)
def test_outline_by_area(aggregation, data, seed):
    system = data.draw(
        systems(kinds=["mamdani"], defuzzifiers=BY_AREA, min_rules=3, max_outputs=1, aggregation=aggregation)
    )
    assert_literal(system, rows_for(system, 4, seed), 1e-5)


@given(
    systems(
        kinds=["mamdani"],
        defuzzifiers=BY_MAXIMUM,
        input_shapes=STRAIGHT_SHAPES,
        output_shapes=STRAIGHT_SHAPES,
        min_rules=2,
        aggregation=Aggregation.MAXIMUM,
    ),
    seeds,
)
def test_maxima_of_straight_sets(system, seed):
    assert_literal(system, rows_for(system, 6, seed), 1e-4)  # the literal version is good to one step


@given(systems(kinds=["mamdani"], min_rules=2, max_outputs=1), seeds)
def test_no_point_of_any_outline_is_above_its_maxima(system, seed):
    """A grid cannot say which of two nearly equal summits is higher, so this compares heights."""
    output, rows = system.outputs[0], rows_for(system, 4, seed)
    versions = [replace(system, outputs=(replace(output, defuzzifier=choice),)) for choice in BY_MAXIMUM]
    answers = np.hstack([Predictor(version).run(rows).values for version in versions])
    for row, (smallest, mean, largest) in zip(rows, answers, strict=True):
        fired = literal.fired_rules(system, output, literal.admitted(system, row)[0])
        top = literal.outline(system, output, fired, literal.grid(output, 20001)).max()
        if top > 1e-100 and not np.isnan(mean):
            near = np.array([[smallest], [largest]]) + output.span * np.array([-1e-9, 0, 1e-9])
            assert literal.outline(system, output, fired, near).max(axis=1).min() >= top * (1 - 1e-8)
            assert smallest - 1e-9 <= mean <= largest + 1e-9


def test_dozens_of_crossing_words_are_not_tabulated_but_stay_exact():
    corners = np.sort(np.random.default_rng(0).random((50, 3)), axis=1).tolist()
    sets = tuple(FuzzySet(at, f"w{at}", Shape.TRIANGLE, tuple(points)) for at, points in enumerate(corners))
    x, y = (Variable(id=id, name=name, low=0, high=1, fill=0, sets=sets) for id, name in enumerate("xy"))
    rules = tuple(Rule((Condition(0, (at,)),), (Word(1, 49 - at),)) for at in range(50))
    assert not can_tabulate(y)
    assert_literal(FuzzySystem(inputs=(x,), outputs=(y,), rules=rules), np.array([[0.2], [0.6]]), 1e-6)
