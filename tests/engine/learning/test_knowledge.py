import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace
from scipy.optimize import LinearConstraint, minimize

from fuzzyloom.analysis.boxes import guaranteed
from fuzzyloom.analysis.checks import check
from fuzzyloom.data.dataset import prepare
from fuzzyloom.data.examples import examples_in, with_examples
from fuzzyloom.data.reading import read_table
from fuzzyloom.data.roles import Roles, choose_roles, profile
from fuzzyloom.data.table import Table
from fuzzyloom.inference.predictor import Predictor
from fuzzyloom.jobs.division import divide
from fuzzyloom.jobs.learning import learn_model
from fuzzyloom.jobs.retesting import cross_validate
from fuzzyloom.learning.knowledge.kinds import ABOUT_FACTS, HONOURED_BY, Known
from fuzzyloom.learning.knowledge.values import least_squares_above
from fuzzyloom.learning.methods import learn
from fuzzyloom.learning.settings import GaSettings, LearnSettings, Method
from fuzzyloom.learning.trials import tested_rows as rows_tested
from fuzzyloom.learning.trials import validation_folds
from fuzzyloom.messages import UserError
from fuzzyloom.model.knowledge import Knowledge
from fuzzyloom.model.locks import lock_rules, lock_word
from fuzzyloom.model.rules import Condition, Formula, Rule
from fuzzyloom.model.system import TNorm
from fuzzyloom.progress import Monitor
from fuzzyloom_resources import EXAMPLES
from tests.engine.learning.known import dataset, deepest_fall, design, table

TRUE = Knowledge(rises_with=("Age",), falls_with=("water",))
ROLES = Roles("Strength", ("Day", "Water", "Age", "Mix"))
CORNERS = """
LOCKED: IF Age is Low AND Water is High THEN Strength is 5
LOCKED: IF Age is High AND Water is Low THEN Strength is 78
IF Age is Medium THEN Strength is 0
"""


def learned(knowledge, data=None, method=Method.PLAIN, **options):
    quick = GaSettings(population=6, generations=2)
    return learn(data or dataset(), LearnSettings(method=method, knowledge=knowledge, ga=quick, **options))


def kinds(result):
    return [note.kind for note in result.notes]


def answer(system, **values):
    return Predictor(system).run(np.array([[values.get(v.name, v.fill) for v in system.inputs]])).values[0, 0]


@pytest.mark.parametrize("seed", range(3))
def test_a_direction_holds_along_10_000_lines_in_every_candidate(seed):
    data = dataset(noise=15, seed=seed)
    result = learned(TRUE, data, Method.AUTO, max_rules=12)
    assert kinds(result).count("direction-guaranteed") == 2
    assert "data-disagrees" not in kinds(result)
    for system in (result.system, result.candidates[-1].system):
        assert deepest_fall(system, "Age", 1) < 1e-9
        assert deepest_fall(system, "Water", -1) < 1e-9
    assert all(len(guaranteed(c.system, c.system.outputs[0], {2: 1, 1: -1})) == 2 for c in result.candidates)


def test_without_the_fact_noise_breaks_the_direction():
    systems = [found.system for found in learned(Knowledge(), dataset(noise=15)).candidates]
    assert max(deepest_fall(system, "Age", 1, 500) for system in systems) > 0.1


def test_a_false_direction_is_obeyed_and_its_cost_is_shown():
    result = learned(Knowledge(rises_with=("Age", "Water")), max_rules=8)
    assert deepest_fall(result.system, "Water", 1) < 1e-9
    [note] = [note for note in result.notes if note.kind == "data-disagrees"]
    assert note.arguments["name"] == "Water"
    assert float(note.arguments["kept"]) == pytest.approx(result.candidates[result.chosen].error, rel=0.01)
    assert float(note.arguments["kept"]) > 1.3 * float(note.arguments["dropped"])


def test_a_true_direction_is_not_blamed_for_the_luck_of_the_search():
    rows = read_table(EXAMPLES[0].path)
    options = LearnSettings(knowledge=Knowledge(rises_with=("Age", "Cement")), max_rules=10)
    notes = learn_model(rows, choose_roles(profile(rows)), options).run.notes
    assert [note.kind for note in notes if note.kind in ABOUT_FACTS] == ["direction-guaranteed"] * 2


def test_the_frame_keeps_the_users_variables_and_words():
    start = design(tsk=False)
    model = learn_model(table(), ROLES, LearnSettings(knowledge=Knowledge(start=start, use_words=True)))
    assert {v.id: v.sets for v in model.system.variables} == {v.id: v.sets for v in start.variables}
    assert model.scores.error < model.scores.linear_error
    assert cross_validate(model, table(), folds=2).run.cross_validation.scores.rows == 60


