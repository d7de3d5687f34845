"""A table of typed columns."""

import unicodedata
from dataclasses import dataclass
from enum import StrEnum
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from fuzzyloom.arrays import Mask
from fuzzyloom.messages import Message


class Kind(StrEnum):
    NUMBER = "number"
    CATEGORY = "category"
    DATE = "date"
    TEXT = "text"


@dataclass(frozen=True, eq=False)
class Column:
    """Numbers are float64 with NaN for a blank, and dates are datetime64[s] with NaT.

    Categories and text are int32 positions in `labels`, with -1 for a blank.
    """

    name: str
    kind: Kind
    values: NDArray[Any]
    labels: tuple[str, ...] = ()
    unit: str = ""

    @property
    def blank(self) -> Mask:
        labelled = self.kind in (Kind.CATEGORY, Kind.TEXT)
        return np.asarray(self.values < 0 if labelled else np.isnan(self.values))


@dataclass(frozen=True, eq=False)
class Table:
    """Columns of equal length, and notes on how they were read."""

    columns: tuple[Column, ...]
    notes: tuple[Message, ...] = ()
    path: Path | None = None
    checksum: str = ""

    @property
    def rows(self) -> int:
        return len(self.columns[0].values)

    def find(self, name: str) -> Column | None:
        """The column of that name or, failing that, the one that differs only in case or spacing."""
        exact = (column for column in self.columns if column.name == name)
        close = (column for column in self.columns if fold(column.name) == fold(name))
        return next(exact, None) or next(close, None)


def fold(text: str) -> str:
    """Text without the differences that people do not mean: case, spacing and Unicode form."""
    return "".join(unicodedata.normalize("NFKC", text).casefold().replace("_", " ").split())
