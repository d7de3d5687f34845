"""The kinds of knowledge, and which methods honour each."""

from enum import Enum, auto

from fuzzyloom.learning.settings import Method
from fuzzyloom.messages import Message
from fuzzyloom.model.knowledge import Knowledge
from fuzzyloom.model.locks import has_locks


class Known(Enum):
    FRAME = auto()
    DIRECTIONS = auto()
    BOUNDS = auto()
    EXAMPLES = auto()
    LOCKS = auto()


# Automatic honours whatever one of its methods does, by using only those.
_PLAIN = frozenset({Method.AUTO, Method.PLAIN})
HONOURED_BY = {
    Known.FRAME: _PLAIN,
    Known.DIRECTIONS: _PLAIN,
    Known.BOUNDS: frozenset(Method),
    Known.EXAMPLES: frozenset(Method),
    Known.LOCKS: _PLAIN,
}
_CANNOT = {
    Known.FRAME: "This method cannot use your variables and words. Choose Automatic or Plain values.",
    Known.DIRECTIONS: "This method cannot keep to “rises” or “falls”. Choose Automatic or Plain values.",
    Known.LOCKS: "This method cannot keep locked rules or words. Choose Automatic or Plain values.",
}
DISAGREES = "data-disagrees"
# The kinds of note that learning leaves about the facts, the most pressing first.
ABOUT_FACTS = (DISAGREES, "direction-limits", "direction-unused", "direction-checked", "direction-guaranteed")


def kinds_in(knowledge: Knowledge) -> list[Known]:
    start = knowledge.start
    present = {
        Known.FRAME: start and knowledge.use_words,
        Known.DIRECTIONS: knowledge.directions,
        Known.BOUNDS: knowledge.has_bounds,
        Known.EXAMPLES: knowledge.examples,
        Known.LOCKS: start and knowledge.keep_locked and has_locks(start),
    }
    return [kind for kind, given in present.items() if given]


def needs_plain(knowledge: Knowledge) -> bool:
    return any(HONOURED_BY[kind] == _PLAIN for kind in kinds_in(knowledge))


def refusals(knowledge: Knowledge, method: Method) -> list[Message]:
    unable = (kind for kind in kinds_in(knowledge) if method not in HONOURED_BY[kind])
    return [Message.of("cannot-honour", _CANNOT[kind]) for kind in unable]
