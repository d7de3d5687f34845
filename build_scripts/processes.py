"""Run set-up steps. They speak on standard error only, so that a command's results can be piped."""

import shlex
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
BUILD, DIST = ROOT / "build", ROOT / "dist"

Command = Sequence[str | Path]


class SetupError(Exception):
    """Set-up cannot go on. The text tells the user what to do."""


def say(text: str) -> None:
    print(text, file=sys.stderr, flush=True)


def run_step(command: Command) -> bool:
    """Run a step in the checkout, and tell whether it worked."""
    # Standard input is withheld: it may hold data meant for the command that follows set-up.
    done = subprocess.run(command, cwd=ROOT, stdin=subprocess.DEVNULL, stdout=sys.stderr)
    return done.returncode == 0


def works(command: Command) -> bool:
    """Try a command in silence."""
    try:
        return subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True).returncode == 0
    except OSError:
        return False


def must(command: Command, folder: Path = ROOT) -> str:
    """Run a step that has to work, and return its standard output."""
    done = subprocess.run(
        command, cwd=folder, stdin=subprocess.DEVNULL, capture_output=True, encoding="utf-8", errors="replace"
    )
    if done.returncode:
        raise SetupError(f"{done.stdout}{done.stderr}\nThis step failed: {shlex.join(map(str, command))}")
    return done.stdout
