"""Fuzzyloom: readable fuzzy rules from tables."""

import logging
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any

from fuzzyloom.version import __version__

if TYPE_CHECKING:
    from fuzzyloom.estimators import FuzzyClassifier, FuzzyRegressor
    from fuzzyloom.inference.predictor import Predictor
    from fuzzyloom.messages import Message
    from fuzzyloom.model.knowledge import Knowledge

__all__ = ["FuzzyClassifier", "FuzzyRegressor", "Knowledge", "__version__", "load"]


def load(path: str | PathLike[str], *, like_matlab: bool = False) -> "Predictor":
    """The system in a project, or in a .fis, .fll or .fcl file, ready to predict.

    Whatever was repaired is logged as a warning. `like_matlab` samples outputs at 101 points, as MATLAB does.
    """
    from fuzzyloom.jobs.opening import open_model

    notes: list[Message] = []
    model = open_model(Path(path), notes.extend, like_matlab)
    for note in notes:
        level = logging.INFO if note.kind.endswith("-sampling") else logging.WARNING
        logging.getLogger(__name__).log(level, "%s: %s", Path(path).name, note)
    return model.predictor()


def __getattr__(name: str) -> Any:
    if name == "Knowledge":
        from fuzzyloom.model.knowledge import Knowledge

        return Knowledge
    # The estimators need scikit-learn, which takes seconds to import, so they load on first use.
    if name in __all__:
        from fuzzyloom import estimators

        return getattr(estimators, name)
    raise AttributeError(f"module 'fuzzyloom' has no attribute {name!r}")
