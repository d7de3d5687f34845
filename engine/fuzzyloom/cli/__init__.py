"""`fuzzyloom-cli`: the window's work without a screen."""

import io
import sys

import click

from fuzzyloom.cli.check import check
from fuzzyloom.cli.export import export
from fuzzyloom.cli.forecast import forecast
from fuzzyloom.cli.knowledge import tune
from fuzzyloom.cli.learn import learn
from fuzzyloom.cli.options import explain
from fuzzyloom.cli.use import columns, predict, rules
from fuzzyloom.messages import UserError
from fuzzyloom.version import __version__


class _BadInput(click.ClickException):
    exit_code = 2


class _Commands(click.Group):
    def invoke(self, ctx: click.Context) -> object:
        try:
            return super().invoke(ctx)
        except UserError as error:
            raise _BadInput(explain(error)) from error
        except (click.ClickException, click.Abort, click.exceptions.Exit, BrokenPipeError):
            raise
        except Exception as error:
            from fuzzyloom.faults import record

            raise click.ClickException(str(record(error))) from error


@click.group(
    cls=_Commands,
    commands=[learn, tune, predict, forecast, rules, check, export, columns],
    context_settings={"help_option_names": ["-h", "--help"]},
)
@click.version_option(__version__, prog_name="Fuzzyloom")
def main() -> None:
    """Turn a table into a few fuzzy IF-THEN rules, and predict with them."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")  # a Windows pipe would drop most alphabets
