"""Finding a model's names in text, although they may hold spaces, signs and keywords."""

import re
from bisect import bisect_left
from collections.abc import Container, Iterable, Iterator, Mapping
from functools import lru_cache
from typing import NamedTuple

from fuzzyloom.formats.rule_text.cursor import (
    END,
    JOINTS,
    Cursor,
    Mistake,
    key_of,
    token_at,
    token_keys,
    unexpected,
)
from fuzzyloom.formats.rule_text.keywords import spelled
from fuzzyloom.formats.rule_text.spelling import FRAGILE, OPENING_QUOTES, QUOTED, quote, unquote
from fuzzyloom.language import Language, spoken
from fuzzyloom.messages import Message
from fuzzyloom.model.sentences import short_name, shown_names
from fuzzyloom.model.system import FuzzySystem
from fuzzyloom.model.variables import Variable

IS = frozenset({"is", "="})
# A name is matched across one of these only where some name really holds it: "d is tance" is not "distance".
BREAKS = JOINTS | {"is", "+", "-", ")"}

# Keys of names that count only in quotes, because no other spelling is left for what they look like.
_LIKE_BRACKETS = re.compile(r"""["'(]""")
_LIKE_FORMULAS = re.compile(r"""["']|about-?[0-9]|-?[0-9].*\*""")
_MOST_LISTED = 7


class Found(NamedTuple):
    ids: tuple[int, ...]  # several, if the text could be any of them
    end: int
    exact: bool


class Names:
    """The names that may stand in one place: the inputs, the outputs, or one variable's words."""

    def __init__(
        self, what: Message, reserved: re.Pattern[str], shown: Mapping[int, str], *aliases: Mapping[int, str]
    ) -> None:
        self.what, self.shown, self._reserved = what, shown, reserved
        self._exact: dict[str, tuple[int, ...]] = {}
        self._loose: dict[str, tuple[int, ...]] = {}
        self._breaks: set[tuple[str, str]] = set()  # the start of a name, and the break that follows it there
        for names in reversed((shown, *aliases)):
            self._exact |= _grouped((name, id) for id, name in names.items())
            self._loose |= _grouped((self._enter(name), id) for id, name in names.items())
        self._bare = sorted(key for key in self._loose if not reserved.match(key))
        self._before_joints = tuple(start for start, key in self._breaks if key in JOINTS)

    def _enter(self, name: str) -> str:
        start = ""
        for at, key in enumerate(token_keys(name)):
            if at and key in BREAKS:
                self._breaks.add((start, key))
            start += key
        return start

    def __iter__(self) -> Iterator[str]:
        """The names, ready to insert anywhere."""
        return (self.spell(id, BREAKS) for id in self.shown)

    def spell(self, id: int, before: Iterable[str], marks: str = '""') -> str:
        """In quotes if it must be, or if it would read as a longer name with one of `before` after it."""
        name = self.shown[id]
        key = key_of(name)
        bare = self.can_be_bare(name) and not any((key, after) in self._breaks for after in before)
        return name if bare else quote(name, marks)

    def can_be_bare(self, name: str) -> bool:
        return name == name.strip() and not FRAGILE.search(name) and not self._reserved.match(key_of(name))

    def may_run_on(self, text: str) -> bool:
        """Whether the end of `text`, and an AND, OR, THEN or WITH after it, could be part of one name."""
        return bool(self._before_joints) and key_of(text).endswith(self._before_joints)

    def find(self, text: str, at: int, before: Container[str] | None = None) -> Found | None:
        """The longest name that starts here, and that has one of `before` after it."""
        token, start, end = token_at(text, at)
        if text.startswith(OPENING_QUOTES, start):
            if not (quoted := QUOTED.match(text, start)):
                return None
            fits = before is None or token_at(text, quoted.end())[0] in before
            return self._look_up(unquote(quoted[0]), quoted.end()) if fits else None
        key, longest = "", None
        while token != END:
            key += token
            place = bisect_left(self._bare, key)
            if place == len(self._bare) or not self._bare[place].startswith(key):
                break
            token, _, further = token_at(text, end)
            if self._bare[place] == key and (before is None or token in before):
                longest = key, end
            if token in BREAKS and (key, token) not in self._breaks:
                break
            end = further
        return self._look_up(text[start : longest[1]], longest[1], longest[0]) if longest else None

    def _look_up(self, name: str, end: int, key: str | None = None) -> Found | None:
        if ids := self._exact.get(name):
            return Found(ids, end, exact=True)
        ids = self._loose.get(key_of(name) if key is None else key)
        return Found(ids, end, exact=False) if ids else None

    def ahead(self, cursor: Cursor, before: Container[str] | None = None) -> Found | None:
        cursor.want(self)
        return self.find(cursor.text, cursor.start, before)

    def read(self, cursor: Cursor, before: Container[str]) -> int:
        # Failing that, any name will do, so that the complaint is about what follows it.
        found = self.ahead(cursor, before) or self.ahead(cursor)
        if not found:
            raise self.missing(cursor)
        return self.take(cursor, found)

    def take(self, cursor: Cursor, found: Found) -> int:
        start = cursor.start
        cursor.move(found.end)
        if len(found.ids) > 1:
            one, other = (self.shown[id] for id in found.ids[:2])
            template = "This could be “{one}” or “{other}”. Type the name exactly."
            raise cursor.mistake(start, "rule-ambiguous", template, one=one, other=other)
        return found.ids[0]

    def missing(self, cursor: Cursor, what: Message | None = None) -> Mistake:
        text, start = cursor.text, cursor.start
        if not text.startswith(OPENING_QUOTES, start):
            return cursor.expected(what or self.what, self.shown.values(), phrase=True)
        if quoted := QUOTED.match(text, start):
            mistake = unexpected(text, start + 1, quoted.end() - 1, what or self.what, self.shown.values())
            return Mistake(start, quoted.end(), mistake.message)
        return Mistake(start, len(text), Message.of("rule-open-quote", "This name needs a closing quote."))


