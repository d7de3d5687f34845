"""The quick way through the body of a large text file: NumPy's parser, a block of lines at a time.

It is several times as fast as `csv`, but needs one full row to a line and plain numbers. A block that
it cannot read exactly is handed back, so this module changes the speed and never the values.
"""

import re
from typing import Any

import numpy as np
from numpy.typing import NDArray

from fuzzyloom.data.grid import EXACT, JOIN, Cells, Chunk, Grid
from fuzzyloom.data.numerals import LONGEST, proven_marks
from fuzzyloom.data.options import DecimalMark, ReadOptions

_WHOLE, _DECIMAL, _TEXT = "i8", "f8", "O"
_NUMBER = {
    _WHOLE: re.compile(r" *-?(?:0|[1-9]\d{0,14})|NA|"),
    _DECIMAL: re.compile(r" *[-+]?\d*[.,]?\d+(?:[eE][-+]?\d+)?|NA|"),
}
# The parser has no notion of a blank, so these numbers stand in for the two commonest kinds.
_EMPTY, _NA = "-999999999999937", "-999999999999947"


class BulkReader:
    def __init__(self, grid: Grid, separator: str, options: ReadOptions) -> None:
        self._grid, self._options = grid, options
        self._separator = separator or EXACT
        self._empty_row = re.compile(rf'[\s"{re.escape(self._separator)}]*')
        # What each column's latest cells suggest that its next ones are.
        self._types: list[str] = []
        self._mark: DecimalMark = "."
        # Looking for blanks takes time, so it starts only once a block has failed without it.
        self._has_blanks = False

    def split(self, block: str) -> tuple[list[Chunk], int] | None:
        """The columns of a block of whole lines and their length, or None if it needs the slow way."""
        block = block.removesuffix("\n")
        if not self._types:
            self._learn_types()
        spaced_quotes = '"' in block and f'{self._separator} "' in block
        if not self._types or spaced_quotes or block[block.rfind("\n") + 1 :].count('"') % 2:
            self._types = []
            return None
        found = self._split(block, self._types)
        if found is None and not self._has_blanks:
            self._has_blanks = True
            found = self._split(block, self._types)
        if found is None:
            texts, self._types = [_TEXT] * len(self._types), []
            return self._split(block, texts)
        return found

    def _learn_types(self) -> None:
        guesses = [_guess(cells) for cells in self._grid.columns]
        usual: DecimalMark = "," if self._separator != "," and (_DECIMAL, ",") in guesses else "."
        self._mark = self._options.decimal or usual
        # A column chosen to be text must keep its spelling, and the columns have no names yet.
        keep_all = (
            any(kind != "number" for kind in self._options.kinds.values()) or self._mark == self._separator
        )
        self._types = [
            _TEXT if keep_all or mark not in (None, self._mark) else code for code, mark in guesses
        ]

    def _split(self, block: str, types: list[str]) -> tuple[list[Chunk], int] | None:
        numeric = set(types) != {_TEXT}
        swapped = numeric and self._mark == ","
        text, padded, filled = _swap_marks(block) if swapped else block, True, False
        careful = self._has_blanks or _WHOLE in types
        if numeric and careful and self._separator.isascii() and self._separator != " ":
            text, padded, filled = _fill_blanks(text, self._separator, _WHOLE in types)
            if filled and (_EMPTY in block or _NA in block):
                return None
        lines = text.split("\n")
        if not lines[0].strip() or (not numeric and any(map(self._empty_row.fullmatch, lines))):
            return None
        try:
            records = self._load(lines, np.dtype([("", code) for code in types]))
        except ValueError:
            return None
        if len(records) != len(lines):
            return None
        if padded and (whole := [position for position, code in enumerate(types) if code == _WHOLE]):
            # 007 is a code, and its zeros must survive.
            starts = np.strings.lstrip(self._load(lines, "S6", whole)).astype("S2")
            if ((starts >= b"00") & (starts <= b"09")).any():
                return None
        chunks: list[Chunk] = []
        for name, code in zip(records.dtype.names or (), types, strict=True):
            if code == _TEXT:
                cells = JOIN.join(records[name].tolist())
                cells = cells.replace(_EMPTY, "").replace(_NA, "NA") if filled else cells
                chunks.append(_swap_marks(cells) if swapped else cells)
            elif (numbers := _numbers(records[name], filled)) is not None:
                chunks.append(numbers)
            else:
                return None
        if filled:
            blank = np.logical_and.reduce([np.isnan(chunk) for chunk in chunks if not isinstance(chunk, str)])
            if any(
                self._empty_row.fullmatch(lines[row].replace(_EMPTY, "")) for row in np.flatnonzero(blank)
            ):
                return None
        return chunks, len(lines)

    def _load(self, lines: list[str], dtype: Any, columns: list[int] | None = None) -> NDArray[Any]:
        delimiter = None if self._separator == " " else self._separator
        return np.loadtxt(
            lines, dtype, comments=None, delimiter=delimiter, quotechar='"', usecols=columns, ndmin=1
        )


def _guess(cells: Cells) -> tuple[str, DecimalMark | None]:
    latest = cells.chunks[-1]
    if isinstance(latest, str):
        # The first half of the file's first chunk may hold titles and names.
        recent = latest.split(JOIN)[cells.sizes[-1] // 2 :][-300:]
        if any(recent) and all(map(_NUMBER[_WHOLE].fullmatch, recent)):
            return _WHOLE, None
        marks = proven_marks(Cells([latest], cells.sizes[-1:]))
        if len(marks) == 1 and all(map(_NUMBER[_DECIMAL].fullmatch, recent)):
            return _DECIMAL, marks.pop()
    return _TEXT, None


def _swap_marks(text: str) -> str:
    return text.encode().translate(bytes.maketrans(b".,", b",.")).decode()


def _fill_blanks(block: str, separator: str, check_zeros: bool) -> tuple[str, bool, bool]:
    """The block with stand-ins, whether any cell starts like 007, and whether there were blanks."""
    text = block.replace("NA", _NA) if "N" in block else block
    raw = f"\n{text}\n".encode()
    codes = np.frombuffer(raw, np.uint8)
    edges = (codes == ord(separator)) | (codes == ord("\n"))
    padded = False
    if check_zeros:
        digits = codes - ord("0") < 10
        opens = edges | (codes == ord('"')) | (codes == ord(" "))
        padded = bool((opens[:-2] & (codes[1:-1] == ord("0")) & digits[2:]).any())
    if gaps := (np.flatnonzero(edges[:-1] & edges[1:]) + 1).tolist():
        pieces = [raw[start:stop] for start, stop in zip([1, *gaps], [*gaps, -1], strict=True)]
        text = _EMPTY.encode().join(pieces).decode()
    return text, padded, len(text) != len(block)


def _numbers(values: NDArray[Any], filled: bool) -> NDArray[Any] | None:
    values = np.ascontiguousarray(values)
    if values.dtype.kind == "f" and not filled:
        return values if np.isfinite(values).all() else None
    reach = max(-float(values.min()), float(values.max()))
    if not reach < (LONGEST if values.dtype.kind == "i" else np.inf):
        return None
    if filled and (blank := (values == int(_EMPTY)) | (values == int(_NA))).any():
        return np.where(blank, np.nan, values)
    # Small whole numbers are stored small, so that memory stays near the size of the file.
    return values.astype(np.min_scalar_type(-int(reach) - 1)) if values.dtype.kind == "i" else values
