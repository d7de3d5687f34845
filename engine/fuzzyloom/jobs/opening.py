"""Open a table, a project, or another program's model file."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path, PureWindowsPath

from msgspec.structs import replace

from fuzzyloom.data.options import ReadOptions
from fuzzyloom.data.reading import read
from fuzzyloom.data.roles import Profile, Roles, choose_roles, profile
from fuzzyloom.data.table import Origin, Table
from fuzzyloom.formats.imports import import_model, is_model_file
from fuzzyloom.formats.project import DataLink, Model, Project
from fuzzyloom.formats.project_file import load_project
from fuzzyloom.messages import Message, UserError
from fuzzyloom.progress import SILENT, Monitor


@dataclass(frozen=True)
class Opened:
    project: Project
    table: Table | None = None
    profiles: tuple[Profile, ...] = ()
    notes: tuple[Message, ...] = ()


def open_table(project: Project, origin: Origin, options: ReadOptions, monitor: Monitor = SILENT) -> Opened:
    return with_table(project, read(origin, options, monitor), options)


def with_table(project: Project, table: Table, options: ReadOptions) -> Opened:
    """The project on this table. Its roles are kept if they still fit."""
    profiles = profile(table)
    project = replace(project, data=link_to(table, options), roles=_roles(project, profiles))
    # Pasted cells have no file to go back to.
    return Opened(replace(project, include_data=project.include_data or not table.path), table, profiles)


def link_to(table: Table, options: ReadOptions) -> DataLink | None:
    return DataLink(str(table.path.resolve()), table.checksum, options) if table.path else None


def open_project(path: Path, monitor: Monitor = SILENT) -> Opened:
    if is_model_file(path):
        system, notes = import_model(path, monitor)
        return Opened(Project(model=Model(system=system)), notes=notes)
    project, included = load_project(path)
    if included is not None:
        profiles = profile(included)
        return Opened(replace(project, roles=_roles(project, profiles)), included, profiles)
    if project.data is None:
        return Opened(project)
    name = _name(project.data)
    for candidate in _places(path, project.data):
        with suppress(UserError, OSError):
            if candidate.is_file():
                table = read(candidate, project.data.options, monitor)
                opened = with_table(project, table, project.data.options)
                if table.checksum == project.data.checksum:
                    return opened
                note = Message.of(
                    "data-changed", "“{file}” has changed since the project was saved.", file=name
                )
                return Opened(opened.project, table, opened.profiles, (note,))
    template = "The table “{file}” could not be found or read. The rules can still be read, edited and used."
    return Opened(project, notes=(Message.of("data-absent", template, file=name),))


def open_model(
    path: Path, tell: Callable[[Sequence[Message]], object] = lambda _: None, like_matlab: bool = False
) -> Model:
    """`tell` is given the notes on an imported file. `like_matlab` turns on the system's own setting."""
    opened = open_project(path) if is_model_file(path) else Opened(load_project(path)[0])
    tell([note for note in opened.notes if not (like_matlab and note.kind.startswith("matlab-"))])
    model = opened.project.model
    if model is None:
        raise UserError.of("no-model", "“{file}” holds no rules yet. Learn some first.", file=path.name)
    return replace(model, system=replace(model.system, like_matlab=True)) if like_matlab else model


def linked_tables(path: Path) -> list[Path]:
    """Where the table of the project in this file may be. Any other kind of file has none."""
    with suppress(UserError):
        if data := load_project(path)[0].data:
            return _places(path, data)
    return []


def _name(data: DataLink) -> str:
    return PureWindowsPath(data.path).name  # this kind of path knows both separators


def _places(project: Path, data: DataLink) -> list[Path]:
    recorded, name = Path(data.path), _name(data)
    # A project from somebody else must not make this computer contact a server of their choosing.
    elsewhere = recorded.drive.startswith("\\\\") and recorded.drive != project.resolve().drive
    return [project.parent / name] if elsewhere else [recorded, project.parent / name]


def _roles(project: Project, profiles: tuple[Profile, ...]) -> Roles | None:
    usable = {found.column.name for found in profiles if found.usable}
    if project.roles and {project.roles.target, *project.roles.inputs} <= usable:
        present = any(found.column.name == project.roles.group for found in profiles)
        return project.roles if present else replace(project.roles, group=None)
    try:
        return choose_roles(profiles)
    except UserError:
        if project.model is None:
            raise
        return None