def _like_quoted_words() -> re.Pattern[str]:
    keys = map(key_of, spelled("not", "very", "somewhat", "at most", "at least"))
    return re.compile(f"(?:{'|'.join(keys)})*[\"']")


def _grouped(pairs: Iterable[tuple[str, int]]) -> dict[str, tuple[int, ...]]:
    groups: dict[str, tuple[int, ...]] = {}
    for key, id in pairs:
        groups[key] = (*groups.get(key, ()), id)
    return groups


def _listed(names: Mapping[int, str]) -> str:
    shown = list(names.values())
    return ", ".join(shown[:_MOST_LISTED]) + (", …" if len(shown) > _MOST_LISTED else "")


class Lexicon:
    """Every name of one model."""

    def __init__(self, inputs: tuple[Variable, ...], outputs: tuple[Variable, ...]) -> None:
        self.variables = {variable.id: variable for variable in inputs + outputs}
        self.shown = shown_names(inputs + outputs)
        self.inputs = self._names(inputs, "an input ({names})")
        self.outputs = self._names(outputs, "an output ({names})")
        self.either = self._names(inputs + outputs, "an input or output ({names})")
        self._words: dict[int, Names] = {}

    def _names(self, variables: tuple[Variable, ...], template: str) -> Names:
        shown = {v.id: self.shown[v.id] for v in variables}
        return Names(
            Message.of("rule-part", template, names=_listed(shown)),
            _LIKE_BRACKETS,
            shown,
            {v.id: v.name for v in variables},
            {v.id: v.title for v in variables},
            {v.id: short_name(v) for v in variables},
        )

    def words(self, id: int) -> Names:
        if id not in self._words:
            variable = self.variables[id]
            labels = {word.id: word.label for word in variable.sets}
            name, listed = self.shown[id], _listed(labels)
            what = Message.of("rule-part", "a word of “{name}” ({names})", name=name, names=listed)
            if not labels:
                what = Message.of("rule-part", "a word of “{name}”, which has none yet", name=name)
            formulas = variable.takes_formulas and id in self.outputs.shown
            self._words[id] = Names(what, _LIKE_FORMULAS if formulas else _like_quoted_words(), labels)
        return self._words[id]


@lru_cache(maxsize=4)
def _lexicon(inputs: tuple[Variable, ...], outputs: tuple[Variable, ...], _: Language) -> Lexicon:
    return Lexicon(inputs, outputs)


def lexicon_of(system: FuzzySystem) -> Lexicon:
    """Kept between calls, as an editor asks on every key press and for every line."""
    return _lexicon(system.inputs, system.outputs, spoken())
