"""Growing rules on all the rows and on each fold in step, and choosing how many to keep."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress

import numpy as np

from fuzzyloom.analysis.scores import error_of, losses
from fuzzyloom.arrays import Floats, Indices
from fuzzyloom.data.dataset import Dataset
from fuzzyloom.learning.compact.conclusions import Draft, conclude
from fuzzyloom.learning.compact.growth import Growth
from fuzzyloom.learning.compact.knobs import K
from fuzzyloom.learning.compact.rows import Rows, Scaling
from fuzzyloom.learning.compact.wording import as_system
from fuzzyloom.learning.settings import Method
from fuzzyloom.learning.trials import Trial, tested_rows, validation_folds
from fuzzyloom.messages import Message
from fuzzyloom.progress import SILENT, Monitor, Step, Stopped

_GROWING = Message.of("growing", "Growing the rules")


class _Learner:
    """Learns from the `training` rows alone: conditions from a sample of them, conclusions from them all."""

    def __init__(
        self, dataset: Dataset, training: Indices, formulas: bool, seed: int, check: Callable[[], None]
    ) -> None:
        check()
        self._check = check
        self.scaling = Scaling(dataset, training)
        shuffled = np.random.default_rng(seed).permutation(training)
        self._rest = np.sort(shuffled[K.grows :])
        words = [len(variable.sets) if variable.is_category else 0 for variable in dataset.inputs]
        self.growth = Growth(self.scaling.rows(shuffled[: K.grows]), words, formulas, check)

    def draft(self) -> Draft:
        return conclude(self.growth.fit, self._chunks(self._rest))

    def predict(self, rows: Indices) -> Floats:
        draft = self.draft()
        return np.concatenate([self.scaling.answers(draft.blend(chunk)) for chunk in self._chunks(rows)])

    def _chunks(self, rows: Indices) -> Iterator[Rows]:
        for chunk in self.scaling.chunks(rows):
            self._check()
            yield chunk


def grow(
    dataset: Dataset, method: Method, max_rules: int | None, seed: int, monitor: Monitor = SILENT
) -> list[Trial]:
    """Models of more and more rules, until the limit or until more have stopped helping."""
    trials: list[Trial] = []
    with suppress(Stopped):
        for trial in _trials(dataset, method, max_rules or _usual_limit(dataset, method), seed, monitor):
            # Rules that conclude the same are joined, so a later model need not be larger.
            rules = len(trial.system.rules)
            rivals = [old for old in trials if len(old.system.rules) == rules]
            if not rivals or trial.losses.sum() < rivals[0].losses.sum():
                trials = [old for old in trials if old not in rivals] + [trial]
    if not trials:
        raise Stopped
    return sorted(trials, key=lambda trial: len(trial.system.rules))


def choose(trials: Sequence[Trial]) -> Trial:
    """The fewest rules that validation cannot tell from the best."""
    if len(trials[0].losses) < 2:
        return trials[0]
    best = min(trials, key=lambda trial: float(trial.losses.mean()))
    unit = float(best.losses.mean()) or 1.0

    def good(trial: Trial) -> bool:
        excess = (trial.losses - best.losses) / unit
        return bool(excess.mean() <= K.se * excess.std(ddof=1) / np.sqrt(len(excess)))

    return next(filter(good, trials))


def _usual_limit(dataset: Dataset, method: Method) -> int:
    if dataset.output.is_category:
        return max(12, len(dataset.output.categories))
    return 12 if method is Method.COMPACT else 20


def _trials(dataset: Dataset, method: Method, limit: int, seed: int, monitor: Monitor) -> Iterator[Trial]:
    def check() -> None:
        if monitor.should_stop():
            raise Stopped

    monitor.checkpoint(0.0, _GROWING)
    formulas = method is Method.COMPACT and not dataset.output.is_category
    folds = validation_folds(dataset, seed)
    actual = dataset.y[tested_rows(folds)]
    whole = _Learner(dataset, np.arange(len(dataset)), formulas, seed, check)
    parts = [_Learner(dataset, fold.training, formulas, seed, check) for fold in folds]
    history: list[Step] = []
    best, best_size = np.inf, 1
    for size in range(1, limit + 1):
        if size > 1:
            if not whole.growth.step():
                return
            for part in parts:
                part.growth.step()
        answers = [part.predict(fold.test) for part, fold in zip(parts, folds, strict=True)]
        predicted = np.concatenate([np.empty(0), *answers])
        lost = losses(dataset.output, actual, predicted)
        yield Trial(method, as_system(whole.draft(), whole.scaling), predicted, lost)
        if folds:
            error = float(error_of(dataset.output, lost.mean()))
            if error < best:
                best, best_size = error, size
            history.append(Step("growing", best))
        monitor.report(size / limit, _GROWING, tuple(history))
        if size - best_size >= max(K.patience, best_size // 2):
            return
