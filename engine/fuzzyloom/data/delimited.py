"""Text with a separator between its cells: CSV, TSV and pasted cells."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import chain, islice
from typing import Any, BinaryIO, TextIO

import numpy as np

from fuzzyloom.data import limits
from fuzzyloom.data.bulk import BulkReader
from fuzzyloom.data.dates import parse_date
from fuzzyloom.data.grid import EXACT, JOIN, Grid
from fuzzyloom.data.numerals import parse_number
from fuzzyloom.data.options import ReadOptions
from fuzzyloom.messages import UserError
from fuzzyloom.progress import Monitor

# Each further candidate makes a short file more likely to be taken for the wrong one.
ENCODINGS = (
    *("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"),
    *("cp1252", "cp1250", "cp1251", "cp1253", "cp1254", "cp1258", "cp932", "gb18030", "cp949"),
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
    # Digits and plain English letters are the same in every candidate and only drown the evidence.
    stretches = iter(lambda: stream.read(_BLOCK) + stream.readline(_BLOCK), b"")
    stretch = next((stretch for stretch in stretches if not stretch.isascii() or 0 in stretch), b"")
    sample = (
        stretch[:20_000]
        if 0 in stretch
        else b"\n".join(line for line in stretch.splitlines() if not line.isascii())
    )
    stream.seek(0)
    if not sample:
        return "utf-8"
    import chardet

    encoding = chardet.detect(sample, max_bytes=20_000, include_encodings=ENCODINGS, compat_names=False)[
        "encoding"
    ]
    if encoding is None:
        raise limits.not_a_table(file)
    return encoding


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
    bulk = BulkReader(grid, separator, options)
    while block := block or _read_block(text, _BLOCK, file):
        done += len(block)
        monitor.checkpoint(min(done / size, 1), limits.reading(file))
        if not block.strip("\n"):
            count = len(block)
        elif found := bulk.split(block):
            chunks, count = found
            grid.add_chunks(chunks, np.arange(row, row + count, dtype=np.int32))
        else:
            rows = _split(block.removesuffix("\n").split("\n"), text, separator, row, file)
            grid.add_rows(rows, row)
            count = len(rows)
        row, block = row + count, ""
    return grid, separator


def _read_block(text: TextIO, size: int, file: str) -> str:
    start, rest = text.read(size), text.readline(_LONGEST_LINE)
    if len(rest) == _LONGEST_LINE:
        limits.check_shape(file, columns=max(map(rest.count, SEPARATORS)))
        raise limits.not_a_table(file)
    block = (start + rest).removesuffix("\x1a")
    if JOIN in block or EXACT in block:
        block = block.replace(JOIN, "").replace(EXACT, "")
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

    # A name over 1,5 and 2,25 is one column with decimal commas, as is one over 1 cm and 2 cm.
    tails = {line.strip().partition(" ")[2] for line in lines[1:]}
    unit = tails.pop() if len(tails) == 1 and not any(map(str.isdigit, min(tails)[:1])) else ""
    whole = [line for line in lines if parse_number(line.strip().removesuffix(unit)) or parse_date(line)]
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
