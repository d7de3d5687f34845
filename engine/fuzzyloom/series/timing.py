"""Which columns of a table tell the time."""

import re
from dataclasses import dataclass, field
from typing import Any

import numpy as np
from numpy.typing import NDArray

from fuzzyloom.arrays import Floats
from fuzzyloom.data.dates import from_numbers, parse_date
from fuzzyloom.data.roles import named
from fuzzyloom.data.table import Column, Kind, Table
from fuzzyloom.messages import UserError
from fuzzyloom.series.spacing import Spacing, find_spacing

_YEAR = re.compile(r"years?|yr|jahr|année|annee|año|ano|anno|năm|yıl|год|年", re.IGNORECASE)
_MONTH = re.compile(r"months?|mon?|monat|mois|mes|mês|mese|tháng|ay|месяц|月", re.IGNORECASE)
_DAY = re.compile(r"days?|tag|jour|día|dia|giorno|ngày|gün|день|日", re.IGNORECASE)
_QUARTER = re.compile(r"quarter|qtr|quartal|trimestre|quý", re.IGNORECASE)
_GLANCED_ROWS = 2000


@dataclass(frozen=True)
class Glance:
    """`is_series` if a forecast is worth offering: each row has its own date, or follows on from the last."""

    is_series: bool = False
    time: tuple[str, ...] = ()
    spacing: Spacing = field(default_factory=Spacing)
    dated: bool = False


def time_columns(table: Table, target: str, date: str | None = None) -> tuple[str, ...]:
    """Dates; or a year, with any month and day; or a counter. With none of them, the rows are the steps."""
    if date == "":
        return ()
    others = [column for column in table.columns if column.name != target and not column.blank.all()]
    if date is not None:
        first = named(table, date)
        if first.name == target or first.kind not in (Kind.DATE, Kind.NUMBER):
            template = "“{name}” cannot tell the time: that takes another column, of dates or numbers."
            raise UserError.of("not-times", template, name=first.name)
    elif found := [c for test in (_is_date, _is_year, _is_counter) for c in others if test(c)]:
        first = found[0]
    else:
        return ()
    names = [first.name]
    if _is_year(first):
        for patterns in ((_MONTH, _QUARTER), (_DAY,)):
            parts = [c for p in patterns for c in others if p.fullmatch(c.name) and c.kind is not Kind.DATE]
            if not parts:
                break
            names.append(parts[0].name)
    return tuple(names)


def times_of(table: Table, names: tuple[str, ...]) -> NDArray[Any]:
    """A date or a number for each row. It is blank where the row gives none."""
    if not names:
        return np.arange(1.0, table.rows + 1)
    first, *parts = (named(table, name) for name in names)
    if first.kind not in (Kind.DATE, Kind.NUMBER):
        raise UserError.of("not-times", "“{name}” no longer holds dates or numbers.", name=first.name)
    if not _is_year(first):
        return first.values
    month = _month_numbers(parts[0]) if parts else 1.0
    day = parts[1].values if len(parts) > 1 and parts[1].kind is Kind.NUMBER else 1.0
    dates = from_numbers(first.values * 10_000 + month * 100 + day)
    if dates is None or np.isnan(dates).all():
        raise UserError.of("not-times", "These columns do not make dates: {names}.", names=", ".join(names))
    return dates


def glance(table: Table, target: str, date: str | None = None) -> Glance:
    """From the first rows alone, so that it takes no time."""
    start = Table(tuple(column.take(slice(_GLANCED_ROWS)) for column in table.columns))
    column = start.find(target)
    if column is None or column.kind is not Kind.NUMBER:
        return Glance()
    try:
        time = time_columns(start, column.name, date)
        times = times_of(start, time)
    except UserError:
        return Glance(is_series=date is not None)
    times, values = times[~np.isnan(times)], column.values[~column.blank]
    distinct = np.unique(times)
    if min(len(distinct), len(values)) < 3:
        return Glance(time=time)
    dated = times.dtype.kind == "M" and len(distinct) >= 0.75 * len(times)
    follows_on = np.abs(np.diff(values)).mean() < 0.5 * np.abs(values - values.mean()).mean()
    alone = len(table.columns) == len(time) + 1
    return Glance(bool(dated or follows_on or alone or date is not None), time, find_spacing(distinct), dated)


def _is_date(column: Column) -> bool:
    return column.kind is Kind.DATE


def _is_year(column: Column) -> bool:
    if column.kind is not Kind.NUMBER or not _YEAR.fullmatch(column.name):
        return False
    years = column.values[~column.blank]
    return bool(((years > 1000) & (years < 3000) & (years % 1 == 0)).all())


def _is_counter(column: Column) -> bool:
    if column.kind is not Kind.NUMBER or len(column.values) < 3:
        return False
    steps = np.diff(column.values)
    return bool((steps > 0).all() and np.isclose(steps, np.median(steps)).mean() >= 0.9)


def _month_numbers(column: Column) -> Floats:
    quarters = bool(_QUARTER.fullmatch(column.name))
    if column.kind is Kind.NUMBER:
        return column.values * 3 - 2 if quarters else column.values
    moments = (parse_date(f"{label} 1970") for label in column.labels)
    seconds = np.array([*(moment.day_first if moment else None for moment in moments), None], "M8[s]")
    months = np.where(np.isnan(seconds), np.nan, seconds.astype("M8[M]").astype(np.int64) + 1)
    return np.asarray(months[column.values])
