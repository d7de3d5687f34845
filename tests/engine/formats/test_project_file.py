import json
import os
import subprocess
import sys
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from fuzzyloom.data.options import ReadOptions
from fuzzyloom.formats.project import Model, Project
from fuzzyloom.formats.project_file import VERSION, load_project, save_project
from fuzzyloom.jobs.opening import open_project, open_table
from fuzzyloom.messages import UserError
from tests.strategies import systems


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("projects")


def rewrite(path: Path, content: bytes):
    with ZipFile(path, "w", ZIP_DEFLATED) as archive:
        archive.writestr("project.json", content)


@given(systems(unicode_names=True))
def test_any_system_survives_saving(folder, system):
    project = Project(model=Model(system=system))
    save_project(project, folder / "a.fuzzyloom")
    assert load_project(folder / "a.fuzzyloom") == (project, None)


@given(systems(), st.data())
def test_damage_is_reported_or_harmless(folder, system, data):
    project, path = Project(model=Model(system=system)), folder / "b.fuzzyloom"
    save_project(project, path)
    content = bytearray(path.read_bytes())
    content[data.draw(st.integers(0, len(content) - 1))] ^= data.draw(st.integers(1, 255))
    path.write_bytes(content)
    try:
        assert load_project(path)[0] == project
    except UserError as error:
        assert error.message.kind in ("damaged-project", "project-too-large")


def test_rows_are_saved_only_on_request(plants, tmp_path):
    opened, path = open_table(Project(), plants, ReadOptions()), tmp_path / "a.fuzzyloom"
    save_project(opened.project, path, opened.table)
    assert load_project(path)[1] is None
    save_project(replace(opened.project, include_data=True), path, opened.table)
    plants.unlink()
    for before, after in zip(opened.table.columns, open_project(path).table.columns, strict=True):
        assert (before.name, before.labels, before.unit) == (after.name, after.labels, after.unit)
        np.testing.assert_array_equal(before.values, after.values)


def test_the_table_is_found_beside_a_moved_project_and_missed_without_harm(plants, tmp_path):
    (moved := tmp_path / "moved").mkdir()
    save_project(open_table(Project(), plants, ReadOptions()).project, moved / "a.fuzzyloom")
    plants = plants.rename(moved / plants.name)
    assert open_project(moved / "a.fuzzyloom").table.rows == 150
    plants.write_text(plants.read_text() + "1,north,1,1,clay,12\n")
    assert [note.kind for note in open_project(moved / "a.fuzzyloom").notes] == ["data-changed"]
    plants.unlink()
    assert [note.kind for note in open_project(moved / "a.fuzzyloom").notes] == ["data-absent"]


def test_newer_and_oversized_projects_are_refused(tmp_path):
    rewrite(path := tmp_path / "a.fuzzyloom", json.dumps({"version": VERSION + 1, "project": [1]}).encode())
    with pytest.raises(UserError, match="newer Fuzzyloom"):
        load_project(path)
    rewrite(path, b" " * (51 << 20))
    with pytest.raises(UserError, match="50 MB"):
        load_project(path)


def test_a_failed_save_leaves_the_old_file_whole(tmp_path, monkeypatch):
    save_project(Project(), path := tmp_path / "a.fuzzyloom")

    def full(_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(UserError, match="No space left"):
        save_project(Project(include_data=True), path)
    assert load_project(path)[0] == Project()
    assert list(tmp_path.iterdir()) == [path]


def test_a_kill_during_a_save_leaves_the_old_file_whole(tmp_path):
    save_project(Project(), path := tmp_path / "a.fuzzyloom")
    script = (
        "import os, pathlib, sys; from fuzzyloom.formats.project_file import *;"
        "os.fsync = lambda _: os._exit(9);"
        "save_project(Project(include_data=True), pathlib.Path(sys.argv[1]))"
    )
    assert subprocess.run([sys.executable, "-c", script, path]).returncode == 9
    assert load_project(path)[0] == Project()


def test_a_read_only_file_is_not_replaced(tmp_path, monkeypatch):
    save_project(Project(), path := tmp_path / "a.fuzzyloom")
    monkeypatch.setattr(os, "access", lambda *_: False)  # permissions do not bind an administrator
    with pytest.raises(UserError, match="read-only"):
        save_project(Project(include_data=True), path)
    assert load_project(path)[0] == Project()
