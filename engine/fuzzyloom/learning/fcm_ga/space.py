"""What a chromosome means: the c and m of each variable, and which inputs are in use."""

import math
from collections.abc import Sequence

import numpy as np

from fuzzyloom.arrays import Mask
from fuzzyloom.learning.fcm_ga.partitions import Choice, Columns
from fuzzyloom.learning.genetic import Gene, Genome
from fuzzyloom.learning.settings import FcmSettings, Fixed, Preset

_MOST_IN_USE = 6  # a longer rule is hard to read, and a few dozen such rules cover few of the rows
_USUAL_CLUSTERS = 3
_USUAL_FUZZINESS = 2.0


def fixed_values(columns: Columns, settings: FcmSettings) -> dict[int, Fixed]:
    """By column, for the variables that have any."""
    named = {fixed.name: fixed for fixed in settings.fixed if fixed.clusters or fixed.fuzziness}
    return {
        at: named[variable.name] for at, variable in enumerate(columns.variables) if variable.name in named
    }


class Space:
    """Each of `inputs`, then the target, has three genes: in use, c and m. A settled gene takes no bits.

    Under Readable, `inputs` run from the most informative to the least.
    """

    def __init__(self, columns: Columns, inputs: Sequence[int], settings: FcmSettings) -> None:
        self._order = [*inputs, columns.target]
        self._readable = readable = settings.preset is Preset.READABLE
        fixed = fixed_values(columns, settings)
        self.required = {at for at in self._order if not readable or at in fixed or at == columns.target}
        most = max(min(settings.max_clusters, math.isqrt(len(columns.dataset))), 2)
        genes = []
        for column in self._order:
            clusters = Gene(min(settings.min_clusters, most), most)
            fuzziness = Gene(settings.min_fuzziness, settings.max_fuzziness, 1 if readable else 2)
            given = fixed.get(column, Fixed(name=""))
            if given.clusters:
                clusters = Gene(given.clusters, given.clusters)
            if given.fuzziness:
                fuzziness = Gene(given.fuzziness, given.fuzziness)
            if columns.variables[column].is_category:
                clusters = fuzziness = Gene(0, 0)
            genes += [Gene(column in self.required, 1), clusters, fuzziness]
        self.genome = Genome(genes)

    def choices(self, bits: Mask) -> tuple[Choice, ...]:
        """The inputs in use, in the table's order, then the target."""
        genes = dict(zip(self._order, self.genome.decode(bits).reshape(-1, 3).tolist(), strict=True))
        wanted = [column for column in self._order if genes[column][0] and column not in self.required]
        room = max(_MOST_IN_USE + 1 - len(self.required), 0)
        used = self.required.union(wanted[:room])
        if len(used) == 1:
            used.add(self._order[0])
        return tuple(Choice(column, int(genes[column][1]), genes[column][2]) for column in sorted(used))

    def usual(self) -> list[Choice]:
        """Every input with the allowed values nearest to the usual c and m."""
        bits = self.genome.encode([1, _USUAL_CLUSTERS, _USUAL_FUZZINESS] * len(self._order))
        genes = self.genome.decode(bits).reshape(-1, 3).tolist()
        return [Choice(at, int(c), m) for at, (_, c, m) in zip(self._order[:-1], genes, strict=False)]

    def founders(self, count: int, rules: int, rng: np.random.Generator) -> list[Mask]:
        """Chromosomes that use the first few inputs, with about as many cells as `rules`."""
        found = []
        inputs = len(self._order) - 1
        for founder in range(count if self._readable else 0):
            leading = min(inputs, _MOST_IN_USE) - founder % min(inputs, _MOST_IN_USE)
            genes = np.empty((inputs + 1, 3))
            genes[:, 0] = np.arange(inputs + 1) < leading
            genes[:, 1] = rules ** (1 / leading) * rng.uniform(0.7, 1.3, inputs + 1)
            genes[:, 2] = rng.uniform(1.3, 3.0, inputs + 1)
            genes[-1, 1] = rng.uniform(5, 10)
            found.append(self.genome.encode(genes.ravel().tolist()))
        return found
