"""The band between a Mamdani output's lower and upper outlines, as running areas for type reduction."""

from collections.abc import Sequence
from itertools import combinations

import numpy as np

from fuzzyloom.arrays import Floats, Indices
from fuzzyloom.inference.firing import combine
from fuzzyloom.inference.grades import alpha_cut, grader
from fuzzyloom.inference.operators import matmul
from fuzzyloom.inference.outline import CURVE_LEVELS, TAIL_SHARES, Layer, joined
from fuzzyloom.inference.reduction import Running
from fuzzyloom.inference.type2 import LowerSets, lower_cut, lower_grade
from fuzzyloom.model.sets import STRAIGHT
from fuzzyloom.model.system import FuzzySystem
from fuzzyloom.model.variables import Variable

MOST_CLIPPED_WORDS = 15  # the table of `ClippedBand` grows with the square of the words

_EVEN_POINTS = 601
_THINNEST = 1e-12  # of the range


def _kinks(output: Variable) -> Floats:
    """Points between which every upper and lower side is straight, or nearly so."""
    found = [np.array([output.low, output.high])]
    for word in output.sets:
        levels = np.array([0.0, 1.0]) if word.shape in STRAIGHT else np.r_[0.0, CURVE_LEVELS, 1.0]
        found += [*alpha_cut(word, levels), *lower_cut(word, levels * word.footprint.height)]
    return np.unique(np.concatenate(found).clip(output.low, output.high))


class ClippedBand:
    """Straight-sided words, clipped and joined by maximum, exactly.

    Between two knots no sides cross, so the words stand in one order: l1 > l2 > ... With Hk the greatest of
    the first k heights, the outline there is the sum of min(Hk, lk) - min(Hk, lk+1). Each such clipped line
    has an area and a moment that are cubic in its height, so one matrix product gives all the running sums.
    """

    def __init__(self, output: Variable) -> None:
        self._output, count = output, len(output.sets)
        self._knots = knots = self._with_crossings(_apart((_kinks(output) - output.low) / output.span))
        groups: dict[tuple[int, ...], int] = {}  # of lines of heights: the upper ones, then the lower
        terms = []  # stretch, group, sign, whether it is of the lower outline, and its line's two ends
        for stretch, lines in enumerate(self._lines(knots).transpose(2, 1, 0).tolist()):
            for side in (0, 1):
                words = [at for at in range(side * count, (side + 1) * count) if sum(lines[at]) > 0]
                words.sort(key=lambda at: -sum(lines[at]))
                for rank, word in enumerate(words):
                    for members, sign in ((words[: rank + 1], 1), (words[:rank], -1)):
                        if members:
                            group = groups.setdefault(tuple(sorted(members)), len(groups))
                            terms.append((stretch, group, sign, side, *lines[word]))
        longest = max(map(len, groups), default=1)
        self._members = np.array([(group * longest)[:longest] for group in groups or [(0,)]])
        self._tabulate(np.array(terms or [(0,) * 6], dtype=np.float64))
        self.effort = len(knots)

    def _lines(self, knots: Floats) -> Floats:
        """(2, upper and lower words, stretches): grades at each end, seen from inside any vertical edge."""
        output = self._output
        y = output.low + output.span * (knots[:-1] + np.diff(knots) * np.array([[0.25], [0.75]])).ravel()
        upper = grader(output.sets)(y)
        first, second = np.hsplit(np.vstack([upper, LowerSets(output.sets)(upper, y)]), 2)
        ends = np.array([1.5 * first - 0.5 * second, 1.5 * second - 0.5 * first])
        return np.where(ends > 1e-9 * ends.max(axis=0), ends, 0.0)

    def _with_crossings(self, knots: Floats) -> Floats:
        found, count = [knots], len(self._output.sets)
        one, other = np.array([*combinations(range(count), 2)], dtype=np.intp).reshape(-1, 2).T
        for lines in np.split(self._lines(knots), 2, axis=1):
            start, end = lines[:, one] - lines[:, other]
            pair, at = np.nonzero(start * end < 0)
            found.append(knots[at] + np.diff(knots)[at] * start[pair, at] / (start - end)[pair, at])
        return _apart(np.unique(np.concatenate(found)))

    def _tabulate(self, terms: Floats) -> None:
        stretch, group = terms[:, :2].T.astype(np.intp)
        sign, is_lower, start, end = terms[:, 2:].T
        knots, foot, top = self._knots, np.minimum(start, end), np.maximum(start, end)
        left, width = knots[stretch], np.diff(knots)[stretch]
        run = np.divide(width, end - start, out=np.zeros_like(width), where=top - foot > 1e-9)
        # Up to its top a clipped line is a box, less a corner that starts at its foot.
        zero, ground = np.zeros_like(width), np.where(end > start, left, left + width) - run * foot
        box = np.array([[width, zero, zero], [width * (left + width / 2), zero, zero]])
        corner = np.abs(run) * np.array(
            [[-foot, zero + 0.5, zero], [-foot * (ground + run * foot / 2), ground / 2, run / 6]]
        )
        in_gap = (stretch < np.arange(len(knots))[:, None]) * (1 - 2 * is_lower)
        shares = np.tile(np.vstack([in_gap, is_lower]) * sign, 2)
        cubics = np.concatenate([box - corner, corner], axis=2)[:, None] * shares[:, None]
        # Many lines share a group and a level, and so the powers of one clipped height.
        keys, key = np.unique(np.tile(group, 2) + 1j * np.r_[top, foot].round(13), return_inverse=True)
        counts = keys.imag > 0
        self._group, self._level = keys.real[counts].astype(np.intp), keys.imag[counts, None]
        self._table = (cubics @ np.eye(len(keys))[key][:, counts]).reshape(2 * len(shares), -1)
        # Each stretch's terms side by side, padded with ones that count for nothing.
        place = np.arange(len(terms)) - stretch.searchsorted(stretch)
        self._within = np.zeros((5, place.max() + 1, len(knots)))
        slope = (end - start) / width
        self._within[:, place, stretch] = start, slope, run, sign * (1 - 2 * is_lower), group
        self._within_groups = self._within[4].astype(np.intp)

    def __call__(self, lower: Floats, upper: Floats) -> Running:
        """From the height of each word, (words, rows)."""
        knots, count = self._knots, upper.shape[1]
        heights = combine(np.vstack([upper, lower]), self._members, np.maximum)
        own, square, cube = powers = np.empty((3, len(self._group), count))
        np.minimum(heights.take(self._group, axis=0, out=own, mode="clip"), self._level, out=own)
        np.multiply(own, np.square(own, out=square), out=cube)
        sums = matmul(self._table, powers.reshape(-1, count)).reshape(2, -1, count)

        def gap_at(points: Floats, rows: Indices) -> Floats:
            stretch = knots[1:-1].searchsorted(points)
            left = knots.take(stretch)
            start, slope, run, sign = self._within[:4].take(stretch, axis=2)
            height = heights.take(self._within_groups.take(stretch, axis=1) * count + rows)
            area, moment = _clipped_lines(start, slope, run, sign, height, points - left)
            before = sums.reshape(2, -1).take(stretch * count + rows, axis=1)
            return np.asarray(before + np.array([area, moment + left * area]))

        return Running(
            np.broadcast_to(knots[:, None], (len(knots), count)),
            sums[:, :-1],
            sums[:, -1],
            upper.max(axis=0),
            gap_at,
        )


