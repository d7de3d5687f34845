"""The cost of one candidate in a whole Published search, against the literal Algorithm 4.1.

python -m benchmarks.search [--sets NAME ...] [--data FOLDER]

The search's whole time, clustering and breeding included, is divided by the distinct candidates that it
judged, so repeats earn it nothing. The literal version is timed on an even spread of the same candidates.
"""

import argparse
import time
from pathlib import Path
from unittest.mock import patch

import numpy as np
from threadpoolctl import threadpool_limits

from benchmarks.accuracy import DATA, as_dataset, read_numbers
from benchmarks.timing import print_table
from fuzzyloom.learning.fcm_ga import learn
from fuzzyloom.learning.fcm_ga.search import Search
from fuzzyloom.learning.settings import FcmSettings, LearnSettings, Preset
from tests.literal.algorithm import literal_error

LITERAL_CANDIDATES = 12


def compare(table):
    dataset, candidates, judge = as_dataset(table), [], Search._judge

    def record(search, partitions, *others):
        error = judge(search, partitions, *others)
        candidates.append(([part.choice for part in partitions], error * dataset.output.span**2))
        return error

    with patch.object(Search, "_judge", record):
        started = time.process_time()
        learn(dataset, LearnSettings(fcm=FcmSettings(preset=Preset.PUBLISHED)))
        fast = (time.process_time() - started) / len(candidates)

    table, apart = np.column_stack([dataset.x, dataset.y]), []
    started = time.process_time()
    for at in np.linspace(0, len(candidates) - 1, LITERAL_CANDIDATES, dtype=int):
        choices, error = candidates[at]
        _, clusters, fuzziness = zip(*choices, strict=True)
        apart.append(abs(np.sqrt(error / literal_error(table, clusters, fuzziness)) - 1))
    literal = (time.process_time() - started) / LITERAL_CANDIDATES
    times = f"{1000 * fast:.2f}", f"{1000 * literal:.0f}", f"{literal / fast:.0f}"
    return len(dataset), len(dataset.inputs), len(candidates), *times, f"{np.median(apart):.1%}"


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--sets", nargs="+", default=["ele1", "ele2", "autompg6", "friedman"])
    parser.add_argument("--data", type=Path, default=DATA, help="a folder that holds regression/NAME.csv")
    options = parser.parse_args()
    paths = [options.data / "regression" / f"{name}.csv" for name in options.sets]
    if missing := [str(path) for path in paths if not path.is_file()]:
        parser.error(f"not found: {', '.join(missing)}")
    print_table(
        ["set", "rows", "inputs", "candidates", "ms each", "literal ms", "times faster", "median RMSE gap"],
        ((path.stem, *compare(read_numbers(path))) for path in paths),
    )


if __name__ == "__main__":
    with threadpool_limits(1):
        main()
