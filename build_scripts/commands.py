"""The commands of run.py. They use the standard library alone, since nothing is installed yet."""

import os
import subprocess
import sys

from build_scripts import environment, qt_libraries
from build_scripts.processes import ROOT, Command, SetupError, say
from build_scripts.trials import deb, start_up

USAGE = """\
Usage: python3 build_scripts/run.py COMMAND

  app [FILE]    Set up, then open the application
  cli ...       Set up, then run fuzzyloom-cli (try: cli --help)
  test ...      Set up, then run the tests; further arguments go to pytest
  setup         Only set up, with the tools for testing and checking
  lock          Lock the versions again after a change to pyproject.toml
  build         Make this system's installers in dist/
  check-deb     As root: install the .deb in a clean Debian, use it and remove it (try: --help)
  time-start    Compare how soon the .deb's window and the checkout's appear"""

EXAMPLE = "resources/fuzzyloom_resources/examples/concrete.csv"
NO_SCREEN = f"""\
There is no screen here to open the window on. The command line does the same job:

    python3 build_scripts/run.py cli learn {EXAMPLE} -o model.fuzzyloom
    python3 build_scripts/run.py cli rules model.fuzzyloom
    python3 build_scripts/run.py cli predict model.fuzzyloom {EXAMPLE} -o predicted.csv

Put your own table in place of the example."""


def main(arguments: list[str]) -> int:
    try:
        return _dispatch(arguments)
    except (SetupError, OSError) as error:
        say(str(error))
        return 1
    except KeyboardInterrupt:
        return 130


def _dispatch(arguments: list[str]) -> int:
    match arguments:
        case ["app", *rest]:
            environment.set_up(dev=False)
            platform = qt_libraries.screen_platform()
            if platform is None:
                raise SetupError(NO_SCREEN)
            qt_libraries.provide(platform)
            return hand_over([environment.program("fuzzyloom"), *rest])
        case ["cli", *rest]:
            environment.set_up(dev=False)
            return hand_over([environment.program("fuzzyloom-cli"), *rest])
        case ["test", *rest]:
            environment.set_up(dev=True)
            qt_libraries.provide(os.environ.get("QT_QPA_PLATFORM", "offscreen"))
            os.chdir(ROOT)
            return hand_over([environment.program("python"), "-m", "pytest", *rest])
        case ["setup"]:
            environment.set_up(dev=True)
            qt_libraries.provide(qt_libraries.screen_platform())
        case ["lock"]:
            environment.write_lock()
        case ["build"]:
            environment.set_up_for_building()
            for platform in qt_libraries.BY_PLATFORM:
                qt_libraries.provide(platform)
            os.chdir(ROOT)
            python = environment.program("python", environment.BUILD_VENV)
            return hand_over([python, "-m", "build_scripts.installers"])
        case ["check-deb", *rest]:
            deb.main(rest)
        case ["time-start"]:
            start_up.main()
        case ["-h" | "--help"]:
            print(USAGE)
        case _:
            say(USAGE)
            return 2
    return 0


def hand_over(command: Command) -> int:
    """Become the command, so that Ctrl+C and other signals reach it. Windows can only wait for it."""
    if sys.platform != "win32":
        os.execv(command[0], tuple(command))
    return subprocess.call(command)
