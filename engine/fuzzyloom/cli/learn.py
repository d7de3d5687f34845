"""The `learn` command."""

from pathlib import Path
from typing import Any

import click
from msgspec.structs import replace

from fuzzyloom.analysis.scores import Scores
from fuzzyloom.cli import options
from fuzzyloom.cli.knowledge import fact_options, knowledge_from, start_options
from fuzzyloom.data.roles import Roles, choose_roles, named, profile, role_notes
from fuzzyloom.data.table import Kind, Table
from fuzzyloom.formats.project import Model, Project
from fuzzyloom.formats.project_file import SUFFIX, save_project
from fuzzyloom.jobs.opening import link_to
from fuzzyloom.jobs.summary import summary
from fuzzyloom.learning.settings import FcmSettings, Fixed, GaSettings, LearnSettings
from fuzzyloom.learning.svm.settings import SvmSettings
from fuzzyloom.messages import Message, UserError


@click.command()
@click.argument("data", type=options.FILE)
@click.option("-o", "--output", type=options.FILE, required=True, help=f"The {SUFFIX} project to write.")
@click.option("--target", metavar="NAME", help="The column to predict.  [default: the last]")
@click.option("--ignore", metavar="NAME", multiple=True, help="Leave a column out.")
@click.option("--use", metavar="NAME", multiple=True, help="Use a column that looks like an ID.")
@click.option("--group", metavar="NAME", help="Hold out rows that share a value of this column together.")
@click.option(
    "--cross-validate", "folds", type=click.IntRange(2, 20), metavar="FOLDS", help="Also test on every row."
)
@click.option("--refit", is_flag=True, help="After testing, learn again from every row.")
@click.option("--cores", type=click.IntRange(1), help="The most cores to use.  [default: all]")
@click.option("--include-data", is_flag=True, help="Put the table's rows in the project.")
@options.as_json
@click.option("--clusters", metavar="C,C,...", help="Fix c for each input in file order, then the target.")
@click.option("--fuzziness", metavar="M,M,...", help="Fix m likewise. With --clusters, nothing is searched.")
@fact_options
@start_options
@options.settings_options(LearnSettings, FcmSettings, GaSettings, SvmSettings)
@options.reading_options
def learn(data: Path, output: Path, target: str | None, as_json: bool, **values: Any) -> None:
    """Learn rules from the table DATA, and save them as a project."""
    # The other commands start faster without the methods.
    from fuzzyloom.jobs.learning import learn_model
    from fuzzyloom.jobs.retesting import cross_validate, refit
    from fuzzyloom.learning.team import usable_cores

    options.check_project_path(output, data, values["examples"])
    knowledge = knowledge_from(values)
    fcm, ga = (options.settings_from(group, values) for group in (FcmSettings, GaSettings))
    settings = options.settings_from(
        LearnSettings, values, ga=ga, svm=options.settings_from(SvmSettings, values)
    )
    reading = options.read_options(values)
    with options.progress_bar() as monitor:
        table = options.read_data(data, reading, monitor.part(0, 0.1))
        profiles = profile(table)
        roles = choose_roles(profiles, target, values["ignore"], values["use"], values["group"])
        fixed = _fixed(table, roles, values["clusters"], values["fuzziness"])
        knowledge = replace(knowledge, target=roles.target if knowledge.has_facts else "")
        settings = replace(settings, fcm=replace(fcm, fixed=fixed), knowledge=knowledge)
        cores, folds = values["cores"] or usable_cores(), values["folds"] or 0
        step = 0.9 / (1 + values["refit"] + folds)
        model = learn_model(table, roles, settings, monitor.part(0.1, 0.1 + step), cores)
        if values["refit"]:
            model = refit(model, table, monitor.part(0.1 + step, 0.1 + 2 * step), cores)
        if folds:
            model = cross_validate(model, table, monitor.part(1 - folds * step, 1), cores, folds)
    link = link_to(table, reading)
    settings = replace(
        settings, knowledge=knowledge.starting_from(None)
    )  # next time, the start is this model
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
    run, rules, output = model.run, len(model.system.rules), model.scored_output
    if as_json:
        result = {"method": run.method, "rules": rules, "holdout": _figures(run.scores, output.is_category)}
        if run.refitted:
            result["refitted"] = True
        if run.cross_validation:
            result["cross_validation"] = _figures(run.cross_validation.scores, output.is_category)
        options.print_json(result)
        return
    template = "1 rule predicts “{name}”." if rules == 1 else "{count} rules predict “{name}”."
    click.echo(Message.of("learned", template, count=rules, name=output.name))
    for line in summary(model):
        click.echo(" ".join(map(str, line)))


def _figures(scores: Scores | None, for_classes: bool) -> dict[str, float | None]:
    names = (
        {"accuracy": "error", "commonest_accuracy": "average_error", "boosting_accuracy": "black_box_error"}
        if for_classes
        else {
            "rmse": "error",
            "mean_rmse": "average_error",
            "linear_rmse": "linear_error",
            "boosting_rmse": "black_box_error",
        }
    )
    errors = {name: getattr(scores, field, None) for name, field in names.items()}
    figures = {
        name: 1 - error if for_classes and error is not None else error for name, error in errors.items()
    }
    return {"rows": scores.rows if scores else 0} | figures
