"""What people type, paste and are offered, on a small model with everyday names."""

import pytest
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
from fuzzyloom.messages import UserError
from fuzzyloom.model.rules import Condition, Connective, Formula, Hedge, Rule, Term, Word
from fuzzyloom.model.sentences import Sentences
from fuzzyloom.model.sets import FuzzySet, Shape
from fuzzyloom.model.system import MAX_RULES, FuzzySystem
from fuzzyloom.model.variables import Defuzzifier, Variable
from fuzzyloom.progress import Monitor, Stopped

LEVELS = ("Low", "Medium", "High")


def number(id, name, labels=LEVELS, **fields):
    sets = tuple(FuzzySet(at, label, Shape.SINGLETON, (at,)) for at, label in enumerate(labels))
    return Variable(id=id, name=name, low=0, high=9, fill=0, sets=sets, **fields)


ASH = number(0, "Fly ash (kg/m³)", unit="kg/m³")
SPEED = number(1, "speed", ("Very slow", "Slow", "Steady", "Fast"))
POWER = number(2, "Nhiệt độ", defuzzifier=Defuzzifier.WEIGHTED_AVERAGE)
GRADES = tuple(FuzzySet(at, label, Shape.CATEGORIES, (at,)) for at, label in enumerate("AB"))
GRADE = replace(number(3, "Grade"), sets=GRADES, categories=("A", "B"))
MODEL = FuzzySystem(inputs=(ASH, SPEED), outputs=(POWER, GRADE))
SQUARE = FuzzySystem(inputs=(number(0, "a"), number(1, "b")), outputs=(number(2, "y"),))


def written(parsed, system=MODEL):
    assert [str(problem.message) for problem in parsed.problems] == []
    return write_rules(replace(system, rules=parsed.rules)).splitlines()


def marked(parsed, text):
    return [(p.message.kind, text.split("\n")[p.line][p.start : p.end]) for p in parsed.problems]


def test_ordinary_rules_are_the_sentences_that_people_read():
    conditions = Condition(0, (0, 1)), Condition(1, (1,), Hedge.VERY, negated=True)
    rules = (
        Rule(conditions, (Formula(2, 35, (Term(0, -0.11, 280),)), Word(3, 1, 0.07)), Connective.OR, 0.5),
        Rule((Condition(1, (0,)),), (Word(2, 2),), enabled=False),
        Rule((), (Formula(2, -1.5),)),
    )
    system = replace(MODEL, rules=rules)
    lines = [
        "IF Fly ash is at most Medium OR speed is not very Slow THEN Nhiệt độ is 35 − 0.11 × (Fly ash − 280) "
        "AND Grade is B (7% sure) WITH weight 0.5",
        "OFF: IF speed is Very slow THEN Nhiệt độ is High",
        "ALWAYS Nhiệt độ is about -1.5",
    ]
    assert write_rules(system).splitlines() == lines == list(map(Sentences(system).rule, rules))
    assert parse_rules(system, "\r\n".join(lines)).rules == rules


@pytest.mark.parametrize(
    ("labels", "words", "text"),
    [
        (("is", "-2", "very"), (0, 2), "is or very"),
        (("A", "A or B", "B"), (1,), "A or B"),
        (("A", "A or B", "B"), (0, 2), '"A" or "B"'),
        (("Low", "High", "Low to High"), (0,), "Low"),
        (("low", "Low"), (1,), "Low"),
        (("two\nlines", '5" pipe', "C#"), (0,), r'"two\nlines"'),
        (("two\nlines", '5" pipe', "C#"), (1,), '5" pipe'),
        (("Col", "Color", "Red"), (0, 2), "Col or Red"),
    ],
)
def test_names_are_quoted_only_where_they_would_be_misread(labels, words, text):
    rule = Rule((Condition(0, words),), (Word(2, 0),))
    system = replace(SQUARE, inputs=(number(0, "d", labels), number(1, "distance")), rules=(rule,))
    assert write_rules(system) == f"IF d is {text} THEN y is Low"
    assert parse_rules(system, write_rules(system)).rules == (rule,)


