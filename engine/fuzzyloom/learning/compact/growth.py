"""Growing a tree one rule at a time."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial

import numpy as np

from fuzzyloom.arrays import Indices
from fuzzyloom.learning.compact.blurring import blurred
from fuzzyloom.learning.compact.fitting import Fit, Prior
from fuzzyloom.learning.compact.ramps import Room, narrows
from fuzzyloom.learning.compact.search import RuleSearch
from fuzzyloom.learning.compact.tree import Split, Tree
from fuzzyloom.learning.compact.tuning import tuned
from fuzzyloom.learning.scaling import Rows

_FIRST_TERMS = 9
_MOST_TERMS = 13  # inputs that the formulas draw on between them; those that get split join the first
_MOST_WEIGHTS = 1200  # past this, one fit is too slow to stop promptly
_RULES_SEARCHED = 12
_SPLITS_TRIED = 8
_LONGEST_PULL = 2.0  # in standard deviations of the residuals
# A formula has more freedom to stray from its neighbours than a constant, and a class's noise is smaller.
_FORMULA_AGREEMENT, _VALUE_AGREEMENT, _CLASS_AGREEMENT = 0.1, 0.02, 0.3


@dataclass(frozen=True)
class Guide:
    """What the user knows: a `tree` to start from, whose `closed` rules stay whole, the only `ramps` that
    some inputs may have, and the evidence that a fit gains by agreeing with the facts, in the splits made
    since it had some number of rules.
    """

    tree: Tree = field(default_factory=Tree)
    closed: frozenset[int] = frozenset()
    ramps: Mapping[int, tuple[tuple[float, float], ...]] = field(default_factory=dict)
    favour: Callable[[Fit, int], float] = lambda _fit, _since: 0.0
    known: Callable[[Rows], Rows] = lambda rows: rows  # adds rows that say what the closed rules conclude


UNGUIDED = Guide()


class Growth:
    """`words` counts the words of each category input, and is 0 for a number. `check` may raise to stop."""

    def __init__(
        self,
        rows: Rows,
        words: Sequence[int],
        formulas: bool,
        check: Callable[[], None],
        guide: Guide = UNGUIDED,
    ) -> None:
        rows = guide.known(rows)
        self._rows, self._formulas, self._check, self._guide = rows, formulas, check, guide
        self._rooms = [Room.of(*pair) for pair in zip(rows.x, words, strict=True)]
        for column, ramps in guide.ramps.items():
            self._rooms[column] = Room.between(ramps)
        self._blurred = blurred(rows, self._rooms) if len(rows.y) > 1 else None
        numbers = [at for at, room in enumerate(self._rooms) if not room.words and room.low < room.high]
        terms = np.array(numbers if formulas else [], dtype=np.intp)
        if len(terms) > _FIRST_TERMS:
            terms = self._most_useful(terms)
        agreement = _FORMULA_AGREEMENT if formulas else _VALUE_AGREEMENT
        prior = Prior.vague(terms, _CLASS_AGREEMENT if len(rows.y) > 1 else agreement)
        self.fit = Fit(guide.tree, rows, replace(prior, given=len(guide.tree.splits)))
        for _ in range(4):
            self.fit.reweigh()
        self._prior = self.fit.prior
        self._promise = [np.inf] * len(guide.tree)  # each rule's best gain when it was last searched

    def step(self) -> bool:
        """Add a rule, unless none can be added."""
        if len(self.fit.weights) + len(self.fit.features) > _MOST_WEIGHTS:
            return False
        tree, rows, prior = self.fit.tree, self._blurred or self._tempered(), self._prior
        splits = self._shortlist(before := self._fitted(tree, rows, prior))
        fits = (self._fitted(tree.divided(split), rows, prior) for split in splits)
        busy = (fit for fit in fits if fit.idle_rules <= before.idle_rules)
        fit = max(busy, key=lambda fit: self._merit(fit, len(tree)), default=None)
        if fit is None:
            return False
        split = fit.tree.splits[-1]
        is_new = self._formulas and not split.words and split.input not in prior.terms
        if is_new and len(prior.terms) < _MOST_TERMS:
            fit = self._fitted(fit.tree, rows, prior.with_term(split.input))
        fit = tuned(fit, self._rooms, self._check)
        fit.reweigh()
        grown = self._fitted(fit.tree, self._rows, fit.prior)
        empty, were_empty = ((each.strengths.sum(axis=1) < 0.1).sum() for each in (grown, self.fit))
        if empty > were_empty:  # a rule for blurred rows alone
            return False
        self._prior, self.fit = fit.prior, grown
        self.fit.reweigh()
        self._promise[split.rule] = np.inf
        self._promise.append(np.inf)
        return True

    def best_of(self, trees: Sequence[Tree]) -> Fit:
        """The present fit, unless one of the `trees` of its size has more evidence. Changes nothing."""
        first = len(self._guide.tree)
        rivals = [tree for tree in trees if len(tree) == len(self.fit.tree) > first and self._has_room(tree)]
        if not rivals:
            return self.fit
        fits = (self._fitted(self._snapped(tree), self._rows, self._prior) for tree in rivals)
        merit = partial(self._merit, since=first)
        fit = tuned(max(fits, key=merit), self._rooms, self._check)
        if fit.idle_rules or merit(fit) <= merit(self._fitted(self.fit.tree, self._rows, fit.prior)):
            return self.fit
        for _ in range(2):
            fit.reweigh()
        return fit

    def _merit(self, fit: Fit, since: int) -> float:
        return fit.evidence() + self._guide.favour(fit, since)

    def _snapped(self, tree: Tree) -> Tree:
        return tree.moved(
            {(at, peak): self._rooms[at].snapped(peak) for at, peaks in tree.peaks.items() for peak in peaks}
        )

    def _has_room(self, tree: Tree) -> bool:
        sloped = all(low < high for ramps in tree.ramps.values() for low, high in ramps)
        return sloped and all(self._rooms[column].holds(peaks) for column, peaks in tree.peaks.items())

    def _fitted(self, tree: Tree, rows: Rows, prior: Prior) -> Fit:
        self._check()
        return Fit(tree, rows, prior)

    def _tempered(self) -> Rows:
        """The rows with long residuals cut short, as in Huber's loss, so that rules do not chase odd rows."""
        rows, residuals = self._rows, self.fit.residuals
        longest = _LONGEST_PULL * residuals.std()
        return Rows(rows.x, rows.y - residuals + residuals.clip(-longest, longest))

    def _shortlist(self, fit: Fit) -> list[Split]:
        """The most promising splits. Gains change slowly, so only the likeliest rules are searched again."""
        found: list[tuple[float, Split]] = []
        rules = sorted(range(len(self._promise)), key=lambda rule: -self._promise[rule])
        for searched, rule in enumerate(rule for rule in rules if rule not in self._guide.closed):
            if found and searched >= _RULES_SEARCHED:
                break
            self._promise[rule] = -np.inf
            for batch in RuleSearch(fit, rule, self._rooms).batches():
                self._check()
                self._promise[rule] = max([self._promise[rule], *(gain for gain, _ in batch)])
                found += batch
        ranked = [split for _, split in sorted(found, key=lambda pair: -pair[0])]
        # The estimate for a split that narrows a ramp is too hopeful, so those must not crowd out the rest.
        sure = [split for split in ranked if not narrows(fit.tree, split)][:_SPLITS_TRIED]
        return sure + [split for split in ranked[:_SPLITS_TRIED] if split not in sure][:1]

    def _most_useful(self, columns: Indices) -> Indices:
        """Forward selection of inputs for a straight line."""
        x, residuals = self._rows.x[columns], self._rows.y[0].copy()
        chosen: list[int] = []
        for _ in range(_FIRST_TERMS):
            self._check()
            squares = np.einsum("ij,ij->i", x, x) + 1e-6 * len(residuals)
            gains = (x @ residuals) ** 2 / squares
            gains[chosen] = -1
            chosen.append(best := int(gains.argmax()))
            direction = x[best] / np.sqrt(squares[best])
            residuals -= (direction @ residuals) * direction
            x -= np.outer(x @ direction, direction)
        return columns[chosen]
