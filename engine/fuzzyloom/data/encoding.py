"""A table's columns as the numbers that a system takes."""

from collections.abc import Container, Iterator, Sequence

import numpy as np

from fuzzyloom.arrays import Floats, Indices
from fuzzyloom.data.table import Column, Kind, Table
from fuzzyloom.inference.inputs import as_label, category_codes
from fuzzyloom.messages import UserError
from fuzzyloom.model.knowledge import headings
from fuzzyloom.model.units import check_unit, takes_unit
from fuzzyloom.model.variables import Variable
from fuzzyloom.names import fold, without_unit


def column_for(table: Table, variable: Variable) -> Column | None:
    return next((column for column in _namesakes(table, variable) if takes_unit(variable, column.unit)), None)


def _namesakes(table: Table, variable: Variable) -> Iterator[Column]:
    """The columns with the variable's name, the likeliest first, whatever unit their headings add to it."""
    names = headings(variable)
    yield from filter(None, map(table.find, names))
    if not (variable.is_category and variable.unit):  # its brackets hold no unit, but a part of its name
        folded = set(map(fold, names))
        yield from (c for c in table.columns if c.unit and fold(without_unit(c.name)) in folded)


def encode_column(variable: Variable, column: Column) -> Floats:
    if column.blank.all():
        return np.full(len(column.values), np.nan)
    if column.kind is Kind.NUMBER and not variable.is_category:
        return column.values
    if column.kind is Kind.NUMBER:
        numbers, position = np.unique(column.values, return_inverse=True)
        codes = category_codes(variable, map(as_label, numbers.tolist()))
        return np.where(column.blank, np.nan, codes[position])
    if variable.is_category and column.kind is not Kind.DATE:
        return np.asarray(np.append(category_codes(variable, column.labels), np.nan)[column.values])
    raise UserError.of(
        "wrong-kind",
        "The column “{name}” holds values such as “{value}”, but the model takes another kind there.",
        name=column.name,
        value=column.text(int(column.blank.argmin())),
    )


def encode_table(
    variables: Sequence[Variable], table: Table, needed: Container[int], rows: Indices | None = None
) -> Floats:
    """(rows, variables). A variable whose id is not `needed` may be absent or unfit, and is then blank."""
    columns = [column_for(table, variable) for variable in variables]
    absent = [v for v, column in zip(variables, columns, strict=True) if not column and v.id in needed]
    for variable in absent:
        for other in _namesakes(table, variable):
            if other not in columns:
                check_unit(variable, other.name, other.unit)
    if absent:
        raise UserError.of(
            "missing-column",
            "The model needs columns that this table lacks: {names}. Add or rename them, and try again.",
            names=", ".join(f"“{variable.name}”" for variable in absent),
        )
    x = np.full((table.rows if rows is None else len(rows), len(variables)), np.nan, order="F")
    for position, (variable, column) in enumerate(zip(variables, columns, strict=True)):
        if column and (variable.id in needed or variable.is_category or column.kind is Kind.NUMBER):
            x[:, position] = encode_column(variable, column)[slice(None) if rows is None else rows]
    return x
