"""Saving a table as CSV or as a workbook."""

import codecs
import re
from collections.abc import Iterator
from pathlib import Path
from typing import BinaryIO

import numpy as np

from fuzzyloom.data.spelling import has_times, label_texts, number_texts
from fuzzyloom.data.table import Column, Kind, Table
from fuzzyloom.files import replacing
from fuzzyloom.messages import Message, UserError
from fuzzyloom.progress import SILENT, Monitor

_BLOCK_CELLS = 40_000
_FORMULA = re.compile(r"\s*[=+\-@]|[\t\r]")
_HARMLESS = re.compile(r"[-+]?(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?|-+")
_NEEDS_CARE = re.compile(r'^[\s=+\-@]|[",;\t\r\n]')


def write_table(table: Table, path: Path, monitor: Monitor = SILENT) -> None:
    """A failure or Stop leaves any earlier file of that name whole."""
    suffix = path.suffix.lower()
    if suffix not in (".csv", ".xlsx"):
        raise UserError.of(
            "unknown-table-format",
            "“{file}” cannot be saved: end the name with .csv or .xlsx.",
            file=path.name,
        )
    with replacing(path) as stream:
        if suffix == ".xlsx":
            from fuzzyloom.data.xlsx import write_xlsx

            write_xlsx(table, stream, blocks(table, monitor))
            return
        # Without this mark Excel reads the file in the computer's own code page. Other programs
        # stumble on it, so it is left out where it makes no difference.
        columns = (*table.columns, *(column.as_written for column in table.columns if column.as_written))
        if not all(column.name.isascii() and all(map(str.isascii, column.labels)) for column in columns):
            stream.write(codecs.BOM_UTF8)
        write_csv(table, stream, monitor)


def write_csv(table: Table, stream: BinaryIO, monitor: Monitor = SILENT) -> None:
    """UTF-8 with commas, decimal points and ISO dates."""
    stream.write((",".join(_csv_text(column.name) for column in table.columns) + "\n").encode())
    timed = [has_times(column) for column in table.columns]
    for block in blocks(table, monitor):
        cells = [_csv_cells(column, times) for column, times in zip(block, timed, strict=True)]
        # An empty line would not count as a row.
        lines = (
            map(",".join, zip(*cells, strict=True)) if len(cells) > 1 else (cell or '""' for cell in cells[0])
        )
        stream.write(("\n".join(lines) + "\n").encode())


def blocks(table: Table, monitor: Monitor) -> Iterator[list[Column]]:
    """The table's columns, a few milliseconds' worth of rows at a time."""
    stage = Message.of("writing", "Saving the table")
    step = _BLOCK_CELLS // len(table.columns) + 1
    for start in range(0, table.rows, step):
        monitor.checkpoint(start / table.rows, stage)
        yield [column.take(slice(start, start + step)) for column in table.columns]


def keep_as_text(text: str) -> str:
    """With an apostrophe in front, if a spreadsheet would otherwise run it as a formula."""
    return "'" + text if _FORMULA.match(text) and not _HARMLESS.fullmatch(text) else text


def _csv_text(text: str) -> str:
    if not _NEEDS_CARE.search(text):
        return text
    text = keep_as_text(text)
    # Excel splits at semicolons in much of the world, so those are quoted too.
    return '"' + text.replace('"', '""') + '"' if any(mark in text for mark in '",;\t\r\n') else text


def _csv_cells(column: Column, times: bool) -> list[str]:
    if column.kind is Kind.NUMBER:
        cells = number_texts(column.values)
    elif column.kind is Kind.DATE:
        stamps = np.datetime_as_string(column.values, "s" if times else "D").tolist()
        cells = ",".join(stamps).replace("NaT", "").replace("T", " ").split(",")
    else:
        cells = label_texts(column, _csv_text)
    if written := column.as_written:
        cells = [text or cell for text, cell in zip(label_texts(written, _csv_text), cells, strict=True)]
    return cells
