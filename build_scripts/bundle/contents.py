"""What goes into the bundle, and what stays out."""

import re
import sys
from collections.abc import Iterable
from pathlib import Path, PurePath

# PyInstaller's entry for a file: its name in the bundle, its source (or a link's target), and its kind.
Entry = tuple[str, str, str]

PACKAGES = ("fuzzyloom", "fuzzyloom_gui", "fuzzyloom_resources")

# Libraries mention these without needing them for our work. scikit-learn imports the rest of SciPy.
UNUSED_MODULES = [
    *(f"PySide6.Qt{name}" for name in ("DBus", "Network", "Test", "UiTools")),
    *(f"scipy.{name}" for name in ("cluster", "datasets", "fftpack", "io", "odr", "signal")),
    *("pyqtgraph.examples", "pyqtgraph.opengl", "sklearn.datasets"),
    *("_distutils_hack", "curses", "pkg_resources", "readline", "setuptools", "sqlite3", "ssl", "tkinter"),
]

_UNUSED_FILES = re.compile(
    r"""
    PySide6/(Qt/)?plugins/(
        egldeviceintegrations | generic | networkinformation | tls
        | wayland-graphics-integration-client | xcbglintegrations  # nothing is drawn with OpenGL
        | imageformats/(?!(lib)?q(svg|jpeg|ico)\.)
        | platforminputcontexts/.*virtualkeyboard
        | platforms/(?!(lib)?q(cocoa|offscreen|wayland|windows|xcb)\.)
    )
    | (^|/)(lib)?Qt6?(EglFS|EglFs|Network|Pdf|Qml|Quick|VirtualKeyboard)
    | opengl32sw\.dll
    | PySide6/(Qt/)?translations/
    | ^(scipy|sklearn)/.*\.(c|cpp|h|pxd|pxi|pyx|tp|build)$
    | ^(scipy|sklearn)/(.*/)?(tests|datasets)/
    """,
    re.VERBOSE,
)
# Of a Linux system's own libraries, only those that a desktop may lack or name otherwise are taken along.
# Copies of the rest (fontconfig, GLib, libstdc++...) would clash with a newer system's drivers and settings.
_CARRIED = re.compile(r"lib(python|bz2|ffi|xcb-(cursor|icccm|image|keysyms|render-util|util)\.)")
_SYSTEM_FOLDERS = ("/lib", "/lib64", "/usr/lib", "/usr/lib64")


def wanted(entries: Iterable[Entry], beside: Iterable[Entry] = ()) -> list[Entry]:
    """The entries to keep. A link stays only if its target does, here or among those `beside`."""
    kept = [entry for entry in entries if not _is_unused(entry)]
    paths = (PurePath(name) for name, _, _ in (*kept, *beside))
    present = {part for path in paths for part in (path, *path.parents)}
    # Links inside a macOS framework lead through other links, and go or stay with the framework.
    return [
        (name, source, kind)
        for name, source, kind in kept
        if kind != "SYMLINK" or len(PurePath(name).parts) > 1 or PurePath(source) in present
    ]


def from_the_system(entries: Iterable[Entry]) -> list[Path]:
    return [Path(entry[1]) for entry in entries if _is_system_library(entry)]


def _is_unused(entry: Entry) -> bool:
    name = PurePath(entry[0]).as_posix()
    return bool(_UNUSED_FILES.search(name)) or (_is_system_library(entry) and not _CARRIED.match(name))


def _is_system_library(entry: Entry) -> bool:
    name, source, kind = entry
    in_system = any(PurePath(source).is_relative_to(folder) for folder in _SYSTEM_FOLDERS)
    return sys.platform == "linux" and kind == "BINARY" and "/" not in name and in_system
