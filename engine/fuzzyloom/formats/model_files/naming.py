"""Names that other programs read as plain names, whatever the user's own are."""

import re
from collections.abc import Callable, Iterable, Iterator

from fuzzyloom.formats.code.words import identifiers
from fuzzyloom.formats.model_files.flattening import LOSS, Flat
from fuzzyloom.formats.model_files.remarks import Remark
from fuzzyloom.messages import Message

# The words of rules, and the functions that fuzzylite finds even inside a rule.
RULE_WORDS = """
if is then and or not with any very somewhat seldom extremely abs acos acosh asin asinh atan atan2 atanh
ceil cos cosh eq exp fabs floor fmod ge gt le log log10 log1p lt max min neq pow round sin sinh sqrt tan
tanh
"""
_IDENTIFIER = re.compile(r"[A-Za-z][A-Za-z0-9]*(?:_[A-Za-z0-9]+)*")
_ACTIVE = re.compile(r"['\"=:,#\[\]\\]|//")  # these end a name in a .fis file
_SHOWN = 3


def as_identifier(name: str) -> str:
    if _IDENTIFIER.fullmatch(name):
        return name
    (found,) = identifiers([name])
    return found if found[0].isalpha() else f"n{found}"


def as_quoted(name: str) -> str:
    printable = "".join(character if character.isprintable() else " " for character in name)
    return " ".join(_ACTIVE.sub(" ", printable).split()) or "unnamed"


class Naming:
    def __init__(self, flat: Flat, spell: Callable[[str], str], keywords: str = RULE_WORDS) -> None:
        self._flat, self._spell, self._reserved = flat, spell, keywords.split()
        self.variables = self._distinct(variable.name for variable in flat.variables)
        self.words = [self._distinct(word.label for word in words) for words in flat.words]

    def _distinct(self, names: Iterable[str]) -> list[str]:
        """Distinct even to fuzzylite, which drops all but plain letters, and to FCL, which ignores case."""
        taken, found = {"", *self._reserved}, []
        for position, name in enumerate(map(self._spell, names), 1):
            while (bare := re.sub(r"[^A-Za-z0-9_.]", "", name).lower()) in taken:
                name += f"_{position}"
            taken.add(bare)
            found.append(name)
        return found

    def remarks(self) -> Iterator[Remark]:
        for variable, name, words, labels in zip(
            self._flat.variables, self.variables, self._flat.words, self.words, strict=True
        ):
            changed = {new: word.label for word, new in zip(words, labels, strict=True) if new != word.label}
            categories = variable.categories
            if changed or name != variable.name or categories or variable.column not in ("", name):
                changed = {} if categories else changed
                yield Remark(name, variable.name, variable.unit, variable.column, changed, categories)

    def losses(self) -> list[Message]:
        pairs = [(remark.name, remark.variable) for remark in self.remarks()]
        pairs += [(old, new) for remark in self.remarks() for new, old in remark.words.items()]
        shown = [f"“{old}” → {new}" for old, new in dict.fromkeys(pairs) if old != new]
        if not shown:
            return []
        template = "Other programs will show simpler names, such as {names}. Fuzzyloom reads yours back."
        return [Message.of(LOSS, template, names=", ".join(shown[:_SHOWN]))]


def numbers(values: Iterable[float], joint: str = " ") -> str:
    """With every digit, and a decimal point whatever the locale."""
    return joint.join(repr(float(value) + 0.0).removesuffix(".0") for value in values)
