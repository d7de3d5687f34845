"""How good a model is, in plain words."""

from fuzzyloom.analysis.verdict import figure, verdict, yardsticks
from fuzzyloom.formats.project import Model
from fuzzyloom.messages import Message

_UNTESTED = Message.of(
    "untested", "No rows were held out, so these rules have not been tested on unseen rows."
)
_REFITTED = Message.of(
    "refitted", "These rules then learned from every row, so the figures are those of the rules before that."
)


def summary(model: Model) -> list[list[Message]]:
    """Lines of sentences. The first is the headline."""
    output, run, scores = model.scored_output, model.run, model.scores
    lines = [[_UNTESTED]]
    if scores:
        first, *rest = verdict(output, scores)
        lines = [[first], rest]
        if model.edited_scores:
            lines[0].insert(0, Message.of("as-edited", "As edited:"))
        elif model.edited:
            lines[0].insert(0, Message.of("before-edits", "Before your edits:"))
        elif run and run.refitted:
            lines[0].insert(0, Message.of("before-refit", "Before the refit:"))
        if run and run.refitted:
            lines.append([_REFITTED])
    if run and (folds := run.cross_validation) and not model.edited:
        template = (
            "Cross-validated on all {rows} rows: right on {figure} ({worst} to {best} in {count} parts)."
            if output.is_category
            else "Cross-validated on all {rows} rows: off by {figure} ({best} to {worst} in {count} parts)."
        )
        errors = {"figure": folds.scores.error, "best": min(folds.errors), "worst": max(folds.errors)}
        figures = {name: figure(output, error) for name, error in errors.items()}
        said = Message.of(
            "cross-validated", template, rows=folds.scores.rows, count=len(folds.errors), **figures
        )
        lines.append([said, *yardsticks(output, folds.scores)])
    return lines
