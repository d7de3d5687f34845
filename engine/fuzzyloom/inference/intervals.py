"""From rules that fire between two strengths to the value of one output: the middle of an interval."""

from abc import abstractmethod
from collections.abc import Iterator, Sequence
from functools import cached_property

import numpy as np

from fuzzyloom.arrays import Floats
from fuzzyloom.inference.bands import MOST_CLIPPED_WORDS, ClippedBand, SampledBand
from fuzzyloom.inference.centroid import FAINTEST
from fuzzyloom.inference.conclusions import UNDERFLOW, Classes, Concluder, Fired, Omission, Sugeno
from fuzzyloom.inference.mamdani import Mamdani
from fuzzyloom.inference.reduction import centroid_ends, weighted_ends
from fuzzyloom.inference.sampling import Samples
from fuzzyloom.inference.type2 import lower_grade
from fuzzyloom.model.rules import Rule
from fuzzyloom.model.sets import STRAIGHT
from fuzzyloom.model.system import FuzzySystem, Reduction, TNorm
from fuzzyloom.model.variables import Variable


class Reducing(Concluder):
    @abstractmethod
    def ends(self, fired: Fired, x: Floats) -> Floats:
        """The type-reduced interval, (2, rows). It shows how vague the words are, not how far off."""

    def conclude(self, fired: Fired, x: Floats) -> Floats:
        left, right = self.ends(fired, x)
        return np.asarray(left + (right - left) / 2)[None]

    def omissions(self, fired: Fired, x: Floats) -> Iterator[Omission]:
        return self._omit_each(fired, x)


class IntervalSugeno(Reducing, Sugeno):
    def ends(self, fired: Fired, x: Floats) -> Floats:
        terms = np.vstack([x.take(self._columns, axis=0) - self._lows, np.ones(x.shape[1])])
        if fired.rules is None:
            values, votes = self._table[:-1, :-1] @ terms, self._table[:-1, -1:]
        else:
            lines = self._table.T.take(fired.rules, axis=1)
            values, votes = (lines[:-1] * terms[:, None]).sum(axis=0), lines[-1]
        lower, upper = (side.strengths * votes for side in fired.sides)
        return np.where(upper.sum(axis=0) > UNDERFLOW, weighted_ends(values, values, lower, upper), np.nan)


class IntervalClasses(Classes):
    """Each rule votes with the middle of its two strengths."""

    def conclude(self, fired: Fired, x: Floats) -> Floats:
        return super().conclude(fired.middle, x)

    def omissions(self, fired: Fired, x: Floats) -> Iterator[Omission]:
        return super().omissions(fired.middle, x)


class IntervalMamdani(Reducing, Mamdani):
    def __init__(self, system: FuzzySystem, output: Variable, rules: Sequence[Rule]) -> None:
        super().__init__(system, output, rules)
        clipped = (
            self.takes_cells
            and system.implication is TNorm.MINIMUM
            and 0 < len(output.sets) <= MOST_CLIPPED_WORDS
            and all(word.shape in STRAIGHT for word in output.sets)
        )
        self._band = ClippedBand(output) if clipped else SampledBand(system, output)
        if system.reduction is Reduction.CENTROID:
            self.effort = self._band.effort

    def _prepare(self) -> None:
        """The band takes the place of a single outline."""

    def ends(self, fired: Fired, x: Floats) -> Floats:
        if self.system.reduction is Reduction.CENTRE_OF_SETS:
            return self._centre_of_sets(fired)
        lower, upper = (self.layers(side) for side in fired.sides)
        count = fired.strengths.shape[1]
        heights = [np.array([line for _, line in side]).reshape(-1, count) for side in (lower, upper)]
        if self.system.like_matlab:
            samples = Samples(self.system, self.output)
            points, most = samples.points[:, None], samples.heights(upper, count).T
            ends = weighted_ends(points, points, samples.heights(lower, count, lower_grade).T, most)
        else:
            band = self._band
            running = band(*heights) if isinstance(band, ClippedBand) else band(lower, upper, count)
            ends = self.output.low + self.output.span * centroid_ends(running)
        answered = heights[1].max(axis=0, initial=0.0) > FAINTEST
        empty = np.flatnonzero(answered & np.isnan(ends[0]))
        if len(empty):
            # Single values, and sets outside the range, have no area: average their peaks instead.
            weigh, peaks = self.heights if self.takes_cells else self._totals, self._peaks[:, None]
            ends[:, empty] = weighted_ends(peaks, peaks, *map(weigh, fired.on(empty).sides))
        return np.where(answered, ends, np.nan)

    def _centre_of_sets(self, fired: Fired) -> Floats:
        lower, upper = map(self._totals, fired.sides)
        left, right = self._centroids[:, :, None]
        answered = upper.max(axis=0, initial=0.0) > FAINTEST
        return np.where(answered, weighted_ends(left, right, lower, upper), np.nan)

    def _totals(self, fired: Fired) -> Floats:
        """The summed strength of each word: (words, rows)."""
        count, rows = len(self._peaks), fired.strengths.shape[1]
        words = self._words[:-1, None] if fired.rules is None else self._words.take(fired.rules)
        places = (words * rows + np.arange(rows)).ravel()
        totals = np.bincount(places, fired.strengths.ravel(), (count + 1) * rows)
        return np.asarray(totals.reshape(count + 1, rows)[:count], dtype=np.float64)

    @cached_property
    def _centroids(self) -> Floats:
        """The ends of each word's own centroid: (2, words)."""
        whole = np.eye(len(self._peaks))
        layers = list(zip(self.output.sets, whole, strict=True))
        band = self._band
        running = band(whole, whole) if isinstance(band, ClippedBand) else band(layers, layers, len(whole))
        ends = self.output.low + self.output.span * centroid_ends(running)
        return np.where(np.isnan(ends), self._peaks, ends)

    @cached_property
    def _alone(self) -> Floats:
        return np.asarray(self._centroids.mean(axis=0))


def interval_concluder(system: FuzzySystem, output: Variable, rules: Sequence[Rule]) -> Concluder:
    if output.is_category:
        return IntervalClasses(system, output, rules)
    return (IntervalSugeno if output.takes_formulas else IntervalMamdani)(system, output, rules)
