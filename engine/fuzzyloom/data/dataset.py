"""Training rows as arrays, with the variables that describe them. Nothing here sees any other row."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from fuzzyloom.arrays import Floats, Indices, Mask, some_rows
from fuzzyloom.data.encoding import encode_column
from fuzzyloom.data.roles import MOST_CLASSES
from fuzzyloom.data.split import row_groups
from fuzzyloom.data.table import Column, Kind
from fuzzyloom.language import local
from fuzzyloom.messages import Message, UserError
from fuzzyloom.model.sets import FuzzySet, Shape
from fuzzyloom.model.variables import Variable
from fuzzyloom.model.vocabulary import even_words
from fuzzyloom.names import unused_name
from fuzzyloom.progress import SILENT, Monitor

_MOST_CATEGORY_WORDS = 24
_PREPARING = Message.of("preparing", "Preparing the rows")


@dataclass(frozen=True, eq=False)
class Dataset:
    """`x` is (rows, inputs) with blanks filled and categories as codes; `groups` joins kindred rows.

    Every input varies. A number variable comes with three even words, which a method replaces if it uses it.
    An input's id is its position among the columns given to `prepare`.
    """

    inputs: tuple[Variable, ...]
    output: Variable
    x: Floats
    y: Floats
    groups: Indices
    notes: tuple[Message, ...] = ()
    trusted: Mask | None = None  # the user's examples, which are always learned from and never tested on

    def __len__(self) -> int:
        return len(self.y)

    def thinned(self, rows: int) -> "Dataset":
        """At most that many rows, drawn at random and in their own order."""
        return self if len(self) <= rows else self.take(np.sort(some_rows(len(self), rows)))

    def take(self, rows: Indices) -> "Dataset":
        """Some of the rows under the same variables, so an input may be constant in the result."""
        trusted = None if self.trusted is None else self.trusted[rows]
        return replace(self, x=self.x[rows], y=self.y[rows], groups=self.groups[rows], trusted=trusted)


def prepare(columns: Sequence[Column], target: Column, rows: Indices, monitor: Monitor = SILENT) -> Dataset:
    """Describe and encode `rows`, none of which has a blank target."""
    output = _describe(len(columns), target, rows, pool=False)
    if output is None:
        raise UserError.of(
            "constant-target",
            "“{name}” has the same value in every row to learn from, so there is nothing to learn.",
            name=target.name,
        )
    if len(output.categories) > MOST_CLASSES:
        template = "“{name}” has {count} different values. Rules can tell at most {limit} classes apart."
        raise UserError.of(
            "too-many-classes", template, name=target.name, count=len(output.categories), limit=MOST_CLASSES
        )
    inputs: list[Variable] = []
    notes, fills = [], []
    x = np.empty((len(rows), len(columns)), order="F")
    for position, column in enumerate(columns):
        monitor.checkpoint(position / len(columns), _PREPARING)
        variable = _describe(position, column, rows, pool=True)
        if variable is None:
            template = "“{name}” is left out: it does not vary in the rows to learn from."
            notes.append(Message.of("constant-column", template, name=column.name))
            continue
        values = encode_column(variable, column)[rows]
        blank = np.isnan(values)
        x[:, len(inputs)] = np.where(blank, variable.fill, values)
        inputs.append(variable)
        notes += _pooling(variable)
        if blank.any():
            fills.append(f"{variable.name}: {variable.show(variable.fill)}")
    if not inputs:
        raise UserError.of(
            "no-inputs",
            "No column can be used to predict “{name}”. An input must hold numbers or categories that vary.",
            name=target.name,
        )
    if fills:
        template = "Blank cells count as their column's typical value ({fills})."
        notes.append(Message.of("blanks-filled", template, fills="; ".join(fills)))
    x, y = x[:, : len(inputs)], encode_column(output, target)[rows]
    return Dataset(tuple(inputs), output, x, y, row_groups([*x.T, y]), tuple(notes))


def _describe(identity: int, column: Column, rows: Indices, pool: bool) -> Variable | None:
    values = column.values[rows[~column.blank[rows]]]
    if not len(values) or values.min() == values.max():
        return None
    if column.kind is Kind.NUMBER:
        low, high, fill = float(values.min()), float(values.max()), float(np.median(values))
        words = even_words(low, high, 3)
        return Variable(
            id=identity,
            name=column.name,
            column=column.name,
            unit=column.unit,
            low=low,
            high=high,
            fill=fill,
            sets=words,
        )
    tally = np.bincount(values)
    seen = sorted(np.flatnonzero(tally).tolist(), key=lambda code: column.labels[code].casefold())
    categories, counts = tuple(column.labels[code] for code in seen), tally[seen]
    return Variable(
        id=identity,
        name=column.name,
        column=column.name,
        low=0.0,
        high=len(categories) - 1.0,
        fill=float(counts.argmax()),
        categories=categories,
        sets=_category_words(categories, counts, pool),
    )


def _category_words(categories: tuple[str, ...], counts: Indices, pool: bool) -> tuple[FuzzySet, ...]:
    """A crisp word for each value. With `pool`, values too rare to learn from share one."""
    rank = np.argsort(-counts, kind="stable").argsort()
    rare = (rank > 0) & ((counts < 3) | (rank >= _MOST_CATEGORY_WORDS - 1))
    if not pool or rare.sum() < 2:
        rare[:] = False
    members = {categories[code]: [code] for code in np.flatnonzero(~rare).tolist()}
    if rare.any():
        members[unused_name(local("Other"), members)] = np.flatnonzero(rare).tolist()
    return tuple(
        FuzzySet(position, label, Shape.CATEGORIES, tuple(map(float, codes)))
        for position, (label, codes) in enumerate(members.items())
    )


def _pooling(variable: Variable) -> list[Message]:
    notes = []
    if variable.is_category and len(variable.sets) < len(variable.categories):
        notes.append(
            Message.of(
                "categories-pooled",
                "The {count} rarest values of “{name}” share the word “{word}”.",
                name=variable.name,
                count=len(variable.sets[-1].parameters),
                word=variable.sets[-1].label,
            )
        )
    return notes
