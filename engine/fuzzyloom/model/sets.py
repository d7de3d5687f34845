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
}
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

    def _out_of_order(self) -> UserError:
        return UserError.of("bad-set", "The points of “{word}” must run from left to right.", word=self.label)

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
        return self.corners[1:3]
