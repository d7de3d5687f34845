"""The rows that inference takes: one float for each input, made safe by the model's policies."""

from collections.abc import Container, Iterable, Sequence
from enum import IntFlag
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from fuzzyloom.arrays import Flags, Floats, Mask
from fuzzyloom.language import local
from fuzzyloom.messages import Message, UserError
from fuzzyloom.model.knowledge import called
from fuzzyloom.model.variables import Variable
from fuzzyloom.names import fold

UNSEEN = -1.0  # the code of a category that the model does not know; a blank is NaN


class Flag(IntFlag):
    NO_RULE = 1
    MISSING = 2
    OUT_OF_RANGE = 4
    UNSEEN = 8

    def reason(self, name: str = "") -> Message:
        """Why a row has this one flag, on account of the input `name`. It goes into cells as text."""
        templates = {
            Flag.NO_RULE: "no rule fired",
            Flag.MISSING: "{name} is missing",
            Flag.OUT_OF_RANGE: "{name} is out of range",
            Flag.UNSEEN: "{name} is an unseen category",
        }
        return Message.of("flag", local(templates[self]), name=name)


def is_incomplete(flags: Flags) -> Mask:
    """Where a value was blank or an unseen category, so that the fill stands in for it."""
    return (flags & (Flag.MISSING | Flag.UNSEEN).value) > 0


def category_codes(variable: Variable, labels: Iterable[str]) -> Floats:
    """Each label's position among the variable's categories, whatever its case or spacing."""
    codes = {fold(label): float(code) for code, label in enumerate(variable.categories)}
    codes |= {label: float(code) for code, label in enumerate(variable.categories)}
    return np.array([codes.get(label, codes.get(fold(label), UNSEEN)) for label in labels], dtype=np.float64)


def as_label(value: object) -> str:
    """A category given from Python as text. A blank is empty, and 2.0 is the same category as 2."""
    if isinstance(value, str):
        return value.strip()
    if value is None or str(value) in ("nan", "<NA>", "NaT"):
        return ""
    return f"{float(str(value)):.15g}" if isinstance(value, float | np.floating) else str(value).strip()


def encode(inputs: Sequence[Variable], rows: ArrayLike) -> Floats:
    """Rows from Python, with categories as labels, as (rows, inputs) floats."""
    rows = _by_name(inputs, rows)
    numeric = not any(variable.is_category for variable in inputs)
    try:
        given = np.asarray(rows, dtype=np.float64 if numeric else object)
    except (TypeError, ValueError):  # text, a blank or a short row: look at each cell, to say which
        given = np.asarray(rows, dtype=object)
    if given.ndim != 2 or given.shape[1] != len(inputs):
        raise UserError.of(
            "wrong-shape",
            "The model takes rows of {count} inputs: {names}.",
            count=len(inputs),
            names=", ".join(variable.name for variable in inputs),
        )
    if given.dtype == np.float64:
        return given
    x = np.empty(given.shape)
    for column, variable in enumerate(inputs):
        if variable.is_category:
            labels, position = np.unique([as_label(value) for value in given[:, column]], return_inverse=True)
            x[:, column] = np.where(labels == "", np.nan, category_codes(variable, labels.tolist()))[position]
        else:
            x[:, column] = [_as_number(variable, row, value) for row, value in enumerate(given[:, column])]
    return x


def _by_name(inputs: Sequence[Variable], rows: Any) -> Any:
    """A data frame that names every input gives those columns. Anything else is taken in its own order."""
    given = getattr(rows, "columns", ())
    named = {found.id: heading for heading in given if (found := called(str(heading), inputs))}
    return rows[[named[variable.id] for variable in inputs]] if 0 < len(named) == len(inputs) else rows


def _as_number(variable: Variable, row: int, value: Any) -> float:
    try:
        return float(value) if as_label(value) else np.nan
    except (TypeError, ValueError):
        raise UserError.of(
            "not-a-number",
            "“{name}” needs a number, but row {row} holds “{value}”.",
            name=variable.name,
            row=row + 1,
            value=str(value),
        ) from None


def input_flags(variable: Variable, values: Floats) -> Flags:
    missing = ~np.isfinite(values)
    if variable.is_category:
        strange, flag = (values < 0) | (values >= len(variable.categories)), Flag.UNSEEN
    else:
        strange, flag = (values < variable.low) | (values > variable.high), Flag.OUT_OF_RANGE
    return np.where(missing, Flag.MISSING.value, strange * flag.value).astype(np.uint8)


def admit(inputs: Sequence[Variable], rows: Floats, used: Container[int]) -> tuple[Floats, Flags]:
    """Fill and hold (rows, inputs). Gives a copy shaped (inputs, rows), and each row's flags.

    Only the inputs with ids in `used` raise flags, since the others cannot change an answer.
    """
    x = np.array(rows.T, dtype=np.float64, order="C")
    flags = np.zeros(len(rows), dtype=np.uint8)
    least, most = x.min(axis=1, initial=np.inf).tolist(), x.max(axis=1, initial=-np.inf).tolist()
    for column, variable in enumerate(inputs):
        low, high = (
            (0, len(variable.categories) - 1) if variable.is_category else (variable.low, variable.high)
        )
        # NaN fails both comparisons, so clean columns cost only these two passes.
        if least[column] >= low and most[column] <= high:
            continue
        values = x[column]
        found = input_flags(variable, values)
        if variable.id in used:
            flags |= found
        if variable.hold:
            values.clip(low, high, out=values)
        values[is_incomplete(found)] = variable.fill
    return x, flags
