"""Candidate models, tested on the same folds so that they can be compared row by row."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from fuzzyloom.analysis.scores import error_of
from fuzzyloom.arrays import Floats, Indices
from fuzzyloom.data.dataset import Dataset
from fuzzyloom.data.split import shuffled_places
from fuzzyloom.learning.settings import Method
from fuzzyloom.model.rules import Formula
from fuzzyloom.model.system import FuzzySystem

_FOLDS = 4
_ONE_FOLD_FROM = 4000
_MOST_TESTED = 10_000


@dataclass(frozen=True, eq=False)
class Fold:
    training: Indices
    test: Indices


@dataclass(frozen=True, eq=False)
class Trial:
    """`system` has learned from every row. The rest is about systems made the same way without a fold.

    `predicted` and `losses` run through the folds' test rows in order, and are empty if there were no folds.
    """

    method: Method
    system: FuzzySystem
    predicted: Floats
    losses: Floats

    @property
    def error(self) -> float:
        """In validation, or infinite if there were no folds."""
        return float(error_of(self.system.outputs[0], self.losses.mean())) if len(self.losses) else np.inf

    @property
    def size(self) -> int:
        """How much there is to read: conditions, conclusions and the terms of formulas."""
        return sum(
            len(rule.conditions)
            + sum(1 + len(c.terms) if isinstance(c, Formula) else 1 for c in rule.conclusions)
            for rule in self.system.rules
        )


def validation_folds(dataset: Dataset, seed: int) -> list[Fold]:
    """Every fold of a small table, or one of a large table. Rows of one group stay together."""
    places, testable = np.ones(len(dataset)), slice(None) if dataset.trusted is None else ~dataset.trusted
    places[testable] = shuffled_places(dataset.groups[testable], seed)  # the place 1 is in no fold
    if len(dataset) >= _ONE_FOLD_FROM:
        tests = [places < min(1 / _FOLDS, _MOST_TESTED / len(dataset))]
    else:
        tests = [(places * _FOLDS).astype(np.intp) == fold for fold in range(_FOLDS)]
    return [
        Fold(np.flatnonzero(~test), np.flatnonzero(test)) for test in tests if test.any() and not test.all()
    ]


def tested_rows(folds: Sequence[Fold]) -> Indices:
    return np.concatenate([np.empty(0, dtype=np.intp), *(fold.test for fold in folds)])


def simplest_within_noise(trials: Sequence[Trial]) -> Trial:
    """The smallest trial whose losses exceed the best one's by at most a standard error of the difference."""
    if len(trials[0].losses) < 2:
        return min(trials, key=lambda trial: trial.size)
    best = min(trials, key=lambda trial: float(trial.losses.mean()))

    def within_noise(trial: Trial) -> bool:
        excess = trial.losses - best.losses
        return bool(excess.mean() <= excess.std(ddof=1) / np.sqrt(len(excess)))

    return min(filter(within_noise, trials), key=lambda trial: trial.size)
