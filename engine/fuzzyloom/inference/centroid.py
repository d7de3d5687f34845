"""The centroid of clipped sets joined by maximum, without sampling the output's range.

Both methods take heights of shape (words, rows), and give NaN for a row with no area.
"""

from collections.abc import Callable, Sequence
from itertools import pairwise

import numpy as np

from fuzzyloom.arrays import Floats
from fuzzyloom.inference.firing import combine
from fuzzyloom.inference.grades import alpha_cut
from fuzzyloom.inference.operators import matmul
from fuzzyloom.model.sets import IRREGULAR, STRAIGHT, FuzzySet, Shape
from fuzzyloom.model.variables import Variable

MOST_WORDS = 62  # a group of words is held as the bits of one integer
FAINTEST = 1e-100  # a set clipped lower than this counts as not concluded

_LARGEST_TABLE = 400_000  # groups times levels; each takes 64 bytes
_NUMBERS_AT_ONCE = 1 << 14
# Curved sides bend most at their tails and tops, so levels crowd there.
_CURVE_LEVELS = np.concatenate(
    [
        np.geomspace(FAINTEST, 1e-18, 400),
        np.geomspace(1e-18, 0.02, 250),
        np.linspace(0.02, 0.98, 200),
        1 - np.geomspace(0.02, 1e-9, 40),
    ]
)
_NODES = 0.5 + np.sqrt(0.15) * np.array([-1.0, 0.0, 1.0])  # three-point Gauss-Legendre on 0..1
# Takes values at the nodes to the coefficients of u, u² and u³ in their parabola's integral from 0 to u.
_INTEGRAL = np.linalg.inv(np.vander(_NODES, increasing=True)) / np.array([[1.0], [2.0], [3.0]])


def centroid_for(output: Variable) -> Callable[[Floats], Floats]:
    knots = _chain_knots(output)
    return LevelBands(output) if knots is None else _Chain(knots)


def can_tabulate(output: Variable) -> bool:
    """Whether `centroid_for` suits the output. Dozens of words that all cross would fill the memory."""
    count = len(output.sets)
    if any(word.shape in IRREGULAR for word in output.sets):
        return False
    if 0 < count <= 10 or _chain_knots(output) is not None:
        return True
    if not 0 < count <= MOST_WORDS:
        return False
    crossings, bends = len(_crossings(output)), len(_bends(output))
    return (2 * count + crossings) * (bends + crossings) <= _LARGEST_TABLE


def chain_centroid(knots: Floats, heights: Floats) -> Floats:
    """The closed form for triangles that stand on each other's peaks: trapezoids less their overlaps."""
    return _Chain(knots)(heights)


class _Chain:
    """Area and moment are linear in the heights, their squares and cubes, and the neighbours' overlaps."""

    def __init__(self, knots: Floats) -> None:
        self._low, self._span = knots[0], knots[-1] - knots[0]
        unit = (knots - self._low) / self._span
        peaks, gaps = unit[1:-1], unit[1:] - unit[:-1]
        base, lean = gaps[1:] + gaps[:-1], (gaps[1:] ** 2 - gaps[:-1] ** 2) / 6
        overlap_moment = gaps[1:-1] * (peaks[1:] + peaks[:-1]) / 2
        area = base, -base / 2, 0 * base, -gaps[1:-1]
        moment = base * peaks + 3 * lean, -base * peaks / 2 - 3 * lean, lean, -overlap_moment
        self._table = np.concatenate(area + moment).reshape(2, -1)

    @np.errstate(invalid="ignore", divide="ignore")
    def __call__(self, heights: Floats) -> Floats:
        square = heights * heights
        meet = np.minimum(np.minimum(heights[:-1], heights[1:]), 0.5)
        terms = np.concatenate([heights, square, square * heights, meet - meet * meet])
        area, moment = matmul(self._table, terms)
        return np.asarray(self._low + self._span * moment / area)


