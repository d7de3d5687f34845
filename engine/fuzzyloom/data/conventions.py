"""Settling what 1,234 and 03/04/2020 mean: from the column, then from the file, and last by asking."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

import numpy as np
from numpy.typing import NDArray

from fuzzyloom.data import limits
from fuzzyloom.data.grid import Cells, Chunk
from fuzzyloom.data.numerals import HUNDREDS, first_doubtful, parse_number
from fuzzyloom.data.options import Ambiguous, DecimalMark, Kind, ReadOptions
from fuzzyloom.messages import Argument, Message
from fuzzyloom.progress import Monitor


@dataclass
class Context:
    """What the columns of one file share while they are read."""

    file: str
    options: ReadOptions
    row_numbers: NDArray[Any]
    monitor: Monitor
    notes: list[Message] = field(default_factory=list)
    # What the cells of the whole file prove, and then what was used.
    marks: set[DecimalMark] = field(default_factory=set)
    orders: set[bool] = field(default_factory=set)
    used_marks: set[DecimalMark] = field(default_factory=set)
    used_orders: set[bool] = field(default_factory=set)

    def place(self, column: str, position: int, value: str) -> dict[str, Argument]:
        """The arguments of a message that points to a cell."""
        return {"column": column, "row": int(self.row_numbers[position]), "value": value.strip()[:60]}


@dataclass
class Draft:
    """A column on its way from cells to values."""

    name: str
    unit: str
    cells: Cells
    chosen: Kind | None = None

    def walk(self, context: Context) -> Iterator[tuple[slice, Chunk]]:
        stage, size = limits.reading(context.file), len(context.row_numbers)
        for rows, chunk in self.cells:
            if isinstance(chunk, str):
                context.monitor.checkpoint(rows.start / size, stage)
            yield rows, chunk


def decimal_mark(name: str, cells: Cells, proven: set[DecimalMark], context: Context) -> DecimalMark:
    mark = context.options.decimal or (min(proven) if len(proven) == 1 else None)
    if mark is None:
        doubtful = first_doubtful(cells)
        if doubtful is None:
            return "."
        mark = _settle_mark(name, cells, doubtful, context)
    context.used_marks.add(mark)
    return mark


def _settle_mark(
    name: str, cells: Cells, doubtful: tuple[int, str, DecimalMark], context: Context
) -> DecimalMark:
    position, value, mark = doubtful
    separator = context.options.separator
    if len(context.marks) == 1:
        return min(context.marks)
    if (separator, mark) == (",", ".") and not context.marks:
        return "."
    place = context.place(name, position, value)
    as_decimal, as_thousands = (
        f"{abs(n.value):g}" for m in (mark, _other(mark)) if (n := parse_number(value, m))
    )
    # Semicolons go with decimal commas, unless 950 stands beside 1,234.
    usual = "," if separator == ";" else "."
    if mark == usual and not context.marks and not any(cells.matches(HUNDREDS)):
        context.notes.append(
            Message.of(
                "assumed-decimal",
                "In “{column}”, “{value}” in row {row} was read as a decimal, not as {thousands}. "
                "If that is wrong, choose the other decimal mark.",
                thousands=as_thousands,
                **place,
            )
        )
        return mark
    readings = {mark: as_decimal, _other(mark): as_thousands}
    raise Ambiguous(
        Message.of(
            "ambiguous-decimal",
            "In “{file}”, column “{column}”, row {row}, “{value}” could be {decimal} or "
            "{thousands}, and the rest of the file does not show which. Say whether the decimal "
            "mark is a point or a comma.",
            file=context.file,
            decimal=as_decimal,
            thousands=as_thousands,
            **place,
        ),
        "decimal",
        (
            (Message.of("decimal-point", "Decimal point: it is {number}", number=readings["."]), "."),
            (Message.of("decimal-comma", "Decimal comma: it is {number}", number=readings[","]), ","),
        ),
    )


def _other(mark: DecimalMark) -> DecimalMark:
    return "," if mark == "." else "."


def proven_orders(day_first: NDArray[Any], month_first: NDArray[Any]) -> set[bool]:
    """True if some date can only have its day first, and False if some can only have its month first."""
    no_day, no_month = np.isnat(day_first), np.isnat(month_first)
    return {order for order, only in ((True, no_month & ~no_day), (False, no_day & ~no_month)) if only.any()}


def is_day_first(
    name: str, cells: Cells, day_first: NDArray[Any], month_first: NDArray[Any], context: Context
) -> bool:
    proven = proven_orders(day_first, month_first)
    doubtful = np.flatnonzero((day_first != month_first) & ~np.isnat(day_first) & ~np.isnat(month_first))
    order = context.options.day_first
    if order is None:
        evidence = proven or context.orders
        if len(evidence) == 1 and (proven or len(doubtful)):
            order = min(evidence)
        elif not len(doubtful):
            return True
        else:
            position = int(doubtful[0])
            place = context.place(name, position, cells.between(position, position + 1)[0])
            order = None if evidence else _likely_order(day_first, month_first, context)
            if order is None:
                raise _ask_order(context.file, place, day_first[position], month_first[position])
            context.notes.append(
                Message.of(
                    "assumed-date-order",
                    "In “{column}”, “{value}” in row {row} was read as {date}. "
                    "If that is wrong, choose the other order of day and month.",
                    date=_spell((day_first if order else month_first)[position]),
                    **place,
                )
            )
    context.used_orders.add(order)
    return order


def _likely_order(day_first: NDArray[Any], month_first: NDArray[Any], context: Context) -> bool | None:
    # The first of every month, on into another year, is not the first twelve days of each January.
    for order, dates in ((True, day_first), (False, month_first)):
        days = np.unique(dates[~np.isnat(dates)].astype("datetime64[D]"))
        months = days.astype("datetime64[M]")
        steps = np.unique(np.diff(months).astype(int))
        if (
            len(steps) == 1
            and steps[0] > 0
            and len(days) > 3
            and np.ptp(months.astype("datetime64[Y]").astype(int))
        ):
            return order
    # Countries that write a decimal comma put the day first.
    return True if context.marks == {","} else None


def _spell(moment: np.datetime64) -> str:
    day = moment.astype("datetime64[D]").item()
    return f"{day.day} {day:%B %Y}"


def _ask_order(
    file: str, place: dict[str, Argument], day_first: np.datetime64, month_first: np.datetime64
) -> Ambiguous:
    first, second = _spell(day_first), _spell(month_first)
    return Ambiguous(
        Message.of(
            "ambiguous-date",
            "In “{file}”, column “{column}”, row {row}, the date “{value}” could be {first} or "
            "{second}, and the rest of the file does not show which. Say whether the day or the "
            "month comes first.",
            file=file,
            first=first,
            second=second,
            **place,
        ),
        "day_first",
        (
            (Message.of("day-first", "Day first: it is {date}", date=first), True),
            (Message.of("month-first", "Month first: it is {date}", date=second), False),
        ),
    )
