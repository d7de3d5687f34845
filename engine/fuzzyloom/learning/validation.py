"""Out-of-fold errors for a method that makes the same few systems from any rows."""

from collections.abc import Callable
from functools import partial

import numpy as np
from msgspec.structs import replace

from fuzzyloom.analysis.scores import losses
from fuzzyloom.arrays import Floats
from fuzzyloom.data.dataset import Dataset
from fuzzyloom.inference.predictor import Predictor
from fuzzyloom.learning.learned import Learned
from fuzzyloom.learning.settings import LearnSettings
from fuzzyloom.learning.team import Team
from fuzzyloom.learning.trials import Fold, Trial, tested_rows, validation_folds
from fuzzyloom.messages import Message, UserError
from fuzzyloom.model.knowledge import bounded
from fuzzyloom.progress import Monitor, Stopped

Learner = Callable[[Dataset, LearnSettings, Monitor], Learned]

_VALIDATING = Message.of("validating", "Checking the rules on rows set aside")


def validated(
    learn: Learner, dataset: Dataset, settings: LearnSettings, monitor: Monitor, team: Team
) -> Learned:
    """Learn from all the rows here, where the user can watch, and once more without each fold."""
    folds = validation_folds(dataset, settings.seed)
    tickets = [team.start(partial(_without, learn, dataset, settings, fold)) for fold in folds]
    share = 1 / (1 + len(folds) / 2)
    learned = learn(dataset, settings, monitor.part(0, share))
    parts = team.gather(tickets, monitor.part(share, 1), _VALIDATING)
    answers = [part for part in parts if part is not None]
    trials = _untested(learned, settings)
    if answers and len(answers) == len(folds):
        actual = dataset.y[tested_rows(folds)]
        trials = tuple(
            Trial(trial.method, trial.system, predicted, losses(dataset.output, actual, predicted))
            for trial, predicted in zip(trials, np.hstack(answers), strict=False)  # Stop can leave fewer
        )
    return replace(learned, trials=trials)


def _untested(learned: Learned, settings: LearnSettings) -> tuple[Trial, ...]:
    return learned.trials or (Trial(settings.method, learned.system, np.empty(0), np.empty(0)),)


def _without(
    learn: Learner, dataset: Dataset, settings: LearnSettings, fold: Fold, monitor: Monitor
) -> Floats | None:
    try:
        learned = learn(dataset.take(fold.training), settings, monitor)
    except UserError:  # the rows that are left can be too few, or all alike
        return None
    if learned.stopped:
        raise Stopped
    # A bound can cut the outer words of a Mamdani output, and so change other answers than those past it.
    systems = (bounded(trial.system, settings.knowledge) for trial in _untested(learned, settings))
    return np.array(
        [Predictor(each).run(dataset.x[fold.test], monitor.part(1, 1)).values[:, 0] for each in systems]
    )
