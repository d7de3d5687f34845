"""What holds for every model that the compact learner makes, and the arithmetic behind it."""

import numpy as np
import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from fuzzyloom.inference.inputs import Flag
from fuzzyloom.inference.predictor import Predictor
from fuzzyloom.learning.choice import choose
from fuzzyloom.learning.compact import grow
from fuzzyloom.learning.compact.conclusions import conclude
from fuzzyloom.learning.compact.fitting import Fit, Prior
from fuzzyloom.learning.compact.growth import Growth, Guide
from fuzzyloom.learning.compact.tree import Split, Tree
from fuzzyloom.learning.compact.tuning import sensitivities
from fuzzyloom.learning.compact.wording import as_system
from fuzzyloom.learning.rounding import rounded
from fuzzyloom.learning.scaling import Rows, Scale, Scaling, design_of
from fuzzyloom.learning.settings import Method
from fuzzyloom.model.rules import Formula
from tests.engine.learning.tables import answers, dataset_of, wave

COLUMNS = {
    "even": lambda rng, base: rng.random(len(base)),
    "copy": lambda rng, base: base,
    "multiple": lambda rng, base: 1e9 - 3 * base,
    "curve": lambda rng, base: np.sin(9 * base),
    "skewed": lambda rng, base: np.exp(6 * rng.normal(size=len(base))),
    "tiny": lambda rng, base: 1e-100 * base**2,
    "huge": lambda rng, base: 1e100 * (base > 0.5),
    "few values": lambda rng, base: np.floor(3 * base),
    "one odd row": lambda rng, base: 1.0 * (base == base.max()),
    "category": lambda rng, base: np.array(list("abcde"))[(5 * base**2).astype(int)],
    "rare class": lambda rng, base: np.where(base == base.max(), "rare", rng.choice(["a", "b"], len(base))),
}


def assert_readable(system, dataset):
    assert [variable.id for variable in system.inputs] == [variable.id for variable in dataset.inputs]
    assert all(len(variable.sets) <= 7 for variable in system.inputs)
    formulas = [rule.conclusions[0] for rule in system.rules if isinstance(rule.conclusions[0], Formula)]
    assert sum(len(formula.terms) for formula in formulas) <= 6 * len(formulas)
    for rule in system.rules:
        assert len(rule.conditions) <= 4
        for condition in rule.conditions:
            assert len(condition.words) < len(system.variable(condition.input).sets)
            assert system.variable(condition.input).is_category or set(np.diff(condition.words)) <= {1}
    prediction = Predictor(system).run(dataset.x)
    assert np.isfinite(prediction.values).all()
    assert not (prediction.flags & Flag.NO_RULE.value).any()


@settings(max_examples=150)
@given(
    st.lists(st.sampled_from(list(COLUMNS)), min_size=2, max_size=6),
    st.sampled_from([2, 3, 5, 12, 40, 150]),
    st.sampled_from([Method.COMPACT, Method.PLAIN]),
    st.integers(0, 99),
)
def test_awkward_tables_give_readable_models(kinds, rows, method, seed):
    rng = np.random.default_rng(seed)
    base = rng.random(rows)
    columns = [COLUMNS[kind](rng, base) for kind in kinds]
    assume(len(set(columns[0])) > 1 and len(set(columns[-1])) > 1)
    dataset = dataset_of(*columns)
    trials = grow(dataset, method, 7, seed)
    sizes = [len(trial.system.rules) for trial in trials]
    assert sizes == sorted(set(sizes)) and sizes[0] == 1 and sizes[-1] <= 7
    assert choose(trials) in trials
    for trial in trials:
        assert np.isfinite(trial.losses).all()
        assert_readable(trial.system, dataset)


@pytest.mark.parametrize("method", [Method.COMPACT, Method.PLAIN])
def test_limits_hold_when_the_table_would_pay_for_more(method):
    x = np.random.default_rng(0).random((12, 1500))
    dataset = dataset_of(*x, np.sin(25 * x[0]) + x[1:].sum(axis=0) + 20 * x[1:7].prod(axis=0))
    trials = grow(dataset, method, 30, 0)
    assert len(trials[-1].system.rules) > 10
    for trial in trials:
        assert_readable(trial.system, dataset)


def test_a_wiggle_uses_seven_words_and_no_more():
    x = np.random.default_rng(0).random(1000)
    system = grow(dataset_of(x, np.sin(40 * x)), Method.COMPACT, None, 0)[-1].system
    assert len(system.inputs[0].sets) == 7


def test_a_single_value_is_never_negative_for_a_positive_target():
    x = np.random.default_rng(0).random((3, 400))
    for trial in grow(dataset_of(*x, (x.sum(axis=0) - 1).clip(0) ** 2), Method.PLAIN, 8, 0):
        assert min(rule.conclusions[0].constant for rule in trial.system.rules) >= 0


