"""Measures of error."""

from collections.abc import Sequence

import numpy as np
from msgspec import Struct

from fuzzyloom.arrays import Floats
from fuzzyloom.messages import show_number
from fuzzyloom.model.variables import Variable


class Scores(Struct, frozen=True, kw_only=True):
    """Errors on unseen rows: of the rules, of the usual answer, of a straight line and of gradient boosting.

    For classes, `confusion[actual][predicted]` counts the rows.
    """

    rows: int
    error: float
    average_error: float
    linear_error: float | None
    flagged: int
    latest: bool
    black_box_error: float | None = None
    confusion: tuple[tuple[int, ...], ...] = ()


def losses(output: Variable, actual: Floats, predicted: Floats) -> Floats:
    """Squared errors, or 1 for each wrong class. An unanswered row counts as if given the output's fill."""
    misses = np.where(np.isnan(predicted), output.fill, predicted) - actual
    return np.asarray(misses != 0 if output.is_category else misses**2, dtype=np.float64)


def error_of(output: Variable, mean_loss: Floats | float) -> Floats:
    """The typical error that goes with a mean of `losses`."""
    return np.asarray(mean_loss if output.is_category else np.sqrt(mean_loss))


def typical_error(output: Variable, actual: Floats, predicted: Floats) -> float:
    """The root mean square error, or the share of classes that are wrong."""
    return float(error_of(output, losses(output, actual, predicted).mean()))


def pooled(output: Variable, parts: Sequence[Scores]) -> Scores:
    """The scores of several sets of rows, taken together."""
    rows = [part.rows for part in parts]

    def joined(errors: Sequence[float]) -> float:
        return float(
            error_of(output, np.average(np.power(errors, 1 if output.is_category else 2), weights=rows))
        )

    def if_all(errors: Sequence[float | None]) -> float | None:
        known = [error for error in errors if error is not None]
        return joined(known) if len(known) == len(parts) else None

    return Scores(
        rows=sum(rows),
        error=joined([part.error for part in parts]),
        average_error=joined([part.average_error for part in parts]),
        linear_error=if_all([part.linear_error for part in parts]),
        black_box_error=if_all([part.black_box_error for part in parts]),
        flagged=sum(part.flagged for part in parts),
        latest=False,
    )


def confusion(output: Variable, actual: Floats, predicted: Floats) -> tuple[tuple[int, ...], ...]:
    """Empty for numbers. Rows of a class that the model does not know are left out."""
    count = len(output.categories)
    if not count:
        return ()
    pairs = (actual * count + np.nan_to_num(predicted, nan=output.fill))[actual >= 0].astype(np.intp)
    return tuple(map(tuple, np.bincount(pairs, minlength=count**2).reshape(count, count).tolist()))


def error_text(output: Variable, error: float, digits: int = 3) -> str:
    """An error as a bare figure: "5.6", or for classes "4.2%"."""
    return f"{show_number(100 * error, digits)}%" if output.is_category else show_number(error, digits)


def amount(output: Variable, error: float, digits: int = 3) -> str:
    """An error in the output's unit: "5.6 MPa"."""
    return f"{error_text(output, error, digits)} {output.unit}".strip()
