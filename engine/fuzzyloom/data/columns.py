"""Giving each column of cells its kind and its values."""

import re
from collections import Counter
from dataclasses import replace
from typing import Any

import numpy as np
from numpy.typing import NDArray

from fuzzyloom.arrays import Floats
from fuzzyloom.data import conventions, dates, limits
from fuzzyloom.data.conventions import Context, Draft
from fuzzyloom.data.grid import BLANKS, EXACT, texts, tidy
from fuzzyloom.data.labels import Labels, labelled
from fuzzyloom.data.numerals import parse_number, parse_plain, proven_marks
from fuzzyloom.data.options import DecimalMark
from fuzzyloom.data.table import Column, Kind
from fuzzyloom.data.units import lift_unit
from fuzzyloom.messages import Message

_CODE = re.compile(r"0\d+|\d{16,}")
# A laboratory's way to say that there is a number, but it could not be measured.
_CENSORED = re.compile(r"[<>≤≥~].*|n\.?d\.?|bdl|lo[dq]|trace|#+", re.IGNORECASE)
_NOT_A_TIME = np.iinfo(np.int64).min


def make_columns(drafts: list[Draft], context: Context) -> list[Column]:
    """Evidence is gathered from every column first, since one column can settle another."""
    monitor, stage = context.monitor, limits.reading(context.file)
    drafts = list(map(lift_unit, drafts))
    likely: list[Kind] = []
    marks: dict[int, set[DecimalMark]] = {}
    readings = {}
    for position, draft in enumerate(drafts):
        context.monitor = monitor.part(0.3 * position / len(drafts), 0.3 * (position + 1) / len(drafts))
        context.monitor.checkpoint(0, stage)
        likely.append(_likely_kind(draft))
        if likely[-1] is Kind.NUMBER:
            marks[position] = proven_marks(draft.cells)
            context.marks |= marks[position]
        elif likely[-1] is Kind.DATE:
            readings[position] = _date_readings(draft, context)
            context.orders |= conventions.proven_orders(*readings[position][:2])
    columns = []
    for position, draft in enumerate(drafts):
        context.monitor = monitor.part(0.3, 1).part(position / len(drafts), (position + 1) / len(drafts))
        column = None
        if position in marks:
            column = _numbers(draft, marks[position], context)
        elif position in readings:
            column = _dates(draft, *readings.pop(position), context)
        columns.append(column or labelled(draft, context))
    return columns


def _likely_kind(draft: Draft) -> Kind:
    if draft.chosen not in (None, Kind.DATE):
        return draft.chosen
    if draft.cells.is_mostly_numbers() and not draft.chosen:
        return Kind.NUMBER
    cells = [cell for cell in draft.cells.sample() if cell not in BLANKS and not _CENSORED.fullmatch(cell)]
    numbers = sum(parse_number(cell) is not None for cell in cells)
    days = sum(dates.parse_date(cell) is not None for cell in cells) if numbers < len(cells) else 0
    if days and (draft.chosen or (2 * (days + numbers) > len(cells) and 4 * days >= numbers)):
        return Kind.DATE
    if not cells:
        # The sample can miss the few cells of a nearly empty column.
        found = (cell for chunk in draft.cells.chunks for cell in texts(chunk) if cell.strip() not in BLANKS)
        if dates.parse_date(next(found, "")):
            return Kind.DATE
    return Kind.NUMBER if draft.chosen or 2 * numbers >= len(cells) else Kind.TEXT


