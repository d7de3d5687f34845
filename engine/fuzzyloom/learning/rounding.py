"""Numbers short enough to read in a rule."""

import math


def rounded(value: float, slack: float) -> float:
    """The number with the fewest digits within `slack` of `value`."""
    if not value or not 0 < slack < math.inf:
        return value
    finest = -math.floor(math.log10(slack))
    near = (round(value, digits) for digits in range(finest - 2, finest + 1))
    return next((found for found in near if abs(found - value) <= slack), value) + 0.0
