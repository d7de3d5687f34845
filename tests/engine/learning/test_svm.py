import itertools
import json

import msgspec
import numpy as np
import pytest
from click.testing import CliRunner

from fuzzyloom import FuzzyRegressor, load
from fuzzyloom.analysis.similarity import similarity
from fuzzyloom.cli.learn import learn as learn_command
from fuzzyloom.inference.inputs import Flag
from fuzzyloom.inference.predictor import Predictor
from fuzzyloom.learning.methods import learn
from fuzzyloom.learning.settings import LearnSettings, Method
from fuzzyloom.learning.svm.settings import Conclusions, SvmSettings
from fuzzyloom.messages import UserError
from fuzzyloom.model.sets import Shape
from fuzzyloom.progress import SILENT, Monitor
from tests.engine.learning.tables import QUICK, answers, dataset_of, rmse, wave


def learned(dataset, max_rules=8, method=Method.SVM_IF, monitor=SILENT, **svm):
    return learn(dataset, LearnSettings(method=method, max_rules=max_rules, svm=SvmSettings(**svm)), monitor)


def sinc(rows):
    x = np.linspace(-3 * np.pi, 3 * np.pi, rows)
    return dataset_of(x, np.sinc(x / np.pi))


def gaussians(system):
    return [variable for variable in system.inputs if variable.sets[0].shape is Shape.GAUSSIAN]


@pytest.mark.parametrize("rows", [50, 200])
def test_sinc_takes_eight_rules(rows):
    system = learned(sinc(rows)).system
    assert len(system.rules) <= 8 and rmse(system, sinc(1001)) <= 0.001


def test_mackey_glass_beats_anfis(shared):
    table = np.loadtxt(shared / "data" / "series" / "mackey_glass.csv", delimiter=",", skiprows=1)
    system, test = learned(dataset_of(*table[:500].T), 16).system, dataset_of(*table[500:].T)
    assert len(system.rules) <= 16 and rmse(system, test) / test.y.std() <= 0.007


@pytest.mark.parametrize("threshold", [0.1, 0.4, 0.6, 0.9])
@pytest.mark.parametrize("conclusions", Conclusions)
def test_every_model_meets_its_threshold_and_limit(threshold, conclusions):
    trials = learned(dataset_of(*wave(150)), similarity=threshold, conclusions=conclusions).trials
    pairs = 0
    for system in (trial.system for trial in trials):
        assert len({rule.conditions for rule in system.rules}) == len(system.rules) <= 8
        assert conclusions is Conclusions.FORMULA or not any(r.conclusions[0].terms for r in system.rules)
        for variable in gaussians(system):
            for one, other in itertools.combinations(variable.sets, 2):
                pairs += 1
                assert one.parameters[0] < other.parameters[0]
                for low, high in ((variable.low, variable.high), (-1e3, 1e3)):
                    assert similarity(one, other, low, high) <= threshold + 1e-6
    assert pairs


def test_f_svm_does_not_merge_and_keeps_no_row():
    dataset = dataset_of(*wave(150))
    result = learned(dataset, method=Method.F_SVM, similarity=0.05, conclusions=Conclusions.VALUE)
    variable = result.system.inputs[0]
    assert similarity(*variable.sets[:2], variable.low, variable.high) > 0.05
    assert rmse(result.system, dataset) < 0.1
    saved = msgspec.json.encode([result.system.rules, [v.sets for v in gaussians(result.system)]]).decode()
    saved += str([(found.before, found.merged, found.tuned) for found in result.mergings])
    inner = np.sort(dataset.x, axis=0)[1:-1]  # the ends of a range are in every model
    assert result.mergings and not any(f"{value:.12f}"[:10] in saved for value in inner.ravel())


def test_the_result_depends_on_neither_the_run_nor_the_units():
    a, b, c, y = wave(150)
    plain, scaled = dataset_of(a, b, c, y), dataset_of(a * 1e9 + 5e9, b * 1e-8, c, y * 1e-7)
    one, other = learned(plain).system, learned(scaled).system
    assert one == learned(plain).system and len(one.rules) == len(other.rules)
    assert answers(other, scaled) * 1e7 == pytest.approx(answers(one, plain), abs=0.02)


