"""The user's trusted examples, as rows."""

import math
from collections.abc import Collection, Sequence
from dataclasses import replace

import numpy as np

from fuzzyloom.arrays import Floats, Mask
from fuzzyloom.data.dataset import Dataset
from fuzzyloom.data.table import Column, Kind, Table
from fuzzyloom.inference.inputs import UNSEEN, as_label, category_codes
from fuzzyloom.messages import UserError
from fuzzyloom.model.knowledge import Example, called
from fuzzyloom.model.units import check_unit
from fuzzyloom.model.variables import Variable
from fuzzyloom.names import unit_in, without_unit

_LEAST_COPIES = 5
_SHARE_OF_ROWS = 0.01


def examples_in(table: Table) -> tuple[Example, ...]:
    blanks = [column.blank for column in table.columns]
    return tuple(
        {
            column.title: float(column.values[row]) if column.kind is Kind.NUMBER else column.text(row)
            for column, blank in zip(table.columns, blanks, strict=True)
            if not blank[row]
        }
        for row in range(table.rows)
    )


def encode_examples(
    examples: Sequence[Example], inputs: Sequence[Variable], output: Variable
) -> tuple[Floats, Floats]:
    """Their inputs, (examples, inputs) with NaN for a blank, and their answers."""
    variables = (*inputs, output)
    places = _places(dict.fromkeys(heading for example in examples for heading in example), variables)
    rows = np.full((len(examples), len(variables)), np.nan)
    for number, (row, example) in enumerate(zip(rows, examples, strict=True), 1):
        for heading, value in example.items():
            if heading in places and as_label(value):
                row[places[heading]] = _encoded(variables[places[heading]], value, number)
        if np.isnan(row[-1]):
            template = "Trusted example {number} needs a value for “{name}”."
            raise UserError.of("bad-example", template, number=number, name=output.name)
        if np.isnan(row[:-1]).all():
            template = "Trusted example {number} needs values for the inputs, such as “{name}”."
            raise UserError.of("bad-example", template, number=number, name=inputs[0].name)
    return rows[:, :-1], rows[:, -1]


def _places(headings: Collection[str], variables: Sequence[Variable]) -> dict[str, int]:
    """Each heading's position among the variables. Its unit need not be written as the variable's is."""
    places = {name: variables.index(found) for name in headings if (found := called(name, variables))}
    for name in headings:
        found = None if name in places else called(without_unit(name), variables)
        if found and variables.index(found) not in places.values():
            check_unit(found, name, unit_in(name))
            places[name] = variables.index(found)
    return places


def _encoded(variable: Variable, value: float | str, number: int) -> float:
    if variable.is_category:
        code = float(category_codes(variable, [as_label(value)])[0])
        if code != UNSEEN:
            return code
        template = "Trusted example {number} has “{value}” for “{name}”, which no row to learn from has."
    else:
        if math.isfinite(code := _number(value)):
            return code
        template = "Trusted example {number} has “{value}” for “{name}”, which needs a number."
    raise UserError.of("bad-example", template, number=number, value=as_label(value), name=variable.name)


def _number(value: float | str) -> float:
    try:
        return float(value)
    except ValueError:
        return math.nan


def with_examples(dataset: Dataset, examples: Sequence[Example]) -> Dataset:
    """With several copies of each example as further rows, which gives it weight in any method.

    They are marked as trusted, and so is any row that is the same as one of them.
    """
    if not examples:
        return dataset
    x, y = encode_examples(examples, dataset.inputs, dataset.output)
    x = np.where(np.isnan(x), [variable.fill for variable in dataset.inputs], x)
    same = np.zeros(len(dataset), dtype=np.bool_)
    for row, answer in zip(x, y, strict=True):
        alike = np.flatnonzero(dataset.y == answer)
        same[alike] |= (dataset.x[alike] == row).all(axis=1)
    copies = max(_LEAST_COPIES, int(len(dataset) * min(_SHARE_OF_ROWS, 0.25 / len(y))))
    added = np.repeat(np.arange(len(y)), copies)
    return replace(
        dataset,
        x=np.asfortranarray(np.vstack([dataset.x, x[added]])),
        y=np.append(dataset.y, y[added]),
        groups=np.append(dataset.groups, dataset.groups.max() + 1 + added),
        trusted=np.append(same, np.ones(len(added), dtype=np.bool_)),
    )


def stand_ins(columns: Sequence[Column]) -> list[Variable]:
    """Variables with just the names and kinds of these columns."""
    return [
        Variable(id=at, name=c.name, column=c.name, unit=c.unit, low=0, high=1, fill=0, categories=c.labels)
        for at, c in enumerate(columns)
    ]


def repeated_rows(columns: Sequence[Column], examples: Sequence[Example]) -> Mask:
    """The rows that are the same as an example. The last column is the target."""
    *inputs, output = stand_ins(columns)
    x, y = encode_examples(examples, inputs, output)
    found = np.zeros(len(columns[-1].values), dtype=np.bool_)
    for row, answer in zip(x, y, strict=True):
        alike = np.flatnonzero(columns[-1].values == answer)
        for column, value in zip(columns, row, strict=False):
            same = column.take(alike).blank if np.isnan(value) else column.values[alike] == value
            alike = alike[same]
        found[alike] = True
    return found
