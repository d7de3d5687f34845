"""Scores in plain words."""

from fuzzyloom.analysis.scores import Scores, amount, error_text
from fuzzyloom.messages import Message
from fuzzyloom.model.variables import Variable


def headline(output: Variable, scores: Scores) -> Message:
    if output.is_category:
        template = (
            "Right on {figure} of the {rows} latest rows, which learning never saw."
            if scores.latest
            else "Right on {figure} of {rows} rows that learning never saw."
        )
    else:
        template = (
            "Typically off by {figure} on the {rows} latest rows, which learning never saw."
            if scores.latest
            else "Typically off by {figure} on {rows} rows that learning never saw."
        )
    return Message.of("verdict", template, figure=figure(output, scores.error), rows=scores.rows)


def figure(output: Variable, error: float) -> str:
    """The typical error with its unit or, for classes, the share that is right."""
    return amount(output, 1 - error if output.is_category else error)


def yardsticks(output: Variable, scores: Scores) -> list[Message]:
    usual = (
        "Always guessing the commonest: {figure}."
        if output.is_category
        else "Always guessing the average: {figure}."
    )
    compared = (
        (usual, scores.average_error),
        ("A straight line: {figure}.", scores.linear_error),
        ("A black box: {figure}.", scores.black_box_error),
    )
    return [
        Message.of(
            "yardstick", template, figure=error_text(output, 1 - error if output.is_category else error)
        )
        for template, error in compared
        if error is not None
    ]


def verdict(output: Variable, scores: Scores) -> list[Message]:
    said = [headline(output, scores), *yardsticks(output, scores)]
    if scores.error >= 0.98 * scores.average_error:
        said.append(Message.of("no-skill", "The rules found nothing that beats guessing."))
    elif scores.linear_error is not None and scores.error > 1.02 * scores.linear_error:
        said.append(Message.of("loses-to-line", "A straight line does better than these rules."))
    if scores.flagged:
        template = "Flagged rows, such as those outside the known range, are counted too ({count})."
        said.append(Message.of("flagged-rows", template, count=scores.flagged))
    return said
