"""Readable's last stage: shorten, merge and split the rules, and move the peaks, while validation agrees."""

import math
from collections.abc import Callable, Iterator, Mapping
from typing import NamedTuple

from fuzzyloom.arrays import Indices
from fuzzyloom.inference.predictor import Predictor
from fuzzyloom.learning.fcm_ga.fit import Rows
from fuzzyloom.learning.fcm_ga.partitions import Columns
from fuzzyloom.learning.fcm_ga.peaks import PeakTuner
from fuzzyloom.learning.fcm_ga.revision import Revision
from fuzzyloom.learning.fcm_ga.rulebase import RuleBase
from fuzzyloom.learning.fcm_ga.sample import Sample
from fuzzyloom.learning.settings import Fixed

# The price of length in each round, in rows' shares of the error. It is dear at first, so that only the main
# rules remain, and then ever cheaper, so that detail returns.
_PRICES = (2.0, 1.0, 0.5, 0.5, 0.5, 0.25, 0.25, 0.25, 0.12, 0.12, 0.12, 0.12)
_FEWEST_ROWS_FOR_DETAIL = 600  # with fewer, cheap rules would only fit the noise
_MOST_ROWS_PRICED = 1000  # more rows would justify rules that gain too little to be worth reading
_DEAREST = 0.03  # so that a handful of rows can still earn a rule
_ERROR_PER_RULE = 0.001  # the share of the error that one more rule must save


class Round(NamedTuple):
    """The share of the work done, the best rules so far, and their error in the target's units."""

    done: float
    rules: RuleBase
    error: float


class Tuning:
    def __init__(
        self,
        columns: Columns,
        start: RuleBase,
        fixed: Mapping[int, Fixed],
        limit: int,
        check: Callable[[], None],
    ) -> None:
        self._columns, self._start, self._limit, self._check = columns, start, limit, check
        self._required = [place for place, part in enumerate(start.inputs) if part.choice.column in fixed]
        # A fixed m would mean nothing if the peaks that it gave were moved.
        self._peaks = PeakTuner(start, [column for column in fixed if fixed[column].fuzziness], check)

    def run(self, sample: Sample, final: Indices) -> Iterator[Round]:
        """Tune on the training rows, then give the round that validates best one more on the `final` rows."""
        best, error, chosen = self._start, self._error(self._start, sample), _PRICES[0]
        rows = Rows(self._columns, best, sample.rows[: sample.training])
        rules = self._peaks.tune(best, rows, 3)
        for done, price in enumerate(_PRICES, start=1):
            rules = self._improve(rules, rows, price)
            found = self._error(rules, sample)
            if _score(rules, found) < _score(best, error):
                best, error, chosen = rules, found, price
            yield Round(done / (len(_PRICES) + 1), best, error)
        rules = self._improve(best, Rows(self._columns, best, final), chosen)
        found = self._error(rules, sample)
        # It has seen the validation rows, so it ought to do better on them. If not, it has merged too much.
        yield (
            Round(1.0, rules, found)
            if _score(rules, found) < _score(best, error)
            else Round(1.0, best, error)
        )

    def _improve(self, rules: RuleBase, rows: Rows, price: float) -> RuleBase:
        price *= max(_FEWEST_ROWS_FOR_DETAIL / len(rows), 1) / min(len(rows), _MOST_ROWS_PRICED)
        revised = Revision(rules, rows, self._limit, self._required).run(min(price, _DEAREST), self._check)
        return self._peaks.tune(revised, rows, 2)

    def _error(self, rules: RuleBase, sample: Sample) -> float:
        dataset = self._columns.dataset
        predictor = Predictor(rules.system(dataset))
        answers = predictor.run(dataset.x[sample.rows]).values[:, 0]
        misses = (answers - dataset.y[sample.rows]) / dataset.output.span
        return dataset.output.span * math.sqrt(sample.error(misses))


def _score(rules: RuleBase, error: float) -> float:
    return error * (1 + _ERROR_PER_RULE * len(rules.masks))
