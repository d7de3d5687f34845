import pytest

from fuzzyloom.analysis.checks import check
from fuzzyloom.analysis.checks.neighbours import most_sets
from fuzzyloom.analysis.similarity import similarity
from fuzzyloom.model.rules import Condition, Rule, Word
from fuzzyloom.model.sets import FuzzySet, Shape
from fuzzyloom.model.system import FuzzySystem
from fuzzyloom.model.variables import Variable
from fuzzyloom.model.vocabulary import even_words


def gaussian(centre, width=1.0):
    return FuzzySet(int(centre), f"near {centre}", Shape.GAUSSIAN, (centre, width))


def test_the_known_bound():
    assert most_sets(10, 1, 0.5) == 12


@pytest.mark.parametrize(("length", "width", "threshold"), [(10, 1, 0.5), (7, 0.3, 0.2), (3, 2, 0.7)])
def test_that_many_sets_fit_and_one_more_does_not(length, width, threshold):
    count = most_sets(length, width, threshold)
    fitting, crowded = (
        similarity(gaussian(0, width), gaussian(length / gaps, width), -99, 99) for gaps in (count - 1, count)
    )
    assert fitting < threshold <= crowded


def test_the_card_lists_neighbours_from_left_to_right():
    words = [(gaussian(1), gaussian(0)), *[even_words(-9, 9, 3)] * 3]
    *inputs, output = (
        Variable(id=at, name=f"v{at}", low=-9, high=9, fill=0, sets=sets) for at, sets in enumerate(words)
    )
    rule = Rule((Condition(0, (0,)), Condition(1, (0,))), (Word(3, 0),))
    curved, straight = check(
        FuzzySystem(inputs=tuple(inputs), outputs=(output,), rules=(rule,))
    ).card.neighbours
    assert curved.words == ("near 0", "near 1") and curved.alike == pytest.approx((0.446210,), abs=1e-6)
    assert curved.room == 41
    assert straight.alike == pytest.approx((0.2, 0.2)) and straight.room is None
