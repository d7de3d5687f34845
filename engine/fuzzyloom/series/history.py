"""A table's rows laid out on even steps of time, with gaps left blank."""

from dataclasses import dataclass, replace
from typing import Any

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

from fuzzyloom.arrays import Floats, Indices, checksum
from fuzzyloom.data.roles import named
from fuzzyloom.data.table import Column, Kind, Table
from fuzzyloom.messages import Message, UserError
from fuzzyloom.series.spacing import Spacing, find_spacing
from fuzzyloom.series.timing import times_of

FEWEST_VALUES = 20


class Source(Struct, frozen=True):
    """The columns of a series. `drivers` are other columns that may explain the target."""

    target: str
    time: tuple[str, ...] = ()
    drivers: tuple[str, ...] = ()


@dataclass(frozen=True, eq=False)
class Series:
    """`values` runs from the first known value, at tick `start`, to the last. Drivers may run further.

    `positions` gives the place in `values` of each of the table's rows, or -1. `headings` are the names
    of the table's columns, which no lagged column may take.
    """

    name: str
    unit: str
    spacing: Spacing
    start: int
    values: Floats
    drivers: dict[str, Column]
    positions: Indices
    headings: tuple[str, ...]
    notes: tuple[Message, ...] = ()

    def __len__(self) -> int:
        return len(self.values)

    def until(self, position: int) -> "Series":
        """All that was known at that position."""
        known = slice(position + 1)
        drivers = {name: column.take(known) for name, column in self.drivers.items()}
        return replace(self, values=self.values[known], drivers=drivers)

    def checksum(self, tick: int) -> int:
        """Of the values up to that tick."""
        return checksum(self.values[: max(tick - self.start + 1, 0)])

    def times(self, positions: Indices) -> NDArray[Any]:
        return self.spacing.times(positions + self.start)


def read_series(table: Table, source: Source, spacing: Spacing | None = None) -> Series:
    """With a `spacing`, the table must keep to that one."""
    target = _numbers(table, source.target)
    times = times_of(table, source.time)
    timed = ~np.isnan(times)
    known = timed & ~target.blank
    distinct = np.unique(times[known])
    if known.sum() < FEWEST_VALUES:
        template = "“{name}” is too short to forecast: it has {count} values, and needs at least {least}."
        raise UserError.of(
            "short-series", template, name=target.name, count=int(known.sum()), least=FEWEST_VALUES
        )
    if len(distinct) < 0.75 * known.sum():
        raise UserError.of(
            "many-series",
            "Many rows share a time in “{name}”, as if the table held several series. "
            "Keep one row for each time, and try again.",
            name=source.time[0],
        )
    if spacing and spacing.is_dated != (times.dtype.kind == "M"):
        raise _uneven(source, expected=True)
    found = spacing or find_spacing(distinct)
    places = found.places(distinct)
    steps = np.diff(places.round())
    on_time = np.abs(places - places.round()) <= 0.2
    if on_time.mean() < 0.95 or (steps == 1).mean() < 0.6 or steps.sum() > 3 * len(steps):
        raise _uneven(source, expected=bool(spacing))
    start, length = round(places[0]), int(steps.sum()) + 1
    positions = np.full(table.rows, -1, dtype=np.intp)
    ticks = found.places(times[timed]).round() - start
    positions[timed] = np.where((ticks >= 0) & (ticks < length + table.rows), ticks, -1)
    values = _laid_out(target, positions).values[:length]
    drivers = {name: _laid_out(_numbers(table, name), positions) for name in source.drivers}
    headings = tuple(column.name for column in table.columns)
    series = Series(target.name, target.unit, found, start, values, drivers, positions, headings)
    return replace(series, notes=_notes(series, positions[known], int((~timed & ~target.blank).sum())))


def time_text(times: NDArray[Any], position: int = 0) -> str:
    return Column("", Kind.DATE if times.dtype.kind == "M" else Kind.NUMBER, times).text(position)


def _numbers(table: Table, name: str) -> Column:
    column = named(table, name)
    if column.kind is not Kind.NUMBER:
        template = "“{name}” does not hold numbers, so a forecast cannot use it."
        raise UserError.of("not-numbers", template, name=column.name)
    return column


def _laid_out(column: Column, positions: Indices) -> Column:
    rows = (positions >= 0) & ~column.blank
    counts = np.bincount(positions[rows], minlength=positions.max() + 1)
    sums = np.bincount(positions[rows], column.values[rows], len(counts))
    return Column(column.name, Kind.NUMBER, sums / np.where(counts, counts, np.nan), unit=column.unit)


def _uneven(source: Source, expected: bool) -> UserError:
    name = source.time[0] if source.time else source.target
    if expected:
        template = "The times in “{name}” are not spaced as they were when the rules were learned."
    elif source.time:
        template = (
            "The times in “{name}” are too irregular to forecast. Give one row for each day, month or "
            "other even step, or choose to take the rows in their order."
        )
    else:
        template = "“{name}” has too many blank cells to forecast."
    return UserError.of("irregular-series", template, name=name)


def _notes(series: Series, positions: Indices, untimed: int) -> tuple[Message, ...]:
    notes = []
    if (np.diff(positions) < 0).any():
        notes.append(Message.of("rows-sorted", "The rows were put in order of time."))
    if untimed:
        notes.append(Message.of("no-time", "Rows with no time are left out ({count}).", count=untimed))
    for kind, template, where in (
        (
            "repeated-times",
            "Times that occur more than once ({count}) count as the average of their rows. First: {times}.",
            np.flatnonzero(np.bincount(positions) > 1),
        ),
        (
            "gaps",
            "Steps with no value ({count}) are bridged from the values around them. First: {times}.",
            np.flatnonzero(np.isnan(series.values)),
        ),
    ):
        if len(where):
            times = series.times(where[:3])
            listed = [time_text(times, at) for at in range(len(times))]
            notes.append(Message.of(kind, template, count=len(where), times=", ".join(listed)))
    return tuple(notes)
