"""How far from a prediction the true value usually lies."""

import numpy as np
from msgspec import Struct

from fuzzyloom.arrays import Floats

COVERAGE = 0.9


class Band(Struct, frozen=True):
    """At each of the rising predictions in `knots`, how far down and up `COVERAGE` of the rows lie."""

    knots: tuple[float, ...]
    below: tuple[float, ...]
    above: tuple[float, ...]
    never_negative: bool = False

    def __post_init__(self) -> None:
        if not 0 < len(self.knots) == len(self.below) == len(self.above):
            raise ValueError("a band needs two distances at each knot")

    def limits(self, predicted: Floats) -> tuple[Floats, Floats]:
        low = predicted - np.interp(predicted, self.knots, self.below)
        high = predicted + np.interp(predicted, self.knots, self.above)
        return np.maximum(low, np.minimum(predicted, 0)) if self.never_negative else low, high
