"""SVM-IF and f-SVM on sinc and Mackey-Glass, and the time and memory of SVM-IF up to 100,000 rows.

python -m benchmarks.svm [--parts sinc mackey-glass scaling] [--data FOLDER]

Errors are the median and the worst over the seeds. Times are CPU seconds on one thread.
"""

import argparse
import time
import tracemalloc
from itertools import product
from pathlib import Path

import numpy as np

from benchmarks.accuracy import DATA, as_dataset, friedman, read_numbers
from benchmarks.timing import print_table
from fuzzyloom.inference.predictor import Predictor
from fuzzyloom.learning.methods import learn
from fuzzyloom.learning.settings import SUPPORT_VECTOR_METHODS, LearnSettings, Method
from fuzzyloom.learning.svm.settings import Conclusions, SvmSettings
from fuzzyloom.progress import Monitor

PARTS = ("sinc", "mackey-glass", "scaling")


def sinc(rows):
    x = np.linspace(-3 * np.pi, 3 * np.pi, rows)
    return np.column_stack([x, np.sinc(x / np.pi)])


def accuracy(train, test, limit, seeds, unit=1.0):
    for method, conclusions in product(SUPPORT_VECTOR_METHODS, Conclusions):
        svm, errors, sizes = SvmSettings(conclusions=conclusions), [], []
        for seed in range(seeds):
            settings = LearnSettings(method=method, max_rules=limit, seed=seed, svm=svm)
            system = learn(as_dataset(train), settings).system
            errors.append(
                np.sqrt(np.mean((Predictor(system).predict(test[:, :-1]) - test[:, -1]) ** 2)) / unit
            )
            sizes.append(len(system.rules))
        yield method, conclusions, f"{np.median(errors):.2g}", f"{max(errors):.2g}", max(sizes)


def scaling():
    settings = LearnSettings(method=Method.SVM_IF)
    learn(as_dataset(friedman(50, 8, 0)), settings)  # so that no import is timed
    for rows in (1000, 10_000, 100_000):
        dataset, glances = as_dataset(friedman(rows, 8, 0)), [time.process_time()]
        tracemalloc.start()
        learn(dataset, settings, Monitor(should_stop=lambda seen=glances: seen.append(time.process_time())))
        glances.append(time.process_time())
        peak = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        yield (
            f"{rows:,}",
            f"{glances[-1] - glances[0]:.1f}",
            f"{np.diff(glances).max():.2f}",
            f"{peak / 1e6:.0f}",
        )


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--parts", nargs="+", choices=PARTS, default=PARTS)
    parser.add_argument("--data", type=Path, default=DATA, help="a folder that holds series/mackey_glass.csv")
    parser.add_argument("--seeds", type=int, default=3)
    options = parser.parse_args()
    headers = ["method", "conclusions", "median", "worst", "most rules"]
    if "sinc" in options.parts:
        print("RMSE on sinc: 50 points to learn from, and 1,001 to test")
        print_table(headers, accuracy(sinc(50), sinc(1001), 8, options.seeds))
    if "mackey-glass" in options.parts:
        train, test = np.split(read_numbers(options.data / "series" / "mackey_glass.csv"), [500])
        print("NDEI on Mackey-Glass")
        print_table(headers, accuracy(train, test, 16, options.seeds, test[:, -1].std()))
    if "scaling" in options.parts:
        print("Friedman's function with 8 inputs, timed while memory is traced")
        print_table(["rows", "CPU s", "longest wait for Stop, s", "peak MB allocated"], scaling())


if __name__ == "__main__":
    main()
