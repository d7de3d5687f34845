"""How numbers and quoted names are spelled, in both directions."""

import re
from decimal import Decimal

NUMBER = r"(?:[0-9]++(?:\.[0-9]++)?|\.[0-9]++)(?:[eE][-+]?[0-9]++)?"
QUOTED = re.compile(r"""  "(?:[^"\\]|\\.)*+" | “(?:[^”\\]|\\.)*+” | '(?:[^'\\]|\\.)*+'  """, re.VERBOSE)
OPENING_QUOTES = ('"', "“", "'")

# Characters that break a line, or that a text box drops or replaces.
FRAGILE = re.compile(r"[\x00-\x1f\x7f-\xa0\u2028\u2029\ud800-\udfff\ufdd0\ufdd1\ufeff\ufffc]")
_ESCAPE = re.compile(r"""\\(u[0-9a-fA-F]{4}|[nrt\\"”'])""")
_LETTERS = {"n": "\n", "r": "\r", "t": "\t"}
_ESCAPES = {character: "\\" + letter for letter, character in _LETTERS.items()}


def quote(name: str, marks: str = '""') -> str:
    opening, closing = marks[0], marks[1]
    text = name.replace("\\", "\\\\").replace(closing, "\\" + closing)
    return opening + FRAGILE.sub(lambda m: _ESCAPES.get(m[0], f"\\u{ord(m[0]):04x}"), text) + closing


def unquote(text: str) -> str:
    return _ESCAPE.sub(lambda m: chr(int(m[1][1:], 16)) if m[1][1:] else _LETTERS.get(m[1], m[1]), text[1:-1])


def exact_number(value: float) -> str:
    """The fewest digits that read back as the same number."""
    text = repr(float(value) + 0.0).removesuffix(".0")
    return text.replace("e+", "e").replace("e-0", "e-") if "e" in text else text


def exact_percent(share: float) -> str:
    """Moves the decimal point, since multiplying 0.07 by 100 gives 7.000000000000001."""
    percent = Decimal(exact_number(share)).scaleb(2)
    return f"{percent:e}" if 0 < share < 1e-6 else f"{percent:f}"


def share_of_percent(digits: str) -> float:
    # `Decimal` refuses enormous exponents, and outside this range exactness does not matter.
    return float(Decimal(digits).scaleb(-2)) if 0 < float(digits) <= 100 else float(digits) / 100
