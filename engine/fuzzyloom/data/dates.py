"""Dates as people write them, and as spreadsheets count them."""

import re
from datetime import date
from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from fuzzyloom.arrays import Floats
from fuzzyloom.data.grid import JOIN

DAY = 86_400
# The day number that spreadsheets give 1 January 1970.
SPREADSHEET_1970 = 25_569
# Day numbers from 1927 to 2119. Outside these, a number is more likely to be just a number.
DAY_NUMBERS = (10_000, 80_000)
DATE_NAME = re.compile(
    r"(?<![^\W\d_])(?:date|datetime|timestamp|datum|fecha|tarih|дата)(?![^\W\d_])|(?-i:[a-z]Date)|日期|日付"
    r"|^(?:day|month|week|ngày|data)$",
    re.IGNORECASE,
)

# English, German, French and Spanish. Three or more first letters are enough.
_MONTHS = (
    "january januar janvier enero",
    "february februar février febrero",
    "march märz mrz mars marzo",
    "april avril abril",
    "may mai mayo",
    "june juni juin junio",
    "july juli juillet julio",
    "august août agosto",
    "september septembre septiembre",
    "october oktober octobre octubre",
    "november novembre noviembre",
    "december dezember décembre diciembre",
)
_MONTH = {
    name[:length]: month
    for month, names in enumerate(_MONTHS, 1)
    for name in names.split()
    for length in range(3, len(name) + 1)
}
_NAME = r"(?P<name>[^\W\d_]{3,10})\.?"
_WEEKDAY = r"(?:(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*,? )?"
_YEAR = r"(?P<year>[12]\d{3})"
_ANY_YEAR = r"(?P<year>[12]\d{3}|\d\d)"
_SPELLINGS = (
    rf"{_YEAR}(?P<mark>[-/.]) ?(?P<month>\d\d?)(?P=mark) ?(?P<day>\d\d?)\.?",
    rf"(?P<first>\d\d?)(?P<mark>[-/])(?P<second>\d\d?)(?P=mark){_ANY_YEAR}",
    # With dots the day always comes first. A short year needs full padding, as 1.2.10 is a version.
    rf"(?P<day>\d\d?)\. ?(?P<month>\d\d?)\. ?{_YEAR}",
    r"(?P<day>\d\d)\.(?P<month>\d\d)\.(?P<year>\d\d)",
    rf"{_WEEKDAY}(?P<day>\d\d?)(?:st|nd|rd|th|\.)?[-/ ]?{_NAME}[-/, ]{{0,2}}{_ANY_YEAR}",
    rf"{_WEEKDAY}{_NAME}[-/ ](?P<day>\d\d?)(?:st|nd|rd|th)?[-/, ]{{1,2}}{_ANY_YEAR}",
    rf"{_YEAR}[-/ ]{_NAME}(?:[-/ ](?P<day>\d\d?))?",
    rf"{_NAME}[-/, ]{{1,2}}{_YEAR}",
    rf"{_NAME}-(?P<year>\d\d)",
    rf"{_YEAR}[-/M](?P<month>\d\d?)",
    rf"(?P<month>\d\d?)[-/]{_YEAR}",
    rf"{_YEAR}[- ]?Q(?P<quarter>[1-4])",
    rf"Q(?P<quarter>[1-4])[-/ ]{_YEAR}",
    rf"{_YEAR}[年년] ?(?P<month>\d\d?)[月월] ?(?:(?P<day>\d\d?)[日일])?",
)
_CLOCK = re.compile(r"(\d\d?):(\d\d)(?::(\d\d)([.,]\d+)?)? ?([ap]m)? ?(Z|UTC|GMT|[-+]\d\d(?::?\d\d)?)?", re.I)
_ISO = re.compile(r"(?:(?:[12]\d{3}-\d\d-\d\d(?:[T ]\d\d:\d\d(?::\d\d)?)?)?\0)*+", re.ASCII)
_EPOCH = date(1970, 1, 1).toordinal()


