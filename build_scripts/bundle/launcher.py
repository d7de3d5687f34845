"""Where both frozen commands start. The name of the program says which one this is."""

import multiprocessing
import sys
from pathlib import Path

if __name__ == "__main__":
    multiprocessing.freeze_support()  # a worker process is this same program, and must turn off here

    if sys.argv[1:] == ["--self-test"]:
        from build_scripts.bundle import self_test

        self_test.main()
    elif Path(sys.executable).stem.lower().endswith("-cli"):
        from fuzzyloom import cli

        cli.main()
    else:
        from fuzzyloom_gui import app

        sys.exit(app.main())
