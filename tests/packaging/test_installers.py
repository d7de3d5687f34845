"""The installers' recipes, over a stand-in for the bundle."""

import shutil
import subprocess

import pytest
from click.testing import CliRunner

from build_scripts.installers import linux, windows
from build_scripts.processes import SetupError, must
from build_scripts.trials import usage
from fuzzyloom import __version__, cli
from fuzzyloom.formats.project import Model, Project
from fuzzyloom.formats.project_file import SUFFIX, load_project, save_project
from fuzzyloom.learning.settings import LearnSettings, Method
from fuzzyloom.model.designs import greenhouse_fan


@pytest.fixture
def folders(tmp_path):
    bundle, stage, dist = (tmp_path / name for name in ("bundle", "stage", "dist"))
    for folder in (bundle / "_internal" / "a $b", stage, dist):
        folder.mkdir(parents=True)
    (bundle / "_internal" / "a $b" / "data.txt").write_text("data")
    for command in ("fuzzyloom", "fuzzyloom-cli"):
        shutil.copy(shutil.which("true") or __file__, bundle / command)
    return bundle, stage, dist


def test_the_deb_and_the_archive_hold_working_commands(qapp, folders, tmp_path, tool):
    tool("dpkg-shlibdeps")
    tool("zstd")
    deb, archive = linux.pack(*folders)
    assert must(["dpkg-deb", "--field", deb, "Version"]).strip() == __version__
    assert must(["dpkg-deb", "--field", deb, "Depends"]).startswith("libc6 (>= ")
    root = tmp_path / "root"
    must(["dpkg-deb", "--raw-extract", deb, root])
    must(["md5sum", "--check", "DEBIAN/md5sums"], root)
    assert f'"*{SUFFIX}"' in (root / "usr/share/mime/packages/fuzzyloom.xml").read_text()
    must(["tar", "--extract", "--file", archive], tmp_path)
    for program in (root / "usr/bin/fuzzyloom-cli", tmp_path / "fuzzyloom/fuzzyloom"):
        assert subprocess.call([program]) == 0


def test_a_deb_past_the_limit_fails_the_build(qapp, folders, monkeypatch, tool):
    tool("dpkg-shlibdeps")
    tool("zstd")
    monkeypatch.setattr(linux, "MOST_MEGABYTES", 0.001)
    with pytest.raises(SetupError, match="is over"):
        linux.pack(*folders)


def test_the_windows_uninstaller_names_each_file_before_its_folder(folders):
    assert windows.removal(folders[0]).splitlines()[-3:] == [
        r'Delete "$INSTDIR\_internal\a $$b\data.txt"',
        r'RMDir "$INSTDIR\_internal\a $$b"',
        r'RMDir "$INSTDIR\_internal"',
    ]


def test_the_windows_installer_compiles_without_a_warning(qapp, folders, tool):
    tool("makensis")
    (installer,) = windows.pack(*folders)
    assert b'level="asInvoker"' in installer.read_bytes()  # it asks for no administrator


def test_the_trial_finds_every_method():
    text = CliRunner().invoke(cli.main, ["learn", "--help"]).output
    assert usage.methods_in(text) == list(Method)


def test_the_trial_starts_from_a_project_with_settings_but_no_rules(tmp_path):
    path, settings = tmp_path / "start.fuzzyloom", LearnSettings(method=Method.PLAIN)
    save_project(Project(model=Model(system=greenhouse_fan()), settings=settings), path)
    usage.forget_model(path)
    assert load_project(path)[0] == Project(settings=settings)
