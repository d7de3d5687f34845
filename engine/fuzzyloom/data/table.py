"""A table of typed columns."""

from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from fuzzyloom.arrays import Indices, Mask
from fuzzyloom.data.options import Kind as Kind
from fuzzyloom.data.options import ReadOptions
from fuzzyloom.messages import Message
from fuzzyloom.names import fold, titled

Origin = Path | str  # a file, or the text of pasted cells


@dataclass(frozen=True, eq=False)
class Column:
    """Numbers are float64 with NaN for a blank, and dates are datetime64[s] with NaT.

    Categories and text are int32 positions in `labels`, with -1 for a blank.
    `as_written` is a text column of the cells that say more than their value does, such as "<0.5"
    among numbers, so that saving the table loses nothing.
    """

    name: str
    kind: Kind
    values: NDArray[Any]
    labels: tuple[str, ...] = ()
    unit: str = ""
    as_written: "Column | None" = None

    @property
    def title(self) -> str:
        return titled(self.name, self.unit)

    @property
    def blank(self) -> Mask:
        labelled = self.kind in (Kind.CATEGORY, Kind.TEXT)
        return np.asarray(self.values < 0 if labelled else np.isnan(self.values))

    def text(self, row: int) -> str:
        """One cell for showing. A cell that counts as blank shows what the file had there."""
        value = self.values[row]
        if self.kind in (Kind.CATEGORY, Kind.TEXT):
            if value >= 0:
                return self.labels[int(value)]
        elif not np.isnan(value):
            if self.kind is Kind.NUMBER:
                return f"{value:.15g}"
            return str(value).removesuffix("T00:00:00").replace("T", " ")
        return self.as_written.text(row) if self.as_written else ""

    def take(self, rows: Indices | Mask | slice) -> "Column":
        return replace(
            self, values=self.values[rows], as_written=self.as_written and self.as_written.take(rows)
        )


@dataclass(frozen=True)
class Source:
    """How a file was in fact read, for a preview that lets the user change it."""

    # With what was worked out filled in. A field that never came up, or differs by column, stays None.
    options: ReadOptions
    sheets: tuple[str, ...] = ()
    # The file's first rows that are not empty, each with its row number, before anything was skipped.
    first_rows: tuple[tuple[int, tuple[str, ...]], ...] = ()
    skipped_rows: tuple[int, ...] = ()
    # What to give `read` to get the same table.
    origin: Origin = ""
    asked: ReadOptions = field(default_factory=ReadOptions)


@dataclass(frozen=True, eq=False)
class Table:
    """Columns of equal length, and notes on how they were read."""

    columns: tuple[Column, ...]
    notes: tuple[Message, ...] = ()
    path: Path | None = None
    checksum: str = ""
    source: Source | None = None

    @property
    def rows(self) -> int:
        return len(self.columns[0].values)

    def find(self, name: str) -> Column | None:
        """The column of that name or, failing that, the one that differs only in case or spacing."""
        exact = (column for column in self.columns if column.name == name)
        close = (column for column in self.columns if fold(column.name) == fold(name))
        return next(exact, None) or next(close, None)
