"""Which inputs say most about the target."""

import numpy as np

from fuzzyloom.arrays import Floats, Indices
from fuzzyloom.learning.fcm_ga.partitions import Columns
from fuzzyloom.messages import Message
from fuzzyloom.progress import Monitor

_RANKING = Message.of("ranking", "Finding the most telling inputs")


def most_informative(columns: Columns, rows: Indices, count: int, monitor: Monitor) -> list[int]:
    """Up to `count` inputs, each the one whose curve best explains what those before it leave."""
    curves = {}
    for column in range(columns.target):
        monitor.checkpoint(0.0, _RANKING)
        curves[column] = _curves(columns, column, rows)
    target = columns.values(columns.target, rows)
    residual = target - target.mean()
    ranked: list[int] = []
    while curves and len(ranked) < count:
        monitor.checkpoint(0.0, _RANKING)
        # Each curve explains one row's share of the residual by chance alone.
        chance = 2 * residual @ residual / len(rows)
        gains = {at: np.sum((lines @ residual) ** 2) - chance * len(lines) for at, lines in curves.items()}
        ranked.append(max(gains, key=gains.__getitem__))
        taken = curves.pop(ranked[-1])
        residual = residual - taken.T @ (taken @ residual)
        # Shrinking the others by what they share with it sends near copies to the back.
        curves = {at: lines - lines @ taken.T @ taken for at, lines in curves.items()}
    return ranked


def _curves(columns: Columns, column: int, rows: Indices) -> Floats:
    """Orthonormal lines, (curves, rows), that span an input's simple effects."""
    values, variable = columns.values(column, rows), columns.variables[column]
    if variable.is_category:
        lines = np.array([np.isin(values, word.parameters) for word in variable.sets], dtype=np.float64)
    else:
        # A ramp across each third of the rows, so that a wild value spoils only one of them.
        edges = np.quantile(values, [0, 1 / 3, 2 / 3, 1])[:, None]
        lines = (values - edges[:-1]).clip(0.0, np.diff(edges, axis=0)) / (np.diff(edges, axis=0) + 1e-300)
    _, sizes, basis = np.linalg.svd(lines - lines.mean(axis=1, keepdims=True), full_matrices=False)
    return np.asarray(basis[sizes > 1e-6 * sizes[0] + 1e-12])
