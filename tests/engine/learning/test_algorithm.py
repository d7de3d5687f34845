import json

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from fuzzyloom.learning.fcm_ga.clustering import Tally, fuzzy_c_means
from fuzzyloom.learning.methods import learn
from fuzzyloom.learning.settings import Fixed, Preset
from tests.engine.learning.tables import all_fixed, answers, dataset_of, peaks, quick, rmse, wave
from tests.literal.algorithm import literal_answers, literal_centres, literal_knots, literal_rules


def rules_of(system):
    return {tuple(c.words[0] for c in rule.conditions): rule.conclusions[0].word for rule in system.rules}


def test_fixed_values_match_the_reference(shared):
    expected = json.loads((shared / "reference/algorithm_ele1.json").read_text())
    dataset = dataset_of(*np.loadtxt(shared / "data/regression/ele1.csv", delimiter=",", skiprows=1).T)
    settings = all_fixed(expected["clusters"], expected["fuzziness"], threshold=expected["threshold"])
    learned = learn(dataset, settings)
    for variable, centres in zip(learned.system.variables, expected["centres"], strict=True):
        assert peaks(variable) == pytest.approx(centres, abs=1e-4 * variable.span)
    assert rules_of(learned.system) == {tuple(rule["sets"]): rule["then"] for rule in expected["rules"]}
    first = answers(learned.system, dataset)[:20]
    assert first == pytest.approx(expected["first_rows_predicted"], abs=1e-4 * dataset.output.span)
    assert learned.history == ()


@given(
    seed=st.integers(0, 10_000),
    rows=st.integers(15, 60),
    values=st.lists(st.tuples(st.integers(2, 6), st.floats(1.2, 3)), min_size=2, max_size=5),
    gamma=st.floats(0.02, 1),
    threshold=st.sampled_from([0, 0.05, 0.4, 1]),
)
def test_the_fast_algorithm_agrees_with_the_literal_one(seed, rows, values, gamma, threshold):
    table = np.random.default_rng(seed).gamma(3, size=(rows, len(values))).cumsum(axis=1)
    dataset = dataset_of(*table.T)
    system = learn(dataset, all_fixed(*zip(*values, strict=True), gamma=gamma, threshold=threshold)).system
    knots = []
    for column, variable, (c, m) in zip(table.T, system.variables, values, strict=True):
        # Fuzzy c-means has several resting places, so the literal version must rest where the fast one did.
        rested = literal_centres(column, c, m, start=peaks(variable))
        assert peaks(variable) == pytest.approx(rested, abs=1e-3 * np.ptp(column))
        knots.append(literal_knots(column, peaks(variable), gamma))
    rules = literal_rules(table, knots, threshold)
    found = rules_of(system)
    # A row within rounding of a peak may or may not give its neighbour a trace of weight.
    assert {sets: then for sets, (then, weight) in rules.items() if weight > 1e-4}.items() <= found.items()
    assert found.keys() <= rules.keys()
    expected = literal_answers(table, knots, {sets: (then, 1) for sets, then in found.items()}, 20001)
    assert answers(system, dataset) == pytest.approx(expected, abs=1e-3 * np.ptp(table[:, -1]))


@pytest.mark.parametrize("threshold", [0, 0.5])
def test_the_search_scores_a_candidate_as_the_model_predicts(threshold):
    dataset = dataset_of(np.tile(["a", "b", "c"], 100), *wave())
    learned = learn(dataset, quick(preset=Preset.PUBLISHED, threshold=threshold))
    assert learned.history[-1].best == pytest.approx(rmse(learned.system, dataset), rel=1e-5)


def test_the_values_that_published_reports_rebuild_its_system():
    dataset = dataset_of(*wave(rows=10_500, inputs=2))
    learned = learn(dataset, quick(preset=Preset.PUBLISHED))
    fixed = tuple(Fixed(name=c.name, clusters=c.clusters, fuzziness=c.fuzziness) for c in learned.clusterings)
    assert learn(dataset, quick(fixed=fixed)).system == learned.system


def test_fixed_values_have_a_rule_limit_only_if_one_is_given():
    columns = wave()
    dataset, values = dataset_of(*columns), ([5] * 4, [2.0] * 4)
    whole = learn(dataset, all_fixed(*values)).system
    assert len(whole.rules) > 100
    knots = [literal_knots(x, peaks(v), 0.1) for x, v in zip(columns, whole.variables, strict=True)]
    rules = literal_rules(np.column_stack(columns), knots, 0)
    heaviest = sorted(rules, key=lambda sets: -rules[sets][1])[:7]
    assert list(rules_of(learn(dataset, all_fixed(*values, max_rules=7)).system)) == sorted(heaviest)


def test_pooling_many_values_keeps_the_centres():
    values = np.random.default_rng(0).lognormal(size=8000)
    expected = literal_centres(values, 4, 2.3)
    assert fuzzy_c_means(Tally.of(values), 4, 2.3) == pytest.approx(expected, abs=1e-4 * np.ptp(values))


def test_there_are_never_more_clusters_than_values():
    assert fuzzy_c_means(Tally.of(np.array([1.0, 1, 4, 4, 9])), 7, 2).tolist() == [1, 4, 9]
    learned = learn(dataset_of([0, 1] * 10, range(20)), all_fixed([5, 3], [2.0, 2.0]))
    assert [note.kind for note in learned.notes] == ["fewer-clusters"]


@pytest.mark.parametrize("fuzziness", [1.1, 2, 10])
@pytest.mark.parametrize("values", [[0] * 500 + [*range(1, 12)], [*range(20), 1e9], [*range(-5, 6)]])
def test_crowds_outliers_and_points_on_centres_give_distinct_centres(values, fuzziness):
    centres = fuzzy_c_means(Tally.of(np.array(values, dtype=float)), 5, fuzziness)
    assert len(centres) == 5
    assert (np.diff(centres) > 0).all()
    assert min(values) <= centres[0] < centres[-1] <= max(values)
