"""Where the table lies in a grid: its names, its units, and the rows around it that are not data."""

import re
from collections import Counter
from dataclasses import dataclass, field
from itertools import islice, pairwise

import numpy as np

from fuzzyloom.data.dates import parse_date
from fuzzyloom.data.grid import BLANKS, Grid, tidy, whole_cell
from fuzzyloom.data.numerals import parse_number
from fuzzyloom.data.options import ReadOptions
from fuzzyloom.messages import Message, UserError
from fuzzyloom.names import unit_in

# How far from each end of the file titles, totals and notes are looked for.
HEAD, TAIL = 120, 20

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
_UNIT = re.compile(
    r"[(\[].*[)\]]|.*[/%°²³µμ^·$€£].*|[kMGmcdnh]?(?:m|g|s|l|L|N|Pa|J|W|Wh|V|A|Hz|K|mol|bar)[23]?|units?|"
    r"(?i:t|h|d|min|sec|hours?|days?|weeks?|months?|years?|yr|ppm|ppb|psi|rpm|mph|mpg|hp|lbs?|"
    r"ft|in|ha|deg ?[CF]?|usd|eur|db|ntu|pcs|[cf])"
)

Row = list[str]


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


def is_value(cell: str) -> bool:
    return bool(parse_number(cell) or parse_date(cell))


def _is_word(cell: str) -> bool:
    """Text that could be a name. "<0.5" is not."""
    return cell not in BLANKS and not is_value(cell) and not parse_number(cell.lstrip("<>≤≥~= "))


def _filled(row: Row) -> int:
    return sum(map(bool, row))


