"""Steps 3 to 5 of Algorithm 4.1: weigh the candidate rules, keep the heaviest, and run them.

Partitions come as the inputs in use, then the target. Only the cells that rows reach are ever visited.
"""

import math
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

import numpy as np

from fuzzyloom.arrays import Floats, Indices
from fuzzyloom.inference.cells import CellIndex, Located, fired_cells, locate, strongest
from fuzzyloom.inference.centroid import chain_centroid
from fuzzyloom.inference.firing import combine, nearest
from fuzzyloom.inference.predictor import chunks
from fuzzyloom.learning.fcm_ga.partitions import Columns, Partition
from fuzzyloom.messages import Message
from fuzzyloom.progress import Monitor

# Weights are summed in a table of every candidate rule, or in a list of those that each row reaches.
_LARGEST_TABLE = 1 << 24
_LONGEST_LIST = 1 << 22
_NO_WEIGHT = 1e-9  # what rounding leaves when a row sits on a neighbouring peak
_WEIGHING = Message.of("weighing", "Weighing the rules")

Cells = tuple[Indices, Floats]  # codes and strengths, as `fired_cells` gives them


class Grid(NamedTuple):
    """Rules that name one word of every input in use. `cells` holds their codes, in rising order."""

    partitions: tuple[Partition, ...]
    cells: Indices
    conclusions: Indices
    weights: Floats

    @property
    def words(self) -> Indices:
        """(rules, inputs): the position of each condition's word."""
        return np.column_stack(np.unravel_index(self.cells, [part.size for part in self.partitions[:-1]]))


def reach(partitions: Sequence[Partition]) -> int:
    """The number of candidate rules that one row can support."""
    return 1 << sum(not part.source.is_category for part in partitions)


def fits_in_memory(partitions: Sequence[Partition], rows: int) -> bool:
    candidates = math.prod(part.size for part in partitions)
    return candidates <= _LARGEST_TABLE or (
        candidates < 1 << 62 and rows * reach(partitions) <= _LONGEST_LIST
    )


def with_target(cells: Cells, target: Located) -> Cells:
    """The candidate rules that rows support: each of their cells, with each of their two target words."""
    codes, strengths = cells
    words = target.first + np.arange(len(target.grades))[:, None]
    return codes[:, None] * target.size + words, np.minimum(strengths[:, None], target.grades)


def select_rules(
    partitions: tuple[Partition, ...], support: Iterable[Cells], rows: int, threshold: float, limit: int
) -> Grid:
    """The heaviest rule of each cell, from the `support` of that many rows; at most `limit` of them."""
    words, candidates = partitions[-1].size, math.prod(part.size for part in partitions)
    if candidates <= min(_LARGEST_TABLE, 8 * rows * reach(partitions)):
        table = np.zeros(candidates)
        for codes, strengths in support:
            np.add.at(table, codes.ravel(), strengths.ravel())
        found = np.flatnonzero(table > _NO_WEIGHT)
        weights = table[found]
    else:
        parts = [(codes[strengths > 0], strengths[strengths > 0]) for codes, strengths in support]
        found, place = np.unique(np.concatenate([part[0] for part in parts]), return_inverse=True)
        weights = np.zeros(len(found))
        np.add.at(weights, place, np.concatenate([part[1] for part in parts]))
    cells = found // words
    starts = np.diff(cells, prepend=-1) > 0
    owner = starts.cumsum() - 1
    heaviest = np.zeros(starts.sum())
    np.maximum.at(heaviest, owner, weights)
    winners = np.flatnonzero(weights >= heaviest[owner] - _NO_WEIGHT)
    winners = winners[np.diff(owner[winners], prepend=-1) > 0]  # a tie goes to the lower word
    kept = winners[(heaviest > _NO_WEIGHT) & (heaviest >= threshold * heaviest.max(initial=0.0))]
    if len(kept) > limit:
        kept = np.sort(kept[np.argsort(-weights[kept], kind="stable")[:limit]])
    return Grid(partitions, cells[kept], found[kept] % words, weights[kept])


def rules_from_all_rows(
    columns: Columns, partitions: tuple[Partition, ...], threshold: float, limit: int, monitor: Monitor
) -> Grid:
    """For partitions that `fits_in_memory` accepts."""
    rows = len(columns.dataset)

    def support() -> Iterator[Cells]:
        for chunk in chunks(rows, reach(partitions) // 8):
            monitor.checkpoint(chunk.start / rows, _WEIGHING)
            located = [
                locate(part.variable, columns.values(part.choice.column, chunk)) for part in partitions
            ]
            yield with_target(fired_cells(located[:-1]), located[-1])

    return select_rules(partitions, support(), rows, threshold, limit)


def predict(grid: Grid, cells: Cells, values: Sequence[Floats]) -> Floats:
    """The answers for rows with those `cells`. `values` has a line for each input in use."""
    *inputs, target = grid.partitions
    rules = CellIndex(grid.cells, math.prod(part.size for part in inputs))[cells[0]]
    heights = strongest(np.append(grid.conclusions, target.size).take(rules), cells[1], target.size)
    answers = chain_centroid(target.knots, heights)
    lost = np.flatnonzero(np.isnan(answers))
    if len(lost):
        alone = chain_centroid(target.knots, np.eye(target.size))[grid.conclusions]
        slots = grid.words + np.cumsum([0, *(part.size for part in inputs[:-1])])
        for chunk in chunks(len(lost), len(slots)):
            rows = lost[chunk]
            lines = np.vstack([part.distances(line[rows]) for part, line in zip(inputs, values, strict=True)])
            answers[rows] = alone @ nearest(combine(lines, slots, np.add))
    return answers
