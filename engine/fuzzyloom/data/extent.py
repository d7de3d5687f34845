"""Measuring a workbook before it is loaded.

The parser sets memory aside for every cell between a sheet's corners and ends the whole program if
there is too little, so a small file with two distant cells has to be caught beforehand.
"""

import posixpath
import re
import struct
from collections.abc import Iterator
from typing import BinaryIO
from xml.etree import ElementTree
from xml.parsers import expat
from zipfile import ZipFile

from fuzzyloom.data import limits
from fuzzyloom.messages import UserError
from fuzzyloom.progress import Monitor

# About 1 GB in the parser.
_MOST_CELLS = 30_000_000
_PIECE = 500_000
_ADDRESS = rb"""r\s*=\s*["']"""
# Cells that have only a format are empty elements, and take no room.
_FILLED = rb"""["'][^<>]*+(?<!/)>(?!</)"""
_COLUMNS = re.compile(_ADDRESS + rb"([A-Za-z]++)\d++" + _FILLED)
_ROWS = re.compile(_ADDRESS + rb"[A-Za-z]++(\d++)" + _FILLED)
_ROW_NUMBERS = re.compile(_ADDRESS + rb"(\d++)")
_UNADDRESSED = re.compile(rb"""<(?:\w+:)?c(?=[\s>/])(?! r=")(?![^<>]*\sr\s*=)""")
_ROW = re.compile(rb"<(?:\w+:)?row[\s>/]")
_SHARED = re.compile(rb"""t\s*=\s*["']s["'][^<>]*>\s*<(?:\w+:)?v>(\d{1,9})<""")
_DIMENSIONS = re.compile(rb"(?s)\x00\x02\x0e\x00(.{12})\x00\x00")
_CORNERS = struct.Struct("<IIHH")


def _check_area(file: str, rows: int, columns: int, elsewhere: int = 0) -> None:
    limits.check_shape(file, rows - limits.SPARE_ROWS, columns)
    _check_cells(file, rows * columns + elsewhere)


def _pieces(archive: ZipFile, member: str, file: str, monitor: Monitor, boundary: bytes) -> Iterator[bytes]:
    """A member's bytes, cut only after `boundary`. Reading to the end also proves its stated size."""
    size, rest = archive.getinfo(member).file_size, b""
    with archive.open(member) as stream:
        while piece := stream.read(_PIECE):
            monitor.checkpoint(stream.tell() / size, limits.reading(file))
            whole, found, after = piece.rpartition(boundary)
            if found:
                yield rest + whole + found
                rest = b""
            rest += after
            if len(rest) > 40 * _PIECE:
                raise limits.not_a_table(file)
    yield rest


