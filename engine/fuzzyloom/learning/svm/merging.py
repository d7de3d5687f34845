"""The interpretability test: no two sets of an input may be too alike."""

from dataclasses import dataclass, replace

import numpy as np

from fuzzyloom.arrays import Floats, Indices
from fuzzyloom.learning.svm.premises import Premises

_FAR = 1e9


def gaussian_similarity(c1: Floats, s1: Floats, c2: Floats, s2: Floats, low: Floats, high: Floats) -> Floats:
    """`analysis.similarity` for whole arrays of Gaussians, in closed form: tuning asks at every step."""
    from scipy.special import ndtr

    # Two Gaussians cross at most twice, and between crossings one of them stays the lower.
    between = (c1 * s2 + c2 * s1) / (s1 + s2)
    beyond = (c1 * s2 - c2 * s1) / np.where(s1 == s2, 1e-30, s2 - s1)
    knots = np.broadcast_arrays(low, np.minimum(between, beyond), np.maximum(between, beyond), high)
    edges = np.clip(knots, low, high)
    one, other = (s * np.diff(ndtr((edges - c) / s), axis=0) for c, s in ((c1, s1), (c2, s2)))
    return np.asarray(np.minimum(one, other).sum(axis=0) / (np.maximum(one, other).sum(axis=0) + 1e-300))


@dataclass(frozen=True, eq=False)
class Limits:
    """The range of each input, and the most that two of its sets may be alike. None allows anything."""

    low: Floats
    high: Floats
    similarity: float | None

    def likeness(self, inputs: Indices, c1: Floats, s1: Floats, c2: Floats, s2: Floats) -> Floats:
        """Three similarities: on the input's range, on the whole line, and at equal widths.

        The last keeps a narrow set from sitting in the middle of a wide one, where no name would fit it.
        """
        narrow, far = np.minimum(s1, s2), np.full(len(inputs), _FAR)
        shape = (3,) + (1,) * (c1.ndim - 1) + (len(inputs),)
        low = np.reshape([self.low[inputs], -far, -far], shape)
        high = np.reshape([self.high[inputs], far, far], shape)
        widths = np.array([s1, s1, narrow]), np.array([s2, s2, narrow])
        return np.asarray(gaussian_similarity(c1, widths[0], c2, widths[1], low, high))

    def of_pairs(self, premises: Premises) -> tuple[Indices, Indices, Floats]:
        (one, other), c, s = premises.pairs(), premises.centres, premises.widths
        return one, other, self.likeness(premises.inputs[one], c[one], s[one], c[other], s[other]).max(axis=0)


def merged(premises: Premises, limits: Limits) -> Premises:
    """Merge the most similar sets by their moments until all differ enough, then fuse rules that agree."""
    while limits.similarity is not None:
        one, other, alike = limits.of_pairs(premises)
        over = np.flatnonzero(alike > limits.similarity)
        if not len(over):
            break
        over = over[np.argsort(-alike[over].round(9), kind="stable")]
        worst = over[np.unique(premises.inputs[one[over]], return_index=True)[1]]  # a pair for each input
        premises = _joined(premises, one[worst], other[worst])
    return premises.tidied()


def _joined(premises: Premises, one: Indices, other: Indices) -> Premises:
    centres, widths, uses = premises.centres.copy(), premises.widths.copy(), premises.uses.copy()
    held = uses.sum(axis=0)
    share, apart = held[other] / (held[one] + held[other]), centres[other] - centres[one]
    centres[one] += share * apart
    widths[one] = np.sqrt((1 - share) * (widths[one] ** 2 + share * apart**2) + share * widths[other] ** 2)
    uses[:, one] |= uses[:, other]
    kept = np.delete(np.arange(len(centres)), other)
    return Premises(premises.inputs[kept], centres[kept], widths[kept], uses[:, kept], premises.words)


def distinct(premises: Premises, limits: Limits) -> Premises:
    """Meet the threshold after tuning. Narrowing a set a little costs less than merging it."""
    if limits.similarity is None:
        return premises.tidied()
    for _ in range(12):
        one, other, alike = limits.of_pairs(premises)
        narrower = np.where(premises.widths[one] < premises.widths[other], one, other)
        if not len(crowded := narrower[alike > limits.similarity]):
            return premises.tidied()
        widths = premises.widths.copy()
        widths[crowded] *= 0.97
        premises = replace(premises, widths=widths)
    return merged(premises, limits)
