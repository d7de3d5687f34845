"""`check-deb`: install the .deb in a clean Debian that has no Python, use it, and remove it."""

import argparse
import shutil
import tempfile
from pathlib import Path

from build_scripts import system_packages
from build_scripts.processes import DIST, SetupError, say
from build_scripts.trials import screen, usage
from build_scripts.trials.debian_root import HOME, DebianRoot, apt_mirror
from build_scripts.trials.usage import expect

# What a desktop looks in, and what it must find there while the package is installed.
_REGISTERED = {
    "/usr/share/mime/globs": "application/x-fuzzyloom:*.fuzzyloom",
    "/usr/share/applications/mimeinfo.cache": "application/x-fuzzyloom=fuzzyloom.desktop",
}


def newest_deb() -> Path:
    found = sorted(DIST.glob("*.deb"), key=lambda path: path.stat().st_mtime)
    if not found:
        raise SetupError("There is no .deb yet. Make one with: python3 build_scripts/run.py build")
    return found[-1]


def main(arguments: list[str]) -> None:
    parser = argparse.ArgumentParser(prog="run.py check-deb", description=__doc__)
    parser.add_argument("deb", nargs="?", type=Path, help="default: the newest in dist/")
    parser.add_argument("--suite", default="bookworm", help="the Debian release (default: %(default)s)")
    parser.add_argument("--mirror", help="default: the one that apt uses on this machine")
    options = parser.parse_args(arguments)
    deb = options.deb or newest_deb()
    expect(deb.is_file(), f"{deb} does not exist.")
    expect(system_packages.is_root(), "Making a Debian root needs an administrator. Run this with sudo.")
    # Not in /tmp, where devices are often forbidden.
    with tempfile.TemporaryDirectory(dir="/var/tmp") as folder, screen.desktop():
        say(f"Making a clean Debian {options.suite}")
        root = DebianRoot(Path(folder, "root"), options.suite, options.mirror or apt_mirror())
        _install(root, deb)
        usage.use(root)
        _remove(root)
    print(f"{deb.name} installs, works and uninstalls cleanly.")


def _install(root: DebianRoot, deb: Path) -> None:
    """The screen and the keyboard stay outside, so the root holds only what the package asks for."""
    say("Installing")
    copy = shutil.copyfile(deb, root.outside("/tmp/package.deb"))
    root.apt("install", "--no-install-recommends", "/tmp/package.deb")
    copy.unlink()
    expect(not list(root.outside("/usr/bin").glob("python*")), "The root has a Python.")
    root.as_user("fuzzyloom-cli", "--self-test")


def _remove(root: DebianRoot) -> None:
    say("Checking the menu entry and the file type")
    root.apt("install", "--no-install-recommends", "desktop-file-utils", "shared-mime-info")
    root.as_root("desktop-file-validate", "/usr/share/applications/fuzzyloom.desktop")
    for path, line in _REGISTERED.items():
        expect(line in root.outside(path).read_text(encoding="utf-8"), f"{path} lacks {line}.")
    changed = root.as_root("dpkg", "--verify", "fuzzyloom")
    expect(not changed, f"Installed files have changed:\n{changed}")

    say("Uninstalling")
    root.apt("remove", "fuzzyloom")
    left = root.as_root(
        "find", "/", "-xdev", "-path", HOME, "-prune", "-o", "-iname", "*fuzzyloom*", "-print"
    )
    expect(not left, f"These were left behind:\n{left}")
    for path, line in _REGISTERED.items():
        expect(line not in root.outside(path).read_text(encoding="utf-8"), f"{path} still has {line}.")
    expect(list(root.outside(HOME).glob("*.fuzzyloom")), "The user's projects are gone.")
