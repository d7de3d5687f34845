"""Totals, statistics and notes below the data."""

import re

import numpy as np

from fuzzyloom.data.body import Body, Row, filled, first_text, is_word
from fuzzyloom.data.grid import Grid, tidy, whole_cell
from fuzzyloom.data.table import Column, Kind
from fuzzyloom.messages import Message

_TAIL = 20  # the last rows, among which they are looked for

TOTAL = re.compile(
    r"(?:(?:grand |sub-? ?)?totals?|sum|summe|gesamt|insgesamt|totale|totaal|somme|suma|"
    r"tổng(?: cộng| số)?|итого|всего|合计|总计|合計|합계)(?: ?\(.*\))? ?:?",
    re.IGNORECASE,
)
STATISTIC = re.compile(
    r"(?:mean|average|avg|median|min(?:imum)?|max(?:imum)?|count|sd|std\.? ?(?:dev)?|stdev|"
    r"standard deviation|mittelwert|moyenne|promedio|trung bình)\.? ?:?",
    re.IGNORECASE,
)
_SUBTOTAL = whole_cell(r"[Ss](?i:ub-? ?total)[^\0]{0,40}")
_FOOTNOTE = re.compile(
    r"[*#`©†]|(?:notes?|sources?|end of|generated|exported)\b|.*: |(?:\S+ +){3}", re.IGNORECASE
)


def skip_foot(grid: Grid, body: Body, skipped: set[int], keep_totals: bool) -> list[Message]:
    """Adds the rows that are not data to `skipped`, and says which they are."""
    numbers = grid.row_numbers()
    top = next(position for position in range(grid.height + 1) if position not in skipped)
    start = max(grid.height - _TAIL, top + 1)
    tail = dict(enumerate(grid.rows(start, grid.height), start))
    notes = []
    for position, row in reversed(tail.items()):
        column = next((at for at, cell in enumerate(row) if is_word(cell)), None)
        if column is None:
            break
        label = row[column]
        # Set apart: an empty row or a totals row lies between this row and the data.
        block = range(position, max(position - 6, start - 1), -1)
        apart = any(numbers[at] - numbers[at - 1] > 1 or TOTAL.fullmatch(tail[at][column]) for at in block)
        misplaced = column in body.value_columns and not any(row[:column])
        if TOTAL.fullmatch(label) or (
            STATISTIC.fullmatch(label) and (apart or misplaced or _in_run(tail, position))
        ):
            # "Total" or "Average" may be an ordinary category, which the rows above would have too.
            alike = grid.columns[column].matches(whole_cell(re.escape(label)), label)
            if keep_totals or (not misplaced and any(top <= at != position for at, _ in alike)):
                break
            notes.append(totals_note(int(numbers[position])))
        elif _is_footnote(row, label, body, apart or misplaced):
            notes.append(
                Message.of(
                    "skipped-note",
                    "Row {row}, “{text}”, is a note below the table and was skipped.",
                    row=int(numbers[position]),
                    text=first_text(row),
                )
            )
        else:
            break
        skipped.add(position)
    if not keep_totals:
        found = {at for cells in grid.columns[:2] for at, _ in cells.matches(_SUBTOTAL) if at > top}
        if subtotals := sorted(found - skipped):
            skipped.update(subtotals)
            notes.append(
                Message.of(
                    "skipped-subtotals",
                    "Rows of subtotals were left out: {count}, from row {row}.",
                    count=len(subtotals),
                    row=int(numbers[subtotals[0]]),
                )
            )
    return notes[::-1]


def totals_note(row: int) -> Message:
    return Message.of("skipped-totals", "Row {row} holds totals or averages and was left out.", row=row)


def _in_run(tail: dict[int, Row], position: int) -> bool:
    """Whether a row is one of several statistics, such as Mean, Min and Max."""
    labels = {first_text(tail.get(at, [])) for at in (position - 1, position, position + 1)}
    return sum(bool(STATISTIC.fullmatch(label) or TOTAL.fullmatch(label)) for label in labels) > 1


def _is_footnote(row: Row, label: str, body: Body, apart: bool) -> bool:
    if body.width < 2:
        return bool(body.value_columns) and bool(_FOOTNOTE.match(tidy(label)))
    if filled(row) == 1:
        return apart or bool(_FOOTNOTE.match(label))
    return not body.is_wide(row) and (
        label.endswith(":") or (apart and not body.values(row) and bool(body.words(row)))
    )


def ends_in_totals(columns: list[Column]) -> bool:
    """Whether the last row, though not called Total, holds the sums or means of the rows above."""
    numbers = [c.values for c in columns if c.kind is Kind.NUMBER and not np.isnan(c.values[-1])]
    others = [column for column in columns if column.kind is not Kind.NUMBER]
    if not numbers or len(numbers[0]) < 5:
        return False
    averaged = any(STATISTIC.fullmatch(column.text(-1)) for column in others)
    unlabelled = any(c.take(slice(-5, None)).blank.tolist() == [False] * 4 + [True] for c in columns)
    agreeing = 0
    for values in numbers:
        with np.errstate(over="ignore", invalid="ignore"):
            terms = np.count_nonzero(np.nan_to_num(values[:-1]))
            expected = np.nansum(values[:-1]) / (
                max(np.count_nonzero(~np.isnan(values[:-1])), 1) if averaged else 1
            )
            agrees = (
                terms >= 4 and abs(values[-1] - expected) <= (1e-3 if averaged else 1e-6) * abs(expected) != 0
            )
        if not agrees:
            return False
        agreeing += 1
    return agreeing > 1 or unlabelled or averaged
