"""What the user knows before learning. See docs/knowledge.md."""

import math
from collections.abc import Iterable

from msgspec import Struct
from msgspec.structs import replace

from fuzzyloom.messages import UserError
from fuzzyloom.model.locks import has_locks
from fuzzyloom.model.sentences import short_name
from fuzzyloom.model.system import FuzzySystem
from fuzzyloom.model.variables import Variable
from fuzzyloom.model.word_edits import with_variable
from fuzzyloom.names import fold

Example = dict[str, float | str]  # by heading, the target's included
MOST_EXAMPLES = 1000


class Knowledge(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """Facts about the target, and a model to `start` from. Columns are named by their headings.

    With `use_words`, learning stays inside the variables and words of `start`. With `keep_locked`, its locked
    rules and words come out as they are. If `target` is given, the facts apply to that column only.
    """

    rises_with: tuple[str, ...] = ()
    falls_with: tuple[str, ...] = ()
    at_least: float | None = None
    at_most: float | None = None
    examples: tuple[Example, ...] = ()
    target: str = ""
    start: FuzzySystem | None = None
    use_words: bool = False
    keep_locked: bool = True

    def __post_init__(self) -> None:
        if isinstance(self.rises_with, str) or isinstance(self.falls_with, str):
            raise UserError.of("bad-fact", "A direction takes a list of column names, even for one column.")
        if not all(bound is None or math.isfinite(bound) for bound in (self.at_least, self.at_most)):
            raise UserError.of("bad-fact", "A bound must be an ordinary number.")
        if len(self.examples) > MOST_EXAMPLES:
            template = "There can be at most {limit} trusted examples. Put the others in the table."
            raise UserError.of("bad-fact", template, limit=MOST_EXAMPLES)

    @property
    def directions(self) -> list[tuple[str, int]]:
        """Each heading, with 1 for rising and -1 for falling."""
        return [(name, 1) for name in self.rises_with] + [(name, -1) for name in self.falls_with]

    @property
    def bounds(self) -> tuple[float, float]:
        return (
            -math.inf if self.at_least is None else float(self.at_least),
            math.inf if self.at_most is None else float(self.at_most),
        )

    @property
    def has_bounds(self) -> bool:
        return self.at_least is not None or self.at_most is not None

    @property
    def has_facts(self) -> bool:
        return bool(self.directions or self.has_bounds or self.examples)

    def with_directions(self, directions: Iterable[tuple[str, int]]) -> "Knowledge":
        given = list(directions)
        rising, falling = (tuple(name for name, sign in given if sign == wanted) for wanted in (1, -1))
        return replace(self, rises_with=rising, falls_with=falling)

    def without_facts(self) -> "Knowledge":
        return Knowledge(start=self.start, use_words=self.use_words, keep_locked=self.keep_locked)

    def about(self, output: Variable) -> "Knowledge":
        """Without the facts, if they were stated of another column."""
        return self if not self.target or called(self.target, [output]) else self.without_facts()

    def starting_from(self, system: FuzzySystem | None) -> "Knowledge":
        """With this model as the start, if anything would be taken from it."""
        wanted = system and (self.use_words or (self.keep_locked and has_locks(system)))
        return replace(self, start=system if wanted else None)


NOTHING = Knowledge()


def headings(variable: Variable) -> list[str]:
    """What a variable's column may be headed, the likeliest first."""
    return [name for name in (variable.column, variable.name, variable.title, short_name(variable)) if name]


def called(heading: str, variables: Iterable[Variable]) -> Variable | None:
    """The variable that a heading means, whatever its case or spacing, and with or without its unit."""
    wanted = fold(heading)
    matches = [
        (name != heading, rank, at, variable)
        for at, variable in enumerate(variables)
        for rank, name in enumerate(headings(variable))
        if fold(name) == wanted
    ]
    return min(matches)[-1] if matches else None


def counterpart(variable: Variable, others: Iterable[Variable]) -> Variable | None:
    among = list(others)
    return next(filter(None, (called(name, among) for name in headings(variable))), None)


def directed(knowledge: Knowledge, inputs: Iterable[Variable]) -> dict[int, int]:
    """The stated signs, by the ids of those inputs that are numbers."""
    numbers = [variable for variable in inputs if not variable.is_category]
    return {found.id: sign for name, sign in knowledge.directions if (found := called(name, numbers))}


def bounded(system: FuzzySystem, knowledge: Knowledge, output: int = 0) -> FuzzySystem:
    """The system with the output at that position held to a range inside the bounds."""
    if not knowledge.has_bounds:
        return system
    old, (least, most) = system.outputs[output], knowledge.bounds
    low, high = max(old.low, least), min(old.high, most)
    if low >= high:
        template = "The bounds leave “{name}” no room: its values run from {low} to {high}."
        raise UserError.of("bad-fact", template, name=old.name, low=old.low, high=old.high)
    return with_variable(
        system, replace(old, low=low, high=high, fill=min(max(old.fill, low), high), hold=True)
    )
