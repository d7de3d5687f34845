"""scikit-learn estimators."""

import numbers
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray
from sklearn.base import BaseEstimator, RegressorMixin
from sklearn.utils import check_array, check_consistent_length, check_random_state, column_or_1d
from sklearn.utils.validation import check_is_fitted, validate_data

from fuzzyloom.data.dataset import prepare
from fuzzyloom.data.table import Column, Kind
from fuzzyloom.inference.inputs import as_label
from fuzzyloom.inference.predictor import Predictor
from fuzzyloom.learning.methods import learn
from fuzzyloom.learning.settings import FcmSettings, GaSettings, LearnSettings, Method
from fuzzyloom.model.sentences import Sentences
from fuzzyloom.names import unused_name


class FuzzyRegressor(RegressorMixin, BaseEstimator):  # type: ignore[misc]
    """Fuzzy IF-THEN rules that predict a number.

    X is an array or a data frame. Text and categorical columns are categories, and NaN is a blank.
    After `fit`, `system_` is the model and `rules_` holds its rules as sentences.
    """

    def __init__(
        self,
        method: str = LearnSettings().method.value,
        *,
        max_rules: int | None = None,
        random_state: int | np.random.RandomState | None = 0,
        fcm: FcmSettings | None = None,
        ga: GaSettings | None = None,
    ) -> None:
        self.method = method
        self.max_rules = max_rules
        self.random_state = random_state
        self.fcm = fcm
        self.ga = ga

    def fit(self, X: Any, y: Any) -> Self:
        """Learn from all the rows given."""
        validate_data(self, X, y, skip_check_array=True, ensure_2d=False)
        rows = self._rows(X, reset=True)
        values = check_array(column_or_1d(y, warn=True), ensure_2d=False, dtype=np.float64, input_name="y")
        check_consistent_length(rows, values)
        names = list(getattr(self, "feature_names_in_", [f"x{at}" for at in range(rows.shape[1])]))
        declared = [str(kind) == "category" for kind in getattr(X, "dtypes", [None] * len(names))]
        columns = [_column(*parts) for parts in zip(names, rows.T, declared, strict=True)]
        target = Column(unused_name(str(getattr(y, "name", None) or "y"), names), Kind.NUMBER, values)
        system = learn(prepare(columns, target, np.arange(len(rows))), self._settings()).system
        self.system_ = Predictor(system)
        self.rules_ = list(map(Sentences(system).rule, system.rules))
        return self

    def predict(self, X: Any, *, return_flags: bool = False) -> Any:
        """With `return_flags`, also gives each row's `Flag` bits."""
        check_is_fitted(self)
        # Constant columns are not in the system; an input's id is its position in X.
        rows = self._rows(X, reset=False)[:, [variable.id for variable in self.system_.inputs]]
        return self.system_.predict(rows, return_flags=return_flags)

    def _rows(self, X: Any, reset: bool) -> NDArray[Any]:
        mixed = any(getattr(kind, "kind", "O") not in "biuf" for kind in getattr(X, "dtypes", ()))
        rows: NDArray[Any] = check_array(
            X.astype(object) if mixed and hasattr(X, "astype") else X,
            dtype=None,
            ensure_all_finite=False,
            ensure_min_samples=2 if reset else 1,
            estimator=self,
        )
        validate_data(self, X, reset=reset, skip_check_array=True)
        return rows

    def _settings(self) -> LearnSettings:
        if self.method not in list(Method):
            raise ValueError(f"method must be one of {', '.join(Method)}, not {self.method!r}")
        given = self.random_state
        seed = given if isinstance(given, numbers.Integral) else check_random_state(given).randint(2**31 - 1)
        return LearnSettings(
            method=Method(self.method),
            max_rules=self.max_rules,
            seed=int(seed) % 2**31,
            fcm=self.fcm or FcmSettings(),
            ga=self.ga or GaSettings(),
        )

    def __sklearn_tags__(self) -> Any:
        tags = super().__sklearn_tags__()
        tags.input_tags.allow_nan = tags.input_tags.string = True
        return tags


def _column(name: str, values: NDArray[Any], categorical: bool) -> Column:
    if values.dtype.kind in "OUS":
        texts = [as_label(value) for value in values]
        try:
            values = np.array([text or "nan" for text in texts], dtype=np.float64)
        except ValueError:
            categorical = True
        if categorical:
            labels, codes = np.unique(["", *texts], return_inverse=True)
            return Column(name, Kind.CATEGORY, codes[1:].astype(np.int32) - 1, tuple(labels[1:].tolist()))
    numbers = values.astype(np.float64)
    return Column(name, Kind.NUMBER, np.where(np.isfinite(numbers), numbers, np.nan))
