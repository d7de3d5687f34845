"""Type-2 systems: the speed of interval inference, and the error of both kinds beside type-1's.

    uv pip install --group bench
    python -m benchmarks.type2 speed|accuracy [--folds 5] [--shared FOLDER]

Each type-1 error is that of the system which the type-2 one was made from. "Kept" is the system that
validation chose, which is what a user gets. Mackey-Glass learns from 500 rows and is tested on the next 500.
"""

import argparse
from pathlib import Path
from statistics import geometric_mean

import numpy as np
from threadpoolctl import threadpool_limits

from benchmarks.accuracy import CORE, DATA, FOLDS, as_dataset, error_on, read_numbers, splits
from benchmarks.inference_models import interval_reference
from benchmarks.timing import print_table
from fuzzyloom.inference.predictor import Predictor
from fuzzyloom.learning.methods import learn
from fuzzyloom.learning.settings import TYPE_2_METHODS, LearnSettings
from fuzzyloom.model.system import Reduction

NOISE = (0.0, 0.1, 0.3)  # on every cell, in standard deviations of the series


def speed(folder):
    """ferrifuzz works out the centre of sets by another formula, so it is no yardstick there."""
    from benchmarks.inference import BATCHES, ours, rates, with_ferrifuzz  # only this part needs the peers

    rows = np.random.default_rng(1).random((max(BATCHES), 2))
    for reduction in Reduction:
        system, known, answers = interval_reference(folder, reduction)
        runners = {"Fuzzyloom": ours(system)}
        if reduction is Reduction.CENTROID:
            runners["ferrifuzz"] = with_ferrifuzz(system)
        speeds = {library: rates(runner, rows) for library, runner in runners.items()}
        for library, runner in runners.items():
            lead = "{:.1f}x / {:.1f}x".format(*speeds["Fuzzyloom"] / speeds[library])
            error = np.abs(runner(known)() - answers).max()
            yield [reduction, library, *(f"{rate:,.0f}" for rate in speeds[library]), lead, f"{error:.0e}"]


def errors(train, test):
    """The RMSE of type-1, then of each kind as tuned and as kept."""
    found = []
    for method in TYPE_2_METHODS:
        learned = learn(as_dataset(train), LearnSettings(method=method))
        x = test[:, [variable.id for variable in learned.system.inputs]]
        first, tuned = (error_on(test, Predictor(one.system).predict(x), ()) for one in learned.candidates)
        found += [tuned, (first, tuned)[learned.chosen]]
    return [first, *found]


def tasks(data, folds):
    for name in CORE:
        yield name, splits(read_numbers(data / "regression" / f"{name}.csv"))[:folds]
    table = read_numbers(data / "series" / "mackey_glass.csv")
    for level in NOISE:
        noisy = table + np.random.default_rng(0).normal(0, level * table[:, -1].std(), table.shape)
        yield f"Mackey-Glass, {level:.0%} noise", [(noisy[:500], noisy[500:])]


def accuracy(data, folds):
    ratios = []
    for name, parts in tasks(data, folds):
        first, *others = np.mean([errors(*part) for part in parts], axis=0)
        ratios.append(np.array(others) / first)
        yield [name, f"{first:.4g}", *(f"{error:.4g} ({error / first - 1:+.1%})" for error in others)]
    yield ["**Geometric mean**", "", *(f"**{geometric_mean(each) - 1:+.1%}**" for each in np.array(ratios).T)]


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("part", choices=["speed", "accuracy"])
    parser.add_argument("--folds", type=int, default=FOLDS, help="how many of the five folds to run")
    parser.add_argument("--shared", type=Path, default=DATA.parent, help="holds data/ and reference/")
    options = parser.parse_args()
    if options.part == "speed":
        headers = ["Reduction", "Library", "Rows/s", "Rows/CPU s", "Our lead, wall / CPU", "Largest error"]
        print_table(headers, speed(options.shared / "reference" / "inference"))
    else:
        headers = ["Set", "Type-1", "Hedge", "Hedge, kept", "Interval", "Interval, kept"]
        with threadpool_limits(1):
            print_table(headers, accuracy(options.shared / "data", options.folds))


if __name__ == "__main__":
    main()
