"""Decide which of a table's rows may be tested against which."""

from dataclasses import dataclass, replace

import numpy as np

from fuzzyloom.arrays import Floats, Indices, Mask
from fuzzyloom.data.examples import repeated_rows, stand_ins
from fuzzyloom.data.roles import Roles, named
from fuzzyloom.data.split import class_places, last_share, ordered_places, row_groups, shuffled_places
from fuzzyloom.data.table import Column, Kind, Table
from fuzzyloom.learning.settings import LearnSettings, TestRows
from fuzzyloom.messages import UserError

_FEWEST_TO_LEARN = 3
_FEWEST_TO_SPLIT = 10
_STRETCHES = 40  # of time, within which rows are too alike to test each other


@dataclass(frozen=True, eq=False)
class Division:
    """The `rows` that have a target, each with a place from 0 to 1. Any cut through the places is fair.

    `groups`, if there are any, must stay whole in the validation inside learning too.
    """

    rows: Indices
    places: Floats
    groups: Indices | None = None
    in_time: bool = False
    testable: Mask | bool = True  # not so the rows that the user has also given as trusted examples

    def held_out(self, share: float) -> Mask:
        if not share or len(self.rows) < _FEWEST_TO_SPLIT:
            return np.zeros(len(self.rows), dtype=np.bool_)
        # A large last group can start before the cut. It is held out whole, rather than nothing.
        return last_share(self.places, max(share, 1 - self.places.max())) & self.testable

    def folds(self, count: int) -> list[Mask]:
        fold = (self.places * count).astype(np.intp)
        return [test for number in np.unique(fold) if (test := (fold == number) & self.testable).any()]


def divide(table: Table, roles: Roles, settings: LearnSettings) -> Division:
    division = _divide(table, roles, settings)
    if not settings.knowledge.examples:
        return division
    columns = [named(table, name) for name in (*roles.inputs, roles.target)]
    examples = settings.knowledge.about(stand_ins(columns)[-1]).examples
    return replace(division, testable=~repeated_rows(columns, examples)[division.rows])


def _divide(table: Table, roles: Roles, settings: LearnSettings) -> Division:
    target = named(table, roles.target)
    rows = np.flatnonzero(~target.blank)
    if len(rows) < _FEWEST_TO_LEARN:
        template = "Learning needs at least {count} rows with a value for “{name}”."
        raise UserError.of("too-few-rows", template, count=_FEWEST_TO_LEARN, name=target.name)
    if roles.group:
        groups = _groups_of(named(table, roles.group), rows)
        if settings.test_rows is TestRows.LAST:
            return Division(rows, ordered_places(groups), groups, in_time=True)
        return Division(rows, shuffled_places(groups, settings.seed), groups)
    if settings.test_rows is TestRows.AUTOMATIC:
        for dates in (column for column in table.columns if column.kind is Kind.DATE):
            # A blank date is the smallest integer, and so counts as early.
            division = _in_time(rows, dates.values[rows].astype(np.int64))
            if last_share(division.places, 0.2).mean() >= 0.05:  # not so if most dates are blank or the same
                return division
    copies = row_groups(named(table, name).values[rows] for name in (*roles.inputs, roles.target))
    if settings.test_rows is TestRows.LAST:
        return _in_time(rows, copies)
    if target.kind is Kind.NUMBER:
        return Division(rows, shuffled_places(copies, settings.seed))
    return Division(rows, class_places(copies, target.values[rows], settings.seed))


def _in_time(rows: Indices, times: Indices) -> Division:
    places = ordered_places(times)
    return Division(rows, places, (places * _STRETCHES).astype(np.intp), in_time=True)


def _groups_of(column: Column, rows: Indices) -> Indices:
    """Rows with a blank there make one group, since they might all belong to the same."""
    groups = row_groups([np.unique(column.values[rows], return_inverse=True)[1].astype(np.float64)])
    if groups.max() < 2:
        template = "“{name}” has too few different values to test on. Rows need at least three groups."
        raise UserError.of("too-few-groups", template, name=column.name)
    return groups
