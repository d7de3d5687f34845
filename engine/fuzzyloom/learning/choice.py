"""Choosing how many rules to keep."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from fuzzyloom.arrays import Floats
from fuzzyloom.learning.scaling import wild
from fuzzyloom.learning.trials import Trial

_AS_GOOD = 1.005  # in mean squared error


@dataclass(frozen=True, eq=False)
class GradedTrial(Trial):
    """`squares` are squared errors: of a number, or of the classes' shares (the Brier score).

    Those tell sizes apart on far fewer rows than a count of wrong classes does.
    """

    squares: Floats


def choose(trials: Sequence[Trial]) -> Trial:
    """The fewest rules that do as well as the best, or the first trial if the best could be luck.

    The one-standard-error rule throughout would keep too few: a fold has fewer rows than the final model.
    """
    if len(trials[0].losses) < 2:
        return trials[0]
    losses = _telling(trials)
    means = losses.mean(axis=1)
    if not _beyond_luck(losses[0] - losses[means.argmin()]):
        return trials[0]
    return trials[int(np.argmax(means <= _AS_GOOD * means.min()))]


def _telling(trials: Sequence[Trial]) -> Floats:
    """Losses of at most 1, without the wild rows: those would outweigh all the others."""
    losses = np.array([trial.squares if isinstance(trial, GradedTrial) else trial.losses for trial in trials])
    if not trials[0].system.outputs[0].is_category:
        losses = losses[:, ~wild(np.sqrt(losses.min(axis=0)))]
    return np.asarray(losses / (losses.max() or 1.0))


def _beyond_luck(gains: Floats) -> bool:
    return bool(gains.mean() > gains.std() / np.sqrt(len(gains)))
