"""Five-fold error of the learning methods, against gradient boosting on the same folds.

python -m benchmarks.accuracy [--methods compact plain] [--sets core|all|classes|NAME ...] [--data FOLDER]

`--sets all classes` measures everything. Times are CPU seconds on one thread.
"""

import argparse
import time
from pathlib import Path
from statistics import geometric_mean
from typing import NamedTuple

import numpy as np
from sklearn.ensemble import HistGradientBoostingClassifier, HistGradientBoostingRegressor
from threadpoolctl import threadpool_limits

from benchmarks.timing import print_table
from fuzzyloom.data.dataset import prepare
from fuzzyloom.data.table import Column, Kind
from fuzzyloom.inference.inputs import Flag
from fuzzyloom.inference.predictor import Predictor
from fuzzyloom.learning.methods import learn
from fuzzyloom.learning.settings import LearnSettings, Method
from fuzzyloom.model.rules import Formula

DATA = Path(__file__).resolve().parents[2] / "shared" / "data"
CORE = ("ele1", "ele2", "autompg6", "friedman", "concrete", "wizmir", "airfoil", "ccpp")
CLASSES = ("iris", "wine", "wdbc", "pima", "glass", "newthyroid")
FOLDS = 5


class Figures(NamedTuple):
    """Of one method on one fold, or their means on a set. `coverage` is NaN where there is no band."""

    error: float
    seconds: float
    rules: float
    conditions: float
    terms: float
    unfired: float
    coverage: float


def friedman(rows, columns, seed):
    """Friedman's first function of five inputs, with noise of 1. The other inputs are idle."""
    rng = np.random.default_rng(seed)
    x = rng.random((columns, rows))
    y = 10 * np.sin(np.pi * x[0] * x[1]) + 20 * (x[2] - 0.5) ** 2 + 10 * x[3] + 5 * x[4]
    return np.column_stack([*x, y + rng.normal(size=rows)])


def read_numbers(path):
    """A CSV file of numbers under one line of names. The target is its last column."""
    return np.loadtxt(path, delimiter=",", skiprows=1)


def read_classes(path):
    """The same, but the last column is text. Gives the table, with codes in that column, and their labels."""
    cells = np.loadtxt(path, delimiter=",", skiprows=1, dtype=str)
    labels, codes = np.unique(cells[:, -1], return_inverse=True)
    return np.column_stack([cells[:, :-1].astype(float), codes]), tuple(labels.tolist())


def as_dataset(table, labels=()):
    *inputs, target = (Column(f"x{at}", Kind.NUMBER, values) for at, values in enumerate(table.T))
    if labels:
        target = Column(target.name, Kind.CATEGORY, target.values.astype(np.int32), labels)
    return prepare(inputs, target, np.arange(len(table)))


def splits(table):
    fold = np.random.RandomState(0).permutation(len(table)) % FOLDS
    return [(table[fold != test], table[fold == test]) for test in range(FOLDS)]


def error_on(test, predicted, labels):
    """The share of wrong classes, or the RMSE."""
    return np.mean(predicted != test[:, -1]) if labels else np.sqrt(np.mean((predicted - test[:, -1]) ** 2))


def boost(train, test, labels=()):
    """Gradient boosting's error, and the seconds that it took to fit."""
    model = (HistGradientBoostingClassifier if labels else HistGradientBoostingRegressor)(random_state=0)
    started = time.process_time()
    model.fit(train[:, :-1], train[:, -1])
    seconds = time.process_time() - started
    return error_on(test, model.predict(test[:, :-1]), labels), seconds


def measure(train, test, settings, labels=()):
    started = time.process_time()
    learned = learn(as_dataset(train, labels), settings)
    seconds = time.process_time() - started
    system = learned.system
    prediction = Predictor(system).run(test[:, [variable.id for variable in system.inputs]])
    predicted, coverage = prediction.values[:, 0], np.nan
    if labels:
        predicted = np.array([labels.index(system.outputs[0].categories[int(code)]) for code in predicted])
    elif learned.band is not None:
        low, high = learned.band.limits(predicted)
        coverage = np.mean((low <= test[:, -1]) & (test[:, -1] <= high))
    conclusions = [rule.conclusions[0] for rule in system.rules]
    return Figures(
        error=error_on(test, predicted, labels),
        seconds=seconds,
        rules=len(system.rules),
        conditions=np.mean([len(rule.conditions) for rule in system.rules]),
        terms=np.mean([len(part.terms) if isinstance(part, Formula) else 0 for part in conclusions]),
        unfired=np.mean(prediction.flags & Flag.NO_RULE.value > 0),
        coverage=coverage,
    )


