"""Options and output that the commands share."""

import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from enum import Enum
from pathlib import Path
from typing import Any, TypeVar

import click
import msgspec

from fuzzyloom.data.options import Ambiguous, Kind, ReadOptions
from fuzzyloom.data.reading import SUFFIXES, read_table
from fuzzyloom.data.roles import unknown_column
from fuzzyloom.data.table import Table
from fuzzyloom.files import refuse_overwrite
from fuzzyloom.formats.exports import EXPORTS
from fuzzyloom.formats.imports import IMPORTS
from fuzzyloom.formats.project_file import SUFFIX
from fuzzyloom.jobs.opening import linked_tables
from fuzzyloom.messages import Message, UserError
from fuzzyloom.progress import SILENT, Monitor, Progress
from fuzzyloom.settings import Settings, declared

Command = Callable[..., None]
Group = TypeVar("Group", bound=Settings)

FILE = click.Path(dir_okay=False, path_type=Path)
as_json = click.option("--json", "as_json", is_flag=True, help="Print the result as JSON.")

_READING = {
    "sheet": click.option("--sheet", metavar="NAME", help="The workbook's sheet to read."),
    "encoding": click.option("--encoding", metavar="NAME", help="Such as utf-8 or cp1258."),
    "separator": click.option("--separator", metavar="CHAR", help="The character between cells, or 'tab'."),
    "decimal": click.option("--decimal", type=click.Choice([".", ","]), help="The decimal mark."),
    "header_row": click.option(
        "--header-row", type=click.IntRange(0), help="The row of column names; 0 for none."
    ),
    "units_row": click.option(
        "--units-row/--no-units-row", default=None, help="Units stand under the names."
    ),
    "day_first": click.option("--day-first/--month-first", default=None, help="How to read 03/04/2020."),
    "keep_totals": click.option(
        "--keep-totals", is_flag=True, help="Keep a last row that looks like totals."
    ),
}
_KINDS = {
    kind: click.option(
        f"--as-{kind}", f"{kind}_columns", metavar="NAME", multiple=True, help=f"Read a column as {what}."
    )
    for kind, what in (
        (Kind.NUMBER, "numbers"),
        (Kind.CATEGORY, "categories"),
        (Kind.DATE, "dates"),
        (Kind.TEXT, "text"),
    )
}
_SWITCHES = {"units_row": ("--no-units-row", "--units-row"), "day_first": ("--month-first", "--day-first")}


def together(options: Iterable[Callable[[Command], Command]]) -> Callable[[Command], Command]:
    def decorate(command: Command) -> Command:
        for option in reversed(list(options)):
            command = option(command)
        return command

    return decorate


reading_options = together([*_READING.values(), *_KINDS.values()])


def read_options(values: dict[str, Any]) -> ReadOptions:
    given = {name: values[name] for name in _READING}
    if given["separator"] in ("tab", "\\t"):
        given["separator"] = "\t"
    return ReadOptions(**given, kinds={name: kind for kind in _KINDS for name in values[f"{kind}_columns"]})


def read_data(path: Path, reading: ReadOptions, monitor: Monitor) -> Table:
    """A mistyped name after --as-number or the like is refused, since it would silently do nothing."""
    table = read_table(path, reading, monitor)
    for name in reading.kinds:
        if not table.find(name):
            raise unknown_column(table, name)
    return table


def settings_options(*groups: type[Settings]) -> Callable[[Command], Command]:
    """A flag for each declared setting."""
    options = []
    for setting in (setting for group in groups for setting in declared(group).values()):
        flag = setting.name.replace("_", "-")
        is_choice = issubclass(setting.type, Enum)
        options.append(
            click.option(
                f"--{flag}/--no-{flag}" if setting.type is bool else f"--{flag}",
                type=click.Choice([c.value for c in setting.type])
                if issubclass(setting.type, Enum)
                else setting.type,
                default=setting.default.value if is_choice else setting.default,
                show_default=True,
                help=f"{setting.about.label}. {setting.about.help}",
            )
        )
    return together(options)


def settings_from(group: type[Group], values: dict[str, Any], **parts: Any) -> Group:
    given = {
        name: setting.type(values[name])
        for name, setting in declared(group).items()
        if values[name] is not None
    }
    return group(**given, **parts)


def check_output(output: Path, *sources: Path | None, model: Path | None = None) -> None:
    """Refuses, before any long work, a missing folder, one of `sources`, or the table of `model`."""
    refuse_overwrite(output, *sources)
    if model and output.exists():
        refuse_overwrite(output, *linked_tables(model))
    if not output.resolve().parent.is_dir():
        raise UserError.of("no-folder", "The folder “{folder}” does not exist.", folder=str(output.parent))


def check_project_path(output: Path, *sources: Path | None) -> None:
    check_output(output, *sources)
    if output.suffix.lower() in SUFFIXES:
        raise UserError.of(
            "wrong-suffix", "A project is not a table. Give it a name that ends in {suffix}.", suffix=SUFFIX
        )
    if output.suffix.lower() in (*IMPORTS, *EXPORTS):
        template = "“{file}” names another format. Save the project as {suffix}, and then export it."
        raise UserError.of("wrong-suffix", template, file=output.name, suffix=SUFFIX)


def explain(error: UserError) -> str:
    """The message, and for an ambiguous file the options that settle it."""
    if not isinstance(error, Ambiguous):
        return str(error)
    lines = [str(error), "Choose with one of these options:"]
    for meaning, value in error.choices:
        option = f"--{error.field.replace('_', '-')} {value!r}"
        if error.field in _SWITCHES:
            option = _SWITCHES[error.field][bool(value)]
        lines.append(f"  {option}  {meaning}")
    return "\n".join(lines)


def note(messages: Iterable[Message]) -> None:
    for message in messages:
        click.echo(message, err=True)


def print_table(lines: Sequence[Sequence[str]]) -> None:
    widths = [max(map(len, cells)) for cells in zip(*lines, strict=True)]
    for line in lines:
        click.echo("  ".join(map(str.ljust, line, widths)).rstrip())


def print_json(value: object) -> None:
    click.echo(msgspec.json.encode(value).decode())


@contextmanager
def progress_bar() -> Iterator[Monitor]:
    if not sys.stderr.isatty():
        yield SILENT
        return
    from tqdm import tqdm

    with tqdm(
        total=1.0, leave=False, delay=0.3, bar_format="{desc} {percentage:3.0f}% |{bar}| {elapsed}"
    ) as bar:

        def show(progress: Progress) -> None:
            bar.set_description_str(str(progress.stage), refresh=False)
            bar.update(min(progress.fraction, 1.0) - bar.n)

        yield Monitor(show)
