import json
from itertools import product

import numpy as np
import pytest
from click.testing import CliRunner
from hypothesis import given, settings
from msgspec.structs import replace

from fuzzyloom.analysis.checks import check, gaps
from fuzzyloom.analysis.sample import Sample
from fuzzyloom.cli import main
from fuzzyloom.formats.project import Model, Project
from fuzzyloom.formats.project_file import save_project
from fuzzyloom.inference.inputs import Flag
from fuzzyloom.inference.predictor import Predictor
from fuzzyloom.jobs.opening import open_project
from fuzzyloom.jobs.rows import LIVE_ROWS, known_rows
from fuzzyloom.model.edits import add_rules, change_rules, delete_rules
from fuzzyloom.model.rules import Condition, Connective, Formula, Rule, Term, Word
from fuzzyloom.model.sets import FuzzySet, Shape
from fuzzyloom.model.system import FuzzySystem, NoRule
from fuzzyloom.model.variables import Defuzzifier, Variable
from fuzzyloom.model.vocabulary import even_words, triangles
from fuzzyloom.progress import Monitor, Stopped
from tests.strategies import STRAIGHT_SHAPES, rule_grids, systems

OUT = 99
NAMES = ("Temperature", "Humidity", "c", "d", "e", "f")
FAN = Variable(id=OUT, name="Fan", low=-25.0, high=125.0, fill=50.0, sets=triangles(range(-25, 126, 25)))


def number(id, sets):
    return Variable(id=id, name=NAMES[id], low=0.0, high=10.0, fill=5.0, sets=sets)


def words(shape, *parameters):
    return tuple(FuzzySet(at, "ABCDE"[at], Shape(shape), numbers) for at, numbers in enumerate(parameters))


def rule(cell, word, **fields):
    conditions = tuple(Condition(at, (found,)) for at, found in enumerate(cell) if found is not None)
    return Rule(conditions, (Word(OUT, word),), **fields)


def grid(*sets):
    """A rule for every combination of words. The answer rises with the inputs, from first word to last."""
    cells = list(product(*(range(len(found)) for found in sets)))
    rules = tuple(rule(cell, round(4 * sum(cell) / sum(cells[-1]))) for cell in cells)
    return FuzzySystem(inputs=tuple(number(*pair) for pair in enumerate(sets)), outputs=(FAN,), rules=rules)


THREE = even_words(0, 10, 3)
COMPLETE = grid(THREE, THREE)
SOIL = Variable(
    id=1,
    name="Soil",
    low=0,
    high=1,
    fill=0,
    categories=("clay", "sand"),
    sets=(FuzzySet(0, "clay", Shape.CATEGORIES, (0,)), FuzzySet(1, "sand", Shape.CATEGORIES, (1,))),
)


def found(system, kind, sample=None):
    return [finding for finding in check(system, sample).findings if finding.kind == kind]


def unanswered(system, rows):
    """(rows, outputs)"""
    return np.isnan(Predictor(replace(system, no_rule=NoRule.BLANK)).run(np.array(rows, ndmin=2)).values)


def sample_of(*rows):
    count = len(rows)
    return Sample(
        np.array(rows, float), np.full(count, 50.0), 0, np.arange(count), np.zeros(count, bool), count
    )


def notes(report):
    return [note.kind for note in report.notes]


@pytest.mark.parametrize("system", [COMPLETE, grid(*[even_words(0, 10, 4)] * 6)], ids=["9", "4096"])
def test_a_complete_model_has_no_findings(system):
    report = check(system)
    assert report.findings == ()
    assert notes(report) == ["reach"]
    assert (report.card.rules, report.card.conditions_per_rule) == (len(system.rules), len(system.inputs))
    assert report.card.coverage == 1


