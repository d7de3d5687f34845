"""Tuning on most of the rows, with ever less pull toward the start, and judging each stage on the rest."""

from contextlib import suppress
from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from fuzzyloom.analysis.boxes import guaranteed, in_order
from fuzzyloom.analysis.checks.words import TOO_SIMILAR
from fuzzyloom.analysis.directions import LINES, SLIGHT, breaches, lines_along
from fuzzyloom.analysis.scores import typical_error
from fuzzyloom.analysis.similarity import similarity
from fuzzyloom.arrays import Floats, Indices
from fuzzyloom.data.dataset import Dataset
from fuzzyloom.data.examples import with_examples
from fuzzyloom.inference.predictor import Predictor
from fuzzyloom.learning.finetune.dials import MOST_DIALS, Dials
from fuzzyloom.learning.trials import validation_folds
from fuzzyloom.messages import Message, UserError
from fuzzyloom.model.knowledge import NOTHING, Knowledge, bounded, directed
from fuzzyloom.model.system import FuzzySystem, Kind
from fuzzyloom.progress import SILENT, Monitor, Stopped

_TUNING = Message.of("fine-tuning", "Fine-tuning")
_ONLY_WORDS = Message.of(
    "tuned-words-only", "The conclusions are too many to tune, so only the words were tried."
)
_PULLS = (64.0, 16.0, 4.0, 1.0, 0.25, 0.05)  # what a dial at 1 costs, in rows of typical error
_STEPS = 4  # of each stage
_PATIENCE = 3  # stages without a better validation error
_FEWEST_ROWS, _MOST_ROWS = 12, 3000
_NUDGE = 1e-4
_LEAST_GAIN = 1e-3
_GUARDS, _GUARD_WEIGHT = 60, 30.0  # lines along each direction, and what a fall on them counts for


@dataclass(frozen=True)
class Tuned:
    """The errors are on `rows` validation rows. If nothing did better there, `system` is the one given."""

    system: FuzzySystem
    error_before: float
    error_after: float
    rows: int
    notes: tuple[Message, ...] = ()


def fine_tune(
    system: FuzzySystem,
    dataset: Dataset,
    knowledge: Knowledge = NOTHING,
    seed: int = 0,
    monitor: Monitor = SILENT,
) -> Tuned:
    """`dataset` holds training rows under the system's own variables. Stop gives the best system so far."""
    from threadpoolctl import threadpool_limits

    if system.kind is not Kind.TYPE_1:
        raise UserError.of(
            "cannot-tune", "Fine-tune works on type-1 models. Tune it as one, and then convert it."
        )
    knowledge = knowledge.about(dataset.output)
    if dataset.output.is_category:
        knowledge = Knowledge(examples=knowledge.examples)
    rows, dataset = len(dataset), with_examples(dataset, knowledge.examples)
    folds = validation_folds(dataset, seed)
    if rows < _FEWEST_ROWS or not folds:
        template = "Fine-tune needs at least {count} different rows with a value for “{name}”."
        raise UserError.of("too-few-rows", template, count=_FEWEST_ROWS, name=dataset.output.name)
    fitted = np.sort(np.random.default_rng(seed).permutation(folds[0].training)[:_MOST_ROWS])
    search = _Search(system, dataset, knowledge, fitted, folds[0].test, monitor)
    if not search.dials.count or search.dials.count > MOST_DIALS:
        template = (
            "This model has too many numbers to tune. Simplify it, or lock some of its words."
            if search.dials.count or search.dials.skipped
            else "There is nothing to tune: no unlocked rule or word has a number that can move."
        )
        raise UserError.of("cannot-tune", template)
    before = search.error
    with threadpool_limits(1), suppress(Stopped):
        search.run()
    return Tuned(search.best, before, search.error, len(folds[0].test), (_ONLY_WORDS,) * search.dials.skipped)


