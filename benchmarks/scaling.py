"""Time and peak memory of learning, against the rows and columns of a generated table.

python -m benchmarks.scaling [--method compact] [--shapes 10000x10 5000x200 ...]

Each table is learned in a fresh process. Its peak memory includes the table and the interpreter.
The longest wait is between two looks at the Stop button.
"""

import argparse
import resource
import sys
import time
from concurrent.futures import ProcessPoolExecutor

import numpy as np
from threadpoolctl import threadpool_limits

from benchmarks.accuracy import as_dataset, boost, error_on, friedman
from benchmarks.timing import print_table
from fuzzyloom.inference.predictor import Predictor
from fuzzyloom.learning.methods import learn
from fuzzyloom.learning.settings import LearnSettings, Method
from fuzzyloom.progress import Monitor

SHAPES = ("1000x10", "10000x10", "100000x10", "1000000x10", "5000x20", "5000x200")
TEST_ROWS = 5000


def measure(rows, columns, method):
    train, test = friedman(rows, columns, 0), friedman(TEST_ROWS, columns, 1)
    dataset, looks = as_dataset(train), [time.process_time()]
    monitor = Monitor(should_stop=lambda: bool(looks.append(time.process_time())))
    system = learn(dataset, LearnSettings(method=method), monitor).system
    looks.append(time.process_time())
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
    error = error_on(test, Predictor(system).run(test[:, :-1]).values[:, 0], ())
    with threadpool_limits(1):
        boosting_error, boosting_seconds = boost(train, test)
    seconds = looks[-1] - looks[0]
    figures = seconds, seconds / boosting_seconds, np.diff(looks).max(), error / boosting_error
    return f"{rows:,}", columns, len(system.rules), *(f"{figure:.2f}" for figure in figures), f"{peak:.0f}"


def shape(text):
    rows, columns = map(int, text.split("x"))
    if rows < 20 or columns < 5:
        raise argparse.ArgumentTypeError("a table needs at least 20 rows and 5 columns")
    return rows, columns


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--method", type=Method, choices=list(Method), default=Method.COMPACT)
    parser.add_argument("--shapes", nargs="+", type=shape, default=list(map(shape, SHAPES)))
    options = parser.parse_args()
    with ProcessPoolExecutor(1, max_tasks_per_child=1) as pool:
        print_table(
            ["rows", "inputs", "rules", "CPU s", "time ratio", "longest wait s", "error ratio", "peak MB"],
            (pool.submit(measure, *size, options.method).result() for size in options.shapes),
        )


if __name__ == "__main__":
    main()
