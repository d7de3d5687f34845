"""Rule text reads back the same for any model, and no text breaks the parser."""

from contextlib import suppress

from hypothesis import Phase, given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from fuzzyloom.formats.rule_text import (
    complete,
    keyword_spans,
    parse_conclusion,
    parse_pasted,
    parse_rules,
    write_cells,
    write_conclusion,
    write_rules,
)
from fuzzyloom.formats.rule_text.cursor import Cursor, Mistake
from fuzzyloom.formats.rule_text.lexicon import lexicon_of
from fuzzyloom.formats.rule_text.reading import read_rule
from fuzzyloom.messages import UserError
from fuzzyloom.model.rules import Connective, Formula, Term, Word
from tests.strategies import systems

# Few enough that names made of them often contain one another.
PIECES = [
    *["a", "a", "A", "b", "b", "x", "é", "e\u0301", "2", "-2", "0.5", "1e3", "50%", "Weight", "On", "(kg)"],
    *["IF", "is", "AND", "and", "OR", "or", "THEN", "WITH", "weight", "ALWAYS", "OFF:", "sure", "about"],
    *["not", "very", "somewhat", "at most", "at least", "to", "any", "(50% sure)"],
    *"\"'“”\\()+-−×*/=#.;,_\t\n\r\u00a0\u2028",
]
PHRASES = st.builds(
    str.join, st.sampled_from([" ", " ", ""]), st.lists(st.sampled_from(PIECES), min_size=1, max_size=3)
)
NUMBERS = st.floats(allow_nan=False, allow_infinity=False) | st.sampled_from([2.0, -2.0, 0.5])


def renamed(system, names):
    """`names(count)` gives that many different names."""

    def rename(variable, name):
        labels = names(len(variable.sets))
        sets = tuple(replace(word, label=label) for word, label in zip(variable.sets, labels, strict=True))
        return replace(variable, name=name, sets=sets)

    variables = tuple(map(rename, system.variables, names(len(system.variables))))
    return replace(system, inputs=variables[: len(system.inputs)], outputs=variables[len(system.inputs) :])


@st.composite
def awkward_systems(draw):
    system = draw(systems(unicode_names=True, min_rules=1))
    if draw(st.integers(0, 3)):
        phrases = PHRASES.filter(str.strip)
        system = renamed(system, lambda n: draw(st.lists(phrases, min_size=n, max_size=n, unique=True)))
    return system


def meaning(rule):
    conditions = tuple(replace(part, words=tuple(sorted(part.words))) for part in rule.conditions)
    return replace(rule, conditions=conditions, connective=Connective.OR if rule.is_or else Connective.AND)


def unordered(rule):
    return meaning(rule).connective, {*meaning(rule).conditions, *rule.conclusions}, rule.weight, rule.enabled


def check_round_trip(system):
    text = write_rules(system)
    parsed = parse_rules(system, text)
    assert parsed.problems == (), text
    assert list(map(meaning, parsed.rules)) == list(map(meaning, system.rules)), text
    assert len(text.splitlines()) == len(system.rules)
    check_any_text(system, text)
    cells = write_cells(system, range(len(system.rules)))
    pasted = parse_pasted(system, cells)
    assert pasted.problems == (), cells
    assert list(map(unordered, pasted.rules)) == list(map(unordered, system.rules)), cells
    for part in (part for rule in system.rules for part in rule.conclusions):
        assert parse_conclusion(system, system.variable(part.output), write_conclusion(system, part)) == part


def check_any_text(system, text):
    lines = text.replace("\r\n", "\n").replace("\r", "\n").split("\n")
    for parsed in parse_rules(system, text), parse_pasted(system, text):
        replace(system, rules=parsed.rules).__post_init__()  # the model accepts them
        for problem in parsed.problems:
            assert 0 <= problem.start <= problem.end <= len(lines[problem.line])
            assert str(problem.message)
    plainly = []
    for line in lines:
        with suppress(Mistake):
            plainly += filter(None, [read_rule(lexicon_of(system), Cursor(line))])
        assert 0 <= complete(system, line).start <= len(line)
        edges = [edge for span in keyword_spans(system, line) for edge in span]
        assert [0, *edges, len(line)] == sorted([0, *edges, len(line)])
        with suppress(UserError):
            parse_conclusion(system, system.outputs[0], line)
    assert parse_rules(system, text).rules == tuple(plainly), text  # the short cuts change nothing


# Shrinking a whole model takes minutes, and the text in the failure says enough.
@settings(max_examples=100, phases=[Phase.generate])
@given(awkward_systems())
def test_any_model_reads_back(system):
    check_round_trip(system)


@given(systems(kinds=["tsk"], categories=False), NUMBERS, NUMBERS, NUMBERS)
def test_any_formula_keeps_every_digit(system, constant, slope, origin):
    output = system.outputs[0]
    formula = Formula(output.id, constant, (Term(system.inputs[0].id, slope, origin),) * 2)
    assert parse_conclusion(system, output, write_conclusion(system, formula)) == formula


@given(systems(kinds=["class"]), st.floats(0, 1))
def test_any_confidence_keeps_every_digit(system, confidence):
    output = system.outputs[0]
    word = Word(output.id, output.sets[0].id, confidence)
    assert parse_conclusion(system, output, write_conclusion(system, word)) == word


@given(systems(), st.text() | st.lists(PHRASES).map(" ".join))
def test_no_text_breaks_the_parser(system, text):
    check_any_text(system, text)


@settings(phases=[Phase.generate])
@given(awkward_systems(), st.booleans(), st.data())
def test_no_damage_to_good_text_breaks_the_parser(system, as_cells, data):
    text = write_cells(system, range(len(system.rules))) if as_cells else write_rules(system)
    for _ in range(4):
        at = data.draw(st.integers(0, len(text)))
        text = text[:at] + data.draw(PHRASES | st.just("")) + text[at + data.draw(st.integers(0, 6)) :]
        check_any_text(system, text)
