"""Reading a table from a file or from pasted cells. docs/tables.md lists what is understood."""

import hashlib
import io
from collections import Counter
from dataclasses import replace
from pathlib import Path
from typing import BinaryIO, TypeVar

import numpy as np
from msgspec import structs

from fuzzyloom.data import delimited, limits
from fuzzyloom.data.body import is_value
from fuzzyloom.data.columns import make_columns
from fuzzyloom.data.conventions import Context, Draft
from fuzzyloom.data.foot import ends_in_totals, totals_note
from fuzzyloom.data.grid import JOIN, Cells, Grid, whole_cell
from fuzzyloom.data.layout import Layout, find_layout
from fuzzyloom.data.options import ReadOptions
from fuzzyloom.data.table import Column, Origin, Source, Table
from fuzzyloom.files import unreadable
from fuzzyloom.language import local
from fuzzyloom.messages import Message, UserError
from fuzzyloom.names import fold, unit_in
from fuzzyloom.progress import SILENT, Monitor

T = TypeVar("T")

SUFFIXES = (".csv", ".tsv", ".txt", ".xlsx", ".xlsm", ".xls", ".ods")
PREVIEW_ROWS = 50

_AUTOMATIC = ReadOptions()
_PASTED = "Pasted cells"
_ZIP, _OLD_WORKBOOK = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_ANYTHING = whole_cell(r"[^\0\s][^\0]*")


def read(origin: Origin, options: ReadOptions = _AUTOMATIC, monitor: Monitor = SILENT) -> Table:
    """A file or pasted cells, remembering how to read them again."""
    table = (
        read_text(origin, options, monitor)
        if isinstance(origin, str)
        else read_table(origin, options, monitor)
    )
    return replace(table, source=table.source and replace(table.source, origin=origin, asked=options))


def read_table(path: Path, options: ReadOptions = _AUTOMATIC, monitor: Monitor = SILENT) -> Table:
    """Raises `Ambiguous` if an option has to be chosen, and a plain `UserError` for any other problem."""
    file = path.name
    sheets: tuple[str, ...] = ()
    notes = []
    try:
        with path.open("rb") as opened:
            # A pipe can be read only once.
            stream = opened if opened.seekable() else io.BytesIO(opened.read(limits.MAX_BYTES + 1))
            size = stream.seek(0, io.SEEK_END)
            if not size:
                raise limits.empty(file)
            limits.check_size(file, size)
            start, checksum = _fingerprint(stream, file, monitor.part(0, 0.02))
            if start in (_ZIP, _OLD_WORKBOOK):
                from fuzzyloom.data import workbooks

                grid, sheet, sheets = workbooks.read_grid(
                    path, start == _ZIP, options.sheet, monitor.part(0.02, 0.8)
                )
                if len(sheets) > 1 and options.sheet is None:
                    notes.append(
                        Message.of(
                            "chose-sheet",
                            "The sheet “{sheet}” was read. The workbook also has: {others}.",
                            sheet=sheet,
                            others=", ".join(name for name in sheets if name != sheet),
                        )
                    )
                options = structs.replace(options, sheet=sheet, encoding=None, separator=None)
            else:
                encoding = options.encoding or delimited.find_encoding(stream, file)
                if not options.encoding and not encoding.startswith(("utf", "ascii")):
                    notes.append(
                        Message.of(
                            "assumed-encoding",
                            "The text was read in the encoding {encoding}. If letters look wrong, "
                            "choose another.",
                            encoding=encoding,
                        )
                    )
                grid, separator = _decode(stream, encoding, size, file, options, monitor.part(0.02, 0.8))
                options = structs.replace(options, sheet=None, encoding=encoding, separator=separator)
        table = _table(grid, options, sheets, monitor.part(0.8, 1))
    except OSError as error:
        raise unreadable(path, error) from error
    except MemoryError as error:
        raise UserError.of(
            "out-of-memory",
            "There is not enough memory to read “{file}”. Save a part of it and open that.",
            file=file,
        ) from error
    return replace(table, notes=(*notes, *table.notes), path=path, checksum=checksum)


