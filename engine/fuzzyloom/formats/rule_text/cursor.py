"""A place in one line of rule text."""

import re
from collections.abc import Iterable
from difflib import get_close_matches
from functools import lru_cache

from fuzzyloom.formats.rule_text.keywords import english_keys, key_runs
from fuzzyloom.formats.rule_text.spelling import NUMBER
from fuzzyloom.language import Language, spoken
from fuzzyloom.messages import Argument, Message, UserError
from fuzzyloom.names import fold

# Letters are whatever is not a space, digit or sign, so that accents stay with their word in any alphabet.
_LETTER = r"[^\s!-@\[-`{-~×·−–“”]"
_TOKEN = re.compile(rf"\s*+(({NUMBER})|{_LETTER}(?:{_LETTER}|[0-9])*+|\S|)")
_SAME_SIGNS = str.maketrans("−–×·“”", '--**""')
_LONGEST_SHOWN = 60

END = "\n"  # the key of the end of the line, which no token has
JOINTS = frozenset({"and", "or", "then", "with"})
CLAUSE_ENDS = JOINTS | {END, "#", ".", ";", ",", "(", ")"}


class Mistake(UserError):
    """What is wrong with a stretch of a line."""

    def __init__(self, start: int, end: int, message: Message) -> None:
        super().__init__(message)
        self.start, self.end = start, end


@lru_cache(maxsize=4096)
def _token_key(token: str, language: Language) -> str:
    key = fold(token).translate(_SAME_SIGNS) if token else END
    return english_keys(language).get(key, key)


def token_at(text: str, at: int) -> tuple[str, int, int]:
    """The next token's key, start and end. A key ignores case, Unicode form and a keyword's language."""
    found = _TOKEN.match(text, at)
    assert found  # the pattern matches nothing, if nothing else
    return found[2].lower() if found[2] else _token_key(found[1], spoken()), found.start(1), found.end()


def token_keys(text: str) -> list[str]:
    return [_token_key(token, spoken()) for token, _ in _TOKEN.findall(text) if token]


def key_of(text: str) -> str:
    return "".join(token_keys(text))


@lru_cache(maxsize=1024)
def _nearest(text: str, choices: tuple[str, ...]) -> str | None:
    by_key = {fold(choice)[:_LONGEST_SHOWN]: choice for choice in reversed(choices)}
    return next((by_key[key] for key in get_close_matches(fold(text), by_key, 1)), None)


class Cursor:
    """Stands before a token, which runs from `start` to `end`.

    It notes the keywords that it passes and what the parser looked for, so that highlighting and completion
    need no grammar of their own.
    """

    def __init__(self, text: str, at: int = 0) -> None:
        self.text = text
        self.keywords: list[tuple[int, int]] = []
        self.wanted: list[tuple[int, Iterable[str]]] = []
        self.move(at)

    def move(self, at: int) -> None:
        self.passed = at
        self.key, self.start, self.end = token_at(self.text, at)

    @property
    def token(self) -> str:
        return self.text[self.start : self.end]

    @property
    def at_number(self) -> bool:
        return self.text[self.start : self.end].lstrip(".")[:1] in set("0123456789")

    def take(self) -> str:
        token = self.token
        self.move(self.end)
        return token

    def sign(self, *keys: str) -> bool:
        """Passes the token if it is one of these."""
        if found := self.key in keys:
            self.move(self.end)
        return found

    def want(self, options: Iterable[str]) -> None:
        self.wanted.append((self.start, options))

    def end_of(self, keyword: str) -> int | None:
        """Where a keyword of one or more words ends, if it comes next."""
        for run in key_runs(spoken(), keyword):
            key, end = self.key, self.end
            for done, wanted in enumerate(run, 1):
                if key != wanted:
                    break
                if done == len(run):
                    return end
                key, _, end = token_at(self.text, end)
        return None

    def keyword(self, *keywords: str) -> str | None:
        """Passes and returns whichever of these comes next."""
        self.want(keywords)
        for keyword in keywords:
            if end := self.end_of(keyword):
                self.keywords.append((self.start, end))
                self.move(end)
                return keyword
        return None

    def mistake(self, start: int, kind: str, template: str, /, **arguments: Argument) -> Mistake:
        """About what was read from `start` up to here."""
        return Mistake(start, max(start, self.passed), Message.of(kind, template, **arguments))

    def expected(self, what: Message, choices: Iterable[str] = (), phrase: bool = False) -> Mistake:
        """About the next token, or with `phrase` everything up to the next keyword."""
        if self.key == END:
            # The last token is marked, since an editor cannot underline nothing.
            start = self.text.rfind(" ", 0, self.passed) + 1
            template = "Expected {what}, but nothing follows."
            return self.mistake(start, "rule-unfinished", template, what=what)
        end = self.end
        while phrase and end - self.start < _LONGEST_SHOWN:
            key, _, further = token_at(self.text, end)
            if key in JOINTS or key in (END, "is", "=", "#", ";", "+", "*"):
                break
            end = further
        return unexpected(self.text, self.start, end, what, choices)


def unexpected(text: str, start: int, end: int, what: Message, choices: Iterable[str] = ()) -> Mistake:
    found = text[start:end][:_LONGEST_SHOWN]
    choices = tuple(choices)
    guess = _nearest(found, choices) or _nearest(found.partition(" ")[0], choices)
    if guess is None or guess == found:
        template = "Expected {what}, but found “{found}”."
        return Mistake(start, end, Message.of("rule-unexpected", template, what=what, found=found))
    template = "Expected {what}, but found “{found}”. Did you mean “{guess}”?"
    return Mistake(start, end, Message.of("rule-near-miss", template, what=what, found=found, guess=guess))
