"""How quickly the workbench answers a drag, a scroll and a filter: python -m benchmarks.workbench"""

import time
from collections.abc import Callable, Sequence
from functools import partial

import numpy as np
from msgspec.structs import replace
from PySide6.QtCore import QEventLoop, Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from benchmarks.driving import generated_table, open_window, watch
from benchmarks.timing import print_table
from fuzzyloom.data.options import ReadOptions
from fuzzyloom.data.table import Table
from fuzzyloom.formats.project import Model, Project
from fuzzyloom.jobs.opening import Opened, with_table
from fuzzyloom.model.rules import Condition, Formula, Rule, Term, Word
from fuzzyloom.model.system import FuzzySystem
from fuzzyloom.model.variable_edits import new_variable
from fuzzyloom.model.variables import Defuzzifier
from fuzzyloom_gui.docks.rules.dock import SENTENCES, TABLE
from fuzzyloom_gui.main_window import MainWindow

_MOVES = 40
_LEFT = Qt.MouseButton.LeftButton


def generated_system(rules: int, inputs: int, conditions: int, formulas: bool) -> FuzzySystem:
    """Different random rules over five words an input. Short ones overlap freely, as edited rules do."""
    random = np.random.default_rng(0)
    variables = tuple(new_variable(at, f"Input {at + 1}", 0.0, 1.0, words=5) for at in range(inputs))
    output = new_variable(inputs, "Result", -6.0, 16.0, words=7)
    premises: dict[tuple[Condition, ...], None] = {}
    while len(premises) < rules:
        named = sorted(random.permutation(inputs)[:conditions].tolist())
        premises[tuple(Condition(at, (int(random.integers(5)),)) for at in named)] = None

    def conclusion() -> Formula | Word:
        if formulas:
            return Formula(
                output.id, random.uniform(0, 10), tuple(Term(at, random.normal()) for at in range(4))
            )
        return Word(output.id, int(random.integers(7)))

    return FuzzySystem(
        inputs=variables,
        outputs=(replace(output, defuzzifier=Defuzzifier.WEIGHTED_AVERAGE) if formulas else output,),
        rules=tuple(Rule(premise, (conclusion(),)) for premise in premises),
    )


def _load(window: MainWindow, system: FuzzySystem, table: Table | None) -> None:
    project = Project(model=Model(system=system))
    opened = with_table(project, table, ReadOptions()) if table else Opened(project)
    watch(window, partial(window.document.load, opened))


def _until_painted(action: Callable[[], object], done: Callable[[], object] = lambda: True) -> float:
    """Seconds from `action` until `done` holds and the window has been drawn again."""
    loop, timer = QEventLoop(), QTimer(interval=1, timerType=Qt.TimerType.PreciseTimer)
    timer.timeout.connect(lambda: done() and loop.quit())
    began = time.perf_counter()
    action()
    timer.start()
    loop.exec()
    timer.stop()
    QApplication.processEvents()
    return time.perf_counter() - began


def _figures(seconds: Sequence[float]) -> list[str]:
    return [f"{1000 * figure:.0f} ms" for figure in (np.median(seconds), max(seconds))]


def drag(window: MainWindow, formulas: bool) -> list[float]:
    _load(window, generated_system(60, 8, 3, formulas), generated_table(10_000, 8))
    document, plot = window.document, window.panel("memberships").plot
    start, *path = (plot.pixel_of(x, 1).toPoint() for x in [0.5, *np.linspace(0.52, 0.72, _MOVES)])
    QTest.mousePress(plot.viewport(), _LEFT, pos=start)
    seconds = []
    for point in path:
        before = document.system
        took = _until_painted(partial(QTest.mouseMove, plot.viewport(), point), lambda: document.current_fit)
        if document.system != before:  # a move within one step of the scale changes nothing
            seconds.append(took)
    watch(window, partial(QTest.mouseRelease, plot.viewport(), _LEFT, pos=path[-1]))
    return seconds


def long_table(window: MainWindow, mode: int) -> dict[str, list[float]]:
    _load(window, generated_system(20_000, 8, 6, formulas=False), None)
    dock = window.panel("rules")
    watch(window, partial(dock.mode.setCurrentIndex, mode))
    bar = dock.table.verticalScrollBar()
    places = np.linspace(0, bar.maximum(), _MOVES + 1)[1:].astype(int).tolist()
    return {
        "scroll to a new page": [_until_painted(partial(bar.setValue, place)) for place in places],
        "a key in the filter": [
            _until_painted(partial(QTest.keyClicks, dock.filter, key))
            for key in "input 3 is low, result is high"
        ],
    }


def main() -> None:
    window, lines = open_window(), []
    for name, formulas in (("words", False), ("formulas", True)):
        lines.append(
            [f"10,000 rows, 60 rules with {name}: drag to new error", *_figures(drag(window, formulas))]
        )
    for name, mode in (("sentences", SENTENCES), ("a table", TABLE)):
        for gesture, seconds in long_table(window, mode).items():
            lines.append([f"20,000 rules as {name}: {gesture}", *_figures(seconds)])
    window.document.close()
    print_table(["Gesture", "Median", "Slowest"], lines)


if __name__ == "__main__":
    main()
