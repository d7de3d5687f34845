"""Where the rows disagree with a fact, and what keeping to it costs in validation error."""

from collections.abc import Callable, Iterator

import numpy as np
from msgspec.structs import replace

from fuzzyloom.analysis.scores import amount
from fuzzyloom.data.dataset import Dataset
from fuzzyloom.inference.predictor import Predictor
from fuzzyloom.learning.knowledge.kinds import DISAGREES
from fuzzyloom.learning.learned import Learned
from fuzzyloom.learning.settings import LearnSettings
from fuzzyloom.learning.trials import Trial
from fuzzyloom.messages import Message
from fuzzyloom.model.knowledge import Knowledge, called, directed
from fuzzyloom.model.sentences import short_name
from fuzzyloom.model.system import FuzzySystem
from fuzzyloom.model.variables import Variable
from fuzzyloom.progress import Monitor, Stopped

_WEIGHING = Message.of("weighing-facts", "Comparing the facts with the rows")
_STANDARD_ERRORS = 2
_NOTICEABLE = 0.02  # of the squared error
_TO_BLAME = 0.25  # the share of the extra squared error that must come from going against the rows
_ROWS, _PLACES = 1000, 16
_RISES = (
    "The rows disagree that {output} rises with {name}. "
    "The validation error is {kept} with that fact, and {dropped} without."
)
_FALLS = (
    "The rows disagree that {output} falls with {name}. "
    "The validation error is {kept} with that fact, and {dropped} without."
)
_BEYOND = (
    "Rows have {output} outside the bounds ({count}). "
    "The validation error is {kept} with the bounds, and {dropped} without."
)


def costs(
    run: Callable[[LearnSettings, Monitor], Learned],
    dataset: Dataset,
    settings: LearnSettings,
    learned: Learned,
    monitor: Monitor,
) -> Iterator[Message]:
    """Learns again without each fact that the rows put in doubt, on the same folds."""
    knowledge, output, kept = settings.knowledge, dataset.output, _chosen(learned)
    if not len(kept.losses):
        return
    done = 0

    def without(fewer: Knowledge) -> Trial:
        nonlocal done
        part, done = monitor.part(1 - 0.5**done, 1 - 0.5 ** (done + 1)), done + 1
        part.checkpoint(0, _WEIGHING)
        quiet = part.saying(_WEIGHING)
        trial = _chosen(run(replace(settings, method=kept.method, knowledge=fewer), quiet))
        if monitor.should_stop() or len(trial.losses) != len(kept.losses):
            raise Stopped
        return trial

    def said(template: str, dropped: Trial, **arguments: str | int) -> Message:
        first, second = (amount(output, t.error) for t in (kept, dropped))
        return Message.of(
            DISAGREES, template, output=short_name(output), kept=first, dropped=second, **arguments
        )

    least, most = knowledge.bounds
    if beyond := int(((dataset.y < least) | (dataset.y > most)).sum()):
        yield said(_BEYOND, without(replace(knowledge, at_least=None, at_most=None)), count=beyond)
    if not (signs := directed(knowledge, dataset.inputs)):
        return
    free = without(knowledge.with_directions(()))
    for variable in (v for v in dataset.inputs if v.id in signs):
        contrary = _contrary(free.system, dataset, variable, signs[variable.id])
        if contrary <= _NOTICEABLE * free.losses.mean():
            continue
        others = [fact for fact in knowledge.directions if called(fact[0], dataset.inputs) != variable]
        dropped = without(knowledge.with_directions(others)) if others else free
        excess = kept.losses - dropped.losses
        # Any fact sends the search another way, so a worse error is not by itself a disagreement.
        if _STANDARD_ERRORS * excess.std() / np.sqrt(len(excess)) < excess.mean() < contrary / _TO_BLAME:
            yield said(_RISES if signs[variable.id] > 0 else _FALLS, dropped, name=short_name(variable))


def _contrary(system: FuzzySystem, dataset: Dataset, variable: Variable, sign: int) -> float:
    """The mean square by which the system's answers on the rows must move if it is to keep to a direction."""
    x, column = dataset.thinned(_ROWS).x, dataset.inputs.index(variable)
    predictor = Predictor(system)
    own = predictor.run(x).values[:, 0]
    above, below, moved = own, own, x.copy()
    for value in np.quantile(x[:, column], np.linspace(0, 1, _PLACES)):
        moved[:, column] = value
        answers, earlier = predictor.run(moved).values[:, 0], sign * value < sign * x[:, column]
        above = np.where(earlier, np.maximum(above, answers), above)
        below = np.where(earlier, below, np.minimum(below, answers))
    return float(np.mean(((above + below) / 2 - own) ** 2))


def _chosen(learned: Learned) -> Trial:
    return next(trial for trial in learned.trials if trial.system is learned.system)
