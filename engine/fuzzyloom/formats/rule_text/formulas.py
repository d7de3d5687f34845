"""Reading a straight-line formula, such as `35 + 0.11 × (Cement − 280)` or `speed/2 + 3`."""

import re
from functools import lru_cache

from fuzzyloom.formats.rule_text.cursor import CLAUSE_ENDS, Cursor, token_at
from fuzzyloom.formats.rule_text.lexicon import BREAKS, Lexicon
from fuzzyloom.formats.rule_text.spelling import NUMBER, quote
from fuzzyloom.messages import Message, UserError
from fuzzyloom.model.rules import Formula, Term

MAX_BRACKETS = 50

_AFTER_VALUE = CLAUSE_ENDS | {"+", "-", "*", "/"}
_NUMBER_OR_INPUT = Message.of("rule-part", "a number or an input")
_BRACKET = Message.of("rule-part", "a closing bracket")

Linear = tuple[float, list[Term]]  # a constant, and the terms added to it


def read_formula(lexicon: Lexicon, cursor: Cursor, output: int) -> Formula:
    start = cursor.start
    constant, terms = _sum(lexicon, cursor, 0)
    try:
        return Formula(output, constant, tuple(terms))
    except UserError:
        raise cursor.mistake(start, "bad-formula", "A number in this formula is too large.") from None


def starts_like_number(cursor: Cursor) -> bool:
    """True of `-2` and `2 + a`, but not of the name `28 day strength`."""
    whole = cursor.at_number and token_at(cursor.text, cursor.end)[0] in _AFTER_VALUE
    return whole or cursor.key in ("+", "-")


def spell_factor(lexicon: Lexicon, id: int, marks: str = '""') -> str:
    """An input's name as a formula must spell it."""
    name = lexicon.shown[id]
    return quote(name, marks) if starts_like_number(Cursor(name)) else lexicon.inputs.spell(id, BREAKS, marks)


def read_number(cursor: Cursor) -> str:
    """The digits that the cursor stands before."""
    start, digits = cursor.start, cursor.take()
    if cursor.text.startswith(",", cursor.passed) and cursor.text[cursor.end : cursor.end + 1].isdigit():
        cursor.move(token_at(cursor.text, cursor.end)[2])
        raise cursor.mistake(start, "rule-comma", "Write numbers with a point and no commas, such as 1234.5.")
    return digits


def close_bracket(cursor: Cursor) -> None:
    if not cursor.sign(")"):
        raise cursor.expected(_BRACKET)


def _sum(lexicon: Lexicon, cursor: Cursor, depth: int) -> Linear:
    constant, terms = _product(lexicon, cursor, depth)
    while cursor.key in ("+", "-"):
        if written := _written_terms(lexicon, cursor):
            terms += written
            continue
        more, further = _product(lexicon, cursor, depth)
        constant += more
        terms += further
    return constant, terms


def _written_terms(lexicon: Lexicon, cursor: Cursor) -> list[Term]:
    """A short cut through terms that are spelled just as they were written, as nearly all are."""
    pattern, inputs = _term_pattern(lexicon)
    terms, at = [], cursor.passed
    while inputs and (found := pattern.match(cursor.text, at)):
        sign, slope, bare, name, side, origin = found.groups()
        shift = 0.0 if bare else float(origin if side == "−" else "-" + origin)
        terms.append(Term(inputs[bare or name], float(slope if sign == "+" else "-" + slope), shift))
        at = found.end()
    cursor.move(at)
    return terms


@lru_cache(maxsize=4)
def _term_pattern(lexicon: Lexicon) -> tuple[re.Pattern[str], dict[str, int]]:
    numbers = (id for id in lexicon.inputs.shown if not lexicon.variables[id].is_category)
    inputs = {spell_factor(lexicon, id): id for id in numbers}
    name = "|".join(map(re.escape, inputs))
    # A name at the very end may be half typed, so it is left to the parser, which offers completions.
    factor = rf"({name})(?= [+−] )|\(({name}) ([+−]) ({NUMBER})\)(?= [+−] |$)"
    return re.compile(rf" ([+−]) ({NUMBER}) × (?:{factor})"), inputs


def _product(lexicon: Lexicon, cursor: Cursor, depth: int) -> Linear:
    start, scale = cursor.start, 1.0
    varying: Linear = 1.0, []
    first, dividing = True, False
    while True:
        # A name such as "-2" takes the sign for itself, except where the sign joins two terms.
        while cursor.key in ("+", "-") and (first or not lexicon.inputs.ahead(cursor, _AFTER_VALUE)):
            scale *= -1 if cursor.key == "-" else 1
            cursor.take()
        constant, terms = _factor(lexicon, cursor, depth, first)
        if terms and (dividing or varying[1]):
            template = "A formula can multiply or divide an input only by a number."
            raise cursor.mistake(start, "rule-not-linear", template)
        if terms:
            varying = constant, terms
        elif dividing and not constant:
            raise cursor.mistake(start, "rule-zero", "A formula cannot divide by zero.")
        else:
            scale = scale / constant if dividing else scale * constant
        first, dividing = False, cursor.key == "/"
        if not (cursor.sign("*", "/") or _times(lexicon, cursor, after_number=not terms)):
            return scale * varying[0], [Term(t.input, scale * t.slope, t.origin) for t in varying[1]]


def _times(lexicon: Lexicon, cursor: Cursor, after_number: bool) -> bool:
    """Whether an `x`, or nothing at all as in `2 speed`, stands for ×."""
    if not after_number:
        return cursor.sign("x")
    if cursor.key == "(":
        return lexicon.inputs.find(cursor.text, cursor.end) is not None
    if cursor.key in _AFTER_VALUE:
        return False
    return lexicon.inputs.ahead(cursor, _AFTER_VALUE) is not None or cursor.sign("x")


def _factor(lexicon: Lexicon, cursor: Cursor, depth: int, first: bool) -> Linear:
    if cursor.key == "(":
        return _bracket(lexicon, cursor, depth)
    # Beside an input named "2", `2 × 2` is twice that input.
    number = first and starts_like_number(cursor)
    if not number and (found := lexicon.inputs.ahead(cursor, _AFTER_VALUE) or lexicon.inputs.ahead(cursor)):
        start, id = cursor.start, lexicon.inputs.take(cursor, found)
        if lexicon.variables[id].is_category:
            template = "“{name}” holds categories, so a formula cannot use it."
            raise cursor.mistake(start, "rule-category", template, name=lexicon.shown[id])
        return 0.0, [Term(id, 1.0)]
    if not cursor.at_number:
        raise lexicon.inputs.missing(cursor, _NUMBER_OR_INPUT)
    return float(read_number(cursor)), []


def _bracket(lexicon: Lexicon, cursor: Cursor, depth: int) -> Linear:
    start = cursor.start
    cursor.take()
    if depth == MAX_BRACKETS:
        template = "A formula can have at most {limit} levels of brackets."
        raise cursor.mistake(start, "rule-too-deep", template, limit=MAX_BRACKETS)
    constant, terms = _sum(lexicon, cursor, depth + 1)
    close_bracket(cursor)
    if len(terms) == 1 and terms[0].slope == 1 and not terms[0].origin:
        return 0.0, [Term(terms[0].input, 1.0, 0.0 - constant)]
    return constant, terms
