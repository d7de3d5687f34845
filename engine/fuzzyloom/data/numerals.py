"""Numbers as people write them: 1,234.5 and 1.234,5, $12, 12%, (12) and 12-."""

import math
import re
import unicodedata
from itertools import islice
from typing import NamedTuple

import msgspec
import numpy as np

from fuzzyloom.arrays import Floats
from fuzzyloom.data.grid import EXACT, JOIN, Cells, whole_cell
from fuzzyloom.data.options import DecimalMark

MARKS: tuple[DecimalMark, DecimalMark] = (".", ",")
# A float holds every whole number of up to 15 digits; a longer one is a code, not an amount.
LONGEST = 1e15

_SIGN = r"(?:US|R|A|C|NZ|HK)?\$|[€£¥₫₹₩₽₺₪฿₴₦₱đ]|zł|Kč|kr\.?|Ft|USD|EUR|GBP|CHF|JPY|CNY|INR|VND|VNĐ"
_DECORATED = re.compile(
    rf"(?P<before>[-+]?) ?(?P<lead>{_SIGN})? ?(?P<open>\()? ?(?P<inner>{_SIGN})?(?P<after>[-+]?) ?"
    rf"(?P<digits>[.,]?\d(?:[\d.,' ]*\d)?\.?(?:[eE][-+]?\d+)?) ?(?P<trail>%|{_SIGN})?(?P<close>[-)])?"
    rf" ?(?P<last>%|{_SIGN})?",
    re.ASCII,
)
_BARE = re.compile(rf"{EXACT}?-?\d+(?:\.\d*)?(?:[eE][-+]?\d+)?", re.ASCII)
_TYPOGRAPHY = str.maketrans("−–‒’", "---'")
_DIGITS = {
    mark: re.compile(
        rf"(?:\d*|[1-9]\d{{0,2}}(?:[{other}' ]\d{{3}})+|[1-9]\d?(?:,\d\d)+,\d{{3}})"
        rf"(?:[{mark}]\d*)?(?:[eE][-+]?\d+)?"
    )
    for mark, other in (MARKS, MARKS[::-1])
}
_OTHER = dict(zip(MARKS, MARKS[::-1], strict=True))


def _decorated(digits: str) -> re.Pattern[str]:
    return whole_cell(rf"(?:[-+−–( \xa0]|{_SIGN}){{0,4}}(?:{digits})(?:[-)% \xa0]|{_SIGN}){{0,4}}")


_THOUSANDS = {mark: _decorated(rf"[1-9]\d{{0,2}}[{mark}]\d{{3}}") for mark in MARKS}
# A mark that cannot be grouping thousands, or the other mark used twice, as in 1,234,567.
_PROOF = {
    mark: _decorated(
        rf"(?![1-9]\d{{0,2}}[{mark}]\d{{3}}(?![\deE]))(?:\d*|\d{{1,3}}(?:[{other}'’ \xa0\u202f]\d{{2,3}})*"
        rf"[{other}'’ \xa0\u202f]\d{{3}})[{mark}]\d+(?:[eE][-+]?\d+)?"
        rf"|[1-9]\d{{0,2}}(?:[{other}]\d{{3}}){{2,}}"
    )
    for mark, other in _OTHER.items()
}
HUNDREDS = _decorated(r"[1-9]\d\d")
_PLAIN = msgspec.json.Decoder(list[float | None])


class Numeral(NamedTuple):
    value: float
    # "%" or a currency sign. The value is the number as written, not yet divided by 100.
    sign: str = ""


def parse_number(cell: str, mark: DecimalMark = ".") -> Numeral | None:
    """The number in a cell. `mark` decides only where the cell could be read both ways."""
    if (mark == "." or cell.startswith(EXACT)) and _BARE.fullmatch(cell):
        value = float(cell.removeprefix(EXACT))
        return Numeral(value) if math.isfinite(value) else None
    if not cell.isascii():
        # Widths are evened out, but 10² must not become 102.
        cell = "".join(c if c in "²³¹" or "⁰" <= c <= "₉" else unicodedata.normalize("NFKC", c) for c in cell)
        cell = cell.translate(_TYPOGRAPHY)
    match = _DECORATED.fullmatch(cell.strip().removeprefix("'")) if len(cell) < 400 else None
    if not match or bool(match["open"]) != (match["close"] == ")"):
        return None
    signs = match["before"] + match["after"] + (match["close"] or "")
    for decimal in (mark, _OTHER[mark]):
        if len(signs) < 2 and _DIGITS[decimal].fullmatch(match["digits"]):
            digits = match["digits"].replace(_OTHER[decimal], "").replace(" ", "").replace("'", "")
            if digits.count(decimal) > 1:
                continue
            value = float(digits.replace(",", "."))
            sign = match["lead"] or match["inner"] or match["trail"] or match["last"] or ""
            return Numeral(-value if signs in ("-", ")") else value, sign) if math.isfinite(value) else None
    return None


def parse_plain(chunk: str, mark: DecimalMark, blank: str) -> Floats | None:
    """A whole chunk at once, if each cell is either a bare number or exactly `blank`.

    JSON's numbers are just the bare ones: 007, 1,234 and inf are refused, and go the slow way.
    """
    if _OTHER[mark] in chunk or "u" in chunk.replace(blank, ""):
        return None
    text = "," + chunk.replace(",", ".").replace(EXACT, "").replace(JOIN, ",") + ","
    # Twice, since neighbouring blanks share a comma.
    filled = text.replace(f",{blank},", ",null,")
    if filled != text:
        filled = filled.replace(f",{blank},", ",null,")
    try:
        values = np.array(_PLAIN.decode(f"[{filled[1:-1]}]"), np.float64)
    except msgspec.DecodeError:
        return None
    return None if not len(values) or (np.abs(values) >= LONGEST).any() else values


def proven_marks(cells: Cells) -> set[DecimalMark]:
    """The decimal marks that some cell's spelling leaves no doubt about."""
    present = [mark for mark in MARKS if any(isinstance(c, str) and mark in c for c in cells.chunks)]
    proofs = {mark: len(list(islice(cells.matches(_PROOF[mark], mark), 100))) for mark in present}
    if not any(proofs.values()):
        return {_OTHER[mark] for mark in present if any(cells.matches(_PROOF[_OTHER[mark]], mark))}
    # A slip of the finger does not outweigh the rest of the column.
    return {mark for mark, count in proofs.items() if 10 * count > max(proofs.values())}


def first_doubtful(cells: Cells) -> tuple[int, str, DecimalMark] | None:
    """The position, text and mark of the first cell that reads both ways, as 1,234 does."""
    found = ((*hit, mark) for mark in MARKS if (hit := next(cells.matches(_THOUSANDS[mark], mark), None)))
    return min(found, default=None)
