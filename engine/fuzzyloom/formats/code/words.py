"""Users' names inside source code, where they must stay harmless."""

import re
import unicodedata
from collections.abc import Iterable

from fuzzyloom.names import unused_name

_LONGEST = 40
# Marks that open or close a comment or a pragma, continue a line, or start a trigraph.
_ACTIVE = re.compile(r"(?<=\*)(?=[/)])|(?<=[/(])(?=\*)|(?<=\?)(?=\?)")
_STROKED = str.maketrans("đıłøß", "dilos")  # Unicode does not split these into a letter and an accent


def remark(text: str) -> str:
    """Text that is one line of a comment in every language."""
    printable = "".join(character if character.isprintable() else " " for character in text)
    return _ACTIVE.sub(" ", " ".join(printable.split())).translate(str.maketrans("{}", "[]"))


def identifiers(names: Iterable[str]) -> list[str]:
    """Distinct names in lower-case ASCII. Each needs a prefix: it may be a keyword or a number."""
    taken: dict[str, None] = {}
    for name in names:
        letters = unicodedata.normalize("NFKD", name.lower().translate(_STROKED))
        bare = "".join(letter for letter in letters if not unicodedata.combining(letter))
        words = re.findall("[a-z0-9]+", bare.lower()[:_LONGEST])
        taken[unused_name(" ".join(words) or "unnamed", taken)] = None
    return [name.replace(" ", "_") for name in taken]


def prefix(name: str) -> str:
    """What sets one model's names apart from another's in the same program."""
    (found,) = identifiers([name])
    return found if found[0].isalpha() else f"model_{found}"
