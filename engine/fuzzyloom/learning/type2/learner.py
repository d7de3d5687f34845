"""The two phases, and the choice between their systems."""

from contextlib import suppress

import numpy as np
from msgspec.structs import replace

from fuzzyloom.data.dataset import Dataset
from fuzzyloom.learning import fcm_ga
from fuzzyloom.learning.learned import Learned
from fuzzyloom.learning.settings import LearnSettings, Method
from fuzzyloom.learning.team import Team
from fuzzyloom.learning.trials import Trial
from fuzzyloom.learning.type2.search import search
from fuzzyloom.learning.type2.spaces import FootprintSpace, MeasureSpace
from fuzzyloom.learning.validation import validated
from fuzzyloom.messages import Message
from fuzzyloom.progress import Monitor, Stopped

_FIRST_SHARE = 0.25  # of the time
_TUNING = Message.of("tuning-type-2", "Tuning the type-2 grades")
_NO_GAIN = Message.of(
    "type-1-kept", "Type-2 did not lower the error in validation, so the type-1 rules are kept."
)
_UNCHECKED = Message.of("type-1-kept", "Type-2 could not be validated, so the type-1 rules are kept.")


def learn(dataset: Dataset, settings: LearnSettings, monitor: Monitor, team: Team) -> Learned:
    """Its trials are the type-1 system and then, unless stopped before there was one, the type-2."""
    learned = validated(both_phases, dataset, settings, monitor, team)
    first, last = learned.trials[0], learned.trials[-1]
    if not len(last.losses) or first is last:
        return replace(learned, notes=(*learned.notes, _UNCHECKED))
    if last.losses.mean() >= first.losses.mean() * (1 - 1e-9):
        return replace(learned, notes=(*learned.notes, _NO_GAIN))
    return replace(learned, system=last.system)


def both_phases(dataset: Dataset, settings: LearnSettings, monitor: Monitor) -> Learned:
    first = fcm_ga.learn(dataset, settings, monitor.part(0, _FIRST_SHARE))
    systems, history = {Method.FCM_GA: first.system}, first.history
    stopped = True
    if not first.stopped:
        space = (MeasureSpace if settings.method is Method.HEDGE else FootprintSpace)(first.system, dataset)
        second = monitor.part(_FIRST_SHARE, 1)
        with suppress(Stopped):
            for done, (system, step) in enumerate(search(space, dataset, settings, second), 1):
                systems[settings.method], history = system, (*history, step)
                second.report(done / settings.ga.generations, _TUNING, history)
            stopped = False
    trials = tuple(Trial(method, system, np.empty(0), np.empty(0)) for method, system in systems.items())
    return replace(first, trials=trials, history=history, stopped=stopped)
