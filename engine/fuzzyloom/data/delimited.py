"""Text with a separator between its cells: CSV, TSV and pasted cells."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import chain, islice
from typing import Any, BinaryIO, TextIO

import numpy as np
from numpy.typing import NDArray

from fuzzyloom.data import limits
from fuzzyloom.data.dates import parse_date
from fuzzyloom.data.grid import EXACT, JOIN, Cells, Chunk, Grid
from fuzzyloom.data.numerals import LONGEST, parse_number, proven_marks
from fuzzyloom.data.options import ReadOptions
from fuzzyloom.messages import UserError
from fuzzyloom.progress import Monitor

# Each further candidate makes a short file more likely to be taken for the wrong one.
ENCODINGS = (
    "utf_8",
    "utf_16",
    "utf_16_le",
    "cp1252",
    "cp1250",
    "cp1251",
    "cp1258",
    "cp932",
    "gb18030",
    "cp949",
)
# In order of preference: a comma is the one most likely to be part of a cell.
SEPARATORS = ("\t", ";", "|", ",")

# In characters. A block is parsed in a few milliseconds, so the window and Stop stay responsive.
_FIRST_BLOCK = 60_000
_BLOCK = 300_000
_LONGEST_LINE = 4_000_000
_SEPARATOR_LINE = re.compile(r'"?sep=(.)"?[,;\t]*\n', re.IGNORECASE)
_OTHER_FORMAT = re.compile(
    r'\s*(?:%PDF|%!PS|\{\\rtf|<[?!]|<(?:html|svg|table)\b|\{\s*"|\[\s*[{\[])', re.IGNORECASE
)
_CONTROL = re.compile(r"[\x01-\x08\x0e-\x19\x1c-\x1f]")


def find_encoding(stream: BinaryIO, file: str) -> str:
    from charset_normalizer import from_bytes

    # Plain English letters are the same in every candidate, so a large file is judged by the
    # first stretch that has anything else.
    stretches = iter(lambda: stream.read(_BLOCK) + stream.readline(_BLOCK), b"")
    sample = next((stretch for stretch in stretches if not stretch.isascii() or 0 in stretch), b"")
    stream.seek(0)
    best = from_bytes(sample, cp_isolation=list(ENCODINGS), preemptive_behaviour=False).best()
    if best is None:
        raise limits.not_a_table(file)
    return best.encoding


def read_grid(text: TextIO, size: int, file: str, options: ReadOptions, monitor: Monitor) -> tuple[Grid, str]:
    """The cells of a text of about `size` characters, and the separator that was between them."""
    block = _read_block(text, _FIRST_BLOCK, file).removeprefix("\ufeff")
    if _OTHER_FORMAT.match(block) or len(_CONTROL.findall(block)) > 2 + len(block) // 100:
        raise limits.not_a_table(file)
    separator = options.separator
    if declared := _SEPARATOR_LINE.match(block):
        block = block[declared.end() :]
        separator = declared[1] if separator is None else separator
    if separator is None:
        separator = _find_separator(block)
    if len(separator) > 1 or separator in ('"', "\n", "\r", JOIN):
        raise UserError.of(
            "bad-separator",
            "“{separator}” cannot separate cells. Give one character, such as a comma or a semicolon.",
            separator=separator,
        )

    grid, row, done = Grid(file), 1, 0
    types: list[str] = []
    while block := block or _read_block(text, _BLOCK, file):
        done += len(block)
        monitor.checkpoint(min(done / size, 1), limits.reading(file))
        lines = block.removesuffix("\n").split("\n")
        chunks = None
        if done > _FIRST_BLOCK and separator and row > 1 and f'{separator} "' not in block:
            types = types or _types(grid, options)
            chunks = _split_evenly(lines, separator, types)
            if chunks is None and "O" * len(types) != "".join(types):
                chunks, types = _split_evenly(lines, separator, ["O"] * len(types)), []
        if chunks is None:
            rows = _split(lines, text, separator, row, file)
            grid.add_rows(rows, row)
            row, types = row + len(rows), []
        else:
            grid.add_chunks(chunks, np.arange(row, row + len(lines)))
            row += len(lines)
        block = ""
    return grid, separator


def _read_block(text: TextIO, size: int, file: str) -> str:
    start, rest = text.read(size), text.readline(_LONGEST_LINE)
    if len(rest) == _LONGEST_LINE:
        limits.check_shape(file, columns=max(map(rest.count, SEPARATORS)))
        raise limits.not_a_table(file)
    block = (start + rest).replace(JOIN, "").replace(EXACT, "").removesuffix("\x1a")
    return block or "\n" * bool(start)


def _reader(lines: Iterable[str], separator: str) -> Any:
    if separator == " ":
        lines = (line.strip(" \n") + "\n" for line in lines)
    return csv.reader(lines, delimiter=separator or JOIN, skipinitialspace=True)


def _find_separator(block: str) -> str:
    lines = [line for line in islice(io.StringIO(block), 300) if line.strip()]

    def split(separator: str) -> list[list[str]]:
        try:
            return list(_reader(lines, separator))
        except csv.Error:
            return []

    def evenness(separator: str) -> int:
        widths = Counter(len(row) for row in split(separator) if len(row) > 1)
        return widths.total() + max(widths.values(), default=0)

    # A name over 1,5 and 2,25 is one column with decimal commas, not two columns.
    whole = [line for line in lines if parse_number(line) or parse_date(line)]
    if 2 * len(whole) >= len(lines) and all(len(row) == 1 for mark in ", " for row in split(mark)[:1]):
        return ""
    best = max(SEPARATORS, key=evenness)
    if evenness(best) >= evenness(" "):
        return best if evenness(best) else ""
    cells = [cell for row in split(" ") for cell in row]
    numbers = sum(parse_number(cell) is not None for cell in cells)
    if evenness(" ") > 1.5 * len(lines) and 3 * numbers >= len(cells) and evenness(best) < 1.9 * len(lines):
        return " "
    return best if evenness(best) > len(lines) / 2 else ""


def _split(lines: list[str], rest: TextIO, separator: str, first: int, file: str) -> list[list[str]]:
    """Rows of any shape. A quoted cell with line breaks may run on into the rest of the text."""

    def run_on() -> Iterator[str]:
        while line := rest.readline(_LONGEST_LINE):
            yield line.replace(JOIN, "")
        raise csv.Error

    reader = _reader(chain((line + "\n" for line in lines), run_on()), separator)
    rows: list[list[str]] = []
    try:
        while reader.line_num < len(lines):
            rows.append(next(reader))
    except csv.Error as error:
        raise UserError.of(
            "open-quote",
            "Row {row} of “{file}” has a quotation mark that is never closed, or a cell far too long for a "
            "table. Correct that row and open the file again.",
            row=first + len(rows),
            file=file,
        ) from error
    return rows


def _types(grid: Grid, options: ReadOptions) -> list[str]:
    """For each column, the NumPy type that its latest cells suggest the next ones can be read as."""
    return ["O" if options.kinds or options.decimal == "," else _type(cells) for cells in grid.columns]


def _type(cells: Cells) -> str:
    latest = cells.chunks[-1]
    if not isinstance(latest, str):
        return "f8" if latest.dtype.kind == "f" else "i8"
    recent = latest.rsplit(JOIN, 500)[-500:][-(cells.sizes[-1] // 2 + 1) :]
    if all(re.fullmatch(r" *-?(?:0|[1-9]\d{0,14})", cell) for cell in recent):
        return "i8"
    plain = all(re.fullmatch(r" *[-+]?\d*\.?\d+(?:[eE][-+]?\d+)?", cell) for cell in recent)
    return "f8" if plain and proven_marks(Cells([latest], cells.sizes[-1:])) == {"."} else "O"


def _split_evenly(lines: list[str], separator: str, types: list[str]) -> list[Chunk] | None:
    """Columns through NumPy's parser, which is several times faster but needs one full row to a line."""

    def load(dtype: Any, columns: list[int] | None = None) -> NDArray[Any]:
        delimiter = None if separator == " " else separator
        return np.loadtxt(
            lines, dtype, comments=None, delimiter=delimiter, quotechar='"', usecols=columns, ndmin=1
        )

    if not types or not lines[0].strip() or lines[-1].count('"') % 2:
        return None
    if set(types) == {"O"} and not all(line.strip(separator + ' \t"') for line in lines):
        return None
    try:
        records = load(np.dtype([("", code) for code in types]))
    except ValueError:
        return None
    if len(records) != len(lines):
        return None
    if whole := [position for position, code in enumerate(types) if code == "i8"]:
        # 007 is a code, and its zeros must survive.
        starts = load("S2", whole)
        if ((starts >= b"00") & (starts <= b"09")).any():
            return None
    chunks: list[Chunk] = []
    for name, code in zip(records.dtype.names or (), types, strict=True):
        values = records[name]
        if code == "O":
            chunks.append(JOIN.join(values.tolist()))
            continue
        reach = max(-float(values.min()), float(values.max()))
        if not reach < (LONGEST if code == "i8" else np.inf):
            return None
        # Small whole numbers are stored small, so that memory stays near the size of the file.
        chunks.append(values.astype(np.min_scalar_type(-int(reach) - 1) if code == "i8" else np.float64))
    return chunks
