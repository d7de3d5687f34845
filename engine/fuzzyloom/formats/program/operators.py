"""The model's operators on grades, and on their logarithms."""

from collections.abc import Callable
from typing import NamedTuple

from fuzzyloom.formats.program.expressions import Value, apply, exp, helper, least, most, plus, sqrt, square
from fuzzyloom.formats.program.steps import Join
from fuzzyloom.model.rules import Hedge
from fuzzyloom.model.system import Aggregation, SNorm, TNorm


class Operator(NamedTuple):
    plain: Join
    in_logs: Join


def bounded_sum(a: Value, b: Value) -> Value:
    return least(a + b, 1.0)


@helper
def probabilistic_sum(a: Value, b: Value) -> Value:
    return a + b * (1 - a)


@helper
def log_probabilistic_sum(a: Value, b: Value) -> Value:
    return most(a, b) + apply("ln", 1 + exp(least(a, b) - most(a, b)) - exp(least(a, b)))


@helper
def log_bounded_sum(a: Value, b: Value) -> Value:
    return least(most(a, b) + apply("ln", 1 + exp(least(a, b) - most(a, b))), 0.0)


T_NORMS = {TNorm.MINIMUM: Operator(least, least), TNorm.PRODUCT: Operator(lambda a, b: a * b, plus)}
S_NORMS = {
    SNorm.MAXIMUM: Operator(most, most),
    SNorm.PROBABILISTIC_SUM: Operator(probabilistic_sum, log_probabilistic_sum),
    SNorm.BOUNDED_SUM: Operator(bounded_sum, log_bounded_sum),
}
AGGREGATIONS: dict[Aggregation, Join] = {
    Aggregation.MAXIMUM: most,
    Aggregation.SUM: plus,
    Aggregation.BOUNDED_SUM: bounded_sum,
    Aggregation.PROBABILISTIC_SUM: probabilistic_sum,
}
HEDGES: dict[Hedge, Callable[[Value], Value]] = {
    Hedge.NONE: lambda grade: grade,
    Hedge.VERY: square,
    Hedge.SOMEWHAT: sqrt,
}
