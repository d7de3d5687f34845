import numpy as np

from fuzzyloom.data.roles import choose_roles, profile
from fuzzyloom.data.table import Column, Kind, Table
from fuzzyloom.jobs.forecast_learning import learn_forecast
from fuzzyloom.jobs.forecasting import forecast
from fuzzyloom.learning.settings import LearnSettings
from fuzzyloom.progress import SILENT
from fuzzyloom.series.settings import ForecastSettings


def months(count, first="2000-01"):
    return np.datetime64(first) + np.arange(count)


def table_of(flow, dates=None, **others):
    """The target, "flow", comes last."""
    numbers = others | {"flow": flow}
    columns = [Column(name, Kind.NUMBER, np.array(values, dtype=float)) for name, values in numbers.items()]
    dated = [] if dates is None else [Column("date", Kind.DATE, np.array(dates, "M8[s]"))]
    return Table((*dated, *columns))


def monthly(flow, **others):
    return table_of(flow, months(len(flow)), **others)


def river(count, seed=0):
    """A yearly cycle, with wet and dry spells that fade."""
    spells = np.convolve(np.random.default_rng(seed).normal(0, 2, count + 9), 0.6 ** np.arange(10), "valid")
    return 60 + 20 * np.sin(np.arange(count) * np.pi / 6) + spells


def learned(table, learning=None, monitor=SILENT, **settings):
    roles = choose_roles(profile(table))
    return learn_forecast(table, roles, ForecastSettings(**settings), learning or LearnSettings(), monitor)


def outlook_of(table, horizon=12, **settings):
    return forecast(learned(table, **settings), table, horizon)


def future(outlook):
    """Forecasts, lows and highs."""
    return np.array([column.values for column in outlook.future.columns[1:4]])
