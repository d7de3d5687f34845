import numpy as np
import pytest
from hypothesis import given

from fuzzyloom.analysis.similarity import similarity
from fuzzyloom.inference.grades import grade
from fuzzyloom.model.sets import FuzzySet, Shape
from tests.strategies import number_variables


def word(shape, *parameters):
    return FuzzySet(0, "word", Shape(shape), parameters)


@pytest.mark.parametrize(
    ("one", "other", "expected"),
    [
        ((0, 1), (1, 1), 0.446210),
        ((0, 1), (0, 2), 0.5),
        ((0, 1), (1, 2), 0.463178),
        ((0, 0.5), (2, 1.5), 0.172718),
    ],
)
def test_gaussians_match_the_closed_form(one, other, expected):
    found = similarity(word("gaussian", *one), word("gaussian", *other), -1000, 1000)
    assert found == pytest.approx(expected, abs=1e-6)


@pytest.mark.parametrize(
    ("one", "other", "expected"),
    [
        (word("triangle", 0, 1, 2), word("triangle", 1, 2, 3), 1 / 7),
        (word("trapezoid", 0, 0, 2, 2), word("trapezoid", 1, 1, 3, 3), 1 / 3),
        (word("triangle", 0, 1, 2), word("triangle", 2, 3, 4), 0),
        (word("triangle", -9, 0, 2), word("triangle", 0, 0, 2), 1),  # they differ only outside the range
        (word("singleton", 1), word("singleton", 1), 1),
        (word("singleton", 1), word("singleton", 2), 0),
        (word("categories", 0, 1), word("categories", 1, 2), 1 / 3),
    ],
)
def test_straight_sets_are_exact(one, other, expected):
    assert similarity(one, other, 0, 10) == pytest.approx(expected, abs=1e-12)


@given(number_variables(words=(2, 2)))
def test_any_two_shapes_agree_with_a_fine_grid(variable):
    x = variable.low + variable.span * (np.arange(64_000) + 0.5) / 64_000
    grades = np.array([grade(one, x) for one in variable.sets])
    found = similarity(*variable.sets, variable.low, variable.high)
    assert found == pytest.approx(similarity(*variable.sets[::-1], variable.low, variable.high))
    if grades.any():
        assert found == pytest.approx(grades.min(axis=0).sum() / grades.max(axis=0).sum(), abs=1e-5)
