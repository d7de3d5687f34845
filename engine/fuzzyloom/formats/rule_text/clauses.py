"""Reading what follows "is": a condition or a conclusion."""

from fuzzyloom.formats.rule_text.cursor import CLAUSE_ENDS, END, Cursor, Mistake, token_at
from fuzzyloom.formats.rule_text.formulas import close_bracket, read_formula, read_number, starts_like_number
from fuzzyloom.formats.rule_text.keywords import pattern, spelled
from fuzzyloom.formats.rule_text.lexicon import IS, Lexicon, Names
from fuzzyloom.formats.rule_text.spelling import share_of_percent
from fuzzyloom.messages import Message
from fuzzyloom.model.rules import Conclusion, Condition, Formula, Hedge, Word

_AFTER_WORD = CLAUSE_ENDS | {"to"}
_LIKE_CLAUSE = r"(?i)(?:(?!\b(?:<AND>|<OR>|<THEN>)\b).){1,60}?(?:\b<is>\b|=)"
_NOTHING = Message.of("rule-part", "nothing more")


def read_condition(lexicon: Lexicon, cursor: Cursor, variable: int) -> Condition | None:
    """None for "any"."""
    words = lexicon.words(variable)
    if _keyword(cursor, words, "any"):
        return None
    negated = _keyword(cursor, words, "not") is not None
    hedge = Hedge(_keyword(cursor, words, "very", "somewhat") or "none")
    order = list(words.shown)
    ordered = not lexicon.variables[variable].is_category
    side = _keyword(cursor, words, "at most", "at least") if ordered else None
    chosen = {first := words.read(cursor, _AFTER_WORD)}
    if side:
        at = order.index(first)
        chosen.update(order[:at] if side == "at most" else order[at:])
    elif ordered and cursor.keyword("to"):
        low, high = sorted(map(order.index, (first, words.read(cursor, _AFTER_WORD))))
        chosen.update(order[low : high + 1])
    while _or_word(lexicon, cursor, words):
        chosen.add(words.read(cursor, _AFTER_WORD))
    return Condition(variable, tuple(word for word in order if word in chosen), hedge, negated)


def _keyword(cursor: Cursor, words: Names, *keywords: str) -> str | None:
    """A keyword, unless it starts a word: `very low` is the word "Very low", if there is one."""
    if any(map(cursor.end_of, keywords)) and (word := words.ahead(cursor, _AFTER_WORD)):
        # Only the way that rules are written, `very Low`, picks the keyword and the word "Low".
        rest = words.find(cursor.text, cursor.end, _AFTER_WORD)
        if word.exact or not (cursor.token in spelled(*keywords) and rest and rest.exact):
            return None
    return cursor.keyword(*keywords)


def _or_word(lexicon: Lexicon, cursor: Cursor, words: Names) -> bool:
    """Passes an "or" that joins words, and leaves one that joins inputs. Its case only settles a tie."""
    if cursor.key == "or":
        text, small = cursor.text, cursor.token.islower()
        key, after, _ = token_at(text, cursor.end)
        cursor.wanted += (after, words if small else ()), (after, lexicon.inputs)
        if not (small and words.find(text, after, _AFTER_WORD)):
            if lexicon.inputs.find(text, after, IS):
                return False
            if not words.find(text, after) and (
                not small or key == "(" or pattern(_LIKE_CLAUSE).match(text, after)
            ):
                return False
    return cursor.keyword("or") is not None


def read_conclusion(lexicon: Lexicon, cursor: Cursor, output: int) -> Conclusion:
    words, variable = lexicon.words(output), lexicon.variables[output]
    if variable.takes_formulas and not words.ahead(cursor, CLAUSE_ENDS):
        return _formula(lexicon, cursor, output)
    if (cursor.at_number or cursor.key == "about") and not (variable.is_category or words.ahead(cursor)):
        template = "{word}, as only a weighted-average (TSK) output takes numbers"
        raise words.missing(cursor, Message.of("rule-part", template, word=words.what))
    word, start = words.read(cursor, CLAUSE_ENDS), cursor.start
    # A number in brackets with no % is the rule's weight.
    if cursor.key != "(" or token_at(cursor.text, token_at(cursor.text, cursor.end)[2])[0] != "%":
        return Word(output, word)
    cursor.take()
    confidence = read_share(cursor)
    cursor.keyword("sure")
    close_bracket(cursor)
    if confidence > 1:
        raise cursor.mistake(start, "bad-confidence", "A confidence must be between 0% and 100%.")
    if confidence != 1 and not variable.is_category:
        template = "Only a class can be partly sure. To weaken this rule, end it with WITH weight 0.5."
        raise cursor.mistake(start, "bad-confidence", template)
    return Word(output, word, confidence)


def _formula(lexicon: Lexicon, cursor: Cursor, output: int) -> Formula:
    # An input's name may start with "about" too.
    about_a_number = cursor.key == "about" and starts_like_number(Cursor(cursor.text, cursor.end))
    if about_a_number or not lexicon.inputs.find(cursor.text, cursor.start):
        cursor.keyword("about")
    start = cursor.start
    try:
        return read_formula(lexicon, cursor, output)
    except Mistake:
        words = lexicon.words(output)
        if cursor.start > start:
            raise
        # Not even the start of a formula, so more likely a misspelt word.
        template = "a number, a formula or {word}" if words.shown else "a number or a formula"
        what = Message.of("rule-part", template, word=words.what)
        choices = (*words.shown.values(), *lexicon.inputs.shown.values(), *spelled("about"))
        raise cursor.expected(what, choices, phrase=True) from None


def read_share(cursor: Cursor) -> float:
    """`0.5` or `50%`."""
    if not cursor.at_number:
        raise cursor.expected(Message.of("rule-part", "a number from 0 to 1"))
    digits = read_number(cursor)
    return share_of_percent(digits) if cursor.sign("%") else float(digits)


def read_weight(cursor: Cursor) -> float:
    start, weight = cursor.start, read_share(cursor)
    if weight > 1:
        raise cursor.mistake(start, "bad-weight", "A rule's weight must be between 0 and 1.")
    return weight


def read_alone(lexicon: Lexicon, text: str, variable: int) -> Condition | Conclusion | None:
    """A condition or conclusion with nothing around it, as in a cell."""
    cursor = Cursor(text)
    read = read_condition if variable in lexicon.inputs.shown else read_conclusion
    part = read(lexicon, cursor, variable)
    expect_nothing(cursor)
    return part


def expect_nothing(cursor: Cursor) -> None:
    if cursor.key != END:
        raise cursor.expected(_NOTHING, phrase=True)
