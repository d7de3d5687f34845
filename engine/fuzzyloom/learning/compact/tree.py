"""The conditions of all the rules, as the splits that made them. Strengths sum to 1 everywhere."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np

from fuzzyloom.arrays import Floats


class Split(NamedTuple):
    """Divides `rule` into a lower side, which keeps its number, and an upper side, which is a new last rule.

    A number passes to the upper side along the ramp between the neighbouring peaks `low` and `high`.
    A category is on the upper side if its word is one of `words`.
    """

    rule: int
    input: int
    low: float = 0.0
    high: float = 0.0
    words: tuple[int, ...] = ()

    def upper(self, x: Floats) -> Floats:
        """The share of each row that goes to the upper side."""
        if self.words:
            return np.isin(x[self.input], self.words).astype(np.float64)
        return np.asarray(np.minimum(np.maximum((x[self.input] - self.low) / (self.high - self.low), 0), 1))


class Extent(NamedTuple):
    """What a rule asks of one input: the words of a number that peak from `low` to `high`, or those of a
    category that are `included` (None is all) and not `excluded`.
    """

    low: float = -np.inf
    high: float = np.inf
    included: frozenset[int] | None = None
    excluded: frozenset[int] = frozenset()

    def words(self, count: int) -> list[int]:
        """The words that it admits, of a category with that many."""
        return sorted(set(range(count) if self.included is None else self.included) - self.excluded)


@dataclass(frozen=True)
class Tree:
    splits: tuple[Split, ...] = ()

    def __len__(self) -> int:
        """The number of rules."""
        return len(self.splits) + 1

    @cached_property
    def ramps(self) -> dict[int, set[tuple[float, float]]]:
        """The ramps in use on each number input. They never overlap."""
        ramps: dict[int, set[tuple[float, float]]] = {}
        for split in self.splits:
            if not split.words:
                ramps.setdefault(split.input, set()).add((split.low, split.high))
        return ramps

    @cached_property
    def peaks(self) -> dict[int, list[float]]:
        return {column: sorted({p for ramp in ramps for p in ramp}) for column, ramps in self.ramps.items()}

    @cached_property
    def extents(self) -> list[dict[int, Extent]]:
        """Each rule's conditions by input, in the order in which they were added."""
        rules: list[dict[int, Extent]] = [{}]
        for split in self.splits:
            parent = rules[split.rule]
            old = parent.get(split.input, Extent())
            if words := frozenset(split.words):
                lower, upper = old._replace(excluded=old.excluded | words), old._replace(included=words)
            else:
                lower, upper = old._replace(high=split.low), old._replace(low=split.high)
            rules[split.rule] = parent | {split.input: lower}
            rules.append(parent | {split.input: upper})
        return rules

    @cached_property
    def contrasts(self) -> Floats:
        """Turns a number for each rule into their overall level, then the step across each split."""
        levels = np.eye(len(self))
        for new, split in reversed(list(enumerate(self.splits, 1))):
            lower, upper = levels[split.rule], levels[new]
            levels[split.rule], levels[new] = (lower + upper) / 2, upper - lower
        return levels

    def order(self) -> list[int]:
        """The rules from lower sides to upper sides, so that relatives are read together."""
        order = [0]
        for new, split in enumerate(self.splits, 1):
            order.insert(order.index(split.rule) + 1, new)
        return order

    def strengths(self, x: Floats) -> Floats:
        """(rules, rows)."""
        strengths = np.ones((len(self), x.shape[1]))
        for new, split in enumerate(self.splits, 1):
            strengths[new] = strengths[split.rule] * split.upper(x)
            strengths[split.rule] -= strengths[new]
        return strengths

    def divided(self, split: Split) -> "Tree":
        """With one more rule. A ramp of which the new one takes an end keeps the rest of its stretch."""

        def narrowed(old: Split) -> Split:
            if old.input != split.input or old.words:
                return old
            if old.low < split.low < old.high:
                return old._replace(high=split.low)
            return old._replace(low=split.high) if old.low < split.high < old.high else old

        return Tree((*map(narrowed, self.splits), split))

    def moved(self, places: Mapping[tuple[int, float], float]) -> "Tree":
        """With every peak, named by its input and place, at a new place."""
        return Tree(
            tuple(
                s if s.words else Split(s.rule, s.input, places[s.input, s.low], places[s.input, s.high])
                for s in self.splits
            )
        )
