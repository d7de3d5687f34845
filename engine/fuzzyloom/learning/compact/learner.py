"""Growing rules on all the rows and on each fold, in step."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress

import numpy as np

from fuzzyloom.analysis.scores import losses
from fuzzyloom.arrays import Floats, Indices
from fuzzyloom.data.dataset import Dataset
from fuzzyloom.learning.choice import GradedTrial, choose
from fuzzyloom.learning.compact.conclusions import Draft, conclude
from fuzzyloom.learning.compact.fitting import Fit
from fuzzyloom.learning.compact.growth import UNGUIDED, Growth, Guide
from fuzzyloom.learning.compact.tree import Tree
from fuzzyloom.learning.compact.wording import as_system
from fuzzyloom.learning.scaling import Rows, Scaling
from fuzzyloom.learning.settings import Method
from fuzzyloom.learning.trials import Trial, tested_rows, validation_folds
from fuzzyloom.messages import Message
from fuzzyloom.model.system import FuzzySystem
from fuzzyloom.progress import SILENT, Monitor, Step, Stopped

_GROWING = Message.of("growing", "Growing the rules")
_MOST_RULES, _MOST_PLAIN_RULES = 12, 20
_SAMPLE = 6000
_SAMPLE_TIMES_CLASSES = 150_000
_PATIENCE = 8  # rules added without a better validation error
_THIN_FROM = 24


class Learner:
    """Learns from the `training` rows alone: conditions from a sample of them, conclusions from them all."""

    def __init__(
        self, dataset: Dataset, training: Indices, formulas: bool, seed: int, check: Callable[[], None]
    ) -> None:
        self._check = check
        self.scaling = Scaling(dataset, training, check)
        shuffled = np.random.default_rng(seed).permutation(self.scaling.ordinary)
        sample = min(_SAMPLE, _SAMPLE_TIMES_CLASSES // max(len(dataset.output.categories), 1) + 1)
        self._rest = np.sort(shuffled[sample:])
        words = [len(variable.sets) if variable.is_category else 0 for variable in dataset.inputs]
        self.growth = Growth(self.scaling.rows(shuffled[:sample]), words, formulas, check, self.guide())
        self.rivals: Sequence[Learner] = ()  # whose conditions it takes, if they suit its rows better

    def guide(self) -> Guide:
        return UNGUIDED

    def system(self) -> FuzzySystem:
        return as_system(self.draft(self.best_fit()), self.scaling)

    def best_fit(self) -> Fit:
        return self.growth.best_of([rival.tree_on(self.scaling) for rival in self.rivals])

    def draft(self, fit: Fit) -> Draft:
        return conclude(fit, self._chunks(self._rest), self.scaling.output.plausible)

    def tree_on(self, scaling: Scaling) -> Tree:
        tree, own = self.growth.fit.tree, self.scaling.inputs
        return tree.moved(
            {
                (column, peak): own[column].converted(peak, scaling.inputs[column])
                for column, peaks in tree.peaks.items()
                for peak in peaks
            }
        )

    def test(self, rows: Indices) -> Iterator[Floats]:
        """For each chunk of the rows, the answers and the squared errors of the classes' shares."""
        draft = self.draft(self.best_fit())
        for chunk in self._chunks(rows):
            blended = draft.blend(chunk)
            yield np.array([self.scaling.answers(blended), ((blended - chunk.y) ** 2).sum(axis=0)])

    def _chunks(self, rows: Indices) -> Iterator[Rows]:
        for chunk in self.scaling.chunks(rows):
            self._check()
            yield chunk


MakeLearner = Callable[[Dataset, Indices, bool, int, Callable[[], None]], Learner]


class _Learners:
    """One learner for the model, and one for each fold to test it by."""

    def __init__(
        self, dataset: Dataset, formulas: bool, seed: int, monitor: Monitor, make: MakeLearner
    ) -> None:
        self._dataset, self._folds = dataset, validation_folds(dataset, seed)
        self._whole = make(dataset, np.arange(len(dataset)), formulas, seed, monitor.check)
        self._parts = [make(dataset, fold.training, formulas, seed, monitor.check) for fold in self._folds]
        # Greedy growth is partly luck, and the folds' trees are further tries that cost nothing.
        if not dataset.output.is_category:  # a classifier gains nothing by them
            self._whole.rivals = self._parts

    def step(self) -> bool:
        if not self._whole.growth.step():
            return False
        for part in self._parts:
            part.growth.step()
        return True

    def trial(self, method: Method) -> Trial:
        pairs = zip(self._parts, self._folds, strict=True)
        results = [chunk for part, fold in pairs for chunk in part.test(fold.test)]
        predicted, squares = np.hstack([np.empty((2, 0)), *results])
        output, system = self._dataset.output, self._whole.system()
        lost = losses(output, self._dataset.y[tested_rows(self._folds)], predicted)
        return GradedTrial(method, system, predicted, lost, squares if output.is_category else lost)


def grow(
    dataset: Dataset,
    method: Method,
    max_rules: int | None,
    seed: int,
    monitor: Monitor = SILENT,
    make: MakeLearner = Learner,
) -> list[Trial]:
    """A trial for each number of rules, up to the limit or until more have stopped helping."""
    limit = max_rules or _usual_limit(dataset, method)
    by_rules: dict[int, Trial] = {}
    history: list[Step] = []
    monitor.checkpoint(0.0, _GROWING)
    with suppress(Stopped):
        for size, trial in _trials(dataset, method, limit, seed, monitor, make):
            # Sizes recur: a line follows the average, and rules that conclude the same are joined.
            rules = len(trial.system.rules)
            by_rules[rules] = choose([by_rules[rules], trial]) if rules in by_rules else trial
            if len(trial.losses):
                history[size - 1 :] = [Step("growing", min(found.error for found in by_rules.values()))]
            monitor.report(size / limit, _GROWING, tuple(history))
            chosen = len(choose([by_rules[count] for count in sorted(by_rules)]).system.rules)
            if size - chosen >= max(_PATIENCE, chosen // 2):
                break
    if not by_rules:
        raise Stopped
    return [by_rules[count] for count in sorted(by_rules)]


def _usual_limit(dataset: Dataset, method: Method) -> int:
    if dataset.output.is_category:
        return max(_MOST_RULES, len(dataset.output.categories))
    return _MOST_RULES if method is Method.COMPACT else _MOST_PLAIN_RULES


def _trials(
    dataset: Dataset, method: Method, limit: int, seed: int, monitor: Monitor, make: MakeLearner
) -> Iterator[tuple[int, Trial]]:
    """Each trial, with the number of rules grown so far."""
    formulas = method is Method.COMPACT and not dataset.output.is_category
    if formulas:  # even a straight line has to beat the average
        yield 1, _Learners(dataset, False, seed, monitor, make).trial(method)
    learners = _Learners(dataset, formulas, seed, monitor, make)
    yield 1, learners.trial(method)
    tried = 1
    for size in range(2, limit + 1):
        if not learners.step():
            return
        if size <= _THIN_FROM or size >= min(1.1 * tried, limit):
            tried = size
            yield size, learners.trial(method)
