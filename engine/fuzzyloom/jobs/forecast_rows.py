"""The rows that a forecaster's rules are measured against."""

from dataclasses import dataclass, fields, replace

import numpy as np

from fuzzyloom.data.table import Column, Kind, Table
from fuzzyloom.formats.project import Model
from fuzzyloom.series.forecaster import Forecaster
from fuzzyloom.series.history import read_series
from fuzzyloom.series.lagging import lagged_columns


@dataclass(frozen=True, eq=False)
class _Lagged(Table):
    """The user's table, in which a forecaster's columns can be found too. They are not shown or saved."""

    lagged: tuple[Column, ...] = ()
    forecaster: Forecaster | None = None

    def find(self, name: str) -> Column | None:
        return next((column for column in self.lagged if column.name == name), None) or super().find(name)


def _plain(table: Table) -> Table:
    if not isinstance(table, _Lagged):
        return table
    return Table(**{field.name: getattr(table, field.name) for field in fields(Table)})


def rows_for(model: Model, table: Table) -> Table:
    """The table with every column that the model's variables name, row for row."""
    forecaster = model.forecaster
    if isinstance(table, _Lagged) and table.forecaster is forecaster:
        return table
    table = _plain(table)
    if forecaster is None:
        return table
    series = read_series(table, forecaster.source, forecaster.spacing)
    positions = np.where(series.positions < len(series), series.positions, -1)
    lagged = tuple(
        replace(
            column, values=np.append(column.values, np.nan if column.kind is Kind.NUMBER else -1)[positions]
        )
        for column in lagged_columns(series, forecaster.recipe)
    )
    return _Lagged(**vars(table), lagged=lagged, forecaster=forecaster)
