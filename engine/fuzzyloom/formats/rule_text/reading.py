"""Reading rules, one a line."""

import re
from collections.abc import Callable
from functools import cache
from typing import TypeVar

from msgspec import Struct

from fuzzyloom.formats.rule_text.clauses import (
    expect_nothing,
    read_conclusion,
    read_condition,
    read_weight,
)
from fuzzyloom.formats.rule_text.cursor import END, Cursor, Mistake
from fuzzyloom.formats.rule_text.formulas import close_bracket
from fuzzyloom.formats.rule_text.keywords import pattern, spelled
from fuzzyloom.formats.rule_text.lexicon import IS, Lexicon, Names, lexicon_of
from fuzzyloom.language import local
from fuzzyloom.messages import Message
from fuzzyloom.model.rules import Conclusion, Condition, Connective, Rule
from fuzzyloom.model.system import MAX_RULES, TOO_MANY_RULES, FuzzySystem
from fuzzyloom.model.variables import Variable
from fuzzyloom.progress import SILENT, Monitor

MAX_LINE = 200_000

_LINE_BREAK = re.compile(r"\r\n?|\n")
_RULE_NUMBER = r"(?i)\ufeff?\s*+(?:(?:<rule>|r)?\s*+[0-9]++\s*+[.:)]?)?"

READING = Message.of("reading-rules", "Reading the rules")
MIXED = Message.of(
    "rule-mixed", "A rule joins its inputs with AND or with OR, not both. Split it into two rules."
)

Part = TypeVar("Part")


class Problem(Struct, frozen=True):
    """`line` counts from 0, and `start` and `end` count characters within it."""

    line: int
    start: int
    end: int
    message: Message


class Parsed(Struct, frozen=True):
    rules: tuple[Rule, ...] = ()
    problems: tuple[Problem, ...] = ()


def parse_rules(system: FuzzySystem, text: str, monitor: Monitor = SILENT) -> Parsed:
    """The rules of the good lines, and the first problem of each bad one. Only Stop raises."""
    reader = LineReader(lexicon_of(system))
    lines = _LINE_BREAK.split(text)
    rules: list[Rule] = []
    problems = []
    for number, line in enumerate(lines):
        if not number % 32:
            monitor.checkpoint(number / len(lines), READING)
        try:
            rule = reader.read(line)
        except Mistake as mistake:
            problems.append(Problem(number, mistake.start, mistake.end, mistake.message))
            continue
        if rule and len(rules) == MAX_RULES:
            problems.append(too_many(number, 0, len(line)))
            break
        if rule:
            rules.append(rule)
    return Parsed(tuple(rules), tuple(problems))


def too_many(line: int, start: int, end: int) -> Problem:
    return Problem(line, start, end, TOO_MANY_RULES)


def parse_conclusion(system: FuzzySystem, output: Variable, text: str) -> Conclusion:
    """A word, number or formula for one output. Raises `UserError`."""
    check_length(text)
    lexicon, cursor = lexicon_of(system), Cursor(text)
    if not lexicon.words(output.id).ahead(cursor):
        cursor.sign("=")  # as formulas start in a spreadsheet
    conclusion = read_conclusion(lexicon, cursor, output.id)
    expect_nothing(cursor)
    return conclusion


def check_length(line: str) -> None:
    if len(line) > MAX_LINE:
        message = Message.of("rule-too-long", "A rule can have at most {limit} characters.", limit=MAX_LINE)
        raise Mistake(0, len(line), message)


class LineReader:
    """Large rule bases repeat a few clauses many times, so this reads each distinct one once.

    Anything unusual, mistakes included, goes to `read_rule`, which gives the same rules more slowly.
    """

    def __init__(self, lexicon: Lexicon) -> None:
        self._lexicon = lexicon
        self._if, self._then = pattern("(<OFF>: )?(<LOCKED>: )?(?:<IF>|If|if) "), pattern(" (?:<THEN>|then) ")
        self._and, self._or = pattern(" (?:<AND>|and) "), pattern(" <OR> ")
        self._condition = cache(self._read_condition)
        self._ending = cache(self._read_ending)

    def read(self, line: str) -> Rule | None:
        check_length(line)
        try:
            if rule := self._from_known_clauses(line):
                return rule
        except Mistake:
            pass
        return read_rule(self._lexicon, Cursor(line))

    def _from_known_clauses(self, line: str) -> Rule | None:
        if not ((opening := self._if.match(line)) and (then := self._then.search(line))):
            return None
        middle = line[opening.end() : then.start()]
        connective = Connective.OR if self._or.search(middle) else Connective.AND
        clauses = (self._or if connective is Connective.OR else self._and).split(middle)
        conditions = tuple(filter(None, map(self._condition, clauses)))
        if len({condition.input for condition in conditions}) < len(clauses):
            return None
        conclusions, weight = self._ending(line[then.end() :])
        return Rule(
            conditions, conclusions, connective, weight, enabled=not opening[1], locked=bool(opening[2])
        )

    def _read_condition(self, text: str) -> Condition | None:
        lexicon, cursor = self._lexicon, Cursor(text)
        variable, condition = _clause(lexicon, cursor, lexicon.inputs, read_condition)
        whole = cursor.key == END and not lexicon.words(variable).may_run_on(text)
        return condition if whole else None

    def _read_ending(self, text: str) -> tuple[tuple[Conclusion, ...], float]:
        return _ending(self._lexicon, Cursor(text))


