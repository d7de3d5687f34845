"""Columns of labels: categories, which repeat, and text, which mostly does not."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import compress, count
from typing import Any

import numpy as np
from numpy.typing import NDArray

from fuzzyloom.data.conventions import Context, Draft
from fuzzyloom.data.grid import BLANKS, Chunk, texts, tidy
from fuzzyloom.data.table import Column, Kind
from fuzzyloom.messages import Message
from fuzzyloom.names import fold

MOST_CATEGORIES = 1_000
_BOOLEANS = {"true", "false", "yes", "no"}


class Labels:
    """A text column in the making, in which each distinct text is stored once."""

    def __init__(self, size: int) -> None:
        self.codes = np.full(size, -1, np.int32)
        self.index: dict[str, int] = defaultdict(count().__next__)

    def put(self, rows: Any, cells: Sequence[str]) -> None:
        self.codes[rows] = np.fromiter(map(self.index.__getitem__, cells), np.int32, len(cells))

    def column(self) -> Column | None:
        return Column("", Kind.TEXT, self.codes, tuple(self.index)) if self.index else None


def _stripped(chunk: Chunk) -> list[str]:
    return list(map(str.strip, texts(tidy(chunk) if isinstance(chunk, str) else chunk)))


def _identifiers(draft: Draft, context: Context) -> Column | None:
    """A long column in which every cell differs, without the cost of an index of a million texts."""
    labels: list[str] = []
    hashes = np.empty(len(draft.cells), np.int64)
    for rows, chunk in draft.walk(context):
        cells = _stripped(chunk)
        distinct = set(cells)
        if len(distinct) < len(cells) or not distinct.isdisjoint(BLANKS):
            return None
        hashes[rows] = np.fromiter(map(hash, cells), np.int64, len(cells))
        labels += cells
    if not np.diff(np.sort(hashes)).all():
        return None
    return Column(draft.name, Kind.TEXT, np.arange(len(labels), dtype=np.int32), tuple(labels), draft.unit)


def labelled(draft: Draft, context: Context) -> Column:
    may_be_text = len(draft.cells) > 4 * MOST_CATEGORIES and draft.chosen is not Kind.CATEGORY
    if may_be_text and (column := _identifiers(draft, context)):
        return column
    found = Labels(len(draft.cells))
    for rows, chunk in draft.walk(context):
        found.put(rows, _stripped(chunk))
    labels = list(found.index)
    counts = np.bincount(found.codes, minlength=len(labels))
    blanks = [found.index[blank] for blank in BLANKS if blank in found.index]
    kept = np.ones(len(labels), bool)
    kept[blanks] = False
    # Each label stands for itself, or for a commoner spelling of itself.
    meaning = np.arange(len(labels))
    kind = draft.chosen if draft.chosen in (Kind.CATEGORY, Kind.TEXT) else None
    if kind is Kind.CATEGORY or (kind is None and len(labels) <= 4 * MOST_CATEGORIES):
        spellings: dict[str, int] = {}
        for code in np.flatnonzero(kept)[np.argsort(-counts[kept], kind="stable")].tolist():
            meaning[code] = spellings.setdefault(fold(labels[code]), code)
        if kind is None and (
            _repeat(len(spellings), int(counts[kept].sum())) or spellings.keys() <= _BOOLEANS
        ):
            kind = Kind.CATEGORY
    if kind is not Kind.CATEGORY:
        kind, meaning = Kind.TEXT, np.arange(len(labels))
    merged = np.flatnonzero(meaning != np.arange(len(labels)))
    if len(merged):
        kept[merged] = False
        context.notes.append(
            Message.of(
                "merged-categories",
                "In “{column}”, spellings that differ only in case or spacing count as one, such as "
                "“{variant}” and “{label}”.",
                column=draft.name,
                variant=labels[merged[0]],
                label=labels[meaning[merged[0]]],
            )
        )

    def select(chosen: NDArray[Any], codes: NDArray[Any]) -> tuple[NDArray[Any], tuple[str, ...]]:
        renumbered = np.where(chosen, np.cumsum(chosen) - 1, -1).astype(np.int32)
        return renumbered[codes][found.codes], tuple(compress(labels, chosen.tolist()))

    changed = ~kept
    if "" in found.index:
        changed[found.index[""]] = False
    written = Column("", Kind.TEXT, *select(changed, np.arange(len(labels)))) if changed.any() else None
    return Column(draft.name, kind, *select(kept, meaning), draft.unit, written)


def _repeat(distinct: int, filled: int) -> bool:
    return distinct <= MOST_CATEGORIES and distinct <= filled * (0.75 if distinct <= 10 else 0.5)
