"""The language of the few words that the engine writes itself: new names, and the keywords of rules.

It is English unless a front end says otherwise. Whole sentences are `Message`s, which front ends translate.
"""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass


@dataclass(frozen=True, eq=False)
class Language:
    """`words` translates from English. Languages compare by identity, so that caches can be keyed by one."""

    words: Mapping[str, str]

    def local(self, english: str) -> str:
        return self.words.get(english, english)


ENGLISH = Language({})

_of_process = ENGLISH
_for_now: ContextVar[Language | None] = ContextVar("language", default=None)


def speak(language: Language) -> None:
    """For every thread from now on. A `Team` passes it on to its workers."""
    global _of_process
    _of_process = language


def spoken() -> Language:
    return _for_now.get() or _of_process


@contextmanager
def speaking(language: Language) -> Iterator[None]:
    """For this thread only, as while it writes a file that stays English."""
    token = _for_now.set(language)
    try:
        yield
    finally:
        _for_now.reset(token)


def local(english: str) -> str:
    return spoken().words.get(english, english)