class _Shape:
    """What the body of the table looks like, to tell other rows from it."""

    def __init__(self, head: list[Row]) -> None:
        body = head[len(head) // 3 :][-20:]
        columns = list(zip(*body, strict=True))
        self.width = sum(3 * _filled(list(cells)) >= len(body) for cells in columns)
        self.value_columns = [
            position
            for position, cells in enumerate(columns)
            if sum(map(is_value, cells)) >= max(1, sum(map(_is_word, cells)))
        ]

    def words(self, row: Row) -> Row:
        """The texts that a row has where the body has numbers or dates."""
        return [row[position] for position in self.value_columns if _is_word(row[position])]

    def values(self, row: Row) -> int:
        return sum(is_value(row[position]) for position in self.value_columns)

    def is_wide(self, row: Row) -> bool:
        return _filled(row) > 0.6 * self.width

    def is_data(self, row: Row) -> bool:
        return self.values(row) > 0 and not self.words(row)

    def is_names(self, row: Row) -> bool:
        return bool(self.words(row)) or not self.values(row)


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
    shape = _Shape(head[chosen:])
    if options.header_row is None:
        start, named = _find_header(head, gaps, shape)
    else:
        start, named = chosen, options.header_row > 0
        while not named and start < len(head) - 1 and _is_title(head[start], shape):
            start += 1

    blank = [""] * len(grid.columns)
    layout = Layout(blank.copy(), blank.copy(), skipped=set(range(start + named)))
    if start:
        layout.notes.append(
            Message.of(
                "skipped-title",
                "The table starts at row {row}. The rows above it, from “{text}”, were skipped.",
                row=int(numbers[start]),
                text=_first(head[0]),
            )
        )
    if named:
        layout.header_row = int(numbers[start])
        layout.names = _names(head, start, shape)
        below = head[start + 1] if start + 1 < len(head) else blank
        layout.units_row = (
            _is_units(head[start], below, shape) if options.units_row is None else options.units_row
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
    _skip_foot(grid, shape, layout, options.keep_totals)
    return layout


def _first(row: Row) -> str:
    return next((cell.strip()[:60] for cell in row if cell), "")


def _bare(unit: str) -> str:
    unit = unit[1:-1] if unit[:1] + unit[-1:] in ("()", "[]") else unit
    return "" if unit in BLANKS or not unit.strip("-: ") else unit.strip()


def _is_title(row: Row, shape: _Shape) -> bool:
    return not shape.is_wide(row) and not shape.is_data(row)


def _find_header(head: list[Row], gaps: list[bool], shape: _Shape) -> tuple[int, bool]:
    """The position of the table's first row, and whether that row holds names."""
    start = 0
    # In a narrow table, "Operator, Lan" above it is as wide as the names; an empty row sets it apart.
    for position, row in enumerate(head[:-1][: HEAD // 3]):
        above = head[:position]
        if gaps[position] and shape.is_wide(row) and shape.words(row) and not shape.values(row):
            narrow = all(_filled(other) <= max(2, _filled(row) - 1) for other in above)
            if narrow and 2 * sum(map(shape.is_data, above)) < len(above) + (_filled(row) > 2):
                start = position

    def opens_table(row: Row) -> bool:
        remark = _filled(row) <= 2 and (row[0].endswith(":") or row[0].startswith("# "))
        return shape.is_wide(row) and not remark

    first = next((position for position in range(start, len(head)) if opens_table(head[position])), start)
    if shape.is_names(head[first]) or _is_series(head[first : first + 2], shape):
        while first + 2 < len(head) and _is_above_names(head[first], head[first + 1], shape):
            first += 1
        return first, True
    # The first full row is data. The names, if there are any, have gaps.
    while first > start and shape.is_data(head[first - 1]):
        first -= 1
    if first > start and (_filled(head[first - 1]) > 1 or not (head[first - 1][0] or gaps[first])):
        above_units = first > start + 1 and _is_units(head[first - 2], head[first - 1], shape)
        return first - 1 - above_units, True
    return first, False


def _is_series(rows: list[Row], shape: _Shape) -> bool:
    """Whether the first row's numbers are names: years, wavelengths, or 0, 1, 2."""

    def evenly_rising(row: Row) -> bool:
        values = [found.value for at in shape.value_columns if (found := parse_number(row[at]))]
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


def _is_above_names(row: Row, below: Row, shape: _Shape) -> bool:
    """Whether a row holds group names or a remark, with the true names below it."""
    if not shape.words(below) or shape.values(below) or _is_units(row, below, shape):
        return False
    distinct = len(set(filter(None, row)))
    return distinct < len(set(filter(None, below))) or (
        len(set(shape.words(below))) > 1 and shape.is_wide(below)
    )


def _is_units(names: Row, row: Row, shape: _Shape) -> bool:
    if shape.values(row) or not shape.value_columns:
        return False
    if all(re.fullmatch(r":?-+:?|–|[(\[]-[)\]]|(?i:units?:?)|", cell) for cell in row):
        return any(row)
    words = shape.words(row)
    units = sum(bool(_UNIT.fullmatch(word)) and not unit_in(word) for word in words)
    if not words or _filled(row) > _filled(names) + 1:
        return False
    complete = len(set(filter(None, names))) >= max(shape.width, 3)
    return 2 * units > len(words) or (complete and (units > 0 or len(set(words)) > 1))


def _names(head: list[Row], start: int, shape: _Shape) -> Row:
    """The names, helped out by a row of group names above where they are missing or repeated."""
    names = [" ".join(name.split()) for name in head[start]]
    groups = head[start - 1] if start else []
    if _filled(groups) < 2 or shape.values(groups):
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
    if repeats and _filled(header) > 1:
        layout.skipped.update(repeats)
        layout.notes.append(
            Message.of(
                "repeated-header",
                "Rows that repeat the column names were skipped: {count}, from row {row}.",
                count=len(repeats),
                row=int(grid.row_numbers()[repeats[0]]),
            )
        )


def _skip_foot(grid: Grid, shape: _Shape, layout: Layout, keep_totals: bool) -> None:
    numbers = grid.row_numbers()
    body = next(position for position in range(grid.height + 1) if position not in layout.skipped)
    start = max(grid.height - TAIL, body + 1)
    tail = dict(enumerate(grid.rows(start, grid.height), start))
    notes = []
    for position, row in reversed(tail.items()):
        column = next((at for at, cell in enumerate(row) if _is_word(cell)), None)
        if column is None:
            break
        label = row[column]
        # Set apart: an empty row or a totals row lies between this row and the data.
        block = range(position, max(position - 6, start - 1), -1)
        apart = any(numbers[at] - numbers[at - 1] > 1 or TOTAL.fullmatch(tail[at][column]) for at in block)
        misplaced = column in shape.value_columns and not any(row[:column])
        if TOTAL.fullmatch(label) or (
            STATISTIC.fullmatch(label) and (apart or misplaced or _in_run(tail, position))
        ):
            # "Total" or "Average" may be an ordinary category, which the rows above would have too.
            alike = grid.columns[column].matches(whole_cell(re.escape(label)), label)
            if keep_totals or (not misplaced and any(body <= at != position for at, _ in alike)):
                break
            notes.append(totals_note(int(numbers[position])))
        elif _is_footnote(row, label, shape, apart or misplaced):
            notes.append(
                Message.of(
                    "skipped-note",
                    "Row {row}, “{text}”, is a note below the table and was skipped.",
                    row=int(numbers[position]),
                    text=_first(row),
                )
            )
        else:
            break
        layout.skipped.add(position)
    if not keep_totals:
        found = {at for cells in grid.columns[:2] for at, _ in cells.matches(_SUBTOTAL) if at > body}
        if subtotals := sorted(found - layout.skipped):
            layout.skipped.update(subtotals)
            notes.append(
                Message.of(
                    "skipped-subtotals",
                    "Rows of subtotals were left out: {count}, from row {row}.",
                    count=len(subtotals),
                    row=int(numbers[subtotals[0]]),
                )
            )
    layout.notes += reversed(notes)


def totals_note(row: int) -> Message:
    return Message.of("skipped-totals", "Row {row} holds totals or averages and was left out.", row=row)


def _in_run(tail: dict[int, Row], position: int) -> bool:
    """Whether a row is one of several statistics, such as Mean, Min and Max."""
    labels = {_first(tail.get(at, [])) for at in (position - 1, position, position + 1)}
    return sum(bool(STATISTIC.fullmatch(label) or TOTAL.fullmatch(label)) for label in labels) > 1


def _is_footnote(row: Row, label: str, shape: _Shape, apart: bool) -> bool:
    if shape.width < 2:
        return bool(shape.value_columns) and bool(_FOOTNOTE.match(tidy(label)))
    if _filled(row) == 1:
        return apart or bool(_FOOTNOTE.match(label))
    return not shape.is_wide(row) and (
        label.endswith(":") or (apart and not shape.values(row) and bool(shape.words(row)))
    )
