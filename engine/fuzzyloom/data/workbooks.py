"""The cells of a workbook's sheet: xlsx, xlsm, xls and ods."""

import datetime
import threading
import zlib
from collections.abc import Callable, Iterator
from concurrent.futures import Future, wait
from contextlib import ExitStack, contextmanager
from itertools import islice
from pathlib import Path
from typing import Any, TypeVar
from xml.etree.ElementTree import ParseError
from xml.parsers.expat import ExpatError
from zipfile import BadZipFile, ZipFile

import numpy as np
import python_calamine as calamine

from fuzzyloom.data import extent, limits
from fuzzyloom.data.body import is_value
from fuzzyloom.data.grid import EXACT, JOIN, Chunk, Grid, exact
from fuzzyloom.messages import UserError
from fuzzyloom.names import fold
from fuzzyloom.progress import Monitor

T = TypeVar("T")

_BLOCK_CELLS = 20_000
# What the readers of zip, XML and workbook files raise on a damaged one.
_DAMAGE = (calamine.CalamineError, BadZipFile, zlib.error, ParseError, ExpatError, EOFError, OSError)
_NONSENSE = (LookupError, ValueError, OverflowError, RuntimeError)


def read_grid(
    path: Path, packed: bool, wanted: str | None, monitor: Monitor
) -> tuple[Grid, str, tuple[str, ...]]:
    """The cells of the wanted sheet or else of the first that holds a table, its name, and all the names."""
    file = path.name
    with _explaining_damage(file), ExitStack() as stack:
        xlsx = None
        if packed:
            xlsx = _measure(stack.enter_context(ZipFile(path)), file, monitor.part(0, 0.05))
        else:
            extent.check_xls(stack.enter_context(path.open("rb")), file, monitor.part(0, 0.05))
        # The parser knows nothing of merged cells in ods.
        merged = bool(xlsx) or not packed
        loading = monitor.part(0.3, 0.3)
        book = _stoppable(lambda: _open(path), file, monitor.part(0.05, 0.05))
        sheets = [sheet for sheet in book.sheets_metadata if sheet.typ == calamine.SheetTypeEnum.WorkSheet]
        names = tuple(sheet.name for sheet in sheets)

        def load(name: str) -> calamine.CalamineSheet:
            if xlsx:
                xlsx.check(name, monitor.part(0.05, 0.3))
            return _stoppable(lambda: book.get_sheet_by_name(name, load_merged_cells=merged), file, loading)

        if wanted is None:
            visible = [sheet.name for sheet in sheets if sheet.visible == calamine.SheetVisibleEnum.Visible]
            sheet = _first_table(map(load, visible or names), file)
        else:
            sheet = load(_find_sheet(wanted, names, file))
        book.close()
        return _cells(sheet, file, merged, monitor.part(0.6, 1)), sheet.name, names


def _open(path: Path) -> calamine.CalamineWorkbook:
    # Given a stream and not a path, the parser goes by the content, so a wrong suffix does no harm.
    with path.open("rb") as stream:
        return calamine.CalamineWorkbook.from_filelike(stream)


def _measure(archive: ZipFile, file: str, monitor: Monitor) -> extent.Xlsx | None:
    limits.check_size(file, sum(member.file_size for member in archive.infolist()))
    members = {name.lower().replace("\\", "/") for name in archive.namelist()}
    if "xl/workbook.xml" in members:
        return extent.Xlsx(archive, file, monitor)
    if "content.xml" not in members or b"spreadsheet" not in archive.read("mimetype"):
        raise limits.not_a_table(file)
    extent.check_ods(archive, file, monitor)
    return None


@contextmanager
def _explaining_damage(file: str) -> Iterator[None]:
    try:
        yield
    except UserError:
        raise
    except BaseException as error:
        # A fault inside the parser arrives as a PanicException, which has no module to import it from.
        if not isinstance(error, _DAMAGE + _NONSENSE) and type(error).__name__ != "PanicException":
            raise
        raise UserError.of(
            "damaged-workbook",
            "“{file}” could not be read as a workbook. It may be damaged, or locked with a password. "
            "Open it in your spreadsheet program and save a new copy without one.",
            file=file,
        ) from error


