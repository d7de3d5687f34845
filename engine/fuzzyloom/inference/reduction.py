"""Karnik-Mendel type reduction: the least and the greatest mean that weights between two bounds allow.

The least mean takes the upper weights on its left and the lower ones on its right. Moving the switch
to the latest mean is Newton's method, and it closes in from one side.
"""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from fuzzyloom.arrays import Floats, Indices

_SETTLED = 5e-6  # of the range
_MOST_STEPS = 40
_NO_AREA = 1e-13  # of the upper outline's


class Running(NamedTuple):
    """The area and moment of a band of outlines on 0..1, counted from the left.

    `knots` is (knots, rows). `gap` is (2, knots, rows), for the upper outline less the lower, and `lower` is
    (2, rows), for the whole lower one. `gap_at(points, rows)` gives the gap up to a point on each row.
    No outline on a row is higher than its `tallest`.
    """

    knots: Floats
    gap: Floats
    lower: Floats
    tallest: Floats
    gap_at: Callable[[Floats, Indices], Floats]


@np.errstate(invalid="ignore", divide="ignore")
def weighted_ends(left: Floats, right: Floats, lower: Floats, upper: Floats) -> Floats:
    """(2, rows), for lines of values that each lie between `left` and `right`. NaN with no weight."""
    return np.array([_least_mean(left, lower, upper), -_least_mean(-right, lower, upper)])


def _least_mean(values: Floats, lower: Floats, upper: Floats) -> Floats:
    mean = (values * upper).sum(axis=0) / upper.sum(axis=0)
    for _ in range(len(values)):
        # A value that equals the mean but for rounding must lose weight, or it would hold the mean there.
        weights = np.where(values < mean - 1e-14 * np.abs(mean), upper, lower)
        lesser = (values * weights).sum(axis=0) / weights.sum(axis=0)
        if not (lesser < mean).any():
            break
        mean = np.fmin(mean, lesser)
    return np.asarray(mean)


@np.errstate(invalid="ignore", divide="ignore")
def centroid_ends(band: Running) -> Floats:
    """(2, rows), on 0..1. NaN where the upper outline has no area."""
    knots, gap, lower, tallest, gap_at = band
    count, upper = lower.shape[1], lower + gap[:, -1]
    least = _NO_AREA * upper[0]
    # The best switch among the knots is nearly the best of all.
    left, right = lower[:, None] + gap, upper[:, None] - gap
    left[1] /= left[0]
    right[1] /= right[0]
    ends = np.array([np.fmin.reduce(left[1]), np.fmax.reduce(right[1])])
    bare = np.flatnonzero(lower[0] <= least)
    if len(bare):
        # With no lower outline, the mean can go all the way to either end of the upper one.
        ends[0, bare] = np.where(left[0][:, bare] <= 2 * least[bare], knots[:, bare], 0.0).max(axis=0)
        ends[1, bare] = np.where(right[0][:, bare] <= 2 * least[bare], knots[:, bare], 1.0).min(axis=0)
    flat, totals, owners = ends.reshape(-1), np.hstack([lower, -upper]), np.tile(np.arange(count), 2)
    moving = np.flatnonzero(np.tile(lower[0] > least, 2))
    for _ in range(_MOST_STEPS):
        if not len(moving):
            break
        before, rows = flat.take(moving).clip(0.0, 1.0), owners.take(moving)
        area, moment = totals.take(moving, axis=1) + gap_at(before, rows)
        flat[moving] = after = moment / area
        # What is left of Newton's error goes with the square of its last step.
        moving = moving[(after - before) ** 2 * tallest.take(rows) > 2 * _SETTLED * np.abs(area)]
    return np.where(upper[0] > 0, ends, np.nan)
