"""scikit-learn estimators."""

import numbers
from typing import Any, Self

import numpy as np
from msgspec.structs import replace
from numpy.typing import NDArray
from sklearn.base import BaseEstimator, ClassifierMixin, RegressorMixin
from sklearn.utils import check_array, check_consistent_length, check_random_state, column_or_1d
from sklearn.utils.multiclass import check_classification_targets
from sklearn.utils.validation import check_is_fitted, validate_data

from fuzzyloom.arrays import Floats
from fuzzyloom.data.dataset import prepare
from fuzzyloom.data.table import Column, Kind
from fuzzyloom.inference.inputs import as_label, category_codes, encode
from fuzzyloom.inference.predictor import Prediction, Predictor
from fuzzyloom.learning.knowledge.frame import framed
from fuzzyloom.learning.methods import learn
from fuzzyloom.learning.settings import FcmSettings, GaSettings, LearnSettings, Method
from fuzzyloom.learning.svm.settings import Conclusions, SvmSettings
from fuzzyloom.learning.team import Team, usable_cores
from fuzzyloom.model.knowledge import NOTHING, Knowledge
from fuzzyloom.model.sentences import Sentences
from fuzzyloom.names import unused_name


class _FuzzyEstimator(BaseEstimator):  # type: ignore[misc]
    def __init__(
        self,
        method: str = LearnSettings().method.value,
        *,
        max_rules: int | None = None,
        random_state: int | np.random.RandomState | None = 0,
        n_jobs: int | None = None,
        fcm: FcmSettings | None = None,
        ga: GaSettings | None = None,
        conclusions: str | None = None,
        svm: SvmSettings | None = None,
        knowledge: Knowledge | None = None,
    ) -> None:
        self.method = method
        self.max_rules = max_rules
        self.random_state = random_state
        self.n_jobs = n_jobs
        self.fcm = fcm
        self.ga = ga
        self.conclusions = conclusions
        self.svm = svm
        self.knowledge = knowledge

    def fit(self, X: Any, y: Any) -> Self:
        """Learn from all the rows given."""
        validate_data(self, X, y, skip_check_array=True, ensure_2d=False)
        rows = self._rows(X, reset=True)
        names = list(getattr(self, "feature_names_in_", [f"x{at}" for at in range(rows.shape[1])]))
        knowledge = self.knowledge or NOTHING
        nameless = knowledge.target or (knowledge.start.outputs[0].name if knowledge.start else "y")
        target = self._target(
            unused_name(str(getattr(y, "name", None) or nameless), names), column_or_1d(y, warn=True)
        )
        check_consistent_length(rows, target.values)
        declared = [str(kind) == "category" for kind in getattr(X, "dtypes", [None] * len(names))]
        columns = [_column(*parts) for parts in zip(names, rows.T, declared, strict=True)]
        dataset = framed(prepare(columns, target, np.arange(len(rows))), knowledge)
        jobs = self.n_jobs or 1
        with Team(jobs if jobs > 0 else max(usable_cores() + 1 + jobs, 1), dataset.x.nbytes) as team:
            learned = learn(dataset, self._settings(), team=team)
        self.system_ = Predictor(learned.system, learned.band)
        self.notes_ = [str(note) for note in (*dataset.notes, *learned.notes)]
        self._columns = [names.index(variable.column) for variable in dataset.inputs]
        self.method_ = learned.candidates[learned.chosen].method.value
        self.rules_ = list(map(Sentences(learned.system).rule, learned.system.rules))
        return self

    def _target(self, name: str, y: NDArray[Any]) -> Column:
        raise NotImplementedError

    def _run(self, X: Any) -> Prediction:
        check_is_fitted(self)
        rows = self._rows(X, reset=False)[:, self._columns]  # constant columns are not in the system
        return self.system_.run(encode(self.system_.inputs, rows))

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
        svm = self.svm or SvmSettings()
        if self.conclusions not in (None, *Conclusions):
            raise ValueError(f"conclusions must be one of {', '.join(Conclusions)}, not {self.conclusions!r}")
        given = self.random_state
        seed = given if isinstance(given, numbers.Integral) else check_random_state(given).randint(2**31 - 1)
        return LearnSettings(
            method=Method(self.method),
            max_rules=self.max_rules,
            seed=int(seed) % 2**31,
            fcm=self.fcm or FcmSettings(),
            ga=self.ga or GaSettings(),
            knowledge=self.knowledge or NOTHING,
            svm=replace(svm, conclusions=Conclusions(self.conclusions or svm.conclusions)),
        )

    def __sklearn_tags__(self) -> Any:
        tags = super().__sklearn_tags__()
        tags.input_tags.allow_nan = tags.input_tags.string = True
        return tags


class FuzzyRegressor(RegressorMixin, _FuzzyEstimator):  # type: ignore[misc]
    """Fuzzy IF-THEN rules that predict a number.

    X is an array or a data frame. Text and categorical columns are categories, and NaN is a blank.
    After `fit`, `system_` is the model, `rules_` its rules as sentences, and `method_` the method chosen.
    """

    def predict(self, X: Any, *, return_flags: bool = False) -> Any:
        """With `return_flags`, also gives each row's `Flag` bits."""
        prediction = self._run(X)
        return (prediction.values[:, 0], prediction.flags) if return_flags else prediction.values[:, 0]

    def predict_band(self, X: Any) -> tuple[Floats, Floats]:
        """The low and high ends of the approximate 90% band: NaN on flagged rows, or after a tiny fit."""
        prediction = self._run(X)
        return self.system_.limits(prediction)

    def _target(self, name: str, y: NDArray[Any]) -> Column:
        return Column(name, Kind.NUMBER, check_array(y, ensure_2d=False, dtype=np.float64, input_name="y"))


class FuzzyClassifier(ClassifierMixin, _FuzzyEstimator):  # type: ignore[misc]
    """Fuzzy IF-THEN rules that conclude a class with a confidence. It takes X as `FuzzyRegressor` does."""

    def predict(self, X: Any, *, return_flags: bool = False) -> Any:
        """With `return_flags`, also gives each row's `Flag` bits."""
        prediction = self._run(X)
        classes = self.classes_[self._shares(prediction).argmax(axis=1)]
        return (classes, prediction.flags) if return_flags else classes

    def predict_proba(self, X: Any) -> Floats:
        """(rows, classes), in the order of `classes_`."""
        return self._shares(self._run(X))

    def _shares(self, prediction: Prediction) -> Floats:
        codes = category_codes(self.system_.outputs[0], map(str, self.classes_))
        return prediction.shares[0][:, codes.astype(np.intp)]

    def _target(self, name: str, y: NDArray[Any]) -> Column:
        check_classification_targets(check_array(y, ensure_2d=False, dtype=None, input_name="y"))
        self.classes_, codes = np.unique(y, return_inverse=True)
        if len(self.classes_) < 2:
            raise ValueError("y holds only one class, so there is nothing to learn.")
        return Column(name, Kind.CATEGORY, codes.astype(np.int32), tuple(map(str, self.classes_)))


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
