"""The decisions of build_scripts/run.py. Installers are replaced by recorders, so nothing is installed."""

import runpy
import subprocess
import sys
from pathlib import Path

import pytest

from build_scripts import commands, environment, qt_libraries, system_packages
from build_scripts.processes import ROOT, SetupError, run_step

RUN = ROOT / "build_scripts" / "run.py"
linux_only = pytest.mark.skipif(sys.platform != "linux", reason="only Linux needs system packages")


def test_an_old_python_is_told_which_to_get(monkeypatch):
    with monkeypatch.context() as patch, pytest.raises(SystemExit, match=r"needs Python 3\.11 or newer"):
        patch.setattr(sys, "version_info", (3, 10, 0))
        runpy.run_path(str(RUN), run_name="__main__")


def test_it_starts_from_any_folder_with_the_standard_library_alone(tmp_path):
    done = subprocess.run([sys.executable, "-IS", RUN, "dance"], cwd=tmp_path, capture_output=True, text=True)
    assert (done.returncode, done.stdout) == (2, "")
    assert "app [FILE]" in done.stderr


def test_set_up_steps_keep_standard_output_clean(capfd):
    assert run_step([sys.executable, "-c", "print('chatter')"])
    out, err = capfd.readouterr()
    assert (out, err.strip()) == ("", "chatter")


@pytest.fixture
def installs(tmp_path, monkeypatch):
    """The pip commands run for a scratch checkout."""
    for name in ("PYPROJECT", "LOCK"):
        source = getattr(environment, name)
        (tmp_path / source.name).write_bytes(source.read_bytes())
        monkeypatch.setattr(environment, name, tmp_path / source.name)
    monkeypatch.setattr(environment, "ROOT", tmp_path)
    monkeypatch.setattr(environment, "VENV", tmp_path / ".venv")
    steps = []
    monkeypatch.setattr(environment, "works", lambda command: Path(command[0]).exists())
    monkeypatch.setattr(environment, "run_step", lambda command: steps.append(command) or True)
    return steps


def does_work(installs, *, dev):
    installs.clear()
    environment.set_up(dev=dev)
    return bool(installs)


def test_set_up_runs_once_and_adds_the_tools_only_when_they_are_needed(installs):
    assert does_work(installs, dev=False)
    assert "pytest" not in installs[0]
    assert Path(environment.LOCK.name) in installs[0]
    assert not does_work(installs, dev=False)
    assert does_work(installs, dev=True)
    assert "pytest" in installs[0]
    assert not does_work(installs, dev=True)
    assert not does_work(installs, dev=False)


@pytest.mark.parametrize("name", ["PYPROJECT", "LOCK"])
def test_a_changed_file_sets_up_again(installs, name):
    environment.set_up(dev=False)
    path = getattr(environment, name)
    path.write_bytes(path.read_bytes() + b"# changed\n")
    assert does_work(installs, dev=False)


def test_an_environment_that_lost_its_python_is_rebuilt(installs):
    environment.set_up(dev=False)
    environment.program("python").unlink()
    assert does_work(installs, dev=False)
    assert environment.program("python").exists()


def test_a_failed_set_up_is_explained_and_tried_again(installs, monkeypatch, capsys):
    with monkeypatch.context() as patch:
        patch.setattr(environment, "run_step", lambda command: False)
        assert commands.main(["setup"]) == 1
    assert "could not be installed" in capsys.readouterr().err
    assert does_work(installs, dev=True)


def test_without_ensurepip_the_system_pip_fills_the_environment(installs, monkeypatch):
    monkeypatch.setattr(environment, "works", lambda command: command[0] == sys.executable)
    environment.set_up(dev=False)
    assert installs[0][:5] == [sys.executable, "-m", "pip", "--python", environment.program("python")]


class Debian:
    """A Debian machine with an ordinary user, which lacks two of Qt's libraries."""

    def __init__(self, monkeypatch):
        self.root = self.sudo = False
        self.font = True
        self.lacks = {"libEGL.so.1": "libegl1", "libxcb-cursor.so.0": "libxcb-cursor0"}
        self.steps = []
        monkeypatch.setattr(system_packages, "package_manager", lambda: "apt-get")
        monkeypatch.setattr(system_packages, "is_root", lambda: self.root)
        monkeypatch.setattr(system_packages, "works", lambda command: self.sudo)
        monkeypatch.setattr(system_packages, "run_step", self.run_step)
        monkeypatch.setattr(qt_libraries, "can_load", lambda name: name not in self.lacks)
        monkeypatch.setattr(qt_libraries, "has_font", lambda: self.font)

    def run_step(self, command):
        self.steps.append(command)
        self.lacks = {name: package for name, package in self.lacks.items() if package not in command}


@pytest.fixture
def debian(monkeypatch):
    return Debian(monkeypatch)


def test_with_no_pip_at_all_its_package_is_named(installs, debian, monkeypatch):
    monkeypatch.setattr(environment, "works", lambda command: False)
    with pytest.raises(SetupError, match=r"sudo apt-get install .* python3-pip"):
        environment.set_up(dev=False)


@linux_only
@pytest.mark.parametrize("right", ["root", "sudo"])
def test_missing_libraries_are_installed_when_permitted(debian, right):
    setattr(debian, right, True)
    qt_libraries.provide("xcb")
    assert not debian.lacks
    assert {step[:2] == ["sudo", "-n"] for step in debian.steps} == {right == "sudo"}


@linux_only
@pytest.mark.parametrize(
    ("platform", "packages"), [("xcb", "libegl1 libxcb-cursor0"), ("offscreen", "libegl1")]
)
def test_otherwise_one_command_names_just_what_is_missing(debian, platform, packages):
    with pytest.raises(SetupError, match=f"sudo apt-get install -y --no-install-recommends {packages}\n"):
        qt_libraries.provide(platform)
    assert not debian.steps


@linux_only
def test_a_missing_font_is_named_but_stops_nothing(debian, capsys):
    debian.lacks, debian.font = {}, False
    qt_libraries.provide("xcb")
    assert "fonts-dejavu-core" in capsys.readouterr().err


@pytest.fixture
def started(installs, debian, monkeypatch):
    """The commands that were handed control, on a machine with no screen."""
    for name in ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"):
        monkeypatch.delenv(name, raising=False)
    handed = []
    monkeypatch.setattr(commands, "hand_over", lambda command: handed.append(command) or 0)
    return handed


@linux_only
def test_with_no_screen_app_points_to_the_command_line(started, capsys):
    assert commands.main(["app"]) == 1
    assert f"run.py cli learn {commands.EXAMPLE}" in capsys.readouterr().err
    assert (ROOT / commands.EXAMPLE).is_file()
    assert not started


def test_app_opens_the_given_file(started, debian, monkeypatch):
    debian.lacks = {}
    monkeypatch.setenv("DISPLAY", ":0")
    assert commands.main(["app", "my table.csv"]) == 0
    assert started == [[environment.program("fuzzyloom"), "my table.csv"]]


def test_cli_passes_its_options_on_and_needs_nothing_of_qt(started, capsys):
    assert commands.main(["cli", "learn", "--help"]) == 0
    assert started == [[environment.program("fuzzyloom-cli"), "learn", "--help"]]
    assert capsys.readouterr().out == ""