def _stoppable(work: Callable[[], T], file: str, monitor: Monitor) -> T:
    """Wait for a call that cannot be interrupted. After Stop it runs out unheeded in the background."""
    result: Future[T] = Future()

    def run() -> None:
        try:
            result.set_result(work())
        except BaseException as error:
            result.set_exception(error)

    threading.Thread(target=run, daemon=True).start()
    while not wait([result], timeout=0.1).done:
        monitor.checkpoint(0, limits.reading(file))
    return result.result()


def _find_sheet(wanted: str, names: tuple[str, ...], file: str) -> str:
    for name in (wanted, *names):
        if name in names and fold(name) == fold(wanted):
            return name
    raise UserError.of(
        "no-such-sheet",
        "“{file}” has no sheet named “{sheet}”. Its sheets are: {sheets}.",
        file=file,
        sheet=wanted,
        sheets=", ".join(names),
    )


def _first_table(sheets: Iterator[calamine.CalamineSheet], file: str) -> calamine.CalamineSheet:
    """The first sheet with several rows of numbers or, failing that, the fullest."""
    best, most = None, 0
    for sheet in sheets:
        rows = [[_text(cell) for cell in row if cell != ""] for row in sheet.to_python(nrows=60)]
        data = [row for row in rows if len(row) > 1 and any(map(is_value, row))]
        if len(data) >= 5 or (len(data) >= 2 and len(data[-1]) > 2):
            return sheet
        if (filled := sum(len(row) + 2 * sum(map(is_value, row)) for row in rows)) > most:
            best, most = sheet, filled
    if best is None:
        raise limits.empty(file)
    return best


def _cells(sheet: calamine.CalamineSheet, file: str, merged: bool, monitor: Monitor) -> Grid:
    grid, left = Grid(file), (sheet.start or (0, 0))[1]
    last = (sheet.end or (0, 0))[0] + 1
    # A cell merged down several rows, such as a batch name, is meant for each of them.
    spans = (
        {
            (top, column - left): bottom
            for (top, column), (bottom, _) in sheet.merged_cell_ranges
            if bottom > top
        }
        if merged
        else {}
    )
    starts: dict[int, list[int]] = {}
    for top, column in spans:
        starts.setdefault(top, []).append(column)
    carried: dict[int, tuple[int, Any]] = {}
    rows: Iterator[list[Any]] = sheet.iter_rows(preserve_errors=True)
    done = 0
    while sheet.height and (block := list(islice(rows, _BLOCK_CELLS // sheet.width + 1))):
        monitor.checkpoint(min(done / last, 1), limits.reading(file))
        for position, row in enumerate(block if spans else (), done):
            for column in starts.get(position, ()):
                if 0 <= column < len(row):
                    carried[column] = spans[position, column], row[column]
            for column, (bottom, cell) in carried.items():
                if position <= bottom and row[column] == "":
                    row[column] = cell
        columns = list(zip(*block, strict=True))
        numeric = [set(map(type, cells)) == {float} for cells in columns]
        if any(numeric):
            chunks: list[Chunk] = [
                np.array(cells) if plain else JOIN.join(map(_text, cells))
                for cells, plain in zip(columns, numeric, strict=True)
            ]
            grid.add_chunks(chunks, np.arange(done + 1, done + 1 + len(block)))
        else:
            grid.add_rows([list(map(_text, row)) for row in block], done + 1)
        done += len(block)
    return grid


def _text(cell: object) -> str:
    if isinstance(cell, str):
        return cell.replace(JOIN, "").replace(EXACT, "")
    if isinstance(cell, bool):
        return str(cell).upper()
    if isinstance(cell, int | float):
        return exact(cell)
    if isinstance(cell, datetime.timedelta):
        minutes, seconds = divmod(round(abs(cell.total_seconds())), 60)
        return f"{'-' * (cell.days < 0)}{minutes // 60}:{minutes % 60:02}:{seconds:02}"
    return cell.value if isinstance(cell, calamine.CellError) else str(cell)
