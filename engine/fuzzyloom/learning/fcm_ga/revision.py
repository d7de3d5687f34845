"""Revising the rules one at a time. A move is made when it saves more error than its length costs."""

from collections.abc import Callable, Iterator, Sequence
from functools import reduce

import numpy as np

from fuzzyloom.arrays import Floats
from fuzzyloom.learning.fcm_ga.fit import Rows, heights_of, strength
from fuzzyloom.learning.fcm_ga.moves import Box, Move, Moves
from fuzzyloom.learning.fcm_ga.rulebase import ANY, RuleBase

_CUTS_TRIED = 2
_EXACT = 1e-7  # a mean square below which an error counts as none


def length(rule: Box) -> float:
    """The effort of reading a rule. Wider conditions count a little less, as they leave fewer gaps."""
    return 2 + sum(1 - 0.01 * mask.bit_count() for mask in rule.masks if mask != ANY)


class Revision:
    """One pass over the rules. `required` are places of inputs that some rule must go on naming."""

    def __init__(self, start: RuleBase, rows: Rows, limit: int, required: Sequence[int]) -> None:
        self._start, self._rows, self._limit, self._required = start, rows, limit, required
        self._moves = Moves(start.inputs, start.target)
        self._truths = rows.truths(start)
        self._sides = np.array([self._truths[place][mask] for place, mask in self._moves.cuts]).T.copy()
        boxes = map(Box, map(tuple, start.masks.tolist()), start.conclusions.tolist())
        self._strengths = {rule: strength(self._truths, rule.masks) for rule in boxes}
        self._refresh()

    def run(self, price: float, check: Callable[[], None]) -> RuleBase:
        """`price` is the share of the squared error that each unit of `length` must save."""
        for rule in list(self._strengths):
            check()
            if rule in self._strengths:
                self._apply(self._best(list(self._moves.edits(rule, list(self._strengths))), price)[1])
        # The splits that gain most go first, since the limit may leave no room for the rest.
        offers = []
        for rule in self._strengths if len(self._strengths) < self._limit else ():
            check()
            offers.append((self._best(list(self._splits(rule)), price), rule))
        for (_, move), rule in sorted(offers, key=lambda offer: -offer[0][0]):
            check()
            if move and rule in self._strengths and len(self._strengths) < self._limit:
                self._apply(self._best(list(self._splits(rule)), price)[1])
        masks, words = zip(*self._strengths, strict=True)
        return self._start._replace(masks=np.array(masks), conclusions=np.array(words))

    def _splits(self, rule: Box) -> Iterator[Move]:
        """Splits along the cuts that best part the rule's too-high answers from its too-low ones."""
        rows = np.flatnonzero(self._strengths[rule])
        cuts = [cut for cut in range(len(self._moves.cuts)) if self._moves.divides(rule, cut)]
        if not (cuts and len(rows)):
            return
        weights, sides = self._strengths[rule][rows], self._sides[rows][:, cuts]
        contrasts = (sides - weights @ sides / weights.sum()) * weights[:, None]
        pulls = self._misses[rows] @ contrasts / np.sqrt((contrasts**2).sum(axis=0) + 1e-9)
        for at in np.argsort(-np.abs(pulls), kind="stable")[:_CUTS_TRIED]:
            yield from self._moves.splits(rule, cuts[at], 1 if pulls[at] < 0 else -1)

    def _best(self, moves: list[Move], price: float) -> tuple[float, Move | None]:
        """The move that gains most, if any gains. All are scored together, on the rows that they change."""
        moves = [move for move in moves if self._keeps_required(move)]
        if not moves:
            return 0.0, None
        changed, heights = [], []
        for move in moves:
            lines = self._lines_after(move)
            rows = np.flatnonzero(
                reduce(np.logical_or, (lines[word] != self._heights[word] for word in lines))
            )
            changed.append(rows)
            heights.append(self._heights.take(rows, axis=1))
            for word, line in lines.items():
                heights[-1][word] = line[rows]
        rows = np.concatenate(changed)
        after = self._rows.misses(self._start.target.knots, np.hstack(heights), rows)
        owner = np.repeat(np.arange(len(moves)), [len(part) for part in changed])
        saved = np.bincount(owner, self._misses[rows] ** 2 - after**2, len(moves))
        longer = np.array([sum(map(length, move.added)) - sum(map(length, move.removed)) for move in moves])
        gains = saved / (self._misses @ self._misses + _EXACT * len(self._rows)) - price * longer
        best = int(gains.argmax())
        return (gains[best], moves[best]) if gains[best] > 1e-9 else (0.0, None)

    def _lines_after(self, move: Move) -> dict[int, Floats]:
        """The new heights of the words that a move touches."""
        lines = {}
        for word in {rule.word for rule in move.removed}:
            gone = tuple(rule for rule in move.removed if rule.word == word)
            if gone not in self._without:
                rest = [s for rule, s in self._strengths.items() if rule.word == word and rule not in gone]
                self._without[gone] = reduce(np.maximum, rest, np.zeros(len(self._rows)))
            lines[word] = self._without[gone]
        for masks, word in move.added:
            lines[word] = np.maximum(lines.get(word, self._heights[word]), strength(self._truths, masks))
        return lines

    def _keeps_required(self, move: Move) -> bool:
        return all(
            any(rule.masks[place] for rule in (*move.added, *self._strengths.keys() - move.removed))
            for place in self._required
        )

    def _apply(self, move: Move | None) -> None:
        if move is None:
            return
        for rule in move.removed:
            del self._strengths[rule]
        self._strengths |= {rule: strength(self._truths, rule.masks) for rule in move.added}
        self._refresh()

    def _refresh(self) -> None:
        target, words = self._start.target, [rule.word for rule in self._strengths]
        self._heights = heights_of(list(self._strengths.values()), words, target.size)
        self._misses = self._rows.misses(target.knots, self._heights)
        self._without: dict[tuple[Box, ...], Floats] = {}