@pytest.mark.parametrize(
    "text",
    [
        "if  FLY   ASH is low then grade is a with 0.5",
        "12. IF fly_ash=Low, THEN Grade == 'A' WITH weight 50%;",
        "Rule 3: If Fly ash (kg/m³) is “Low” and speed is any then Grade is A with weight = .5. # why",
        "\ufeff# first\n\n1. If (Fly ash is Low) then (Grade is A) (0.5)\n",
    ],
)
def test_typing_is_forgiven(text):
    assert written(parse_rules(MODEL, text)) == ["IF Fly ash is Low THEN Grade is A WITH weight 0.5"]


@pytest.mark.parametrize(
    ("text", "condition"),
    [
        ("very slow", Condition(1, (0,))),
        ("very Slow", Condition(1, (1,), Hedge.VERY)),
        ("somewhat very slow", Condition(1, (0,), Hedge.SOMEWHAT)),
        ("Fast TO slow", Condition(1, (1, 2, 3))),
        ("NOT At Least steady", Condition(1, (2, 3), negated=True)),
        ("Fast OR Slow", Condition(1, (1, 3))),
    ],
)
def test_conditions(text, condition):
    assert parse_rules(MODEL, f"IF speed is {text} THEN Grade is A").rules[0].conditions == (condition,)


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("0.5*speed + 3", "3 + 0.5 × speed"),
        ("=3-2 x speed", "3 − 2 × speed"),
        ("speed/4 - fly ash x 2", "0 + 0.25 × speed − 2 × Fly ash"),
        ("2speed + 3(speed + 1)", "0 + 2 × speed + 3 × (speed + 1)"),
        ("-(2 * speed + 1) * 2", "-2 − 4 × speed"),
        ("1E-07", "about 1e-7"),
        ("ABOUT −4", "about -4"),
        ("high", "High"),
    ],
)
def test_formulas(text, meant):
    assert write_conclusion(MODEL, parse_conclusion(MODEL, POWER, text)) == meant


@pytest.mark.parametrize(
    ("text", "kind"),
    [
        ("", "rule-unfinished"),
        ("Hihg", "rule-near-miss"),
        ("2 * sped", "rule-near-miss"),
        ("speed * speed", "rule-not-linear"),
        ("1 / speed", "rule-not-linear"),
        ("1 / 0", "rule-zero"),
        ("1e999", "bad-formula"),
        ("1,5", "rule-comma"),
        ("1 2", "rule-unexpected"),
        ("High (50% sure)", "bad-confidence"),
        pytest.param("(" * 5000 + "1", "rule-too-deep", id="deep"),
        pytest.param("1+" * 200_000, "rule-too-long", id="long"),
    ],
)
def test_bad_formulas(text, kind):
    with pytest.raises(UserError) as error:
        parse_conclusion(MODEL, POWER, text)
    assert error.value.message.kind == kind


@pytest.mark.parametrize(
    ("line", "kind", "place"),
    [
        ("IF Fly ahs is Low THEN Grade is A", "rule-near-miss", "Fly ahs"),
        ("IF speed is Slow THNE Grade is A", "rule-near-miss", "THNE"),
        ("IF speed is Slow or Fats THEN Grade is A", "rule-near-miss", "Fats"),
        ("IF speed is Slow or Fly ahs is Low THEN Grade is A", "rule-near-miss", "Fly ahs"),
        ("IF speed Slow THEN Grade is A", "rule-unexpected", "Slow"),
        ("IF speed is Slow THEN", "rule-unfinished", "THEN"),
        ("IF Grade is A THEN Grade is A", "rule-wrong-side", "Grade"),
        ("IF speed is Slow AND speed is Fast THEN Grade is A", "rule-repeats", "speed is Fast"),
        ("IF speed is Slow AND Fly ash is Low OR speed is Fast THEN Grade is A", "rule-mixed", "OR"),
        ('IF speed is "Slow', "rule-open-quote", '"Slow'),
        ("ALWAYS Grade is A WITH 2", "bad-weight", "2"),
        ("ALWAYS Grade is A (101% sure)", "bad-confidence", "(101% sure)"),
    ],
)
def test_a_bad_line_is_marked_and_the_others_still_count(line, kind, place):
    text = f"ALWAYS Grade is A\n{line}\nALWAYS Grade is B"
    parsed = parse_rules(MODEL, text)
    assert marked(parsed, text) == [(kind, place)]
    assert [rule.conclusions for rule in parsed.rules] == [(Word(3, 0),), (Word(3, 1),)]


