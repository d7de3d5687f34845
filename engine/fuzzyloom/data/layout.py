"""Where the table lies in a grid: its names, its units, and the rows around it that are not data."""

import re
from collections import Counter
from dataclasses import dataclass, field
from itertools import islice, pairwise

import numpy as np

from fuzzyloom.data.body import Body, Row, filled, first_text, is_value
from fuzzyloom.data.foot import skip_foot
from fuzzyloom.data.grid import BLANKS, Grid, whole_cell
from fuzzyloom.data.numerals import parse_number
from fuzzyloom.data.options import ReadOptions
from fuzzyloom.messages import Message, UserError
from fuzzyloom.names import unit_in

HEAD = 120  # the first rows, among which titles and names are looked for

_UNIT = re.compile(
    r"[(\[].*[)\]]|.*[/%°²³µμ^·$€£].*|[kMGmcdnh]?(?:m|g|s|l|L|N|Pa|J|W|Wh|V|A|Hz|K|mol|bar)[23]?|units?|"
    r"(?i:t|h|d|min|sec|hours?|days?|weeks?|months?|years?|yr|ppm|ppb|psi|rpm|mph|mpg|hp|lbs?|"
    r"ft|in|ha|deg ?[CF]?|usd|eur|db|ntu|pcs|[cf])"
)


@dataclass
class Layout:
    """Names and units have one entry for each column of the grid; a name may be empty."""

    names: Row
    units: Row
    header_row: int = 0
    units_row: bool = False
    # Positions in the grid of every row that is not data.
    skipped: set[int] = field(default_factory=set)
    notes: list[Message] = field(default_factory=list)


def find_layout(grid: Grid, options: ReadOptions) -> Layout:
    numbers = grid.row_numbers()
    chosen = int(np.searchsorted(numbers, options.header_row or 0))
    if options.header_row and options.header_row not in numbers[chosen : chosen + 1]:
        raise UserError.of(
            "no-such-row",
            "Row {row} of “{file}” is empty, so it cannot hold the column names. Choose another row.",
            row=options.header_row,
            file=grid.file,
        )
    head = grid.rows(0, chosen + HEAD)
    gaps = (np.diff(numbers[: len(head)], prepend=numbers[0]) > 1).tolist()
    body = Body(head[chosen:])
    if options.header_row is None:
        start, named = _find_header(head, gaps, body)
    else:
        start, named = chosen, options.header_row > 0
        while not named and start < len(head) - 1 and _is_title(head[start], body):
            start += 1

    blank = [""] * len(grid.columns)
    layout = Layout(blank.copy(), blank.copy(), skipped=set(range(start + named)))
    if start:
        layout.notes.append(
            Message.of(
                "skipped-title",
                "The table starts at row {row}. The rows above it, from “{text}”, were skipped.",
                row=int(numbers[start]),
                text=first_text(head[0]),
            )
        )
    if named:
        layout.header_row = int(numbers[start])
        layout.names = _names(head, start, body)
        below = head[start + 1] if start + 1 < len(head) else blank
        layout.units_row = (
            _is_units(head[start], below, body) if options.units_row is None else options.units_row
        )
        if layout.units_row and below is not blank:
            layout.skipped.add(start + 1)
            layout.units = [
                _bare(unit) if unit != name else "" for unit, name in zip(below, head[start], strict=True)
            ]
            layout.notes.append(
                Message.of(
                    "units-row", "Row {row} was read as the columns’ units.", row=int(numbers[start + 1])
                )
            )
        _skip_repeated_names(grid, head[start], layout)
    else:
        layout.notes.append(
            Message.of("no-header", "No row of names was found, so the columns are numbered.")
        )
    layout.notes += skip_foot(grid, body, layout.skipped, options.keep_totals)
    return layout


def _bare(unit: str) -> str:
    unit = unit[1:-1] if unit[:1] + unit[-1:] in ("()", "[]") else unit
    return "" if unit in BLANKS or not unit.strip("-: ") else unit.strip()


def _is_title(row: Row, body: Body) -> bool:
    return not body.is_wide(row) and not body.is_data(row)


