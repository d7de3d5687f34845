import numpy as np
import pytest

from fuzzyloom.data.reading import read_table
from fuzzyloom.messages import UserError
from fuzzyloom.series.forecaster import Cycle, Lag, Recipe, Transform
from fuzzyloom.series.history import Source, read_series, time_text
from fuzzyloom.series.lagging import lagged_columns
from fuzzyloom.series.settings import Logarithm
from fuzzyloom.series.timing import glance, time_columns
from fuzzyloom.series.wording import phase
from tests.engine.series.making import learned, monthly, months, river, table_of

DAYS = np.datetime64("2024-01-01") + np.arange(61)  # from a Monday to Friday 1 March
HOURS = np.datetime64("2024-01-01T00:30") + np.arange(30) * 60


def series_of(table):
    return read_series(table, Source("flow", time_columns(table, "flow")))


def next_times(series):
    return [time_text(series.times(len(series) + np.arange(2)), at) for at in range(2)]


@pytest.mark.parametrize(
    ("dates", "expected"),
    [
        (months(24), ["2002-01-01", "2002-02-01"]),
        (months(25, "2022-02").astype("M8[D]") - 1, ["2024-02-29", "2024-03-31"]),
        (months(72, "2000-02")[::3].astype("M8[D]") + 14, ["2006-02-15", "2006-05-15"]),
        (months(300, "1700-01")[::12], ["1725-01-01", "1726-01-01"]),
        (DAYS, ["2024-03-02", "2024-03-03"]),
        (DAYS[np.is_busday(DAYS, holidays=["2024-01-15"])], ["2024-03-04", "2024-03-05"]),
        (DAYS[np.is_busday(DAYS, "1111110")], ["2024-03-02", "2024-03-04"]),
        (DAYS[0] + 7 * np.arange(20), ["2024-05-20", "2024-05-27"]),
        (DAYS[0] + 28 * np.arange(20), ["2025-07-14", "2025-08-11"]),
        (HOURS, ["2024-01-02 06:30:00", "2024-01-02 07:30:00"]),
    ],
)
def test_the_future_keeps_the_spacing(dates, expected):
    assert next_times(series_of(table_of(river(len(dates)), dates))) == expected


@pytest.mark.parametrize(
    ("columns", "expected"),
    [
        ({"Year": np.arange(24) // 12 + 2020, "Month": np.arange(24) % 12 + 1}, "2022-01-01"),
        ({"year": np.arange(24) // 4 + 2020, "quarter": ["Q1", "Q2", "Q3", "Q4"] * 6}, "2026-01-01"),
        ({"Year": np.arange(24) // 2 + 2000, "Month": ["January", "July"] * 12}, "2012-01-01"),
        ({"Year": np.arange(24) + 1990}, "2014-01-01"),
        ({"Seconds": (np.arange(24) * 0.1).round(1)}, "2.4"),
        ({}, "25"),
    ],
)
def test_time_is_found_without_a_column_of_dates(write_csv, columns, expected):
    table = read_table(write_csv("s.csv", **columns, flow=river(24).round(2)))
    assert glance(table, "flow").is_series
    assert next_times(series_of(table))[0] == expected


def test_a_table_of_separate_things_is_not_a_series(plants):
    assert not glance(read_table(plants), "Height (cm)").is_series


def test_rows_are_sorted_and_repeats_and_gaps_are_shown():
    order = [*range(29, 10, -1), *range(9, -1, -1), 3]
    series = series_of(table_of([*order[:-1], 5], months(30)[order]))
    np.testing.assert_array_equal(series.values[[2, 3, 9, 10, 11]], [2, 4, 9, np.nan, 11])
    said = {note.kind: str(note) for note in series.notes}
    assert "rows-sorted" in said and "2000-04-01" in said["repeated-times"] and "2000-11-01" in said["gaps"]


def test_lags_go_by_the_calendar_and_winter_spans_the_new_year():
    kept = np.delete(np.arange(30), [10, 11])
    series = series_of(table_of(kept**2, months(30)[kept]))
    recipe = Recipe(
        transform=Transform(), output="y", lags=(Lag("a", 1), Lag("b", 4)), phases=(phase(Cycle.SEASON),)
    )
    last, earlier, season, _ = lagged_columns(series, recipe)
    assert (last.values[13], earlier.values[13]) == (12**2, 9**2)
    assert last.values[12] == 9**2  # held level, since the far side of the gap is the answer itself
    assert earlier.values[14] == pytest.approx(81 + (144 - 81) / 3)
    assert [season.text(at) for at in range(10, 15)] == ["Autumn", "Winter", "Winter", "Winter", "Spring"]


@pytest.mark.parametrize(
    ("table", "settings", "kind"),
    [
        (monthly(river(15)), {}, "short-series"),
        (monthly(river(30)), {"lags": (28,)}, "short-series"),
        (monthly(river(40) - 60), {"logarithm": Logarithm.YES}, "no-logarithm"),
        (table_of(river(60), np.repeat(months(20), 3)), {}, "many-series"),
        (
            table_of(river(60), DAYS[0] + np.random.default_rng(0).integers(1, 30, 60).cumsum()),
            {},
            "irregular-series",
        ),
    ],
)
def test_a_series_that_cannot_be_forecast_is_refused(table, settings, kind):
    with pytest.raises(UserError) as raised:
        learned(table, **settings)
    assert raised.value.message.kind == kind
