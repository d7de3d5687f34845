"""What a reader has found in a file so far, and where it is."""

import math
import re
import unicodedata
from collections import Counter
from collections.abc import Container
from dataclasses import dataclass, field
from typing import NamedTuple

from fuzzyloom.messages import Message, UserError
from fuzzyloom.model.sets import FuzzySet
from fuzzyloom.model.system import MAX_RULES, TOO_MANY_RULES
from fuzzyloom.model.variables import Defuzzifier
from fuzzyloom.names import unused_name
from fuzzyloom.progress import Monitor

FAULT, REPAIR = "bad-model-file", "repaired"
MOST_VARIABLES, MOST_WORDS, MOST_BRACKETS = 1000, 2000, 50

_MOST_ALIKE = 10  # notes of one kind
_MOST_NUMBERS = 20_000  # in one list
_NUMBER = re.compile(r"[-+]?(?:(?:\d++\.?+\d*+|\.\d++)(?:e[-+]?\d++)?|inf(?:inity)?|nan)", re.I | re.ASCII)
_READING = Message.of("reading", "Reading the model")


class Linear(NamedTuple):
    """A value or formula to conclude. Slopes go by an input's name or position."""

    label: str
    line: int
    constant: float
    slopes: dict[str | int, float]


class Choice(NamedTuple):
    """An operator as the file spells it. One that no rule needs may be unknown."""

    name: str
    line: int


Operators = dict[str, Choice]  # by the fields of `FuzzySystem`


@dataclass
class VariableDraft:
    """A word's id is its position."""

    name: str
    line: int
    range: tuple[float, float] | None = None
    words: list[FuzzySet | Linear] = field(default_factory=list)
    labels: dict[str, int] = field(default_factory=dict)
    hold: bool = False
    defuzzifier: Defuzzifier = Defuzzifier.CENTROID
    aggregation: Choice | None = None
    default: float | None = None  # the answer when no rule fires

    def add(self, word: FuzzySet | Linear) -> int:
        limit = MAX_RULES if isinstance(word, Linear) else MOST_WORDS
        if len(self.words) >= limit:
            raise too_many_words(self.name, limit)
        self.labels[word.label] = len(self.words)
        self.words.append(word)
        return len(self.words) - 1

    @property
    def is_weighted(self) -> bool:
        return self.defuzzifier in (Defuzzifier.WEIGHTED_AVERAGE, Defuzzifier.WEIGHTED_SUM)


