"""The centroid of clipped sets joined by maximum, without sampling the output's range.

Both methods take heights of shape (words, rows), and give NaN for a row with no area.
"""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import pairwise

import numpy as np

from fuzzyloom.arrays import Floats
from fuzzyloom.inference.grades import alpha_cut
from fuzzyloom.model.sets import STRAIGHT, FuzzySet, Shape
from fuzzyloom.model.variables import Variable

MOST_WORDS = 62  # a group of words is held as the bits of one integer

# Curved sides bend most at their tails and tops, so levels crowd there.
_CURVE_LEVELS = np.concatenate(
    [
        np.geomspace(1e-100, 1e-18, 70),
        np.geomspace(1e-18, 0.02, 200),
        np.linspace(0.02, 0.98, 200),
        1 - np.geomspace(1e-7, 0.02, 30),
    ]
)
_NODES = 0.5 + np.sqrt(0.15) * np.array([-1.0, 0.0, 1.0])  # three-point Gauss-Legendre on 0..1
# Takes values at the nodes to the coefficients of u, u² and u³ in their parabola's integral from 0 to u.
_INTEGRAL = np.linalg.inv(np.vander(_NODES, increasing=True)) / np.array([[1.0], [2.0], [3.0]])


def centroid_for(output: Variable) -> Callable[[Floats], Floats]:
    knots = _chain_knots(output)
    return LevelBands(output) if knots is None else partial(chain_centroid, knots)


@np.errstate(invalid="ignore", divide="ignore")
def chain_centroid(knots: Floats, heights: Floats) -> Floats:
    """The closed form for triangles that stand on each other's peaks: trapezoids less their overlaps."""
    span = knots[-1] - knots[0]
    unit = (knots - knots[0]) / span
    peaks, gaps = unit[1:-1], np.diff(unit)
    base, lean = gaps[1:] + gaps[:-1], (gaps[1:] ** 2 - gaps[:-1] ** 2) / 6
    square = heights * heights
    meet = np.minimum(heights[:-1], heights[1:]).clip(max=0.5)
    area, moment = (
        np.array([base, base * peaks + 3 * lean]) @ heights
        - np.array([base / 2, base * peaks / 2 + 3 * lean]) @ square
        - np.array([gaps[1:-1], gaps[1:-1] * (peaks[1:] + peaks[:-1]) / 2]) @ (meet - meet * meet)
    )
    return np.asarray(knots[0] + span * (moment + lean @ (square * heights)) / area)


class LevelBands:
    """Any sets, overlapping freely, integrated by height instead of along the axis.

    At one level, the alpha-cuts divide the axis into stretches, each covered by one group of words. A stretch
    belongs to the result if its group's greatest height reaches that level. So area and moment are sums,
    over groups, of a function of that one height. Between the levels where sides cross, the function is a
    cubic: exactly for straight sides, and well within 1e-5 of the range for curved ones.
    """

    def __init__(self, output: Variable) -> None:
        self._low, self._span = output.low, output.span
        self._levels = _levels(output)
        widths = np.diff(self._levels)
        nodes = (self._levels[:-1, None] + widths[:, None] * _NODES).ravel()
        ends = (_cut_ends(output.sets, nodes).T.clip(output.low, output.high) - output.low) / output.span
        order = ends.argsort(axis=1, kind="stable")
        ends = np.take_along_axis(ends, order, axis=1)
        covering = np.bitwise_xor.accumulate(1 << (order // 2), axis=1)[:, :-1]
        node, stretch = np.nonzero((covering > 0) & (np.diff(ends, axis=1) > 0))
        left, right = ends[node, stretch], ends[node, stretch + 1]
        groups, group = np.unique(covering[node, stretch], return_inverse=True)
        # Area rides in the real part and moment in the imaginary part, which halves the look-ups.
        density = np.zeros((len(groups), len(nodes)), dtype=np.complex128)
        np.add.at(density, (group, node), (right - left) * (1 + 0.5j * (right + left)))
        cubics = density.reshape(len(groups), len(widths), 3) @ _INTEGRAL.T * widths[:, None]
        self._tables = np.zeros((len(groups), 4, len(self._levels)), dtype=np.complex128)
        self._tables[:, 0, 1:] = cubics.sum(axis=2).cumsum(axis=1)
        self._tables[:, 1:, :-1] = cubics.transpose(0, 2, 1)
        self._groups = [np.flatnonzero(bits >> np.arange(len(output.sets)) & 1) for bits in groups]

    @np.errstate(invalid="ignore", divide="ignore")
    def __call__(self, heights: Floats) -> Floats:
        places = np.interp(heights, self._levels, np.arange(len(self._levels), dtype=np.float64))
        total = np.zeros(heights.shape[1], dtype=np.complex128)
        for words, table in zip(self._groups, self._tables, strict=True):
            place = places[words].max(axis=0)
            band = place.astype(np.intp)
            within = place - band
            below, linear, square, cube = table.take(band, axis=1)
            total += below + within * (linear + within * (square + within * cube))
        return self._low + self._span * total.imag / total.real


def _cut_ends(words: Sequence[FuzzySet], levels: Floats) -> Floats:
    """(2 * words, levels): each word's left end, then its right end."""
    return np.array([end for word in words for end in alpha_cut(word, levels)]).reshape(-1, len(levels))


@np.errstate(invalid="ignore", divide="ignore", over="ignore")
def _levels(output: Variable) -> Floats:
    straight = [word for word in output.sets if word.shape in STRAIGHT]
    edges = [[output.low] * 2, [output.high] * 2]
    foot, top = np.vstack([_cut_ends(straight, np.array([0.0, 1.0])), edges]).T
    crossings = (foot[:, None] - foot) / ((top - foot) - (top - foot)[:, None])
    curves = _CURVE_LEVELS if len(straight) < len(output.sets) else []
    return np.unique(np.concatenate([[0.0, 1.0], crossings[(crossings > 1e-100) & (crossings < 1)], curves]))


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