def _find_header(head: list[Row], gaps: list[bool], body: Body) -> tuple[int, bool]:
    """The position of the table's first row, and whether that row holds names."""
    start = 0
    # In a narrow table, "Operator, Lan" above it is as wide as the names; an empty row sets it apart.
    for position, row in enumerate(head[:-1][: HEAD // 3]):
        above = head[:position]
        if gaps[position] and body.is_wide(row) and body.words(row) and not body.values(row):
            narrow = all(filled(other) <= max(2, filled(row) - 1) for other in above)
            if narrow and 2 * sum(map(body.is_data, above)) < len(above) + (filled(row) > 2):
                start = position

    def opens_table(row: Row) -> bool:
        remark = filled(row) <= 2 and (row[0].endswith(":") or row[0].startswith("# "))
        return body.is_wide(row) and not remark

    first = next((position for position in range(start, len(head)) if opens_table(head[position])), start)
    if body.is_names(head[first]) or _is_series(head[first : first + 2], body):
        while first + 2 < len(head) and _is_above_names(head[first], head[first + 1], body):
            first += 1
        return first, True
    # The first full row is data. The names, if there are any, have gaps.
    while first > start and body.is_data(head[first - 1]):
        first -= 1
    if first > start and (filled(head[first - 1]) > 1 or not (head[first - 1][0] or gaps[first])):
        above_units = first > start + 1 and _is_units(head[first - 2], head[first - 1], body)
        return first - 1 - above_units, True
    return first, False


def _is_series(rows: list[Row], body: Body) -> bool:
    """Whether the first row's numbers are names: years, wavelengths, or 0, 1, 2."""

    def evenly_rising(row: Row) -> bool:
        values = [found.value for at in body.value_columns if (found := parse_number(row[at]))]
        steps = {later - earlier for earlier, later in pairwise(values)}
        if not steps or min(steps) <= 0 or any(value % 1 for value in values):
            return False
        years = values[0] >= 1900 and values[-1] <= 2100
        return (
            (years or len(values) > 4 or values[:3] == [0, 1, 2])
            if len(steps) == 1
            else years and len(values) > 4
        )

    return [evenly_rising(row) for row in rows] == [True, False]


def _is_above_names(row: Row, below: Row, body: Body) -> bool:
    """Whether a row holds group names or a remark, with the true names below it."""
    if not body.words(below) or body.values(below) or _is_units(row, below, body):
        return False
    distinct = len(set(filter(None, row)))
    return distinct < len(set(filter(None, below))) or (
        len(set(body.words(below))) > 1 and body.is_wide(below)
    )


def _is_units(names: Row, row: Row, body: Body) -> bool:
    if body.values(row) or not body.value_columns:
        return False
    if all(re.fullmatch(r":?-+:?|–|[(\[]-[)\]]|(?i:units?:?)|", cell) for cell in row):
        return any(row)
    words = body.words(row)
    units = sum(bool(_UNIT.fullmatch(word)) and not unit_in(word) for word in words)
    if not words or filled(row) > filled(names) + 1:
        return False
    complete = len(set(filter(None, names))) >= max(body.width, 3)
    return 2 * units > len(words) or (complete and (units > 0 or len(set(words)) > 1))


def _names(head: list[Row], start: int, body: Body) -> Row:
    """The names, helped out by a row of group names above where they are missing or repeated."""
    names = [" ".join(name.split()) for name in head[start]]
    groups = head[start - 1] if start else []
    if filled(groups) < 2 or body.values(groups):
        return names
    counts, group = Counter(names), ""
    for position, name in enumerate(names):
        group = " ".join(groups[position].split()) or group
        if not name and groups[position]:
            names[position] = group
        elif name and counts[name] > 1:
            names[position] = f"{group} {name}".strip()
    return names


def _skip_repeated_names(grid: Grid, header: Row, layout: Layout) -> None:
    """Files joined end to end, and printed reports, repeat their names among the data."""
    position, name = next(((at, name) for at, name in enumerate(header) if name), (0, ""))
    if is_value(name):
        return
    hits = islice(grid.columns[position].matches(whole_cell(re.escape(name)), name), 1000)
    repeats = [row for row, _ in hits if row not in layout.skipped and grid.rows(row, row + 1) == [header]]
    if repeats and filled(header) > 1:
        layout.skipped.update(repeats)
        layout.notes.append(
            Message.of(
                "repeated-header",
                "Rows that repeat the column names were skipped: {count}, from row {row}.",
                count=len(repeats),
                row=int(grid.row_numbers()[repeats[0]]),
            )
        )
