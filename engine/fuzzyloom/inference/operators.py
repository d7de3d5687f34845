"""The model's operators as array functions."""

from collections.abc import Callable

import numpy as np

from fuzzyloom.arrays import Floats
from fuzzyloom.model.system import Aggregation, SNorm, TNorm

Operator = Callable[[Floats, Floats], Floats]

_ONE_THREAD = 1 << 18  # OpenBLAS shares out a product of more multiplications than this


def matmul(table: Floats, lines: Floats) -> Floats:
    """`table @ lines`, in blocks so small that BLAS keeps to one thread.

    For products of this size its threads gain nothing, and on a busy machine they wait for each other.
    """
    step = 16 * max(1, _ONE_THREAD // max(table.size, 1) // 16)  # a ragged block wastes vector registers
    result = np.empty((len(table), lines.shape[1]))
    for start in range(0, lines.shape[1], step):
        np.matmul(table, lines[:, start : start + step], out=result[:, start : start + step])
    return result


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
    Aggregation.BOUNDED_SUM: _bounded_sum,
}
