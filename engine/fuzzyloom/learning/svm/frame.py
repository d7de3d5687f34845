"""The rows and inputs that one learner sees, on the standard scale."""

from collections.abc import Callable, Iterator

import numpy as np

from fuzzyloom.arrays import Indices
from fuzzyloom.data.dataset import Dataset
from fuzzyloom.learning.fcm_ga.partitions import Columns
from fuzzyloom.learning.fcm_ga.relevance import most_informative
from fuzzyloom.learning.scaling import Scaling
from fuzzyloom.learning.svm.fitting import Sample
from fuzzyloom.learning.svm.merging import Limits
from fuzzyloom.learning.svm.settings import Conclusions, SvmSettings
from fuzzyloom.progress import Monitor

_MOST_INPUTS = 12
_ROWS_SCREENED = 2000
_ROWS_AT_ONCE = 4096


class Frame:
    """Made from the `training` rows alone, which come shuffled. `inputs` are the variables in use."""

    def __init__(
        self, dataset: Dataset, training: Indices, settings: SvmSettings, check: Callable[[], None]
    ) -> None:
        self.dataset, self.formulas = dataset, settings.conclusions is Conclusions.FORMULA
        columns = []
        for at, values in enumerate(dataset.x.T):
            check()
            if np.ptp(values[training]) > 0:
                columns.append(at)
        if len(columns) > _MOST_INPUTS:
            screened = Columns(dataset.take(training[:_ROWS_SCREENED]), gamma=0.0)
            rows = np.arange(min(len(training), _ROWS_SCREENED))
            columns = sorted(
                {*most_informative(screened, rows, _MOST_INPUTS, Monitor(lambda _: check()))}.intersection(
                    columns
                )
            )
        self.inputs = [dataset.inputs[column] for column in columns]
        self.numbers = np.flatnonzero([not variable.is_category for variable in self.inputs])
        x = dataset.x[np.ix_(training, np.array(columns, dtype=np.intp))]
        seen = Dataset(tuple(self.inputs), dataset.output, x, dataset.y[training], dataset.groups[training])
        self.scaling = Scaling(seen, np.arange(len(training)), check)
        self.rows = len(self.scaling.ordinary)

    def limits(self, similarity: float | None) -> Limits:
        pairs = zip(self.inputs, self.scaling.inputs, strict=True)
        ends = [[(end - scale.mean) / scale.deviation for end in (v.low, v.high)] for v, scale in pairs]
        low, high = np.reshape(ends, (-1, 2)).T
        return Limits(low, high, similarity)

    def sample(self, start: int, end: int) -> Sample:
        rows = self.scaling.rows(self.scaling.ordinary[start:end])
        return Sample(rows.x, rows.y[0], rows.features(self.numbers if self.formulas else self.numbers[:0]))

    def samples_from(self, start: int) -> Iterator[Sample]:
        return (self.sample(at, at + _ROWS_AT_ONCE) for at in range(start, self.rows, _ROWS_AT_ONCE))
