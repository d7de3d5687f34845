"""The one way in which knowledge reaches every method, and what is said about it afterwards."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace as changed

from msgspec.structs import replace

from fuzzyloom.analysis.boxes import guaranteed
from fuzzyloom.analysis.checks.facts import standing
from fuzzyloom.analysis.directions import LINES, breaches
from fuzzyloom.analysis.scores import losses
from fuzzyloom.arrays import Floats
from fuzzyloom.data.dataset import Dataset
from fuzzyloom.data.examples import with_examples
from fuzzyloom.inference.predictor import Predictor
from fuzzyloom.learning.choice import choose
from fuzzyloom.learning.knowledge.costs import costs
from fuzzyloom.learning.knowledge.frame import framed, given_inputs
from fuzzyloom.learning.knowledge.kinds import Known, kinds_in, needs_plain
from fuzzyloom.learning.knowledge.objections import objections
from fuzzyloom.learning.learned import Learned
from fuzzyloom.learning.settings import LearnSettings, Method
from fuzzyloom.learning.trials import Trial, tested_rows, validation_folds
from fuzzyloom.messages import Message, UserError
from fuzzyloom.model.knowledge import Knowledge, bounded, directed
from fuzzyloom.model.sentences import short_name
from fuzzyloom.model.system import FuzzySystem, TNorm
from fuzzyloom.model.variables import Variable
from fuzzyloom.model.vocabulary import even_words
from fuzzyloom.progress import Monitor, Stopped

Run = Callable[[LearnSettings, Monitor], Learned]

_SEEN_BEFORE = Message.of(
    "start-was-learned",
    "What was kept came from earlier learning. If that used these rows, the validation errors are too "
    "hopeful, and so is the test unless the same rows were held out then.",
)
_NEW_LOGIC = Message.of(
    "logic-changed", "The rules now join conditions by product, and are blended by weighted average."
)


def informed(dataset: Dataset, settings: LearnSettings) -> tuple[Dataset, LearnSettings]:
    """The rows and the settings to learn with. Raises if the method cannot honour the knowledge."""
    knowledge = settings.knowledge
    if not kinds_in(knowledge):
        return dataset, settings
    for objection in objections(knowledge, settings.method, dataset.inputs, dataset.output):
        raise UserError(objection)
    knowledge = knowledge.about(dataset.output).starting_from(knowledge.start)
    dataset = with_examples(framed(dataset, knowledge), knowledge.examples)
    if knowledge.examples:
        given = given_inputs(knowledge)
        inputs = (
            v if v.id in given else _widened(v, x) for v, x in zip(dataset.inputs, dataset.x.T, strict=True)
        )
        output = _widened(dataset.output, dataset.y)
        output = replace(output, sets=dataset.output.sets) if knowledge.start else output
        dataset = changed(dataset, inputs=tuple(inputs), output=output)
    method = Method.PLAIN if needs_plain(knowledge) else settings.method
    return dataset, replace(settings, knowledge=knowledge, method=method)


def _widened(variable: Variable, values: Floats) -> Variable:
    low, high = min(variable.low, float(values.min())), max(variable.high, float(values.max()))
    if (low, high) == (variable.low, variable.high):
        return variable
    return replace(variable, low=low, high=high, sets=even_words(low, high, 3))


def is_guided(settings: LearnSettings) -> bool:
    """Whether the rules must be grown in another way. Trusted examples are only more rows."""
    return settings.method is Method.PLAIN and any(
        k is not Known.EXAMPLES for k in kinds_in(settings.knowledge)
    )


def honoured(run: Run, dataset: Dataset, settings: LearnSettings, monitor: Monitor) -> Learned:
    """What `run` learns, inside the bounds and with notes on the facts. It follows `informed`."""
    knowledge = settings.knowledge
    if not kinds_in(knowledge):
        return run(settings, monitor)
    actual = dataset.y[tested_rows(validation_folds(dataset, settings.seed))]

    def held(settings: LearnSettings, monitor: Monitor) -> Learned:
        return _within_bounds(run(settings, monitor), settings.knowledge, dataset.output, actual)

    share = 0.5 if knowledge.directions else 0.95
    learned = _along_directions(held(settings, monitor.part(0, share)), knowledge, monitor)
    notes = [*learned.notes, *_about_start(knowledge, learned.system)]
    with suppress(Stopped):
        notes.extend(costs(held, dataset, settings, learned, monitor.part(share, 1)))
    return replace(learned, notes=tuple(notes))


def _within_bounds(learned: Learned, knowledge: Knowledge, output: Variable, actual: Floats) -> Learned:
    if not knowledge.has_bounds:
        return learned
    systems = {id(trial.system): bounded(trial.system, knowledge) for trial in learned.trials}
    trials = []
    for trial in learned.trials:
        predicted = trial.predicted.clip(*knowledge.bounds)
        lost = losses(output, actual, predicted) if len(predicted) else trial.losses
        trials.append(Trial(trial.method, systems[id(trial.system)], predicted, lost))
    return replace(learned, system=systems[id(learned.system)], trials=tuple(trials))


def _along_directions(learned: Learned, knowledge: Knowledge, monitor: Monitor) -> Learned:
    """Without the trials in which sampling finds a breach, and with a note on how sure each direction is."""
    if not knowledge.directions:
        return learned
    signs, output = directed(knowledge, learned.system.inputs), learned.system.outputs[0]
    sampled: set[int] = set()

    def obeys(trial: Trial) -> bool:
        predictor = Predictor(trial.system)
        unproved = (signs.keys() & predictor.used) - guaranteed(trial.system, output, signs).keys()
        if unproved and monitor.should_stop() and trial.system is not learned.system:
            return False
        sampled.update(unproved)
        return not any(breaches(predictor, 0, (key, signs[key])).worst for key in unproved)

    trials = list(filter(obeys, learned.trials))
    if not trials and monitor.should_stop():
        raise Stopped
    if not trials:
        raise UserError.of(
            "lock-contradicts",
            "No rules were found that keep to the stated directions with these words and locked rules. "
            "Unlock some, or use words that meet their neighbours.",
        )
    system = choose(trials).system
    notes, used = list(learned.notes), Predictor(system).used
    if (dropped := len(learned.trials) - len(trials)) and not monitor.should_stop():
        template = (
            "Models that could not keep to the directions were left out ({count}). It helps if each word "
            "meets its neighbours, and the outer ones stay true to the ends of the range."
        )
        notes.append(Message.of("direction-limits", template, count=dropped))
    for key, sign in signs.items():
        variable = system.variable(key)
        notes.append(standing(output, variable, sign, LINES if key in sampled else None))
        if key not in used:
            template = "The recommended rules do not use {name}, so their answer stays level along it."
            notes.append(Message.of("direction-unused", template, name=short_name(variable)))
    return replace(learned, system=system, trials=tuple(trials), notes=tuple(notes))


def _about_start(knowledge: Knowledge, system: FuzzySystem) -> Iterator[Message]:
    if start := knowledge.start:
        output = start.variable(system.outputs[0].id)
        if start.conjunction is not TNorm.PRODUCT or not (output.takes_formulas or output.is_category):
            yield _NEW_LOGIC
        if output.column:
            yield _SEEN_BEFORE
