from itertools import count

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from fuzzyloom.analysis.simplify import simplify
from fuzzyloom.inference.inputs import Flag
from fuzzyloom.inference.predictor import Predictor
from fuzzyloom.messages import UserError
from fuzzyloom.model.edits import add_rules
from fuzzyloom.model.rules import Condition, Formula, Rule, Term
from fuzzyloom.model.sentences import Sentences
from fuzzyloom.model.sets import FuzzySet, Shape
from fuzzyloom.model.system import NoRule
from fuzzyloom.progress import Monitor
from tests.engine.analysis.models import any_sample, error_on, grid, own_sample, sample_of
from tests.strategies import rows_for, rule_grids, systems


def sentences(system):
    return [Sentences(system).rule(rule) for rule in system.rules]


def unfired(system, x):
    return (Predictor(system).run(x).flags & Flag.NO_RULE.value) > 0


def one_input(shapes, says, **settings):
    """A rule for each trapezoid."""
    system = grid(lambda word: says[word], inputs=1, words=len(says), **settings)
    words = tuple(FuzzySet(at, f"w{at}", Shape.TRAPEZOID, corners) for at, corners in enumerate(shapes))
    return replace(system, inputs=(replace(system.inputs[0], sets=words),))


@given(systems() | rule_grids(), st.sampled_from([0.0, 0.05, 0.5]))
def test_the_promises_hold_for_any_system(system, tolerance):
    sample = any_sample(system)
    result = simplify(system, sample, tolerance)
    simpler = result.system
    assert result.error_before == pytest.approx(error_on(system, sample))
    assert result.error_after == pytest.approx(error_on(simpler, sample))
    assert result.error_after <= (1 + tolerance) * result.error_before + 2e-9 * system.outputs[-1].span
    assert [v.name for v in simpler.variables] == [v.name for v in system.variables]
    assert len(simpler.rules) <= len(system.rules)
    assert bool(result.changes) == (simpler != system)
    x = np.vstack([sample.x, rows_for(system, 500, seed=9)]) if system.no_rule is NoRule.BLANK else sample.x
    assert not (unfired(simpler, x) & ~unfired(system, x)).any()


def test_an_idle_input_goes_at_no_cost_and_words_follow():
    system = grid(lambda a, b, c: 2 if b < 2 else 8, inputs=3)
    result = simplify(system, None, 0.0)
    assert sentences(result.system) == [
        "IF Age is Low THEN Strength is about 2",
        "IF Age is High THEN Strength is about 8",
    ]
    assert result.error_after < 1e-9
    assert list(map(str, result.changes)) == [
        "Rules merged into a neighbour: 25",
        "Words merged into a neighbour: 1",
    ]


def test_strengths_that_sum_to_one_still_do_and_runs_repeat():
    system = grid(lambda a, b, c: 2 * a + 0.3 * b + 0.02 * c, inputs=3, words=4)
    sample = own_sample(system, 1000, noise=0.5)
    simpler = simplify(system, sample, 0.05).system
    assert len(simpler.rules) <= 16
    x = np.random.default_rng(8).uniform(0, 10, (3, 2000))
    assert Predictor(simpler).premises.strengths(x).sum(axis=0) == pytest.approx(1)
    assert simplify(system, sample, 0.05).system == simpler


def test_with_no_rows_the_tolerance_is_a_share_of_the_range():
    system = grid(lambda a, b: min(4, a + b // 3), words=5, mamdani=True)
    result = simplify(system, None, 0.04)
    assert len(result.system.rules) < 13
    assert 0 == result.error_before < result.error_after <= 0.4
    assert error_on(result.system, own_sample(system, 5000)) == pytest.approx(result.error_after, rel=0.1)


def test_a_harmful_rule_goes_and_one_that_is_off_stays():
    system = grid(lambda a, b: 3 * a + b)
    parked = replace(system.rules[0], enabled=False)
    spoiled = add_rules(system, [Rule((Condition(0, (0,)),), (Formula(9, 10.0),)), parked])
    simpler = simplify(spoiled, own_sample(system), 0.0).system
    assert spoiled.rules[-2] not in simpler.rules
    assert simpler.rules[-1] == parked


def test_a_term_that_barely_varies_joins_the_constant():
    formula = Formula(9, 1.0, (Term(0, 0.7), Term(1, 0.002, -500.0)))
    system = replace(grid(lambda a, b: 0), rules=(Rule((), (formula,)),))
    (shorter,) = simplify(system, None, 0.01).system.rules[0].conclusions
    assert shorter.terms == formula.terms[:1]
    assert shorter.constant == pytest.approx(2.01, abs=0.001)


@pytest.mark.parametrize(("end", "rules"), [(5.00001, 2), (4.99999, 3)])
def test_a_rule_stays_if_it_alone_covers_the_thinnest_strip(end, rules):
    shapes = [(0, 0, 4.9, end), (4.99, 5, 5, 5.01), (5, 5.1, 10, 10)]
    system = one_input(shapes, [1, 5, 9], no_rule=NoRule.BLANK)
    simpler = simplify(system, sample_of([[1], [8]], [1, 9]), 0.0).system
    assert not unfired(simpler, np.array([[4.999995], [5.0]])).any()
    assert len(simpler.rules) <= rules


def test_near_twin_words_become_one():
    system = grid(lambda a, b: 3 * a + b)
    twin = FuzzySet(3, "Middling", Shape.TRIANGLE, (0.0, 5.05, 10.0))
    inputs = (replace(system.inputs[0], sets=(*system.inputs[0].sets, twin)), system.inputs[1])
    rules = list(system.rules)
    rules[4] = replace(rules[4], conditions=(Condition(0, (3,)), Condition(1, (1,))))
    simpler = simplify(replace(system, inputs=inputs, rules=tuple(rules)), None, 0.005).system
    assert (len(simpler.inputs[0].sets), len(simpler.rules)) == (3, 9)


def test_stop_gives_the_best_so_far():
    system, sizes = grid(lambda a, b, c: a, inputs=3), []
    for patience in range(0, 100, 3):
        calls = count()
        monitor = Monitor(should_stop=lambda calls=calls, patience=patience: next(calls) >= patience)
        sizes.append(len(simplify(system, None, 0.0, monitor).system.rules))
    assert list(dict.fromkeys(sizes)) == [27, 9, 3]


@pytest.mark.parametrize("tolerance", [-0.1, float("nan")])
def test_a_bad_tolerance_is_refused(tolerance):
    with pytest.raises(UserError):
        simplify(grid(lambda a, b: a), None, tolerance)
