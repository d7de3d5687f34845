"""The genetic search for the c and m of each variable."""

import math
from collections.abc import Iterator
from functools import cache, lru_cache

import numpy as np

from fuzzyloom.arrays import Floats, Mask
from fuzzyloom.inference.cells import Located, fired_cells, locate
from fuzzyloom.learning.fcm_ga.algorithm import Grid, predict, select_rules, with_target
from fuzzyloom.learning.fcm_ga.partitions import Choice, Columns, Partition
from fuzzyloom.learning.fcm_ga.sample import Sample
from fuzzyloom.learning.fcm_ga.space import Space
from fuzzyloom.learning.genetic import evolve
from fuzzyloom.learning.settings import ErrorMeasure, LearnSettings
from fuzzyloom.progress import Monitor, Step


class Search:
    """`best` is the best grid so far, and stays valid when `run` raises `Stopped`."""

    def __init__(
        self, columns: Columns, space: Space, sample: Sample, settings: LearnSettings, limit: int
    ) -> None:
        self._columns, self._space, self._sample = columns, space, sample
        self._settings, self._limit = settings, limit
        self.best: Grid | None = None
        self._least = math.inf

    def run(self, monitor: Monitor) -> Iterator[Step]:
        """Yield each generation's errors."""
        ga, span = self._settings.ga, self._columns.dataset.output.span

        @cache
        def values(column: int) -> Floats:
            return self._columns.values(column, self._sample.rows)

        @lru_cache(maxsize=512)
        def words(choice: Choice) -> tuple[Partition, Located]:
            monitor.check()
            partition = self._columns.partition(choice)
            return partition, locate(partition.variable, values(choice.column))

        # Chromosomes that differ only in the genes of unused inputs are the same candidate.
        @cache
        def judge(choices: tuple[Choice, ...]) -> float:
            partitions, located = zip(*map(words, choices), strict=True)
            return self._judge(partitions, located, [values(choice.column) for choice in choices])

        def error(bits: Mask) -> float:
            monitor.check()
            return judge(self._space.choices(bits))

        rng = np.random.default_rng(self._settings.seed)
        founders = self._space.founders(3 * ga.population // 4, self._limit, rng)
        rows = len(self._columns.dataset) if ga.error_measure is ErrorMeasure.SUM_OF_SQUARES else 1
        for generation in evolve(error, self._space.genome.length, ga, rng, founders):
            best = span * math.sqrt(min(self._least, generation.errors[0]))
            median = span * math.sqrt(np.median(generation.errors))
            yield Step("search", best, median)
            if best <= math.sqrt(ga.target_error / rows):
                return

    def _judge(
        self, partitions: tuple[Partition, ...], located: tuple[Located, ...], values: list[Floats]
    ) -> float:
        """The error of the system that Algorithm 4.1 builds on these partitions."""
        training = self._sample.training
        cells = fired_cells(located[:-1])
        first, grades, size = located[-1]
        support = with_target(
            (cells[0][:, :training], cells[1][:, :training]),
            Located(first[:training], grades[:, :training], size),
        )
        grid = select_rules(partitions, [support], training, self._settings.fcm.threshold, self._limit)
        if not len(grid.cells):
            return 1.0  # as if every answer missed by the whole range
        error = self._sample.error(predict(grid, cells, values[:-1]) - values[-1])
        if error < self._least:
            self.best, self._least = grid, error
        return error