class Draft:
    def __init__(self, monitor: Monitor) -> None:
        self.line = self.lines = 1  # faults and notes are placed at `line`
        self.inputs: list[VariableDraft] = []
        self.outputs: list[VariableDraft] = []
        self.is_interval = False
        self._monitor = monitor
        self._notes: list[tuple[float, Message]] = []
        self._counts: Counter[str] = Counter()

    @property
    def variables(self) -> list[VariableDraft]:
        return self.inputs + self.outputs

    def at(self, line: int) -> None:
        self.line = line
        if line % 64 == 0:
            self._monitor.checkpoint(line / self.lines, _READING)

    def note(self, message: Message) -> None:
        self._counts[message.template] += 1
        if self._counts[message.template] <= _MOST_ALIKE:
            placed = Message.of(message.kind, "Line {line}: {note}", line=str(self.line), note=message)
            self._notes.append((self.line, placed))

    def note_on_whole(self, message: Message) -> None:
        self._notes.append((math.inf, message))

    def notes(self) -> tuple[Message, ...]:
        notes = [note for _, note in sorted(self._notes, key=lambda pair: pair[0])]
        if more := sum(max(0, count - _MOST_ALIKE) for count in self._counts.values()):
            notes.append(Message.of(REPAIR, "More repairs of the same kinds: {count}.", count=more))
        return tuple(notes)

    def add_variable(self, name: str, is_output: bool) -> VariableDraft:
        if len(variables := self.variables) >= MOST_VARIABLES:
            raise UserError.of(FAULT, "A model can have at most {limit} variables.", limit=MOST_VARIABLES)
        side = self.outputs if is_output else self.inputs
        spare = f"{'output' if is_output else 'input'}{len(side) + 1}"
        side.append(VariableDraft(self.own_name(name, spare, {v.name for v in variables}), self.line))
        return side[-1]

    def label(self, variable: VariableDraft, label: str) -> str:
        spare = f"mf{len(variable.words) + 1}"
        # Counting up from a repeated label would take ever longer among thousands of formulas.
        if label in variable.labels and len(variable.words) > MOST_WORDS:
            label = f"{label} {spare}"
        return self.own_name(label, spare, variable.labels)

    def own_name(self, name: str, spare: str, taken: Container[str]) -> str:
        own = unused_name(name if name.strip() else spare, taken)
        if not name.strip():
            self.note(Message.of(REPAIR, "A name was missing, and is now “{name}”.", name=own))
        elif own != name:
            template = "The name “{name}” was used twice. This one is now “{other}”."
            self.note(Message.of(REPAIR, template, name=name, other=own))
        return own

    def numbers(self, text: str, count: int | None = None) -> list[float]:
        """Commas part the numbers only where that gives `count` of them. Otherwise they are decimal."""
        check_numbers(text.count(","))
        parts = text.replace(";", " ").split(maxsplit=_MOST_NUMBERS)
        check_numbers(len(parts))
        if "," in text:
            parted = text.replace(",", " ").split()
            parts = [part.rstrip(",") for part in parts]
            commas = max((part.count(",") for part in parts), default=0)
            if len(parted) == count or commas != 1 or "." in text:
                parts = parted
            else:
                parts = [part.replace(",", ".") for part in parts]
                if not self._counts[template := "Commas in numbers were read as decimal points."]:
                    self.note(Message.of(REPAIR, template))
        return [number(part) for part in parts]

    def exactly(self, count: int, text: str) -> list[float]:
        if len(found := self.numbers(text, count)) != count:
            raise wrong_count(count, len(found))
        return found

    def ignore(self, text: str) -> None:
        self.note(Message.of(REPAIR, "“{text}” is not understood, and was ignored.", text=excerpt(text)))

    def note_last_answer(self, output: VariableDraft) -> None:
        template = "When no rule fires, “{name}” no longer keeps its last answer: each row stands alone."
        self.note(Message.of(REPAIR, template, name=output.name))


def is_number(text: str) -> bool:
    return _NUMBER.fullmatch(text) is not None


def number(text: str) -> float:
    if not is_number(text):
        raise UserError.of(FAULT, "“{text}” is not a number.", text=excerpt(text))
    return float(text)


def key(name: str) -> str:
    """A keyword, without the differences between the formats' ways of spelling it."""
    return name.strip().lower().replace("_", "").replace("-", "")


def caseless(name: str) -> str:
    """For a name that is not found as it is spelled."""
    return unicodedata.normalize("NFC", name).casefold()


def excerpt(text: str) -> str:
    text = " ".join(text[:200].split())
    return text if len(text) <= 60 else text[:59] + "…"


def unexpected(text: str) -> UserError:
    if not text.strip():
        return UserError.of(FAULT, "It ends too soon.")
    return UserError.of(FAULT, "“{text}” was not expected here.", text=excerpt(text))


def lacking(name: str) -> UserError:
    return UserError.of("unsupported", "It uses “{name}”, which Fuzzyloom does not have.", name=excerpt(name))


def wrong_count(count: int, found: int) -> UserError:
    return UserError.of(FAULT, "It has {found} numbers, and needs {count}.", count=count, found=found)


def too_many_words(name: str, limit: int) -> UserError:
    return UserError.of(FAULT, "“{name}” can have at most {limit} words.", name=name, limit=limit)


def check_numbers(count: int) -> None:
    if count > _MOST_NUMBERS:
        raise UserError.of(FAULT, "A list can hold at most {limit} numbers.", limit=_MOST_NUMBERS)


def check_depth(depth: int) -> None:
    if depth > MOST_BRACKETS:
        raise UserError.of(FAULT, "Brackets can go at most {limit} deep.", limit=MOST_BRACKETS)


def check_rule_count(count: int) -> None:
    if count > MAX_RULES:
        raise UserError(TOO_MANY_RULES)
