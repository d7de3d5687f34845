"""Other programs' model files. The window, the command line and `load` all read this table."""

from importlib import import_module
from pathlib import Path

from fuzzyloom.messages import Message
from fuzzyloom.model.system import FuzzySystem
from fuzzyloom.progress import SILENT, Monitor

# Modules of `model_files`, imported on first use so that the window starts without them.
IMPORTS = {".fis": "fis_reading", ".t2fis": "fis_reading", ".fll": "fll_reading", ".fcl": "fcl_reading"}


def is_model_file(path: Path) -> bool:
    return path.suffix.lower() in IMPORTS


def import_model(path: Path, monitor: Monitor = SILENT) -> tuple[FuzzySystem, tuple[Message, ...]]:
    """The file's system, and notes on whatever was repaired or will behave differently."""
    from fuzzyloom.formats.model_files.loading import load

    reader = import_module(f"{__package__}.model_files.{IMPORTS[path.suffix.lower()]}")
    return load(path, reader.read, monitor)
