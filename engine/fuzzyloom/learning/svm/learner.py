"""The search over epsilon, on all the rows and on each fold in step, and the choice among its models."""

from contextlib import suppress

import numpy as np

from fuzzyloom.analysis.scores import losses
from fuzzyloom.arrays import Indices
from fuzzyloom.data.dataset import Dataset
from fuzzyloom.inference.predictor import Predictor
from fuzzyloom.learning.choice import choose
from fuzzyloom.learning.learned import Learned, Merging
from fuzzyloom.learning.scaling import left_out
from fuzzyloom.learning.settings import LearnSettings, Method
from fuzzyloom.learning.svm.frame import Frame
from fuzzyloom.learning.svm.growth import Effort, Growth
from fuzzyloom.learning.svm.record import mergings
from fuzzyloom.learning.trials import Trial, tested_rows, validation_folds
from fuzzyloom.messages import Message, UserError
from fuzzyloom.progress import SILENT, Monitor, Step, Stopped

THOROUGH = Effort(regression_rows=500, tuning_rows=5000, vectors=100, steps=30, rounds=3, widths=(0.7, 1.3))
QUICK = Effort(regression_rows=300, tuning_rows=2000, vectors=40, steps=9, rounds=0, widths=())

_USUAL_LIMIT = 20
_MOST_RULES = 50  # beyond this, one step of tuning would keep Stop waiting
_GROWTH = 1.4
_PATIENCE = 3
_EPSILONS = (0.4, 0.02)  # the first and the last, in standard deviations of the target
_SEARCHING = Message.of("support-vectors", "Making rules from support vectors")


def learn(
    dataset: Dataset, settings: LearnSettings, monitor: Monitor = SILENT, effort: Effort = THOROUGH
) -> Learned:
    if dataset.output.is_category:
        template = (
            "The support-vector methods predict numbers, and “{name}” holds categories. Choose Automatic."
        )
        raise UserError.of("needs-numbers", template, name=dataset.output.name)
    search = _Search(dataset, settings, monitor, effort)
    with suppress(Stopped):
        search.run()
    if not search.trials:
        raise Stopped
    trials = sorted(search.trials, key=lambda trial: len(trial.system.rules))
    chosen, notes = _choice(trials, settings.svm.tolerance)
    return Learned(
        system=chosen.system,
        trials=tuple(trials),
        history=tuple(search.history),
        mergings=search.trials[chosen],
        notes=(*notes, *search.notes),
        stopped=monitor.should_stop(),
    )


def rule_counts(limit: int) -> list[int]:
    """Rising sizes that end at `limit`."""
    counts = [limit]
    while counts[-1] > 2:
        counts.append(min(round(counts[-1] / _GROWTH), counts[-1] - 1) if counts[-1] > 4 else 2)
    return [count for count in reversed(counts) if count > 1]


def _fewest(trials: list[Trial]) -> Trial:
    """The fewest rules that do as well as the best.

    Without noise, the few rows that a fold must extrapolate to hide all else, so the median has a say too.
    """
    chosen = choose(trials)
    for trial in trials if len(chosen.losses) else ():
        if (
            np.median(trial.losses) < np.median(chosen.losses) / 3
            and trial.losses.mean() < 4 * chosen.losses.mean()
        ):
            chosen = trial
    return chosen


def _choice(trials: list[Trial], tolerance: float | None) -> tuple[Trial, list[Message]]:
    if tolerance is None:
        return _fewest(trials), []
    if within := [trial for trial in trials if trial.error <= tolerance]:
        return within[0], []
    template = "No model came within the tolerance of {tolerance}, so this is the most accurate one."
    note = Message.of("tolerance-missed", template, tolerance=float(tolerance))
    return min(trials, key=lambda trial: trial.error), [note]


class _Search:
    def __init__(self, dataset: Dataset, settings: LearnSettings, monitor: Monitor, effort: Effort) -> None:
        self._dataset, self._settings, self._monitor, self._effort = dataset, settings, monitor, effort
        self._folds = validation_folds(dataset, settings.seed)
        self._done, self._spread = 0.0, 0.0
        self.trials: dict[Trial, tuple[Merging, ...]] = {}
        self.history: list[Step] = []
        self.notes: list[Message] = []

    def run(self) -> None:
        svm, limit = self._settings.svm, self._settings.max_rules or _USUAL_LIMIT
        if limit > _MOST_RULES:
            template = "The support-vector methods make at most {limit} rules."
            self.notes.append(Message.of("rules-capped", template, limit=_MOST_RULES))
        whole = self._growth(np.arange(len(self._dataset)), shown=True)
        self.notes += left_out(whole.frame.scaling.dataset)  # only the inputs in use can lose a row
        parts = [self._growth(fold.training, shown=False) for fold in self._folds]
        counts = rule_counts(min(limit, _MOST_RULES, max(len(self._dataset) // 3, 1)))
        self._spread = whole.frame.scaling.output.deviation
        epsilons = np.geomspace(*_EPSILONS, len(counts)) * self._spread
        errors = [self._test(whole, parts, None)]
        for count, searched in zip(counts, epsilons.tolist(), strict=True):
            if errors[-1] <= (svm.tolerance or 0) or self._has_peaked(errors):
                break
            epsilon = searched if svm.epsilon is None else svm.epsilon
            for growth in (whole, *parts):
                growth.step(count, epsilon)
                self._done += count / sum(counts) / (1 + len(parts))
            errors.append(self._test(whole, parts, epsilon))
        if svm.epsilon is not None and len(errors) > 1 and len(whole.inputs) and not whole.vectors.size:
            template = "Epsilon is so large that no row is a support vector. Lower it for more rules."
            self.notes.append(Message.of("no-support-vectors", template))

    def _has_peaked(self, errors: list[float]) -> bool:
        """A wavy target can defeat the first few sizes alike, so the search goes on until one has helped."""
        return len(errors) > _PATIENCE + 1 and min(errors[-_PATIENCE:]) > min(errors) < 0.9 * self._spread

    def _growth(self, rows: Indices, shown: bool) -> Growth:
        def watch(error: float | None) -> None:
            self._monitor.check()
            if shown and error is not None:
                self.history.append(Step("gradient", error))
            self._monitor.report(self._done, _SEARCHING, tuple(self.history))

        watch(None)
        settings = self._settings
        frame = Frame(
            self._dataset,
            np.random.default_rng(settings.seed).permutation(rows),
            settings.svm,
            lambda: watch(None),
        )
        return Growth(frame, settings.svm, settings.method is not Method.F_SVM, self._effort, watch)

    def _test(self, whole: Growth, parts: list[Growth], epsilon: float | None) -> float:
        dataset, system = self._dataset, whole.system()
        answers = (
            Predictor(part.system()).run(dataset.x[fold.test]).values[:, 0]
            for part, fold in zip(parts, self._folds, strict=True)
        )
        predicted = np.concatenate([np.empty(0), *answers])
        lost = losses(dataset.output, dataset.y[tested_rows(self._folds)], predicted)
        trial = Trial(self._settings.method, system, predicted, lost)
        error, rules = trial.error, len(system.rules)
        rival = next((old for old in self.trials if len(old.system.rules) == rules), None)
        if rival is None or error < rival.error:
            self.trials = {old: record for old, record in self.trials.items() if old is not rival}
            self.trials[trial] = mergings(whole)
        if len(lost):
            self.history.append(Step("epsilon", error, rules=rules, epsilon=epsilon))
        self._monitor.report(self._done, _SEARCHING, tuple(self.history))
        return error
