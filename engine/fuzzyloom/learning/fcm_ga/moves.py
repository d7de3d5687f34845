"""The small changes that tuning can make to a list of rules."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from fuzzyloom.learning.fcm_ga.partitions import Partition
from fuzzyloom.learning.fcm_ga.rulebase import ANY, positions

MOST_CONDITIONS = 5  # that a split may give a rule


class Box(NamedTuple):
    """One rule: a mask for each input, and the position of the word that it concludes."""

    masks: tuple[int, ...]
    word: int

    @property
    def conditions(self) -> int:
        return len(self.masks) - self.masks.count(ANY)

    def meets(self, other: "Box") -> bool:
        """Whether some choice of one word for each input satisfies both rules."""
        return all(a & b or not (a and b) for a, b in zip(self.masks, other.masks, strict=True))

    def holds(self, other: "Box") -> bool:
        return all(
            a == ANY or (b != ANY and not b & ~a) for a, b in zip(self.masks, other.masks, strict=True)
        )


class Move(NamedTuple):
    removed: tuple[Box, ...]
    added: tuple[Box, ...]


class Moves:
    """Proposes moves that keep each condition a run of neighbouring words.

    No two rules ever cover the same choice of words, so each can be read on its own.
    """

    def __init__(self, inputs: Sequence[Partition], target: Partition) -> None:
        self._words = target.size
        self._full = [(1 << part.size) - 1 for part in inputs]
        self._ordered = [not part.source.is_category for part in inputs]
        # The ways to divide an input's words in two: those up to a point, or one category from the rest.
        self.cuts = [
            (place, (2 << word) - 1 if self._ordered[place] else 1 << word)
            for place, part in enumerate(inputs)
            for word in range(part.size - (self._ordered[place] or part.size <= 2))
        ]

    def edits(self, rule: Box, rules: Sequence[Box]) -> Iterator[Move]:
        """Delete the rule, change its conclusion, or stretch it over its neighbours."""
        others = [other for other in rules if other != rule]
        if others:
            yield Move((rule,), ())
        for word in (rule.word - 1, rule.word + 1):
            if 0 <= word < self._words:
                yield Move((rule,), (Box(rule.masks, word),))
        for place, mask in enumerate(rule.masks):
            if mask == ANY:
                continue
            freed = self._with(rule, place, ANY)
            beside = [other for other in others if freed.meets(other)]
            for wider in self._wider(place, mask):
                yield from self._stretch(rule, self._with(rule, place, wider), beside)

    def splits(self, rule: Box, cut: int, rise: int) -> Iterator[Move]:
        """Divide the rule, with the words inside the cut concluding higher (`rise` 1) or lower (-1)."""
        place, inside = self.cuts[cut]
        mask = rule.masks[place] or self._full[place]
        halves = self._with(rule, place, mask & inside), self._with(rule, place, mask & ~inside)
        for shifts in ((1, 0), (0, -1), (1, -1), (2, 0), (0, -2), (2, -2)):
            added = tuple(
                Box(h.masks, rule.word + rise * shift) for h, shift in zip(halves, shifts, strict=True)
            )
            if all(0 <= half.word < self._words for half in added):
                yield Move((rule,), added)

    def divides(self, rule: Box, cut: int) -> bool:
        place, inside = self.cuts[cut]
        mask = rule.masks[place]
        return rule.conditions < MOST_CONDITIONS if mask == ANY else 0 < mask & inside < mask

    def _stretch(self, rule: Box, wider: Box, beside: Sequence[Box]) -> Iterator[Move]:
        """Rules inside the wider one merge with it. Any that it cuts into must give way."""
        met = [other for other in beside if wider.meets(other)]
        merged = [other for other in met if wider.holds(other)]
        mean = sum(box.word for box in (rule, *merged)) / (len(merged) + 1)
        rivals = [other for other in met if other not in merged]
        rests = [rest for rival in rivals if (rest := self._outside(rival, wider))]
        if len(rests) == len(rivals):
            for word in sorted({rule.word, round(mean)}):
                yield Move((rule, *merged, *rivals), (Box(wider.masks, word), *rests))

    def _outside(self, rule: Box, taken: Box) -> Box | None:
        """What is left of a rule, if that is one rule again."""
        left = [
            (place, rest)
            for place, (own, mask) in enumerate(zip(rule.masks, taken.masks, strict=True))
            if mask != ANY and (rest := (own or self._full[place]) & ~mask)
        ]
        if len(left) != 1:
            return None
        place, rest = left[0]
        is_run = not rest & (rest + (rest & -rest))
        return self._with(rule, place, rest) if is_run or not self._ordered[place] else None

    def _wider(self, place: int, mask: int) -> list[int]:
        full = self._full[place]
        extra = (mask << 1 | mask >> 1) if self._ordered[place] else full
        return sorted({full, *(mask | 1 << word for word in positions(extra & full & ~mask))})

    def _with(self, rule: Box, place: int, mask: int) -> Box:
        mask = ANY if mask == self._full[place] else mask
        return Box((*rule.masks[:place], mask, *rule.masks[place + 1 :]), rule.word)
