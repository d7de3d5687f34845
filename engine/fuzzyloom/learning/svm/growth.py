"""One pass of the method for each epsilon: extract rules, merge their sets, fit, tune and prune."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from fuzzyloom.arrays import Indices
from fuzzyloom.learning.scaling import design_of
from fuzzyloom.learning.svm.fitting import Fit, penalty_for
from fuzzyloom.learning.svm.frame import Frame
from fuzzyloom.learning.svm.merging import Limits, distinct, merged
from fuzzyloom.learning.svm.premises import Premises
from fuzzyloom.learning.svm.pruning import fewer_conditions, fewer_rules, fewer_terms, price_of_term
from fuzzyloom.learning.svm.selection import blurred, extended
from fuzzyloom.learning.svm.settings import SvmSettings
from fuzzyloom.learning.svm.tuning import tune
from fuzzyloom.learning.svm.vectors import influences, support_vectors
from fuzzyloom.learning.svm.wording import as_system
from fuzzyloom.model.system import FuzzySystem

_COST = 3.0  # standard deviations of the target
_NOISELESS = 0.05  # likewise
_MOST_CONDITIONS = 5  # on number inputs


class Effort(NamedTuple):
    """The most rows for the regression and for tuning, support vectors to try, and steps of one tuning.

    Where there is next to no noise, tuning gets more `rounds`, and fresh starts at these shares of sigma.
    """

    regression_rows: int
    tuning_rows: int
    vectors: int
    steps: int
    rounds: int
    widths: tuple[float, ...]


class Growth:
    """`watch` is given the typical error after every small piece of work, and may raise `Stopped`."""

    def __init__(
        self,
        frame: Frame,
        settings: SvmSettings,
        merges: bool,
        effort: Effort,
        watch: Callable[[float | None], None],
    ) -> None:
        self.frame, self._settings, self._effort, self._watch = frame, settings, effort, watch
        self._limits = frame.limits(settings.similarity if merges else None)
        sample = frame.sample(0, effort.tuning_rows)
        self._x, self._y = sample.x[:, : effort.regression_rows], sample.y[: effort.regression_rows]
        self._cost = settings.cost or _COST
        numbers = frame.numbers
        self._influences = influences(self._x[numbers], self._y, self._cost, frame.formulas)
        self.inputs = numbers[:0]
        words = {
            at: np.ones((1, len(variable.sets)), dtype=np.bool_)
            for at, variable in enumerate(frame.inputs)
            if variable.is_category
        }
        self.merged = Premises(numbers[:0], np.empty(0), np.empty(0), np.empty((1, 0), dtype=np.bool_), words)
        self.fit = Fit(self.merged, sample, 0.1).with_premises(self.merged)
        self.vectors, self.sigma = np.empty((len(self.inputs), 0)), 1.0

    def step(self, rules: int, epsilon: float) -> None:
        """Grow to at most `rules`, with the support vectors of `epsilon`, which is in the target's units."""
        # The less error is left, the fainter the inputs that can still matter.
        ranked = np.argsort(-self._influences, kind="stable")[:_MOST_CONDITIONS]
        faintest = min(0.25, 2 * self.fit.error)
        self.inputs = np.sort(self.frame.numbers[ranked[self._influences[ranked] >= faintest]])
        # The width at which that many rules would about fill the space of the inputs.
        sigma = self.sigma = self._settings.sigma or 1.7 * rules ** (-1 / max(len(self.inputs), 1))
        rows = np.empty(0, dtype=np.intp)
        if len(self.inputs):
            tube = epsilon / self.frame.scaling.output.deviation
            rows = support_vectors(self._x[self.inputs], self._y, self._cost, tube, sigma).rows
        self.vectors = blurred(self._x[self.inputs][:, rows], sigma)
        self._watch(None)
        tried = np.sort(rows)[: max(self._effort.vectors, rules)]
        passes = [self._pass(tried, sigma, rules)]
        if passes[0][1].error < _NOISELESS and not self._settings.sigma:
            passes += [self._pass(tried, sigma * width, rules) for width in self._effort.widths]
        self.merged, self.fit = min(passes, key=lambda found: found[1].misfit)

    def _pass(self, vectors: Indices, sigma: float, rules: int) -> tuple[Premises, Fit]:
        """The premises just after merging, and the finished fit."""
        fit, limits, steps = self._placed(self.fit, sigma), self._limits, self._effort.steps
        fit = fit.with_premises(extended(fit, self.inputs, vectors, sigma, rules - len(fit.premises)))
        # New sets find their places before merging, and tuning parts those that are only just too alike.
        fit = self._tuned(fit, replace(limits, similarity=None), steps // 3)
        loose = limits.similarity and limits.similarity + 0.3 * (1 - limits.similarity)
        joined = merged(fit.premises, replace(limits, similarity=loose))
        fit = self._tuned(fit.with_premises(joined), limits, steps)
        for _ in range(self._effort.rounds):  # the penalties fade as the error falls
            again = fit.with_premises(fit.premises)
            if again.noise > 0.8 * fit.noise:
                break
            fit = self._tuned(again, limits, steps)
        fit = fit.with_premises(fewer_rules(fit))
        fit = self._tuned(fit.with_premises(fewer_conditions(fit)), limits, steps // 2)
        return joined, fit.with_premises(distinct(fit.premises, limits))

    def system(self) -> FuzzySystem:
        """The rules so far, with conclusions from every row."""
        fit, rules = self.fit, len(self.fit.premises)
        gram, moments = fit.gram.copy(), fit.design @ fit.sample.y
        for sample in self.frame.samples_from(len(fit.sample.y)):
            self._watch(None)
            design = design_of(fit.premises.shares(sample.x), sample.features)
            gram += design @ design.T
            moments += design @ sample.y
        price = price_of_term(fit, self.frame.rows)
        self._watch(None)
        weights = fewer_terms(gram + penalty_for(gram, rules, fit.noise), moments, rules, price)
        return as_system(fit, weights, self.frame, self._limits)

    def _placed(self, fit: Fit, sigma: float) -> Fit:
        """A rule with no sets, as the first is, gets them in the middle of its rows before others join it."""
        if len(fit.premises.centres) or not self.vectors.size:
            return fit
        count, inputs = len(fit.premises), self.inputs
        uses = np.ones((count, len(inputs)), dtype=np.bool_)
        placed = Premises(
            inputs, np.zeros(len(inputs)), np.full(len(inputs), sigma), uses, fit.premises.words
        )
        return fit.with_premises(placed)

    def _tuned(self, start: Fit, limits: Limits, steps: int) -> Fit:
        fit = start
        self._watch(None)
        for fit in tune(start, limits, self.sigma, steps):
            self._watch(fit.error * self.frame.scaling.output.deviation)
        return fit