def read_text(text: str, options: ReadOptions = _AUTOMATIC, monitor: Monitor = SILENT) -> Table:
    """A table from cells that were copied out of a spreadsheet, a web page or a text file."""
    limits.check_size(local(_PASTED), len(text))
    raw = text.encode(errors="replace")
    grid, separator = _decode(
        io.BytesIO(raw), "utf_8", len(raw), local(_PASTED), options, monitor.part(0, 0.8)
    )
    options = structs.replace(options, sheet=None, encoding=None, separator=separator)
    return replace(_table(grid, options, (), monitor.part(0.8, 1)), checksum=hashlib.sha256(raw).hexdigest())


def _fingerprint(stream: BinaryIO, file: str, monitor: Monitor) -> tuple[bytes, str]:
    """The file's first bytes, which tell its format better than its suffix does, and its SHA-256."""
    digest = hashlib.sha256()
    stream.seek(0)
    while piece := stream.read(1 << 20):
        monitor.checkpoint(0, limits.reading(file))
        digest.update(piece)
    stream.seek(0)
    start = stream.read(len(_ZIP))
    stream.seek(0)
    return start, digest.hexdigest()


def _decode(
    stream: BinaryIO, encoding: str, size: int, file: str, options: ReadOptions, monitor: Monitor
) -> tuple[Grid, str]:
    try:
        text = io.TextIOWrapper(stream, encoding)
    except LookupError as error:
        raise UserError.of(
            "unknown-encoding",
            "“{encoding}” is not a known encoding. Try utf-8 or cp1252.",
            encoding=encoding,
        ) from error
    try:
        with text:
            return delimited.read_grid(text, size, file, options, monitor)
    except UnicodeError as error:
        raise UserError.of(
            "wrong-encoding",
            "“{file}” is not text in the encoding {encoding}. Choose another, or save the file as "
            "“CSV UTF-8”.",
            file=file,
            encoding=encoding,
        ) from error


def _table(grid: Grid, options: ReadOptions, sheets: tuple[str, ...], monitor: Monitor) -> Table:
    if not grid.height:
        raise limits.empty(grid.file)
    first_rows = [[cell.strip() for cell in row] for row in grid.rows(0, PREVIEW_ROWS)]
    if options.separator is not None and _is_prose(first_rows, grid):
        raise limits.not_a_table(grid.file)
    layout = find_layout(grid, options)
    if len(layout.skipped) == grid.height:
        raise UserError.of(
            "no-rows", "“{file}” has a row of names but no rows of data below it.", file=grid.file
        )
    limits.check_shape(grid.file, grid.height - len(layout.skipped))
    if options.separator:
        _check_lengths(grid, layout)
    columns, context = _columns(grid, layout, options, monitor)
    if not options.keep_totals and ends_in_totals(columns):
        last = int(context.row_numbers[-1])
        layout.skipped.add(int(np.searchsorted(grid.row_numbers(), last)))
        layout.notes.append(totals_note(last))
        columns, context = _columns(grid, layout, options, monitor.part(1, 1))

    numbers = grid.row_numbers()
    resolved = structs.replace(
        options,
        decimal=_only(context.used_marks),
        day_first=_only(context.used_orders),
        header_row=layout.header_row,
        units_row=layout.units_row,
    )
    source = Source(
        resolved,
        sheets,
        tuple(zip(numbers[:PREVIEW_ROWS].tolist(), map(tuple, first_rows), strict=True)),
        tuple(number for number in numbers[sorted(layout.skipped)].tolist() if number != layout.header_row),
    )
    return Table(tuple(columns), (*layout.notes, *context.notes), source=source)


def _only(choices: set[T]) -> T | None:
    return next(iter(choices)) if len(choices) == 1 else None