class LevelBands:
    """Any sets, overlapping freely, integrated by height instead of along the axis.

    At one level, the alpha-cuts divide the axis into stretches, each covered by one group of words. A stretch
    belongs to the result if its group's greatest height reaches that level. So area and moment are sums,
    over groups, of a function of that one height. Between the levels where sides cross, the function is a
    cubic: exactly for straight sides, and well within 1e-5 of the range for curved ones.
    """

    def __init__(self, output: Variable) -> None:
        self._low, self._span = output.low, output.span
        self._levels = np.union1d(_bends(output), _crossings(output))
        widths = np.diff(self._levels)
        nodes = (self._levels[:-1, None] + widths[:, None] * _NODES).ravel()
        ends = (_cut_ends(output.sets, nodes).T.clip(output.low, output.high) - output.low) / output.span
        order = ends.argsort(axis=1, kind="stable")
        ends = np.take_along_axis(ends, order, axis=1)
        covering = np.bitwise_xor.accumulate(1 << (order // 2), axis=1)[:, :-1]
        node, stretch = np.nonzero((covering > 0) & (np.diff(ends, axis=1) > 0))
        left, right = ends[node, stretch], ends[node, stretch + 1]
        groups, group = np.unique(covering[node, stretch], return_inverse=True)
        density = np.zeros((2, len(groups), len(nodes)))  # of area, then of moment
        np.add.at(density[0], (group, node), right - left)
        np.add.at(density[1], (group, node), (right - left) * (right + left) / 2)
        cubics = density.reshape(2, len(groups), len(widths), 3) @ _INTEGRAL.T * widths[:, None]
        tables = np.zeros((4, 2, len(groups), len(self._levels)))  # the constant first
        tables[0, ..., 1:] = cubics.sum(axis=3).cumsum(axis=2)
        tables[1:, ..., :-1] = np.moveaxis(cubics, 3, 0)
        self._tables = tables.reshape(4, 2, -1)
        self._starts = len(self._levels) * np.arange(len(groups))[:, None]
        # Each group's words, repeated as needed to make all the groups one length.
        members = [np.flatnonzero(bits >> np.arange(len(output.sets)) & 1) for bits in groups]
        longest = max(map(len, members), default=1)
        self._members = np.array([np.resize(words, longest) for words in members], np.intp).reshape(
            -1, longest
        )

    @np.errstate(invalid="ignore", divide="ignore")
    def __call__(self, heights: Floats) -> Floats:
        places = np.interp(heights, self._levels, np.arange(len(self._levels), dtype=np.float64))
        area, moment = totals = np.empty((2, heights.shape[1]))
        step = max(1, _NUMBERS_AT_ONCE // max(len(self._members), 1))
        for start in range(0, heights.shape[1], step):
            totals[:, start : start + step] = self._totals(places[:, start : start + step])
        return np.asarray(self._low + self._span * moment / area)

    def _totals(self, places: Floats) -> Floats:
        """Area and moment, from each word's height as its band's number plus its share of that band."""
        within = combine(places, self._members, np.maximum)
        bands = within.astype(np.intp)
        within -= bands
        bands += self._starts
        total = self._tables[-1].take(bands, axis=1)
        for table in self._tables[-2::-1]:
            total *= within
            total += table.take(bands, axis=1)
        return np.asarray(total.sum(axis=1))


def _cut_ends(words: Sequence[FuzzySet], levels: Floats) -> Floats:
    """(2 * words, levels): each word's left end, then its right end."""
    return np.array([end for word in words for end in alpha_cut(word, levels)]).reshape(-1, len(levels))


def _bends(output: Variable) -> Floats:
    """Levels between which every side is straight, or nearly so."""
    straight = all(word.shape in STRAIGHT for word in output.sets)
    return np.union1d([0.0, 1.0], [] if straight else _CURVE_LEVELS)


@np.errstate(invalid="ignore")
def _crossings(output: Variable) -> Floats:
    """The levels at which a side crosses another, or an end of the range."""
    levels = _bends(output)
    edges = np.repeat([[output.low], [output.high]], len(levels), axis=1)
    ends = np.vstack([_cut_ends(output.sets, levels), edges])
    found = []
    for at, end in enumerate(ends[:-2]):
        gaps = ends[at + 1 :] - end
        other, band = np.nonzero(np.abs(np.diff(np.sign(gaps), axis=1)) == 2)
        below, above = gaps[other, band], gaps[other, band + 1]
        found.append(levels[band] + (levels[band + 1] - levels[band]) * below / (below - above))
    crossings = np.concatenate(found)
    return np.unique(crossings[(crossings > FAINTEST) & (crossings < 1)])


def _chain_knots(output: Variable) -> Floats | None:
    words = output.sets
    if not words or any(word.shape is not Shape.TRIANGLE for word in words):
        return None
    if any(left.parameters[1:] != right.parameters[:2] for left, right in pairwise(words)):
        return None
    knots = np.array(
        [words[0].parameters[0], *(word.parameters[1] for word in words), words[-1].parameters[2]]
    )
    # A range that ends on a peak cuts that triangle in half, which is a triangle again.
    if knots[1] == output.low:
        knots[0] = output.low
    if knots[-2] == output.high:
        knots[-1] = output.high
    inside = output.low <= knots[0] < knots[-1] <= output.high
    return knots if inside and np.diff(knots[1:-1]).all() else None
