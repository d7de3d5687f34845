"""The order of the arithmetic: as statements for code, or unrolled into one graph for a workbook."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager
from dataclasses import dataclass, field
from functools import reduce
from itertools import islice

from fuzzyloom.formats.program.expressions import Expr, Name, Value, both, is_truth, where

Join = Callable[[Value, Value], Value]

_TERMS_A_LINE = 3


@dataclass
class Slot:
    """A value that `Steps.put` can change."""

    value: Value


class Steps(ABC):
    @abstractmethod
    def let(self, stem: str, value: Value, note: str = "") -> Value:
        """Work a value out once, for use in several places."""

    @abstractmethod
    def slot(self, stem: str, value: Value) -> Slot: ...

    @abstractmethod
    def put(self, slot: Slot, value: Value) -> None: ...

    @abstractmethod
    def only_if(self, test: Value) -> AbstractContextManager[None]:
        """Nothing made inside may be used outside, except through a slot made before."""

    @abstractmethod
    def sweep(self, first: float, step: float, count: int) -> Iterator[Value]:
        """Evenly spaced numbers, for a `for` statement whose body keeps its results in slots."""

    def fold(self, stem: str, join: Join, values: Iterable[Value], empty: Value = 0.0) -> Value:
        """A few terms at a time, since compilers choke on one expression of thousands."""
        rest = iter(list(values))
        if not (terms := list(islice(rest, _TERMS_A_LINE))):
            return empty
        first = reduce(join, terms)
        if not (terms := list(islice(rest, _TERMS_A_LINE))):
            return self.let(stem, first)
        total = self.slot(stem, first)
        while terms:
            self.put(total, reduce(join, terms, total.value))
            terms = list(islice(rest, _TERMS_A_LINE))
        return total.value


@dataclass
class Assign:
    name: Name
    value: Value
    is_first: bool
    note: str = ""


@dataclass
class Block:
    """Runs `times` times, counting in `COUNTER`, or else once if `test` holds."""

    test: Value = True
    times: int = 0
    body: list["Assign | Block"] = field(default_factory=list)


COUNTER = Expr("counter")


class Statements(Steps):
    def __init__(self) -> None:
        self._open = [Block()]
        self._stems: Counter[str] = Counter()
        self._reads: dict[Name, list[Value]] = {}

    def let(self, stem: str, value: Value, note: str = "") -> Value:
        simple = not isinstance(value, Expr) or (isinstance(value, Name) and not note)
        return value if simple else self._define(stem, value, note)

    def slot(self, stem: str, value: Value) -> Slot:
        return Slot(self._define(stem, value, ""))

    def put(self, slot: Slot, value: Value) -> None:
        assert isinstance(slot.value, Name)
        if value is not slot.value:
            self._add(Assign(slot.value, value, False))

    @contextmanager
    def only_if(self, test: Value) -> Iterator[None]:
        with self._inside(Block(test)):
            yield

    def sweep(self, first: float, step: float, count: int) -> Iterator[Value]:
        with self._inside(Block(times=count)):
            yield self.let("place", first + step * COUNTER)

    def needed_for(self, results: Iterable[Value]) -> list[Assign | Block]:
        """The statements that the results depend on. A strict compiler rejects any other."""
        needed: set[Expr] = set()
        waiting = list(results)
        while waiting:
            if isinstance(value := waiting.pop(), Expr) and value not in needed:
                needed.add(value)
                waiting += self._reads.get(value, ()) if isinstance(value, Name) else value.arguments
        return _pruned(self._open[0].body, needed)

    def _define(self, stem: str, value: Value, note: str) -> Name:
        self._stems[stem] += 1
        name = Name(f"{stem}{self._stems[stem]}", is_truth(value))
        self._add(Assign(name, value, True, note))
        return name

    def _add(self, statement: Assign) -> None:
        tests = [block.test for block in self._open]
        if all(test is not False for test in tests):
            self._open[-1].body.append(statement)
            self._reads.setdefault(statement.name, []).extend([statement.value, *tests])

    @contextmanager
    def _inside(self, block: Block) -> Iterator[None]:
        self._open[-1].body.append(block)
        self._open.append(block)
        yield
        self._open.pop()


def _pruned(body: list[Assign | Block], needed: set[Expr]) -> list[Assign | Block]:
    kept: list[Assign | Block] = []
    for step in body:
        if isinstance(step, Assign):
            kept += [step] if step.name in needed else []
        elif inner := _pruned(step.body, needed):
            kept += inner if step.test is True and not step.times else [Block(step.test, step.times, inner)]
    return kept


class Graph(Steps):
    """With no statements: loops are written out, and a change under a test becomes a choice."""

    def __init__(self) -> None:
        self.stems: dict[Expr, str] = {}
        self.notes: dict[Expr, str] = {}
        self._test: Value = True

    def let(self, stem: str, value: Value, note: str = "") -> Value:
        if isinstance(value, Expr):
            self.stems.setdefault(value, stem)
            if note:
                self.notes.setdefault(value, note)
        return value

    def slot(self, stem: str, value: Value) -> Slot:
        return Slot(self.let(stem, value))

    def put(self, slot: Slot, value: Value) -> None:
        slot.value = where(self._test, value, slot.value)

    def fold(self, stem: str, join: Join, values: Iterable[Value], empty: Value = 0.0) -> Value:
        terms = list(values)
        return self.let(stem, reduce(join, terms)) if terms else empty

    @contextmanager
    def only_if(self, test: Value) -> Iterator[None]:
        outer, self._test = self._test, both(self._test, test)
        yield
        self._test = outer

    def sweep(self, first: float, step: float, count: int) -> Iterator[Value]:
        return (first + step * at for at in range(count))
