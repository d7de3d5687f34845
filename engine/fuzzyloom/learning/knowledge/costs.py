"""Where the rows disagree with a fact, and what keeping to it costs in validation error."""

from collections.abc import Callable, Iterator

import numpy as np
from msgspec.structs import replace

from fuzzyloom.analysis.boxes import guaranteed
from fuzzyloom.analysis.scores import amount, error_of
from fuzzyloom.data.dataset import Dataset
from fuzzyloom.learning.learned import Learned
from fuzzyloom.learning.settings import LearnSettings
from fuzzyloom.learning.trials import Trial
from fuzzyloom.messages import Message
from fuzzyloom.model.knowledge import Knowledge, called, directed
from fuzzyloom.model.sentences import short_name
from fuzzyloom.progress import Monitor, Stopped

DISAGREES = "data-disagrees"
_WEIGHING = Message.of("weighing-facts", "Comparing the facts with the rows")
_STANDARD_ERRORS = 2
_RISES = "The rows disagree that {output} rises with {name}. The validation error is {kept} with that fact, and {dropped} without."
_FALLS = "The rows disagree that {output} falls with {name}. The validation error is {kept} with that fact, and {dropped} without."
_BEYOND = "Rows have {output} outside the bounds ({count}). The validation error is {kept} with the bounds, and {dropped} without."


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
        quiet = Monitor(lambda progress: part.report(progress.fraction, _WEIGHING), monitor.should_stop)
        trial = _chosen(run(replace(settings, method=kept.method, knowledge=fewer), quiet))
        if monitor.should_stop() or len(trial.losses) != len(kept.losses):
            raise Stopped
        return trial

    def said(template: str, dropped: Trial, **arguments: str | int) -> Message:
        first, second = (amount(output, float(error_of(output, t.losses.mean()))) for t in (kept, dropped))
        return Message.of(
            DISAGREES, template, output=short_name(output), kept=first, dropped=second, **arguments
        )

    least, most = knowledge.bounds
    if beyond := int(((dataset.y < least) | (dataset.y > most)).sum()):
        yield said(_BEYOND, without(replace(knowledge, at_least=None, at_most=None)), count=beyond)
    if not (signs := directed(knowledge, dataset.inputs)):
        return
    free = without(knowledge.with_directions(()))
    agreed = guaranteed(free.system, free.system.outputs[0], signs)
    for variable in (v for v in dataset.inputs if v.id in signs and v.id not in agreed):
        others = [fact for fact in knowledge.directions if called(fact[0], dataset.inputs) != variable]
        dropped = without(knowledge.with_directions(others)) if others else free
        excess = kept.losses - dropped.losses
        if excess.mean() > _STANDARD_ERRORS * excess.std() / np.sqrt(len(excess)):
            yield said(_RISES if signs[variable.id] > 0 else _FALLS, dropped, name=short_name(variable))


def _chosen(learned: Learned) -> Trial:
    return next(trial for trial in learned.trials if trial.system is learned.system)
