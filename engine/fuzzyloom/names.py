"""Comparing and choosing the names that people give things."""

import re
import unicodedata
from collections.abc import Container
from itertools import count

_UNIT_IN_NAME = re.compile(r"(.*\S)\s*[(\[（]([^()\[\]（）]{1,20})[)\]）]")


def fold(text: str) -> str:
    """Text without the differences that people do not mean: case, spacing and Unicode form."""
    return "".join(unicodedata.normalize("NFKC", text).casefold().replace("_", " ").split())


def unused_name(name: str, taken: Container[str]) -> str:
    """`name`, or else "name 2", "name 3" and so on."""
    candidates = (f"{name} {number}" if number > 1 else name for number in count(1))
    return next(candidate for candidate in candidates if candidate not in taken)


def unit_in(name: str) -> str:
    """The unit in brackets at the end of a heading, if there is one."""
    match = _UNIT_IN_NAME.fullmatch(name)
    return match[2].strip() if match and not match[2].isdigit() else ""


def without_unit(name: str) -> str:
    return _UNIT_IN_NAME.sub(r"\1", name) if unit_in(name) else name


def titled(name: str, unit: str) -> str:
    """The name with its unit, unless the name shows it already."""
    return name if not unit or f"({unit})" in name or f"[{unit}]" in name else f"{name} ({unit})"
