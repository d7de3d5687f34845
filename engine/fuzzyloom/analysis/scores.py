"""Errors, and the yardsticks that they stand beside."""

import numpy as np
from msgspec import Struct

from fuzzyloom.arrays import Floats
from fuzzyloom.data.dataset import Dataset
from fuzzyloom.inference.inputs import admit
from fuzzyloom.messages import Message, show_number
from fuzzyloom.model.variables import Variable

_NUMBERS_AT_ONCE = 1 << 20


class Scores(Struct, frozen=True, kw_only=True):
    """Errors on held-out rows: of the rules, of always guessing the average, and of a straight line."""

    rows: int
    error: float
    average_error: float
    linear_error: float
    flagged: int
    latest: bool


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


def straight_line(training: Dataset, rows: Floats) -> Floats:
    """Least-squares predictions for encoded rows, with a column for each word of a category."""

    def design(x: Floats) -> Floats:
        lines = [np.ones(len(x))]
        for variable, values in zip(training.inputs, x.T, strict=True):
            if variable.is_category:
                lines += [np.isin(values, word.parameters).astype(np.float64) for word in variable.sets[1:]]
            else:
                lines.append((values - variable.fill) / variable.span)
        return np.array(lines)

    size = len(design(training.x[:1]))
    step = _NUMBERS_AT_ONCE // size + 1
    gram, moments = np.zeros((size, size)), np.zeros(size)
    for start in range(0, len(training), step):
        lines = design(training.x[start : start + step])
        gram += lines @ lines.T
        moments += lines @ training.y[start : start + step]
    weights = np.linalg.lstsq(gram, moments, rcond=1e-12)[0]
    filled = admit(training.inputs, rows, ())[0].T
    return np.concatenate([weights @ design(filled[at : at + step]) for at in range(0, len(rows), step)])


def error_text(output: Variable, error: float, digits: int = 3) -> str:
    """An error as a bare figure: "5.6", or for classes "4.2%"."""
    return f"{show_number(100 * error, digits)}%" if output.is_category else show_number(error, digits)


def amount(output: Variable, error: float, digits: int = 3) -> str:
    """An error in the output's unit: "5.6 MPa"."""
    return f"{error_text(output, error, digits)} {output.unit}".strip()


def verdict(output: Variable, scores: Scores) -> list[Message]:
    """The held-out result in plain words."""
    said = [
        Message.of(
            "verdict",
            "Typically off by {error} on the {rows} latest rows, which learning never saw."
            if scores.latest
            else "Typically off by {error} on {rows} rows that learning never saw.",
            error=amount(output, scores.error),
            rows=scores.rows,
        ),
        Message.of(
            "yardsticks",
            "Always guessing the average: {average}. A straight line: {linear}.",
            average=show_number(scores.average_error, 3),
            linear=show_number(scores.linear_error, 3),
        ),
    ]
    if scores.error >= 0.98 * scores.average_error:
        said.append(Message.of("no-skill", "The rules found nothing that beats guessing the average."))
    elif scores.error > scores.linear_error:
        said.append(Message.of("loses-to-line", "A straight line does better than these rules."))
    if scores.flagged:
        template = "Flagged rows, such as those outside the known range, are counted too ({count})."
        said.append(Message.of("flagged-rows", template, count=scores.flagged))
    return said