@pytest.mark.parametrize(
    "lose",
    [
        lambda system: delete_rules(system, [6]),
        lambda system: change_rules(system, [6], lambda old: replace(old, enabled=False)),
        lambda system: change_rules(system, [6], lambda old: replace(old, weight=0.0)),
    ],
)
def test_a_missing_rule_is_named_in_words_and_put_back(lose):
    system = lose(COMPLETE)
    (gap,) = check(system).findings
    assert str(gap.message) == "No rule covers Temperature High with Humidity Low."
    assert (gap.serious, gap.example) == (True, (10, 0))
    mended = gap.fix.apply(system)
    assert mended.rules[-1] == COMPLETE.rules[6]
    assert check(mended).findings == ()


def test_neighbouring_gaps_merge_and_count_their_rows():
    system = delete_rules(COMPLETE, [0, 1, 3, 4, 8])
    large, corner = found(system, "gap", sample_of((9, 1), (1, 2), (4, 4), (-3, 0)))
    assert str(large.message) == (
        "No rule covers Temperature at most Medium with Humidity at most Medium. 3 training rows lie there."
    )
    assert (large.example, large.serious, corner.serious) == ((1, 2), True, False)
    assert check(system).card.coverage == pytest.approx(0.75)


def test_sets_that_only_touch_leave_a_single_point():
    system = grid(words("triangle", (0, 0, 5), (5, 10, 10)))
    (gap,) = found(system, "gap")
    assert (str(gap.message), gap.example) == ("No rule covers Temperature at exactly 5.", (5,))
    assert str(gap.fix.label) == "Widen A and B"
    assert not found(gap.fix.apply(system), "gap")


