"""The rows that the search and the tuning look at."""

from typing import NamedTuple

import numpy as np

from fuzzyloom.arrays import Floats, Indices, some_rows

_VALIDATION_SHARE = 0.25
_FEWEST_TO_DIVIDE = 20


class Sample(NamedTuple):
    """Rules are made from the first `training` of the `rows`, and checked on the others too."""

    rows: Indices
    training: int

    def error(self, misses: Floats) -> float:
        """The mean square, in which the validation rows count as much as the training rows."""
        parts = (misses[: self.training], misses[self.training :])
        return float(np.mean([part @ part / len(part) for part in parts if len(part)]))


def draw(places: Floats, size: int, validate: bool) -> Sample:
    """At most `size` rows, given their `shuffled_places`. Copies of a row fall on the same side."""
    rows = np.arange(len(places))
    if len(rows) > size:
        # A fixed stream keeps the samples of one run nested, and lets copies count as often as they occur.
        rows = np.sort(some_rows(len(rows), size))
    validation = places[rows] >= 1 - _VALIDATION_SHARE
    if not validate or len(rows) < _FEWEST_TO_DIVIDE or validation.all():
        return Sample(rows, len(rows))
    return Sample(rows[validation.argsort(kind="stable")], int((~validation).sum()))
