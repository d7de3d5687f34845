"""Made-up inputs, for judging a system that has no table."""

import numpy as np

from fuzzyloom.arrays import Floats
from fuzzyloom.model.system import FuzzySystem


def spread_rows(system: FuzzySystem, count: int) -> Floats:
    """Seeded encoded rows, in which each input runs evenly over its range."""
    random, columns = np.random.default_rng(0), []
    for variable in system.inputs:
        along = (random.permutation(count) + 0.5) / count
        codes = np.floor(along * len(variable.categories))
        columns.append(codes if variable.is_category else variable.low + along * variable.span)
    return np.column_stack(columns)
