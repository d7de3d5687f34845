"""The disk image."""

import platform
from pathlib import Path

from build_scripts.processes import must
from fuzzyloom import __version__

BUNDLE = "Fuzzyloom.app"


def find_tools() -> None:
    """PyInstaller signs with Apple's command line tools. This fails if they are not installed."""
    must(["xcode-select", "--print-path"])


def pack(bundle: Path, stage: Path, dist: Path) -> list[Path]:
    must(["ditto", bundle, stage / bundle.name])  # keeps the links and the signature
    (stage / "Applications").symlink_to("/Applications")
    image = dist / f"fuzzyloom-{__version__}-macos-{platform.machine()}.dmg"
    options = ["-volname", "Fuzzyloom", "-fs", "HFS+", "-format", "ULFO", "-ov"]
    must(["hdiutil", "create", *options, "-srcfolder", stage, image])
    return [image]
