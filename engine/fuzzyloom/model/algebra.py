"""The hedge algebra of truth: words such as “very true”, each owning a stretch of 0..1.

A term is spelled with the initials of its hedges, the last applied first, then F or T:
VLT is “very less true”.
"""

import math
from functools import lru_cache
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from fuzzyloom.messages import Message, UserError

DEEPEST = 5
_NARROWEST = 0.02  # a measure that is dragged stays wide enough to be taken again


class Measures(Struct, frozen=True, gc=False, cache_hash=True):
    """The share of the scale that is false, and the share of a term that each hedge takes.

    The defaults are the symmetric algebra, whose terms are all equally wide.
    """

    false: float = 0.5
    less: float = 0.25
    possibly: float = 0.25
    more: float = 0.25
    very: float = 0.25

    def __post_init__(self) -> None:
        shares = self.hedges
        if not (all(0 < share < 1 for share in (self.false, *shares)) and math.isclose(sum(shares), 1)):
            raise UserError.of(
                "bad-measures", "Each measure must be between 0 and 1, and the four hedges must add up to 1."
            )

    @property
    def hedges(self) -> tuple[float, float, float, float]:
        return self.less, self.possibly, self.more, self.very


class Algebra(Struct, frozen=True, gc=False, cache_hash=True):
    """Turns a grade into the term of `depth` hedges whose stretch holds it."""

    measures: Measures = Measures()
    depth: int = 2

    def __post_init__(self) -> None:
        if not 0 <= self.depth <= DEEPEST:
            raise UserError.of("bad-depth", "A truth can have from 0 to {most} hedges.", most=DEEPEST)


class Truth(NamedTuple):
    """A term. `sign` is +1 if its last hedge made it truer. It owns `width` of the scale, from `left`."""

    term: str
    sign: int
    left: float
    width: float
    value: float

    @property
    def words(self) -> Message:
        said = Message.of("truth", "true") if self.term[-1] == "T" else Message.of("truth", "false")
        for hedge in self.term[-2::-1]:
            said = {
                "L": Message.of("truth", "less {truth}", truth=said),
                "P": Message.of("truth", "possibly {truth}", truth=said),
                "M": Message.of("truth", "more {truth}", truth=said),
                "V": Message.of("truth", "very {truth}", truth=said),
            }[hedge]
        return said


@lru_cache(maxsize=512)
def truths(measures: Measures, depth: int) -> tuple[Truth, ...]:
    """Every term with that many hedges, from the falsest to the truest. The order is the same for all."""
    if depth == 0:
        false = measures.false
        return _truth(measures, "F", -1, 0.0, false), _truth(measures, "T", 1, false, 1 - false)
    shares, found = dict(zip("LPMV", measures.hedges, strict=True)), []
    for parent in truths(measures, depth - 1):
        left, very = parent.left, _sign_of_very(parent.term, parent.sign)
        for hedge in "LPMV"[::very]:
            width = shares[hedge] * parent.width
            found.append(_truth(measures, hedge + parent.term, very if hedge in "MV" else -very, left, width))
            left += width
    return tuple(found)


def with_measure(measures: Measures, name: str, value: float) -> Measures:
    """When a hedge changes, the other three share what it leaves, in the same proportions as before."""
    if name == "false":
        return replace(measures, false=value)
    factor = (1 - value) / (1 - getattr(measures, name))
    hedges = Measures.__struct_fields__[1:]
    return Measures(
        measures.false, *(value if one == name else getattr(measures, one) * factor for one in hedges)
    )


def moved_edge(measures: Measures, edge: int, x: float) -> Measures:
    """Move the left edge of a term of one hedge toward `x`. The eight are mirrored about edge 4."""
    false, hedges = measures.false, list(measures.hedges)
    if edge == 4:
        return replace(measures, false=round(min(max(x, 2 * _NARROWEST), 1 - 2 * _NARROWEST), 3))
    outward = (x - false) / (1 - false) if edge > 4 else (false - x) / false
    outer = abs(edge - 4)
    both = hedges[outer - 1] + hedges[outer]
    least = min(_NARROWEST, both / 2)
    inner = min(max(round(outward - sum(hedges[: outer - 1]), 3), least), both - least)
    hedges[outer - 1 : outer + 1] = inner, both - inner
    return Measures(false, *hedges)


def _sign_of_very(term: str, sign: int) -> int:
    """Very and More strengthen every hedge but Possibly."""
    return -sign if term[0] == "P" else sign


def _truth(measures: Measures, term: str, sign: int, left: float, width: float) -> Truth:
    weakening = measures.less + measures.possibly
    before = weakening if _sign_of_very(term, sign) > 0 else 1 - weakening
    return Truth(term, sign, left, width, left + width * before)