def _numbers(draft: Draft, proven: set[DecimalMark], context: Context) -> Column | None:
    """The column as numbers, or None if it turns out to hold labels."""
    mark = conventions.decimal_mark(draft.name, draft.cells, proven, context)
    size = len(draft.cells)
    values, percent, written = np.full(size, np.nan), np.zeros(size, bool), Labels(size)
    signs: set[str] = set()
    sample = [] if draft.cells.is_mostly_numbers() else draft.cells.sample()
    blanks = Counter(cell for cell in sample if cell in BLANKS)
    blank = max(blanks, key=blanks.__getitem__, default="")
    has_codes = False
    for rows, chunk in draft.walk(context):
        if not isinstance(chunk, str):
            values[rows] = chunk
        elif (plain := parse_plain(chunk, mark, blank)) is not None:
            values[rows] = plain
            if blank and (gaps := np.isnan(plain)).any():
                written.codes[rows][gaps] = written.index[blank]
        else:
            cells = chunk.split("\0")
            found = {cell: parse_number(cell, mark) for cell in set(cells)}
            signs |= {numeral.sign for numeral in found.values() if numeral}
            values[rows] = [numeral.value if (numeral := found[cell]) else np.nan for cell in cells]
            if "%" in signs:
                percent[rows] = ["%" in cell for cell in cells]
            codes = {cell for cell in found if not cell.startswith(EXACT) and _CODE.fullmatch(cell.strip())}
            has_codes |= bool(codes)
            odd = codes | {cell for cell, numeral in found.items() if not numeral and cell.strip()}
            positions = [position for position, cell in enumerate(cells) if cell in odd]
            written.put(rows.start + np.array(positions, int), [tidy(cells[at]).strip() for at in positions])

    column = Column(draft.name, Kind.NUMBER, values, unit=draft.unit, as_written=written.column())
    if not draft.chosen:
        known = values[~np.isnan(values)] if column.as_written else values
        if has_codes and (known % 1 == 0).all() and (known >= 0).all():
            return None
        if not _strays_are_few(column, known, context):
            return None
    column = _apply_signs(column, percent, signs - {""}, context)
    column = _as_day_numbers(column, draft.chosen, context)
    _note_strays(column, context)
    return column


def _strays(column: Column) -> NDArray[Any]:
    """The positions of the cells that hold something, but not a value."""
    if column.as_written is None:
        return np.empty(0, int)
    meant = np.array([*(label not in BLANKS for label in column.as_written.labels), False])
    return np.flatnonzero(meant[column.as_written.values] & column.blank)


def _strays_are_few(column: Column, known: Floats, context: Context) -> bool:
    strays = _strays(column)
    if not len(strays) or column.as_written is None:
        return True
    worded = np.array([not _CENSORED.fullmatch(label) for label in column.as_written.labels])
    words = int(worded[column.as_written.values[strays]].sum())
    # Among 2, 3 and 4 doors, a frequent "5 or more" is a category like the others.
    share = 0.05 if len(np.unique(known[:10_000])) <= 10 and (known % 1 == 0).all() else 0.3
    if len(known) and words <= max(1, share * (len(known) + words)):
        return True
    if len(known) > words:
        context.notes.append(
            Message.of(
                "mixed-column",
                "“{column}” was read as labels, since {count} of its cells are not numbers, such as "
                "“{value}” in row {row}.",
                count=len(strays),
                **context.place(column.name, int(strays[0]), column.text(int(strays[0]))),
            )
        )
    return False


def _apply_signs(column: Column, percent: NDArray[Any], signs: set[str], context: Context) -> Column:
    values = column.values
    if "%" in signs:
        # As in a spreadsheet 12% is 0.12, unless the column is plainly counted in percent.
        if "%" in column.unit or (np.abs(values[~percent]) > 1).any():
            return replace(column, unit=column.unit or "%")
        # Rounding takes off the error of the division, so that 12.3% equals 0.123.
        values[percent] = np.where(
            np.abs(values[percent]) < 1e-6, values[percent] / 100, (values[percent] / 100).round(15)
        )
        context.notes.append(
            Message.of(
                "percent",
                "In “{column}”, percentages were read as fractions: 50% is 0.5.",
                column=column.name,
            )
        )
    if len(signs) > 1:
        context.notes.append(
            Message.of(
                "mixed-signs",
                "“{column}” mixes the signs {signs}. The amounts were not converted.",
                column=column.name,
                signs=" ".join(sorted(signs)),
            )
        )
    return replace(column, unit=column.unit or min(signs)) if len(signs) == 1 and "%" not in signs else column


