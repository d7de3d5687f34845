"""The command line, run in this process."""

from click.testing import CliRunner

from fuzzyloom.cli import main


def run(*arguments, status=0):
    result = CliRunner().invoke(main, [str(argument) for argument in arguments], catch_exceptions=False)
    assert result.exit_code == status, result.output
    return result