def test_locked_rules_come_out_identical_and_have_the_whole_say():
    start = design(CORNERS)
    result = learned(replace(TRUE, start=start), max_rules=12)
    for found in result.candidates:
        assert found.system.rules[:2] == start.rules[:2]
        assert start.rules[2] not in found.system.rules
        assert len(found.system.rules) <= 12
        assert [found.system.variable(v.id).sets for v in start.inputs] == [v.sets for v in start.inputs]
        assert answer(found.system, Age=0, Water=10) == pytest.approx(5)
        assert answer(found.system, Age=10, Water=0, Mix=1) == pytest.approx(78)
    assert kinds(result).count("direction-guaranteed") == 2
    assert deepest_fall(result.candidates[-1].system, "Age", 1) < 1e-9


def test_a_locked_word_keeps_its_variable_and_frees_the_others():
    start = lock_word(design(), 7, 1)
    system = learned(Knowledge(start=start), max_rules=6).system
    assert system.variable(7).sets == start.variable(7).sets
    assert [v.name for v in system.inputs] == ["Day", "Water", "Age", "Mix"]
    assert system.inputs[1].sets != start.variable(3).sets


@settings(max_examples=15)
@given(
    st.dictionaries(
        st.tuples(st.integers(0, 2), st.integers(0, 2)), st.integers(0, 9), min_size=1, max_size=3
    )
)
def test_locks_are_refused_only_if_they_contradict_and_are_otherwise_guaranteed(cells):
    rules = tuple(
        Rule((Condition(7, (age,)), Condition(3, (water,))), (Formula(1, 10.0 * value),), locked=True)
        for (age, water), value in cells.items()
    )
    knowledge = replace(TRUE, start=replace(design(), rules=rules), use_words=True)
    if any(a[0] <= b[0] and a[1] >= b[1] and cells[a] > cells[b] for a in cells for b in cells):
        with pytest.raises(UserError, match=r"Locked rules \d and \d go against"):
            learned(knowledge)
        return
    result = learned(knowledge, dataset(rows=20))
    assert kinds(result).count("direction-guaranteed") == 2
    system = result.candidates[-1].system
    assert system.rules[: len(rules)] == rules
    assert max(deepest_fall(system, "Age", 1, 300), deepest_fall(system, "Water", -1, 300)) < 1e-9


@pytest.mark.parametrize(
    "start",
    [
        design(gaussian=True),
        design("LOCKED: IF Age is very High AND Water is Low THEN Strength is 70 + 0.5 * Age WITH 0.5"),
    ],
)
def test_a_direction_that_cannot_be_proved_is_labelled_checked(start):
    result = learned(Knowledge(rises_with=("Age",), start=start, use_words=True), max_rules=6)
    assert "direction-checked" in kinds(result)
    assert "direction-guaranteed" not in kinds(result)
    assert deepest_fall(result.system, "Age", 1) < 2e-4 * result.system.outputs[0].span
    free = learned(Knowledge(start=start, use_words=True), max_rules=6)
    assert result.candidates[result.chosen].error < 1.05 * free.candidates[free.chosen].error


def test_a_classifier_learns_around_a_locked_rule():
    _, water, age, mix, strength = table(rows=120).columns
    data = prepare([water, age, strength], mix, np.arange(120))
    start = lock_rules(learned(Knowledge(), data, max_rules=4).candidates[-1].system, [0])
    result = learned(Knowledge(start=start), data, seed=1, max_rules=7)
    assert all(found.system.rules[0] == start.rules[0] for found in result.candidates)
    assert len(result.candidates[-1].system.rules) > 3


@pytest.mark.parametrize("method", [Method.PLAIN, Method.COMPACT, Method.FCM_GA, Method.SVM_IF])
def test_every_method_keeps_to_bounds_and_says_what_they_cost(method):
    result = learned(Knowledge(at_least=30, at_most=60), method=method, max_rules=4)
    answers = Predictor(result.system).run(dataset(rows=500, seed=1).x).values
    assert 30 <= answers.min() < answers.max() <= 60
    assert "data-disagrees" in kinds(result)


@pytest.mark.parametrize("method", [Method.PLAIN, Method.COMPACT])
def test_a_trusted_example_pulls_the_answer_even_beyond_the_rows(method):
    case = {"Age": 12, "Water": 0, "Day": 5}
    result = learned(Knowledge(examples=(case | {"Mix": "Lean", "Strength": 110},)), method=method)
    assert answer(learned(Knowledge(), method=method).system, **case, Mix=0) < 85
    assert answer(result.system, **case, Mix=0) > 100


def test_trusted_examples_are_never_test_rows():
    examples = examples_in(Table(tuple(column.take(slice(30)) for column in table().columns)))
    division = divide(table(), ROLES, LearnSettings(knowledge=Knowledge(examples=examples)))
    assert np.flatnonzero(division.held_out(0.5)).min() >= 30
    assert np.flatnonzero(np.any(division.folds(5), axis=0)).tolist() == list(range(30, 60))
    folds = validation_folds(with_examples(dataset(), examples), 0)
    assert sorted(rows_tested(folds).tolist()) == list(range(30, 60))


