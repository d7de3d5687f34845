"""Names for the array types that pass between modules, and what every layer does with arrays."""

import zlib
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

Floats: TypeAlias = NDArray[np.float64]
Indices: TypeAlias = NDArray[np.intp]
Mask: TypeAlias = NDArray[np.bool_]
Flags: TypeAlias = NDArray[np.uint8]


def some_rows(total: int, most: int) -> Indices:
    """Up to `most` rows in random order. The stream is fixed, so a smaller draw is the start of a larger."""
    return np.random.default_rng(0).permutation(total)[:most]


def checksum(values: Floats) -> int:
    return zlib.crc32(np.nan_to_num(values).astype("<f8").tobytes())
