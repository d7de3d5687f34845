"""Five-fold error of the learning methods, as a ratio to gradient boosting's on the same folds.

python -m benchmarks.accuracy [--methods fcm-ga] [--sets core|all|NAME ...] [--data FOLDER]
"""

import argparse
import time
from pathlib import Path
from statistics import geometric_mean

import numpy as np
from sklearn.ensemble import HistGradientBoostingRegressor
from threadpoolctl import threadpool_limits

from benchmarks.timing import print_table
from fuzzyloom.data.dataset import prepare
from fuzzyloom.data.table import Column, Kind
from fuzzyloom.inference.inputs import Flag
from fuzzyloom.inference.predictor import Predictor
from fuzzyloom.learning.methods import learn
from fuzzyloom.learning.settings import LearnSettings, Method

DATA = Path(__file__).resolve().parents[2] / "shared" / "data"
CORE = ("ele1", "ele2", "autompg6", "friedman", "concrete", "wizmir", "airfoil", "ccpp")
FOLDS = 5


def read_numbers(path):
    """A CSV file of numbers under one line of names. The target is its last column."""
    return np.loadtxt(path, delimiter=",", skiprows=1)


def as_dataset(table):
    columns = [Column(f"x{at}", Kind.NUMBER, values) for at, values in enumerate(table.T)]
    return prepare(columns[:-1], columns[-1], np.arange(len(table)))


def splits(table):
    fold = np.random.RandomState(0).permutation(len(table)) % FOLDS
    return [(table[fold != test], table[fold == test]) for test in range(FOLDS)]


def rmse(predicted, test):
    return np.sqrt(np.mean((predicted - test[:, -1]) ** 2))


def boosting_error(train, test):
    model = HistGradientBoostingRegressor(random_state=0).fit(train[:, :-1], train[:, -1])
    return rmse(model.predict(test[:, :-1]), test)


def measure(train, test, settings):
    """Error, rules, conditions a rule, the percentage of rows that fire no rule, and CPU seconds."""
    started = time.process_time()
    system = learn(as_dataset(train), settings).system
    seconds = time.process_time() - started
    prediction = Predictor(system).run(test[:, [variable.id for variable in system.inputs]])
    conditions = np.mean([len(rule.conditions) for rule in system.rules])
    unfired = 100 * np.mean(prediction.flags & Flag.NO_RULE.value > 0)
    return rmse(prediction.values[:, 0], test), len(system.rules), conditions, unfired, seconds


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--methods", nargs="+", type=Method, choices=list(Method), default=list(Method))
    parser.add_argument("--sets", nargs="+", default=["core"], help="core, all, or names of files")
    parser.add_argument("--data", type=Path, default=DATA, help="a folder that holds regression/NAME.csv")
    parser.add_argument("--max-rules", type=int)
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    files = {path.stem: path for path in sorted((options.data / "regression").glob("*.csv"))}
    names = [name for given in options.sets for name in {"core": CORE, "all": files}.get(given, [given])]
    if not names or not set(names) <= set(files):
        parser.error(f"{options.data / 'regression'} does not hold these sets")

    folds = {name: splits(read_numbers(files[name])) for name in names}
    boosting = {name: np.mean([boosting_error(*fold) for fold in folds[name]]) for name in names}
    for method in options.methods:
        settings = LearnSettings(method=method, max_rules=options.max_rules, seed=options.seed)
        rows, ratios = [], {}
        for name in names:
            error, *others = np.mean([measure(*fold, settings) for fold in folds[name]], axis=0)
            ratios[name] = error / boosting[name]
            errors = [f"{error:.4g}", f"{boosting[name]:.4g}", f"{ratios[name]:.2f}"]
            rows.append([name, *errors, *(f"{figure:.1f}" for figure in others)])
        print(f"\n{method}")
        print_table(["set", "RMSE", "boosting", "ratio", "rules", "conditions", "no rule %", "CPU s"], rows)
        print(f"Error ratio, geometric mean of {len(ratios)} sets: {geometric_mean(ratios.values()):.3f}")
        if set(CORE) < set(ratios):
            print(f"Error ratio, core sets: {geometric_mean(ratios[name] for name in CORE):.3f}")


if __name__ == "__main__":
    with threadpool_limits(1):
        main()
