"""Comparing and choosing the names that people give things."""

import unicodedata
from collections.abc import Container
from itertools import count


def fold(text: str) -> str:
    """Text without the differences that people do not mean: case, spacing and Unicode form."""
    return "".join(unicodedata.normalize("NFKC", text).casefold().replace("_", " ").split())


def unused_name(name: str, taken: Container[str]) -> str:
    """`name`, or else "name 2", "name 3" and so on."""
    candidates = (f"{name} {number}" if number > 1 else name for number in count(1))
    return next(candidate for candidate in candidates if candidate not in taken)


def titled(name: str, unit: str) -> str:
    """The name with its unit, unless the name shows it already."""
    return name if not unit or f"({unit})" in name or f"[{unit}]" in name else f"{name} ({unit})"
