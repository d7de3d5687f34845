"""The `learn` command."""

from pathlib import Path
from typing import Any

import click
from msgspec.structs import replace

from fuzzyloom.analysis.scores import verdict
from fuzzyloom.cli import options
from fuzzyloom.data.reading import SUFFIXES, read_table
from fuzzyloom.data.roles import Roles, choose_roles, named, profile, role_notes
from fuzzyloom.data.table import Kind, Table
from fuzzyloom.files import refuse_overwrite
from fuzzyloom.formats.project import DataLink, Model, Project
from fuzzyloom.formats.project_file import SUFFIX, save_project
from fuzzyloom.learning.settings import FcmSettings, Fixed, GaSettings, LearnSettings
from fuzzyloom.messages import Message, UserError


@click.command()
@click.argument("data", type=options.FILE)
@click.option("-o", "--output", type=options.FILE, required=True, help=f"The {SUFFIX} project to write.")
@click.option("--target", metavar="NAME", help="The column to predict.  [default: the last]")
@click.option("--ignore", metavar="NAME", multiple=True, help="Leave a column out.")
@click.option("--use", metavar="NAME", multiple=True, help="Use a column that looks like an ID.")
@click.option("--include-data", is_flag=True, help="Put the table's rows in the project.")
@options.as_json
@click.option("--clusters", metavar="C,C,...", help="Fix c for each input in file order, then the target.")
@click.option("--fuzziness", metavar="M,M,...", help="Fix m likewise. With --clusters, nothing is searched.")
@options.settings_options(LearnSettings, FcmSettings, GaSettings)
@options.reading_options
def learn(data: Path, output: Path, target: str | None, as_json: bool, **values: Any) -> None:
    """Learn rules from the table DATA, and save them as a project."""
    from fuzzyloom.jobs.learning import learn_model  # the other commands start faster without the methods

    refuse_overwrite(output, data)
    if output.suffix.lower() in SUFFIXES:
        raise UserError.of(
            "wrong-suffix", "A project is not a table. Give it a name that ends in {suffix}.", suffix=SUFFIX
        )
    if not output.resolve().parent.is_dir():
        raise UserError.of("no-folder", "The folder “{folder}” does not exist.", folder=str(output.parent))
    fcm, ga = (options.settings_from(group, values) for group in (FcmSettings, GaSettings))
    settings = options.settings_from(LearnSettings, values, ga=ga)
    reading = options.read_options(values)
    with options.progress_bar() as monitor:
        table = read_table(data, reading, monitor.part(0, 0.1))
        profiles = profile(table)
        roles = choose_roles(profiles, target, values["ignore"], values["use"])
        fixed = _fixed(table, roles, values["clusters"], values["fuzziness"])
        settings = replace(settings, fcm=replace(fcm, fixed=fixed))
        model = learn_model(table, roles, settings, monitor.part(0.1, 1))
    link = DataLink(str(data.resolve()), table.checksum, reading)
    project = Project(
        model=model, settings=settings, roles=roles, data=link, include_data=values["include_data"]
    )
    save_project(project, output, table)
    assert model.run
    options.note([*table.notes, *role_notes(profiles, roles), *model.run.notes])
    _report(model, as_json)


def _fixed(table: Table, roles: Roles, clusters: str | None, fuzziness: str | None) -> tuple[Fixed, ...]:
    names = [name for name in (*roles.inputs, roles.target) if named(table, name).kind is Kind.NUMBER]
    lists: list[list[Any]] = []
    for option, text, kind in (("--clusters", clusters, int), ("--fuzziness", fuzziness, float)):
        try:
            lists.append([None] * len(names) if text is None else [kind(part) for part in text.split(",")])
        except ValueError:
            lists.append([])
        if len(lists[-1]) != len(names):
            template = "{option} needs {count} numbers with commas between them, for: {names}."
            raise UserError.of(
                "bad-setting", template, option=option, count=len(names), names=", ".join(names)
            )
    entries = zip(names, *lists, strict=True) if clusters or fuzziness else ()
    return tuple(Fixed(name=name, clusters=c, fuzziness=m) for name, c, m in entries)


def _report(model: Model, as_json: bool) -> None:
    assert model.run
    scores, rules, output = model.run.scores, len(model.system.rules), model.system.outputs[0]
    if as_json:
        holdout = {
            "rows": scores.rows if scores else 0,
            "rmse": scores and scores.error,
            "mean_rmse": scores and scores.average_error,
            "linear_rmse": scores and scores.linear_error,
        }
        options.print_json({"method": model.run.settings.method, "rules": rules, "holdout": holdout})
        return
    template = "1 rule predicts “{name}”." if rules == 1 else "{count} rules predict “{name}”."
    for message in (
        Message.of("learned", template, count=rules, name=output.name),
        *(verdict(output, scores) if scores else ()),
    ):
        click.echo(message)