def read_rule(lexicon: Lexicon, cursor: Cursor) -> Rule | None:
    """None for a blank line or a comment."""
    if numbered := pattern(_RULE_NUMBER).match(cursor.text):
        cursor.move(numbered.end())
    opening = cursor.keyword("IF", "ALWAYS")
    marks = ["off", "locked"]  # those that have not been met
    if not opening:
        cursor.want(("OFF:", "LOCKED:"))
        if cursor.key in (END, "#") and not cursor.text[: cursor.start].lstrip("\ufeff").strip():
            return None
        while not opening and cursor.key in marks:
            marks.remove(cursor.key)
            cursor.keywords.append((cursor.start, cursor.end))
            cursor.take()
            cursor.sign(":")
            opening = cursor.keyword("IF", "ALWAYS")
    if not opening:
        raise cursor.expected(
            Message.of("rule-part", "IF to start the rule"), spelled("IF", "ALWAYS", "OFF", "LOCKED")
        )
    conditions, connective = _conditions(lexicon, cursor) if opening == "IF" else ((), Connective.AND)
    conclusions, weight = _ending(lexicon, cursor)
    return Rule(
        conditions, conclusions, connective, weight, enabled="off" in marks, locked="locked" not in marks
    )


def _clause(
    lexicon: Lexicon, cursor: Cursor, names: Names, read: Callable[[Lexicon, Cursor, int], Part]
) -> tuple[int, Part]:
    bracket = cursor.sign("(")
    if not names.ahead(cursor, IS):
        _check_side(lexicon, cursor, names)
    variable = names.read(cursor, IS)
    if cursor.sign("="):
        if not lexicon.words(variable).ahead(cursor):
            cursor.sign("=")
    elif not cursor.keyword("is"):
        raise cursor.expected(Message.of("rule-part", "“is” after “{name}”", name=lexicon.shown[variable]))
    part = read(lexicon, cursor, variable)
    if bracket:
        close_bracket(cursor)
    return variable, part


def _check_side(lexicon: Lexicon, cursor: Cursor, names: Names) -> None:
    if names is lexicon.inputs:
        others, template = lexicon.outputs, "“{name}” is an output, so it belongs after THEN."
    else:
        others, template = lexicon.inputs, "“{name}” is an input, so it belongs before THEN."
    if found := others.find(cursor.text, cursor.start, IS):
        message = Message.of("rule-wrong-side", template, name=lexicon.shown[found.ids[0]])
        raise Mistake(cursor.start, found.end, message)


def _conditions(lexicon: Lexicon, cursor: Cursor) -> tuple[tuple[Condition, ...], Connective]:
    """Reads up to and including THEN."""
    found: dict[int, Condition | None] = {}
    joined_by = None
    while True:
        start = cursor.start
        variable, condition = _clause(lexicon, cursor, lexicon.inputs, read_condition)
        if variable in found:
            template = "“{name}” is in this rule twice. Name it once, and join its words with “or”."
            raise cursor.mistake(start, "rule-repeats", template, name=lexicon.shown[variable])
        found[variable] = condition
        cursor.sign(",")
        start, joint = cursor.start, cursor.keyword("AND", "OR", "THEN")
        if not joint:
            raise cursor.expected(Message.of("rule-part", "AND, OR or THEN"), spelled("AND", "OR", "THEN"))
        if joint == "THEN":
            conditions = tuple(filter(None, found.values()))
            return conditions, Connective.OR if joined_by == "OR" and conditions[1:] else Connective.AND
        if joined_by not in (None, joint):
            raise Mistake(start, cursor.passed, MIXED)
        joined_by = joint


def _ending(lexicon: Lexicon, cursor: Cursor) -> tuple[tuple[Conclusion, ...], float]:
    """The conclusions and the weight."""
    found: dict[int, Conclusion] = {}
    while True:
        start = cursor.start
        output, conclusion = _clause(lexicon, cursor, lexicon.outputs, read_conclusion)
        if output in found:
            template = "This rule already says what “{name}” is."
            raise cursor.mistake(start, "rule-repeats", template, name=lexicon.shown[output])
        found[output] = conclusion
        more = len(found) < len(lexicon.outputs.shown)
        if not ((more or cursor.key == "and") and cursor.keyword("AND")):
            break
    weight, choices = 1.0, ["AND", "WITH"] if more else ["WITH"]
    if cursor.keyword("WITH"):
        cursor.keyword("weight")
        cursor.sign("=", ":")
        weight, choices = read_weight(cursor), []
    elif cursor.sign("("):
        weight, choices = read_weight(cursor), []
        close_bracket(cursor)
    if cursor.sign(".", ";"):
        choices = []
    if cursor.key not in (END, "#"):
        template = "{keywords} or the end of the rule" if choices else "the end of the rule"
        what = Message.of("rule-part", template, keywords=", ".join(map(local, choices)))
        raise cursor.expected(what, spelled(*choices))
    return tuple(found.values()), weight
