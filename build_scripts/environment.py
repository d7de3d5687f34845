"""Keep .venv and the build environment in step with pyproject.toml and the lock file."""

import hashlib
import shutil
import sys
import tomllib
import venv
from pathlib import Path

from build_scripts import system_packages
from build_scripts.processes import BUILD, ROOT, Command, SetupError, run_step, say, works
from build_scripts.system_packages import Need

VENV = ROOT / ".venv"
BUILD_VENV = BUILD / "venv"
PYPROJECT = ROOT / "pyproject.toml"
LOCK = ROOT / "build_scripts" / "requirements.lock"

_STAMP = "set-up.stamp"

PIP = Need("pip", debian="python3-pip", arch="python-pip", rpm="python3-pip")


def program(name: str, folder: Path | None = None) -> Path:
    """Where a virtual environment, ours by default, keeps a command."""
    return (folder or VENV) / (f"Scripts/{name}.exe" if sys.platform == "win32" else f"bin/{name}")


def requirements(*groups: str) -> list[str]:
    """What it takes to install and run the product, with these dependency groups."""
    config = tomllib.loads(PYPROJECT.read_text(encoding="utf-8"))
    added = (name for group in ("build", *groups) for name in config["dependency-groups"][group])
    return [*config["project"]["dependencies"], *added]


def set_up(*, dev: bool) -> None:
    # A set-up for development serves plain use too.
    if not _holds(VENV, "dev"):
        _fill(VENV, *(["dev"] if dev else []))


def set_up_for_building() -> None:
    """Apart from .venv, because PyInstaller bundles whatever optional package it finds, such as pandas."""
    _fill(BUILD_VENV, "bundle")


def _holds(folder: Path, *groups: str) -> bool:
    stamp = folder / _STAMP
    return program("python", folder).exists() and stamp.exists() and stamp.read_text() == _fingerprint(groups)


def _fill(folder: Path, *groups: str) -> None:
    if _holds(folder, *groups):
        return
    say(f"Setting up Fuzzyloom in {folder}. The first time takes a minute or two.")
    _create_venv(folder)
    (folder / _STAMP).unlink(missing_ok=True)
    # As constraints, the locked versions apply without bringing the development tools to every user.
    _pip_install(folder, "--constraint", LOCK.relative_to(ROOT), *requirements(*groups))
    _pip_install(folder, "--quiet", "--no-deps", "--no-build-isolation", "--editable", ".")
    (folder / _STAMP).write_text(_fingerprint(groups))


def write_lock() -> None:
    """Lock for every supported system and Python. Versions that are locked already stay if they can."""
    uv: str | Path | None = shutil.which("uv")
    if uv is None:
        _create_venv(VENV)
        _pip_install(VENV, "uv")
        uv = program("uv")
    sources = [PYPROJECT.name, "--group", "build", "--group", "bundle", "--group", "dev"]
    options = ["--universal", "--python-version", "3.11", "--no-header", "--no-annotate", "--quiet"]
    if not run_step([uv, "pip", "compile", *sources, *options, "--output-file", LOCK]):
        raise SetupError("The versions could not be locked. The lines above say why.")
    say(f"Wrote {LOCK}")


def _fingerprint(groups: tuple[str, ...]) -> str:
    # The folder counts, since an editable install breaks when its checkout moves.
    state = (ROOT, PYPROJECT.read_bytes(), LOCK.read_bytes(), groups)
    return hashlib.sha256(ascii(state).encode()).hexdigest()


def _create_venv(folder: Path) -> None:
    if not works([program("python", folder), "-c", "import sys; sys.exit(sys.version_info < (3, 11))"]):
        venv.create(folder, clear=True, symlinks=sys.platform != "win32")


def _find_pip(folder: Path) -> Command | None:
    python = program("python", folder)
    own: Command = [python, "-m", "pip"]
    if works([*own, "--version"]) or works([python, "-m", "ensurepip"]):
        return own
    # Debian and Ubuntu leave ensurepip out of Python, but the system's pip can fill a virtual environment.
    borrowed: Command = [sys.executable, "-m", "pip", "--python", python]
    return borrowed if works([*borrowed, "--version"]) else None


def _pip_install(folder: Path, *arguments: str | Path) -> None:
    pip = _find_pip(folder)
    if pip is None:
        system_packages.install_if_permitted([PIP])
        pip = _find_pip(folder)
    if pip is None:
        raise SetupError(system_packages.advice([PIP]))
    if not run_step([*pip, "install", "--disable-pip-version-check", *arguments]):
        raise SetupError(
            "The packages could not be installed. The lines above say why.\n"
            "Check the internet connection and the free disk space, then run this command again."
        )
