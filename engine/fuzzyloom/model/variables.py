"""Inputs and outputs."""

import math
from enum import StrEnum

from msgspec import Struct

from fuzzyloom.messages import UserError, show_number
from fuzzyloom.model.algebra import Measures
from fuzzyloom.model.sets import FuzzySet, Shape
from fuzzyloom.names import titled


class Defuzzifier(StrEnum):
    CENTROID = "centroid"
    BISECTOR = "bisector"
    MEAN_OF_MAXIMUM = "mean-of-maximum"
    SMALLEST_OF_MAXIMUM = "smallest-of-maximum"
    LARGEST_OF_MAXIMUM = "largest-of-maximum"
    WEIGHTED_AVERAGE = "weighted-average"  # this and the next are Takagi-Sugeno-Kang; the others are Mamdani
    WEIGHTED_SUM = "weighted-sum"


_WEIGHTED = (Defuzzifier.WEIGHTED_AVERAGE, Defuzzifier.WEIGHTED_SUM)


class Variable(Struct, frozen=True, gc=False, kw_only=True, omit_defaults=True):
    """A quantity in the user's units, and its words.

    A category variable lists its values in `categories`, and a number stands for a position in that list.
    `fill` replaces a missing input, or the answer when no rule fires. `hold` keeps values inside the range.
    """

    id: int
    name: str
    low: float
    high: float
    fill: float
    sets: tuple[FuzzySet, ...] = ()
    unit: str = ""
    column: str = ""  # the heading that it was learned from, which outlives a change of name
    categories: tuple[str, ...] = ()
    hold: bool = True
    defuzzifier: Defuzzifier = Defuzzifier.CENTROID
    measures: Measures | None = None  # in a hedge system, what its truths are worth, if not the shared values

    def __post_init__(self) -> None:
        if not self.name.strip():
            raise UserError.of("empty-name", "A variable needs a name.")
        if not (0 < self.span < math.inf and math.isfinite(self.fill)):
            raise UserError.of(
                "bad-range", "The range of “{name}” must run from a lower to a higher number.", name=self.name
            )
        if not len({word.id for word in self.sets}) == len({w.label for w in self.sets}) == len(self.sets):
            raise UserError.of("same-name", "Two words of “{name}” have the same name.", name=self.name)
        if not self._words_fit():
            raise UserError.of("bad-set", "The words of “{name}” do not fit its values.", name=self.name)

    def _words_fit(self) -> bool:
        if any((word.shape is Shape.CATEGORIES) != self.is_category for word in self.sets):
            return False
        if not self.is_category:
            return True
        members = [member for word in self.sets for member in word.parameters]
        return len(set(members)) == len(members) and {self.fill, *members} <= set(range(len(self.categories)))

    @property
    def is_category(self) -> bool:
        return bool(self.categories)

    @property
    def takes_formulas(self) -> bool:
        return self.defuzzifier in _WEIGHTED and not self.is_category

    @property
    def span(self) -> float:
        return self.high - self.low

    @property
    def title(self) -> str:
        return titled(self.name, self.unit)

    def show(self, value: float) -> str:
        """A value for reading: a category's label, or a number with its unit."""
        if math.isnan(value):
            return "–"
        return (
            self.categories[int(value)] if self.is_category else f"{show_number(value)} {self.unit}".strip()
        )

    def position(self, word: int) -> int:
        return [candidate.id for candidate in self.sets].index(word)

    def word(self, word: int) -> FuzzySet:
        return self.sets[self.position(word)]

    def peak(self, word: FuzzySet) -> float:
        """The one value that stands for a word."""
        left, right = word.core
        if left == right:
            return left
        left, right = (min(max(end, self.low), self.high) for end in (left, right))
        return (left + right) / 2