def _as_day_numbers(column: Column, chosen: Kind | None, context: Context) -> Column:
    if chosen is Kind.DATE:
        days = dates.from_numbers(column.values, lowest=61)
    elif chosen is None and dates.DATE_NAME.search(column.name):
        # Statistics programs count days from 1960 or 1970, and have not come this far.
        recent = (column.values >= dates.SPREADSHEET_1970).any()
        days = dates.from_numbers(column.values) if recent else None
    else:
        return column
    if days is None:
        if chosen:
            context.notes.append(
                Message.of(
                    "not-dates",
                    "“{column}” stays a column of numbers: they are not dates.",
                    column=column.name,
                )
            )
        return column
    if not column.blank.all():
        position = int(np.argmin(column.blank))
        context.notes.append(
            Message.of(
                "day-numbers",
                "The numbers in “{column}” were read as dates: {value} in row {row} is {date}.",
                date=str(days[position].astype("datetime64[D]")),
                **context.place(column.name, position, column.text(position)),
            )
        )
    return replace(column, kind=Kind.DATE, values=days)


def _note_strays(column: Column, context: Context) -> None:
    strays = _strays(column)
    if not len(strays):
        return
    place = context.place(column.name, int(strays[0]), column.text(int(strays[0])))
    if column.kind is Kind.NUMBER:
        note = Message.of(
            "stray-text",
            "In “{column}”, “{value}” in row {row} is not a number and counts as blank. Such cells: {count}.",
            count=len(strays),
            **place,
        )
    else:
        note = Message.of(
            "stray-date",
            "In “{column}”, “{value}” in row {row} is not a date and counts as blank. Such cells: {count}.",
            count=len(strays),
            **place,
        )
    context.notes.append(note)


def _date_readings(draft: Draft, context: Context) -> tuple[NDArray[Any], NDArray[Any], Column | None]:
    """The dates with the day first, the dates with the month first, and the cells that say more."""
    size = len(draft.cells)
    seconds, written = np.full((2, size), _NOT_A_TIME), Labels(size)
    for rows, chunk in draft.walk(context):
        if isinstance(chunk, str) and (plain := dates.parse_iso(chunk)) is not None:
            seconds[:, rows] = plain.view(np.int64)
            continue
        cells = texts(chunk)
        found = {cell: dates.parse_date(cell) or _day_number(cell) for cell in set(cells)}
        moments = [found[cell] for cell in cells]
        for order in (0, 1):
            seconds[order, rows] = [_NOT_A_TIME if not m or m[order] is None else m[order] for m in moments]
        positions = [
            at for at, moment in enumerate(moments) if (moment.says_more if moment else cells[at].strip())
        ]
        written.put(rows.start + np.array(positions, int), [tidy(cells[at]).strip() for at in positions])
    day_first, month_first = seconds.view("datetime64[s]")
    return day_first, month_first, written.column()


def _day_number(cell: str) -> dates.Moment | None:
    """A date that has lost its format, among others that have kept theirs."""
    numeral = parse_number(cell)
    day = dates.from_numbers(np.array([numeral.value])) if numeral else None
    return None if day is None else dates.Moment(int(day.view(np.int64)[0]), int(day.view(np.int64)[0]))


def _dates(
    draft: Draft, day_first: NDArray[Any], month_first: NDArray[Any], written: Column | None, context: Context
) -> Column | None:
    either = np.where(np.isnat(day_first), month_first, day_first)
    column = Column(draft.name, Kind.DATE, either, unit=draft.unit, as_written=written)
    if not draft.chosen and len(_strays(column)) > max(1, 0.3 * np.count_nonzero(~column.blank)):
        return None
    if not conventions.is_day_first(draft.name, draft.cells, day_first, month_first, context):
        column = replace(column, values=np.where(np.isnat(month_first), day_first, month_first))
    _note_strays(column, context)
    return column
