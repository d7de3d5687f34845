"""The built wheel, installed away from the checkout."""

import os
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path

import pytest

from build_scripts.environment import program
from build_scripts.processes import ROOT
from fuzzyloom import __version__


def output_of(*command, cwd):
    variables = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    done = subprocess.run(
        command, cwd=cwd, env=variables | {"PYTHONUTF8": "1"}, capture_output=True, encoding="utf-8"
    )
    assert done.returncode == 0, done.stderr
    return done.stdout.strip()


@pytest.fixture(scope="module")
def home(tmp_path_factory):
    return tmp_path_factory.mktemp("wheel").resolve()


@pytest.fixture(scope="module")
def installed(home):
    """A function that runs a command of a new environment with the wheel in it."""
    folder = home / "venv"

    def run(name, *arguments):
        return output_of(program(name, folder), *arguments, cwd=home)

    output_of(sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", home, cwd=ROOT)
    (wheel,) = home.glob("*.whl")
    venv.create(folder, symlinks=sys.platform != "win32")
    pip = [sys.executable, "-m", "pip", "--python", program("python", folder)]
    output_of(*pip, "install", "--no-deps", "--no-index", "--no-compile", wheel, cwd=home)
    # Lend our dependencies. Python skips the .pth files among them, so the editable source stays unseen.
    packages = run("python", "-c", "import sysconfig; print(sysconfig.get_path('purelib'))")
    Path(packages, "dependencies.pth").write_text(sysconfig.get_path("purelib"), encoding="locale")
    return run


def test_the_wheel_holds_every_file_of_the_three_packages(installed, home):
    for source in ("engine/fuzzyloom", "gui/fuzzyloom_gui", "resources/fuzzyloom_resources"):
        name = Path(source).name
        found = installed("python", "-c", f"import importlib.util as u; print(u.find_spec('{name}').origin)")
        assert Path(found).is_relative_to(home)
        manual = {"manual" / file for file in files_in(ROOT / "docs") if name == "fuzzyloom_resources"}
        assert files_in(Path(found).parent) == files_in(ROOT / source) | manual


def files_in(folder):
    files = (path for path in folder.rglob("[!.]*") if path.is_file())
    return {path.relative_to(folder) for path in files if "__pycache__" not in path.parts}


def test_the_command_line_learns_rules_from_a_packaged_example(installed):
    table = installed("python", "-c", "from fuzzyloom_resources import EXAMPLES; print(EXAMPLES[1].path)")
    installed("fuzzyloom-cli", "learn", table, "-o", "cars.fuzzyloom", "--max-rules", "8")
    rules = installed("fuzzyloom-cli", "rules", "cars.fuzzyloom").splitlines()
    assert 1 <= len(rules) <= 8
    assert all("IF " in rule and "THEN Fuel economy" in rule for rule in rules)


def test_the_window_command_prints_the_version(installed):
    version = __version__
    assert version in installed("fuzzyloom", "--version").split()
