"""Projects saved in each version of the format. These files are never made again."""

import json
from pathlib import Path
from zipfile import ZipFile

import msgspec
import numpy as np
import pytest

from fuzzyloom.formats.project_file import SUFFIX, VERSION, load_project
from fuzzyloom.jobs.forecasting import forecast

FOLDER = Path(__file__).parents[2] / "projects"
PROJECTS = sorted(FOLDER.glob(f"*/*{SUFFIX}"))


def answers(project, table):
    """Each model's answers along a line through its inputs, and any forecast."""
    for model in (project.model, *(kept.model for kept in project.kept)):
        rows = np.column_stack([np.linspace(v.low, v.high, 7) for v in model.system.inputs]).round()
        yield model.predictor().run(rows).values.ravel().tolist()
        if model.forecaster:
            yield forecast(model, table, 6).future.columns[1].values.tolist()


def holds(now, then):
    if isinstance(then, dict):
        return all(key in now and holds(now[key], value) for key, value in then.items())
    if isinstance(then, list):
        return len(now) == len(then) and all(map(holds, now, then))
    return now == then


def test_every_version_has_its_projects():
    assert {int(path.parent.name) for path in PROJECTS} == set(range(1, VERSION + 1))


@pytest.mark.parametrize("path", PROJECTS, ids=lambda path: f"{path.parent.name}-{path.stem}")
def test_a_saved_project_opens_whole_and_answers_as_it_did(path):
    project, table = load_project(path)
    expected = json.loads(path.with_suffix(".json").read_text())
    for now, then in zip(answers(project, table), expected, strict=True):
        assert now == pytest.approx(then, rel=1e-6)
    with ZipFile(path) as archive:
        saved = json.loads(archive.read("project.json"))
    if saved["version"] == VERSION:  # a field that was renamed would otherwise be dropped in silence
        assert holds(json.loads(msgspec.json.encode(project)), saved["project"])
