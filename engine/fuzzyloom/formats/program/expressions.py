"""Arithmetic that is written down instead of done. Whatever is known already is worked out at once.

Some languages evaluate both sides of a choice, so no expression may divide by zero or overflow on either.
"""

import math
import operator
from collections.abc import Callable, Iterable
from functools import reduce, wraps
from itertools import count
from typing import Any, NoReturn

OPERATIONS: dict[str, Callable[..., Any]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": operator.truediv,
    ">": operator.gt,
    ">=": operator.ge,
    "=": operator.eq,
    "and": lambda a, b: a and b,
    "or": lambda a, b: a or b,
    "not": operator.not_,
    "where": lambda test, yes, no: yes if test else no,
    "min": min,
    "max": max,
    "abs": abs,
    "exp": math.exp,
    "ln": math.log,
    "sqrt": math.sqrt,
    "blank": lambda x: not math.isfinite(x),
    "precise": lambda wide, _: wide,
}
TRUTHS = frozenset({">", ">=", "=", "and", "or", "not", "blank"})
LOG_OF_ZERO = -1e30  # not every language has an infinity; this and its small multiples fit in 32 bits

_serials = count()


class Expr:
    """An operation on arguments, a call of a `helper`, or a leaf. A larger `serial` was made later."""

    __slots__ = ("arguments", "op", "serial")

    def __init__(self, op: "str | Callable[..., Value]", *arguments: "Value") -> None:
        self.op, self.arguments, self.serial = op, arguments, next(_serials)

    def __add__(self, other: "Value") -> "Value":
        return self if _is(other, 0) else Expr("+", self, other)

    def __radd__(self, other: float) -> "Value":
        return self if other == 0 else Expr("+", other, self)

    def __sub__(self, other: "Value") -> "Value":
        return self if _is(other, 0) else Expr("-", self, other)

    def __rsub__(self, other: float) -> "Value":
        return Expr("-", other, self)

    def __mul__(self, other: "Value") -> "Value":
        return Expr("*", self, other) if isinstance(other, Expr) else other * self

    def __rmul__(self, other: float) -> "Value":
        return 0.0 if other == 0 else self if other == 1 else Expr("*", other, self)

    def __truediv__(self, other: "Value") -> "Value":
        return self if _is(other, 1) else Expr("/", self, other)

    def __rtruediv__(self, other: float) -> "Value":
        return 0.0 if other == 0 else Expr("/", other, self)

    def __gt__(self, other: "Value") -> "Value":
        return Expr(">", self, other)

    def __ge__(self, other: "Value") -> "Value":
        return Expr(">=", self, other)

    def __lt__(self, other: "Value") -> "Value":
        return Expr(">", other, self)

    def __le__(self, other: "Value") -> "Value":
        return Expr(">=", other, self)

    def __bool__(self) -> NoReturn:
        raise TypeError("an expression has no value yet; use `where`")


class Name(Expr):
    """An input, or something worked out earlier."""

    __slots__ = ("is_truth", "text")

    def __init__(self, text: str, is_truth: bool = False) -> None:
        super().__init__("name")
        self.text, self.is_truth = text, is_truth


Value = Expr | float


def _is(value: Value, number: float) -> bool:
    return not isinstance(value, Expr) and value == number


def is_truth(value: Value) -> bool:
    if isinstance(value, Expr):
        return value.is_truth if isinstance(value, Name) else value.op in TRUTHS
    return isinstance(value, bool)


def apply(op: str, *arguments: Value) -> Value:
    known = not any(isinstance(argument, Expr) for argument in arguments)
    return OPERATIONS[op](*arguments) if known else Expr(op, *arguments)


def helper(function: Callable[..., Value]) -> Callable[..., Value]:
    """Code defines the function once and calls it. A workbook spells it out at each use."""

    @wraps(function)
    def call(*arguments: Value) -> Value:
        known = not any(isinstance(argument, Expr) for argument in arguments)
        return function(*arguments) if known else Expr(function, *arguments)

    return call


def where(test: Value, yes: Value, no: Value) -> Value:
    return Expr("where", test, yes, no) if isinstance(test, Expr) else yes if test else no


def least(a: Value, b: Value) -> Value:
    return apply("min", a, b)


def most(a: Value, b: Value) -> Value:
    return apply("max", a, b)


def clip(x: Value, low: Value, high: Value) -> Value:
    return least(most(x, low), high)


def exp(x: Value) -> Value:
    return apply("exp", x)


def sqrt(x: Value) -> Value:
    return apply("sqrt", x)


def negated(test: Value) -> Value:
    return apply("not", test)


def either(a: Value, b: Value) -> Value:
    if isinstance(a, Expr):
        return Expr("or", a, b) if isinstance(b, Expr) else True if b else a
    return True if a else b


def both(a: Value, b: Value) -> Value:
    if isinstance(a, Expr):
        return Expr("and", a, b) if isinstance(b, Expr) else a if b else False
    return b if a else False


def joined(join: Callable[[Value, Value], Value], values: Iterable[Value]) -> Value:
    """A long list is joined by halves, since languages limit how deep brackets may go."""
    terms = list(values)
    if len(terms) <= 16:
        return reduce(join, terms)
    return join(joined(join, terms[: len(terms) // 2]), joined(join, terms[len(terms) // 2 :]))


def any_of(tests: Iterable[Value]) -> Value:
    return joined(either, tests)


def plus(a: Value, b: Value) -> Value:
    return a + b


def precise(wide: float, narrow: float) -> Value:
    """One constant for 64-bit numbers, and another for a small board's 32."""
    return Expr("precise", wide, narrow)


@helper
def square(x: Value) -> Value:
    return x * x


@helper
def ratio(part: Value, whole: Value) -> Value:
    return part / where(whole > 0, whole, 1.0)


@helper
def logarithm(x: Value) -> Value:
    return where(x > 0, apply("ln", where(x > 0, x, 1.0)), LOG_OF_ZERO)


@helper
def ramp(x: Value, foot: Value, peak: Value) -> Value:
    return clip((x - foot) / (peak - foot), 0.0, 1.0)
