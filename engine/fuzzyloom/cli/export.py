"""The command that hands a model on."""

from pathlib import Path

import click

from fuzzyloom.cli import options
from fuzzyloom.formats.exports import EXPORTS
from fuzzyloom.jobs.exporting import export_model
from fuzzyloom.jobs.opening import open_model


@click.command(epilog="\b\n" + "\n".join(f"{suffix:6} {kind.title}" for suffix, kind in EXPORTS.items()))
@click.argument("model", type=options.FILE)
@click.option("-o", "--output", type=options.FILE, required=True, help="Its suffix chooses the format.")
def export(model: Path, output: Path) -> None:
    """Write MODEL in another program's format."""
    options.check_output(output, model=model)
    options.note(export_model(open_model(model, options.note), output, model))
