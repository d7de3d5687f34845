import pickle

import numpy as np
import pandas as pd
import pytest
from sklearn.utils.estimator_checks import parametrize_with_checks

from fuzzyloom import FuzzyClassifier, FuzzyRegressor, Knowledge
from fuzzyloom.inference.inputs import Flag
from fuzzyloom.learning.settings import GaSettings

QUICK = GaSettings(population=8, generations=3)


def test_a_data_frame_with_categories_blanks_and_a_constant(plants):
    frame = pd.read_csv(plants).drop(columns="Plant ID")
    X, y = frame.iloc[:, :-1], frame.iloc[:, -1]
    model = FuzzyRegressor(ga=QUICK).fit(X, y)
    assert [variable.name for variable in model.system_.inputs] == ["Water (l)", "Light", "Soil"]
    assert model.score(X, y) > 0.9
    assert all("Height (cm) is" in sentence for sentence in model.rules_)
    values, flags = pickle.loads(pickle.dumps(model)).predict(X.assign(Soil="peat"), return_flags=True)
    assert np.isfinite(values).all()
    assert (flags & Flag.UNSEEN).all()


def test_an_unknown_method_is_named():
    with pytest.raises(ValueError, match="fcm-ga"):
        FuzzyRegressor("magic").fit([[1], [2], [3]], [1, 2, 3])


@parametrize_with_checks(
    [FuzzyRegressor(ga=GaSettings(population=4, generations=1), max_rules=3), FuzzyClassifier(max_rules=5)]
)
def test_the_checks_of_scikit_learn(estimator, check):
    check(estimator)


def test_probabilities_follow_the_order_of_the_classes():
    x = np.linspace(0, 3, 150, endpoint=False)[:, None]
    model = FuzzyClassifier().fit(x, np.array([10, 9, 100])[x[:, 0].astype(int)])
    assert model.classes_.tolist() == [9, 10, 100]
    assert model.predict([[0.5], [1.5], [2.5]]).tolist() == [10, 9, 100]
    assert model.predict_proba([[0.5], [1.5]]).round().tolist() == [[0, 1, 0], [1, 0, 0]]


def test_the_band_lies_around_the_prediction():
    x = np.random.default_rng(0).uniform(size=(200, 2))
    model = FuzzyRegressor("compact").fit(x[:, :1], x @ [10, 1])
    low, high = model.predict_band([[0.5], [7.0]])
    assert [low[0], high[0]] == pytest.approx([5.05, 5.95], abs=0.1)
    assert np.isnan([low[1], high[1]]).all()


def test_classes_may_be_spelled_otherwise_than_in_the_starting_model():
    x = np.linspace(0, 1, 80)[:, None]
    start = FuzzyClassifier().fit(x, np.where(x[:, 0] > 0.5, "Yes", "No")).system_.system
    model = FuzzyClassifier(knowledge=Knowledge(start=start, use_words=True))
    assert model.fit(x, np.where(x[:, 0] > 0.5, "yes", "no")).predict([[0], [1]]).tolist() == ["no", "yes"]