def test_a_thin_gap_among_six_inputs_is_found_exactly():
    thin = words("trapezoid", (0, 0, 3, 4), (3, 4, 4.000001, 6), (4.000001, 6, 10, 10))
    system = grid(*[thin] * 6)
    system = delete_rules(system, [len(system.rules) // 2])
    report = check(system)
    (gap,) = report.findings
    assert all(4 <= value <= 4.000001 for value in gap.example)
    assert "sampled" not in notes(report)


def test_past_its_budget_the_search_samples_and_says_so(monkeypatch):
    monkeypatch.setattr(gaps, "SEARCH_WORK", -10_000)
    monkeypatch.setattr(gaps, "MEASURING_WORK", -10_000)
    report = check(delete_rules(COMPLETE, [0, 1, 3, 4, 8]))
    assert sum(finding.kind == "gap" for finding in report.findings) == 2
    assert notes(report).count("sampled") == 2
    assert report.card.coverage == pytest.approx(0.75, abs=0.03)


def test_not_of_a_run_ends_where_the_grades_add_up_to_one():
    sets = words("triangle", (0, 10, 10), (0, 10, 20))
    rules = (Rule((Condition(0, (0, 1), negated=True),), (Word(OUT, 0),)),)
    system = FuzzySystem(inputs=(number(0, sets),), outputs=(FAN,), rules=rules)
    assert check(system).card.coverage == pytest.approx(0.5)


def test_a_gap_names_its_category_and_its_output():
    valve = replace(FAN, id=7, name="Valve")
    rules = (rule((), 2), Rule((Condition(1, (0,)),), (Word(7, 1),)))
    system = FuzzySystem(inputs=(number(0, THREE), SOIL), outputs=(FAN, valve), rules=rules)
    (gap,) = found(system, "gap")
    assert str(gap.message) == "No rule for Valve covers Soil sand."
    assert gap.fix.apply(system).rules[-1] == Rule((Condition(1, (1,)),), (Word(7, 1),))


def test_curves_that_barely_meet_are_weak_and_not_uncovered():
    system = grid(words("gaussian", (0, 1), (10, 1)))
    (weak,) = found(system, "gap")
    assert (weak.message.kind, weak.serious) == ("weak", False)
    assert "from 3.035 to 6.965" in str(weak.message)
    assert check(system).card.coverage == 1
    assert not found(weak.fix.apply(system), "gap")


@settings(max_examples=150)
@given(systems() | rule_grids())
def test_examples_fire_no_rule_and_each_fix_removes_its_finding(system):
    for finding in check(system).findings:
        is_gap = finding.kind == "gap" and finding.message.kind != "weak"
        if is_gap:
            assert Predictor(system).run(np.array([finding.example])).flags[0] == Flag.NO_RULE
        if finding.fix is None:
            continue
        mended = finding.fix.apply(system)
        if is_gap:
            assert unanswered(mended, finding.example).sum() < unanswered(system, finding.example).sum()
        elif finding.kind != "duplicate":  # deleting renumbers the rules
            assert finding.message not in [other.message for other in check(mended).findings]


@settings(max_examples=150)
@given(systems(input_shapes=STRAIGHT_SHAPES, max_outputs=1, min_rules=1))
def test_no_gap_on_the_lattice_is_missed(system):
    steps = np.arange(33) / 32
    lines = [range(len(v.categories)) if v.is_category else v.low + v.span * steps for v in system.inputs]
    x = np.array(np.meshgrid(*lines), dtype=float).reshape(len(lines), -1)
    silent = ~Predictor(system).premises.strengths(x).any(axis=0)
    assert bool(found(system, "gap")) >= silent.any()


def test_same_conditions_with_another_conclusion_conflict():
    turned = replace(COMPLETE.rules[2], conditions=COMPLETE.rules[2].conditions[::-1])
    system = add_rules(COMPLETE, [replace(turned, conclusions=(Word(OUT, 3),), weight=0.5)])
    (conflict,) = check(system).findings
    assert str(conflict.message) == (
        "Rules 3 and 10 have the same conditions, but one says Fan is Medium and the other says High."
    )
    assert (conflict.serious, conflict.rules, conflict.example) == (True, (2, 9), (0, 10))
    assert [rule.enabled for rule in conflict.fix.apply(system).rules] == [True] * 9 + [False]


@pytest.mark.parametrize(
    ("extra", "against"),
    [
        (rule((0, None), 1), []),
        (rule((0, None), 3), [0, 1]),
        (rule((2, 2), 4, connective=Connective.OR), [2, 6]),
        (Rule((Condition(0, (1, 2), negated=True),), (Word(OUT, 0),)), [2]),
    ],
)
def test_overlapping_rules_conflict_only_when_far_apart(extra, against):
    conflicts = found(add_rules(COMPLETE, [extra]), "conflict")
    assert sorted(conflict.rules for conflict in conflicts) == [(other, 9) for other in against]


def test_crisp_neighbours_that_share_an_edge_do_not_conflict():
    assert not found(grid(words("trapezoid", (0, 0, 5, 5), (5, 5, 10, 10))), "conflict")


@pytest.mark.parametrize(("slope", "count"), [(10.0, 0), (-10.0, 1)])
def test_formulas_are_compared_where_both_rules_hold(slope, count):
    rules = (
        Rule((Condition(0, (2,)),), (Formula(OUT, 100.0),)),
        Rule((), (Formula(OUT, 50.0, (Term(0, slope, 5.0),)),)),
    )
    output = replace(FAN, sets=(), defuzzifier=Defuzzifier.WEIGHTED_AVERAGE)
    assert len(found(replace(COMPLETE, outputs=(output,), rules=rules), "conflict")) == count


def test_duplicates_keep_the_heaviest():
    system = add_rules(COMPLETE, [replace(COMPLETE.rules[4], weight=0.5), COMPLETE.rules[4]])
    (duplicate,) = check(system).findings
    assert str(duplicate.message) == "Rules 5, 10 and 11 say the same thing."
    assert duplicate.fix.apply(system) == COMPLETE


def test_an_unused_word_is_removed_but_an_unused_input_is_left_alone():
    spare = FuzzySet(8, "Spare", Shape.TRIANGLE, (1, 2, 3))
    inputs = (number(0, (THREE[0], spare, *THREE[1:])), number(1, THREE), number(2, THREE))
    system = replace(COMPLETE, inputs=inputs)
    (unused,) = check(system).findings
    assert (unused.kind, unused.variable, unused.words) == ("unused-set", 0, (8,))
    assert unused.fix.apply(system).inputs[:2] == COMPLETE.inputs


def test_similar_words_merge():
    system = grid(words("triangle", (0, 0, 5), (0, 5, 10), (0, 5.5, 10), (5, 10, 10)))
    (similar,) = found(system, "similar-sets")
    assert similar.words == (1, 2)
    assert len(similar.fix.apply(system).inputs[0].sets) == 3


def test_a_lopsided_outer_word_keeps_the_answer_from_the_end_of_its_range():
    fan = replace(FAN, low=0.0, high=100.0, sets=even_words(0, 100, 3))
    system = FuzzySystem(
        inputs=(number(0, THREE),), outputs=(fan,), rules=tuple(rule((w,), w) for w in range(3))
    )
    low, high = check(system).findings
    assert "never falls below about 16.67" in str(low.message)
    assert "never rises above about 83.33" in str(high.message)
    mended = low.fix.apply(system)
    mended = check(mended).findings[0].fix.apply(mended)
    assert check(mended).findings == ()
    assert Predictor(mended).predict([[0], [10]]) == pytest.approx([0, 100])


def test_a_class_that_no_rule_concludes_is_unreachable():
    system = FuzzySystem(inputs=(number(0, THREE),), outputs=(replace(SOIL, id=OUT),), rules=(rule((), 0),))
    assert [str(finding.message) for finding in check(system).findings] == ["No rule says that Soil is sand."]


def test_long_lists_are_cut_short_with_serious_findings_first():
    system = grid(*[even_words(0, 10, 9)] * 2)
    system = delete_rules(add_rules(system, system.rules[1::2]), range(0, 81, 2))
    report = check(system)
    assert [finding.kind for finding in report.findings if finding.serious] == ["gap"] * 8
    assert all(finding.serious for finding in report.findings[:8])
    assert notes(report).count("cut-short") == 2


def test_stop_is_heard_after_the_start():
    answers = iter([False] * 5)
    with pytest.raises(Stopped):
        check(COMPLETE, monitor=Monitor(should_stop=lambda: next(answers, True)))


def run(*arguments):
    result = CliRunner().invoke(main, [str(argument) for argument in arguments], catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return result.stdout


def test_the_command_gives_examples_by_name(tmp_path):
    system = FuzzySystem(inputs=(number(0, THREE), SOIL), outputs=(FAN,), rules=(rule((None, 0), 2),))
    save_project(Project(model=Model(system=system)), tmp_path / "fan.fuzzyloom")
    report = json.loads(run("check", tmp_path / "fan.fuzzyloom", "--json"))
    assert report["findings"][0]["example"] == {"Temperature": 5, "Soil": "sand"}
    assert report["card"] == {
        "rules": 1,
        "conditions_per_rule": 1,
        "words_per_variable": 3.5,
        "coverage": 0.5,
        "neighbours": [],
    }
    assert "For example: Temperature = 5, Soil = sand" in run("check", tmp_path / "fan.fuzzyloom")


def test_the_command_uses_the_training_rows_of_a_learned_project(plants, tmp_path):
    path = tmp_path / "plants.fuzzyloom"
    run("learn", plants, "-o", path, "--method", "fcm-ga", "--population", 8, "--generations", 3)
    opened = open_project(path)
    model = opened.project.model
    model = replace(model, system=replace(model.system, rules=model.system.rules[:1]))
    save_project(replace(opened.project, model=model), path)
    expected = check(model.system, known_rows(model, opened.table, LIVE_ROWS).training)
    messages = [finding["message"] for finding in json.loads(run("check", path, "--json"))["findings"]]
    assert messages == [str(finding.message) for finding in expected.findings]
    assert "training rows lie there" in messages[0]
