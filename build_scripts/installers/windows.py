"""The per-user Windows installer."""

import os
import shutil
from pathlib import Path, PureWindowsPath

from build_scripts.bundle import icons
from build_scripts.processes import ROOT, SetupError, must
from fuzzyloom import __version__

BUNDLE = "fuzzyloom"

_SCRIPT = Path(__file__).with_name("fuzzyloom.nsi")


def find_tools() -> str:
    usual = Path(os.environ.get("PROGRAMFILES(X86)", ""), "NSIS")  # its installer leaves PATH alone
    if found := shutil.which("makensis") or shutil.which("makensis", path=usual):
        return found
    raise SetupError("The installer is made with NSIS 3. Install it, then try again.")


def pack(bundle: Path, stage: Path, dist: Path, target: str = "x86-unicode") -> list[Path]:
    """`target` is the kind of program that the installer itself is. NSIS for Windows has only x86."""
    shutil.copyfile(ROOT / "LICENSE", bundle / "LICENSE.txt")
    installer = dist / f"fuzzyloom-{__version__}-windows-setup.exe"
    (stage / "fuzzyloom.ico").write_bytes(icons.ico())
    (stage / "remove.nsh").write_text(removal(bundle), encoding="utf-8-sig")
    values = {
        "TARGET": target,
        "VERSION": __version__,
        "FILES": bundle / "*",
        "ICON": stage / "fuzzyloom.ico",
        "REMOVAL": stage / "remove.nsh",
        "KIBIBYTES": sum(path.stat().st_size for path in bundle.rglob("*")) // 1024,
        "OUTPUT": installer,
    }
    must([find_tools(), "-WX", "-V2", *(f"-D{name}={value}" for name, value in values.items()), _SCRIPT])
    return [installer]


def removal(bundle: Path) -> str:
    """NSIS commands that name each installed file, so that whatever the user put beside them survives."""
    lines = []
    for path in sorted(bundle.rglob("*"), reverse=True):  # a folder comes after what it holds
        name = str(PureWindowsPath(path.relative_to(bundle))).replace("$", "$$")
        lines.append(f'{"RMDir" if path.is_dir() else "Delete"} "$INSTDIR\\{name}"\n')
    return "".join(lines)
