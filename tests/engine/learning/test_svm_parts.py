from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from fuzzyloom.analysis.similarity import similarity
from fuzzyloom.learning.svm.fitting import Fit, Sample
from fuzzyloom.learning.svm.merging import Limits, gaussian_similarity, merged
from fuzzyloom.learning.svm.premises import Premises
from fuzzyloom.learning.svm.pruning import fewer_terms
from fuzzyloom.learning.svm.tuning import sensitivities
from fuzzyloom.model.sets import FuzzySet, Shape

centres, widths = st.floats(-3, 3), st.floats(0.1, 5)


def alike(*numbers, low=-1e3, high=1e3):
    return float(gaussian_similarity(*np.array([*numbers, low, high], dtype=float)))


@pytest.mark.parametrize(
    ("sets", "expected"),
    [
        ((0, 1, 1, 1), 0.446210),
        ((0, 1, 0, 2), 0.5),
        ((0, 1, 1, 2), 0.463178),
        ((0, 0.5, 2, 1.5), 0.172718),
        ((0, 1, 0.2, 1), 0.852442),
        ((2, 1, 2, 1), 1),
    ],
)
def test_known_similarities(sets, expected):
    assert alike(*sets) == pytest.approx(expected, abs=1e-6)


@given(centres, widths, centres, widths)
def test_the_closed_form_agrees_with_the_general_measure(c1, s1, c2, s2):
    one, other = (FuzzySet(0, "word", Shape.GAUSSIAN, shape) for shape in ((c1, s1), (c2, s2)))
    assert alike(c1, s1, c2, s2, low=-3, high=3) == pytest.approx(similarity(one, other, -3, 3), abs=1e-5)


def test_sets_merge_by_their_moments_and_equal_rules_fuse():
    premises = Premises(np.zeros(3, dtype=int), np.array([0, 0.2, 3]), np.ones(3), np.eye(3, dtype=bool), {})
    found = merged(premises, Limits(np.array([-99.0]), np.array([99.0]), 0.5))
    assert len(found) == 2
    assert [*found.centres, *found.widths] == pytest.approx([0.1, 3, 1.004988, 1], abs=1e-6)
    assert alike(0.1, found.widths[0], 3, 1) == pytest.approx(0.079953, abs=1e-6)


@pytest.mark.parametrize("terms", [0, 2])
def test_gradients_match_finite_differences(terms):
    rng = np.random.default_rng(0)
    x = np.vstack([rng.normal(size=(2, 40)), rng.integers(0, 2, 40)])
    uses = np.array([[1, 0, 1, 0], [0, 1, 1, 0], [1, 0, 0, 1], [0, 1, 0, 0]], dtype=bool)
    words = {2: np.array([[1, 1], [1, 0], [0, 1], [1, 1]], dtype=bool)}
    premises = Premises(np.array([0, 0, 1, 1]), rng.normal(size=4), rng.uniform(0.5, 2, 4), uses, words)
    features = np.vstack([np.ones(40), x[:terms]])
    fit = Fit(premises, Sample(x, rng.normal(size=40), features), 0.01)

    def answers(move):
        moved = replace(
            premises, centres=premises.centres + move[:4], widths=premises.widths * np.exp(move[4:])
        )
        return (moved.shares(x) * (fit.weights @ features)).sum(axis=0)

    expected = [(answers(move) - answers(-move)) / 2e-6 for move in np.eye(8) * 1e-6]
    assert sensitivities(fit) == pytest.approx(np.array(expected), abs=1e-7)
    # The design is the gradient by the conclusions.
    assert fit.weights.ravel() @ fit.design == pytest.approx(answers(np.zeros(8)))


def test_a_term_goes_when_it_does_not_pay():
    rng = np.random.default_rng(0)
    design = np.vstack([np.ones(200), rng.normal(size=(2, 200))])
    y = 2 * design[1] + rng.normal(0, 0.1, 200)
    [weights] = fewer_terms(design @ design.T, design @ y, 1, price=0.1)
    assert weights[2] == 0 and weights[:2] == pytest.approx(np.linalg.lstsq(design[:2].T, y)[0])
