"""Membership functions, their logarithms and their inverses, as expressions."""

from collections.abc import Callable
from itertools import pairwise
from operator import mul, sub

from fuzzyloom.formats.program.expressions import (
    Value,
    any_of,
    apply,
    both,
    exp,
    helper,
    joined,
    least,
    logarithm,
    most,
    ramp,
    sqrt,
    square,
    where,
)
from fuzzyloom.model.sets import STRAIGHT, FuzzySet, Shape

_FAR = 1e12  # in widths: farther than any real value, and its square still fits in 32 bits


@helper
def log_gaussian(x: Value, centre: Value, width: Value) -> Value:
    return -0.5 * square(least(apply("abs", (x - centre) / width), _FAR))


@helper
def log_sigmoid(x: Value) -> Value:
    return least(x, 0.0) - apply("ln", 1 + exp(-1.0 * apply("abs", x)))


@helper
def sigmoid(x: Value) -> Value:
    return exp(least(x, 0.0)) / (1 + exp(-1.0 * apply("abs", x)))


@helper
def smooth(x: Value) -> Value:
    return where(x < 0.5, 2 * square(x), 1 - 2 * square(1 - x))


def _straight(word: FuzzySet, x: Value) -> Value:
    a, b, c, d = word.corners
    rise = ramp(x, a, b) if a < b else where(x >= a, 1.0, 0.0)
    return least(rise, ramp(x, d, c) if c < d else where(x <= d, 1.0, 0.0))


def _log_bell(word: FuzzySet, x: Value) -> Value:
    centre, width, steepness = word.parameters
    return log_sigmoid(-2 * steepness * logarithm(apply("abs", (x - centre) / width)))


def _log_gaussian_pair(word: FuzzySet, x: Value) -> Value:
    p = word.parameters
    return log_gaussian(least(x, p[0]), *p[:2]) + log_gaussian(most(x, p[2]), *p[2:])


def _sigmoids(word: FuzzySet, x: Value) -> tuple[Value, Value]:
    p = word.parameters
    return sigmoid(p[1] * (x - p[0])), sigmoid(p[3] * (x - p[2]))


def _points(word: FuzzySet, x: Value) -> Value:
    points = list(zip(word.parameters[::2], word.parameters[1::2], strict=True))
    pieces = [where(x <= points[0][0], points[0][1], 0.0), where(x >= points[-1][0], points[-1][1], 0.0)]
    for (a, start), (b, end) in pairwise(points):
        line = start * ramp(x, b, a) + end * ramp(x, a, b) if a < b else max(start, end)
        pieces.append(where(both(x >= a, x <= b), line, 0.0))
    return joined(most, pieces)


# The shapes whose tails are kept in logarithms, and then the rest.
TAILED: dict[Shape, Callable[[FuzzySet, Value], Value]] = {
    Shape.GAUSSIAN: lambda word, x: log_gaussian(x, *word.parameters),
    Shape.GAUSSIAN_PAIR: _log_gaussian_pair,
    Shape.BELL: _log_bell,
    Shape.SIGMOID: lambda word, x: log_sigmoid(word.parameters[1] * (x - word.parameters[0])),
}
BOUNDED: dict[Shape, Callable[[FuzzySet, Value], Value]] = {
    Shape.TRIANGLE: _straight,
    Shape.TRAPEZOID: _straight,
    Shape.SINGLETON: _straight,
    Shape.S: lambda word, x: smooth(ramp(x, *word.parameters)),
    Shape.Z: lambda word, x: smooth(ramp(x, *reversed(word.parameters))),
    Shape.PI: lambda word, x: grade(word.halves[0], x) * grade(word.halves[1], x),
    Shape.SIGMOID_PRODUCT: lambda word, x: mul(*_sigmoids(word, x)),
    Shape.SIGMOID_DIFFERENCE: lambda word, x: apply("abs", sub(*_sigmoids(word, x))),
    Shape.POINTS: _points,
    Shape.CATEGORIES: lambda word, x: where(any_of(apply("=", x, c) for c in word.parameters), 1.0, 0.0),
}


def grade(word: FuzzySet, x: Value) -> Value:
    return exp(TAILED[word.shape](word, x)) if word.shape in TAILED else BOUNDED[word.shape](word, x)


def log_grade(word: FuzzySet, x: Value) -> Value:
    return TAILED[word.shape](word, x) if word.shape in TAILED else logarithm(grade(word, x))


CAN_CUT = STRAIGHT | {Shape.GAUSSIAN, Shape.BELL, Shape.SIGMOID, Shape.S, Shape.Z}


def alpha_cut(word: FuzzySet, level: Value, low: float, high: float) -> tuple[Value, Value]:
    """The ends of the stretch where the word is at least `level` true. An open end is `low` or `high`."""
    p = word.parameters
    log_odds = logarithm(1 - level) - logarithm(level)
    match word.shape:
        case Shape.GAUSSIAN:
            reach = p[1] * sqrt(most(-2 * logarithm(level), 0.0))
            return p[0] - reach, p[0] + reach
        case Shape.BELL:
            reach = p[1] * exp(least(log_odds * (0.5 / p[2]), 50.0))
            return p[0] - reach, p[0] + reach
        case Shape.SIGMOID:
            edge = p[0] - log_odds / p[1]
            return (edge, high) if p[1] > 0 else (low, edge)
        case Shape.S | Shape.Z:
            along = (p[1] - p[0]) * where(level < 0.5, sqrt(level / 2), 1 - sqrt(most(1 - level, 0.0) / 2))
            return (p[0] + along, high) if word.shape is Shape.S else (low, p[1] - along)
    a, b, c, d = word.corners
    return a + level * (b - a), d - level * (d - c)
