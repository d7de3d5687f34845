"""Keep .venv in step with pyproject.toml and the lock file."""

import hashlib
import shutil
import sys
import tomllib
import venv
from pathlib import Path

from build_scripts import system_packages
from build_scripts.processes import ROOT, Command, SetupError, run_step, say, works
from build_scripts.system_packages import Need

VENV = ROOT / ".venv"
PYPROJECT = ROOT / "pyproject.toml"
LOCK = ROOT / "build_scripts" / "requirements.lock"

PIP = Need("pip", debian="python3-pip", arch="python-pip", rpm="python3-pip")


def program(name: str, folder: Path | None = None) -> Path:
    """Where a virtual environment, ours by default, keeps a command."""
    return (folder or VENV) / (f"Scripts/{name}.exe" if sys.platform == "win32" else f"bin/{name}")


def requirements(*, dev: bool) -> list[str]:
    """What it takes to install and run the product and, with `dev`, to test and check it."""
    config = tomllib.loads(PYPROJECT.read_text(encoding="utf-8"))
    groups = config["dependency-groups"]
    return [*config["project"]["dependencies"], *groups["build"], *(groups["dev"] if dev else [])]


def set_up(*, dev: bool) -> None:
    stamp = VENV / "set-up.stamp"
    # A set-up for development serves plain use too.
    good_stamps = {_fingerprint(dev=dev), _fingerprint(dev=True)}
    if program("python").exists() and stamp.exists() and stamp.read_text() in good_stamps:
        return

    say(f"Setting up Fuzzyloom in {VENV}. The first time takes a minute or two.")
    _create_venv()
    stamp.unlink(missing_ok=True)
    # As constraints, the locked versions apply without bringing the development tools to every user.
    _pip_install("--constraint", LOCK.relative_to(ROOT), *requirements(dev=dev))
    _pip_install("--quiet", "--no-deps", "--no-build-isolation", "--editable", ".")
    stamp.write_text(_fingerprint(dev=dev))


def write_lock() -> None:
    """Lock for every supported system and Python. Versions that are locked already stay if they can."""
    uv: str | Path | None = shutil.which("uv")
    if uv is None:
        _create_venv()
        _pip_install("uv")
        uv = program("uv")
    sources = [PYPROJECT.name, "--group", "build", "--group", "bundle", "--group", "dev"]
    options = ["--universal", "--python-version", "3.11", "--no-header", "--no-annotate", "--quiet"]
    if not run_step([uv, "pip", "compile", *sources, *options, "--output-file", LOCK]):
        raise SetupError("The versions could not be locked. The lines above say why.")
    say(f"Wrote {LOCK}")


def _fingerprint(*, dev: bool) -> str:
    # The folder counts, since an editable install breaks when its checkout moves.
    state = (ROOT, PYPROJECT.read_bytes(), LOCK.read_bytes(), dev)
    return hashlib.sha256(ascii(state).encode()).hexdigest()


def _create_venv() -> None:
    if not works([program("python"), "-c", "import sys; sys.exit(sys.version_info < (3, 11))"]):
        venv.create(VENV, clear=True, symlinks=sys.platform != "win32")


def _find_pip() -> Command | None:
    python = program("python")
    own: Command = [python, "-m", "pip"]
    if works([*own, "--version"]) or works([python, "-m", "ensurepip"]):
        return own
    # Debian and Ubuntu leave ensurepip out of Python, but the system's pip can fill a virtual environment.
    borrowed: Command = [sys.executable, "-m", "pip", "--python", python]
    return borrowed if works([*borrowed, "--version"]) else None


def _pip_install(*arguments: str | Path) -> None:
    pip = _find_pip()
    if pip is None:
        system_packages.install_if_permitted([PIP])
        pip = _find_pip()
    if pip is None:
        raise SetupError(system_packages.advice([PIP]))
    if not run_step([*pip, "install", "--disable-pip-version-check", *arguments]):
        raise SetupError(
            "The packages could not be installed. The lines above say why.\n"
            "Check the internet connection and the free disk space, then run this command again."
        )