class Moment(NamedTuple):
    """Seconds since 1970 under each order of day and month, or None where that order is impossible."""

    day_first: int | None
    month_first: int | None
    # The cell also has fractions of a second or a time zone, which the value leaves out.
    says_more: bool = False


def parse_date(cell: str) -> Moment | None:
    cell = cell.strip()
    colon = cell.find(":")
    if colon < 0:
        return _parse_day(cell)
    start = colon - 2 if cell[colon - 2 : colon].isdigit() else colon - 1
    day, clock = _parse_day(cell[:start].rstrip("T, ")), _parse_clock(cell[start:])
    if not day or not clock:
        return None
    first, second, _ = day
    return Moment(
        None if first is None else first + clock[0], None if second is None else second + clock[0], clock[1]
    )


def parse_iso(chunk: str) -> NDArray[Any] | None:
    """A whole chunk at once, if each cell is empty or spelled like 2020-01-31 12:00."""
    if not _ISO.fullmatch(chunk + JOIN):
        return None
    try:
        return np.array(chunk.split(JOIN), "datetime64[s]")
    except ValueError:
        return None


def from_numbers(values: Floats, lowest: int = DAY_NUMBERS[0]) -> NDArray[Any] | None:
    """The dates that a spreadsheet's day numbers, or numbers like 20200131, stand for; if all are such."""
    known = np.isfinite(values)
    numbers = values[known]
    dates = np.full(len(values), "NaT", "datetime64[s]")
    if ((numbers >= lowest) & (numbers <= DAY_NUMBERS[1])).all():
        dates[known] = np.rint((numbers - SPREADSHEET_1970) * DAY).astype(np.int64)
        return dates
    if not ((numbers > 1e7) & (numbers < 3e7) & (numbers % 1 == 0)).all():
        return None
    packed, positions = np.unique(numbers.astype(np.int64), return_inverse=True)
    seconds = [_seconds(day // 10_000, day // 100 % 100, day % 100) for day in packed.tolist()]
    if None in seconds:
        return None
    dates[known] = np.array(seconds, np.int64)[positions]
    return dates


@lru_cache(maxsize=20_000)
def _parse_day(text: str) -> Moment | None:
    if not 6 <= len(text) <= 40 or not any(map(str.isdigit, text)):
        return None
    match = next(filter(None, (re.fullmatch(spelling, text, re.IGNORECASE) for spelling in _SPELLINGS)), None)
    if not match:
        return None
    parts = match.groupdict()
    year = int(parts["year"])
    if year < 100:
        year += 2000 if year < 50 else 1900
    if "first" in parts:
        first, second = int(parts["first"]), int(parts["second"])
        moment = Moment(_seconds(year, second, first), _seconds(year, first, second))
    else:
        if "name" in parts:
            month = _MONTH.get(parts["name"].lower(), 0)
        else:
            month = 3 * int(parts["quarter"]) - 2 if "quarter" in parts else int(parts["month"])
        seconds = _seconds(year, month, int(parts.get("day") or 1))
        moment = Moment(seconds, seconds)
    return None if moment.day_first is None and moment.month_first is None else moment


@lru_cache(maxsize=2_000)
def _parse_clock(text: str) -> tuple[int, bool] | None:
    match = _CLOCK.fullmatch(text.replace("\u202f", " "))
    if not match:
        return None
    hour, minute, second = int(match[1]), int(match[2]), int(match[3] or 0)
    if hour > (12 if match[5] else 24) or minute > 59 or second > 59:
        return None
    if match[5]:
        hour = hour % 12 + (12 if match[5].lower() == "pm" else 0)
    return 3600 * hour + 60 * minute + second, bool(match[4] or match[6])


def _seconds(year: int, month: int, day: int) -> int | None:
    try:
        return (date(year, month, day).toordinal() - _EPOCH) * DAY
    except ValueError:
        return None
