"""Fuzzyloom: readable fuzzy rules from tables."""

from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any

from fuzzyloom.version import __version__

if TYPE_CHECKING:
    from fuzzyloom.estimators import FuzzyClassifier, FuzzyRegressor
    from fuzzyloom.inference.predictor import Predictor

__all__ = ["FuzzyClassifier", "FuzzyRegressor", "__version__", "load"]


def load(path: str | PathLike[str]) -> "Predictor":
    """The system in a project file, ready to predict."""
    from fuzzyloom.jobs.opening import open_model

    return open_model(Path(path)).predictor()


def __getattr__(name: str) -> Any:
    # The estimators need scikit-learn, which takes seconds to import, so they load on first use.
    if name in __all__:
        from fuzzyloom import estimators

        return getattr(estimators, name)
    raise AttributeError(f"module 'fuzzyloom' has no attribute {name!r}")
