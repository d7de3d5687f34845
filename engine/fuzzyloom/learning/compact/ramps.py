"""The splits that a rule may take while the words stay few, distinct and shared."""

from collections.abc import Iterator
from itertools import combinations, pairwise
from typing import NamedTuple

import numpy as np

from fuzzyloom.arrays import Floats
from fuzzyloom.learning.compact.tree import Extent, Split, Tree

MOST_WORDS = 7
MOST_CONDITIONS = 4
_LEAST_GAP = 0.08  # between peaks, in standard deviations


class Room(NamedTuple):
    """Where an input's peaks may lie and how close, or for a category the number of its words."""

    low: float
    high: float
    gap: float
    words: int
    given: tuple[tuple[float, float], ...] | None = (
        None  # the only ramps allowed, if the words are the user's
    )

    @classmethod
    def between(cls, ramps: tuple[tuple[float, float], ...]) -> "Room":
        return cls(-np.inf, np.inf, 0.0, 0, ramps)

    @classmethod
    def of(cls, values: Floats, words: int) -> "Room":
        ordered = np.sort(values)
        tenth = len(ordered) // 10
        # Outliers inflate the standard deviation, so the middle rows set the gap where they vary less.
        spread = float(ordered[-1 - tenth] - ordered[tenth]) / 2.5
        gap = _LEAST_GAP * min(max(spread, 1e-6), 1.0) if spread else _LEAST_GAP
        return cls(float(ordered[0]), float(ordered[-1]), gap, words)

    def snapped(self, peak: float) -> float:
        """A peak of the user's words is known by its exact place, which a change of scale disturbs."""
        return min(
            (end for ramp in self.given or () for end in ramp), key=lambda p: abs(p - peak), default=peak
        )

    def holds(self, peaks: list[float]) -> bool:
        """Whether peaks that were placed for other rows are inside and apart, give or take a little."""
        ends = self.low - self.gap * 0.75, self.high + self.gap * 0.75
        return all(b - a > self.gap / 2 for a, b in pairwise([ends[0], *peaks, ends[1]]))


def open_inputs(tree: Tree, rule: int, inputs: int) -> list[int]:
    """The inputs on which a split would not give the rule too many conditions."""
    used = tree.extents[rule]
    return list(used if len(used) >= MOST_CONDITIONS else range(inputs))


def ramp_splits(tree: Tree, rule: int, column: int, places: list[float], gap: float) -> Iterator[Split]:
    """Ramps between existing peaks, new ones at the rising `places`, or one of each."""
    peaks, ramps = tree.peaks.get(column, []), tree.ramps.get(column, set())
    extent = tree.extents[rule].get(column, Extent())
    fresh: list[float] = []
    for place in places:
        if all(abs(place - other) >= gap for other in (*peaks, *fresh[-1:])):
            fresh.append(place)
    bounds = [-np.inf, *peaks, np.inf]
    for left, right in pairwise(bounds):
        inner = [place for place in fresh if left < place < right]
        if (left, right) in ramps:
            # A ramp in use is shared as it is, or gives up an end that reaches into this rule.
            pairs = [(left, right)] if extent.low <= left and right <= extent.high else []
            if len(peaks) < MOST_WORDS:
                pairs += [(left, p) for p in inner if extent.low <= left <= extent.high]
                pairs += [(p, right) for p in inner if extent.low <= right <= extent.high]
        elif extent.low <= left and right <= extent.high:
            points = [point for point in (left, *inner, right) if abs(point) < np.inf]
            spare = MOST_WORDS - len(peaks)
            pairs = [(a, b) for a, b in combinations(points, 2) if (a != left) + (b != right) <= spare]
        else:
            continue
        yield from (
            Split(rule, column, low, high) for low, high in pairs if low < places[-1] and high > places[0]
        )


def given_splits(tree: Tree, rule: int, column: int, ramps: tuple[tuple[float, float], ...]) -> list[Split]:
    extent = tree.extents[rule].get(column, Extent())
    return [
        Split(rule, column, low, high) for low, high in ramps if extent.low <= low and high <= extent.high
    ]


def narrows(tree: Tree, split: Split) -> bool:
    """Whether the split takes part of a ramp in use, and so changes other rules too."""
    return any(a < split.low < b or a < split.high < b for a, b in tree.ramps.get(split.input, ()))


def group_splits(rule: int, column: int, ranked: list[int]) -> Iterator[Split]:
    """Each cut of a category's `ranked` words, and each inner word against the rest."""
    groups = [ranked[cut:] for cut in range(1, len(ranked))] + [[word] for word in ranked[1:-1]]
    return (Split(rule, column, words=tuple(sorted(group))) for group in groups)
