"""The model's operators as array functions."""

from collections.abc import Callable

import numpy as np

from fuzzyloom.arrays import Floats
from fuzzyloom.model.system import Aggregation, SNorm, TNorm

Operator = Callable[[Floats, Floats], Floats]


def _probabilistic_sum(a: Floats, b: Floats) -> Floats:
    return a + b - a * b


def _bounded_sum(a: Floats, b: Floats) -> Floats:
    return np.minimum(a + b, 1.0)


T_NORMS: dict[TNorm, np.ufunc] = {TNorm.MINIMUM: np.minimum, TNorm.PRODUCT: np.multiply}
S_NORMS: dict[SNorm, Operator] = {
    SNorm.MAXIMUM: np.maximum,
    SNorm.PROBABILISTIC_SUM: _probabilistic_sum,
    SNorm.BOUNDED_SUM: _bounded_sum,
}
AGGREGATIONS: dict[Aggregation, Operator] = {
    Aggregation.MAXIMUM: np.maximum,
    Aggregation.SUM: np.add,
    Aggregation.PROBABILISTIC_SUM: _probabilistic_sum,
}