def _is_prose(rows: list[list[str]], grid: Grid) -> bool:
    """Sentences can be cut at their commas too, but not into even rows with numbers or short labels."""
    cells = [cell for row in rows for cell in row if cell]
    if 5 * sum(map(is_value, cells)) >= len(cells):
        return False
    words = sum(len(cell.split()) for cell in cells) / len(cells)
    length, alike = Counter(grid.row_lengths()[: len(rows)].tolist()).most_common(1)[0]
    if length == 1:
        return len(rows) == 1 or (words > 2 and len(set(cells)) > 0.7 * len(cells))
    has_short_column = any(
        all(len(cell.split()) <= 2 for cell in column) and all(column[1:])
        for column in zip(*rows, strict=True)
    )
    return not has_short_column and (words > 3 or alike < 0.6 * len(rows)) and not any(map(is_value, cells))


def _check_lengths(grid: Grid, layout: Layout) -> None:
    """A separator inside a cell that has no quotes would shift the rest of its row without a sign."""
    numbers, lengths = grid.row_numbers(), grid.row_lengths()
    data = np.delete(np.arange(grid.height), sorted(layout.skipped))
    usual = int(np.bincount(lengths[data]).argmax())
    expected = int(lengths[np.searchsorted(numbers, layout.header_row)]) if layout.header_row else usual
    spilled = [
        next((row for row, _ in cells.matches(_ANYTHING) if row not in layout.skipped), grid.height)
        for cells in grid.columns[expected:]
    ]
    row = min(spilled, default=grid.height)
    if (
        row < grid.height
        and (lengths[data] == expected + 1).all()
        and _are_row_names(grid.columns[0], data[0])
    ):
        layout.names, layout.units = ["", *layout.names[:-1]], ["", *layout.units[:-1]]
        layout.notes.append(
            Message.of(
                "row-names", "There is one name fewer than columns, so the first column was left unnamed."
            )
        )
    elif row < grid.height:
        raise UserError.of(
            "long-row",
            "Row {row} of “{file}” has {cells} cells, but the table has {columns} columns. A cell "
            "that contains the separator needs quotation marks around it, and every column needs a "
            "place among the names.",
            row=int(numbers[row]),
            file=grid.file,
            cells=int(lengths[row]),
            columns=expected,
        )
    named = max((position + 1 for position, name in enumerate(layout.names) if name), default=expected)
    if len(short := data[lengths[data] < min(named, expected)]):
        layout.notes.append(
            Message.of(
                "short-rows",
                "Rows with too few cells were filled with blanks at the end: {count}, from row {row}.",
                count=len(short),
                row=int(numbers[short[0]]),
            )
        )


def _are_row_names(cells: Cells, first: int) -> bool:
    """Statistics programs write each row's name or number first, with no name above it."""
    names = [name.strip() for name in cells.between(first, first + PREVIEW_ROWS)]
    counted = names == [str(number + 1) for number in range(len(names))]
    return counted or (len(set(names)) == len(names) and not any(map(is_value, names)))


def _columns(
    grid: Grid, layout: Layout, options: ReadOptions, monitor: Monitor
) -> tuple[list[Column], Context]:
    skipped = sorted(layout.skipped)
    context = Context(grid.file, options, np.delete(grid.row_numbers(), skipped), monitor)
    kinds = {fold(name): kind for name, kind in options.kinds.items()}
    drafts: list[Draft] = []
    given, taken = set(layout.names), set()
    for name, unit, whole in zip(layout.names, layout.units, grid.columns, strict=True):
        monitor.checkpoint(0, limits.reading(grid.file))
        cells = whole.without(skipped)
        if not name and all(
            isinstance(chunk, str) and not chunk.strip(JOIN + " \t") for chunk in cells.chunks
        ):
            continue
        unique = stem = name or f"Column {len(drafts) + 1}"  # stays English
        copy = 1
        while unique in taken or (unique != name and unique in given):
            copy += 1
            unique = f"{stem} {copy}"
        taken.add(unique)
        if unique != name and layout.header_row:
            context.notes.append(
                Message.of(
                    "renamed-column",
                    "Column {position} has no name of its own, so it is called “{name}”.",
                    position=len(drafts) + 1,
                    name=unique,
                )
            )
        drafts.append(
            Draft(unique, unit or unit_in(name), cells, options.kinds.get(unique) or kinds.get(fold(unique)))
        )
    if not drafts:
        raise limits.empty(grid.file)
    return make_columns(drafts, context), context
