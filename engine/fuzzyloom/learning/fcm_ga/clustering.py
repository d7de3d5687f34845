"""Fuzzy c-means on one variable."""

from typing import NamedTuple, Self

import numpy as np

from fuzzyloom.arrays import Floats

FINE_BINS = 1024
_MOST_ROUNDS = 200
_WILD = 100  # times the spread of the starting centres
_SAME_CENTRE = 1e-4  # of the spread of the starting centres


class Tally(NamedTuple):
    """A variable's distinct values in rising order, and how often each occurs."""

    points: Floats
    counts: Floats

    @classmethod
    def of(cls, values: Floats, bins: int = FINE_BINS) -> Self:
        """With more distinct values than `bins`, neighbours are pooled at their mean."""
        points, counts = np.unique(values, return_counts=True)
        if len(points) <= bins:
            return cls(points, counts.astype(np.float64))
        # Half of the edges are evenly spaced, for the tails, and half follow the values, for the crowds.
        even = points.searchsorted(np.linspace(points[0], points[-1], bins // 2, endpoint=False))
        starts = np.union1d(even, np.arange(bins // 2) * len(points) // (bins // 2))
        pooled = np.add.reduceat(counts, starts).astype(np.float64)
        return cls(np.add.reduceat(points * counts, starts) / pooled, pooled)

    def quantiles(self, count: int) -> Floats:
        """The middles of `count` equal shares. They stay apart even where one value fills most rows."""
        ranks = self.counts.cumsum() - self.counts / 2
        middles = ranks[0] + (np.arange(count) + 0.5) / count * np.ptp(ranks)
        return np.asarray(np.interp(middles, ranks, self.points))


def fuzzy_c_means(tally: Tally, clusters: int, fuzziness: float, tolerance: float = 1e-7) -> Floats:
    """The centres in rising order. There are fewer than `clusters` if values run out or centres coincide."""
    if len(tally.points) <= clusters:
        return tally.points
    low, span = tally.points[0], np.ptp(tally.points)
    points = (tally.points - low) / span

    def update(centres: Floats) -> tuple[Floats, float]:
        """The textbook step, and the objective before it."""
        squares = np.square(points - centres[:, None])
        squares += 1e-60  # a point on a centre belongs to it alone
        least = squares.min(axis=0)
        ratios = least / squares  # at most 1, so no power of them overflows
        shares = ratios ** (1 / (fuzziness - 1))
        total = shares.sum(axis=0)
        scale = tally.counts * total**-fuzziness
        shares *= ratios  # times `scale`, these are the counted memberships to the power m
        # The tiny terms hold still a centre that no point belongs to.
        moved = (shares @ (scale * points) + 1e-250 * centres) / (shares @ scale + 1e-250)
        return moved, float(least @ (scale * total))

    centres = (tally.quantiles(clusters) - low) / span
    spread = np.ptp(centres)  # unlike the range, this is not stretched by one wild value
    # Such a value would drag every centre to the same place, unless it starts with a centre of its own.
    for end, edge in ((0, 0.0), (-1, 1.0)):
        if abs(edge - centres[end]) > _WILD * spread:
            centres[end] = edge
    once, _ = update(centres)
    for _ in range(_MOST_ROUNDS):
        step = once - centres
        if np.abs(step).max() < tolerance * spread:
            break
        # The steps shrink slowly and steadily, so leap along them (SQUAREM) unless that does harm.
        twice, objective = update(once)
        bend = twice - once - step
        stride = min(max(np.sqrt(step @ step / (bend @ bend + 1e-300)), 1.0), 30.0)
        centres = (centres + 2 * stride * step + stride**2 * bend).clip(0.0, 1.0)
        once, after_leap = update(centres)
        if after_leap > objective or (centres[1:] <= centres[:-1]).any():
            centres = twice
            once, _ = update(centres)
    found = np.sort(once)
    return np.asarray(low + span * found[np.append(True, np.diff(found) > _SAME_CENTRE * spread)])
