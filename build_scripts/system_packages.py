"""Install Linux system packages when that is permitted, or name the command that does."""

import os
import shlex
import shutil
import sys
from collections.abc import Sequence
from dataclasses import dataclass

from build_scripts.processes import SetupError, run_step, say, works

INSTALL_ARGUMENTS = {
    "apt-get": ["install", "-y", "--no-install-recommends"],
    "dnf": ["install", "-y"],
    "zypper": ["--non-interactive", "install"],
    "pacman": ["-S", "--needed", "--noconfirm"],
}


@dataclass(frozen=True)
class Need:
    """Something the system must have, and the package that holds it in each family of Linux."""

    name: str
    debian: str
    arch: str
    rpm: str

    def package(self, manager: str) -> str:
        return {"apt-get": self.debian, "pacman": self.arch}.get(manager, self.rpm)


def package_manager() -> str | None:
    return next((name for name in INSTALL_ARGUMENTS if shutil.which(name)), None)


def is_root() -> bool:
    return sys.platform != "win32" and os.geteuid() == 0


def install_steps(manager: str, needs: Sequence[Need]) -> list[list[str]]:
    packages = sorted({need.package(manager) for need in needs})
    # A fresh Debian or Ubuntu has no package list yet.
    refresh = [["apt-get", "update"]] if manager == "apt-get" else []
    return [*refresh, [manager, *INSTALL_ARGUMENTS[manager], *packages]]


def install_if_permitted(needs: Sequence[Need]) -> None:
    """Never asks for a password. The caller checks afterwards whether the needs are met."""
    manager = package_manager()
    if manager is None or not (is_root() or works(["sudo", "-n", "true"])):
        return
    say(f"Installing what this system lacks: {_names(needs)}")
    prefix = [] if is_root() else ["sudo", "-n"]
    for step in install_steps(manager, needs):
        run_step([*prefix, "env", "DEBIAN_FRONTEND=noninteractive", *step])


def provide_programs(**packages: str) -> None:
    """See that these programs are here. Each is given with its Debian package, as they serve the .deb."""

    def lacking() -> list[Need]:
        names = {name.replace("_", "-"): package for name, package in packages.items()}
        return [Need(name, *[package] * 3) for name, package in names.items() if not shutil.which(name)]

    if lacking():
        install_if_permitted(lacking())
    if lacking():
        raise SetupError(advice(lacking()))


def advice(needs: Sequence[Need]) -> str:
    lack = f"Fuzzyloom needs these, which this system lacks: {_names(needs)}."
    manager = package_manager()
    if manager is None:
        return f"{lack}\nInstall them with your system's package manager, then try again."
    prefix = [] if is_root() else ["sudo"]
    command = " && ".join(shlex.join([*prefix, *step]) for step in install_steps(manager, needs))
    return f"{lack}\nInstall them with this command, then try again:\n\n    {command}\n"


def _names(needs: Sequence[Need]) -> str:
    return ", ".join(need.name for need in needs)
