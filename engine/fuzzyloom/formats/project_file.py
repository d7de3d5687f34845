"""The .fuzzyloom file: a zip archive of JSON and, only on request, the table. Nothing in it is code."""

import zlib
from pathlib import Path
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile, ZipInfo

import msgspec
import numpy as np
from msgspec import Raw, Struct

from fuzzyloom.data.table import Column, Kind, Table
from fuzzyloom.files import replacing, unreadable
from fuzzyloom.formats.project import Project
from fuzzyloom.messages import UserError

SUFFIX = ".fuzzyloom"
VERSION = 1

_PROJECT, _TABLE = "project.json", "table.msgpack"
_MEGABYTES = {_PROJECT: 50, _TABLE: 500}
_TYPES = {Kind.NUMBER: "<f8", Kind.DATE: "<M8[s]", Kind.CATEGORY: "<i4", Kind.TEXT: "<i4"}


class _Envelope(Struct):
    """The part that every version shares, so that a newer file is recognised before it is read."""

    version: int
    project: Raw


class _StoredColumn(Struct):
    name: str
    kind: Kind
    values: bytes
    labels: tuple[str, ...]
    unit: str
    as_written: "_StoredColumn | None"


def save_project(project: Project, path: Path, table: Table | None = None) -> None:
    parts = {_PROJECT: msgspec.json.encode({"version": VERSION, "project": project})}
    if project.include_data and table:
        parts[_TABLE] = msgspec.msgpack.encode([_store(column) for column in table.columns])
    for name, content in parts.items():
        _check_size(path, name, len(content))
    with replacing(path) as stream, ZipFile(stream, "w") as archive:
        for name, content in parts.items():
            # ZipInfo's fixed date makes the same project the same bytes.
            archive.writestr(ZipInfo(name), content, ZIP_DEFLATED, compresslevel=1)


def load_project(path: Path) -> tuple[Project, Table | None]:
    """The project, and its table if that was included."""
    try:
        with ZipFile(path) as archive:
            envelope = msgspec.json.decode(_read(path, archive, _PROJECT), type=_Envelope)
            if envelope.version > VERSION:
                raise UserError.of(
                    "newer-project",
                    "“{file}” was saved by a newer Fuzzyloom. Install the latest version to open it.",
                    file=path.name,
                )
            project = msgspec.json.decode(envelope.project, type=Project)
            if _TABLE not in archive.namelist():
                return project, None
            stored = msgspec.msgpack.decode(_read(path, archive, _TABLE), type=list[_StoredColumn])
            rows = len(np.frombuffer(stored[0].values, _TYPES[stored[0].kind]))
            return project, Table(tuple(_restore(column, rows) for column in stored))
    except UserError:
        raise
    except (FileNotFoundError, PermissionError, IsADirectoryError) as error:
        raise unreadable(path, error) from error
    except (BadZipFile, EOFError, LookupError, OSError, RuntimeError, ValueError, zlib.error) as error:
        raise UserError.of(
            "damaged-project",
            "“{file}” is damaged, or is not a Fuzzyloom project. Try an earlier copy of it.",
            file=path.name,
        ) from error


def _read(path: Path, archive: ZipFile, name: str) -> bytes:
    size = archive.getinfo(name).file_size
    _check_size(path, name, size)
    with archive.open(name) as stream:
        return stream.read(size + 1)  # bounded, in case the archive understates the size


def _check_size(path: Path, name: str, size: int) -> None:
    if size > _MEGABYTES[name] << 20:
        raise UserError.of(
            "project-too-large",
            "“{file}” is too large. The limits are {model} MB of models and {data} MB of included data.",
            file=path.name,
            model=_MEGABYTES[_PROJECT],
            data=_MEGABYTES[_TABLE],
        )


def _store(column: Column) -> _StoredColumn:
    values = column.values.astype(_TYPES[column.kind], copy=False).tobytes()
    return _StoredColumn(
        column.name,
        column.kind,
        values,
        column.labels,
        column.unit,
        _store(column.as_written) if column.as_written else None,
    )


def _restore(stored: _StoredColumn, rows: int) -> Column:
    values = np.frombuffer(stored.values, _TYPES[stored.kind])
    labelled = stored.kind in (Kind.CATEGORY, Kind.TEXT)
    if len(values) != rows or (labelled and values.max() >= len(stored.labels)):
        raise ValueError("the included columns do not make a table")
    as_written = _restore(stored.as_written, rows) if stored.as_written else None
    return Column(stored.name, stored.kind, values, stored.labels, stored.unit, as_written)
