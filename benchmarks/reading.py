"""Reading and writing a large CSV beside pandas: `python -m benchmarks.reading [--rows N]`."""

import argparse
import sys
import tempfile
import threading
import time
import tracemalloc
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

import numpy as np
import pandas as pd

from benchmarks.timing import best_time, print_table
from fuzzyloom.data.reading import read_table
from fuzzyloom.data.writing import write_table
from fuzzyloom_gui.app import SWITCH_SECONDS


def tables(rows: int) -> Iterator[tuple[str, pd.DataFrame, dict[str, str]]]:
    """Ten columns each, with the settings that pandas needs to be told and Fuzzyloom works out."""
    random = np.random.default_rng(0)
    decimals = pd.DataFrame(random.normal(50, 20, (rows, 10)).round(4), columns=list("abcdefghij"))
    yield "decimals", decimals, {}
    yield "whole numbers", (100 * decimals).astype(int), {}
    yield "5% blanks", decimals.mask(random.random(decimals.shape) < 0.05), {}
    yield "decimal commas", decimals, {"sep": ";", "decimal": ","}
    mixed = decimals.assign(
        a=[f"S{number:07}" for number in range(rows)],
        b=np.datetime64("2020-01-01") + np.arange(rows) * np.timedelta64(60, "s"),
        c=random.choice(["Hà Nội", "Huế", "Đà Nẵng, port"], rows),
    )
    yield "ID, date, category", mixed, {}


def seconds(work: Callable[[], object]) -> float:
    """Processor time, which other programs on the machine disturb least."""
    return best_time(work, 1, time.process_time)


def longest_pause(work: Callable[[], object]) -> float:
    """How long another thread, such as the window's, is kept waiting under the window's setting."""
    sys.setswitchinterval(SWITCH_SECONDS)
    worker, longest = threading.Thread(target=work), 0.0
    worker.start()
    while worker.is_alive():
        start = time.perf_counter()
        time.sleep(0.001)
        longest = max(longest, time.perf_counter() - start)
    return longest


def peak_megabytes(work: Callable[[], object]) -> float:
    tracemalloc.start()
    work()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak / 1e6


def compare(rows: int, path: Path) -> Iterator[list[str]]:
    for name, frame, settings in tables(rows):
        their_writing = seconds(partial(frame.to_csv, path, index=False, **settings))
        read, their_read = partial(read_table, path), partial(pd.read_csv, path, **settings)
        table = read()
        np.testing.assert_array_equal(table.columns[-1].values, frame["j"])
        # In turns, so that a busy spell falls on both.
        reading, their_reading = np.min([(seconds(read), seconds(their_read)) for _ in range(7)], axis=0)
        writing = seconds(partial(write_table, table, path.with_name("out.csv")))
        yield [
            name,
            f"{reading:.2f}",
            f"{reading / their_reading:.1f}",
            f"{peak_megabytes(read):.0f}",
            f"{1000 * longest_pause(read):.0f}",
            f"{writing:.1f}",
            f"{writing / their_writing:.2f}",
        ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rows", type=int, default=1_000_000)
    rows = parser.parse_args().rows
    headers = [
        "Table",
        "Read (s)",
        "× pandas",
        "Allocated (MB)",
        "Longest pause (ms)",
        "Write (s)",
        "× pandas",
    ]
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "table.csv"
        print_table(headers, compare(rows, path))
        writing = seconds(partial(write_table, read_table(path), path.with_suffix(".xlsx")))
        print(f"Writing the last table as xlsx: {writing:.1f} s")


if __name__ == "__main__":
    main()