class Xlsx:
    """The sheets of an xlsx file are loaded one at a time, so each is measured when it is wanted."""

    def __init__(self, archive: ZipFile, file: str, monitor: Monitor) -> None:
        self._archive, self._file = archive, file
        self._members = {name.lower().replace("\\", "/"): name for name in archive.namelist()}
        self._shared: list[int] = []
        for key, member in self._members.items():
            if key == "xl/sharedstrings.xml":
                for piece in _pieces(archive, member, file, monitor, b"si>"):
                    self._shared += map(len, re.findall(rb"(?s)<(?:\w+:)?si\b(?:/>|.*?(?:si>|\Z))", piece))
                    _check_cells(file, len(self._shared))
            elif key.endswith((".xml", ".rels")) and "sheets/" not in key:
                for _ in _pieces(archive, member, file, monitor, b">"):
                    pass

    def check(self, sheet: str, monitor: Monitor) -> None:
        rows = columns = counted = unpacked = 0
        long_texts = max(self._shared, default=0) > 50
        for piece in _pieces(self._archive, self._member(sheet), self._file, monitor, b"row>"):
            if letters := set(_COLUMNS.findall(piece)):
                columns = max(columns, *map(_column_number, letters))
                rows = max(rows, *map(int, set(_ROWS.findall(piece))))
            if _UNADDRESSED.search(piece):
                # Cells and rows without an address follow on from the one before.
                lengths = [len(_UNADDRESSED.findall(row)) for row in _ROW.split(piece)]
                counted += len(lengths) - 1
                columns = max(columns, *lengths)
                rows = max(rows, counted, *map(int, _ROW_NUMBERS.findall(piece)))
            _check_area(self._file, rows, columns)
            if long_texts:
                # A text is stored once, but unpacked once for each cell that shows it.
                unpacked += sum(self._shared[int(index)] for index in _SHARED.findall(piece))
                limits.check_size(self._file, unpacked)

    def _member(self, sheet: str) -> str:
        def elements(member: str) -> Iterator[dict[str, str]]:
            with self._archive.open(self._members[member]) as stream:
                for _, element in ElementTree.iterparse(stream):
                    yield {key.rpartition("}")[2]: value for key, value in element.items()}
                    element.clear()

        links = {e["name"]: e["id"] for e in elements("xl/workbook.xml") if "name" in e and "id" in e}
        targets = {e["Id"]: e["Target"] for e in elements("xl/_rels/workbook.xml.rels") if "Id" in e}
        path = posixpath.normpath(posixpath.join("/xl", targets[links[sheet]])).lower()
        return self._members.get(path[1:]) or self._members[path.removeprefix("/xl/")]


def _column_number(letters: bytes) -> int:
    number = 0
    for letter in letters[:8].upper():
        number = 26 * number + letter - ord("A") + 1
    return number


def check_xls(stream: BinaryIO, file: str, monitor: Monitor) -> None:
    """An xls file is loaded whole. Each of its sheets has a record that states its corners."""
    cells = 0
    while piece := stream.read(_PIECE):
        monitor.checkpoint(0, limits.reading(file))
        for top, bottom, left, right in map(_CORNERS.unpack, _DIMENSIONS.findall(piece)):
            if top <= bottom <= 65_536 and left <= right <= 256:
                cells += (bottom - top) * (right - left)
    _check_cells(file, cells)


def _check_cells(file: str, cells: int) -> None:
    if cells > _MOST_CELLS:
        raise UserError.of(
            "too-many-cells",
            "“{file}” spreads over more than {limit} cells, which is the limit for a workbook. "
            "Delete stray cells far from the table, or save it as CSV.",
            file=file,
            limit=_MOST_CELLS,
        )


def check_ods(archive: ZipFile, file: str, monitor: Monitor) -> None:
    """An ods file is loaded whole, and one element in it can stand for a million rows."""
    row = column = height = repeats = copies = width = cells = unpacked = 0

    def start(tag: str, attributes: dict[str, str]) -> None:
        nonlocal row, column, height, repeats, copies, width, cells
        if tag == "table:table":
            cells += height * width
            row = height = width = 0
        elif tag == "table:table-row":
            repeats = int(attributes.get("table:number-rows-repeated", 1))
            row, column = row + repeats, 0
        elif tag in ("table:table-cell", "table:covered-table-cell"):
            across = int(attributes.get("table:number-columns-repeated", 1))
            column, copies = column + across, across * repeats
            if any(key.startswith("office:") or key == "table:formula" for key in attributes):
                height, width = row, max(width, column)
                _check_area(file, height, width, cells)
                text(attributes.get("office:string-value", "") + attributes.get("table:formula", ""))
        elif tag == "text:s":
            text(" ", int(attributes.get("text:c", 1)))

    def text(characters: str, times: int = 1) -> None:
        nonlocal unpacked
        unpacked += len(characters) * times * copies
        limits.check_size(file, unpacked)

    parser = expat.ParserCreate()
    parser.StartElementHandler, parser.CharacterDataHandler = start, text
    for piece in _pieces(archive, "content.xml", file, monitor, b">"):
        parser.Parse(piece)
