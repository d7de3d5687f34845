"""The search: guess the cost of every move, try the cheapest together, and keep what the judge admits."""

import math
from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from typing import TypeVar

import numpy as np
from msgspec.structs import replace

from fuzzyloom.analysis.sample import Sample
from fuzzyloom.analysis.simplify.cover import Cover
from fuzzyloom.analysis.simplify.estimates import Estimator
from fuzzyloom.analysis.simplify.judge import Judge
from fuzzyloom.analysis.simplify.moves import Kind, Move, Moves, length, premise
from fuzzyloom.analysis.simplify.words import WordPair, word_pairs
from fuzzyloom.analysis.usage import unused_words
from fuzzyloom.arrays import Floats
from fuzzyloom.messages import Message, UserError
from fuzzyloom.model.rules import Rule
from fuzzyloom.model.system import FuzzySystem
from fuzzyloom.model.word_edits import merge_words, remove_word
from fuzzyloom.progress import SILENT, Monitor, Stopped

Change = TypeVar("Change")

_SHARE_A_ROUND = 0.4  # of the error still to spend; the next round may find cheaper moves
_REFUSALS_A_BATCH = 6
_IDLE_ROUNDS = 2
_TRICKLE = 0.005  # a round that changes no more than this share of the rules is idle
_MOST_MOVES = 20_000  # weighed in one round
_MOST_WORDS = 64  # tried in one batch
_TWINS, _ALIKE = 0.9, 0.6  # how much of their area two words share

_SIMPLIFYING = Message.of("simplifying", "Simplifying")
_SUMMARIES = {
    Kind.MERGE_RULES: "Rules merged into a neighbour: {count}",
    Kind.DROP_RULE: "Rules removed because others cover their ground: {count}",
    Kind.OPEN_GAP: "Rules removed that may leave gaps where the table has no rows: {count}",
    Kind.DROP_CONDITION: "Conditions dropped: {count}",
    Kind.DROP_TERM: "Formula terms dropped: {count}",
    Kind.MERGE_WORDS: "Words merged into a neighbour: {count}",
    Kind.DROP_WORD: "Unused words removed: {count}",
}


@dataclass(frozen=True)
class Simplified:
    """With no sample, the errors are the first output's typical distance from its old answers."""

    system: FuzzySystem
    error_before: float
    error_after: float
    changes: tuple[Message, ...]


def simplify(
    system: FuzzySystem, sample: Sample | None, tolerance: float, monitor: Monitor = SILENT
) -> Simplified:
    """A shorter system whose error on the sample is at most `1 + tolerance` times what it was.

    An output that has no known answers may typically stray from its own by `tolerance` of its range.
    Rules that are switched off stay, as does whatever is locked. Stop gives the best system so far.
    """
    if not 0 <= tolerance < math.inf:
        raise UserError.of("bad-tolerance", "The extra error to allow must be a number, zero or more.")
    judge = Judge(system, sample if sample and len(sample.y) else None, tolerance)
    search = _Search(judge, monitor)
    if judge.start.predictor.active:
        with suppress(Stopped):
            search.run()
    changes = tuple(
        Message.of("simplified", template, count=search.counts[kind])
        for kind, template in _SUMMARIES.items()
        if search.counts[kind]
    )
    return Simplified(search.best.system, judge.error(judge.start), judge.error(search.best), changes)


