"""A file's cells in rows and columns, before they are given any meaning."""

import math
import re
import unicodedata
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import accumulate, zip_longest
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from fuzzyloom.data import limits

# A few thousand cells of one column: their texts joined by JOIN, or numbers that need no more
# reading. A Python string for each cell would take eight times the memory.
Chunk: TypeAlias = str | NDArray[Any]
JOIN = "\0"
# Put before a true number among texts, whose point is a decimal mark whatever the texts use.
# Python counts this character as a space, so `strip` removes it.
EXACT = "\x1f"

_NO_VALUE = (
    "n/a|n.a.|n.a|na|NaN|null|missing|?|??|-|--|---|–|—|.|..|...|…|<NA>|NaT|\\N|(blank)|Inf|-Inf|"
    "+Inf|Infinity|"
    "-Infinity|∞|-∞|#DIV/0!|#N/A|#NAME?|#NULL!|#NUM!|#REF!|#VALUE!|#SPILL!|#CALC!|#NV|#WERT!|#ZAHL!"
)
# "Na" is sodium and "Nan" is a name, so only these three spellings of each count.
BLANKS = frozenset(
    {"", "Null", "Missing", "N/a"}
    | {spelling for word in _NO_VALUE.split("|") for spelling in (word, word.lower(), word.upper())}
)
_GUARDED_FORMULA = re.compile(r"(?<![^\0])'(?=[=+\-@])")


def tidy(text: str) -> str:
    """Text without its invisible differences, or the apostrophe that keeps it from being a formula."""
    if not text.isascii():
        text = (
            unicodedata.normalize("NFC", text)
            .replace("\xa0", " ")
            .replace("\u200b", "")
            .replace("\ufeff", "")
        )
    return _GUARDED_FORMULA.sub("", text) if "'" in text else text


def exact(number: float) -> str:
    return "" if math.isnan(number) else EXACT + repr(number).removesuffix(".0")


def texts(chunk: Chunk) -> list[str]:
    return chunk.split(JOIN) if isinstance(chunk, str) else [exact(number) for number in chunk.tolist()]


@dataclass
class Cells:
    """One column of a grid."""

    chunks: list[Chunk] = field(default_factory=list)
    sizes: list[int] = field(default_factory=list)

    def __len__(self) -> int:
        return sum(self.sizes)

    def __iter__(self) -> Iterator[tuple[slice, Chunk]]:
        for end, size, chunk in zip(accumulate(self.sizes), self.sizes, self.chunks, strict=True):
            yield slice(end - size, end), chunk

    def append(self, chunk: Chunk, size: int) -> None:
        self.chunks.append(chunk)
        self.sizes.append(size)

    def is_mostly_numbers(self) -> bool:
        """Whether nearly all of the column has been read as numbers already."""
        return 10 * sum(isinstance(chunk, str) for chunk in self.chunks) < len(self.chunks)

    def between(self, start: int, stop: int) -> list[str]:
        found: list[str] = []
        for rows, chunk in self:
            if rows.start < stop and start < rows.stop:
                part = slice(max(start - rows.start, 0), stop - rows.start)
                found += texts(chunk)[part] if isinstance(chunk, str) else texts(chunk[part])
        return found

    def sample(self) -> list[str]:
        """Up to a few hundred cells, from all parts of the column, without their spaces."""
        found: list[str] = []
        for chunk in self.chunks[:: len(self.chunks) // 6 + 1]:
            cells = texts(chunk if isinstance(chunk, str) else chunk[:50])
            found += cells[:: len(cells) // 50 + 1]
        return [cell.strip(" ") for cell in found]

    def matches(self, pattern: re.Pattern[str], containing: str = "") -> Iterator[tuple[int, str]]:
        """The positions and texts of the cells that fit a pattern made by `whole_cell`."""
        for rows, chunk in self:
            if isinstance(chunk, str) and containing in chunk:
                text, row, counted = JOIN + chunk, rows.start, 0
                for match in pattern.finditer(text):
                    row += text.count(JOIN, counted, match.start())
                    counted = match.start()
                    yield row, match[0][1:].strip()

    def without(self, positions: Sequence[int]) -> "Cells":
        """The column less the cells at these positions, which are in rising order."""
        kept = Cells()
        for rows, chunk in self:
            inside = positions[
                bisect_right(positions, rows.start - 1) : bisect_right(positions, rows.stop - 1)
            ]
            gone = [position - rows.start for position in inside]
            if gone and isinstance(chunk, str):
                chunk = JOIN.join(np.delete(np.array(texts(chunk), object), gone))
            elif gone:
                chunk = np.delete(chunk, gone)
            if size := rows.stop - rows.start - len(gone):
                kept.append(chunk, size)
        return kept


def whole_cell(pattern: str) -> re.Pattern[str]:
    return re.compile(rf"\0 *(?:{pattern}) *(?![^\0])")


class Grid:
    """Every row of a file that is not empty, stored by column."""

    def __init__(self, file: str) -> None:
        self.file = file
        self.columns: list[Cells] = []
        self.height = 0
        self._sizes: list[int] = []
        self._numbers: list[NDArray[Any]] = []
        self._lengths: list[NDArray[Any]] = []

    def row_numbers(self) -> NDArray[Any]:
        """The number that a spreadsheet shows beside each row."""
        return np.concatenate(self._numbers)

    def row_lengths(self) -> NDArray[Any]:
        """How many cells each row had in the file, empty ones included."""
        return np.concatenate(self._lengths)

    def rows(self, start: int, stop: int) -> list[list[str]]:
        columns = (cells.between(start, stop) for cells in self.columns)
        return [[tidy(cell).strip(" \t\r\n") for cell in row] for row in zip(*columns, strict=True)]

    def add_rows(self, rows: Sequence[Sequence[str]], first: int) -> None:
        """Add consecutive rows, of any lengths, of which the first is row number `first`."""
        numbers = [number for number, row in enumerate(rows, first) if "".join(row).strip()]
        if not numbers:
            return
        rows = [rows[number - first] for number in numbers]
        for row in rows:
            if any(row[limits.MAX_COLUMNS :]):
                limits.check_shape(self.file, columns=len(row))
        columns = zip_longest(*(row[: limits.MAX_COLUMNS] for row in rows), fillvalue="")
        self.add_chunks(
            [JOIN.join(cells) for cells in columns], np.array(numbers), [len(row) for row in rows]
        )

    def add_chunks(self, chunks: Sequence[Chunk], numbers: NDArray[Any], lengths: Sequence[int] = ()) -> None:
        size = len(numbers)
        limits.check_shape(self.file, self.height + size - limits.SPARE_ROWS, len(chunks))
        if len(chunks) > len(self.columns):
            padding: list[Chunk] = [JOIN * (earlier - 1) for earlier in self._sizes]
            self.columns += [Cells(padding.copy(), self._sizes.copy()) for _ in chunks[len(self.columns) :]]
        for cells, chunk in zip_longest(self.columns, chunks, fillvalue=JOIN * (size - 1)):
            assert isinstance(cells, Cells)
            cells.append(chunk, size)
        self.height += size
        self._sizes.append(size)
        self._numbers.append(numbers)
        self._lengths.append(np.array(lengths, np.int32) if lengths else np.full(size, len(chunks), np.int32))
