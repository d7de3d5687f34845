import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from fuzzyloom.inference.grades import grade
from fuzzyloom.model.geometry import handles, move_handle, reshaped, stretched
from fuzzyloom.model.sets import STRAIGHT, FuzzySet, Shape
from fuzzyloom.model.variable_edits import new_variable
from tests.strategies import NUMBER_SHAPES, number_variables

LEVEL = new_variable(0, "Level")  # Low, Medium and High peak at 0, 50 and 100


def numbers(variable):
    return [word.parameters for word in variable.sets]


@pytest.mark.parametrize(
    ("word", "handle", "x", "linked", "expected"),
    [
        (1, 1, 30, True, [(0, 0, 30), (0, 30, 100), (30, 100, 100)]),
        (1, 1, 30, False, [(0, 0, 50), (0, 30, 100), (50, 100, 100)]),
        (1, 0, 80, False, [(0, 0, 50), (50, 50, 100), (50, 100, 100)]),  # a foot stops under its peak
        (0, 1, 20, True, [(0, 0, 20, 50), (20, 50, 100), (50, 100, 100)]),  # a shoulder gains a flat top
        (2, 1, 70, True, [(0, 0, 50), (0, 50, 70), (50, 70, 100, 100)]),
    ],
)
def test_moving_a_handle(word, handle, x, linked, expected):
    assert numbers(move_handle(LEVEL, word, handle, x, linked)) == expected


@given(st.lists(st.tuples(st.integers(1, 3), st.integers(0, 2), st.floats(0, 100)), max_size=6))
def test_linked_words_still_sum_to_one(moves):
    variable = new_variable(0, "Level", words=5)
    for word, handle, x in moves:
        variable = move_handle(variable, word, handle, x, linked=True)
    corners = [x for word in variable.sets for x in word.corners]
    x = np.setdiff1d(np.arange(0.37, 100), corners)  # two words can both be true on a vertical edge
    assert sum(grade(word, x) for word in variable.sets) == pytest.approx(1)


@given(number_variables(shapes=[shape for shape in NUMBER_SHAPES if shape not in STRAIGHT]))
def test_handles_lie_on_the_curve(variable):
    for word in variable.sets:
        x, y = np.array(handles(word), dtype=float).T
        assert grade(word, x) == pytest.approx(y)


def test_a_gaussian_is_half_true_where_its_side_is_dropped():
    variable = replace(LEVEL, sets=(FuzzySet(0, "Usual", Shape.GAUSSIAN, (50.0, 5.0)),))
    assert numbers(move_handle(variable, 0, 2, 30, True)) == [pytest.approx((50, 16.98644))]


@pytest.mark.parametrize(
    ("word", "shape", "expected"),
    [
        (1, Shape.TRAPEZOID, (0, 37.5, 62.5, 100)),
        (1, Shape.GAUSSIAN, (50, 21.23305)),
        (1, Shape.BELL, (50, 25, 2.5)),
        (1, Shape.SINGLETON, (50,)),
        (0, Shape.Z, (0, 50)),
        (2, Shape.S, (50, 100)),
        (0, Shape.SIGMOID, (25, -0.12)),
        (2, Shape.SIGMOID, (75, 0.12)),
    ],
)
def test_a_new_shape_stays_close_to_the_old(word, shape, expected):
    assert reshaped(LEVEL, LEVEL.word(word), shape).parameters == pytest.approx(expected)


@given(number_variables())
def test_stretching_keeps_each_grade_in_its_relative_place(variable):
    moved, along = stretched(variable, -7.0, 293.0), np.arange(0.013, 1, 0.05)
    for old, new in zip(variable.sets, moved.sets, strict=True):
        assert grade(new, -7 + 300 * along) == pytest.approx(grade(old, variable.low + variable.span * along))