def test_a_problem_says_what_was_expected():
    (problem,) = parse_rules(MODEL, "IF Fly ash is Hihg THEN Grade is A").problems
    expected = "Expected a word of “Fly ash” (Low, Medium, High), but found “Hihg”. Did you mean “High”?"
    assert str(problem.message) == expected


def test_a_name_that_could_be_either_of_two_is_not_guessed():
    system = replace(SQUARE, outputs=(number(2, "y", ("mW", "MW")),))
    assert marked(parse_rules(system, "ALWAYS y is mw"), "ALWAYS y is mw") == [("rule-ambiguous", "mw")]


def test_the_rule_limit_and_stop():
    text = "IF a is Low THEN y is Low\n" * (MAX_RULES + 5)
    assert [(p.line, p.message.kind) for p in parse_rules(SQUARE, text).problems] == [
        (MAX_RULES, "too-many-rules")
    ]
    with pytest.raises(Stopped):
        parse_rules(SQUARE, text, Monitor(should_stop=lambda: True))


@pytest.mark.parametrize(
    ("before", "fragment", "options"),
    [
        ("", "", ("IF", "ALWAYS", "OFF:", "LOCKED:")),
        ("", "o", ("OFF:",)),
        ("IF ", "", ("Fly ash", "speed")),
        ("IF ", "fly a", ("Fly ash",)),
        ("IF ", '"fl', ('"Fly ash"',)),
        ("IF speed ", "", ("is",)),
        ("IF speed is ", "st", ("Steady",)),
        ("IF speed is ", "at ", ("at most", "at least")),
        ("IF Fly ash is at most ", "", LEVELS),
        ("IF Fly ash is Low ", "", ("to", "or", "AND", "OR", "THEN")),
        ("IF Fly ash is Low ", "th", ("THEN",)),
        ("IF Fly ash is Low OR ", "", ("Fly ash", "speed")),
        ("IF Fly ash is Low or ", "h", ("High",)),
        ("IF speed is Slow THEN ", "nhie", ("Nhiệt độ",)),
        ("ALWAYS Nhiệt độ is 2*", "s", ("speed",)),
        ("ALWAYS Grade is A ", "", ("AND", "WITH")),
        ("IF nonsense is ", "", ()),
        ("# IF ", "", ()),
    ],
)
def test_completion(before, fragment, options):
    completion = complete(MODEL, before + fragment)
    assert (completion.start, completion.options) == (len(before), options)


@pytest.mark.parametrize(
    ("line", "keywords"),
    [
        ("if R and D is not at most Low then y is Low with 1 # and", "if|is|not|at most|then|is|with"),
        ("IF R and D is Lo THEN y is Low", "IF|is|THEN|is"),
        ("# IF", ""),
    ],
)
def test_keywords_are_found_outside_names_and_comments(line, keywords):
    system = replace(SQUARE, inputs=(number(0, "R and D"),))
    assert "|".join(line[start:end] for start, end in keyword_spans(system, line)) == keywords


@pytest.mark.parametrize(
    "text",
    [
        "not High\tany\t2,5\t\t0,5\r\n",
        "Rule\tWeight\tTHEN nhiệt độ\tspeed\tIF Fly ash (kg/m³)\n\n7\t50%\t2.5\t\tnot high",
        '"Fly\nash"\tNhiệt độ\tweight\t\nnot High\t5/2\t0.5\t\n',
        "1\tIF Fly ash is not High\tTHEN Nhiệt độ is 2.5 WITH 0.5",
        "IF Fly ash is not High THEN Nhiệt độ is 2.5 WITH 0.5",
    ],
)
def test_pasted_rows(text):
    assert written(parse_pasted(MODEL, text)) == [
        "IF Fly ash is not High THEN Nhiệt độ is about 2.5 WITH weight 0.5"
    ]


