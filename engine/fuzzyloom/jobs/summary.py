"""How good a model is, in plain words."""

from fuzzyloom.analysis.verdict import figure, verdict, yardsticks
from fuzzyloom.formats.project import Model, Run
from fuzzyloom.learning.settings import TYPE_2_METHODS
from fuzzyloom.messages import Message
from fuzzyloom.model.variables import Variable

_UNTESTED = Message.of(
    "untested", "No rows were held out, so these rules have not been tested on unseen rows."
)
_ONE_STEP = Message.of("one-step", "These are fits one step ahead, on rows that the rules learned from.")
_SEE_BACKTEST = Message.of("see-backtest", "They are no test of the forecast. The Forecast tab has that.")
_REFITTED = Message.of(
    "refitted", "These rules then learned from every row, so the figures are those of the rules before that."
)


def summary(model: Model) -> list[list[Message]]:
    """Lines of sentences. The first is the headline."""
    if model.forecaster:
        return [[_ONE_STEP], [_SEE_BACKTEST]]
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
    if run and not model.edited and (compared := _side_by_side(output, run)):
        lines.append(compared)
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


def _side_by_side(output: Variable, run: Run) -> list[Message]:
    """A type-2 system against the type-1 one that it came from."""
    first, last = run.candidates[0], run.candidates[-1]
    if first is last or last.method not in TYPE_2_METHODS or not (first.scores and last.scores):
        return []
    before, after = first.scores.error, last.scores.error
    both = Message.of(
        "type-1-and-2",
        "On the held-out rows, type-1 is off by {first} and type-2 by {second}.",
        first=figure(output, before),
        second=figure(output, after),
    )
    if after >= before:
        return [both, Message.of("type-2-no-help", "Type-2 did not help.")]
    if after > 0.99 * before:
        return [both, Message.of("type-2-no-help", "Type-2 gained less than 1%.")]
    return [both, Message.of("type-2-helped", "Type-2 is {gain} better.", gain=f"{1 - after / before:.0%}")]
