"""The even steps that a series' times fall on. A tick counts steps from a fixed moment, not from a row."""

from enum import StrEnum
from typing import Any

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

from fuzzyloom.arrays import Floats, Indices
from fuzzyloom.data.dates import DAY

HOUR, WEEK, YEAR = 3600, 7 * DAY, 365.2425 * DAY
_EPOCH = np.datetime64("1970-01-01")


class Unit(StrEnum):
    NUMBER = "number"
    SECOND = "second"
    WORKDAY = "workday"
    MONTH = "month"


class Spacing(Struct, frozen=True):
    """Tick 0 is `offset` units after the start of 1970, or after zero, and each step is `size` units.

    `weekdays` marks the working days from Monday on. `day` is the day of the month, or its last if shorter.
    """

    unit: Unit = Unit.NUMBER
    size: float = 1
    offset: float = 0
    weekdays: str = "1111111"
    day: int = 1

    def __post_init__(self) -> None:
        if not (self.size > 0 and len(self.weekdays) == 7 and {"1"} <= set(self.weekdays) <= {"0", "1"}):
            raise ValueError("a spacing needs steps of some length")

    @property
    def is_dated(self) -> bool:
        return self.unit is not Unit.NUMBER

    @property
    def seconds(self) -> float:
        """The mean length of a step, or 0 with no dates."""
        workday = WEEK / self.weekdays.count("1")
        lengths = {Unit.NUMBER: 0, Unit.SECOND: 1, Unit.WORKDAY: workday, Unit.MONTH: YEAR / 12}
        return self.size * lengths[self.unit]

    @property
    def cycles(self) -> tuple[float, ...]:
        """The steps in a day, a week and a year, for the shortest two of those that hold several."""
        steps = (round(length / self.seconds, 6) for length in (DAY, WEEK, YEAR) if self.is_dated)
        return tuple(count for count in steps if 2 <= count <= 1500)[:2]

    def places(self, times: NDArray[Any]) -> Floats:
        """Ticks, with a fraction where a time lies between two."""
        if self.unit is Unit.WORKDAY:
            times = np.busday_count(_EPOCH, times.astype("M8[D]"), self.weekdays)
        elif self.is_dated:
            times = times.astype("M8[M]" if self.unit is Unit.MONTH else "M8[s]").astype(np.int64)
        return np.asarray((times - self.offset) / self.size, dtype=np.float64)

    def times(self, ticks: Indices) -> NDArray[Any]:
        units = ticks * float(self.size) + self.offset
        if not self.is_dated:
            return units.round(9)
        whole = units.round().astype(np.int64)
        if self.unit is Unit.WORKDAY:
            return np.busday_offset(_EPOCH, whole, "forward", self.weekdays).astype("M8[s]")
        if self.unit is Unit.MONTH:
            first, following = (months.astype("M8[M]").astype("M8[D]") for months in (whole, whole + 1))
            return np.asarray(np.minimum(first + (self.day - 1), following - 1).astype("M8[s]"))
        return whole.astype("M8[s]")


def find_spacing(times: NDArray[Any]) -> Spacing:
    """The likeliest spacing of two or more rising times. Whether they all keep to it is left open."""
    if times.dtype.kind != "M":
        size = float(f"{_usual(np.diff(times)):.9g}")
        return Spacing(Unit.NUMBER, size, float(times[-1] % size))
    seconds = times.astype(np.int64)
    gaps = np.diff(seconds)
    gap = int(_usual(gaps))
    if gap >= 28 * DAY and (gaps % gap).any():
        months = times.astype("M8[M]")
        count = round(gap / (YEAR / 12))
        days = times.astype("M8[D]")
        at_end = ((days + 1).astype("M8[M]") > months).mean() > 0.5
        day = 31 if at_end else int(_usual((days - months).astype(np.int64))) + 1
        return Spacing(Unit.MONTH, count, int(_usual(months.astype(np.int64) % count)), day=day)
    weekdays = np.bincount(weekday(times), minlength=7) > 0
    if gap == DAY and not weekdays.all() and len(times) >= 14:
        return Spacing(Unit.WORKDAY, weekdays="".join("01"[int(used)] for used in weekdays))
    return Spacing(Unit.SECOND, gap, int(_usual(seconds % gap)))


def weekday(times: NDArray[Any]) -> Indices:
    """Monday is 0."""
    return np.asarray((times.astype("M8[D]").astype(np.intp) + 3) % 7)


def _usual(values: NDArray[Any]) -> float:
    """The lower median, which is one of the values."""
    return float(np.quantile(values, 0.5, method="lower"))
