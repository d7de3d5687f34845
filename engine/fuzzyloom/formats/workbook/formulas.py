"""A graph of expressions as the cells of one row, within Excel's limits on a formula."""

import math
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from xlsxwriter.utility import xl_col_to_name

from fuzzyloom.formats.program.expressions import OPERATIONS, Expr, Value
from fuzzyloom.formats.program.notation import ARITHMETIC, Spelled, numeral, spell
from fuzzyloom.formats.program.steps import Graph

ROW = "#######"  # stands for the row's number, and is as long as the longest

_LONGEST = 2_000  # an operation has at most three arguments, and a formula 8,192 characters
_DEEPEST = 40  # of the 64 levels
_REPEATED = 40  # a longer piece that is used twice gets a column
_LISTING = frozenset({"min", "max", "and", "or"})  # these take a list, of at most 255
_PATTERNS = {op: pattern.replace(" ", "") for op, pattern in ARITHMETIC.items()} | {
    "=": "{}={}",
    "&": "{}&{}",
    "and": "AND({},{})",
    "or": "OR({},{})",
    "not": "NOT({})",
    "where": "IF({},{},{})",
    "min": "MIN({},{})",
    "max": "MAX({},{})",
    "abs": "ABS({})",
    "exp": "EXP({})",
    "ln": "LN({})",
    "sqrt": "SQRT({})",
    "square": "SUMSQ({})",
    "blank": "NOT(ISNUMBER({}))",
}
_OPERATIONS: dict[str, Callable[..., Any]] = OPERATIONS | {
    "&": lambda a, b: a + b,
    "square": lambda x: x * x,
    "blank": lambda x: isinstance(x, str) or not math.isfinite(x),
}


class Given(Expr):
    """A piece of formula written by hand. `work` gives its value from the row's typed inputs."""

    __slots__ = ("text", "work")

    def __init__(self, text: str, work: Callable[[Sequence[Any]], Any]) -> None:
        super().__init__("given")
        self.text, self.work = text, work


@dataclass(frozen=True)
class Working:
    title: str
    formula: str
    node: Expr


class Formulas:
    """Lays out what `results` need in working columns, from column `first` on."""

    def __init__(self, graph: Graph, results: Sequence[Value], first: int) -> None:
        self._plain: dict[Expr, Value] = {}
        self._alike: dict[tuple[object, ...], Expr] = {}
        for node in _in_order(results):
            self._plain[node] = self._simplest(node)
        notes = {self._plain[node]: note for node, note in graph.notes.items() if node in self._plain}
        stems = {self._plain[node]: stem for node, stem in graph.stems.items() if node in self._plain}
        roots = [self._known(result) for result in results]
        self._nodes = _in_order(roots)
        uses = Counter([*roots, *(argument for node in self._nodes for argument in node.arguments)])
        self.working: list[Working] = []
        self._spelled: dict[Expr, Spelled] = {}
        self._depths: dict[Value, float] = {}
        for node in self._nodes:
            spelled, depth = self._compose(node)
            longest = _REPEATED if uses[node] > 1 else _LONGEST
            if node in notes or len(spelled.text) > longest or depth > _DEEPEST:
                self.working.append(Working(notes.get(node) or stems.get(node, "step"), spelled.text, node))
                spelled, depth = Spelled(xl_col_to_name(first + len(self.working) - 1) + ROW), 0
            self._spelled[node], self._depths[node] = spelled, depth

    def text(self, result: Value) -> str:
        return self._spell(self._known(result)).text

    def calculate(self, typed: Sequence[Any]) -> Callable[[Value], Any]:
        """What a spreadsheet would find in this row, for the viewers that do not calculate."""
        values: dict[Value, Any] = {}
        for node in self._nodes:
            if isinstance(node, Given):
                values[node] = node.work(typed)
            else:
                values[node] = _OPERATIONS[str(node.op)](*(values.get(a, a) for a in node.arguments))
        return lambda value: values.get(self._known(value), self._known(value))

    def _known(self, value: Value) -> Value:
        return self._plain.get(value, value) if isinstance(value, Expr) else value

    def _simplest(self, node: Expr) -> Value:
        """The node with its helpers spelled out, and shared with any other that does the same."""
        arguments = [self._known(argument) for argument in node.arguments]
        if isinstance(node, Given):
            return node
        if node.op == "precise":
            return arguments[0]
        if node.op == "*" and arguments[0] is arguments[1]:  # written once, it needs no column
            return self._shared("square", arguments[0])
        if callable(node.op):
            return self._expand(node.op(*arguments))
        return self._shared(node.op, *arguments)

    def _shared(self, op: str, *arguments: Value) -> Expr:
        return self._alike.setdefault((op, *arguments), Expr(op, *arguments))

    def _expand(self, value: Value) -> Value:
        if isinstance(value, Expr) and value not in self._plain and not self._is_plain(value):
            for argument in value.arguments:
                self._expand(argument)
            self._plain[value] = self._simplest(value)
        return self._known(value)

    def _is_plain(self, node: Expr) -> bool:
        return self._alike.get((node.op, *node.arguments)) is node

    def _spell(self, value: Value) -> Spelled:
        if isinstance(value, Expr):
            return self._spelled[value]
        return Spelled(str(value).upper()) if isinstance(value, bool) else numeral(value)

    def _compose(self, node: Expr) -> tuple[Spelled, float]:
        if isinstance(node, Given):
            return Spelled(node.text), 0
        op, arguments = str(node.op), [self._spell(argument) for argument in node.arguments]
        depths = [self._depths.get(argument, 0) for argument in node.arguments]
        first = node.arguments[0]
        if op in _LISTING and isinstance(first, Expr) and first.op == op and depths[0]:
            # One more in the list counts as a fifth of a level, which keeps the list short enough.
            return Spelled(f"{arguments[0].text[:-1]},{arguments[1].text})"), max(
                depths[0] + 0.2, depths[1] + 1
            )
        spelled = spell(_PATTERNS, op, arguments)
        is_chain = not _PATTERNS[op].endswith(")") and arguments[0].rank == spelled.rank
        return spelled, max(depths[0] + (not is_chain), *(depth + 1 for depth in depths[1:]), 1)


def _in_order(results: Iterable[Value]) -> list[Expr]:
    """Every expression that these need, each after its arguments."""
    found: set[Expr] = set()
    waiting = list(results)
    while waiting:
        if isinstance(value := waiting.pop(), Expr) and value not in found:
            found.add(value)
            waiting += value.arguments
    return sorted(found, key=lambda node: node.serial)
