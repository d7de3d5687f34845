"""The table of learning methods, and Automatic, which tries those that suit the data."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

import numpy as np
from msgspec.structs import replace
from threadpoolctl import threadpool_limits

from fuzzyloom.analysis.calibration import calibrate
from fuzzyloom.data.dataset import Dataset
from fuzzyloom.learning import compact, fcm_ga, type2
from fuzzyloom.learning.choice import choose
from fuzzyloom.learning.knowledge.guided import grow_guided
from fuzzyloom.learning.knowledge.honouring import honoured, informed, is_guided
from fuzzyloom.learning.learned import Candidate, Learned
from fuzzyloom.learning.scaling import left_out
from fuzzyloom.learning.settings import LearnSettings, Method
from fuzzyloom.learning.svm import learner as svm
from fuzzyloom.learning.team import ALONE, Team
from fuzzyloom.learning.trials import Trial, simplest_within_noise, tested_rows, validation_folds
from fuzzyloom.learning.validation import validated
from fuzzyloom.messages import Message, UserError
from fuzzyloom.model.rules import Formula
from fuzzyloom.model.system import FuzzySystem
from fuzzyloom.progress import SILENT, Monitor, Step, Stopped

_AUTOMATIC_CELLS, _AUTOMATIC_ROWS = 1_500_000, 30_000
_OTHERS = Message.of("other-methods", "Trying the other methods")
FOUND_NOTHING = Message.of(
    "found-nothing", "Learning found no pattern that holds on new rows, so every row gets the same answer."
)


def learn(
    dataset: Dataset, settings: LearnSettings, monitor: Monitor = SILENT, team: Team = ALONE
) -> Learned:
    if settings.method is Method.AUTO:
        # A few dozen rules gain nothing from more rows, and every task is sent its own copy of them.
        dataset = dataset.thinned(max(_AUTOMATIC_CELLS // len(dataset.inputs), _AUTOMATIC_ROWS))
    dataset, settings = informed(dataset, settings)
    # Threaded sums round differently on different machines, and gain nothing on arrays this small.
    with threadpool_limits(1):
        learned = honoured(
            lambda each, part: METHODS[each.method](dataset, each, part, team), dataset, settings, monitor
        )
    actual = dataset.y[tested_rows(validation_folds(dataset, settings.seed))]

    def candidate(trial: Trial) -> Candidate:
        if not len(trial.losses):
            return Candidate(method=trial.method, system=trial.system)
        return Candidate(
            method=trial.method,
            system=trial.system,
            error=trial.error,
            band=None if dataset.output.is_category else calibrate(actual, trial.predicted),
        )

    stopped = learned.stopped or monitor.should_stop()
    notes = (*learned.notes, FOUND_NOTHING) if _is_constant(learned.system) and not stopped else learned.notes
    return replace(learned, candidates=tuple(map(candidate, learned.trials)), notes=notes, stopped=stopped)


def _is_constant(system: FuzzySystem) -> bool:
    parts = (part for rule in system.rules for part in rule.conclusions)
    return len(system.rules) == 1 and not any(isinstance(part, Formula) and part.terms for part in parts)


def _grown(dataset: Dataset, settings: LearnSettings, monitor: Monitor, _: Team) -> Learned:
    if is_guided(settings):
        trials = grow_guided(dataset, settings, monitor)
    else:
        trials = compact.grow(dataset, settings.method, settings.max_rules, settings.seed, monitor)
    errors = [trial.error for trial in trials if len(trial.losses)]
    history = tuple(Step("growing", float(error)) for error in np.minimum.accumulate(errors))
    notes = left_out(dataset)
    return Learned(system=choose(trials).system, trials=tuple(trials), history=history, notes=notes)


def _from_vectors(dataset: Dataset, settings: LearnSettings, monitor: Monitor, _: Team) -> Learned:
    return svm.learn(dataset, settings, monitor)


def _automatic(dataset: Dataset, settings: LearnSettings, monitor: Monitor, team: Team) -> Learned:
    if dataset.output.is_category:
        return _grown(dataset, replace(settings, method=Method.PLAIN), monitor, team)
    others = [replace(settings, method=method) for method in (Method.SVM_IF, Method.COMPACT, Method.PLAIN)]
    tickets = [team.start(partial(_alone, dataset, each)) for each in others]
    watched: Learned | None = None
    notes: tuple[Message, ...] = ()
    try:
        with suppress(Stopped):
            watched = METHODS[Method.FCM_GA](
                dataset, replace(settings, method=Method.FCM_GA), monitor.part(0, 0.5), team
            )
    except UserError as error:
        notes = (Message.of("method-skipped", "FCM + GA was left out."), error.message)
    results = [found for found in (watched, *team.gather(tickets, monitor.part(0.5, 1), _OTHERS)) if found]
    if not results:
        raise Stopped
    trials = tuple(trial for found in results for trial in found.trials)
    tested = [trial for trial in trials if len(trial.losses)]
    best = simplest_within_noise(tested) if tested else None
    picked = next((found for found in results if best in found.trials), results[-1])
    system = (best or picked).system
    if watched and watched is not picked:  # its plots stay on show
        notes = watched.notes
    shown = watched or Learned(system=system)
    return replace(shown, system=system, trials=trials, notes=(*notes, *picked.notes))


def _alone(dataset: Dataset, settings: LearnSettings, monitor: Monitor) -> Learned:
    if settings.method is Method.SVM_IF:  # as one method among several, it must not double the wait
        return svm.learn(dataset, settings, monitor, svm.QUICK)
    return METHODS[settings.method](dataset, settings, monitor, ALONE)


METHODS: dict[Method, Callable[[Dataset, LearnSettings, Monitor, Team], Learned]] = {
    Method.AUTO: _automatic,
    Method.FCM_GA: partial(validated, fcm_ga.learn),
    Method.COMPACT: _grown,
    Method.PLAIN: _grown,
    Method.SVM_IF: _from_vectors,
    Method.F_SVM: _from_vectors,
    Method.HEDGE: type2.learn,
    Method.INTERVAL: type2.learn,
}
