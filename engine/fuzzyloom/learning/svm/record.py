"""What the sets looked like on the way, for teaching. Each input stands alone, so no row can be rebuilt."""

import numpy as np

from fuzzyloom.arrays import Floats
from fuzzyloom.learning.learned import Merging
from fuzzyloom.learning.scaling import Scale
from fuzzyloom.learning.svm.growth import Growth


def mergings(growth: Growth) -> tuple[Merging, ...]:
    found, stages = [], (growth.merged, growth.fit.premises)
    for at, centres in zip(growth.inputs, growth.vectors, strict=True):
        variable, scale = growth.frame.inputs[at], growth.frame.scaling.inputs[at]
        places = np.unique(centres)
        if len(places):
            merged, tuned = (
                _sets(p.centres[p.inputs == at], p.widths[p.inputs == at], scale) for p in stages
            )
            found.append(
                Merging(
                    title=variable.title,
                    low=variable.low,
                    high=variable.high,
                    vectors=len(centres),
                    before=_sets(places, np.full(len(places), growth.sigma), scale),
                    merged=merged,
                    tuned=tuned,
                )
            )
    return tuple(found)


def _sets(centres: Floats, widths: Floats, scale: Scale) -> tuple[tuple[float, float], ...]:
    pairs = sorted(zip(centres.tolist(), widths.tolist(), strict=True))
    return tuple((scale.original(centre), width * scale.deviation) for centre, width in pairs)
