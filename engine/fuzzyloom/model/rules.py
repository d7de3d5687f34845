"""Rules. They name variables and words by id, never by label."""

import math
from enum import StrEnum

from msgspec import Struct

from fuzzyloom.messages import UserError


class Hedge(StrEnum):
    NONE = "none"
    VERY = "very"
    SOMEWHAT = "somewhat"

    @property
    def power(self) -> float:
        return {Hedge.NONE: 1.0, Hedge.VERY: 2.0, Hedge.SOMEWHAT: 0.5}[self]


class Connective(StrEnum):
    AND = "and"
    OR = "or"


class Condition(Struct, frozen=True, gc=False, cache_hash=True, omit_defaults=True):
    """True to the bounded sum of the words' grades, then hedged, then negated."""

    input: int
    words: tuple[int, ...]
    hedge: Hedge = Hedge.NONE
    negated: bool = False

    @property
    def is_plain(self) -> bool:
        return len(self.words) == 1 and self.hedge is Hedge.NONE and not self.negated


class Word(Struct, frozen=True, gc=False, omit_defaults=True, tag="word"):
    """Concludes a word. For a class, the other classes share what `confidence` leaves."""

    output: int
    word: int
    confidence: float = 1.0

    def __post_init__(self) -> None:
        if not 0 <= self.confidence <= 1:
            raise UserError.of("bad-confidence", "A confidence must be between 0% and 100%.")


class Term(Struct, frozen=True, gc=False, omit_defaults=True):
    """`slope * (input - origin)`. An origin at a typical value makes the formula's constant typical too."""

    input: int
    slope: float
    origin: float = 0.0


class Formula(Struct, frozen=True, gc=False, omit_defaults=True, tag="formula"):
    """Concludes a value, plus any linear terms."""

    output: int
    constant: float
    terms: tuple[Term, ...] = ()

    def __post_init__(self) -> None:
        numbers = (self.constant, *(n for term in self.terms for n in (term.slope, term.origin)))
        if not all(map(math.isfinite, numbers)):
            raise UserError.of("bad-formula", "A formula can only hold ordinary numbers.")


Conclusion = Word | Formula


class Rule(Struct, frozen=True, gc=False, omit_defaults=True):
    """An input with no condition may have any value, so a rule with no conditions always fires."""

    conditions: tuple[Condition, ...]
    conclusions: tuple[Conclusion, ...]
    connective: Connective = Connective.AND
    weight: float = 1.0
    enabled: bool = True
    locked: bool = False  # learning and fine-tuning leave it as it is

    def __post_init__(self) -> None:
        if not 0 <= self.weight <= 1:
            raise UserError.of("bad-weight", "A rule's weight must be between 0 and 1.")
        if len({condition.input for condition in self.conditions}) < len(self.conditions):
            raise UserError.of("bad-rule", "A rule can have only one condition on each input.")
        if not 0 < len({conclusion.output for conclusion in self.conclusions}) == len(self.conclusions):
            raise UserError.of("bad-rule", "A rule needs a conclusion, and at most one for each output.")

    @property
    def is_or(self) -> bool:
        return self.connective is Connective.OR and len(self.conditions) > 1

    def condition(self, variable: int) -> Condition | None:
        return next((found for found in self.conditions if found.input == variable), None)

    def conclusion(self, variable: int) -> Conclusion | None:
        return next((found for found in self.conclusions if found.output == variable), None)
