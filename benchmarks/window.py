"""How soon the window appears, and how it behaves while it reads and learns: python -m benchmarks.window"""

import os
import resource
import subprocess
import sys
import tempfile
import time
from functools import partial
from pathlib import Path

from benchmarks.driving import generated_table, open_window, watch
from benchmarks.timing import print_table
from fuzzyloom.data.writing import write_table

# Each program leaves as soon as its event loop has dealt with showing the window.
_LEAVE = """
import os
from PySide6.QtWidgets import QApplication
QApplication.exec = lambda self: (self.processEvents(), os._exit(0))
"""
_EMPTY = """
import pyqtgraph
application = QApplication([])
window = pyqtgraph.PlotWidget()
window.resize(1366, 768)
window.show()
application.exec()
"""
_OURS = """
from fuzzyloom_gui.app import main
main()
"""


def start_up() -> None:
    times: dict[str, list[float]] = {_EMPTY: [], _OURS: []}
    # Installed programs start from cached bytecode.
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONDONTWRITEBYTECODE"}
    for _ in range(7):
        for program, found in times.items():
            began = time.perf_counter()
            subprocess.run([sys.executable, "-c", _LEAVE + program], check=True, env=environment)
            found.append(time.perf_counter() - began)
    empty, ours = map(min, times.values())
    print_table(
        ["Empty window", "Fuzzyloom", "Ratio"], [[f"{empty:.2f} s", f"{ours:.2f} s", f"{ours / empty:.2f}"]]
    )


def main() -> None:
    lines = []
    with tempfile.TemporaryDirectory() as folder:
        for rows, inputs in ((1000, 9), (5000, 199), (100_000, 9), (1_000_000, 9)):
            path = Path(folder, "table.csv")
            write_table(generated_table(rows, inputs), path)
            window = open_window()
            opening = watch(window, partial(window.files.open_path, path))
            learning = watch(window, window.commands.learn.trigger)
            peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
            figures = [
                text
                for total, pause in (opening, learning)
                for text in (f"{total:.1f} s", f"{1000 * pause:.0f} ms")
            ]
            lines.append([f"{rows:,} × {inputs + 1}", *figures, f"{peak:.0f} MB"])
            window.document.close()
            window.hide()
    print_table(["Table", "Open", "Longest pause", "Learn", "Longest pause", "Peak memory so far"], lines)
    start_up()


if __name__ == "__main__":
    main()
