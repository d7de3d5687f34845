"""A unit typed beside every number of a column, as in "5.1 l" or "30kg"."""

import re
from dataclasses import replace

from fuzzyloom.data.conventions import Draft
from fuzzyloom.data.dates import parse_date
from fuzzyloom.data.grid import BLANKS, JOIN, Cells
from fuzzyloom.data.numerals import parse_number
from fuzzyloom.data.options import Kind

# With no space, one letter makes a code such as 2B more often than it makes a unit.
_QUANTITY = re.compile(r"(?P<number>.*?\d)(?:\s+|(?=[^\d\s.,]{2}|[°gm]$))(?P<unit>(?:[^\W\d]|°)\S{0,11})")


def lift_unit(draft: Draft) -> Draft:
    """The column without the unit in its cells. Cells in any other unit stay text, since nothing converts."""
    if draft.chosen not in (None, Kind.NUMBER) or draft.cells.is_mostly_numbers():
        return draft
    cells = [cell for cell in draft.cells.sample() if cell not in BLANKS]
    worded = [cell for cell in cells if not parse_number(cell)]
    found = [
        match for cell in worded if (match := _QUANTITY.fullmatch(cell)) and parse_number(match["number"])
    ]
    units = {match["unit"] for match in found}
    if len(units) != 1 or len(found) < 0.9 * len(worded) or parse_date(found[0][0]):
        return draft
    unit = units.pop()
    if (draft.unit or unit) != unit or (not draft.unit and 2 * len(found) < len(cells)):
        return draft
    tail = re.compile(rf"(?<=\d)[^\S{JOIN}]*{re.escape(unit)} *(?={JOIN}|$)")
    chunks = [tail.sub("", chunk) if isinstance(chunk, str) else chunk for chunk in draft.cells.chunks]
    return replace(draft, unit=unit, cells=Cells(chunks, draft.cells.sizes))
