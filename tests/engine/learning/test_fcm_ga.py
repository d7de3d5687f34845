from itertools import combinations

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from fuzzyloom.learning.methods import learn
from fuzzyloom.learning.settings import ErrorMeasure, Fixed, GaSettings, LearnSettings, Method, Preset
from fuzzyloom.messages import UserError
from fuzzyloom.progress import Monitor, Stopped
from tests.engine.learning.tables import all_fixed, answers, dataset_of, peaks, quick, rmse, wave


def used(system):
    return {condition.input for rule in system.rules for condition in rule.conditions}


@pytest.fixture(scope="module")
def run():
    dataset, reports = dataset_of(*wave(400, inputs=4)), []
    return dataset, learn(dataset, LearnSettings(method=Method.FCM_GA), Monitor(reports.append)), reports


def test_the_default_predicts_new_rows_with_few_rules(run):
    _, learned, _ = run
    assert len(learned.system.rules) <= 35
    assert rmse(learned.system, dataset_of(*wave(inputs=4, seed=1))) < 0.1  # the noise alone is 0.05


def test_no_two_rules_cover_the_same_words(run):
    for one, other in combinations(run[1].system.rules, 2):
        shared = [(c, other.condition(c.input)) for c in one.conditions if other.condition(c.input)]
        assert any(set(a.words).isdisjoint(b.words) for a, b in shared)


def test_the_history_grows_in_the_reports(run):
    _, learned, reports = run
    search = [step for step in learned.history if step.phase == "search"]
    assert len(search) == GaSettings().generations
    assert all(step.best <= step.median for step in search)
    assert learned.history[-1].phase == "tuning"
    assert learned.history[-1].best < search[-1].best < search[0].best
    assert all(report.history == learned.history[: len(report.history)] for report in reports)
    assert [report.history for report in reports if report.history][-1] == learned.history
    fractions = [report.fraction for report in reports]
    assert fractions == sorted(fractions)
    assert fractions[-1] == 1


def test_the_output_range_is_its_whole_support(run):
    output = run[1].system.outputs[0]
    assert (output.low, output.high) == (output.sets[0].parameters[0], output.sets[-1].parameters[-1])


def test_a_wide_table_yields_the_inputs_that_matter():
    *x, y = wave(inputs=220)
    dataset = dataset_of(*reversed(x), y)
    learned = learn(dataset, quick(max_rules=12))
    assert {218, 219} <= used(learned.system)
    assert len(used(learned.system)) <= 4
    for before, after, found in zip(dataset.inputs, learned.system.inputs, learned.clusterings, strict=False):
        assert (after.id, found.name) == (before.id, before.name)
        if before.id in used(learned.system):
            assert found.clusters == len(after.sets)
        else:
            assert (after, found.clusters) == (before, 0)


@pytest.mark.parametrize(("limit", "share_of_spread"), [(1, 1.05), (2, 0.75), (5, 0.5), (12, 0.3)])
def test_small_rule_limits_give_sensible_models(limit, share_of_spread):
    dataset = dataset_of(*wave(inputs=8))
    system = learn(dataset, quick(max_rules=limit)).system
    assert len(system.rules) <= limit
    assert rmse(system, dataset) < share_of_spread * dataset.y.std()


def test_one_wild_value_does_not_waste_an_input():
    columns = wave()
    columns[0][7] = 1e9
    assert rmse(learn(dataset_of(*columns), quick()).system, dataset_of(*wave(seed=1))) < 0.2


def test_the_seed_decides_the_result():
    dataset = dataset_of(*wave(120))
    first, again, other = (learn(dataset, quick(seed=seed)).candidates for seed in (0, 0, 1))
    assert first == again != other


@pytest.mark.parametrize("preset", Preset)
@pytest.mark.parametrize("scale", [1e-8, 1e9])
def test_units_do_not_matter(preset, scale):
    a, b, y = wave(150, inputs=2)
    plain, scaled = dataset_of(a, b, y), dataset_of(a * 1e7 - 5, b * 1e-9, y * scale)
    one, other = (learn(dataset, quick(preset=preset)).system for dataset in (plain, scaled))
    assert one.rules == other.rules
    assert answers(other, scaled) / scale == pytest.approx(answers(one, plain), abs=1e-6)


def test_partly_fixed_values_are_kept_and_their_inputs_stay_in_use():
    columns = wave(inputs=4)
    fixed = Fixed(name="x0", clusters=4, fuzziness=2.5), Fixed(name="x3", clusters=3)
    learned = learn(dataset_of(*columns), quick(fixed=fixed))
    assert {0, 3} <= used(learned.system)
    assert (learned.clusterings[0].clusters, learned.clusterings[0].fuzziness) == (4, 2.5)
    assert learned.clusterings[3].clusters == 3
    alone = learn(dataset_of(columns[0], columns[-1]), all_fixed([4, 3], [2.5, 2.0])).system
    assert peaks(learned.system.inputs[0]) == pytest.approx(peaks(alone.inputs[0]), abs=3e-3)


