"""`time-start`: how soon the .deb's window appears, beside the checkout's."""

import os
import statistics
import tempfile
import time
from pathlib import Path

from build_scripts import environment
from build_scripts.processes import SetupError, must
from build_scripts.trials import screen
from build_scripts.trials.deb import newest_deb

_ROUNDS = 21


def main() -> None:
    deb = newest_deb()
    environment.set_up_for_building()  # the checkout, with the Python and the packages that were frozen
    # Unpacked here, not installed in another root, so that both windows meet the same fonts and libraries.
    with tempfile.TemporaryDirectory() as folder, screen.virtual_screen():
        must(["dpkg-deb", "--extract", deb, folder])
        programs = {
            "Installed": Path(folder, "usr/bin/fuzzyloom"),
            "Checkout": environment.program("fuzzyloom", environment.BUILD_VENV),
        }
        variables = {"DISPLAY": os.environ["DISPLAY"], "HOME": folder, "LANG": "C.UTF-8"}
        rounds = [[_seconds(program, variables) for program in programs.values()] for _ in range(_ROUNDS + 1)]
    del rounds[0]  # it fills the caches of fonts and bytecode
    for name, times in zip(programs, zip(*rounds, strict=True), strict=True):
        print(f"{name:10} median {statistics.median(times):.3f} s, fastest {min(times):.3f} s")
    ratio = statistics.median(installed / checkout for installed, checkout in rounds)
    print(f"Installed / checkout: {ratio:.2f} (median of {_ROUNDS} pairs)")
    if ratio > 1:
        raise SetupError("The installed window is slower to appear than the checkout's.")


def _seconds(program: Path, variables: dict[str, str]) -> float:
    with screen.new_windows() as appeared:
        began = time.perf_counter()
        with screen.running([program], variables):
            screen.wait_for(f"the window of {program}", appeared, pause=0.002)
            return time.perf_counter() - began
