"""Reading cells that hold a rule a row."""

import re
from collections.abc import Iterable
from enum import Enum
from functools import cache
from typing import TypeVar

from fuzzyloom.formats.rule_text.clauses import expect_nothing, read_alone, read_weight
from fuzzyloom.formats.rule_text.cursor import END, Cursor, Mistake, unexpected
from fuzzyloom.formats.rule_text.keywords import spelled
from fuzzyloom.formats.rule_text.lexicon import Lexicon
from fuzzyloom.formats.rule_text.reading import MIXED, READING, Parsed, Problem, check_length, too_many
from fuzzyloom.formats.rule_text.table import Cell, Row
from fuzzyloom.language import local
from fuzzyloom.messages import Message
from fuzzyloom.model.rules import Conclusion, Condition, Connective, Rule
from fuzzyloom.model.system import MAX_RULES
from fuzzyloom.names import fold
from fuzzyloom.progress import Monitor


class Extra(Enum):
    """Columns that are not variables, by their headings."""

    WEIGHT = "Weight"
    JOINT = "Joined by"
    SWITCH = "On"
    LOCK = "Locked"
    NUMBER = "Rule"


Column = int | Extra | None  # a variable's id, or None where there is no heading
Value = Condition | Conclusion | Connective | float | bool | None
Meaning = TypeVar("Meaning")

_NUMBER_HEADINGS = ("#", "no", "no.")
_CHOICES: dict[Extra, dict[str, Value]] = {
    Extra.JOINT: {"and": Connective.AND, "or": Connective.OR},
    Extra.SWITCH: {"yes": True, "no": False, "on": True, "off": False, "true": True, "false": False},
    Extra.LOCK: {"yes": True, "no": False, "true": True, "false": False},
}
_LEFT_OUT = ("*", "-", "–", "—")
# A spreadsheet copies numbers in its own locale. 1,234 could be either, so it stays a mistake.
_DECIMAL_COMMA = re.compile(r"-?(?![1-9][0-9]{0,2},[0-9]{3}%?$)[0-9]+,[0-9]+(?:[eE][-+]?[0-9]+|%)?")


class RowReader:
    def __init__(self, lexicon: Lexicon) -> None:
        self.lexicon = lexicon
        self.value = cache(self._read_value)

    def _read_value(self, column: Column, text: str) -> Value | Message:
        """What a cell says, or what is wrong with it."""
        if not text or column is Extra.NUMBER:
            return None
        if column is None:
            return Message.of("rule-extra-cell", "This cell has no input or output to belong to.")
        try:
            check_length(text)
            if isinstance(column, Extra):
                return _extra(column, _with_point(text))
            if not self.lexicon.words(column).find(text, 0, {END}):
                if text.lower() in (*_LEFT_OUT, *spelled("any")):
                    return None
                text = _with_point(text) if self.lexicon.variables[column].takes_formulas else text
            return read_alone(self.lexicon, text, column)
        except Mistake as mistake:
            return mistake.message

    def fits(self, column: Column, cell: Cell) -> bool:
        return bool(cell.text) and not isinstance(self.value(column, cell.text), Message)

    def read(
        self, rows: list[list[tuple[Column, Cell]]], monitor: Monitor, joint: Connective = Connective.AND
    ) -> Parsed:
        rules: list[Rule] = []
        problems: dict[tuple[int, int], Problem] = {}  # by place, as a grid's headings serve many rules
        for number, row in enumerate(rows):
            if not number % 32:
                monitor.checkpoint(number / len(rows), READING)
            found = self._rule(row, joint)
            if not isinstance(found, Rule):
                problems |= {(problem.line, problem.start): problem for problem in found}
            elif len(rules) < MAX_RULES:
                rules.append(found)
            else:
                last = row[-1][1]
                problems[last.line, last.start] = too_many(last.line, last.start, last.end)
                break
        return Parsed(tuple(rules), tuple(problems[place] for place in sorted(problems)))

    def _rule(self, row: list[tuple[Column, Cell]], joint: Connective) -> Rule | list[Problem]:
        conditions, conclusions, problems = [], [], []
        weight, enabled, locked = 1.0, True, False
        for column, cell in row:
            match value := self.value(column, cell.text):
                case Condition():
                    conditions.append(value)
                case Message():
                    problems.append(cell.problem(value))
                case Connective():
                    joint = value
                case bool() if column is Extra.LOCK:
                    locked = value
                case bool():
                    enabled = value
                case float():
                    weight = value
                case _ if value:
                    conclusions.append(value)
        if not (conclusions or problems):
            first = next(cell for _, cell in row if cell.text)
            problems.append(first.problem(Message.of("rule-no-output", "This row gives no output a value.")))
        joint = joint if conditions[1:] else Connective.AND
        return problems or Rule(tuple(conditions), tuple(conclusions), joint, weight, enabled, locked)


def _with_point(text: str) -> str:
    return text.replace(",", ".") if _DECIMAL_COMMA.fullmatch(text) else text


def _extra(column: Extra, text: str) -> Value:
    if column is Extra.WEIGHT:
        cursor = Cursor(text)
        weight = read_weight(cursor)
        expect_nothing(cursor)
        return weight
    choices = _in_both_languages(_CHOICES[column])
    if fold(text) not in choices:
        what = Message.of("rule-part", "AND or OR" if column is Extra.JOINT else "yes or no")
        raise unexpected(text, 0, len(text), what)
    return choices[fold(text)]


def _in_both_languages(meanings: dict[str, Meaning]) -> dict[str, Meaning]:
    return {fold(text): meant for english, meant in meanings.items() for text in (local(english), english)}


def read_header(lexicon: Lexicon, row: Row) -> tuple[list[Column], Connective, list[Problem]] | None:
    """The columns, and how the headings join the inputs. None if most of the cells are not headings."""
    columns: list[Column] = []
    joints: dict[str, Cell] = {}
    wrong = []
    for cell in row:
        joint, column = _heading(lexicon, cell.text, columns)
        if cell.text and (column is None or column in columns):
            wrong.append((cell, column))
        elif column in lexicon.inputs.shown and joint in ("and", "or"):
            joints[joint] = cell
        columns.append(column)
    named = sum(column is not None for column in columns)
    if 2 * named < sum(bool(cell.text) for cell in row) or not any(isinstance(c, int) for c in columns):
        return None
    problems = [cell.problem(_bad_heading(lexicon, cell.text, column)) for cell, column in wrong]
    if len(joints) > 1:
        problems.append(joints["or"].problem(MIXED))
    return columns, Connective.OR if "or" in joints else Connective.AND, problems


def _heading(lexicon: Lexicon, text: str, taken: Iterable[Column]) -> tuple[str, Column]:
    cursor = Cursor(text)
    starts = [(cursor.key, cursor.end)] if cursor.key in ("if", "and", "or", "then") else []
    headings = _in_both_languages({extra.value: extra for extra in Extra})
    extra = Extra.NUMBER if fold(text) in _NUMBER_HEADINGS else headings.get(fold(text))
    for joint, start in [*starts, ("", 0)]:
        found = lexicon.either.find(text, start, {END})
        # With an input named Weight, the second such column is the rule's.
        if found and len(found.ids) == 1 and not (extra and found.ids[0] in taken):
            return joint, found.ids[0]
    return "", extra


def _bad_heading(lexicon: Lexicon, text: str, column: Column) -> Message:
    if column is not None:
        return Message.of("rule-repeats", "Two columns are headed “{name}”.", name=text)
    what = Message.of("rule-part", "the name of an input or output, or Weight")
    return unexpected(text, 0, len(text), what, (*lexicon.shown.values(), local("Weight"))).message