def test_the_tolerance_takes_the_fewest_rules_or_says_that_none_would_do():
    loose, tight, missed = (learned(sinc(100), tolerance=value) for value in (0.15, 0.01, 1e-12))
    assert len(loose.system.rules) < len(tight.system.rules)
    assert loose.candidates[loose.chosen].error <= 0.15 and not loose.notes
    assert [note.kind for note in missed.notes] == ["tolerance-missed"]
    assert missed.candidates[missed.chosen].error == min(found.error for found in missed.candidates)


def test_epsilon_falls_unless_it_is_set():
    def epsilons(result):
        return [step.epsilon for step in result.history if step.epsilon is not None]

    assert (np.diff(epsilons(learned(sinc(60)))) < 0).all()
    wide = learned(sinc(60), epsilon=5.0)
    assert set(epsilons(wide)) == {5.0} and len(wide.system.rules) == 1
    assert "no-support-vectors" in [note.kind for note in wide.notes]


@pytest.mark.parametrize("with_number", [True, False])
def test_categories_become_conditions_that_leave_no_gap(with_number):
    rng = np.random.default_rng(1)
    x, soil, site = rng.random(300), rng.choice(list("abc"), 300), rng.choice(list("pq"), 300)
    y = 3.0 * (soil == "b") - 2 * (site == "q") + rng.normal(0, 0.05, 300)
    dataset = dataset_of(soil, site, x, y + np.sin(5 * x)) if with_number else dataset_of(soil, site, y)
    system = learned(dataset, 14).system
    assert rmse(system, dataset) < 0.15
    assert not (Predictor(system).run(dataset.x).flags & Flag.NO_RULE).any()


def test_a_wide_table_is_screened():
    dataset = dataset_of(*wave(300, inputs=60))
    system = learned(dataset).system
    assert {0, 1} <= Predictor(system).used and len(Predictor(system).used) <= 12
    assert rmse(system, dataset) < 0.08


@pytest.mark.parametrize("method", [Method.SVM_IF, Method.F_SVM])
@pytest.mark.parametrize("rows", [2, 3, 5, 9, 16])
def test_tiny_tables_with_columns_that_are_constant_in_a_fold(method, rows):
    rare = np.arange(rows) == 0
    for dataset in (dataset_of(rare, np.arange(rows) ** 2), dataset_of(np.arange(rows), rare, rare * 2.0)):
        assert np.isfinite(answers(learned(dataset, method=method).system, dataset)).all()


@pytest.mark.parametrize("column", [0, -1])
def test_a_wild_value_does_not_spoil_the_rest(column):
    columns = wave(200)
    columns[column][7] = 1e7
    assert rmse(learned(dataset_of(*columns)).system, dataset_of(*wave(seed=1))) < 0.1


def test_validation_cannot_see_its_own_rows():
    rng = np.random.default_rng(3)
    result = learned(dataset_of(*rng.normal(size=(4, 120))))
    assert len(result.candidates) > 2 and min(found.error for found in result.candidates) > 0.9


def test_stop_keeps_the_best_so_far():
    seen = []

    def enough():
        return bool(seen) and sum(step.rules is not None for step in seen[-1].history) >= 2

    result = learned(dataset_of(*wave()), 20, monitor=Monitor(seen.append, enough))
    assert result.stopped and len(result.system.rules) == 2 and result.band


def test_a_text_target_is_refused():
    with pytest.raises(UserError, match="predict numbers"):
        learned(dataset_of(np.arange(20), ["a", "b"] * 10))


def test_automatic_considers_svm_if():
    result = learn(sinc(100), LearnSettings(ga=QUICK))
    assert result.candidates[result.chosen].method is Method.SVM_IF


def test_conclusions_reach_the_method_from_python_and_the_command_line(plants, tmp_path):
    *x, y = wave(80)
    model = FuzzyRegressor("svm-if", max_rules=4, conclusions="value").fit(np.transpose(x), y)
    path = tmp_path / "plants.fuzzyloom"
    flags = ["--method", "f-svm", "--conclusions", "value", "--max-rules", "4", "--cores", "1", "--json"]
    result = CliRunner().invoke(learn_command, [str(plants), "-o", str(path), *flags])
    assert json.loads(result.stdout)["method"] == "f-svm"
    for rules in (model.system_.rules, load(path).rules):
        assert 1 < len(rules) <= 4 and not any(rule.conclusions[0].terms for rule in rules)
    with pytest.raises(ValueError, match="formula, value"):
        FuzzyRegressor(conclusions="words").fit(np.transpose(x), y)
