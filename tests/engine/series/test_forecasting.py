import msgspec
import numpy as np
import pytest
from msgspec.structs import replace

from fuzzyloom.data.reading import read_table
from fuzzyloom.jobs.forecasting import forecast
from fuzzyloom.jobs.rows import fit_to
from fuzzyloom.learning.settings import GaSettings, LearnSettings, Method
from fuzzyloom.messages import UserError
from fuzzyloom.model.rules import Formula, Rule
from fuzzyloom.model.sentences import Sentences
from fuzzyloom.progress import Monitor
from fuzzyloom.series.bands import student
from fuzzyloom.series.settings import Differences
from tests.engine.series.making import future, learned, monthly, months, outlook_of, river, table_of


def sentences(model):
    return [Sentences(model.system).rule(rule) for rule in model.system.rules]


@pytest.mark.parametrize(("origin", "regions"), [(71, 1), (95, 1), (106, 2)])
def test_later_values_change_nothing_that_was_forecast_at_an_origin(origin, regions):
    random = np.random.default_rng(1)
    rain = random.normal(size=144)
    flow = river(144) + 4 * np.roll(rain, 2)
    flow[[40, origin - 1, origin + 1]] = np.nan
    other_flow, other_rain = flow.copy(), rain.copy()
    other_flow[origin + 1 :] = random.normal(-5, 40, 143 - origin).cumsum()
    other_rain[origin + 1 :] = 50
    tables = monthly(flow, rain=rain), monthly(other_flow, rain=other_rain)
    models = [learned(table, regions=regions) for table in tables]
    cut = months(144)[origin].astype(int)
    one, other = ([stage for stage in model.forecaster.stages if stage.cut <= cut] for model in models)
    assert one == other and one[-1].recipe.drivers
    assert models[0].forecaster.recipe != models[1].forecaster.recipe
    one, other = (forecast(model, table, 6).test for model, table in zip(models, tables, strict=True))
    count = np.count_nonzero(one.origins <= origin)
    assert one.origins[count - 1] == origin and np.isfinite(one.rules[:count]).all()
    for name in ("rules", "linear", "naive", "seasonal", "average", "trend", "low", "high"):
        np.testing.assert_allclose(getattr(one, name)[:count], getattr(other, name)[:count], rtol=1e-12)
    assert origin < 90 or np.isfinite(one.low[count - 1]).all()


def test_the_back_test_makes_the_forecast_that_a_user_would_have_got_then():
    flow = river(144)
    whole, then = outlook_of(monthly(flow)).test, outlook_of(monthly(flow[:96]))
    np.testing.assert_allclose(whole.rules[whole.origins == 95][0], future(then)[0])


def test_the_figures_are_those_of_the_scored_forecasts():
    flow = river(144)
    outlook = outlook_of(monthly(flow), 14)
    origins, errors = np.arange(95, 144 - 13), outlook.skill.horizons[12]
    actual, last = flow[origins + 13], flow[origins]
    rules = outlook.test.rules[np.isin(outlook.test.origins, origins), 12]
    assert errors.mae == pytest.approx(np.abs(rules - actual).mean())
    assert errors.naive_mae == pytest.approx(np.abs(last - actual).mean())
    assert errors.seasonal_naive_mae == pytest.approx(np.abs(flow[origins + 13 - 24] - actual).mean())
    assert errors.nmse == pytest.approx(((rules - actual) ** 2).mean() / actual.var())
    assert errors.directions == pytest.approx(((rules > last) == (actual > last)).mean())


def test_student_quantiles():
    assert [student(1.645, 10), student(1.96, 5)] == pytest.approx([1.812, 2.571], rel=0.01)


@pytest.mark.parametrize("seed", range(4))
def test_no_skill_is_claimed_on_a_random_walk(seed):
    outlook = outlook_of(monthly(np.random.default_rng(seed).normal(size=100 + 60 * seed).cumsum()))
    assert not outlook.skill.shown and outlook.headline[0].kind == "no-skill"


def test_noise_is_said_to_be_no_better_than_its_average():
    outlook = outlook_of(monthly(np.random.default_rng(0).normal(size=300)))
    assert outlook.details[0].kind == "average-as-good"


def test_a_growing_series_leaves_its_range():
    steps = np.arange(132)
    truth = 100 * 1.02**steps * (1 + 0.2 * np.sin(steps * np.pi / 6))
    table = monthly((truth * np.random.default_rng(0).normal(1, 0.01, 132))[:120])
    model = learned(table)
    values, low, high = future(forecast(model, table, 12))
    assert model.forecaster.recipe.transform.logarithm and values.max() > 1.2 * truth[:120].max()
    np.testing.assert_allclose(values, truth[120:], rtol=0.05)
    assert (low < values).all() and (values < high).all()


@pytest.mark.parametrize(
    "truth", [0.1 * np.arange(54) + 3, np.resize([5.0, 9, 2, 4], 54), 1.1 ** np.arange(54)], ids=range(3)
)
def test_an_exact_pattern_is_continued(truth):
    np.testing.assert_allclose(future(outlook_of(table_of(truth[:48]), 6))[0], truth[48:], rtol=0.02)


@pytest.mark.parametrize("scale", [1e-8, 1e9])
def test_units_do_not_matter(scale):
    plain, scaled = (future(outlook_of(monthly(river(96) * factor)))[0] for factor in (1, scale))
    np.testing.assert_allclose(scaled / scale, plain, rtol=0.02)


