"""Tab-separated text, as spreadsheets put it on the clipboard."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from fuzzyloom.data.writing import keep_as_text
from fuzzyloom.formats.rule_text.reading import Problem
from fuzzyloom.messages import Message

# The `csv` module reads the same text, but cannot say where each cell was.
_CELL = re.compile(r'(?:"((?:[^"]|"")*+)"|([^\t\n]*+))(\t|\n|\Z)')


class Cell(NamedTuple):
    text: str
    line: int
    start: int
    end: int

    def problem(self, message: Message) -> Problem:
        return Problem(self.line, self.start, self.end, message)


Row = list[Cell]


def split_rows(text: str) -> Iterator[Row]:
    """The rows that are not blank."""
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    row: Row = []
    line = line_start = 0
    for found in _CELL.finditer(text):
        quoted, bare, separator = found.groups()
        value = (bare if quoted is None else quoted.replace('""', '"')).strip()
        if value.startswith("'") and keep_as_text(value[1:]) == value:
            value = value[1:]
        start, whole = found.start() - line_start, found[0]
        width = len(bare) if quoted is None else len(f'"{quoted}"'.partition("\n")[0])
        row.append(Cell(value, line, start, start + width))
        if "\n" in whole:
            line, line_start = line + whole.count("\n"), found.start() + whole.rindex("\n") + 1
        if separator != "\t":
            if any(cell.text for cell in row):
                yield row
            row = []
