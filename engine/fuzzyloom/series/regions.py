"""The two-stage model: k-means sorts the lagged rows into regions, and each learns rules of its own.

The rule sets are joined into one system, in which every rule first asks for its region.
"""

from collections.abc import Sequence

import numpy as np
from msgspec.structs import replace
from threadpoolctl import threadpool_limits

from fuzzyloom.arrays import Floats
from fuzzyloom.model.rules import Condition, Rule, Word
from fuzzyloom.model.sets import FuzzySet
from fuzzyloom.model.system import FuzzySystem
from fuzzyloom.model.variables import Variable
from fuzzyloom.series import wording
from fuzzyloom.series.forecaster import Regions

FEWEST_ROWS = 20


def find_regions(name: str, lags: Floats, count: int, seed: int) -> Regions | None:
    """As many as `count`, while each has rows enough to learn from."""
    from sklearn.cluster import KMeans

    lags = lags[~np.isnan(lags).any(axis=1)]
    for size in range(min(count, len(lags) // FEWEST_ROWS, len(np.unique(lags, axis=0))), 1, -1):
        spreads = np.where(lags.std(axis=0) > 0, lags.std(axis=0), 1.0)
        with threadpool_limits(1):
            found = KMeans(size, n_init=3, random_state=seed).fit(lags / spreads)
        if np.bincount(found.labels_, minlength=size).min() >= FEWEST_ROWS:
            centres = tuple(sorted(map(tuple, (found.cluster_centers_ * spreads).tolist())))
            labels = tuple(map(wording.region_label, range(size)))
            return Regions(name, labels, centres, tuple(spreads.tolist()))
    return None


def joined(systems: Sequence[FuzzySystem], region: Variable) -> FuzzySystem:
    """One system for each word of `region`, in order. Each keeps its own words for numbers."""
    variables = {region.id: region}
    words: dict[int, list[FuzzySet]] = {}
    rules: list[Rule] = []
    for at, system in enumerate(systems):
        parts = [part for rule in system.rules for part in (*rule.conditions, *rule.conclusions)]
        worded = {p.input for p in parts if isinstance(p, Condition)}
        worded |= {p.output for p in parts if isinstance(p, Word)}
        ids: dict[tuple[int, int], int] = {}
        for variable in system.variables:
            old = variables.setdefault(variable.id, variable)
            variables[old.id] = replace(
                old, low=min(old.low, variable.low), high=max(old.high, variable.high)
            )
            for word in variable.sets if variable.id in worded and not variable.is_category else ():
                own = words.setdefault(variable.id, [])
                ids[variable.id, word.id] = len(own)
                own.append(replace(word, id=len(own), label=wording.region_word(word.label, at)))
        rules += (_moved(rule, Condition(region.id, (region.sets[at].id,)), ids) for rule in system.rules)
    *inputs, output = (replace(v, sets=tuple(words.get(at, v.sets))) for at, v in sorted(variables.items()))
    return replace(systems[0], inputs=tuple(inputs), outputs=(output,), rules=tuple(rules))


def _moved(rule: Rule, region: Condition, ids: dict[tuple[int, int], int]) -> Rule:
    conditions = (
        replace(part, words=tuple(ids.get((part.input, word), word) for word in part.words))
        for part in rule.conditions
    )
    conclusions = (
        replace(part, word=ids[part.output, part.word]) if isinstance(part, Word) else part
        for part in rule.conclusions
    )
    return replace(rule, conditions=(region, *conditions), conclusions=tuple(conclusions))
