"""The predictions that rules are compared with. Each learns from the training rows and answers others."""

from collections.abc import Callable
from functools import partial

import numpy as np

from fuzzyloom.arrays import Floats
from fuzzyloom.data.dataset import Dataset
from fuzzyloom.inference.inputs import admit
from fuzzyloom.messages import Message
from fuzzyloom.progress import Monitor

_NUMBERS_AT_ONCE = 1 << 20
_BOOSTED_ROWS, _BOOSTED_CELLS = 100_000, 2_000_000
_TREES, _TREES_AT_ONCE = 100, 20
_MOST_NATIVE_CATEGORIES = 255
_BOOSTING = Message.of("boosting", "Comparing with a black box")


def usual_answer(training: Dataset) -> float:
    """The average, or the commonest class."""
    return training.output.fill if training.output.is_category else float(training.y.mean())


def straight_line(training: Dataset, rows: Floats) -> Floats:
    """Least-squares predictions for encoded rows, with a column for each word of a category."""

    def design(x: Floats) -> Floats:
        lines = [np.ones(len(x))]
        for variable, values in zip(training.inputs, x.T, strict=True):
            if variable.is_category:
                lines += [np.isin(values, word.parameters).astype(np.float64) for word in variable.sets[1:]]
            else:
                lines.append((values - variable.fill) / variable.span)
        return np.array(lines)

    size = len(design(training.x[:1]))
    step = _NUMBERS_AT_ONCE // size + 1
    gram, moments = np.zeros((size, size)), np.zeros(size)
    for start in range(0, len(training), step):
        lines = design(training.x[start : start + step])
        gram += lines @ lines.T
        moments += lines @ training.y[start : start + step]
    weights = np.linalg.lstsq(gram, moments, rcond=1e-12)[0]
    filled = admit(training.inputs, rows, ())[0].T
    return np.concatenate([weights @ design(filled[at : at + step]) for at in range(0, len(rows), step)])


def black_box(training: Dataset, rows: Floats) -> Callable[[Monitor], Floats]:
    """Gradient boosting with scikit-learn's defaults, as a task that holds only the rows that it needs."""
    return partial(_boost, training.thinned(min(_BOOSTED_ROWS, _BOOSTED_CELLS // len(training.inputs))), rows)


def _boost(training: Dataset, rows: Floats, monitor: Monitor) -> Floats:
    from sklearn.ensemble import HistGradientBoostingClassifier, HistGradientBoostingRegressor
    from threadpoolctl import threadpool_limits

    is_class = training.output.is_category
    model = (HistGradientBoostingClassifier if is_class else HistGradientBoostingRegressor)(
        categorical_features=[0 < len(v.categories) <= _MOST_NATIVE_CATEGORIES for v in training.inputs],
        # The default leaf of 20 rows could not split a small table, which would flatter the rules.
        min_samples_leaf=min(20, max(len(training) // 10, 1)),
        early_stopping=False,
        warm_start=True,
        random_state=0,
    )
    # Boosting keeps its gradients in single precision, so the target is brought near 1 first.
    scale = 1.0 if is_class else training.output.span
    shift = 0.0 if is_class else training.output.fill
    # Trees come in batches so that Stop is heard, though each batch has to bin the rows again.
    batch = _TREES_AT_ONCE if training.x.size * (len(training.output.categories) or 1) > 50_000 else _TREES
    with threadpool_limits(1):
        for trees in range(batch, _TREES + 1, batch):
            monitor.checkpoint((trees - batch) / _TREES, _BOOSTING)
            model.set_params(max_iter=trees).fit(training.x, (training.y - shift) / scale)
        return np.asarray(model.predict(admit(training.inputs, rows, ())[0].T) * scale + shift)
