"""Timing and printing, shared by the benchmarks."""

import time
from collections.abc import Callable, Iterable, Sequence


def best_time(
    function: Callable[[], object], repeats: int = 5, clock: Callable[[], float] = time.perf_counter
) -> float:
    """Seconds for the quickest of several calls, which is the one that other programs disturbed least."""
    times = []
    for _ in range(repeats):
        start = clock()
        function()
        times.append(clock() - start)
    return min(times)


def print_table(headers: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """Print a Markdown table, a row at a time so that a long run shows its progress."""
    print(_line(headers), _line(["---"] * len(headers)), sep="\n")
    for row in rows:
        print(_line(row), flush=True)
    print()


def _line(cells: Sequence[object]) -> str:
    return "| " + " | ".join(map(str, cells)) + " |"
