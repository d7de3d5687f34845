"""The licences of everything in the bundle, as one text file for each part."""

import json
import shutil
import sys
import sysconfig
from collections.abc import Iterable
from importlib.metadata import distribution
from pathlib import Path

from PySide6.QtCore import qVersion

from build_scripts.processes import must
from fuzzyloom_gui.dialogs.about import package_notice, package_notices

_TEXTS = Path(__file__).with_name("licences")


def write(folder: Path, system_libraries: Iterable[Path]) -> list[Path]:
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    found = package_notices() | _natives() | dict(map(_debian_notice, system_libraries))
    for title, text in found.items():
        (folder / f"{title}.txt").write_text(text, encoding="utf-8")
    return sorted(folder.iterdir())


def _natives() -> dict[str, str]:
    """What the wheels bring no text for."""
    # Windows keeps Python's licence beside the program, and the other systems beside the library.
    python = Path(sys.base_prefix if sys.platform == "win32" else sysconfig.get_path("stdlib"), "LICENSE.txt")
    return {
        "Python": python.read_text(encoding="utf-8"),
        "PyInstaller": package_notice(distribution("pyinstaller")),
        "Qt": "\n\n".join([_text("Qt").format(version=qVersion()), _text("LGPL-3.0"), _text("GPL-3.0")]),
        "ICU": _text("ICU"),
        "Rust crates in python-calamine": f"{_crates()}\n\n{_text('Apache-2.0')}",
    }


def _text(name: str) -> str:
    return (_TEXTS / f"{name}.txt").read_text(encoding="utf-8")


def _crates() -> str:
    (bill,) = (file for file in distribution("python-calamine").files or () if file.match("*.cyclonedx.json"))
    return "\n".join(
        f"{crate['name']} {crate['version']}: {', '.join(one['expression'] for one in crate['licenses'])}. "
        + crate.get("author", "")
        for crate in json.loads(bill.read_text(encoding="utf-8"))["components"]
    )


def _debian_notice(library: Path) -> tuple[str, str]:
    # A pattern, because dpkg may know the file under /lib or under /usr/lib.
    package = must(["dpkg-query", "--search", f"*/{library.parent.name}/{library.name}"]).split(":")[0]
    return package, Path("/usr/share/doc", package, "copyright").read_text(encoding="utf-8")