@pytest.mark.parametrize("formulas", [True, False])
def test_the_rounded_system_answers_as_the_draft_does(formulas):
    *x, y = wave(500)
    kind = np.random.default_rng(1).choice(list("abcd"), 500)
    dataset = dataset_of(*x, kind, y + (kind == "b") - x[1] * (kind == "d"))
    scaling = Scaling(dataset, np.arange(500), lambda: None)
    rows = scaling.rows(np.arange(500))
    growth = Growth(rows, [0, 0, 0, 4], formulas, lambda: None)
    for _ in range(10):
        assert growth.step()
        draft = conclude(growth.fit, [], scaling.output.plausible)
        exact = scaling.answers(draft.blend(rows))
        moved = answers(as_system(draft, scaling), dataset) - exact
        assert np.sqrt(np.mean(moved**2)) < 0.1 * (dataset.y - exact).std()


def test_a_rival_tree_is_taken_only_if_it_suits_the_rows_better():
    rng = np.random.default_rng(0)
    x = rng.uniform(-1.7, 1.7, (60, 400))
    rows = Rows(x, np.sign(x[:1] * x[1]) + rng.normal(0, 0.1, 400))  # no first split gains anything
    growth = Growth(rows, [0] * 60, False, lambda: None)
    assert all(growth.step() for _ in range(3))
    own = growth.fit

    def quarters(first, second, low=-0.1):
        return Tree((Split(0, first, low, 0.1), Split(0, second, -0.1, 0.1), Split(1, second, -0.1, 0.1)))

    best = growth.best_of([quarters(2, 3), quarters(0, 1)])
    assert set(best.tree.peaks) == {0, 1} and best.misfit < own.misfit
    assert growth.fit is own
    for rival in (quarters(2, 3), quarters(0, 1, low=-9), quarters(0, 1, low=0.1), Tree()):
        assert growth.best_of([rival]) is own


def test_a_rival_tree_keeps_to_what_the_user_knows():
    rng = np.random.default_rng(0)
    x = rng.uniform(-1.7, 1.7, (60, 400))
    rows = Rows(x, np.sign(x[:1] * x[1]) + rng.normal(0, 0.1, 400))
    ramps = {0: ((-0.3, 0.3),)}
    rival = Tree((Split(0, 0, -0.3 + 1e-15, 0.3), Split(0, 1, -0.1, 0.1), Split(1, 1, -0.1, 0.1)))

    def best(guide):
        growth = Growth(rows, [0] * 60, False, lambda: None, guide)
        assert all(growth.step() for _ in range(3))
        assert 1 not in growth.fit.tree.peaks
        return growth.best_of([rival]).tree

    taken = best(Guide(ramps=ramps))
    assert 1 in taken.peaks and taken.peaks[0] == [-0.3, 0.3]
    assert 1 not in best(Guide(ramps=ramps, favour=lambda fit, _: -1e9 * (1 in fit.tree.peaks))).peaks


def test_splits_that_the_user_gave_do_not_inflate_the_noise():
    rng = np.random.default_rng(0)
    x = rng.uniform(-1, 1, (3, 48))
    rows = Rows(x, x.sum(axis=0, keepdims=True) + rng.normal(0, 0.3, 48))
    cube = Tree(tuple(Split(rule, column, -1, 1) for column in range(3) for rule in range(2**column)))
    fit = Growth(rows, [0] * 3, False, lambda: None, Guide(cube)).fit
    assert 0.2 < fit.prior.noise**0.5 < 0.45


def test_a_peak_keeps_its_place_on_another_scale():
    assert Scale(0, 50, mean=10, deviation=4).converted(2, Scale(0, 50, mean=12, deviation=2)) == 3


def test_sensitivities_match_finite_differences():
    rng = np.random.default_rng(0)
    rows = Rows(rng.normal(size=(2, 50)), rng.normal(size=(2, 50)))
    tree = Tree((Split(0, 0, -1, 0), Split(1, 1, -0.5, 1), Split(2, 0, 0, 1), Split(0, 1, -0.5, 1)))
    fit = Fit(tree, rows, Prior.vague(np.arange(2), 0.1))
    places = {(column, place): place for column, found in tree.peaks.items() for place in found}
    for peak, slope in zip(places, sensitivities(fit, list(places)), strict=True):
        strengths = tree.moved(places | {peak: places[peak] + 1e-7}).strengths(rows.x)
        change = fit.weights.T @ (design_of(strengths, fit.features) - fit.design)
        assert slope == pytest.approx(change / 1e-7, abs=1e-5)


@pytest.mark.parametrize(
    ("value", "slack", "expected"),
    [(283.7, 5, 280), (283.7, 20, 300), (0.11349, 0.001, 0.113), (-0.02, 0.1, 0), (1.23e-9, 5e-11, 1.2e-9)],
)
def test_rounding_keeps_the_fewest_digits(value, slack, expected):
    assert rounded(value, slack) == expected
