import pytest
from msgspec.structs import replace

from fuzzyloom.formats.rule_text import parse_rules
from fuzzyloom.messages import UserError
from fuzzyloom.model import variable_edits, word_edits
from fuzzyloom.model.sentences import BriefSentences, Sentences
from fuzzyloom.model.system import FuzzySystem
from fuzzyloom.model.variable_edits import new_variable
from fuzzyloom.model.variables import Defuzzifier

A, B, Y = range(3)
LOW, MEDIUM, HIGH = range(3)


def system_of(*lines, defuzzifier=Defuzzifier.CENTROID):
    output = replace(new_variable(Y, "y"), defuzzifier=defuzzifier)
    system = FuzzySystem(inputs=(new_variable(A, "a"), new_variable(B, "b")), outputs=(output,))
    parsed = parse_rules(system, "\n".join(lines))
    assert not parsed.problems
    return replace(system, rules=parsed.rules)


def sentences(system):
    return [Sentences(system).rule(rule) for rule in system.rules]


def numbers(system, variable=A):
    return [word.parameters for word in system.variable(variable).sets]


def test_rules_follow_new_names():
    system = word_edits.rename_word(system_of("IF a is at most Medium THEN y is Low"), A, MEDIUM, " Mild ")
    system = variable_edits.change_variable(system, A, name="Nhiệt độ")
    assert sentences(system) == ["IF Nhiệt độ is at most Mild THEN y is Low"]
    assert BriefSentences(system).rule(system.rules[0]) == "IF Nhiệt độ is ≤ Mild THEN y is Low"


@pytest.mark.parametrize("label", ["Low", " "])
def test_a_word_needs_a_name_of_its_own(label):
    with pytest.raises(UserError):
        word_edits.rename_word(system_of(), A, MEDIUM, label)


@pytest.mark.parametrize(
    ("rule", "left"),
    [
        ("IF a is Medium AND b is Low THEN y is Low", []),
        ("IF a is Medium OR b is Low THEN y is Low", ["IF b is Low THEN y is Low"]),
        ("IF a is not Medium AND b is Low THEN y is Low", ["IF b is Low THEN y is Low"]),
        ("IF a is not Medium OR b is Low THEN y is Low", ["ALWAYS y is Low"]),
        ("IF a is at most Medium THEN y is Low", ["IF a is Low THEN y is Low"]),
        ("IF b is Medium THEN y is Medium", ["IF b is Medium THEN y is Medium"]),
    ],
)
def test_removing_a_word_keeps_what_the_rule_still_means(rule, left):
    assert sentences(word_edits.remove_word(system_of(rule), A, MEDIUM)) == left


def test_linked_neighbours_close_the_space_of_a_removed_word():
    assert numbers(word_edits.remove_word(system_of(), A, MEDIUM, linked=True)) == [
        (0, 0, 100),
        (0, 100, 100),
    ]
    assert numbers(word_edits.remove_word(system_of(), A, LOW, linked=True)) == [
        (0, 0, 50, 100),
        (50, 100, 100),
    ]


def test_a_new_word_joins_the_run_around_it():
    system = system_of("IF a is at most Medium THEN y is Low", "IF a is Low THEN y is High")
    system = word_edits.add_word(system, A, "Low")
    assert [word.label for word in system.variable(A).sets] == ["Low", "Low 2", "Medium", "High"]
    assert numbers(system) == [(0, 0, 25), (0, 25, 50), (25, 50, 100), (50, 100, 100)]
    assert [len(rule.conditions[0].words) for rule in system.rules] == [3, 1]


def test_merged_words_cover_both_and_rules_made_alike_become_one():
    system = system_of("IF a is Low THEN y is Low", "IF a is Medium THEN y is Low")
    merged = word_edits.merge_words(system, A, LOW, MEDIUM)
    assert numbers(merged) == [(0, 0, 50, 100), (50, 100, 100)]
    assert sentences(merged) == ["IF a is Low THEN y is Low"]


def test_even_words_leave_no_new_word_without_a_rule():
    system = system_of(*(f"IF a is {word} THEN y is {word}" for word in ("Low", "Medium", "High")))
    assert sentences(word_edits.generate_words(system, A, 7)) == [
        "IF a is at most Low THEN y is Low",
        "IF a is Lowish to Highish THEN y is Medium",
        "IF a is at least High THEN y is High",
    ]


def test_typed_numbers_move_neighbours_but_never_pass_them():
    system = word_edits.generate_words(system_of(), A, 5)
    moved = word_edits.set_parameters(system, A, 2, (30.0, 60.0, 75.0), linked=True)
    assert numbers(moved)[:4] == [(0, 0, 30), (0, 30, 60), (30, 60, 75), (60, 75, 100)]
    with pytest.raises(UserError, match="would pass a neighbour"):
        word_edits.set_parameters(system, A, 2, (-10.0, 50.0, 75.0), linked=True)


def test_a_new_range_stretches_the_words_or_only_their_shoulders():
    stretched, kept = (variable_edits.set_range(system_of(), A, -20, 180, choice) for choice in (True, False))
    assert numbers(stretched) == [(-20, -20, 80), (-20, 80, 180), (80, 180, 180)]
    assert numbers(kept) == [(-20, -20, 0, 50), (0, 50, 100), (50, 100, 180, 180)]


@pytest.mark.parametrize(("unit", "title"), [("t", "Load (t)"), ("", "Load")])
def test_a_unit_in_a_heading_is_replaced_and_not_repeated(unit, title):
    system = variable_edits.change_variable(system_of(), A, name="Load (kg)", unit="kg")
    assert variable_edits.set_unit(system, A, unit).variable(A).title == title


def test_a_removed_input_leaves_its_usual_value_in_formulas():
    system = system_of(
        "IF a is Low THEN y is 5",
        "IF a is Low AND b is Low THEN y is 1 + 0.5 * a + 2 * b",
        defuzzifier=Defuzzifier.WEIGHTED_AVERAGE,
    )
    assert sentences(variable_edits.remove_variable(system, A)) == ["IF b is Low THEN y is 26 + 2 × b"]
    with pytest.raises(UserError, match="at least one input and one output"):
        variable_edits.remove_variable(system, Y)


def test_formulas_become_the_nearest_words_for_a_centroid():
    system = system_of(
        "IF a is Low THEN y is 5",
        "IF a is High THEN y is 40 + 1 * b",
        defuzzifier=Defuzzifier.WEIGHTED_AVERAGE,
    )
    assert sentences(variable_edits.set_defuzzifier(system, Y, Defuzzifier.CENTROID)) == [
        "IF a is Low THEN y is Low",
        "IF a is High THEN y is High",
    ]
