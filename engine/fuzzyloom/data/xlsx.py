"""Writing a table as one sheet of a workbook.

XlsxWriter makes the workbook with its styles and its row of names. The data rows are streamed into
that sheet here, since a call for each cell takes several times as long and goes through scratch files.
"""

import io
import re
from collections.abc import Iterable
from html import escape
from typing import BinaryIO
from zipfile import ZIP_DEFLATED, ZipFile

import numpy as np
from xlsxwriter import Workbook
from xlsxwriter.utility import xl_col_to_name

from fuzzyloom.data.dates import DAY, SPREADSHEET_1970
from fuzzyloom.data.spelling import has_times, label_texts, number_texts
from fuzzyloom.data.table import Column, Kind, Table
from fuzzyloom.messages import UserError

SHEET_ROWS = 1_048_576
_LONGEST_TEXT = 32_767
# Excel counts a 29 February 1900 that never was, so earlier dates are saved as text.
_FIRST_DAY = 61
_SHEET = "xl/worksheets/sheet1.xml"
# What XML cannot hold is spelled _x0007_, so text that already looks like that is escaped too.
_UNSAFE = re.compile(r"[\x00-\x08\x0b-\x1f\ud800-\udfff\ufffe\uffff]|_(?=x[0-9A-Fa-f]{4}_)")


def write_xlsx(table: Table, stream: BinaryIO, blocks: Iterable[list[Column]]) -> None:
    if table.rows >= SHEET_ROWS:
        raise UserError.of(
            "too-long-for-sheet",
            "The table has {rows} rows, and an Excel sheet holds {limit}. Save it as CSV instead.",
            rows=table.rows,
            limit=SHEET_ROWS - 1,
        )
    frame, styles = _frame(table)
    letters = [xl_col_to_name(position) for position in range(len(table.columns))]
    with ZipFile(frame) as parts, ZipFile(stream, "w", ZIP_DEFLATED, compresslevel=1) as archive:
        for name in parts.namelist():
            if name != _SHEET:
                archive.writestr(name, parts.read(name))
        before, end, after = parts.read(_SHEET).decode().partition("</sheetData>")
        before = re.sub(r'(?<=<dimension ref=")[^"]*', f"A1:{letters[-1]}{table.rows + 1}", before)
        with archive.open(_SHEET, "w", force_zip64=table.rows * len(letters) > 20_000_000) as sheet:
            sheet.write(before.encode())
            first = 2
            for block in blocks:
                rows = list(map(str, range(first, first + len(block[0].values))))
                cells = [
                    [
                        cell and f'<c r="{letter}{row}"{cell}'
                        for row, cell in zip(rows, _cells(column, style), strict=True)
                    ]
                    for column, letter, style in zip(block, letters, styles, strict=True)
                ]
                joined = map("".join, zip(*cells, strict=True))
                sheet.write(
                    "".join(f'<row r="{r}">{row}</row>' for r, row in zip(rows, joined, strict=True)).encode()
                )
                first += len(rows)
            sheet.write((end + after).encode())


def _frame(table: Table) -> tuple[io.BytesIO, list[str]]:
    """A workbook with no data rows, and the style attribute for the cells of each column."""
    frame = io.BytesIO()
    with Workbook(frame, {"in_memory": True}) as book:
        sheet, bold = book.add_worksheet(), book.add_format({"bold": True})
        sheet.freeze_panes(1, 0)
        formats = []
        for position, column in enumerate(table.columns):
            pattern = "yyyy-mm-dd hh:mm:ss" if has_times(column) else "yyyy-mm-dd"
            formats.append(book.add_format({"num_format": pattern}) if column.kind is Kind.DATE else None)
            width = max(len(pattern), min(len(column.name), 40)) + 2
            sheet.set_column(position, position, width, formats[-1])
            sheet.write_string(0, position, column.name, bold)
    styles = [f' s="{style.xf_index}"' if style else "" for style in formats]
    return frame, styles


def _cells(column: Column, style: str) -> list[str]:
    """Each cell's XML after its address, and "" for a blank."""
    if column.kind in (Kind.CATEGORY, Kind.TEXT):
        cells = label_texts(column, _text)
    else:
        values = column.values
        if column.kind is Kind.DATE:
            values = (values - np.datetime64(0, "s")) / np.timedelta64(DAY, "s") + SPREADSHEET_1970
        cells = [number and f"{style}><v>{number}</v></c>" for number in number_texts(values)]
        if column.kind is Kind.DATE:
            for row in np.flatnonzero(values < _FIRST_DAY).tolist():
                cells[row] = _text(column.text(row))
    if written := column.as_written:
        cells = [text or cell for text, cell in zip(label_texts(written, _text), cells, strict=True)]
    return cells


def _text(text: str) -> str:
    if len(text) > _LONGEST_TEXT:
        raise UserError.of(
            "too-long-for-cell",
            "The text that starts “{text}” is longer than an Excel cell can hold. Save the table as "
            "CSV instead.",
            text=text[:30],
        )
    safe = _UNSAFE.sub(lambda match: f"_x{ord(match[0]):04X}_", escape(text, quote=False))
    space = ' xml:space="preserve"' if safe != safe.strip() else ""
    return f' t="inlineStr"><is><t{space}>{safe}</t></is></c>'
