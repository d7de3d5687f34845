"""Turning a stretch of a column into text quickly, for both file formats."""

from collections.abc import Callable

import msgspec
import numpy as np

from fuzzyloom.arrays import Floats
from fuzzyloom.data.numerals import LONGEST
from fuzzyloom.data.table import Column, Kind


def number_texts(values: Floats) -> list[str]:
    """The shortest text that reads back as each number, and "" for a blank."""
    # The JSON encoder does this ten times as fast as `repr`.
    listed = msgspec.json.encode(values.tolist()).decode()[1:-1] + ","
    # With no point, a number of 16 digits would read back as a code.
    if not (np.abs(values) >= LONGEST).any():
        listed = listed.replace(".0,", ",")
    return listed.replace("null", "").split(",")[:-1]


def label_texts(column: Column, escape: Callable[[str], str]) -> list[str]:
    codes = column.values.tolist()
    escaped = {code: escape(column.labels[code]) if code >= 0 else "" for code in set(codes)}
    return list(map(escaped.__getitem__, codes))


def has_times(column: Column) -> bool:
    return column.kind is Kind.DATE and bool(np.any(column.values > column.values.astype("datetime64[D]")))
