"""A clean Debian in a folder, with one ordinary user."""

import os
from pathlib import Path

from build_scripts import system_packages
from build_scripts.processes import Command, SetupError, must

HOME = "/home/user"
_USER_ID = 1000


def apt_mirror() -> str:
    """Where this machine's apt gets Debian from."""
    mirrors = must(["apt-get", "indextargets", "--format", "$(REPO_URI)", "Label: Debian"]).split()
    if not mirrors:
        raise SetupError("apt knows no Debian mirror here. Run apt-get update, or name one with --mirror.")
    return mirrors[0]


class DebianRoot:
    def __init__(self, folder: Path, suite: str, mirror: str) -> None:
        system_packages.provide_programs(debootstrap="debootstrap")
        self.folder = folder
        must(["debootstrap", "--variant=minbase", suite, folder, mirror])
        self.outside("/dev/shm").chmod(0o1777)  # worker processes keep their locks there
        self.as_root("useradd", "--create-home", f"--uid={_USER_ID}", "--user-group", "user")
        self.apt("update")

    def outside(self, path: str) -> Path:
        return self.folder / path.lstrip("/")

    def apt(self, *arguments: str) -> None:
        self.as_root("env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-y", *arguments)

    def as_root(self, *command: str) -> str:
        return must([*self._enter(), *command])

    def as_user(self, *command: str) -> str:
        return must(self.user_command(*command))

    def user_command(self, *command: str) -> Command:
        drop = ["setpriv", f"--reuid={_USER_ID}", f"--regid={_USER_ID}", "--clear-groups"]
        variables = [f"HOME={HOME}", "PATH=/usr/bin", "LANG=C.UTF-8", f"DISPLAY={os.environ['DISPLAY']}"]
        return [*self._enter(), *drop, "env", "-i", f"--chdir={HOME}", *variables, *command]

    def _enter(self) -> list[str]:
        # In namespaces of its own, no mount or process outlives the command, so the folder is safe to delete.
        # The shell stays as process 1, because a process that changes its user escapes --kill-child.
        namespaces = ["unshare", "--pid", "--kill-child", "--mount-proc", f"--root={self.folder}"]
        return [*namespaces, "/bin/sh", "-c", 'PATH=/usr/sbin:/usr/bin; "$@"; exit', "sh"]
