"""Fuzzy sets: the words of a variable."""

import math
from enum import StrEnum

from msgspec import Struct

from fuzzyloom.messages import UserError


class Shape(StrEnum):
    TRIANGLE = "triangle"
    TRAPEZOID = "trapezoid"
    GAUSSIAN = "gaussian"
    BELL = "bell"
    S = "s"
    Z = "z"
    SIGMOID = "sigmoid"
    SINGLETON = "singleton"
    PI = "pi"  # an S times a Z
    GAUSSIAN_PAIR = "two-sided-gaussian"  # the left half of one Gaussian times the right half of another
    SIGMOID_PRODUCT = "product-of-sigmoids"
    SIGMOID_DIFFERENCE = "difference-of-sigmoids"
    POINTS = "points"  # x, grade, x, grade and so on, joined by lines, and level beyond the ends
    CATEGORIES = "categories"


# A set of categories has any number of parameters: positions in its variable's `categories`.
PARAMETERS: dict[Shape, tuple[str, ...]] = {
    Shape.TRIANGLE: ("left foot", "peak", "right foot"),
    Shape.TRAPEZOID: ("left foot", "left top", "right top", "right foot"),
    Shape.GAUSSIAN: ("centre", "width"),
    Shape.BELL: ("centre", "width", "steepness"),
    Shape.S: ("foot", "top"),
    Shape.Z: ("top", "foot"),
    Shape.SIGMOID: ("centre", "slope"),
    Shape.SINGLETON: ("value",),
    Shape.PI: ("left foot", "left top", "right top", "right foot"),
    Shape.GAUSSIAN_PAIR: ("left top", "left width", "right top", "right width"),
    Shape.SIGMOID_PRODUCT: ("first centre", "first slope", "second centre", "second slope"),
    Shape.SIGMOID_DIFFERENCE: ("first centre", "first slope", "second centre", "second slope"),
}
# Shapes made of two simpler ones, which take two parameters each.
HALVES = {
    Shape.PI: (Shape.S, Shape.Z),
    Shape.GAUSSIAN_PAIR: (Shape.GAUSSIAN, Shape.GAUSSIAN),
    Shape.SIGMOID_PRODUCT: (Shape.SIGMOID, Shape.SIGMOID),
    Shape.SIGMOID_DIFFERENCE: (Shape.SIGMOID, Shape.SIGMOID),
}
IRREGULAR = frozenset({*HALVES, Shape.POINTS})  # these need not reach 1, nor have just one top
STRAIGHT = frozenset({Shape.TRIANGLE, Shape.TRAPEZOID, Shape.SINGLETON})


class Footprint(Struct, frozen=True, gc=False):
    """Where the lower set of an interval type-2 word lies under the upper one.

    On each side it leaves zero where the upper grade reaches that side's lag, and it rises to `height`:
    lower = height * (upper - lag) / (1 - lag). So it follows the word through any move or change of shape.
    """

    height: float = 1.0
    lags: tuple[float, float] = (0.0, 0.0)

    def __post_init__(self) -> None:
        if not (0 < self.height <= 1 and all(0 <= lag < 1 for lag in self.lags)):
            raise UserError.of(
                "bad-footprint",
                "A lower set needs a height above 0 and at most 1, and lags from 0 to just under 1.",
            )


NO_FOOTPRINT = Footprint()


class FuzzySet(Struct, frozen=True, gc=False, omit_defaults=True):
    """One word. Rules refer to it by `id`, so its label is free to change."""

    id: int
    label: str
    shape: Shape
    parameters: tuple[float, ...]
    locked: bool = False  # learning and fine-tuning leave it as it is
    footprint: Footprint = NO_FOOTPRINT  # counts only in an interval system

    def __post_init__(self) -> None:
        if not self.label.strip():
            raise UserError.of("empty-name", "A word needs a name.")
        numbers = self.parameters
        expected = len(PARAMETERS[self.shape]) if self.shape in PARAMETERS else max(len(numbers), 1)
        if len(numbers) != expected or not all(map(math.isfinite, numbers)):
            raise UserError.of(
                "bad-set", "“{word}” needs {count} ordinary numbers.", word=self.label, count=expected
            )
        match self.shape:
            case Shape.GAUSSIAN | Shape.BELL if min(numbers[1:]) <= 0:
                raise UserError.of(
                    "bad-set", "The width and steepness of “{word}” must be above zero.", word=self.label
                )
            case Shape.SIGMOID if numbers[1] == 0:
                raise UserError.of("bad-set", "The slope of “{word}” cannot be zero.", word=self.label)
            case Shape.S | Shape.Z if numbers[0] >= numbers[1]:
                raise self._out_of_order()
            case Shape.TRIANGLE | Shape.TRAPEZOID if list(numbers) != sorted(numbers):
                raise self._out_of_order()
            case Shape.POINTS:
                self._check_points()
            case shape if shape in HALVES:
                _ = self.halves  # each checks its own numbers

    def _check_points(self) -> None:
        places, grades = self.parameters[::2], self.parameters[1::2]
        if not (len(places) == len(grades) > 1 and 0 <= min(grades) <= max(grades) <= 1):
            template = "“{word}” needs two or more points, each with a grade from 0 to 1."
            raise UserError.of("bad-set", template, word=self.label)
        if list(places) != sorted(places):
            raise self._out_of_order()

    def _out_of_order(self) -> UserError:
        return UserError.of("bad-set", "The points of “{word}” must run from left to right.", word=self.label)

    @property
    def halves(self) -> tuple["FuzzySet", "FuzzySet"]:
        (first, second), p = HALVES[self.shape], self.parameters
        return FuzzySet(self.id, self.label, first, p[:2]), FuzzySet(self.id, self.label, second, p[2:])

    @property
    def corners(self) -> tuple[float, float, float, float]:
        """A straight-sided set as a trapezoid."""
        p = self.parameters
        return p[0], p[(len(p) - 1) // 2], p[len(p) // 2], p[-1]

    @property
    def core(self) -> tuple[float, float]:
        """The stretch where the word is fully true; an open end is infinite."""
        p = self.parameters
        match self.shape:
            case Shape.GAUSSIAN | Shape.BELL:
                return p[0], p[0]
            case Shape.S:
                return p[1], math.inf
            case Shape.Z:
                return -math.inf, p[0]
            case Shape.SIGMOID:
                # A sigmoid never reaches 1; five slopes past its centre it is above 0.99.
                top = p[0] + 5 / p[1]
                return (top, math.inf) if p[1] > 0 else (-math.inf, top)
        return self._irregular_core() if self.shape in IRREGULAR else self.corners[1:3]

    def _irregular_core(self) -> tuple[float, float]:
        """Where the word is at its truest: the first such stretch, or about there for a rounded top."""
        p = self.parameters
        if self.shape is Shape.POINTS:
            grades = p[1::2]
            first = grades.index(top := max(grades))
            after = next((at for at in range(first, len(grades)) if grades[at] < top), None)
            return p[2 * first] if first else -math.inf, math.inf if after is None else p[2 * after - 2]
        if self.shape is Shape.PI or self.shape is Shape.GAUSSIAN_PAIR:
            left, right = p[1] if self.shape is Shape.PI else p[0], p[2]
            return (left, right) if left <= right else ((left + right) / 2,) * 2
        one, other = (half.core for half in self.halves)
        if ((p[1] > 0) == (p[3] > 0)) == (self.shape is Shape.SIGMOID_PRODUCT):  # it has no hump
            return (max if p[1] > 0 else min)(one, other)
        return (p[0] + (p[2] - p[0]) / (1 + abs(p[1] / p[3])),) * 2
