"""What the compact learner finds in tables whose truth is known."""

import numpy as np
import pytest

from fuzzyloom.learning import trials as validation
from fuzzyloom.learning.choice import choose
from fuzzyloom.learning.compact import grow
from fuzzyloom.learning.settings import Method
from fuzzyloom.model.sentences import Sentences
from fuzzyloom.progress import Monitor, Stopped
from tests.engine.learning.tables import answers, dataset_of, peaks, rmse, wave

both_methods = pytest.mark.parametrize("method", [Method.COMPACT, Method.PLAIN])


def learned(*columns, method=Method.COMPACT, max_rules=None):
    return choose(grow(dataset_of(*columns), method, max_rules, 0)).system


def sentences(system):
    return list(map(Sentences(system).rule, system.rules))


def slopes(rule):
    return {term.input: term.slope for term in rule.conclusions[0].terms}


def test_a_straight_line_is_one_rule_with_round_numbers():
    rng = np.random.default_rng(0)
    x = rng.uniform(0, 10, (4, 300))
    system = learned(*x, 3 * x[0] - 0.5 * x[2] + 7)
    assert sentences(system) == ["ALWAYS x4 is 19.5 + 3 × (x0 − 5) − 0.5 × (x2 − 5)"]


def test_a_step_is_two_rules_that_meet_at_it():
    rng = np.random.default_rng(0)
    x = rng.uniform(0, 10, (3, 600))
    system = learned(*x, 10 + 20 * (x[1] - 5.5).clip(0, 1) + rng.normal(0, 1, 600), method=Method.PLAIN)
    assert [[condition.input for condition in rule.conditions] for rule in system.rules] == [[1], [1]]
    assert [rule.conclusions[0].constant for rule in system.rules] == pytest.approx([10, 30], abs=0.2)
    assert [system.inputs[1].sets[0].core[1], system.inputs[1].sets[1].core[0]] == pytest.approx(
        [5.5, 6.5], abs=0.1
    )


def test_a_category_with_an_added_effect_gives_groups_that_share_a_slope():
    rng = np.random.default_rng(0)
    soil, water = rng.choice(["chalk", "clay", "loam", "sand"], 400), rng.uniform(0, 10, 400)
    system = learned(soil, water, 2 * water + 9 * np.isin(soil, ["chalk", "loam"]) + rng.normal(0, 0.5, 400))
    groups = {sentence.split(" THEN")[0] for sentence in sentences(system)}
    assert groups == {"IF x0 is chalk or loam", "IF x0 is clay or sand"}
    assert [slopes(rule) for rule in system.rules] == [pytest.approx({1: 2}, abs=0.05)] * 2


def test_an_interaction_is_found_among_many_idle_inputs():
    rng = np.random.default_rng(0)
    x = rng.uniform(-1, 1, (60, 800))
    y = 3 * x[41] * x[7] + x[20] + rng.normal(0, 0.1, 800)
    assert rmse(learned(*x[:, :500], y[:500]), dataset_of(*x[:, 500:], y[500:])) < 0.15


@both_methods
def test_noise_gives_one_rule_and_no_formula(method):
    systems = [
        learned(*np.random.default_rng(seed).normal(size=(7, 200)), method=method) for seed in range(8)
    ]
    assert sum(len(system.rules) == 1 and not slopes(system.rules[0]) for system in systems) >= 7


@both_methods
def test_a_typing_error_does_not_spoil_the_model(method):
    *x, y = wave(400)
    x[1][5], y[9] = 1e6, -1e5
    assert rmse(learned(*x, y, method=method), dataset_of(*wave(seed=1))) < 0.1


@both_methods
@pytest.mark.parametrize("unit", [1e-9, 1e12])
def test_units_do_not_matter(method, unit):
    columns = wave()
    plain, scaled = (learned(*(u * c for c in columns), method=method, max_rules=5) for u in (1, unit))
    assert [rule.conditions for rule in scaled.rules] == [rule.conditions for rule in plain.rules]
    assert peaks(scaled.inputs[0]) / unit == pytest.approx(peaks(plain.inputs[0]))
    found = answers(scaled, dataset_of(*(unit * column for column in columns))) / unit
    assert found == pytest.approx(answers(plain, dataset_of(*columns)), abs=1e-3)


def test_conclusions_learn_from_rows_beyond_the_sample():
    dataset = dataset_of(*np.random.default_rng(0).normal(size=(2, 30_000)))
    (trial,), (fold,) = grow(dataset, Method.PLAIN, 1, 0), validation.validation_folds(dataset, 0)
    assert trial.predicted == pytest.approx(dataset.y[fold.training].mean())


def test_separate_classes_get_one_rule_each():
    rng = np.random.default_rng(0)
    kind = rng.integers(0, 3, 300)
    system = learned(rng.random(300), 3 * kind + rng.random(300), np.array(["ant", "bee", "cow"])[kind])
    words = [rule.conclusions[0] for rule in system.rules]
    assert [system.outputs[0].word(word.word).label for word in words] == ["ant", "bee", "cow"]
    assert min(word.confidence for word in words) > 0.97


def test_a_confidence_is_the_share_of_rows_that_bear_the_rule_out():
    side = np.repeat(["left", "right"], 500)
    label = np.repeat(["a", "b", "a", "b"], [400, 100, 50, 450])
    noise = np.random.default_rng(0).random(1000)
    assert sorted(sentences(learned(side, noise, label, max_rules=2))) == [
        "IF x0 is left THEN x2 is a (80% sure)",
        "IF x0 is right THEN x2 is b (90% sure)",
    ]


def test_many_classes_may_each_have_a_rule():
    kind = np.repeat(np.arange(15), 20)
    dataset = dataset_of(
        np.char.add("in", kind.astype(str)),
        np.random.default_rng(0).random(300),
        np.char.add("out", kind.astype(str)),
    )
    system = choose(grow(dataset, Method.PLAIN, None, 0)).system
    assert len(system.rules) == 15
    assert (answers(system, dataset) == dataset.y).all()


@both_methods
def test_a_fold_is_predicted_without_its_own_targets(method):
    *x, y = wave(200)
    folds = validation.validation_folds(dataset_of(*x, y), 0)
    changed, test = y.copy(), folds[0].test
    changed[test] = y[test][::-1] + 0.3
    before, after = (grow(dataset_of(*x, target), method, 4, 0)[-1] for target in (y, changed))
    assert (before.predicted[: len(test)] == after.predicted[: len(test)]).all()
    assert (before.predicted[len(test) :] != after.predicted[len(test) :]).any()
    assert before.losses == pytest.approx((before.predicted - y[validation.tested_rows(folds)]) ** 2)


def test_the_same_seed_gives_the_same_trials():
    first, second = (grow(dataset_of(*wave()), Method.COMPACT, 4, 3) for _ in range(2))
    assert [trial.system for trial in first] == [trial.system for trial in second]
    assert [len(trial.system.rules) for trial in first] == [1, 2, 3, 4]


def test_stopping_keeps_the_trials_so_far():
    dataset, reports = dataset_of(*wave()), []
    trials = grow(dataset, Method.PLAIN, None, 0, Monitor(reports.append, lambda: len(reports) > 3))
    assert [len(trial.system.rules) for trial in trials] == [1, 2, 3]
    errors = np.minimum.accumulate([np.sqrt(trial.losses.mean()) for trial in trials])
    assert [step.best for step in reports[-1].history] == pytest.approx(errors)
    with pytest.raises(Stopped):
        grow(dataset, Method.PLAIN, None, 0, Monitor(should_stop=lambda: True))
