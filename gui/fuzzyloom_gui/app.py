"""`fuzzyloom [FILE]`: start the window."""

import argparse
import gc
import sys
from pathlib import Path
from typing import TYPE_CHECKING

from fuzzyloom import __version__

if TYPE_CHECKING:
    from PySide6.QtWidgets import QApplication

# A repaint takes the interpreter lock many times, and by default waits 5 ms for a worker each time.
SWITCH_SECONDS = 0.0002
_COLLECT_MS = 2000


def configure(application: "QApplication") -> None:
    from PySide6.QtCore import QTimer

    from fuzzyloom_gui.actions import saved_theme
    from fuzzyloom_gui.theme import apply_theme

    application.setOrganizationName("Fuzzyloom")
    application.setApplicationName("Fuzzyloom")
    application.setDesktopFileName("fuzzyloom")
    application.setStyle("Fusion")
    apply_theme(saved_theme())
    sys.setswitchinterval(SWITCH_SECONDS)
    # Left to itself, the collector can run in a worker and destroy Qt objects on the wrong thread.
    gc.disable()
    gc.freeze()
    collector = QTimer(application, interval=_COLLECT_MS)
    collector.timeout.connect(_collect)
    collector.start()


def _collect() -> None:
    young, middle, _ = gc.get_count()
    if young > 2000:
        gc.collect(2 if middle > 10 else 0)


def main() -> int:
    parser = argparse.ArgumentParser(prog="fuzzyloom", description="Open the Fuzzyloom window.")
    parser.add_argument("file", nargs="?", type=Path, help="a table or a project")
    parser.add_argument("--version", action="version", version=f"Fuzzyloom {__version__}")
    file = parser.parse_args().file
    gc.disable()  # importing Qt makes many objects and no garbage

    from PySide6.QtCore import QTimer
    from PySide6.QtWidgets import QApplication

    from fuzzyloom_gui.language import chosen_language, use_language
    from fuzzyloom_gui.main_window import MainWindow

    application = QApplication(sys.argv[:1])
    configure(application)
    use_language(chosen_language())
    window = MainWindow()
    sys.excepthook = window.report_fault
    window.show()
    QTimer.singleShot(0, window, lambda: window.start(file))
    return application.exec()
