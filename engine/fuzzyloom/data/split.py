"""Dividing rows for learning and testing, so that no row is tested against its own copy."""

from collections.abc import Iterable

import numpy as np

from fuzzyloom.arrays import Floats, Indices, Mask
from fuzzyloom.data.table import Column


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


def folds(groups: Indices, count: int, seed: int) -> Indices:
    """The fold of each row. A fold can be empty when there are few groups."""
    return (shuffled_places(groups, seed) * count).astype(np.intp)


def random_rows(groups: Indices, share: float, seed: int) -> Mask:
    """About that share of the rows, and never all of them."""
    return shuffled_places(groups, seed) >= max(1 - share - 1e-9, 1e-9)


def latest_rows(dates: Column, rows: Indices, share: float) -> Mask:
    """About that share of `rows`. Rows of one date stay together, and those with none count as early."""
    times = dates.values[rows].astype(np.int64)  # a blank date is the smallest integer
    last_early = np.sort(times)[max(len(rows) - round(share * len(rows)) - 1, 0)]
    return np.asarray(times > last_early)
