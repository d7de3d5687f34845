"""The `forecast` command."""

from dataclasses import asdict
from pathlib import Path
from typing import Any

import click
from click.core import ParameterSource
from msgspec.structs import replace

from fuzzyloom.cli import options
from fuzzyloom.data.roles import choose_roles, named, profile
from fuzzyloom.data.spelling import has_times
from fuzzyloom.data.table import Kind, Table
from fuzzyloom.data.writing import write_table
from fuzzyloom.formats.project import Project
from fuzzyloom.formats.project_file import SUFFIX, load_project, save_project
from fuzzyloom.jobs import forecasting
from fuzzyloom.jobs.opening import link_to, open_project, open_table
from fuzzyloom.learning.settings import LearnSettings, Method
from fuzzyloom.messages import UserError, show_number
from fuzzyloom.progress import Monitor
from fuzzyloom.series.history import time_text
from fuzzyloom.series.settings import ForecastSettings, parse_lags
from fuzzyloom.series.telling import choices

_LEARNING = (
    *("date", "row_order", "target", "ignore", "known_ahead", "lags"),
    *("season", "logarithm", "differences", "regions", "method", "max_rules", "seed"),
)


@click.command()
@click.argument("data", type=options.FILE)
@click.option("--date", metavar="NAME", help="The column of dates, years or steps.  [default: the first]")
@click.option("--row-order", is_flag=True, help="Take the rows as even steps, whatever their dates.")
@click.option("--target", metavar="NAME", help="The column to forecast.  [default: the last]")
@click.option("--ignore", metavar="NAME", multiple=True, help="Do not let a column drive the forecast.")
@click.option("--known-ahead", metavar="NAME", multiple=True, help="A column whose future values are given.")
@click.option("--lags", metavar="N,N,...", default="", help="The steps back to use.  [default: automatic]")
@options.settings_options(ForecastSettings)
@click.option("--method", type=click.Choice([m.value for m in Method]), default="auto", help="As for learn.")
@click.option("--max-rules", type=int, help="As for learn.")
@click.option("--seed", type=int, default=0, help="As for learn.")
@click.option("--model", type=options.FILE, help="Forecast DATA with this project's rules, without learning.")
@click.option(
    "-o",
    "--output",
    "outputs",
    type=options.FILE,
    multiple=True,
    help=f"Save the project ({SUFFIX}) or the future rows (.csv, .xlsx). Give it twice for both.",
)
@click.option("--include-data", is_flag=True, help="Put the table's rows in the project.")
@options.as_json
@options.reading_options
def forecast(data: Path, model: Path | None, outputs: tuple[Path, ...], as_json: bool, **values: Any) -> None:
    """Forecast the series in the table DATA, and test the forecast on its past.

    If DATA is a project, its table is read again and forecast without learning.
    """
    saved = data if data.suffix.lower() == SUFFIX else model
    for output in outputs:
        _check_output(output, None if data == saved else data, saved)
    with options.progress_bar() as monitor:
        first = monitor.part(0, 0.9)
        project, table = _reopen(saved, data, values, first) if saved else _learn(data, values, first)
        assert project.model and project.model.forecaster
        horizon = options.settings_from(ForecastSettings, values).horizon or project.forecast.horizon
        outlook = forecasting.forecast(project.model, table, horizon, monitor.part(0.9, 1))
    project = replace(
        project,
        forecast=replace(project.forecast, horizon=horizon),
        include_data=project.include_data or values["include_data"],
    )
    for output in outputs:
        if output.suffix.lower() == SUFFIX:
            save_project(project, output, table)
        else:
            write_table(outlook.future, output)
    assert project.model and project.model.forecaster
    options.note([*table.notes, *outlook.notes, *choices(project.model.forecaster.recipe)])
    _report(outlook, len(project.model.system.rules), as_json)


def _check_output(output: Path, data: Path | None, saved: Path | None) -> None:
    options.check_output(output, data, model=saved)
    if output.suffix.lower() not in (SUFFIX, ".csv", ".xlsx"):
        template = "“{file}” cannot be saved: end the name with {suffix}, .csv or .xlsx."
        raise UserError.of("wrong-suffix", template, file=output.name, suffix=SUFFIX)


def _learn(data: Path, values: dict[str, Any], monitor: Monitor) -> tuple[Project, Table]:
    from fuzzyloom.jobs.forecast_learning import learn_forecast  # the other commands start faster without it

    settings = options.settings_from(
        ForecastSettings,
        values,
        date="" if values["row_order"] else values["date"],
        lags=parse_lags(values["lags"]),
    )
    learning = LearnSettings(
        method=Method(values["method"]), max_rules=values["max_rules"], seed=values["seed"]
    )
    reading = options.read_options(values)
    table = options.read_data(data, reading, monitor.part(0, 0.1))
    roles = choose_roles(profile(table), values["target"], values["ignore"])
    settings = replace(settings, known_ahead=tuple(named(table, name).name for name in values["known_ahead"]))
    model = learn_forecast(table, roles, settings, learning, monitor.part(0.1, 1))
    link = link_to(table, reading)
    return Project(model=model, settings=learning, forecast=settings, roles=roles, data=link), table


def _reopen(saved: Path, data: Path, values: dict[str, Any], monitor: Monitor) -> tuple[Project, Table]:
    context = click.get_current_context()
    for name in _LEARNING:
        if context.get_parameter_source(name) is not ParameterSource.DEFAULT:
            template = (
                "--{option} is for learning. A saved project keeps the choices that it was learned with."
            )
            raise UserError.of("bad-setting", template, option=name.replace("_", "-"))
    project = load_project(saved)[0]
    if not (project.model and project.model.forecaster):
        raise UserError.of("no-forecaster", "“{file}” holds no forecast.", file=saved.name)
    if data == saved:
        opened = open_project(saved, monitor)
    else:
        opened = open_table(project, data, options.read_options(values), monitor)
    if opened.table is None:
        template = "The project's table could not be found. Name it: forecast TABLE --model {file}"
        raise UserError.of("data-absent", template, file=saved.name)
    return opened.project, opened.table


def _report(outlook: forecasting.Outlook, rules: int, as_json: bool) -> None:
    times, *figures, flags = outlook.future.columns
    rows = range(outlook.future.rows)
    if not as_json:
        for said in (outlook.headline, outlook.details):
            click.echo(" ".join(map(str, said)))
        lines = [[column.name for column in outlook.future.columns]]
        for row in rows:
            numbers = (show_number(c.values[row], 6) if c.text(row) else "" for c in figures)
            lines.append([time_text(times.values, row), *numbers, flags.text(row)])
        click.echo()
        options.print_table(lines)
        return
    options.note(outlook.headline)
    dates = times.values.tolist()
    if times.kind is Kind.DATE:
        dates = [stamp.isoformat() if has_times(times) else stamp.date().isoformat() for stamp in dates]
    else:
        dates = [int(number) if number.is_integer() else number for number in dates]
    future = [
        {"date": dates[row]}
        | {name: float(c.values[row]) for name, c in zip(("value", "low", "high"), figures, strict=True)}
        | {"flags": flags.text(row)}
        for row in rows
    ]
    tested: dict[str, Any] = dict.fromkeys(("mae", "naive_mae", "seasonal_naive_mae"))
    if skill := outlook.skill:
        tested = asdict(skill.overall) | {"horizons": [asdict(errors) for errors in skill.horizons]}
    tested["skill"] = bool(skill and skill.shown)
    options.print_json({"forecast": future, "backtest": tested, "rules": rules})
