"""Keywords in the user's language. The parser knows them by their English, which it always accepts."""

import re
from functools import cache
from unicodedata import normalize

from fuzzyloom.language import Language, spoken
from fuzzyloom.names import fold

# These are one word in every language, so that a single token tells where a name may end.
ONE_WORD = (
    *("IF", "THEN", "ALWAYS", "AND", "OR", "WITH", "OFF", "LOCKED"),
    *("is", "or", "to", "not", "very", "somewhat", "about"),
)
_PHRASES = ("at most", "at least", "any", "sure", "weight", "rule")


@cache
def _translations(language: Language) -> dict[str, str]:
    return {keyword: language.local(keyword) for keyword in (*ONE_WORD, *_PHRASES)}


@cache
def english_keys(language: Language) -> dict[str, str]:
    """From the key of a translated keyword to that of the English one."""
    return {fold(_translations(language)[keyword]): keyword.lower() for keyword in ONE_WORD}


@cache
def key_runs(language: Language, keyword: str) -> tuple[list[str], ...]:
    """The keys of the tokens that spell a keyword, in each way that it can be spelled."""
    keys = english_keys(language)
    spellings = dict.fromkeys((keyword, _translations(language)[keyword]))
    return tuple([keys.get(key, key) for key in map(fold, text.split())] for text in spellings)


def spelled(*keywords: str) -> tuple[str, ...]:
    """In the user's language, and then in English."""
    return tuple(dict.fromkeys((*map(_translations(spoken()).__getitem__, keywords), *keywords)))


def pattern(source: str, flags: int = 0) -> re.Pattern[str]:
    """A regular expression in which `<AND>` stands for that keyword in either language."""
    return _pattern(spoken(), source, flags)


@cache
def _pattern(_: Language, source: str, flags: int) -> re.Pattern[str]:
    def either(found: re.Match[str]) -> str:
        forms = (normalize(form, text) for text in spelled(found[1]) for form in ("NFC", "NFD"))
        return f"(?:{'|'.join(map(re.escape, dict.fromkeys(forms)))})"

    return re.compile(re.sub(r"<(\w+)>", either, source), flags)
