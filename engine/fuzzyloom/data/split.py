"""Dividing rows for learning and testing, so that no row is tested against its own copy."""

from collections.abc import Iterable

import numpy as np

from fuzzyloom.arrays import Floats, Indices, Mask


def row_groups(columns: Iterable[Floats]) -> Indices:
    """A number for each row, shared by identical rows and counted in order of first appearance."""
    digest = np.zeros(1, dtype=np.uint64)
    for values in columns:
        # Adding zero makes -0.0 and 0.0 the same bits.
        bits = (np.asarray(values, dtype=np.float64) + 0.0).view(np.uint64)
        digest = (digest ^ bits ^ (bits >> np.uint64(29))) * np.uint64(0x9E3779B97F4A7C15)
        digest ^= digest >> np.uint64(32)
    _, first, group = np.unique(digest, return_index=True, return_inverse=True)
    return first.argsort().argsort()[group]


def shuffled_places(groups: Indices, seed: int) -> Floats:
    """Where each row's group starts, from 0 to 1, once the groups are shuffled."""
    sizes = np.bincount(groups)
    order = np.random.default_rng(seed).permutation(len(sizes))
    starts = np.empty(len(sizes))
    starts[order] = sizes[order].cumsum() - sizes[order]
    return starts[groups] / len(groups)


def class_places(groups: Indices, classes: Indices, seed: int) -> Floats:
    """`shuffled_places` within each class, so that every class is divided in the same proportion."""
    places = np.empty(len(groups))
    for kind in np.unique(classes):
        rows = classes == kind
        places[rows] = shuffled_places(np.unique(groups[rows], return_inverse=True)[1], seed)
    return places


def ordered_places(times: Indices) -> Floats:
    """Where each row's time starts, from 0 to 1. Rows of one time stay together."""
    return np.asarray(np.searchsorted(np.sort(times), times) / len(times))


def last_share(places: Floats, share: float) -> Mask:
    """About that share of the rows, and never all of them."""
    return places >= max(1 - share - 1e-9, 1e-9)