def over_folds(function, table, *arguments):
    return np.mean([function(*fold, *arguments) for fold in splits(table)], axis=0)


def compare_regression(tables, methods):
    boosting = {name: over_folds(boost, table) for name, table in tables.items()}
    ratios = {}
    for settings in methods:
        found = {name: Figures(*over_folds(measure, table, settings)) for name, table in tables.items()}
        ratios[settings.method] = {name: found[name].error / boosting[name][0] for name in tables}
        print(f"{settings.method}\n")
        print_details(found, boosting)

    rows = [[name, *(f"{column[name]:.2f}" for column in ratios.values())] for name in tables]
    groups = {f"core {len(CORE)}": CORE} if set(CORE) < set(tables) else {}
    for title, names in (groups | {f"all {len(tables)}": tables}).items():
        means = (geometric_mean(column[name] for name in names) for column in ratios.values())
        rows.append([f"**{title}**", *(f"**{mean:.3f}**" for mean in means)])
    print("RMSE over boosting's, with geometric means\n")
    print_table(["set", *ratios], rows)


def print_details(found, boosting):
    slowness = {name: figures.seconds / boosting[name][1] for name, figures in found.items()}
    print_table(
        [
            "set",
            "RMSE",
            "boosting",
            "rules",
            "conditions",
            "terms",
            "no rule",
            "in band",
            "CPU s",
            "time ratio",
        ],
        (
            [
                name,
                *(f"{error:.4g}" for error in (each.error, boosting[name][0])),
                *(f"{count:.1f}" for count in (each.rules, each.conditions, each.terms)),
                *map(percent, (each.unfired, each.coverage)),
                f"{each.seconds:.2f}",
                f"{slowness[name]:.1f}",
            ]
            for name, each in found.items()
        ),
    )
    mean = Figures(*np.mean(list(found.values()), axis=0))
    covered = [each.coverage for each in found.values() if not np.isnan(each.coverage)]
    print(f"Means: {mean.rules:.1f} rules, {mean.conditions:.1f} conditions, {mean.terms:.1f} terms.")
    if covered:
        print(f"Rows in the band, mean of {len(covered)} sets: {percent(np.mean(covered))}")
    print(f"Fit time over boosting's, geometric mean: {geometric_mean(slowness.values()):.1f}\n")


def compare_classes(tables, settings):
    rows = {}
    for name, (table, labels) in tables.items():
        figures = Figures(*over_folds(measure, table, settings, labels))
        rows[name] = 1 - figures.error, 1 - over_folds(boost, table, labels)[0], figures.rules
    rows["**mean**"] = np.mean(list(rows.values()), axis=0)
    print("Classes predicted rightly\n")
    print_table(
        ["set", "rules' accuracy", "boosting's", "rules"],
        ([name, percent(own), percent(other), f"{rules:.1f}"] for name, (own, other, rules) in rows.items()),
    )


def percent(share):
    return "–" if np.isnan(share) else f"{share:.1%}"


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--methods", nargs="+", type=Method, choices=list(Method), default=list(Method))
    parser.add_argument("--sets", nargs="+", default=["core"], help="core, all, classes, or names of files")
    parser.add_argument("--data", type=Path, default=DATA, help="holds regression/ and classification/")
    parser.add_argument("--max-rules", type=int)
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    numbers = {path.stem: path for path in sorted((options.data / "regression").glob("*.csv"))}
    classes = {path.stem: path for path in options.data.glob("classification/*.csv") if path.stem in CLASSES}
    groups = {"core": CORE, "all": numbers, "classes": CLASSES}
    names = [name for given in options.sets for name in groups.get(given, [given])]
    if not names or not set(names) <= {*numbers, *classes}:
        parser.error(f"{options.data} does not hold these sets")

    def settings(method):
        return LearnSettings(method=method, max_rules=options.max_rules, seed=options.seed)

    if tables := {name: read_numbers(numbers[name]) for name in names if name in numbers}:
        compare_regression(tables, map(settings, options.methods))
    if tables := {name: read_classes(classes[name]) for name in names if name in classes}:
        compare_classes(tables, settings(Method.PLAIN))  # every method that takes classes learns them alike


if __name__ == "__main__":
    with threadpool_limits(1):
        main()