class _Search:
    def __init__(self, judge: Judge, monitor: Monitor) -> None:
        self._judge, self._monitor = judge, monitor
        self._quiet = Monitor(should_stop=monitor.should_stop)
        self.best = judge.start
        self.counts: Counter[Kind] = Counter()
        self._refused: set[object] = set()
        self._rounds = self._idle = 0

    def run(self) -> None:
        # Near-twin words hide which rules are siblings, so they go first, on a little of the tolerance.
        self._merge_words(_TWINS, self.best.loss + 0.2 * (self._judge.limit - self.best.loss))
        self._refused.clear()
        for open_gaps in (False, True) if self._judge.may_open_gaps else (False,):
            self._idle = 0
            while self._idle < _IDLE_ROUNDS and (made := self._shorten_rules(open_gaps)) is not None:
                self._idle = 0 if made > _TRICKLE * len(self.best.predictor.active) else self._idle + 1
        self._drop_words()
        self._merge_words(_ALIKE, self._judge.limit)

    def _check(self) -> None:
        # The number of rounds is not known ahead, so the bar slows as it fills.
        self._monitor.checkpoint(1 - 0.92**self._rounds, _SIMPLIFYING)

    def _shorten_rules(self, open_gaps: bool) -> int | None:
        """One round. Gives the number of moves made, or None if there was nothing to try."""
        self._rounds += 1
        system, active = self.best.system, self.best.predictor.active
        rules = [system.rules[position] for position in active]
        if not rules:
            return None

        def name(move: Move) -> object:
            return tuple(rules[at] for at in move.removed), move.added

        kept: list[Move] = []

        def apply(moves: Sequence[Move]) -> FuzzySystem:
            edited: list[Rule | None] = list(system.rules)
            for move in (*kept, *moves):
                for at in move.removed:
                    edited[active[at]] = move.added if at == move.removed[0] else None
            return replace(system, rules=tuple(filter(None, edited)))

        def keep(move: Move) -> None:
            kept.append(move)
            self.counts[move.kind] += max(1, len(move.removed) - 1)

        estimator, moves = Estimator(self._judge, self.best, self._check), []
        for at, move in enumerate(
            Moves(system, rules, estimator.masses, estimator.centres).every(self._judge.tiled)
        ):
            if at % 1000 == 0:
                self._check()
            if name(move) not in self._refused and not any(rules[at].locked for at in move.removed):
                moves.append(move)
        # A very large model has its moves weighed a stretch at a time.
        start = self._rounds % math.ceil(max(len(moves), 1) / _MOST_MOVES) * _MOST_MOVES
        moves = (moves[start:] + moves[:start])[:_MOST_MOVES]
        batch = self._choose(rules, moves, estimator.costs(moves), open_gaps) if moves else []
        return self._try(batch, apply, self._judge.limit, keep, name) if batch else None

    def _choose(self, rules: list[Rule], moves: list[Move], costs: Floats, open_gaps: bool) -> list[Move]:
        """The best value for the error, among moves that touch different rules."""
        slack = self._judge.limit - self.best.loss
        savings = np.array([sum(length(rules[at]) for at in m.removed) - length(m.added) for m in moves])
        prices = (costs / self._judge.limit).sum(axis=1) / savings
        order = [at for at in np.lexsort([-savings, prices]).tolist() if (costs[at] <= slack).all()]
        along = _best_direction(moves, prices, order)
        cover = cache(lambda: Cover(self.best.predictor))
        premises, taken = set(map(premise, rules)), set[int]()
        batch: list[Move] = []
        spent = np.zeros(len(slack))
        for at in order:
            move, cost = moves[at], np.maximum(costs[at], 0.0)
            old = rules[move.removed[0]]
            if move.along not in (None, along) or not taken.isdisjoint(move.removed):
                continue
            if len(batch) >= _REFUSALS_A_BATCH // 2 and (spent + cost > _SHARE_A_ROUND * slack).any():
                break
            # Free moves get a round to themselves, since they often lead to more.
            if batch and cost.any() and not spent.any() and not self._idle and len(batch) > len(rules) / 20:
                break
            # Two rules with one IF part would be a duplicate or a contradiction.
            if move.added and move.kind is not Kind.DROP_TERM and premise(move.added) in premises:
                continue
            if move.kind is Kind.DROP_RULE or (move.kind is Kind.DROP_CONDITION and old.is_or):
                self._check()
                if not cover().release(move.removed[0], move.added):
                    if not open_gaps or move.added:
                        continue
                    move = move._replace(kind=Kind.OPEN_GAP)
            batch.append(move)
            spent += cost
            taken.update(move.removed)
            premises.add(premise(move.added or old))
        return batch

    def _merge_words(self, likeness: float, limit: Floats) -> None:
        def apply(pairs: Sequence[WordPair]) -> FuzzySystem | None:
            merged = self.best.system
            for pair in pairs:
                self._check()
                merged = merge_words(merged, *pair)
            return merged if _repeats(merged) <= _repeats(self.best.system) else None

        while True:
            batch, taken = list[WordPair](), set[tuple[int, int]]()
            for pair in word_pairs(self.best.system, likeness):
                words = {(pair.variable, pair.keep), (pair.variable, pair.drop)}
                if len(batch) < _MOST_WORDS and pair not in self._refused and taken.isdisjoint(words):
                    batch.append(pair)
                    taken |= words
            made = self._try(batch, apply, limit, lambda _: self.counts.update([Kind.MERGE_WORDS]))
            if made <= len(batch) // 2:
                return

    def _drop_words(self) -> None:
        def apply(words: Sequence[tuple[int, int]]) -> FuzzySystem:
            shorter = self.best.system
            for word in words:
                self._check()
                shorter = remove_word(shorter, *word)
            return shorter

        words = [
            (v.id, word.id)
            for v, spare in unused_words(self.best.system)
            for word in spare
            if not word.locked
        ]
        self._try(words, apply, self._judge.limit, lambda _: self.counts.update([Kind.DROP_WORD]))

    def _try(
        self,
        batch: Sequence[Change],
        apply: Callable[[Sequence[Change]], FuzzySystem | None],
        limit: Floats,
        keep: Callable[[Change], None],
        name: Callable[[Change], object] = lambda change: change,
    ) -> int:
        """Make as many of the changes as the judge admits, halving a batch that is refused."""
        waiting, made, refusals = [batch] if batch else [], 0, 0
        while waiting and refusals < _REFUSALS_A_BATCH + len(batch).bit_length():
            self._check()
            part = waiting.pop()
            system = apply(part)
            if trial := system and self._judge.admit(system, limit, self._quiet):
                self.best = trial
                made += len(part)
                for change in part:
                    keep(change)
                continue
            refusals += 1
            if len(part) == 1:
                self._refused.add(name(part[0]))
            else:
                waiting += [part[len(part) // 2 :], part[: len(part) // 2]]
        return made


def _best_direction(moves: Sequence[Move], prices: Floats, affordable: Sequence[int]) -> int | None:
    """The input along which merging is typically cheapest.

    A round merges along one input only. Rules that grow in different directions stop being siblings.
    """
    directions = np.array([math.nan if move.along is None else move.along for move in moves])
    candidates = dict.fromkeys(along for at in affordable if (along := moves[at].along) is not None)
    return min(
        candidates, key=lambda along: np.sort(own := prices[directions == along])[len(own) // 4], default=None
    )


def _repeats(system: FuzzySystem) -> int:
    return len(system.rules) - len(set(map(premise, system.rules)))
