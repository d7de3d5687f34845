"""Each everyday action through the window, the command line and Python, on small and large work.

python -m benchmarks.actions [window] [cli] [python] [--sizes ROWSxRULES ...]

A cell of the window's table is the time until it is at rest, then its event loop's longest pause.
"""

import argparse
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import NamedTuple
from unittest.mock import patch

import numpy as np
from msgspec.structs import replace
from PySide6.QtWidgets import QFileDialog

from benchmarks.driving import generated_table, open_window, watch
from benchmarks.timing import best_time, print_table
from benchmarks.workbench import generated_system
from fuzzyloom import FuzzyRegressor, load
from fuzzyloom.data.options import ReadOptions
from fuzzyloom.data.writing import write_table
from fuzzyloom.formats.project import Model, Project
from fuzzyloom.formats.project_file import save_project
from fuzzyloom.jobs.opening import open_table
from fuzzyloom.model.edits import delete_rules
from fuzzyloom_gui.docks.rules.dock import GRID, SENTENCES, TABLE, TEXT

SIZES = ("100x10", "10000x10", "1000000x10", "10000x1000", "10000x20000")
_INPUTS, _FEW_RULES = 8, 10


class Case(NamedTuple):
    table: Path
    project: Path
    rows: int
    rules: int

    def file(self, suffix: str) -> Path:
        return self.table.with_name(f"out{suffix}")


def prepare(folder: Path, size: str) -> Case:
    rows, rules = map(int, size.split("x"))
    case = Case(folder / f"{size}.csv", folder / f"{size}.fuzzyloom", rows, rules)
    write_table(generated_table(rows, _INPUTS), case.table)
    system = generated_system(rules, _INPUTS, round(np.log10(rules)) + 2, formulas=False)
    project = open_table(Project(), case.table, ReadOptions()).project
    save_project(replace(project, model=Model(system=system)), case.project)
    return case


def _seconds(seconds: float) -> str:
    return f"{seconds:.2g} s" if seconds < 10 else f"{seconds:.0f} s"


def in_the_window(case: Case) -> Iterator[tuple[str, str]]:
    window = open_window()
    document, commands = window.document, window.commands

    def timed(action: Callable[[], object], file: Path | None = None) -> str:
        chosen = {name: lambda *_: (str(file), "") for name in ("getOpenFileName", "getSaveFileName")}
        with patch.multiple(QFileDialog, **chosen):
            total, pause = watch(window, action)
        return f"{_seconds(total)}, {1000 * pause:.0f} ms"

    yield "Open a project and its table", timed(partial(window.files.open_path, case.project))
    for name in ("table", "accuracy", "try", "surface", "checks"):
        yield f"Show {name}", timed(partial(document.wanted.emit, name))
    timed(partial(document.wanted.emit, "rules"))
    for name, mode in (("a table", TABLE), ("a grid", GRID), ("text", TEXT), ("sentences", SENTENCES)):
        yield f"Rules as {name}", timed(partial(window.panel("rules").mode.setCurrentIndex, mode))
    yield "Select a rule", timed(partial(document.focus.select_rules, (0,)))
    yield "Delete a rule", timed(partial(document.edit, "Delete", partial(delete_rules, positions=[0])))
    yield "Undo", timed(commands.undo.trigger)
    yield "Predict a file", timed(commands.predict.trigger, case.table)
    yield "Save predictions as CSV", timed(commands.save_predictions.trigger, case.file(".csv"))
    yield "Save the project", timed(commands.save_as.trigger, case.file(".fuzzyloom"))
    if case.rules == _FEW_RULES:
        yield "Learn", timed(commands.learn.trigger)
    window.recovery.close()
    document.close()
    window.hide()


def on_the_command_line(case: Case) -> Iterator[tuple[str, str]]:
    commands = {
        "columns": [case.table],
        "rules": [case.project],
        "check": [case.project],
        "predict": [case.project, case.table, "-o", case.file(".csv")],
        "export": [case.project, "-o", case.file(".fis")],
    }
    if case.rules == _FEW_RULES:
        commands["learn"] = [case.table, "-o", case.file(".fuzzyloom")]
    for name, arguments in commands.items():
        command = [Path(sys.executable).with_name("fuzzyloom-cli"), name, *arguments]
        yield name, _seconds(best_time(partial(subprocess.run, command, check=True, capture_output=True), 1))


def from_python(case: Case) -> Iterator[tuple[str, str]]:
    *x, y = (column.values for column in generated_table(case.rows, _INPUTS).columns)
    rows = np.column_stack(x)
    yield "load", _seconds(best_time(partial(load, case.project), 2))
    yield "predict", _seconds(best_time(partial(load(case.project).predict, rows), 2))
    if case.rules == _FEW_RULES:
        yield "fit, compact", _seconds(best_time(partial(FuzzyRegressor("compact").fit, rows, y), 1))


def main() -> None:
    fronts = {"window": in_the_window, "cli": on_the_command_line, "python": from_python}
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("fronts", nargs="*", help=f"any of {', '.join(fronts)}; all by default")
    parser.add_argument("--sizes", nargs="+", default=SIZES)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        cases = [prepare(Path(folder), size) for size in options.sizes]
        for front in options.fronts or fronts:
            results = [dict(fronts[front](case)) for case in cases]
            names = dict.fromkeys(name for result in results for name in result)
            print_table(
                [front, *(f"{case.rows:,} rows, {case.rules:,} rules" for case in cases)],
                ([name, *(result.get(name, "") for result in results)] for name in names),
            )


if __name__ == "__main__":
    main()
