"""`python -m build_scripts.translations [--fill FILE]`: update and compile the translations."""

import argparse
import sys
from pathlib import Path

from build_scripts.translations.catalogue import Catalogue
from build_scripts.translations.gathering import gather
from fuzzyloom_resources import LANGUAGES, TRANSLATIONS


def main() -> int:
    others = [code for code in LANGUAGES if code != "en"]
    parser = argparse.ArgumentParser(
        prog="python -m build_scripts.translations",
        description="Update and compile a translation, and print the lines that it still lacks.",
    )
    parser.add_argument("language", nargs="?", choices=others, default=others[0])
    parser.add_argument("--fill", type=Path, metavar="FILE", help="lines of English, a tab and a translation")
    options = parser.parse_args()
    source = gather()
    catalogue = Catalogue(TRANSLATIONS / f"{options.language}.ts", source)
    unused = catalogue.fill(options.fill.read_text(encoding="utf-8-sig")) if options.fill else []
    catalogue.save()
    catalogue.compile()
    faults = [*source.faults, *catalogue.mismatched(), *(f"Not used: {line!r}" for line in unused)]
    sys.stdout.writelines(f"{line}\n" for line in catalogue.missing())
    sys.stderr.writelines(f"{fault}\n" for fault in faults)
    return int(bool(faults or catalogue.missing()))


if __name__ == "__main__":
    sys.exit(main())
