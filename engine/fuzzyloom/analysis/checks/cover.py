"""What a set of boxes leaves uncovered, found without walking the grid of all words."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain

import numpy as np

from fuzzyloom.analysis.checks.report import CHECKING
from fuzzyloom.arrays import Floats, Indices, Mask
from fuzzyloom.inference.predictor import chunks
from fuzzyloom.progress import Monitor

Region = list[Mask]  # for each input, some of its pieces
_ENOUGH_POINTS = 200
_SPLIT_COST = 12  # of making one part, in units of handling one box


class TooMuchWork(Exception):
    """The search ran past its budget."""


@dataclass
class Budget:
    """Work is counted and not timed, so that every computer gives the same findings."""

    left: int
    monitor: Monitor

    def spend(self, work: int) -> None:
        if self.left >> 15 != (self.left - work) >> 15:
            self.monitor.checkpoint(0.5, CHECKING)
        self.left -= work
        if self.left < 0:
            raise TooMuchWork


@dataclass(frozen=True)
class _Slice:
    """Pieces of one input on which the same lines hold."""

    lines: frozenset[int]
    piece: int
    share: float


@dataclass(frozen=True)
class Cover:
    """`tables` are (lines, pieces) for each input, and each of `boxes` names a line of every table."""

    tables: Sequence[Mask]
    boxes: Indices
    shares: Sequence[Floats]

    def plus(self, region: Region) -> "Cover":
        box = [0 if part.all() else len(table) for table, part in zip(self.tables, region, strict=True)]
        tables = [np.vstack(pair) for pair in zip(self.tables, region, strict=True)]
        return Cover(tables, np.vstack([self.boxes, box]), self.shares)

    def misses(self, points: Indices, monitor: Monitor) -> Mask:
        """Which of these points, as (inputs, points) of pieces, lie in no box. A bit stands for each box."""
        if not len(self.boxes):
            return np.ones(points.shape[1], dtype=np.bool_)
        bits = []
        for table, lines in zip(self.tables, self.boxes.T, strict=True):
            monitor.checkpoint(0.0, CHECKING)
            bits.append(np.packbits(table.T.take(lines, axis=1), axis=1))
        missed = np.empty(points.shape[1], dtype=np.bool_)
        for chunk in chunks(len(missed), len(self.boxes) // 64):
            monitor.checkpoint(0.0, CHECKING)
            inside = bits[0].take(points[0, chunk], axis=0)
            for table_bits, pieces in zip(bits[1:], points[1:, chunk], strict=True):
                inside &= table_bits.take(pieces, axis=0)
            missed[chunk] = ~inside.any(axis=1)
        return missed

    def apart(self, point: Indices) -> Mask:
        """(inputs, boxes): the inputs on which each box fails to hold the point."""
        return np.array(
            [~t[:, at][line] for t, at, line in zip(self.tables, point, self.boxes.T, strict=True)]
        )

    def grow(self, point: Indices, ordered: Sequence[bool]) -> Region:
        """A region around an uncovered point that cannot widen on any input without meeting a box."""
        region = [np.arange(t.shape[1]) == at for t, at in zip(self.tables, point, strict=True)]
        apart = self.apart(point)
        count = apart.sum(axis=0)
        # Freeing whole inputs first gives the shortest description.
        for whole_only in (True, False):
            for column, (table, lines) in enumerate(zip(self.tables, self.boxes.T, strict=True)):
                blocking = lines[apart[column] & (count == 1)]
                if region[column].all() or (whole_only and len(blocking)):
                    continue
                blocked = table[np.unique(blocking)].any(axis=0)
                region[column] = ~blocked
                if ordered[column]:
                    stretch = blocked.cumsum()
                    region[column] &= stretch == stretch[point[column]]
                count -= apart[column]
                apart[column] = ~(table & region[column]).any(axis=1)[lines]
                count += apart[column]
        return region

    def uncovered_points(self, budget: Budget) -> Indices:
        """Some points in no box, as (inputs, points); none only if the boxes cover everything."""
        # Moving to a piece where only some of the same lines hold keeps a point uncovered, so the barest
        # pieces are enough to try. In a partition, those are the peaks.
        slices = [_barest(self._slices(column), budget) for column in range(len(self.tables))]
        points = self._split(slices, budget, _ENOUGH_POINTS)[0]
        return np.array(points, dtype=np.intp).reshape(-1, len(self.tables)).T

    def uncovered_share(self, budget: Budget) -> float:
        slices = [[part for part in self._slices(column) if part.share] for column in range(len(self.tables))]
        return self._split(slices, budget, None)[1]

    def _slices(self, column: int) -> list[_Slice]:
        used = np.unique(self.boxes[:, column])
        alike = defaultdict(list)
        for piece, holds in enumerate(self.tables[column][used].T):
            alike[holds.tobytes()].append(piece)
        table, shares = self.tables[column], self.shares[column]
        return [
            _Slice(frozenset(used[table[used, pieces[0]]].tolist()), pieces[0], float(shares[pieces].sum()))
            for pieces in alike.values()
        ]

    def _split(
        self, slices: list[list[_Slice]], budget: Budget, enough: int | None
    ) -> tuple[list[Indices], float]:
        """Split on one input after another, keeping for each part what is left of the boxes that reach it.

        Parts with the same remainders are one problem and merge, so a full grid stays one part throughout.
        """
        order = np.argsort(-np.count_nonzero(self.boxes, axis=0), kind="stable")
        whole, steps = _remainders(self.boxes[:, order])
        parts: dict[frozenset[int], tuple[tuple[int, ...], float]] = {whole: ((), 1.0)}
        points, uncovered = [], 0.0
        for column, step in zip(order, steps, strict=True):
            parents, parts = parts, {}
            for remainders, (path, share) in parents.items():
                rests = defaultdict(list)
                for remainder in remainders:
                    line, rest = step[remainder]
                    rests[line].append(rest)
                for part in slices[column]:
                    left = frozenset(chain.from_iterable(rests[line] for line in rests.keys() & part.lines))
                    budget.spend(_SPLIT_COST + len(left))
                    if not left:
                        uncovered += share * part.share
                        if enough is not None:
                            points.append(np.zeros(len(order), dtype=np.intp))
                            points[-1][order[: len(path) + 1]] = *path, part.piece
                    elif 0 not in left:
                        first, known = parts.get(left) or ((*path, part.piece), 0.0)
                        parts[left] = first, known + share * part.share
                if enough is not None and len(points) >= enough:
                    return points, uncovered
        return points, uncovered


def _remainders(boxes: Indices) -> tuple[frozenset[int], list[list[list[int]]]]:
    """Number the distinct tails of the boxes, from each input on. Number 0 asks for nothing more.

    Gives the numbers of the whole boxes and, for each input, each tail's first line and the tail after it.
    """
    size = len(boxes) + 1
    numbers, steps = np.zeros(size, dtype=np.intp), []
    for lines in boxes.T[::-1]:
        keys, numbers = np.unique(np.append(lines, 0) * size + numbers, return_inverse=True)
        steps.append(np.column_stack(np.divmod(keys, size)).tolist())
    return frozenset(numbers[:-1].tolist()), steps[::-1]


def _barest(slices: list[_Slice], budget: Budget) -> list[_Slice]:
    kept: list[_Slice] = []
    for part in sorted(slices, key=lambda part: len(part.lines)):
        budget.spend(len(kept))
        if not any(other.lines <= part.lines for other in kept):
            kept.append(part)
    return kept
