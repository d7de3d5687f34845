"""Blurred copies of a classifier's rows, which lead it to leave a margin around each class."""

import numpy as np

from fuzzyloom.learning.compact.ramps import Room
from fuzzyloom.learning.scaling import Rows

_ROWS = 1200


def blurred(rows: Rows, rooms: list[Room]) -> Rows:
    """The rows and, on a small table, draws from a Parzen window around each, scaled to its class."""
    copies = _ROWS // len(rows)
    if not copies:
        return rows
    spreads = np.zeros(rows.x.shape)
    for members in rows.y > 0:
        if members.any():
            spreads[:, members] = rows.x[:, members].std(axis=1, keepdims=True)
    width = len(rows) ** -0.2  # Scott's rule
    spreads *= np.array([[0 if room.words else width] for room in rooms])
    random = np.random.default_rng(0)  # the rows come in an order that depends on the user's seed
    lows, highs = rows.x.min(axis=1, keepdims=True), rows.x.max(axis=1, keepdims=True)
    draws = [(rows.x + spreads * random.normal(size=spreads.shape)).clip(lows, highs) for _ in range(copies)]
    return Rows(np.hstack([rows.x, *draws]), np.tile(rows.y, copies + 1))
