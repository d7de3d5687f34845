"""The real window under a stopwatch, for the benchmarks that time it."""

import os
import tempfile
import time
from collections.abc import Callable

import numpy as np
from PySide6.QtCore import QEventLoop, QSettings, QStandardPaths, Qt, QTimer
from PySide6.QtWidgets import QApplication

from fuzzyloom.data.table import Column, Kind, Table
from fuzzyloom_gui.app import configure
from fuzzyloom_gui.main_window import MainWindow

_SETTINGS = tempfile.TemporaryDirectory()


def open_window() -> MainWindow:
    """A window that leaves the user's own settings alone."""
    if not os.environ.get("DISPLAY"):
        os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    QSettings.setDefaultFormat(QSettings.Format.IniFormat)
    QSettings.setPath(QSettings.Format.IniFormat, QSettings.Scope.UserScope, _SETTINGS.name)
    QStandardPaths.setTestModeEnabled(True)  # so that autosave leaves nothing for the user to restore
    if not QApplication.instance():
        configure(QApplication([]))
    window = MainWindow()
    window.setWindowState(Qt.WindowState.WindowNoState)
    window.resize(1366, 768)
    window.show()
    watch(window, lambda: None)
    return window


def watch(window: MainWindow, action: Callable[[], object]) -> tuple[float, float]:
    """Seconds until the window is at rest after `action`, and its event loop's longest pause meanwhile."""
    loop, timer = QEventLoop(), QTimer(interval=1, timerType=Qt.TimerType.PreciseTimer)
    ticks, calm = [time.perf_counter()], []

    def tick() -> None:
        ticks.append(time.perf_counter())
        calm.append(not window.document.busy)
        if len(calm) >= 3 and all(calm[-3:]):
            loop.quit()

    timer.timeout.connect(tick)
    action()
    timer.start()
    loop.exec()
    timer.stop()
    return ticks[-1] - ticks[0], float(np.diff(ticks).max())


def generated_table(rows: int, inputs: int) -> Table:
    """Four inputs matter, two of them together; the rest are noise."""
    random = np.random.default_rng(rows + inputs)
    x = random.uniform(size=(inputs, rows)).round(5)
    y = 8 * x[0] * x[1] + 4 * np.sin(5 * x[2]) + 3 * (x[3] > 0.6) + random.normal(0, 0.5, rows)
    names = [*(f"Input {number + 1}" for number in range(inputs)), "Result"]
    return Table(tuple(Column(name, Kind.NUMBER, v) for name, v in zip(names, [*x, y.round(4)], strict=True)))
