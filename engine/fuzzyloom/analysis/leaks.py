"""Find inputs that give the answer away, such as the target in other units."""

import numpy as np

from fuzzyloom.arrays import Floats, some_rows
from fuzzyloom.data.dataset import Dataset
from fuzzyloom.messages import Message

NEAR_COPY = "near-copy"
_FEWEST_ROWS, _MOST_ROWS = 20, 5000
_UNEXPLAINED = 0.005  # the share of the target's variation that a near copy leaves


def near_copies(dataset: Dataset) -> list[Message]:
    if len(dataset) < _FEWEST_ROWS:
        return []
    rows = some_rows(len(dataset), _MOST_ROWS)
    y = dataset.y[rows]
    template = (
        "“{name}” is nearly a copy of “{target}”. If it is not known until the answer is, "
        "leave it out: the accuracy would be too good to be true."
    )
    return [
        Message.of(NEAR_COPY, template, name=variable.name, target=dataset.output.name)
        for variable, x in zip(dataset.inputs, dataset.x[rows].T, strict=True)
        if _gives_away(x, y, dataset.output.is_category, variable.is_category)
    ]


def _gives_away(x: Floats, y: Floats, y_is_class: bool, x_is_class: bool) -> bool:
    """Whether x leaves almost nothing of y unexplained."""
    if x.min() == x.max() or y.min() == y.max():
        return False
    if y_is_class or x_is_class:
        # In the order of a copy, the target changes only where the copy has to: once for each class.
        ordered, kinds = y[np.argsort(x, kind="stable")], len(np.unique(x if x_is_class else y))
        needless = np.count_nonzero(np.diff(ordered)) - (kinds - 1)
        return bool(needless <= 4 * _UNEXPLAINED * np.count_nonzero(np.diff(y)) and kinds <= len(y) / 5)
    return bool(1 - np.corrcoef(_ranks(x), _ranks(y))[0, 1] ** 2 <= _UNEXPLAINED)


def _ranks(values: Floats) -> Floats:
    """Ranks see a copy through any change of scale, and are not swayed by one huge row."""
    _, position, counts = np.unique(values, return_inverse=True, return_counts=True)
    return np.asarray((counts.cumsum() - counts / 2)[position])
