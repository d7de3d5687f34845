"""Growing a tree one rule at a time."""

from collections.abc import Callable, Sequence

import numpy as np

from fuzzyloom.arrays import Indices
from fuzzyloom.learning.compact.fitting import Fit, Prior
from fuzzyloom.learning.compact.knobs import K
from fuzzyloom.learning.compact.ramps import Room, narrows
from fuzzyloom.learning.compact.rows import Rows
from fuzzyloom.learning.compact.search import RuleSearch
from fuzzyloom.learning.compact.tree import Split, Tree
from fuzzyloom.learning.compact.tuning import tuned


class Growth:
    """`words` is the number of words of each category input, and 0 for a number. `check` may raise to stop."""

    def __init__(self, rows: Rows, words: Sequence[int], formulas: bool, check: Callable[[], None]) -> None:
        self._rows, self._formulas, self._check = rows, formulas, check
        self._rooms = [Room.of(*pair) for pair in zip(rows.x, words, strict=True)]
        numbers = [at for at, room in enumerate(self._rooms) if not room.words and room.low < room.high]
        terms = np.array(numbers if formulas else [], dtype=np.intp)
        if len(terms) > K.pool:
            terms = _most_useful(rows, terms, K.first)
        agreement = K.cagree if len(rows.y) > 1 else K.agree if formulas else K.pagree
        self.fit = Fit(Tree(), rows, Prior.vague(terms, float(rows.y.var(axis=1).mean()), agreement))
        for _ in range(3):
            self.fit.reweigh()
        self._promise = [np.inf]  # each rule's best gain when it was last searched

    def step(self) -> bool:
        """Add a rule, unless no rule can be split."""
        fit = self.fit
        shortlist = self._shortlist()
        if not shortlist:
            return False
        prior = fit.prior
        fits = []
        for split in shortlist:
            self._check()
            fits.append(Fit(fit.tree.divided(split), self._rows, prior))
        if K.pre:
            fits = [
                tuned(f, self._rooms, K.pre) for f in sorted(fits, key=lambda found: found.cost)[: K.pren]
            ]
        fit = min(fits, key=lambda found: found.cost)
        split = fit.tree.splits[-1]
        if (
            self._formulas
            and not split.words
            and split.input not in prior.terms
            and len(prior.terms) < K.pool + 2
        ):
            fit = Fit(fit.tree, self._rows, prior.with_term(split.input))
        self._check()
        self.fit = tuned(fit, self._rooms, K.steps)
        self.fit.reweigh()
        self._promise[split.rule] = np.inf
        self._promise.append(np.inf)
        return True

    def _shortlist(self) -> list[Split]:
        """The most promising splits. A rule's gain changes slowly, so only the likeliest are searched again."""
        found: list[tuple[float, Split]] = []
        rules = sorted(range(len(self._promise)), key=lambda rule: -self._promise[rule])
        for searched, rule in enumerate(rules):
            if found and searched >= 2 + K.stale:
                break
            self._promise[rule] = -np.inf
            for batch in RuleSearch(self.fit, rule, self._rooms).batches():
                self._check()
                self._promise[rule] = max([self._promise[rule], *(gain for gain, _ in batch)])
                found += batch
        ranked = [split for _, split in sorted(found, key=lambda pair: -pair[0])]
        # The estimate for a split that narrows a ramp is too hopeful, so those must not crowd out the rest.
        sure = [split for split in ranked if not narrows(self.fit.tree, split)][: K.short]
        return sure + [split for split in ranked[: K.short] if split not in sure][: K.narrow]


def _most_useful(rows: Rows, columns: Indices, count: int) -> Indices:
    """Forward selection of inputs for a straight line."""
    x, residuals, chosen = rows.x[columns], rows.y[0].copy(), []
    for _ in range(count):
        squares = np.einsum("ij,ij->i", x, x) + 1e-6 * len(rows)
        gains = (x @ residuals) ** 2 / squares
        gains[chosen] = -1
        chosen.append(best := int(gains.argmax()))
        direction = x[best] / np.sqrt(squares[best])
        residuals -= (direction @ residuals) * direction
        x -= np.outer(x @ direction, direction)
    return columns[chosen]
