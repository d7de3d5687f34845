"""Work the installed window by keyboard, and check its files against the installed command line's."""

import json
import re
import tempfile
import time
from pathlib import Path
from typing import Any
from zipfile import ZipFile

from build_scripts.processes import SetupError, say
from build_scripts.trials import screen
from build_scripts.trials.debian_root import HOME, DebianRoot

_EXAMPLE = "/usr/lib/fuzzyloom/_internal/fuzzyloom_resources/examples/cars.csv"
_SERIES = _EXAMPLE.replace("cars", "el_nino")
_PROJECT = "project.json"
_LEARNING_SECONDS = 600

_OPEN, _LEARN, _SAVE, _PREDICT, _QUIT = ["ctrl+o"], ["ctrl+l"], ["ctrl+s"], ["ctrl+r"], ["ctrl+q"]
_SAVE_PREDICTIONS = ["ctrl+shift+r"]


def expect(condition: object, otherwise: str) -> None:
    if not condition:
        raise SetupError(otherwise)


def methods_in(help_text: str) -> list[str]:
    found = re.search(r"--method \[([\w|-]+)\]", help_text)
    if not found:
        raise SetupError("The help of fuzzyloom-cli learn lists no methods.")
    return found[1].split("|")


def use(root: DebianRoot) -> None:
    say("Opening an example, and learning with the default settings")
    root.as_user("fuzzyloom-cli", "learn", _EXAMPLE, "-o", "expected.fuzzyloom")
    _learn_and_predict(root, "first", start=None)
    for method in methods_in(root.as_user("fuzzyloom-cli", "learn", "--help")):
        say(f"Learning with {method}")
        root.as_user("fuzzyloom-cli", "learn", _EXAMPLE, "--method", method, "-o", "expected.fuzzyloom")
        start = f"{method}.fuzzyloom"
        root.as_user("cp", "expected.fuzzyloom", start)
        forget_model(root.outside(HOME) / start)
        _learn_and_predict(root, method, start)
    say("Exporting in every format, and forecasting")
    suffixes = re.findall(r"^  (\.\w+) ", root.as_user("fuzzyloom-cli", "export", "--help"), re.MULTILINE)
    expect(suffixes, "The help of fuzzyloom-cli export lists no formats.")
    for suffix in suffixes:
        root.as_user("fuzzyloom-cli", "export", "compact.fuzzyloom", "-o", f"exported{suffix}")
        expect((root.outside(HOME) / f"exported{suffix}").stat().st_size, f"The {suffix} export is empty.")
    expect("IF" in root.as_user("fuzzyloom-cli", "rules", "exported.fis"), "The .fis does not open again.")
    root.as_user("fuzzyloom-cli", "forecast", _SERIES, "--horizon", "3", "-o", "future.csv")
    expect(
        len((root.outside(HOME) / "future.csv").read_bytes().splitlines()) == 4, "The forecast lacks rows."
    )


def forget_model(project: Path) -> None:
    """Leave the table and the settings, so that any rules found there later were learned by the window."""
    content = _read(project)
    content["project"]["model"] = None
    with ZipFile(project, "w") as archive:
        archive.writestr(_PROJECT, json.dumps(content))


def _read(project: Path) -> Any:
    with ZipFile(project) as archive:
        return json.loads(archive.read(_PROJECT))


def _learn_and_predict(root: DebianRoot, name: str, start: str | None) -> None:
    """Start from a project, given as a double click gives it, or else from the example."""
    home, project, answers = root.outside(HOME), f"{name}.fuzzyloom", f"{name}.csv"
    command = root.user_command("fuzzyloom", *([start] if start else []))
    with tempfile.TemporaryFile() as log, screen.running(command, output=log.fileno()) as window:
        try:
            _drive(home, project, answers, from_example=not start)
            screen.wait_for("the window to close", lambda: window.poll() is not None)
        except SetupError as error:
            log.seek(0)
            raise SetupError(f"{error} In front: “{screen.title()}”.\n{log.read().decode()}") from error
        log.seek(0)
        said = log.read().decode()
        expect(window.returncode == 0 and "Traceback" not in said, f"The window failed:\n{said}")

    # The same seed gives the same model, so the window and the command line must agree exactly.
    rules, expected = (
        root.as_user("fuzzyloom-cli", "rules", file) for file in (project, "expected.fuzzyloom")
    )
    expect(rules and rules == expected, f"The window learned:\n{rules}\nThe command line:\n{expected}")
    root.as_user("fuzzyloom-cli", "predict", "expected.fuzzyloom", _EXAMPLE, "-o", "expected.csv")
    predicted = (home / answers).read_bytes()
    expect(predicted == (home / "expected.csv").read_bytes(), "The window predicts other values.")
    say(f"  {len(rules.splitlines())} rules and {len(predicted.splitlines()) - 1} predictions agree")


def _drive(home: Path, project: str, answers: str, *, from_example: bool) -> None:
    if from_example:
        screen.wait_for("the window", _in_main_window)
        _choose_file(_OPEN, _EXAMPLE)
    stem = Path(_EXAMPLE if from_example else project).stem
    screen.wait_for(f"{stem} to open", lambda: screen.title().startswith(f"{stem} "))
    time.sleep(1)  # the title changes a moment before the commands are enabled

    screen.press(*_LEARN)
    screen.wait_for("unsaved rules", lambda: "*" in screen.title(), _LEARNING_SECONDS)
    if from_example:
        _choose_file(_SAVE, f"{HOME}/{project}")
    else:
        screen.press(*_SAVE)
    screen.wait_for("the project to be saved", lambda: _in_main_window() and "*" not in screen.title())

    _choose_file(_PREDICT, _EXAMPLE)
    time.sleep(3)  # nothing that can be seen from outside says that predicting has ended
    _choose_file(_SAVE_PREDICTIONS, f"{HOME}/{answers}")
    screen.wait_for("the predictions to be saved", (home / answers).exists)
    screen.press(*_QUIT)


def _in_main_window() -> bool:
    return screen.title().endswith("Fuzzyloom")


def _choose_file(keys: list[str], path: str) -> None:
    before = screen.title()
    screen.press(*keys)
    screen.wait_for(f"a dialog after {' '.join(keys)}", lambda: screen.title() not in ("", before))
    dialog = screen.title()
    screen.enter(path)
    screen.wait_for(f"“{dialog}” to close", lambda: screen.title() not in ("", dialog))
