"""Spelling an operation in some language, with no more brackets than it needs."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

ATOM = 9
_RANKS = {"*": 4, "/": 4, "+": 3, "-": 3, "&": 2, ">": 1, ">=": 1, "=": 1}
ARITHMETIC = {op: f"{{}} {op} {{}}" for op in ("*", "/", "+", "-", ">", ">=")}


class Spelled(NamedTuple):
    text: str
    rank: int = ATOM  # how tightly its outermost operation binds


def spell(patterns: Mapping[str, str], op: str, arguments: Sequence[Spelled]) -> Spelled:
    """A pattern that ends in a bracket is a call. Any other that is not arithmetic brackets all it can."""
    pattern = patterns[op]
    if pattern.endswith(")"):
        return Spelled(pattern.format(*(argument.text for argument in arguments)))
    rank = _RANKS.get(op, 0)
    # The right side keeps its brackets even in a sum, so that every language rounds alike.
    needs = [rank, rank + 1] if rank else [ATOM] * len(arguments)
    texts = (a.text if a.rank >= need else f"({a.text})" for a, need in zip(arguments, needs, strict=True))
    return Spelled(pattern.format(*texts), rank)


def numeral(value: float) -> Spelled:
    """Exact, whatever the locale, and always with a point."""
    digits, _, power = repr(float(value) + 0.0).partition("e")
    text = digits + ("" if "." in digits else ".0") + (f"E{int(power)}" if power else "")
    return Spelled(f"({text})" if value < 0 else text)