@pytest.mark.parametrize("method", sorted(set(Method) - HONOURED_BY[Known.DIRECTIONS]))
def test_other_methods_say_beforehand_that_they_cannot(method):
    for knowledge in (TRUE, Knowledge(start=design(), use_words=True), Knowledge(start=design(CORNERS))):
        with pytest.raises(UserError, match="This method cannot"):
            learned(knowledge, method=method)


@pytest.mark.parametrize(
    ("knowledge", "complaint"),
    [
        (Knowledge(rises_with=("Agee",)), "“Agee”, which is not among the inputs"),
        (Knowledge(rises_with=("Mix",)), "holds categories"),
        (Knowledge(rises_with=("Age",), falls_with=("age",)), "both rise and fall"),
        (Knowledge(at_least=5, at_most=5), "lower bound must be below"),
        (Knowledge(at_least=500), "no room"),
        (Knowledge(examples=({"Age": 1},)), "example 1 needs a value for “Strength”"),
        (Knowledge(examples=({"Age": "old", "Strength": 1},)), "needs a number"),
        (Knowledge(examples=({"Mix": "odd", "Strength": 1},)), "no row to learn from has"),
        (Knowledge(at_least=2, examples=({"Age": 1, "Strength": 1},)), "outside the bounds"),
        (Knowledge(at_least=10, start=design(CORNERS)), "Locked rule 1 concludes 5"),
        (
            Knowledge(falls_with=("Age",), rises_with=("Water",), start=design(CORNERS)),
            "Locked rules 2 and 1",
        ),
        (
            replace(TRUE, start=design("LOCKED: IF Water is Low THEN Strength is 9 - Age")),
            "formula of locked",
        ),
    ],
)
def test_knowledge_that_cannot_be_met_is_refused(knowledge, complaint):
    with pytest.raises(UserError, match=complaint):
        learned(knowledge)


def test_facts_about_another_column_change_nothing():
    assert (
        learned(replace(TRUE, target="Slump"), max_rules=4).system == learned(Knowledge(), max_rules=4).system
    )


def test_stop_keeps_rules_that_obey():
    reports = []
    monitor = Monitor(reports.append, lambda: len(reports) > 4)
    result = learn(dataset(), LearnSettings(knowledge=TRUE), monitor)
    assert result.stopped
    assert len(result.system.rules) > 1
    assert deepest_fall(result.system, "Age", 1, 500) < 1e-9


def test_constrained_least_squares_agrees_with_a_general_solver():
    random = np.random.default_rng(0)
    root, moments, lines = random.normal(size=(9, 5)), random.normal(size=5), random.normal(size=(4, 5))
    normal, limits = root.T @ root, np.ones(4)
    general = minimize(
        lambda v: v @ normal @ v / 2 - moments @ v,
        np.zeros(5),
        constraints=LinearConstraint(lines, limits),
        tol=1e-12,
    )
    assert least_squares_above(normal, moments, lines, limits) == pytest.approx(general.x, abs=1e-5)
    assert least_squares_above(normal, moments, np.array([lines[0], -lines[0]]), np.ones(2)) is None


GRID = "\n".join(
    f"IF Age is {age} AND Water is {water} THEN Strength is {50 + 20 * a - 20 * w}"
    for a, age in enumerate(["Low", "Medium", "High"])
    for w, water in enumerate(["Low", "Medium", "High"])
)


def test_only_a_tiling_by_product_counts_as_a_proof():
    system = design(GRID)
    assert guaranteed(system, system.outputs[0], {7: 1, 3: 1}) == {7: 1}
    for other in (
        replace(system, conjunction=TNorm.MINIMUM),
        replace(system, rules=system.rules[1:]),
        replace(system, rules=(system.rules[1], *system.rules[1:])),
        design(GRID, gaussian=True),
    ):
        assert not guaranteed(other, other.outputs[0], {7: 1})


def test_checks_shows_where_an_edit_breaks_a_fact():
    knowledge = replace(TRUE, at_least=8, examples=({"Age": 10, "Water": 10, "Strength": 50},))
    assert not [f for f in check(design(GRID), knowledge=knowledge).findings if f.kind == "broken-fact"]
    edited = design(
        GRID.replace(
            "High AND Water is High THEN Strength is 50", "High AND Water is High THEN Strength is 0"
        )
    )
    direction, bound, example = [
        f for f in check(edited, knowledge=knowledge).findings if f.kind == "broken-fact"
    ]
    assert str(direction.message).startswith("Strength should rise with Age, but falls from")
    age, water = direction.example
    assert answer(edited, Age=age, Water=water) > answer(edited, Age=10, Water=water) + 25
    assert answer(edited, Age=bound.example[0], Water=bound.example[1]) < 8
    assert answer(bound.fix.apply(edited), Age=10, Water=10) == 8
    assert str(example.message) == "Trusted example 1 says 50, but the rules answer 0."