def _clipped_lines(
    start: Floats, slope: Floats, run: Floats, sign: Floats, height: Floats, reach: Floats
) -> tuple[Floats, Floats]:
    """The summed area and moment, from 0 to `reach`, of clipped lines: each a box less a triangle."""
    last = np.minimum(height, start + slope * reach)
    first = np.minimum(height, start, out=height)
    rise = last - first
    box = np.einsum("ij,ij->j", np.maximum(first, last, out=first), sign)
    # Twice the triangle's area: above zero if it lies at the left end, and below zero at the right.
    corner = np.multiply(rise, rise, out=last)
    corner *= run
    both, falling = np.einsum("ij,ij->j", corner, sign), np.einsum("ij,ij->j", np.minimum(corner, 0.0), sign)
    lean = np.einsum("ij,ij,ij,ij->j", corner, rise, run, sign)
    return box * reach - both / 2 + falling, reach * (box * reach + falling) / 2 - lean / 6


def _apart(knots: Floats) -> Floats:
    """Without the knots that differ from the last only by rounding."""
    return np.asarray(knots[np.diff(knots, prepend=-1.0) > _THINNEST])


class SampledBand:
    """Any words and operators, cut into slices so thin that each is as good as flat."""

    def __init__(self, system: FuzzySystem, output: Variable) -> None:
        self._system, self._output = system, output
        self._points = np.union1d(_kinks(output), np.linspace(output.low, output.high, _EVEN_POINTS))
        self.effort = len(self._points)

    def __call__(self, lower: Sequence[Layer], upper: Sequence[Layer], count: int) -> Running:
        output = self._output
        points = [np.broadcast_to(self._points, (count, len(self._points)))]
        for cut, layers in ((lower_cut, lower), (alpha_cut, upper)):
            for word, strength in layers:
                shares = [1.0] if word.shape in STRAIGHT else [1.0, *TAIL_SHARES]
                points += cut(word, np.outer(np.minimum(strength, 1.0), shares))  # a sum can pass 1
        y = np.sort(np.hstack(points).clip(output.low, output.high), axis=1)
        middles, knots = y[:, :-1] + np.diff(y) / 2, ((y - output.low) / output.span).T
        below = joined(self._system, lower, middles, lower_grade).T
        above = joined(self._system, upper, middles).T
        between = above - below
        slices = np.diff([knots, knots**2 / 2], axis=1)
        gap = np.concatenate([np.zeros((2, 1, count)), (slices * between).cumsum(axis=1)], axis=1)

        def gap_at(points: Floats, rows: Indices) -> Floats:
            at = (knots[1:-1, rows] < points).sum(axis=0)
            left = knots[at, rows]
            part = np.array([points - left, (points**2 - left**2) / 2])
            return np.asarray(gap[:, at, rows] + between[at, rows] * part)

        return Running(knots, gap, (slices * below).sum(axis=1), above.max(axis=0), gap_at)
