"""What Qt needs from a Linux system. On macOS and Windows its wheel holds everything."""

import ctypes
import os
import sys
from pathlib import Path

from build_scripts import system_packages
from build_scripts.processes import SetupError, say
from build_scripts.system_packages import Need


def _library(name: str, debian: str, arch: str) -> Need:
    # dnf and zypper find a package from the name of a library in it.
    return Need(name, debian, arch, rpm=f"{name}()(64bit)")


# To renew these lists after a Qt upgrade, run `readelf -d` on its libraries and platform plugins.
ALWAYS = (
    _library("libEGL.so.1", "libegl1", "libglvnd"),
    _library("libGL.so.1", "libgl1", "libglvnd"),
    _library("libX11.so.6", "libx11-6", "libx11"),
    _library("libdbus-1.so.3", "libdbus-1-3", "dbus"),
    _library("libfontconfig.so.1", "libfontconfig1", "fontconfig"),
    _library("libglib-2.0.so.0", "libglib2.0-0", "glib2"),
    _library("libgthread-2.0.so.0", "libglib2.0-0", "glib2"),
    _library("libxkbcommon.so.0", "libxkbcommon0", "libxkbcommon"),
    _library("libzstd.so.1", "libzstd1", "zstd"),
)
BY_PLATFORM = {
    "xcb": (
        _library("libX11-xcb.so.1", "libx11-xcb1", "libx11"),
        _library("libxcb-cursor.so.0", "libxcb-cursor0", "xcb-util-cursor"),
        _library("libxcb-icccm.so.4", "libxcb-icccm4", "xcb-util-wm"),
        _library("libxcb-image.so.0", "libxcb-image0", "xcb-util-image"),
        _library("libxcb-keysyms.so.1", "libxcb-keysyms1", "xcb-util-keysyms"),
        _library("libxcb-randr.so.0", "libxcb-randr0", "libxcb"),
        _library("libxcb-render.so.0", "libxcb-render0", "libxcb"),
        _library("libxcb-render-util.so.0", "libxcb-render-util0", "xcb-util-renderutil"),
        _library("libxcb-shape.so.0", "libxcb-shape0", "libxcb"),
        _library("libxcb-shm.so.0", "libxcb-shm0", "libxcb"),
        _library("libxcb-sync.so.1", "libxcb-sync1", "libxcb"),
        _library("libxcb-util.so.1", "libxcb-util1", "xcb-util"),
        _library("libxcb-xfixes.so.0", "libxcb-xfixes0", "libxcb"),
        _library("libxcb-xkb.so.1", "libxcb-xkb1", "libxcb"),
        _library("libxkbcommon-x11.so.0", "libxkbcommon-x11-0", "libxkbcommon-x11"),
    ),
    "wayland": (
        _library("libwayland-client.so.0", "libwayland-client0", "wayland"),
        _library("libwayland-cursor.so.0", "libwayland-cursor0", "wayland"),
    ),
}
FONT = Need("a font", debian="fonts-dejavu-core", arch="ttf-dejavu", rpm="font(dejavusans)")
FONT_FOLDERS = ("/usr/share/fonts", "/usr/local/share/fonts", "~/.local/share/fonts", "~/.fonts")


def screen_platform() -> str | None:
    """The Qt platform that a window would open on, or None if there is no screen."""
    if chosen := os.environ.get("QT_QPA_PLATFORM"):
        return chosen
    if sys.platform != "linux":
        return "native"
    if os.environ.get("WAYLAND_DISPLAY"):
        return "wayland"
    return "xcb" if os.environ.get("DISPLAY") else None


def can_load(library: str) -> bool:
    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True


def has_font() -> bool:
    files = (file for folder in FONT_FOLDERS for file in Path(folder).expanduser().rglob("*"))
    return any(file.suffix.lower() in {".ttf", ".ttc", ".otf"} for file in files)


def missing(platform: str | None) -> list[Need]:
    libraries = ALWAYS + BY_PLATFORM.get(platform or "", ())
    return [need for need in libraries if not can_load(need.name)] + ([] if has_font() else [FONT])


def provide(platform: str | None) -> None:
    """See that Qt can start on this platform, or stop with the command that would let it."""
    if sys.platform != "linux" or not (needs := missing(platform)):
        return
    system_packages.install_if_permitted(needs)
    needs = missing(platform)
    if needs == [FONT]:
        # Qt starts without one, and fonts may be in a folder that is not searched here.
        say(system_packages.advice(needs))
    elif needs:
        raise SetupError(system_packages.advice(needs))
