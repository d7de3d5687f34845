"""Knowledge from the command line and from Python."""

import json
import pickle

import numpy as np
import pytest
from click.testing import CliRunner
from msgspec.structs import replace
from sklearn.base import clone

from fuzzyloom import FuzzyRegressor, Knowledge, load
from fuzzyloom.cli import main
from fuzzyloom.formats.project import Model, Project
from fuzzyloom.formats.project_file import load_project, save_project
from fuzzyloom.formats.rule_text import parse_rules
from fuzzyloom.model.system import FuzzySystem
from fuzzyloom.model.variable_edits import new_variable


def run(*arguments):
    return CliRunner().invoke(main, list(map(str, arguments)))


@pytest.fixture
def design(tmp_path):
    inputs = (new_variable(0, "Light", 0.0, 10.0), new_variable(1, "Water", 0.0, 10.0))
    system = FuzzySystem(inputs=inputs, outputs=(new_variable(2, "Height", 0.0, 80.0),))
    text = """
    LOCKED: IF Water is Low AND Light is Low THEN Height is Low
    IF Water is at least Medium THEN Height is Medium
    """
    path = tmp_path / "design.fuzzyloom"
    save_project(Project(model=Model(system=replace(system, rules=parse_rules(system, text).rules))), path)
    return path


def test_facts_are_learned_with_saved_and_checked(plants, write_csv, tmp_path):
    examples = write_csv("sure.csv", Water=[5], Light=[5], Soil=["sand"], Height=[20])
    saved = tmp_path / "m.fuzzyloom"
    result = run(
        "learn", plants, "-o", saved, "--rises-with", "water", "--at-least", 0, "--examples", examples
    )
    assert result.exit_code == 0, result.output
    assert "Guaranteed: Height rises with Water." in result.stderr
    assert load_project(saved)[0].settings.knowledge == Knowledge(
        rises_with=("water",),
        at_least=0.0,
        examples=({"Water": 5.0, "Light": 5.0, "Soil": "sand", "Height": 20.0},),
        target="Height (cm)",
    )
    assert "Guaranteed: Height rises with Water." in json.loads(run("check", saved, "--json").stdout)["notes"]


def test_start_from_keeps_words_and_locked_rules(plants, design, tmp_path):
    saved = tmp_path / "m.fuzzyloom"
    assert run("learn", plants, "-o", saved, "--start-from", design).exit_code == 0
    assert run("rules", saved).stdout.startswith(
        "LOCKED: IF Water is Low AND Light is Low THEN Height is Low\n"
    )
    assert [variable.name for variable in load(saved).inputs] == ["Water", "Light"]
    assert run("predict", saved, plants).exit_code == 0
    assert run("learn", plants, "-o", saved, "--start-from", design, "--new-words").exit_code == 0
    assert [variable.name for variable in load(saved).inputs] == ["Water", "Light", "Soil"]


def test_a_method_that_cannot_says_so_and_writes_nothing(plants, tmp_path):
    result = run(
        "learn", plants, "-o", tmp_path / "m.fuzzyloom", "--method", "compact", "--rises-with", "Water"
    )
    assert (result.exit_code, "This method cannot" in result.stderr) == (2, True)
    assert not (tmp_path / "m.fuzzyloom").exists()


def test_tune(plants, design, tmp_path):
    saved = tmp_path / "m.fuzzyloom"
    assert "needs rows" in run("tune", design, "-o", saved).stderr
    assert run("tune", design, plants, "-o", plants).exit_code == 2
    assert "named “Wter”" in run("tune", design, plants, "-o", saved, "--rises-with", "Wter").stderr
    result = run("tune", design, plants, "-o", saved)
    assert result.stdout.startswith("Fine-tuned"), result.output
    assert load(saved).rules == load(design).rules
    assert load(saved).system != load(design).system


def test_the_estimator_takes_knowledge():
    random = np.random.default_rng(0)
    x = random.uniform(0, 1, (60, 3))
    y = x[:, 1] - x[:, 2] + random.normal(0, 0.05, 60)
    model = clone(FuzzyRegressor(max_rules=5, knowledge=Knowledge(rises_with=("x1", "x2")))).fit(x, y)
    model = pickle.loads(pickle.dumps(model))
    assert (model.predict(x + np.array([0, 0, 0.1])) >= model.predict(x) - 1e-12).all()
    assert any(note.startswith("The rows disagree that y rises with x2") for note in model.notes_)
    frame = FuzzySystem(
        inputs=(new_variable(0, "x2", 0.0, 1.0), new_variable(5, "x1", 0.0, 1.0)),
        outputs=(new_variable(1, "Gap", -1.0, 1.0),),
    )
    assert FuzzyRegressor(knowledge=Knowledge(start=frame, use_words=True)).fit(x, y).score(x, y) > 0.9


def test_a_start_that_gives_nothing_changes_nothing(design):
    x = np.random.default_rng(0).uniform(size=(60, 4))
    start = replace(load(design).system, rules=())
    with_it, without = (
        FuzzyRegressor("plain", knowledge=Knowledge(start=one, at_least=0)).fit(x, x[:, 0]).system_.system
        for one in (start, None)
    )
    assert (with_it.inputs, with_it.rules) == (without.inputs, without.rules)
