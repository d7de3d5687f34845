"""Exporting from the command line, and what is refused."""

import runpy

import pytest
from click.testing import CliRunner
from msgspec.structs import replace

from fuzzyloom.cli import main
from fuzzyloom.formats.exports import EXPORTS
from fuzzyloom.formats.program import operators, support
from fuzzyloom.formats.project import Model, Project
from fuzzyloom.formats.project_file import save_project
from fuzzyloom.jobs.exporting import export_model
from fuzzyloom.messages import UserError
from fuzzyloom.model.designs import blank_design, greenhouse_fan
from fuzzyloom.model.kinds import as_hedge, as_interval
from fuzzyloom.model.rules import Rule
from fuzzyloom.model.system import Aggregation, TNorm
from fuzzyloom.model.variables import Defuzzifier

SUFFIXES = (".xlsx", ".c", ".st", ".py")
FAN = greenhouse_fan()
BY_MAXIMUM = replace(FAN, outputs=(replace(FAN.outputs[0], defuzzifier=Defuzzifier.MEAN_OF_MAXIMUM),))


@pytest.fixture
def export(tmp_path):
    project = tmp_path / "fan.fuzzyloom"
    save_project(Project(model=Model(system=FAN)), project, None)
    return lambda name: CliRunner().invoke(main, ["export", str(project), "-o", str(tmp_path / name)])


def test_the_suffix_chooses_the_format(export, tmp_path):
    assert export("fan.PY").exit_code == 0
    assert runpy.run_path(str(tmp_path / "fan.PY"))["predict"](20, 62) == pytest.approx(25)
    assert "self-test" in export("fan.st").stderr
    unknown = export("fan.doc")
    assert unknown.exit_code == 2 and ".xlsx" in unknown.stderr
    assert not (tmp_path / "fan.doc").exists()


def test_an_input_is_never_overwritten(tmp_path):
    table = tmp_path / "table.xlsx"
    table.write_text("rows")
    with pytest.raises(UserError, match="being read from"):
        export_model(Model(system=FAN), table, table)
    assert table.read_text() == "rows"


@pytest.mark.parametrize("suffix", SUFFIXES)
@pytest.mark.parametrize(
    ("system", "reason"),
    [
        (as_hedge(FAN), "type-1"),
        (as_interval(FAN), "type-1"),
        (replace(BY_MAXIMUM, aggregation=Aggregation.SUM), "highest point"),
        (replace(BY_MAXIMUM, like_matlab=True), "MATLAB"),
    ],
)
def test_a_refusal_gives_its_reason_and_keeps_the_old_file(suffix, system, reason, tmp_path):
    path = tmp_path / f"old{suffix}"
    path.write_text("old")
    with pytest.raises(UserError, match=reason):
        export_model(Model(system=system), path)
    assert path.read_text() == "old"


@pytest.mark.parametrize("suffix", SUFFIXES)
def test_an_operator_with_no_translation_is_refused(suffix, monkeypatch):
    monkeypatch.delitem(operators.T_NORMS, TNorm.MINIMUM)
    with pytest.raises(UserError, match="conjunction: minimum"):
        EXPORTS[suffix].writer.losses(Model(system=FAN))


def test_a_field_with_no_translation_must_keep_its_default(monkeypatch):
    monkeypatch.setitem(support._FREE, Rule, support._FREE[Rule].replace("weight", ""))
    support.check(Model(system=FAN))
    with pytest.raises(UserError, match="weight"):
        support.check(Model(system=replace(FAN, rules=(replace(FAN.rules[0], weight=0.5),))))


@pytest.mark.parametrize("suffix", SUFFIXES)
def test_a_design_with_no_rules_exports(suffix, tmp_path):
    export_model(Model(system=blank_design()), tmp_path / f"blank{suffix}")
    assert (tmp_path / f"blank{suffix}").stat().st_size
