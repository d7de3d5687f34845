"""Which column is the target, which are inputs, and why the others are ignored."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np
from msgspec import Struct

from fuzzyloom.arrays import Floats
from fuzzyloom.data.table import Column, Kind, Table
from fuzzyloom.messages import Message, UserError

_ID_HEADING = re.compile(
    r"(?i:(^|[\W_])(id|no|nr|num|number|index|row|code|key|serial|stt)\.?$|^id[\W_]|#)|[a-z]I[Dd]$"
)


MOST_CLASSES = 50


class Roles(Struct, frozen=True):
    """Rows that share a value of `group` are held out together, or not at all."""

    target: str
    inputs: tuple[str, ...]
    group: str | None = None


@dataclass(frozen=True)
class Profile:
    """What a column offers to learning. `objection` says why it is ignored unless the user insists."""

    column: Column
    blanks: int
    usable: bool = True
    objection: Message | None = None


def profile(table: Table) -> tuple[Profile, ...]:
    return tuple(_profile(column, len(table.columns)) for column in table.columns)


def choose_roles(
    profiles: tuple[Profile, ...],
    target: str | None = None,
    ignore: Iterable[str] = (),
    use: Iterable[str] = (),
    group: str | None = None,
) -> Roles:
    """By default the target is the last column that could be one, and the other fit columns are inputs."""
    table = Table(tuple(found.column for found in profiles))
    ignored, insisted = ({named(table, name).name for name in names} for names in (ignore, use))
    if group is not None:
        group = named(table, group).name
        ignored |= {group} - insisted
    fit = [
        p for p in profiles if (p.column.name in insisted or not p.objection) and p.column.name not in ignored
    ]
    possible = [found.column for found in fit if can_be_target(found)]
    if target is None and not possible:
        raise UserError.of(
            "no-target",
            "This table has nothing to predict: it needs a column of numbers or categories that vary.",
        )
    chosen = possible[-1] if target is None else named(table, target)
    for found in profiles:
        if found.objection and not found.usable and found.column.name in {chosen.name, *insisted}:
            raise UserError(found.objection)
    return Roles(chosen.name, tuple(found.column.name for found in fit if found.column is not chosen), group)


def can_be_target(found: Profile) -> bool:
    return found.usable and len(found.column.labels) <= MOST_CLASSES


def with_target(profiles: tuple[Profile, ...], roles: Roles, target: str) -> Roles:
    """The old target becomes an input, and the user's other choices stay."""
    chosen = {*roles.inputs, roles.target} - {target}
    inputs = tuple(found.column.name for found in profiles if found.column.name in chosen)
    return Roles(target, inputs, None if roles.group == target else roles.group)


def named(table: Table, name: str) -> Column:
    """The column that the user means, even if they leave out the unit in its heading."""
    unitless = (c for c in table.columns if c.unit and c is table.find(f"{name} ({c.unit})"))
    column = table.find(name) or next(unitless, None)
    if column is None:
        raise unknown_column(table, name)
    return column


def unknown_column(table: Table, name: str) -> UserError:
    return UserError.of(
        "unknown-column",
        "There is no column “{name}”. The columns are: {names}.",
        name=name,
        names=", ".join(other.name for other in table.columns[:40]),
    )


def role_notes(profiles: tuple[Profile, ...], roles: Roles) -> list[Message]:
    """Why columns are ignored, for those that the user did not choose to ignore."""
    used = {roles.target, *roles.inputs, roles.group}
    return [found.objection for found in profiles if found.objection and found.column.name not in used]


def _profile(column: Column, columns: int) -> Profile:
    values = column.values[~column.blank]
    blanks = len(column.values) - len(values)

    def against(kind: str, template: str, usable: bool = False) -> Profile:
        return Profile(column, blanks, usable, Message.of(kind, template, name=column.name))

    if not len(values):
        return against("empty-column", "“{name}” cannot be used: it is empty.")
    if values.min() == values.max():
        return against("constant-column", "“{name}” cannot be used: it has the same value in every row.")
    if column.kind is Kind.DATE:
        return against(
            "date-column", "“{name}” holds dates. They are no input, but they put the rows in order."
        )
    if column.kind is Kind.TEXT:
        return against("text-column", "“{name}” cannot be used: it holds names or notes that rarely repeat.")
    if column.kind is Kind.NUMBER and columns > 2 and _is_identifier(column.name, values):
        return against("id-column", "“{name}” is ignored: it looks like a row number or ID.", usable=True)
    return Profile(column, blanks)


def _is_identifier(name: str, values: Floats) -> bool:
    if (values != values.round()).any():
        return False
    if values[0] in (0, 1) and len(values) >= 10 and (np.diff(values) == 1).all():
        return True
    return bool(_ID_HEADING.search(name.strip()) and np.diff(np.sort(values)).astype(bool).mean() >= 0.9)