class _Search:
    def __init__(
        self,
        system: FuzzySystem,
        dataset: Dataset,
        knowledge: Knowledge,
        fitted: Indices,
        judged: Indices,
        monitor: Monitor,
    ) -> None:
        self._first, self._monitor, self._quiet = system, monitor, Monitor(should_stop=monitor.should_stop)
        self._output, self._at = dataset.output, system.outputs.index(dataset.output)
        self._y, self._judged = dataset.y[fitted], dataset.take(judged)
        self.dials = Dials(bounded(system, knowledge, self._at), self._at, knowledge)
        signs = directed(knowledge, system.inputs)
        self._sampled = [direction for direction in signs.items() if direction[0] not in self.dials.proved]
        guards = [
            lines for direction in self._sampled for lines in lines_along(system, *direction, _GUARDS, 1)
        ]
        self._points = guards[0].shape[1] if guards else 1
        self._x = np.vstack([dataset.x[fitted], *(lines.reshape(-1, lines.shape[2]) for lines in guards)])
        self._allowed: list[float] | None = None
        self.best, self.error = system, self._error(system)

    def run(self) -> None:
        from scipy.optimize import approx_fprime, least_squares

        dials = kept = np.zeros(self.dials.count)
        idle = runs = 0
        each_stage = _STEPS * (len(dials) + 2)

        def residuals(step: Floats, start: Floats, pull: float) -> Floats:
            nonlocal runs
            runs += 1
            self._monitor.checkpoint(min(runs / (each_stage * len(_PULLS)), 1.0), _TUNING)
            return np.append(self._misses(start + step), pull * (start + step))

        def slopes(step: Floats, start: Floats, pull: float) -> Floats:
            return np.reshape(approx_fprime(step, residuals, _NUDGE, start, pull), (-1, len(step)))

        for stage, cost in enumerate(_PULLS):
            runs = stage * each_stage
            pull = float(np.sqrt(cost * np.mean(self._misses(dials)[: len(self._y)] ** 2)))
            dials = dials + least_squares(residuals, 0 * dials, slopes, max_nfev=_STEPS, args=(dials, pull)).x
            idle += 1
            for share in (1.0, 0.5, 0.25):  # part of the way may keep to the facts where all of it does not
                system = self.dials.turned(kept + share * (dials - kept), tidy=True)
                error = self._error(system)
                if (
                    error < (1 - _LEAST_GAIN) * self.error
                    and self._is_distinct(system)
                    and self._obeys(system)
                ):
                    self.best, self.error, kept, idle = system, error, kept + share * (dials - kept), 0
                    break
            if idle >= _PATIENCE:
                return

    def _misses(self, dials: Floats) -> Floats:
        """As shares of the output's range: on each row, and then for each step along the guarded lines."""
        prediction, output = Predictor(self.dials.turned(dials)).run(self._x, self._quiet), self._output
        if output.is_category:
            shares = np.nan_to_num(prediction.shares[self._at])
            return np.asarray(shares - (self._y[:, None] == np.arange(shares.shape[1]))).T.ravel()
        answers = np.nan_to_num(prediction.values[:, self._at], nan=output.fill)
        falls = np.diff(answers[len(self._y) :].reshape(-1, self._points)).clip(max=0)
        weight = _GUARD_WEIGHT * np.sqrt(len(self._y) / _GUARDS)
        return np.append(answers[: len(self._y)] - self._y, weight * falls) / output.span

    def _error(self, system: FuzzySystem) -> float:
        answers = Predictor(system).run(self._judged.x).values[:, self._at]
        return typical_error(self._output, self._judged.y, answers)

    def _is_distinct(self, system: FuzzySystem) -> bool:
        """Whether the words kept their order, and no neighbours have become too alike."""
        for old, new in zip(self._first.variables, system.variables, strict=True):
            for a, b in pairwise(in_order(old)) if old.sets != new.sets else ():
                left, right = new.word(a.id), new.word(b.id)
                alike = similarity(left, right, old.low, old.high)
                if alike >= TOO_SIMILAR and alike > similarity(a, b, old.low, old.high):
                    return False
                if old.peak(a) < old.peak(b) and new.peak(left) >= new.peak(right):
                    return False
        return True

    def _obeys(self, system: FuzzySystem) -> bool:
        """A guarantee must stay. Any other direction must be broken no more than it was, if at all."""
        if guaranteed(system, system.outputs[self._at], self.dials.proved) != self.dials.proved:
            return False
        if self._allowed is None:
            self._allowed = self._worst(self._first)
        slack = SLIGHT * self._output.span
        return all(
            now <= max(was, slack) for now, was in zip(self._worst(system), self._allowed, strict=True)
        )

    def _worst(self, system: FuzzySystem) -> list[float]:
        predictor = Predictor(system)
        return [breaches(predictor, self._at, each, LINES, 0, self._quiet).worst for each in self._sampled]