def test_a_pasted_grid_is_told_by_its_words():
    assert written(parse_pasted(MODEL, "\tLow\tHigh\nSlow\tA\t\nat least Steady\t-\tB\n")) == [
        "IF speed is Slow AND Fly ash is Low THEN Grade is A",
        "IF speed is at least Steady AND Fly ash is High THEN Grade is B",
    ]


@pytest.mark.parametrize(("corner", "side", "top"), [("", "a", "b"), ("b \\ a", "b", "a"), ("b", "b", "a")])
def test_the_corner_says_which_way_round_a_grid_is(corner, side, top):
    text = f"{corner}\tLow\tMedium\tHigh\nLow\t\t\tMedium"
    assert written(parse_pasted(SQUARE, text), SQUARE) == [
        f"IF {side} is Low AND {top} is High THEN y is Medium"
    ]


def test_a_grid_that_also_reads_as_rows():
    first, second, output = (number(id, name, ("No", "Yes")) for id, name in enumerate("aby"))
    system = FuzzySystem(inputs=(first, second), outputs=(output,))
    assert len(parse_pasted(system, "\tNo\tYes\nNo\tNo\tYes\nYes\tYes\tNo\n").rules) == 4


@pytest.mark.parametrize(
    ("text", "problems", "count"),
    [
        ("sped\tGrade\nSlow\tA", [("rule-near-miss", "sped")], 0),
        ("speed\tGrade\nSlw\tA\nFast\tB\nSlow\t", [("rule-near-miss", "Slw"), ("rule-no-output", "Slow")], 1),
        ("speed\tGrade\nSlow\tA\tB", [("rule-extra-cell", "B")], 0),
        ("\tLow\tHihg\nSlow\tA\tB\nFast\tA\tB", [("rule-near-miss", "Hihg")], 2),
        ("Low\tSlow\t1,234", [("rule-comma", "1,234")], 0),
    ],
)
def test_bad_cells_are_marked(text, problems, count):
    parsed = parse_pasted(MODEL, text)
    assert (marked(parsed, text), len(parsed.rules)) == (problems, count)


def test_a_grid_that_fits_three_inputs_is_not_guessed():
    system = replace(SQUARE, inputs=(*SQUARE.inputs, number(5, "c")))
    parsed = parse_pasted(system, "\tLow\tHigh\nLow\tLow\tHigh")
    assert [problem.message.kind for problem in parsed.problems] == ["rule-unclear-grid"]


def test_copied_cells_stay_text_in_a_spreadsheet():
    rules = (
        Rule((Condition(0, (0,)),), (Formula(2, -1, (Term(0, 2),)),)),
        Rule((), (Word(2, 0),)),
        Rule((Condition(0, (1,)),), (Word(2, 1),), enabled=False),
    )
    system = FuzzySystem(inputs=(number(0, "@x", ("=SUM(A1)", "1-2")),), outputs=(POWER,), rules=rules)
    text = write_cells(system, [2, 0])
    assert text == "IF @x\tTHEN Nhiệt độ\tOn\n“1-2”\tMedium\tno\n'=SUM(A1)\t'-1 + 2 × @x\tyes\n"
    assert parse_pasted(system, text).rules == (rules[2], rules[0])


def test_a_misspelt_first_cell_does_not_turn_rows_into_a_grid():
    text = "Lwo\tLow\tHigh\nLow\tMedium\tHigh"
    assert marked(parse_pasted(SQUARE, text), text) == [("rule-near-miss", "Lwo")]


def test_a_heading_means_the_variable_of_that_name_before_another_without_its_unit():
    rule = Rule((Condition(0, (0,)),), (Word(2, 1),))
    system = FuzzySystem(inputs=(ASH,), outputs=(number(2, "Fly ash"),), rules=(rule,))
    assert parse_pasted(system, write_cells(system, [0])).rules == (rule,)
