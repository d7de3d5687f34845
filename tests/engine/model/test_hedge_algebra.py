import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from fuzzyloom.inference.type2 import TruthScale
from fuzzyloom.messages import UserError
from fuzzyloom.model.algebra import Algebra, Measures, truths
from fuzzyloom.model.variable_edits import new_variable
from tests.strategies import measures

MEASURES = Measures(false=0.4, less=0.3, possibly=0.1, more=0.25, very=0.35)
# Sign, width, left end and value, worked out in exact fractions.
TERMS = {
    "F": (-1, 0.4, 0, 0.24),
    "T": (1, 0.6, 0.4, 0.64),
    "VF": (-1, 0.14, 0, 0.084),
    "MF": (-1, 0.1, 0.14, 0.2),
    "PF": (1, 0.04, 0.24, 0.264),
    "LF": (1, 0.12, 0.28, 0.328),
    "LT": (-1, 0.18, 0.4, 0.508),
    "PT": (-1, 0.06, 0.58, 0.604),
    "MT": (1, 0.15, 0.64, 0.7),
    "VT": (1, 0.21, 0.79, 0.874),
    "VVF": (-1, 0.049, 0, 0.0294),
    "MVF": (-1, 0.035, 0.049, 0.07),
    "PVF": (1, 0.014, 0.084, 0.0924),
    "LVF": (1, 0.042, 0.098, 0.1148),
    "VMF": (-1, 0.035, 0.14, 0.161),
    "MMF": (-1, 0.025, 0.175, 0.19),
    "PMF": (1, 0.01, 0.2, 0.206),
    "LMF": (1, 0.03, 0.21, 0.222),
    "VPF": (-1, 0.014, 0.24, 0.2484),
    "MPF": (-1, 0.01, 0.254, 0.26),
    "PPF": (1, 0.004, 0.264, 0.2664),
    "LPF": (1, 0.012, 0.268, 0.2728),
    "LLF": (-1, 0.036, 0.28, 0.3016),
    "PLF": (-1, 0.012, 0.316, 0.3208),
    "MLF": (1, 0.03, 0.328, 0.34),
    "VLF": (1, 0.042, 0.358, 0.3748),
    "VLT": (-1, 0.063, 0.4, 0.4378),
    "MLT": (-1, 0.045, 0.463, 0.49),
    "PLT": (1, 0.018, 0.508, 0.5188),
    "LLT": (1, 0.054, 0.526, 0.5476),
    "LPT": (-1, 0.018, 0.58, 0.5908),
    "PPT": (-1, 0.006, 0.598, 0.6004),
    "MPT": (1, 0.015, 0.604, 0.61),
    "VPT": (1, 0.021, 0.619, 0.6274),
    "LMT": (-1, 0.045, 0.64, 0.667),
    "PMT": (-1, 0.015, 0.685, 0.691),
    "MMT": (1, 0.0375, 0.7, 0.715),
    "VMT": (1, 0.0525, 0.7375, 0.7585),
    "LVT": (-1, 0.063, 0.79, 0.8278),
    "PVT": (-1, 0.021, 0.853, 0.8614),
    "MVT": (1, 0.0525, 0.874, 0.895),
    "VVT": (1, 0.0735, 0.9265, 0.9559),
}


def scale(depth):
    return TruthScale(Algebra(MEASURES, depth), new_variable(0, "x"))


def test_the_42_terms():
    found = [truth for depth in range(3) for truth in truths(MEASURES, depth)]
    assert [truth.term for truth in found] == list(TERMS)
    for term, sign, left, width, value in found:
        assert (sign, width, left, value) == pytest.approx(TERMS[term], abs=1e-12)


@pytest.mark.parametrize(
    ("grade", "terms"), [(0.05, "F VF MVF"), (0.3, "F LF LLF"), (0.4, "T LT VLT"), (0.7, "T MT MMT")]
)
def test_a_grade_maps_to_its_term(grade, terms):
    assert [scale(depth).term(grade).term for depth in range(3)] == terms.split()


def test_no_and_yes_stay_as_they_are():
    assert scale(2)(np.array([0.0, 1e-16, 1 - 1e-16, 1.0])).tolist() == [0, 0, 1, 1]
    assert scale(2).term(0.0) is scale(2).term(1.0) is None


def test_terms_read_as_words():
    assert str(scale(2).term(0.4).words) == "very less true"


@pytest.mark.parametrize(("depth", "answer"), [(None, 1.478261), (1, 1.531879), (2, 1.468820)])
def test_two_rules_on_five_points(depth, answer):
    value = np.asarray if depth is None else scale(depth)
    grades = value(np.array([[0.95, 0.7], [0.3, 0.5]]))
    conclusions = value(np.array([[1, 0.7, 0.3, 0.05, 0], [0, 0.05, 0.3, 0.7, 1]]))
    outline = np.minimum(grades.min(axis=1, keepdims=True), conclusions).max(axis=0)
    assert np.average(range(5), weights=outline) == pytest.approx(answer, abs=1e-6)


@given(measures(), st.integers(0, 4))
def test_each_depth_tiles_the_scale_in_one_order(measures, depth):
    terms, _, left, width, value = map(np.array, zip(*truths(measures, depth), strict=True))
    assert terms.tolist() == [truth.term for truth in truths(Measures(), depth)]
    assert len(set(terms)) == 2 * 4**depth
    assert [0, *(left + width)] == pytest.approx([*left, 1])
    assert ((left < value) & (value < left + width)).all()


@pytest.mark.parametrize(
    "fields", [{"false": 1.0}, {"very": 0.5}, {"less": 0, "more": 0.5}, {"very": np.nan}]
)
def test_impossible_measures_are_refused(fields):
    with pytest.raises(UserError, match="add up to 1"):
        Measures(**fields)
