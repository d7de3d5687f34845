"""Set up Fuzzyloom and run it. Start this file with no arguments to see the commands."""

# Keep to syntax that even Python 2 can parse here, so that an old Python reaches the message below.
import sys

TOO_OLD = (
    "Fuzzyloom needs Python 3.11 or newer, and this is Python {}.\n"
    "Install a newer one from https://www.python.org/downloads/ and run this command again with it."
)

if __name__ == "__main__":
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit(TOO_OLD.format(sys.version.split()[0]))

    from pathlib import Path

    sys.path.insert(0, str(Path(__file__).resolve().parents[1]))
    from build_scripts.commands import main

    sys.exit(main(sys.argv[1:]))