def test_a_short_series_is_forecast_further_than_it_can_be_tested_and_says_so():
    outlook = outlook_of(monthly(river(24)), 20)
    flags = outlook.future.columns[-1]
    assert np.isfinite(future(outlook)).all()
    assert "too far ahead" in flags.text(19) and "too far ahead" not in flags.text(0)


def test_rules_speak_of_last_month_and_the_season():
    random, flow = np.random.default_rng(0), np.zeros(480)
    for at in range(1, 480):
        flow[at] = (-0.8 if at % 12 in (11, 0, 1) else 0.8) * flow[at - 1] + random.normal()
    said = sentences(learned(monthly(flow), season=12, differences=Differences.NONE))
    winter = next(rule for rule in said if rule.startswith("IF season is Winter THEN flow this month is"))
    assert "− 0." in winter and "flow last month" in winter


def test_a_column_counts_through_its_past_unless_it_is_known_ahead():
    price = np.random.default_rng(0).normal(10, 2, 126)
    truth = river(126) - 8 * price
    table = monthly([*truth[:120], *[np.nan] * 6], price=price)
    guessed, known = learned(table), learned(table, known_ahead=("price",))
    assert all(lag.steps > 0 for lag in guessed.forecaster.recipe.lags)
    errors = [np.abs(future(forecast(model, table, 6))[0] - truth[120:]).mean() for model in (guessed, known)]
    assert errors[1] < 4 < errors[0]
    with pytest.raises(UserError, match="gives it for 6 of the 7 steps"):
        forecast(known, table, 7)


@pytest.mark.parametrize("method", [Method.COMPACT, Method.PLAIN, Method.FCM_GA])
def test_each_region_has_rules_of_its_own(method):
    flow = [0.3]
    for _ in range(199):
        flow.append(3.9 * flow[-1] * (1 - flow[-1]))
    table, learning = table_of(flow), LearnSettings(method=method, ga=GaSettings(population=6, generations=2))
    model = learned(table, learning, regions=2, lags=(1,), season=1)
    assert {rule[:14] for rule in sentences(model)} == {"IF region is A", "IF region is B"}
    errors = forecast(model, table, 1).skill.overall
    assert errors.mae < 0.4 * errors.linear_mae


def test_an_edit_moves_the_forecast_and_withdraws_the_band():
    table = monthly(river(120))
    model = learned(table, differences=Differences.STEP, season=1)
    always = Rule((), (Formula(model.scored_output.id, 2.0),))
    edited = model.with_system(replace(model.system, rules=(always,)))
    outlook = forecast(edited, table, 3)
    values, low, high = future(outlook)
    np.testing.assert_allclose(values, river(120)[-1] + np.array([2, 4, 6]))
    assert np.isnan([low, high]).all() and outlook.headline[0].kind == "before-edits"
    assert fit_to(edited, table).error > fit_to(model, table).error


def test_lagged_rows_line_up_with_the_table_and_take_none_of_its_names():
    flow = river(120)[::-1]
    table = table_of(flow, months(120)[::-1], season=np.ones(120))
    model = learned(table, lags=(1,), differences=Differences.NONE)
    fit = fit_to(model, table)
    np.testing.assert_array_equal([fit.sample.y, fit.sample.x[:, 0]], [flow[:-1], flow[1:]])
    assert fit.table.columns == table.columns and fit.table.find("season") is table.find("season")
    assert model.system.inputs[-1].name == "season 2"


def test_a_forecaster_holds_next_to_none_of_the_values():
    flow = river(240)
    stored = msgspec.json.encode(learned(monthly(flow))).decode()
    # As in any model, a variable's range and typical value can be values of its column.
    assert sum(repr(value) in stored for value in flow.tolist()) < 20


def test_another_spacing_is_refused_on_refresh():
    model = learned(monthly(river(60)))
    with pytest.raises(UserError, match="not spaced as they were"):
        forecast(model, table_of(river(60), months(180)[::3]))


def test_a_long_series_reports_progress_and_stop_keeps_the_forecast():
    steps = np.arange(100_000)
    flow = np.sin(steps * np.pi / 12) + np.random.default_rng(0).normal(0, 0.1, len(steps))
    table, seen = table_of(flow, np.datetime64("2010-01-01T00") + steps), []
    monitor = Monitor(seen.append, lambda: bool(seen) and seen[-1].stage.kind == "learning-backtest")
    outlook = forecast(learned(table, monitor=monitor), table)
    fractions = [progress.fraction for progress in seen]
    assert len(fractions) > 3 and fractions == sorted(fractions)
    assert outlook.skill is None and "forecast-stopped" in {note.kind for note in outlook.notes}
    np.testing.assert_allclose(future(outlook)[0], np.sin((100_000 + np.arange(24)) * np.pi / 12), atol=0.1)


def reference(shared, name):
    return outlook_of(read_table(shared / "data" / "series" / f"{name}.csv")).skill


def test_no_skill_is_claimed_on_share_prices(shared):
    assert not reference(shared, "djia_daily").shown


def test_air_passengers_are_forecast_twice_as_well_as_by_last_year(shared):
    skill = reference(shared, "air_passengers")
    assert skill.shown and skill.overall.mae <= skill.overall.seasonal_naive_mae / 2


@pytest.mark.parametrize("name", ["sunspots_monthly", "sunspots_yearly", "santafe_laser", "gas_furnace"])
def test_the_naive_forecasts_are_beaten(shared, name):
    errors = reference(shared, name).overall
    assert errors.mae < min(errors.naive_mae, errors.seasonal_naive_mae)
