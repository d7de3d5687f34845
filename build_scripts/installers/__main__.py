"""Freeze the application, test it, and pack it. run.py starts this in the build environment."""

import shutil
import sys

from build_scripts.installers import linux, macos, windows
from build_scripts.processes import BUILD, DIST, ROOT, SetupError, must, run_step, say

SPEC = ROOT / "build_scripts" / "bundle" / "fuzzyloom.spec"


def main() -> None:
    system = {"win32": windows, "darwin": macos}.get(sys.platform, linux)
    system.find_tools()
    frozen, stage = BUILD / "frozen", BUILD / "stage"
    say("Freezing the application")
    options = ["--noconfirm", "--clean", "--log-level=WARN", f"--workpath={BUILD / 'work'}"]
    if not run_step([sys.executable, "-m", "PyInstaller", *options, f"--distpath={frozen}", SPEC]):
        raise SetupError("The application could not be frozen. The lines above say why.")
    say("Testing the bundle")
    must([frozen / "fuzzyloom" / "fuzzyloom-cli", "--self-test"])
    say("Packing")
    shutil.rmtree(stage, ignore_errors=True)
    stage.mkdir()
    DIST.mkdir(exist_ok=True)
    for path in system.pack(frozen / system.BUNDLE, stage, DIST):
        print(f"{path}  {path.stat().st_size / 1e6:.1f} MB")


if __name__ == "__main__":
    try:
        main()
    except SetupError as error:
        sys.exit(str(error))
