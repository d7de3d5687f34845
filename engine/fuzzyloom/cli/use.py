"""The commands that read a model or a table."""

import sys
from pathlib import Path
from typing import Any

import click

from fuzzyloom.cli import options
from fuzzyloom.data.table import Column, Kind
from fuzzyloom.data.writing import write_csv, write_table
from fuzzyloom.jobs.opening import open_model
from fuzzyloom.jobs.predicting import predict_file
from fuzzyloom.messages import Message, show_number
from fuzzyloom.model.sentences import Sentences


@click.command()
@click.argument("model", type=options.FILE)
@click.argument("data", type=options.FILE)
@click.option(
    "-o", "--output", type=options.FILE, help="A .csv or .xlsx file.  [default: CSV on standard output]"
)
@click.option("--like-matlab", is_flag=True, help="Sample each Mamdani output at 101 points, as MATLAB does.")
@options.reading_options
def predict(model: Path, data: Path, output: Path | None, like_matlab: bool, **values: Any) -> None:
    """Predict every row of the table DATA with MODEL."""
    if output:
        options.check_output(output, model, data, model=model)
    opened = open_model(model, options.note, like_matlab)
    with options.progress_bar() as monitor:
        predicted = predict_file(opened, data, options.read_options(values), monitor.part(0, 0.5))
        if output:
            write_table(predicted.table, output, monitor.part(0.5, 1))
    if not output:
        write_csv(predicted.table, sys.stdout.buffer)
    options.note(predicted.table.notes)
    if predicted.flagged:
        template = "Take care with the flagged rows ({count}): the last column says why."
        options.note([Message.of("flagged-rows", template, count=predicted.flagged)])


@click.command()
@click.argument("model", type=options.FILE)
def rules(model: Path) -> None:
    """Print MODEL's rules, one sentence a line."""
    system = open_model(model, options.note).system
    sentences = Sentences(system, quote=lambda name: " ".join(name.split()))
    click.echo("".join(f"{sentences.rule(rule)}\n" for rule in system.rules), nl=False)


@click.command()
@click.argument("data", type=options.FILE)
@options.as_json
@options.reading_options
def columns(data: Path, as_json: bool, **values: Any) -> None:
    """Show how the table DATA is read."""
    with options.progress_bar() as monitor:
        table = options.read_data(data, options.read_options(values), monitor)
    options.note(table.notes)
    summaries = [_summary(column) for column in table.columns]
    if as_json:
        options.print_json({"rows": table.rows, "columns": summaries})
        return
    lines = [list(summaries[0]), *([_cell(value) for value in summary.values()] for summary in summaries)]
    click.echo(f"{table.rows:,} rows")
    options.print_table(lines)


def _summary(column: Column) -> dict[str, Any]:
    known = column.take(~column.blank)
    summary = {"name": column.name, "kind": column.kind, "missing": len(column.values) - len(known.values)}
    extremes: tuple[Any, ...] = (None, None, None)
    if len(known.values) and column.kind is Kind.NUMBER:
        extremes = float(known.values.min()), float(known.values.max()), float(known.values.mean())
    elif len(known.values) and column.kind is Kind.DATE:
        extremes = known.text(int(known.values.argmin())), known.text(int(known.values.argmax())), None
    return summary | dict(zip(("min", "max", "mean"), extremes, strict=True))


def _cell(value: object) -> str:
    return "" if value is None else show_number(value) if isinstance(value, float) else str(value)
