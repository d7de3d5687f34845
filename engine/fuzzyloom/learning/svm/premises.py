"""The IF parts of Gaussian rules, as arrays on the standard scale."""

from dataclasses import dataclass, replace

import numpy as np

from fuzzyloom.arrays import Floats, Indices, Mask


@dataclass(frozen=True, eq=False)
class Premises:
    """`inputs`, `centres` and `widths` describe the sets, and `uses` is (rules, sets).

    `words` holds for each category input the words that each rule accepts, as (rules, words).
    """

    inputs: Indices
    centres: Floats
    widths: Floats
    uses: Mask
    words: dict[int, Mask]

    def __len__(self) -> int:
        return len(self.uses)

    def offsets(self, x: Floats) -> Floats:
        """How many widths each row lies from each centre: (sets, rows)."""
        return np.asarray((x[self.inputs] - self.centres[:, None]) / self.widths[:, None])

    def logs(self, x: Floats) -> Floats:
        """The logarithms of the strengths: (rules, rows)."""
        logs = (self.uses * -0.5) @ self.offsets(x) ** 2
        for column, accepted in self.words.items():
            logs[~accepted[:, x[column].astype(np.intp)]] = -np.inf
        return np.asarray(logs)

    def shares(self, x: Floats) -> Floats:
        """Strengths that sum to 1 on each row."""
        logs = self.logs(x)
        # The floor keeps subnormal numbers, which are slow, out of the products that follow.
        strengths = np.exp(np.maximum(logs - logs.max(axis=0), -100.0))
        return np.asarray(strengths / strengths.sum(axis=0))

    def pairs(self) -> tuple[Indices, Indices]:
        """Every two sets of the same input."""
        one, other = np.nonzero(np.triu(self.inputs[:, None] == self.inputs, 1))
        return one, other

    def rules(self, chosen: Indices) -> "Premises":
        words = {column: accepted[chosen] for column, accepted in self.words.items()}
        return replace(self, uses=self.uses[chosen], words=words)

    def with_rule(self, inputs: Indices, centres: Floats, width: float, like: int) -> "Premises":
        """One more rule, with sets of its own and the categories of rule `like`."""
        grown = self.rules(np.append(np.arange(len(self)), like))
        uses = np.zeros((len(grown), len(self.inputs) + len(inputs)), dtype=np.bool_)
        uses[:-1, : len(self.inputs)], uses[-1, len(self.inputs) :] = self.uses, True
        widths = np.append(self.widths, np.full(len(inputs), width))
        return Premises(
            np.append(self.inputs, inputs), np.append(self.centres, centres), widths, uses, grown.words
        )

    def divided(self, rule: int, column: int, words: Mask) -> "Premises":
        """A copy of `rule` takes over these words of a category input, so no row loses its cover."""
        grown = self.rules(np.append(np.arange(len(self)), rule))
        grown.words[column][-1] &= words
        grown.words[column][rule] &= ~words
        return grown

    def tidied(self) -> "Premises":
        """Rules with the same conditions become one. A set goes if no rule uses it, or if all do."""
        lines = np.hstack([self.uses, *self.words.values()])
        distinct = self.rules(np.array(list({line.tobytes(): at for at, line in enumerate(lines)}.values())))
        kept = distinct.uses.any(axis=0) & ~distinct.uses.all(axis=0)
        return Premises(
            self.inputs[kept], self.centres[kept], self.widths[kept], distinct.uses[:, kept], distinct.words
        )
