"""What an editor shows while a rule is being typed."""

import re
import unicodedata
from collections.abc import Iterable
from contextlib import suppress

from msgspec import Struct

from fuzzyloom.formats.rule_text.cursor import Cursor, Mistake
from fuzzyloom.formats.rule_text.keywords import pattern, spelled
from fuzzyloom.formats.rule_text.lexicon import lexicon_of
from fuzzyloom.formats.rule_text.reading import MAX_LINE, read_rule
from fuzzyloom.formats.rule_text.spelling import OPENING_QUOTES, QUOTED, quote
from fuzzyloom.model.system import FuzzySystem

_LIKELY_KEYWORD = r'(?i)"[^"]*"|#.*|\b(<IF>|<is>|<AND>|<OR>|<THEN>|<WITH>)\b'
_LONGEST_FRAGMENT = 300
_SPACES = re.compile(r"[\s_]+")


class Completion(Struct, frozen=True):
    """Each option replaces the text from `start` up to the cursor."""

    start: int
    options: tuple[str, ...]


def keyword_spans(system: FuzzySystem, line: str) -> list[tuple[int, int]]:
    """The start and end of each keyword. An "and" inside a name is not one."""
    cursor = Cursor(line[:MAX_LINE])
    try:
        read_rule(lexicon_of(system), cursor)
    except Mistake as mistake:
        # Past a mistake this is a guess, which keeps the colours steady while a name is half typed.
        rest = pattern(_LIKELY_KEYWORD).finditer(cursor.text, max(mistake.end, cursor.start))
        return cursor.keywords + [found.span() for found in rest if found[1]]
    return cursor.keywords


def complete(system: FuzzySystem, line_before_cursor: str) -> Completion:
    line = line_before_cursor
    if len(line) > MAX_LINE:
        return Completion(len(line), ())
    cursor = Cursor(line)
    with suppress(Mistake):
        read_rule(lexicon_of(system), cursor)
    # The parser may look for the same thing at one place several times.
    wanted = dict.fromkeys(place for place in cursor.wanted if len(line) - place[0] <= _LONGEST_FRAGMENT)
    matches = [
        (start, option)
        for start, options in wanted
        if start < len(line) or not line or line[-1].isspace() or line[-1] in "(=*×"
        for option in _continuing(line[start:], options)
    ]
    # After `Low `, both the word "Low to medium" and the keyword AND may follow, from different places.
    first = min((start for start, _ in matches), default=len(line))
    return Completion(first, tuple(dict.fromkeys(line[first:start] + option for start, option in matches)))


def _continuing(fragment: str, options: Iterable[str]) -> list[str]:
    typed = _plain(fragment)
    if isinstance(options, tuple):  # keywords, which come in English only if that is what is being typed
        options = (_keyword(option, typed) for option in options)
    if fragment.startswith(OPENING_QUOTES):
        options = (option if QUOTED.fullmatch(option) else quote(option) for option in options)
    return [option for option in options if _plain(option).startswith(typed)]


def _keyword(keyword: str, typed: str) -> str:
    word, colon, _ = keyword.partition(":")
    return next((text + colon for text in spelled(word) if _plain(text + colon).startswith(typed)), keyword)


def _plain(text: str) -> str:
    """Decomposed, so that `Nhie` already finds `Nhiệt độ`."""
    text = text[1:] if text.startswith(OPENING_QUOTES) else text
    return _SPACES.sub(" ", unicodedata.normalize("NFKD", text).casefold())
