import pickle

import numpy as np
import pandas as pd
import pytest

from fuzzyloom import FuzzyRegressor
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
