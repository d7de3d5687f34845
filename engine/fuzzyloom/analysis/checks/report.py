"""What the checks hand back."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from fuzzyloom.language import local
from fuzzyloom.messages import Message
from fuzzyloom.model.system import FuzzySystem

CHECKING = Message.of("checking", "Checking the rules")
MOST_OF_A_KIND = 8
MOST_FINDINGS = 36


@dataclass(frozen=True)
class Fix:
    """`apply` takes the system that was checked. `label` fits on a button, and `detail` says more."""

    label: Message
    apply: Callable[[FuzzySystem], FuzzySystem]
    detail: Message | None = None


@dataclass(frozen=True)
class Finding:
    """`rules` are positions from 0, `variable` and `words` are ids, and `example` is an encoded row."""

    kind: str
    message: Message
    serious: bool
    rules: tuple[int, ...] = ()
    variable: int | None = None
    words: tuple[int, ...] = ()
    example: tuple[float, ...] | None = None
    fix: Fix | None = None


@dataclass(frozen=True)
class Neighbours:
    """An input's words from left to right, and how alike each is to the next.

    For Gaussian words, `room` is how many as narrow as the narrowest could fit without being too alike.
    """

    name: str
    words: tuple[str, ...]
    alike: tuple[float, ...]
    room: int | None


@dataclass(frozen=True)
class Card:
    """How readable the rules that can fire are. `coverage` is the share of the input space where one does."""

    rules: int
    conditions_per_rule: float
    words_per_variable: float
    coverage: float
    neighbours: tuple[Neighbours, ...] = ()


@dataclass(frozen=True)
class Report:
    findings: tuple[Finding, ...]
    card: Card
    notes: tuple[Message, ...]


@dataclass
class Results:
    """Gathers findings and notes, and says so whenever it leaves some out."""

    findings: list[Finding] = field(default_factory=list)
    notes: list[Message] = field(default_factory=list)

    def add(self, findings: Sequence[Finding], what: str, most: int = MOST_OF_A_KIND) -> None:
        self.findings += findings[:most]
        if len(findings) > most:
            self.cut_short(what)

    def cut_short(self, what: str) -> None:
        template = "More {what} will show as you fix these."
        self.note(Message.of("cut-short", template, what=Message.of("findings", what)))

    def note(self, note: Message) -> None:
        if note not in self.notes:
            self.notes.append(note)

    def report(self, card: Card) -> Report:
        # A gap that is not serious lies where no row goes, and matters least.
        findings = sorted(
            self.findings, key=lambda found: (not found.serious, not found.serious and found.kind == "gap")
        )
        if len(findings) > MOST_FINDINGS:
            self.cut_short("findings")
        return Report(tuple(findings[:MOST_FINDINGS]), card, tuple(self.notes))


def listing(names: Sequence[str], joint: str = "and", most: int = 6) -> str:
    """Names as in a sentence: "A, B and C"."""
    if len(names) > most:
        names = [*names[: most - 1], local("{count} more").format(count=len(names) - most + 1)]
    return f"{', '.join(names[:-1])} {local(joint)} {names[-1]}" if len(names) > 1 else "".join(names)