def test_the_ranges_bound_every_choice():
    ranges = quick(min_clusters=4, max_clusters=5, min_fuzziness=3, max_fuzziness=3.5)
    chosen = [c for c in learn(dataset_of(*wave()), ranges).clusterings if c.clusters]
    assert len(chosen) >= 3
    assert all(4 <= c.clusters <= 5 and 3 <= c.fuzziness <= 3.5 for c in chosen)


@pytest.mark.parametrize(
    ("measure", "target", "generations"),
    [
        (ErrorMeasure.MEAN_SQUARE, 0.2, 1),
        (ErrorMeasure.SUM_OF_SQUARES, 0.2, 3),
        (ErrorMeasure.SUM_OF_SQUARES, 60, 1),
    ],
)
def test_the_search_ends_at_the_target_error(measure, target, generations):
    ga = GaSettings(population=8, generations=3, error_measure=measure, target_error=target)
    assert len(learn(dataset_of(*wave()), quick(ga=ga, preset=Preset.PUBLISHED)).history) == generations


@pytest.mark.parametrize("preset", Preset)
def test_categories_alone_keep_their_crisp_words(preset):
    rng = np.random.default_rng(0)
    town, kind = rng.choice(["Hue", "Hanoi", "Vinh"], 200), rng.choice(["flat", "house"], 200)
    dataset = dataset_of(town, kind, 10.0 * (town == "Hue") + 4 * (kind == "house") + rng.normal(0, 0.2, 200))
    system = learn(dataset, quick(preset=preset)).system
    assert system.inputs == dataset.inputs
    assert rmse(system, dataset) < 0.15 * dataset.y.std()


@pytest.mark.parametrize("preset", Preset)
def test_two_rows_give_two_rules(preset):
    dataset = dataset_of([1, 2], [10, 20])
    system = learn(dataset, quick(preset=preset)).system
    low, high = answers(system, dataset)
    assert len(system.rules) == 2
    assert low < 15 < high


@settings(max_examples=30)
@given(
    seed=st.integers(0, 1000),
    rows=st.integers(2, 40),
    preset=st.sampled_from(Preset),
    gamma=st.sampled_from([0, 0.1, 1]),
    limit=st.sampled_from([None, 1, 3]),
)
def test_awkward_tables_give_ordered_words_and_an_answer_for_every_row(seed, rows, preset, gamma, limit):
    rng = np.random.default_rng(seed)
    blanks = np.where(rng.random(rows) < 0.3, np.nan, rng.random(rows))
    columns = (
        np.arange(rows) == 0,
        rng.choice([*"abc"], rows),
        blanks,
        np.ones(rows),
        rng.lognormal(0, 4, rows),
    )
    dataset = dataset_of(*columns, rng.standard_cauchy(rows))
    system = learn(dataset, quick(preset=preset, gamma=gamma, max_rules=limit)).system
    assert 0 < len(system.rules) <= (limit or 1000)
    assert np.isfinite(answers(system, dataset)).all()
    assert all((np.diff(peaks(v)) > 0).all() for v in system.variables if not v.is_category)


def test_a_category_target_is_refused():
    with pytest.raises(UserError, match="“x1” holds categories"):
        learn(dataset_of([1, 2, 3], ["a", "b", "a"]), quick())


@pytest.mark.parametrize("given", [quick(preset=Preset.PUBLISHED), all_fixed([3] * 21, [2.0] * 21)])
def test_a_grid_of_twenty_inputs_is_refused(given):
    with pytest.raises(UserError, match="name 20 inputs"):
        learn(dataset_of(*wave(inputs=20)), given)


def test_a_grid_too_large_to_weigh_is_refused():
    with pytest.raises(UserError, match="too many possible rules"):
        learn(dataset_of(*wave(3000, inputs=10)), all_fixed([9] * 11, [2.0] * 11))


@pytest.mark.parametrize("steps", [2, 7])
def test_stop_returns_the_best_system_so_far(steps):
    dataset, reports = dataset_of(*wave()), []
    monitor = Monitor(reports.append, lambda: bool(reports) and len(reports[-1].history) >= steps)
    learned = learn(dataset, quick(), monitor)
    assert learned.stopped
    assert len(learned.history) == steps
    assert rmse(learned.system, dataset) == pytest.approx(learned.history[-1].best, rel=0.15)


def test_stop_before_any_system_raises():
    with pytest.raises(Stopped):
        learn(dataset_of(*wave()), quick(), Monitor(should_stop=lambda: True))
