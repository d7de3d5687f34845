"""The .deb and the portable archive."""

import hashlib
import os
import platform
import shutil
from pathlib import Path

from build_scripts import system_packages
from build_scripts.bundle import icons
from build_scripts.processes import ROOT, SetupError, must
from fuzzyloom import __version__
from fuzzyloom_resources import ICON

BUNDLE = "fuzzyloom"
MOST_MEGABYTES = 110

_HERE = Path(__file__).parent
_HOME = "usr/lib/fuzzyloom"
_ZSTD_LEVEL = 15
_CONTROL = """\
Package: fuzzyloom
Version: {version}
Architecture: {architecture}
Maintainer: The Fuzzyloom maintainers
Installed-Size: {kibibytes}
Depends: {libraries}, fonts-dejavu-core | fonts-noto-core | fonts-liberation
Section: science
Priority: optional
Description: readable fuzzy rules from spreadsheets
 Fuzzyloom turns a table into a few IF-THEN rules that a person can read,
 check, edit and use to predict. It has a window and a command line.
"""


def find_tools() -> None:
    system_packages.provide_programs(dpkg_shlibdeps="dpkg-dev", strip="binutils", zstd="zstd")


def pack(bundle: Path, stage: Path, dist: Path) -> list[Path]:
    os.umask(0o022)
    # A Python built from source carries debugging data. The wheels' libraries do not survive stripping.
    for library in (*bundle.glob("*/libpython*"), *bundle.glob("**/lib-dynload/*.so")):
        must(["strip", "--strip-unneeded", library])
    tree = stage / "debian" / "fuzzyloom"
    _lay_out(bundle, tree)
    return [_deb(tree, stage, dist), _archive(tree / _HOME, dist)]


def _lay_out(bundle: Path, tree: Path) -> None:
    shutil.copytree(bundle, tree / _HOME, symlinks=True)
    licence = (ROOT / "LICENSE").read_bytes()
    others = f"\nThird-party licences: /{_HOME}/_internal/fuzzyloom_resources/licences\n"
    theme = "usr/share/icons/hicolor"
    files = {
        f"{_HOME}/LICENSE": licence,
        "usr/share/doc/fuzzyloom/copyright": licence + others.encode(),
        "usr/share/applications/fuzzyloom.desktop": (_HERE / "fuzzyloom.desktop").read_bytes(),
        "usr/share/mime/packages/fuzzyloom.xml": (_HERE / "fuzzyloom.xml").read_bytes(),
        f"{theme}/scalable/apps/fuzzyloom.svg": ICON.read_bytes(),
        **{f"{theme}/{size}x{size}/apps/fuzzyloom.png": icons.png(size) for size in (48, 256)},
    }
    for name, content in files.items():
        (tree / name).parent.mkdir(parents=True, exist_ok=True)
        (tree / name).write_bytes(content)
    (tree / "usr/bin").mkdir()
    for command in ("fuzzyloom", "fuzzyloom-cli"):
        (tree / "usr/bin" / command).symlink_to(f"../lib/fuzzyloom/{command}")
    must(["chmod", "-R", "u+w,go=rX", tree])


def _deb(tree: Path, stage: Path, dist: Path) -> Path:
    """It has no install scripts: dpkg's triggers renew the menu, the icons and the file types."""
    files = sorted(path for path in tree.rglob("*") if path.is_file() and not path.is_symlink())
    architecture = must(["dpkg", "--print-architecture"]).strip()
    (tree / "DEBIAN").mkdir()
    control = _CONTROL.format(
        version=__version__,
        architecture=architecture,
        kibibytes=sum(path.stat().st_size // 1024 + 1 for path in files),
        libraries=_dependencies(files, stage),
    )
    sums = (f"{hashlib.md5(path.read_bytes()).hexdigest()}  {path.relative_to(tree)}\n" for path in files)
    (tree / "DEBIAN/control").write_text(control, encoding="utf-8")
    (tree / "DEBIAN/md5sums").write_text("".join(sums), encoding="utf-8")
    deb = dist / f"fuzzyloom_{__version__}_{architecture}.deb"
    must(["dpkg-deb", "--root-owner-group", "-Zzstd", f"-z{_ZSTD_LEVEL}", "--build", tree, deb])
    if deb.stat().st_size > MOST_MEGABYTES * 1e6:
        raise SetupError(f"{deb} is over {MOST_MEGABYTES} MB. See what has grown in {tree}.")
    return deb


def _dependencies(files: list[Path], stage: Path) -> str:
    """The packages that hold the libraries which the bundle's own binaries ask for."""
    # Qt uses its GTK plugin on desktops that have GTK, and does without it elsewhere.
    binaries = [path for path in files if _is_elf(path) and path.name != "libqgtk3.so"]
    (stage / "debian/control").write_text("Source: fuzzyloom\n\nPackage: fuzzyloom\nArchitecture: any\n")
    folders = sorted({f"-l{path.parent}" for path in binaries if path.name.startswith("lib")})
    found = must(["dpkg-shlibdeps", "-O", "--warnings=0", *folders, *binaries], stage)
    return found.strip().removeprefix("shlibs:Depends=")


def _is_elf(path: Path) -> bool:
    with path.open("rb") as stream:
        return stream.read(4) == b"\x7fELF"


def _archive(folder: Path, dist: Path) -> Path:
    archive = dist / f"fuzzyloom-{__version__}-linux-{platform.machine()}.tar.zst"
    options = ["--owner=0", "--group=0", "--sort=name", f"--use-compress-program=zstd -{_ZSTD_LEVEL} -T0"]
    must(["tar", "--create", *options, "--file", archive, folder.name], folder.parent)
    return archive
